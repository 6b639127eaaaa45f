/* ServiceAccount: gives a Pod its account, token and pull secrets, and limits its secrets. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "base/quote.h"
#include "base/table.h"
#include "kube/object.h"
#include "kube/pod/workload.h"
#include "value/constant.h"

#define TOKEN_PATH "/var/run/secrets/kubernetes.io/serviceaccount"
#define TOKEN_VOLUME_PREFIX "kube-api-access-"
#define TOKEN_VOLUME_NAME TOKEN_VOLUME_PREFIX "xxxxx" /* the server's five are random */

enum { TOKEN_SECONDS = 3607, TOKEN_FILE_MODE = 0644 };

/* A controller gives each new Namespace its default account. */
static bool namespace_is_new(const admission_pass *pass)
{
    kube_state before = *pass->state;
    before.applied = NULL;
    str name = pass->request->namespace_name;
    return value_is_set(state_get(pass->state, STATE_TYPE("", "Namespace"), STR(""), name)) &&
           !value_is_set(state_get(&before, STATE_TYPE("", "Namespace"), STR(""), name));
}

/* An empty map for an assumed account. Absent, and the request refused, for a missing one. */
static value find_account(const admission_pass *pass, str name)
{
    str namespace_name = pass->request->namespace_name;
    value account = state_get(pass->state, STATE_TYPE("", "ServiceAccount"), namespace_name, name);
    if (value_is_set(account)) {
        return account;
    }
    if (str_is(name, "default") && (!pass->state->complete || namespace_is_new(pass))) {
        return value_empty_map();
    }
    str problem = unusable_name_problem(pass->mem, name);
    if (!pass->state->complete && !problem.len) {
        pass_note_assumed(pass, "ServiceAccount", name, "");
        return value_empty_map();
    }
    if (!problem.len) {
        problem = STR_CONCAT(pass->mem, STR("serviceaccount "), str_quote(pass->mem, name),
                             STR(" not found"));
    }
    pass_forbid(pass, "error looking up service account %.*s/%.*s: %.*s", STR_ARG(namespace_name),
                STR_ARG(name), STR_ARG(problem));
    return value_absent();
}

/* The secrets that an account allows, and the first use of any other. */
typedef struct secret_guard {
    arena *mem;
    table allowed;
    str offence;
} secret_guard;

static secret_guard guard_secrets(arena *mem, value references)
{
    secret_guard guard = {.mem = mem};
    FOR_EACH_ITEM (reference, references) {
        table_add_key(mem, &guard.allowed, value_field_str(*reference, "name"));
    }
    return guard;
}

static void guard_use(secret_guard *guard, value source, const char *name_field, str user)
{
    str name = value_field_str(source, name_field);
    if (value_is_set(source) && !guard->offence.len && !table_get(&guard->allowed, name)) {
        guard->offence =
            STR_CONCAT(guard->mem, user, STR(" secret.secretName=\""), name, STR("\""));
    }
}

static void guard_containers(secret_guard *guard, value spec, const char *field, str noun)
{
    FOR_EACH_ITEM (container, value_field(spec, field)) {
        str who = STR_CONCAT(guard->mem, noun, STR(" "), value_field_str(*container, "name"));
        FOR_EACH_ITEM (variable, value_field(*container, "env")) {
            guard_use(guard, value_at(*variable, "valueFrom.secretKeyRef"), "name",
                      STR_CONCAT(guard->mem, who, STR(" with envVar "),
                                 value_field_str(*variable, "name"), STR(" referencing")));
        }
        FOR_EACH_ITEM (source, value_field(*container, "envFrom")) {
            guard_use(guard, value_field(*source, "secretRef"), "name",
                      STR_CONCAT(guard->mem, who, STR(" with envFrom referencing")));
        }
    }
}

static void guard_pod(secret_guard *guard, value spec)
{
    FOR_EACH_ITEM (volume, value_field(spec, "volumes")) {
        guard_use(guard, value_field(*volume, "secret"), "secretName", STR("volume with"));
    }
    guard_containers(guard, spec, "initContainers", STR("init container"));
    guard_containers(guard, spec, "containers", STR("container"));
}

static void limit_pull_secrets(const admission_pass *pass, value spec, value account)
{
    secret_guard guard = guard_secrets(pass->mem, value_field(account, "imagePullSecrets"));
    value wanted = value_field(spec, "imagePullSecrets");
    for (size_t i = 0; i < value_count(wanted); i++) {
        str name = value_field_str(value_item(wanted, i), "name");
        if (!table_get(&guard.allowed, name)) {
            pass_forbid(
                pass,
                "imagePullSecrets[%zu].name=\"%.*s\" is not allowed because service account "
                "%.*s does not reference that imagePullSecret",
                i, STR_ARG(name), STR_ARG(object_name(account)));
            return;
        }
    }
}

static void limit_secrets(const admission_pass *pass, value spec, value account)
{
    value enforced = object_annotation(account, "kubernetes.io/enforce-mountable-secrets");
    if (!value_is_set(enforced) ||
        !STR_IS_ANY(value_str(enforced), "1", "t", "T", "true", "True", "TRUE")) {
        return;
    }
    bool creates = pass->request->operation == OPERATION_CREATE;
    secret_guard guard = guard_secrets(pass->mem, value_field(account, "secrets"));
    if (creates) {
        guard_pod(&guard, spec);
    } else {
        guard_containers(&guard, spec, "ephemeralContainers", STR("ephemeral container"));
    }
    if (!guard.offence.len) {
        if (creates) {
            limit_pull_secrets(pass, spec, account);
        }
        return;
    }
    str message =
        STR_CONCAT(pass->mem, guard.offence, STR(" is not allowed because service account "),
                   object_name(account), STR(" does not reference that secret"));
    if (creates) {
        pass_forbid(pass, "%.*s", STR_ARG(message));
    } else {
        pass_deny(pass, 500, "", message); /* the server leaves this one without a status */
    }
}

static bool projects(value spec, const char *source_path)
{
    FOR_EACH_ITEM (volume, value_field(spec, "volumes")) {
        FOR_EACH_ITEM (source, value_at(*volume, "projected.sources")) {
            if (value_is_set(value_at(*source, source_path))) {
                return true;
            }
        }
    }
    return false;
}

static bool uses_secrets(arena *mem, value spec)
{
    static const char *const volume_paths[] = {
        "azureFile.secretName",      "cephfs.secretRef.name",
        "cinder.secretRef.name",     "csi.nodePublishSecretRef.name",
        "flexVolume.secretRef.name", "iscsi.secretRef.name",
        "rbd.secretRef.name",        "scaleIO.secretRef.name",
        "storageos.secretRef.name",
    };
    secret_guard guard = {.mem = mem};
    guard_pod(&guard, spec);
    bool used = guard.offence.len || projects(spec, "secret.name");
    FOR_EACH_ITEM (reference, value_field(spec, "imagePullSecrets")) {
        used = used || value_has(*reference, "name");
    }
    FOR_EACH_ITEM (volume, value_field(spec, "volumes")) {
        for (size_t i = 0; i < COUNT_OF(volume_paths); i++) {
            used = used || value_str(value_at(*volume, volume_paths[i])).len;
        }
    }
    return used;
}

/* A kubelet's mirror of a static Pod gets no account. True if `pod` is one. */
static bool check_mirror_pod(const admission_pass *pass, value pod)
{
    if (!value_is_set(object_annotation(pod, "kubernetes.io/config.mirror"))) {
        return false;
    }
    value spec = value_field(pod, "spec");
    if (value_has(spec, "serviceAccountName")) {
        pass_forbid(pass, "a mirror pod may not reference service accounts");
    } else if (uses_secrets(pass->mem, spec)) {
        pass_forbid(pass, "a mirror pod may not reference secrets");
    } else if (projects(spec, "serviceAccountToken")) {
        pass_forbid(pass, "a mirror pod may not use ServiceAccountToken volume projections");
    }
    return true;
}

/* The projected volume: a token, the cluster's certificate authority and the Pod's namespace. */
static const value_member token_file[] = {
    CONSTANT_MEMBER("expirationSeconds", CONSTANT_INT(TOKEN_SECONDS)),
    CONSTANT_MEMBER("path", CONSTANT_TEXT("token")),
};
static const value_member token_source[] = {
    CONSTANT_MEMBER("serviceAccountToken", CONSTANT_MAP(token_file)),
};

static const value_member authority_file[] = {
    CONSTANT_MEMBER("key", CONSTANT_TEXT("ca.crt")),
    CONSTANT_MEMBER("path", CONSTANT_TEXT("ca.crt")),
};
static const value authority_files[] = {CONSTANT_MAP(authority_file)};
static const value_member authority[] = {
    CONSTANT_MEMBER("name", CONSTANT_TEXT("kube-root-ca.crt")),
    CONSTANT_MEMBER("items", CONSTANT_LIST(authority_files)),
};
static const value_member authority_source[] = {
    CONSTANT_MEMBER("configMap", CONSTANT_MAP(authority))};

static const value_member namespace_field[] = {
    CONSTANT_MEMBER("apiVersion", CONSTANT_TEXT("v1")),
    CONSTANT_MEMBER("fieldPath", CONSTANT_TEXT("metadata.namespace")),
};
static const value_member namespace_file[] = {
    CONSTANT_MEMBER("path", CONSTANT_TEXT("namespace")),
    CONSTANT_MEMBER("fieldRef", CONSTANT_MAP(namespace_field)),
};
static const value namespace_files[] = {CONSTANT_MAP(namespace_file)};
static const value_member downward[] = {CONSTANT_MEMBER("items", CONSTANT_LIST(namespace_files))};
static const value_member namespace_source[] = {
    CONSTANT_MEMBER("downwardAPI", CONSTANT_MAP(downward))};

static const value token_sources[] = {CONSTANT_MAP(token_source), CONSTANT_MAP(authority_source),
                                      CONSTANT_MAP(namespace_source)};
static const value_member projection[] = {
    CONSTANT_MEMBER("sources", CONSTANT_LIST(token_sources)),
    CONSTANT_MEMBER("defaultMode", CONSTANT_INT(TOKEN_FILE_MODE)),
};
static const value_member token_volume[] = {
    CONSTANT_MEMBER("name", CONSTANT_TEXT(TOKEN_VOLUME_NAME)),
    CONSTANT_MEMBER("projected", CONSTANT_MAP(projection)),
};

typedef struct token_mount {
    value mount;
    bool used;
} token_mount;

static value mount_in_container(arena *mem, value container, void *context)
{
    token_mount *token = context;
    value mounts = value_field(container, "volumeMounts");
    FOR_EACH_ITEM (mount, mounts) {
        if (value_is_text(value_field(*mount, "mountPath"), TOKEN_PATH)) {
            return container;
        }
    }
    token->used = true;
    return value_with_field(mem, container, "volumeMounts",
                            value_append(mem, mounts, token->mount));
}

static value mount_token(arena *mem, value spec)
{
    value volumes = value_field(spec, "volumes");
    value name = value_text(TOKEN_VOLUME_NAME);
    bool has_volume = false;
    FOR_EACH_ITEM (volume, volumes) {
        if (str_has_prefix(value_field_str(*volume, "name"), STR(TOKEN_VOLUME_PREFIX))) {
            name = value_field(*volume, "name");
            has_volume = true;
            break;
        }
    }
    token_mount token = {.mount = VALUE_OBJECT(mem, {"name", name}, {"readOnly", value_bool(true)},
                                               {"mountPath", value_text(TOKEN_PATH)})};
    spec = pod_edit_containers(mem, spec, "initContainers", mount_in_container, &token);
    spec = pod_edit_containers(mem, spec, "containers", mount_in_container, &token);
    if (!token.used || has_volume) {
        return spec;
    }
    return value_with_field(mem, spec, "volumes",
                            value_append(mem, volumes, (value)CONSTANT_MAP(token_volume)));
}

static value assign_account(const admission_pass *pass, value pod)
{
    if (!pass_creates(pass, "", "pods") || check_mirror_pod(pass, pod)) {
        return pod;
    }
    arena *mem = pass->mem;
    value spec = value_field(pod, "spec");
    value name = value_field(spec, "serviceAccountName");
    if (!value_is_set(name)) {
        name = value_text("default");
        spec = value_with_field(mem, spec, "serviceAccountName", name);
        spec = value_with_field(mem, spec, "serviceAccount", name);
    }
    value account = find_account(pass, value_str(name));
    if (!value_is_set(account)) {
        return pod;
    }
    value automount = value_field(spec, "automountServiceAccountToken");
    if (!value_is_set(automount)) {
        automount = value_field(account, "automountServiceAccountToken");
    }
    if (!value_is_false(automount)) {
        spec = mount_token(mem, spec);
    }
    value pull_secrets = value_field(account, "imagePullSecrets");
    if (value_count(pull_secrets) && !value_has(spec, "imagePullSecrets")) {
        spec = value_with_field(mem, spec, "imagePullSecrets", pull_secrets);
    }
    limit_secrets(pass, spec, account);
    return value_with_field(mem, pod, "spec", spec);
}

static void check_account(const admission_pass *pass, value pod)
{
    if (!pass_is_for_subresource(pass, "pods", "ephemeralcontainers") &&
        (!pass_creates(pass, "", "pods") || check_mirror_pod(pass, pod))) {
        return;
    }
    value spec = value_field(pod, "spec");
    str name = value_field_str(spec, "serviceAccountName");
    if (name.len) {
        limit_secrets(pass, spec, find_account(pass, name));
    } else {
        pass_forbid(pass, "no service account specified for pod %.*s/%.*s",
                    STR_ARG(pass->request->namespace_name), STR_ARG(object_name(pod)));
    }
}

const admission_step plugin_service_account = {
    .name = "ServiceAccount", .mutate = assign_account, .validate = check_account};
