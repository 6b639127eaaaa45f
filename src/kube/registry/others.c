/* What the server sets when it stores an object of a kind other than Pod or Service. */
#include "base/integer.h"
#include "base/time_text.h"
#include "kube/features.h"
#include "kube/registry/strategy.h"
#include "value/rewrite.h"

static value time_now(arena *mem, const registry_write *write)
{
    return value_string(rfc3339_text(mem, write->now));
}

static value or_member(arena *mem, value map, const char *key, value fallback)
{
    return value_has(map, key) ? map : value_with_field(mem, map, key, fallback);
}

/* A Job selects its Pods by its uid. */
value prepare_job(arena *mem, const registry_write *write, value object)
{
    static const char uid_label[] = "batch.kubernetes.io/controller-uid";
    if (write_is_create(write) && write->release < SINCE_JOB_MANAGED_BY) {
        object = value_with_at(mem, object, "spec.managedBy", value_absent());
    }
    if (!write_is_create(write) || value_is_true(value_at(object, "spec.manualSelector"))) {
        return object;
    }
    value name = value_string(object_name(object));
    value uid = object_metadata(object, "uid");
    value labels = value_at(object, "spec.template.metadata.labels");
    /* Labels that defaulted to the template's are one map with them on the server too. */
    bool shared = value_is_set(labels) && value_is_same(labels, object_labels(object));
    labels = or_member(mem, labels, "batch.kubernetes.io/job-name", name);
    labels = or_member(mem, or_member(mem, labels, "job-name", name), "controller-uid", uid);
    labels = or_member(mem, labels, uid_label, uid);
    object = value_with_at(mem, object, "spec.template.metadata.labels", labels);
    object = shared ? value_with_at(mem, object, "metadata.labels", labels) : object;
    return value_with_at(
        mem, object, "spec.selector.matchLabels",
        or_member(mem, value_at(object, "spec.selector.matchLabels"), uid_label, uid));
}

value prepare_daemon_set(arena *mem, const registry_write *write, value object)
{
    value counted = write_is_create(write) ? object : write->old_object;
    int64_t generation = 0;
    int_parse(value_str(object_annotation(counted, DAEMON_SET_GENERATION)), 10, &generation);
    if (write_is_create(write)) {
        generation = MAX_OF(generation, 1);
    } else if (generation < INT64_MAX) {
        generation +=
            !value_equal(value_at(object, "spec.template"), value_at(counted, "spec.template"));
    }
    return object_with_annotation(mem, object, DAEMON_SET_GENERATION,
                                  value_string(int_text(mem, generation)));
}

value prepare_namespace(arena *mem, const registry_write *write, value object)
{
    value finalizers =
        value_at(write_is_create(write) ? object : write->old_object, "spec.finalizers");
    if (write_is_create(write) && !value_list_has(finalizers, STR("kubernetes"))) {
        finalizers = value_append(mem, finalizers, value_text("kubernetes"));
    }
    return namespace_with_name_label(mem,
                                     value_with_at(mem, object, "spec.finalizers", finalizers));
}

value prepare_limit_range(arena *mem, const registry_write *write, value object)
{
    bool needs_name = write_is_create(write) && !object_name(object).len;
    return needs_name ? value_with_at(mem, object, "metadata.name", object_metadata(object, "uid"))
                      : object;
}

static bool is_claim_or_snapshot(value source)
{
    str group = value_field_str(source, "apiGroup");
    str kind = value_field_str(source, "kind");
    return (!group.len && str_is(kind, "PersistentVolumeClaim")) ||
           (str_is(group, "snapshot.storage.k8s.io") && str_is(kind, "VolumeSnapshot"));
}

/* `dataSource` and `dataSourceRef` mirror each other, but the older one ignores unknown kinds. */
value prepare_claim(arena *mem, const registry_write *write, value object)
{
    value spec = value_field(object, "spec");
    value old = value_field(write->old_object, "spec");
    value source = value_field(spec, "dataSource");
    value reference = value_field(spec, "dataSourceRef");
    if (value_field_str(reference, "namespace").len && !value_has(old, "dataSourceRef")) {
        reference = value_absent(); /* a source in another namespace is behind a gate */
    }
    if (!value_is_set(reference)) {
        bool kept = is_claim_or_snapshot(source) || value_has(old, "dataSource") ||
                    value_has(old, "dataSourceRef");
        source = kept ? source : value_absent();
        reference = source;
    } else if (!value_is_set(source) && !value_field_str(reference, "namespace").len) {
        source = value_without(mem, reference, "namespace");
    }
    spec = value_with_field(mem, spec, "dataSource", source);
    spec = value_with_field(mem, spec, "dataSourceRef", reference);
    if (write_is_create(write)) {
        object = value_with_field(mem, object, "status", value_empty_map());
    }
    return value_with_field(mem, object, "spec", spec);
}

/* A change of phase is given the time. */
value prepare_volume(arena *mem, const registry_write *write, value object)
{
    const char *path = "status.lastPhaseTransitionTime";
    value given = value_at(object, path);
    value old = value_at(write->old_object, path);
    if (value_is_set(given) && !value_equal(given, old)) {
        return object;
    }
    bool same_phase =
        value_equal(value_at(object, "status.phase"), value_at(write->old_object, "status.phase"));
    return value_with_at(mem, object, path, same_phase ? old : time_now(mem, write));
}

static value only_name(arena *mem, value reference, const void *context)
{
    (void)context;
    return VALUE_OBJECT(mem, {"name", value_field(reference, "name")});
}

value prepare_service_account(arena *mem, const registry_write *write, value object)
{
    (void)write;
    return value_rewrite(mem, object, "secrets.*", only_name, NULL);
}

/* The spec says who asked, and never changes. */
value prepare_signing_request(arena *mem, const registry_write *write, value object)
{
    if (!write_is_create(write)) {
        return keep_old(mem, write, object, "spec");
    }
    value spec = value_field(object, "spec");
    spec = value_with_field(mem, spec, "username", value_string_or_absent(write->user->name));
    spec = value_with_field(mem, spec, "uid", value_string_or_absent(write->user->uid));
    spec = value_with_field(mem, spec, "groups", value_unless_empty(write->user->groups));
    spec = value_with_field(mem, spec, "extra", value_unless_empty(write->user->extra));
    return value_with_field(mem, object, "spec", spec);
}

static value with_condition_times(arena *mem, value condition, const void *write)
{
    condition = or_member(mem, condition, "lastUpdateTime", time_now(mem, write));
    return or_member(mem, condition, "lastTransitionTime", time_now(mem, write));
}

/* A request to /approval changes only the conditions. */
value prepare_signing_status(arena *mem, const registry_write *write, value object)
{
    if (str_is(write->subresource, "approval")) {
        object = keep_old(mem, write, object, "status.certificate");
    }
    return value_rewrite(mem, object, "status.conditions.*", with_condition_times, write);
}

static value with_time_added(arena *mem, value taint, const void *write)
{
    return or_member(mem, taint, "timeAdded", time_now(mem, write));
}

/* A default on the server, but here because it needs the clock. */
value prepare_device_taints(arena *mem, const registry_write *write, value object)
{
    object = value_rewrite(mem, object, "spec.taint", with_time_added, write);
    return value_rewrite(mem, object, "spec.devices.*.taints.*", with_time_added, write);
}

value prepare_crd(arena *mem, const registry_write *write, value object)
{
    (void)write;
    return crd_with_stored_version(mem, object);
}

value prepare_api_service(arena *mem, const registry_write *write, value object)
{
    if (!write_is_create(write) || value_is_set(value_at(object, "spec.service"))) {
        return object;
    }
    value available =
        VALUE_OBJECT(mem, {"type", value_text("Available")}, {"status", value_text("True")},
                     {"lastTransitionTime", time_now(mem, write)}, {"reason", value_text("Local")},
                     {"message", value_text("Local APIServices are always available")});
    return value_with_at(mem, object, "status.conditions", VALUE_ARRAY(mem, available));
}
