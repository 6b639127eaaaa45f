/* `admit snapshot`: what admission needs of a cluster, as a file for -p. */
#include "admission/object.h"
#include "cli/cluster.h"
#include "cli/console.h"
#include "kube/object.h"
#include "kube/syntax/selector.h"
#include "value/edit.h"
#include "value/rewrite.h"
#include "value/yaml.h"

static const state_type types_read[] = {
    {STR_INIT(""), STR_INIT("LimitRange")},
    {STR_INIT(""), STR_INIT("Namespace")},
    {STR_INIT(""), STR_INIT("ResourceQuota")},
    {STR_INIT(""), STR_INIT("ServiceAccount")},
    {STR_INIT("apiextensions.k8s.io"), STR_INIT("CustomResourceDefinition")},
    {STR_INIT("apiregistration.k8s.io"), STR_INIT("APIService")},
    {STR_INIT("networking.k8s.io"), STR_INIT("IngressClass")},
    {STR_INIT("node.k8s.io"), STR_INIT("RuntimeClass")},
    {STR_INIT(RBAC_GROUP), STR_INIT("ClusterRole")},
    {STR_INIT(RBAC_GROUP), STR_INIT("ClusterRoleBinding")},
    {STR_INIT(RBAC_GROUP), STR_INIT("Role")},
    {STR_INIT(RBAC_GROUP), STR_INIT("RoleBinding")},
    {STR_INIT("scheduling.k8s.io"), STR_INIT("PriorityClass")},
    {STR_INIT("storage.k8s.io"), STR_INIT("StorageClass")},
};

typedef struct snapshot {
    arena *mem;
    const live_cluster *cluster;
    str_list identities;
    table objects; /* by identity */
    bool complete;
} snapshot;

static bool is_kind(value object, const char *api_version, const char *kind)
{
    return value_is_text(value_field(object, "apiVersion"), api_version) &&
           value_is_text(value_field(object, "kind"), kind);
}

/* Annotations go too: kubectl's holds a copy of the values. */
static value withheld(arena *mem, value secret)
{
    secret = value_remove_all(mem, secret, "data|stringData");
    return value_with_at(mem, secret, "metadata.annotations",
                         VALUE_OBJECT(mem, {WITHHELD_ANNOTATION, value_text("true")}));
}

static void add_object(snapshot *taken, value object)
{
    arena *mem = taken->mem;
    if (is_kind(object, "apiregistration.k8s.io/v1", "APIService") &&
        !value_is_set(value_at(object, "spec.service"))) {
        return;
    }
    object = is_kind(object, "v1", "Secret") ? withheld(mem, object) : object;
    object = value_remove_all(mem, object, "metadata.managedFields|resourceVersion");
    state_type type = {split_api_version(value_field_str(object, "apiVersion")).group,
                       value_field_str(object, "kind")};
    str identity = object_identity(mem, type, object_namespace(object), object_name(object));
    value *kept = arena_copy(mem, &object, sizeof object);
    if (kept) {
        VECTOR_PUSH(mem, &taken->identities, identity);
        table_put(mem, &taken->objects, identity, kept);
    }
}

static void add_parameters(snapshot *taken, value policy, value reference)
{
    value kind = value_at(policy, "spec.paramKind");
    group_version api = split_api_version(value_field_str(kind, "apiVersion"));
    state_query query = {{api.group, value_field_str(kind, "kind")},
                         api.version,
                         .namespace_name = value_field_str(reference, "namespace")};
    str name = value_field_str(reference, "name");
    query.everywhere = !query.namespace_name.len;
    query.name = query.everywhere ? STR("") : name;
    value found = read_cluster(taken->cluster, query, &taken->complete);
    kube_selector selector = selector_compile(taken->mem, value_field(reference, "selector"));
    FOR_EACH_ITEM (params, query.name.len ? VALUE_ARRAY(taken->mem, found) : found) {
        if (name.len ? str_equal(object_name(*params), name)
                     : selector_matches(&selector, object_labels(*params))) {
            add_object(taken, *params);
        }
    }
    if (is_kind(kind, "v1", "Secret")) {
        console_error("warning: the policy \"%.*s\" takes Secrets as parameters; their values are "
                      "left out, so give them with a later -p",
                      STR_ARG(object_name(policy)));
    }
}

/* Policies come before their bindings. */
static void add_deciding_objects(snapshot *taken)
{
    FOR_EACH_ITEM (object,
                   read_deciding_objects(taken->mem, taken->cluster, false, &taken->complete)) {
        add_object(taken, *object);
        value reference = value_at(*object, "spec.paramRef");
        if (!value_is_set(reference)) {
            continue;
        }
        str kind = value_field_str(*object, "kind");
        state_type type = {split_api_version(value_field_str(*object, "apiVersion")).group,
                           str_slice(kind, 0, kind.len - strlen("Binding"))};
        str name = value_str(value_at(*object, "spec.policyName"));
        const value *policy =
            table_get(&taken->objects, object_identity(taken->mem, type, STR(""), name));
        if (policy && value_is_set(value_at(*policy, "spec.paramKind"))) {
            add_parameters(taken, *policy, reference);
        }
    }
}

static bool print_snapshot(snapshot *taken, kube_release release)
{
    buffer out = buffer_make(taken->mem);
    if (taken->complete) {
        buffer_add_format(&out, "# admit check -p THIS_FILE --complete-state --kube-version 1.%u\n",
                          release);
    } else {
        buffer_add_c(&out, "# INCOMPLETE: admit snapshot could not read all that it needed.\n");
    }
    str_list_sort_unique(&taken->identities);
    for (size_t i = 0; i < taken->identities.count && !arena_failed(taken->mem); i++) {
        buffer_add_c(&out, i ? "---\n" : "");
        yaml_write(&out, *(value *)table_get(&taken->objects, taken->identities.items[i]));
    }
    return arena_failed(taken->mem) ? console_error("out of memory") : console_write(stdout, &out);
}

static exit_status run_snapshot(const cli_call *call)
{
    kube_release release = KUBE_NEWEST;
    snapshot taken = {call->mem, open_live_cluster(call, &release), .complete = true};
    if (!taken.cluster) {
        return EXIT_TROUBLE;
    }
    add_deciding_objects(&taken);
    for (size_t i = 0; i < COUNT_OF(types_read); i++) {
        state_query query = {types_read[i], .everywhere = true};
        FOR_EACH_ITEM (object, read_cluster(taken.cluster, query, &taken.complete)) {
            add_object(&taken, *object);
        }
    }
    return print_snapshot(&taken, release) && taken.complete ? EXIT_PASSED : EXIT_TROUBLE;
}

static const cli_example examples[] = {
    {"Save production's admission state, for a CI job that has no credentials",
     "snapshot --context production > production.yaml"},
    {"Use it", "check -p production.yaml --complete-state --kube-version 1.34 manifests/"},
    {0},
};

const cli_command snapshot_command = {
    .name = "snapshot",
    .summary = "Print what admission needs of a cluster, as a file for -p",
    .description =
        "Prints the cluster's policies, bindings and their parameters, ChangeWindows, webhook "
        "configurations, Namespaces, ServiceAccounts, CRDs, RBAC_GROUP, classes, limits and quotas "
        "as "
        "sorted YAML. The values of Secrets are never written.\n\n"
        "The exit status is 2 if something could not be read; the rest is still printed.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&connection_options, NULL},
    .run = run_snapshot,
};
