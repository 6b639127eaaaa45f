#include "kube/pod/workload.h"

#include "value/edit.h"

const char *pod_template_path(const kube_kind *kind)
{
    static const struct {
        str group;
        str kind;
        const char *path;
    } holders[] = {
        {STR_INIT("apps"), STR_INIT("Deployment"), "spec.template"},
        {STR_INIT("apps"), STR_INIT("ReplicaSet"), "spec.template"},
        {STR_INIT("apps"), STR_INIT("StatefulSet"), "spec.template"},
        {STR_INIT("apps"), STR_INIT("DaemonSet"), "spec.template"},
        {STR_INIT("batch"), STR_INIT("Job"), "spec.template"},
        {STR_INIT("batch"), STR_INIT("CronJob"), "spec.jobTemplate.spec.template"},
        {STR_INIT(""), STR_INIT("ReplicationController"), "spec.template"},
        {STR_INIT(""), STR_INIT("PodTemplate"), "template"},
    };
    for (size_t i = 0; i < COUNT_OF(holders); i++) {
        if (str_equal(kind->kind, holders[i].kind) && str_equal(kind->group, holders[i].group)) {
            return holders[i].path;
        }
    }
    return NULL;
}

value pod_edit_containers(arena *mem, value spec, const char *field, container_editor *edit,
                          void *context)
{
    value containers = value_field(spec, field);
    size_t count = value_count(containers);
    value *edited = count ? ARENA_ARRAY(mem, value, count) : NULL;
    if (!edited) {
        return spec;
    }
    for (size_t i = 0; i < count; i++) {
        edited[i] = edit(mem, value_item(containers, i), context);
    }
    return value_with_field(mem, spec, field, value_list(edited, count));
}
