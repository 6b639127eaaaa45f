#include "admission/expand.h"

#include "base/integer.h"
#include "base/table.h"
#include "base/time_text.h"
#include "kube/object.h"
#include "kube/pod/workload.h"
#include "value/members.h"

/* Stand-ins, of the right shape, for what only a running cluster knows. */
#define TEMPLATE_HASH "5d8f7c9b64"
#define NODE_NAME "node"
#define UNKNOWN_UID "00000000-0000-4000-8000-000000000000"

#define COMPLETION_INDEX "batch.kubernetes.io/job-completion-index"

enum { MOST_NAME_BYTES = 253, MOST_PREFIX_BYTES = 58 };

/* One workload, and the objects that its controller makes. */
typedef struct expansion {
    arena *mem;
    const kube_state *state;
    const kube_kind *kind;
    str namespace_name;
    value owner;
    str name;
    value spec;
    int64_t now;
    list_builder children;
} expansion;

static value with_entry(arena *mem, value object, const char *path, const char *key, value entry)
{
    return value_with_at(mem, object, path,
                         value_with_field(mem, value_at(object, path), key, entry));
}

static value with_label(arena *mem, value object, const char *key, value text)
{
    return with_entry(mem, object, "metadata.labels", key, text);
}

static value with_annotation(arena *mem, value object, const char *key, value text)
{
    return with_entry(mem, object, "metadata.annotations", key, text);
}

static value with_appended(arena *mem, value object, const char *path, value item)
{
    return value_with_at(mem, object, path, value_append(mem, value_at(object, path), item));
}

/* `base`, cut so that it and `suffix` fit in `most` bytes, and then `suffix`. */
static value fit_name(arena *mem, str base, str suffix, size_t most)
{
    return value_string(
        STR_CONCAT(mem, str_slice(base, 0, MIN_OF(base.len, most - suffix.len)), suffix));
}

/* An object that the workload owns, with the labels, annotations and spec of `template`. */
static value make_child(const expansion *work, const char *api_version, const char *kind,
                        value name, value template)
{
    arena *mem = work->mem;
    value uid = object_metadata(work->owner, "uid");
    value owner =
        VALUE_OBJECT(mem, {"apiVersion", value_string(work->kind->api_version)},
                     {"kind", value_string(work->kind->kind)}, {"name", value_string(work->name)},
                     {"uid", value_is_set(uid) ? uid : value_text(UNKNOWN_UID)},
                     {"controller", value_bool(true)}, {"blockOwnerDeletion", value_bool(true)});
    value metadata =
        VALUE_OBJECT(mem, {"name", name}, {"namespace", value_string(work->namespace_name)},
                     {"labels", object_labels(template)},
                     {"annotations", object_metadata(template, "annotations")},
                     {"ownerReferences", VALUE_ARRAY(mem, owner)});
    return VALUE_OBJECT(mem, {"apiVersion", value_text(api_version)}, {"kind", value_text(kind)},
                        {"metadata", metadata}, {"spec", value_field(template, "spec")});
}

static value make_pod(expansion *work)
{
    arena *mem = work->mem;
    value template = value_field(work->spec, "template");
    value pod = make_child(work, "v1", "Pod", value_absent(), template);
    pod = value_with_at(mem, pod, "metadata.generateName",
                        value_string(STR_CONCAT(mem, work->name, STR("-"))));
    return value_with_at(mem, pod, "metadata.finalizers", object_metadata(template, "finalizers"));
}

/* The replicas that a rolling update may add, where a percentage rounds up. */
static int64_t surge(value spec, int64_t replicas)
{
    value most = value_at(spec, "strategy.rollingUpdate.maxSurge");
    str digits;
    str rest;
    int64_t percent = 0;
    if (str_cut(value_str(most), '%', &digits, &rest) && int_parse(digits, 10, &percent)) {
        return (replicas * MIN_OF(percent, INT32_MAX) + 99) / 100;
    }
    return value_integer(most);
}

static value expand_deployment(expansion *work)
{
    arena *mem = work->mem;
    value hash = value_text(TEMPLATE_HASH);
    value template =
        with_label(mem, value_field(work->spec, "template"), "pod-template-hash", hash);
    value selector = with_entry(mem, value_field(work->spec, "selector"), "matchLabels",
                                "pod-template-hash", hash);
    int64_t replicas = value_integer(value_field(work->spec, "replicas"));
    value spec = VALUE_OBJECT(mem, {"replicas", value_int(replicas)},
                              {"minReadySeconds", value_field(work->spec, "minReadySeconds")},
                              {"selector", selector}, {"template", template});
    value name = fit_name(mem, work->name, STR("-" TEMPLATE_HASH), MOST_NAME_BYTES);
    value set = make_child(work, "apps/v1", "ReplicaSet", name, template);
    set = value_with_field(mem, set, "spec", spec);
    set = value_with_at(mem, set, "metadata.annotations",
                        object_metadata(work->owner, "annotations"));
    set = with_annotation(mem, set, "kubectl.kubernetes.io/last-applied-configuration",
                          value_absent());
    set = with_annotation(mem, set, "deployment.kubernetes.io/revision", value_text("1"));
    set = with_annotation(mem, set, "deployment.kubernetes.io/desired-replicas",
                          value_string(int_text(mem, replicas)));
    return with_annotation(mem, set, "deployment.kubernetes.io/max-replicas",
                           value_string(int_text(mem, replicas + surge(work->spec, replicas))));
}

/* Asks for a StatefulSet's claim, unless it exists, and returns the Pod's volume for it. */
static value add_claim(expansion *work, value template, str pod_name)
{
    arena *mem = work->mem;
    str name = STR_CONCAT(mem, object_name(template), STR("-"), pod_name);
    value claim = value_with_field(mem, template, "apiVersion", value_text("v1"));
    claim = value_with_field(mem, claim, "kind", value_text("PersistentVolumeClaim"));
    claim = value_with_at(mem, claim, "metadata.name", value_string(name));
    claim = value_with_at(mem, claim, "metadata.namespace", value_string(work->namespace_name));
    map_builder labels = {0};
    const value sources[] = {object_labels(template), value_at(work->spec, "selector.matchLabels")};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        FOR_EACH_MEMBER (label, sources[i]) {
            VECTOR_PUSH(mem, &labels, *label);
        }
    }
    claim = value_with_at(mem, claim, "metadata.labels",
                          value_map_last_wins(mem, labels.items, labels.count));
    if (!value_is_set(state_get(work->state, STATE_TYPE("", "PersistentVolumeClaim"),
                                work->namespace_name, name))) {
        list_add(mem, &work->children, claim);
    }
    return VALUE_OBJECT(
        mem, {"name", object_metadata(template, "name")},
        {"persistentVolumeClaim", VALUE_OBJECT(mem, {"claimName", value_string(name)})});
}

static value expand_stateful_set(expansion *work)
{
    arena *mem = work->mem;
    str ordinal = int_text(mem, value_integer(value_at(work->spec, "ordinals.start")));
    value name = value_string(STR_CONCAT(mem, work->name, STR("-"), ordinal));
    value pod = value_with_at(mem, make_pod(work), "metadata.name", name);
    pod = with_label(mem, pod, "statefulset.kubernetes.io/pod-name", name);
    pod = with_label(mem, pod, "apps.kubernetes.io/pod-index", value_string(ordinal));
    pod = with_label(mem, pod, "controller-revision-hash",
                     value_string(STR_CONCAT(mem, work->name, STR("-" TEMPLATE_HASH))));
    pod = value_with_at(mem, pod, "spec.hostname", name);
    pod = value_with_at(mem, pod, "spec.subdomain", value_field(work->spec, "serviceName"));

    list_builder volumes = {0};
    table claimed = {0};
    FOR_EACH_ITEM (template, value_field(work->spec, "volumeClaimTemplates")) {
        if (table_add_key(mem, &claimed, object_name(*template))) {
            list_add(mem, &volumes, add_claim(work, *template, value_str(name)));
        }
    }
    FOR_EACH_ITEM (volume, value_at(pod, "spec.volumes")) {
        if (!table_get(&claimed, value_field_str(*volume, "name"))) {
            list_add(mem, &volumes, *volume);
        }
    }
    return value_with_at(mem, pod, "spec.volumes", list_finish(&volumes));
}

/* Adds a toleration, or replaces one that differs only in how long it lasts. */
static value tolerate(arena *mem, value tolerations, const char *key, const char *effect)
{
    value wanted = VALUE_OBJECT(mem, {"key", value_text(key)}, {"operator", value_text("Exists")},
                                {"effect", value_text(effect)});
    for (size_t i = 0; i < value_count(tolerations); i++) {
        if (value_equal(value_without(mem, value_item(tolerations, i), "tolerationSeconds"),
                        wanted)) {
            return value_with_item(mem, tolerations, i, wanted);
        }
    }
    return value_append(mem, tolerations, wanted);
}

static value expand_daemon_set(expansion *work)
{
    static const struct {
        const char *key;
        const char *effect;
    } taints[] = {
        {"node.kubernetes.io/not-ready", "NoExecute"},
        {"node.kubernetes.io/unreachable", "NoExecute"},
        {"node.kubernetes.io/disk-pressure", "NoSchedule"},
        {"node.kubernetes.io/memory-pressure", "NoSchedule"},
        {"node.kubernetes.io/pid-pressure", "NoSchedule"},
        {"node.kubernetes.io/unschedulable", "NoSchedule"},
    };
    arena *mem = work->mem;
    value pod = make_pod(work);
    pod = with_label(mem, pod, "controller-revision-hash", value_text(TEMPLATE_HASH));
    pod = with_label(mem, pod, "pod-template-generation",
                     object_annotation(work->owner, "deprecated.daemonset.template.generation"));
    value tolerations = value_at(pod, "spec.tolerations");
    for (size_t i = 0; i < COUNT_OF(taints); i++) {
        tolerations = tolerate(mem, tolerations, taints[i].key, taints[i].effect);
    }
    if (value_is_true(value_at(pod, "spec.hostNetwork"))) {
        tolerations =
            tolerate(mem, tolerations, "node.kubernetes.io/network-unavailable", "NoSchedule");
    }
    pod = value_with_at(mem, pod, "spec.tolerations", tolerations);
    value on_node =
        VALUE_OBJECT(mem, {"key", value_text("metadata.name")}, {"operator", value_text("In")},
                     {"values", VALUE_ARRAY(mem, value_text(NODE_NAME))});
    value term = VALUE_OBJECT(mem, {"matchFields", VALUE_ARRAY(mem, on_node)});
    return value_with_at(mem, pod,
                         "spec.affinity.nodeAffinity."
                         "requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms",
                         VALUE_ARRAY(mem, term));
}

static value add_index_variable(arena *mem, value container, void *unused)
{
    (void)unused;
    FOR_EACH_ITEM (variable, value_field(container, "env")) {
        if (value_is_text(value_field(*variable, "name"), "JOB_COMPLETION_INDEX")) {
            return container;
        }
    }
    value variable = value_with_at(
        mem, VALUE_OBJECT(mem, {"name", value_text("JOB_COMPLETION_INDEX")}),
        "valueFrom.fieldRef.fieldPath", value_text("metadata.labels['" COMPLETION_INDEX "']"));
    return with_appended(mem, container, "env", variable);
}

static value index_pod(const expansion *work, value pod)
{
    arena *mem = work->mem;
    value index = value_text("0");
    pod = with_label(mem, with_annotation(mem, pod, COMPLETION_INDEX, index), COMPLETION_INDEX,
                     index);
    if (value_has(work->spec, "backoffLimitPerIndex")) {
        pod = with_annotation(mem, pod, "batch.kubernetes.io/job-index-failure-count",
                              value_text("0"));
    }
    pod = value_with_at(mem, pod, "metadata.generateName",
                        fit_name(mem, work->name, STR("-0-"), MOST_PREFIX_BYTES));
    value spec = value_with_field(mem, value_field(pod, "spec"), "hostname",
                                  value_string(STR_CONCAT(mem, work->name, STR("-0"))));
    spec = pod_edit_containers(mem, spec, "initContainers", add_index_variable, NULL);
    spec = pod_edit_containers(mem, spec, "containers", add_index_variable, NULL);
    return value_with_field(mem, pod, "spec", spec);
}

static value expand_job(expansion *work)
{
    const str tracking = STR("batch.kubernetes.io/job-tracking");
    if (!STR_IS_ANY(value_field_str(work->spec, "managedBy"), "", "kubernetes.io/job-controller")) {
        return value_absent();
    }
    value pod = make_pod(work);
    if (!value_list_has(object_metadata(pod, "finalizers"), tracking)) {
        pod = with_appended(work->mem, pod, "metadata.finalizers", value_string(tracking));
    }
    bool indexed = value_is_text(value_field(work->spec, "completionMode"), "Indexed");
    return indexed ? index_pod(work, pod) : pod;
}

static value expand_cron_job(expansion *work)
{
    arena *mem = work->mem;
    int64_t minute = work->now / MINUTE_SECONDS;
    value name = value_string(STR_CONCAT(mem, work->name, STR("-"), int_text(mem, minute)));
    value job = make_child(work, "batch/v1", "Job", name, value_field(work->spec, "jobTemplate"));
    return with_annotation(mem, job, "batch.kubernetes.io/cronjob-scheduled-timestamp",
                           value_string(rfc3339_text(mem, minute * MINUTE_SECONDS)));
}

typedef struct controller {
    str group;
    str kind;
    str user;
    value (*expand)(expansion *work); /* returns the last child, after adding any others */
} controller;

#define CONTROLLER(group, kind, account, expand)                                                 \
    {                                                                                            \
        STR_INIT(group), STR_INIT(kind), STR_INIT("system:serviceaccount:kube-system:" account), \
            expand                                                                               \
    }

static const controller controllers[] = {
    CONTROLLER("apps", "Deployment", "deployment-controller", expand_deployment),
    CONTROLLER("apps", "ReplicaSet", "replicaset-controller", make_pod),
    CONTROLLER("apps", "StatefulSet", "statefulset-controller", expand_stateful_set),
    CONTROLLER("apps", "DaemonSet", "daemon-set-controller", expand_daemon_set),
    CONTROLLER("batch", "Job", "job-controller", expand_job),
    CONTROLLER("batch", "CronJob", "cronjob-controller", expand_cron_job),
    CONTROLLER("", "ReplicationController", "replication-controller", make_pod),
};

static const controller *controller_of(const kube_kind *kind)
{
    for (size_t i = 0; i < COUNT_OF(controllers); i++) {
        if (str_equal(kind->kind, controllers[i].kind) &&
            str_equal(kind->group, controllers[i].group)) {
            return &controllers[i];
        }
    }
    return NULL;
}

bool kind_is_workload(const kube_kind *kind)
{
    return controller_of(kind) != NULL;
}

request_list expand_workload(arena *mem, const kube_state *state, const admission_request *request,
                             value admitted, int64_t now)
{
    request_list requests = {0};
    const controller *owner = controller_of(request->kind);
    if (!owner || request->subresource.len || request->operation == OPERATION_DELETE) {
        return requests;
    }
    expansion work = {.mem = mem,
                      .state = state,
                      .kind = request->kind,
                      .namespace_name = request->namespace_name,
                      .owner = admitted,
                      .name = object_name(admitted),
                      .spec = value_field(admitted, "spec"),
                      .now = now};
    value last = owner->expand(&work);
    list_add(mem, &work.children, last);
    const manifest_options options = {
        .user.name = owner->user, .operation_given = true, .operation = OPERATION_CREATE};
    FOR_EACH_ITEM (child, list_finish(&work.children)) {
        admission_request next;
        admit_error err;
        /* These are well formed, unless memory has run out, which the arena's owner sees. */
        if (request_from_manifest(mem, state, &options, *child, &next, &err)) {
            VECTOR_PUSH(mem, &requests, next);
        }
    }
    return requests;
}
