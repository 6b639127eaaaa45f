#include "admission/plugins/pod_rules.h"

#include "base/integer.h"
#include "base/quote.h"

static bool blame(pod_scan *look, str offending)
{
    VECTOR_PUSH(look->mem, &look->found.values, offending);
    return true;
}

/* Tests of one setting, container or volume. Each is true for an offender. */

static bool is_true(pod_scan *look, value setting)
{
    (void)look;
    return value_is_true(setting);
}

static bool is_false(pod_scan *look, value setting)
{
    (void)look;
    return value_is_false(setting);
}

static bool is_not_false(pod_scan *look, value setting)
{
    return !is_false(look, setting);
}

static bool is_root(pod_scan *look, value user)
{
    (void)look;
    return value_is_set(user) && !value_integer(user);
}

static bool is_host_process(pod_scan *look, value options)
{
    return is_true(look, value_field(options, "hostProcess"));
}

static bool may_run_as_root(pod_scan *look, value setting)
{
    return !value_is_set(setting) && !value_has(look->pod_context, "runAsNonRoot");
}

static bool lacks_seccomp(pod_scan *look, value profile)
{
    return !value_is_set(profile) && !value_has(look->pod_context, "seccompProfile");
}

static bool is_unconfined(pod_scan *look, value profile)
{
    str type = value_field_str(profile, "type");
    return value_is_set(profile) && !str_is(type, "RuntimeDefault") && !str_is(type, "Localhost") &&
           blame(look, type);
}

static bool unmasks_proc(pod_scan *look, value mount)
{
    return value_is_set(mount) && !value_is_text(mount, "Default") && blame(look, value_str(mount));
}

static bool adds_beyond(pod_scan *look, value capabilities, const char *const *allowed)
{
    bool offends = false;
    FOR_EACH_ITEM (name, value_field(capabilities, "add")) {
        if (!str_in(value_str(*name), allowed)) {
            offends = blame(look, value_str(*name));
        }
    }
    return offends;
}

static bool adds_beyond_defaults(pod_scan *look, value capabilities)
{
    static const char *const defaults[] = {
        "AUDIT_WRITE",      "CHOWN",   "DAC_OVERRIDE", "FOWNER",  "FSETID", "KILL",       "MKNOD",
        "NET_BIND_SERVICE", "SETFCAP", "SETGID",       "SETPCAP", "SETUID", "SYS_CHROOT", NULL};
    return adds_beyond(look, capabilities, defaults);
}

static bool adds_beyond_binding(pod_scan *look, value capabilities)
{
    return adds_beyond(look, capabilities, (const char *const[]){"NET_BIND_SERVICE", NULL});
}

static bool keeps_capabilities(pod_scan *look, value capabilities)
{
    (void)look;
    return !value_list_has(value_field(capabilities, "drop"), STR("ALL"));
}

static bool opens_host_port(pod_scan *look, value container)
{
    bool offends = false;
    FOR_EACH_ITEM (port, value_field(container, "ports")) {
        int64_t number = value_integer(value_field(*port, "hostPort"));
        if (number) {
            offends = blame(look, int_text(look->mem, number));
        }
    }
    return offends;
}

static bool calls_other_host(pod_scan *look, value container)
{
    value lifecycle = value_field(container, "lifecycle");
    const value handlers[] = {
        value_field(container, "livenessProbe"), value_field(container, "readinessProbe"),
        value_field(container, "startupProbe"), value_field(lifecycle, "postStart"),
        value_field(lifecycle, "preStop")};
    bool offends = false;
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        FOR_EACH_MEMBER (action, handlers[i]) {
            if (value_has(action->value, "host")) {
                offends = blame(look, value_field_str(action->value, "host"));
            }
        }
    }
    return offends;
}

/* A name that the standards allow from some version on. */
typedef struct allowance {
    const char *name;
    kube_release since;
} allowance;

static bool is_allowed(const pod_scan *look, str name, const allowance *allowed, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (str_is(name, allowed[i].name)) {
            return look->version >= allowed[i].since;
        }
    }
    return false;
}

static bool relabels(pod_scan *look, value options)
{
    static const allowance types[] = {{"", 0},
                                      {"container_t", 0},
                                      {"container_init_t", 0},
                                      {"container_kvm_t", 0},
                                      {"container_engine_t", 31}};
    if (!value_is_set(options)) {
        return false;
    }
    str type = value_field_str(options, "type");
    bool user = value_has(options, "user");
    bool role = value_has(options, "role");
    look->found.selinux_user |= user;
    look->found.selinux_role |= role;
    return (!is_allowed(look, type, types, COUNT_OF(types)) && blame(look, type)) || user || role;
}

static bool is_host_path(pod_scan *look, value volume)
{
    (void)look;
    return value_has(volume, "hostPath");
}

static bool is_restricted_volume(pod_scan *look, value volume)
{
    str type = STR("unknown");
    FOR_EACH_MEMBER (source, volume) {
        type = source->value.kind == VALUE_MAP ? value_str(source->key) : type;
    }
    return !STR_IS_ANY(type, "projected", "configMap", "secret", "emptyDir", "csi", "downwardAPI",
                       "ephemeral", "image", "persistentVolumeClaim") &&
           blame(look, type);
}

/* Looks at the Pod as a whole. These run after the tests, whose values are sorted by then. */

static void find_host_namespaces(pod_scan *look)
{
    static const str fields[] = {STR_INIT("hostNetwork"), STR_INIT("hostPID"), STR_INIT("hostIPC")};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (value_is_true(value_get(look->spec, fields[i]))) {
            blame(look, STR_CONCAT(look->mem, fields[i], STR("=true")));
        }
    }
}

static void find_unsafe_sysctls(pod_scan *look)
{
    static const allowance safe[] = {
        {"kernel.shm_rmid_forced", 0},
        {"net.ipv4.ip_local_port_range", 0},
        {"net.ipv4.ip_unprivileged_port_start", 0},
        {"net.ipv4.ping_group_range", 0},
        {"net.ipv4.tcp_syncookies", 0},
        {"net.ipv4.ip_local_reserved_ports", 27},
        {"net.ipv4.tcp_fin_timeout", 29},
        {"net.ipv4.tcp_keepalive_intvl", 29},
        {"net.ipv4.tcp_keepalive_probes", 29},
        {"net.ipv4.tcp_keepalive_time", 29},
        {"net.ipv4.tcp_rmem", 32},
        {"net.ipv4.tcp_wmem", 32},
        {"net.ipv4.tcp_notsent_lowat", 37},
        {"net.ipv4.tcp_slow_start_after_idle", 37},
    };
    FOR_EACH_ITEM (sysctl, value_field(look->pod_context, "sysctls")) {
        str name = value_field_str(*sysctl, "name");
        if (!is_allowed(look, name, safe, COUNT_OF(safe))) {
            blame(look, name);
        }
    }
}

/* Adds `key="profile"` to `list`, unless the annotation is absent or names a confining profile. */
static void add_unconfined(arena *mem, str_list *list, str key, value profile, const char *alias)
{
    str text = value_str(profile);
    if (value_is_set(profile) && !STR_IS_ANY(text, "runtime/default", alias) &&
        !str_has_prefix(text, STR("localhost/"))) {
        VECTOR_PUSH(mem, list, STR_CONCAT(mem, key, STR("="), str_quote(mem, text)));
    }
}

static void find_apparmor_annotations(pod_scan *look)
{
    str_list entries = {0};
    FOR_EACH_MEMBER (annotation, look->annotations) {
        str key = value_str(annotation->key);
        if (str_has_prefix(key, STR("container.apparmor.security.beta.kubernetes.io/"))) {
            add_unconfined(look->mem, &entries, key, annotation->value, "");
        }
    }
    if (!entries.count) {
        return;
    }
    str_list_sort(&entries);
    for (size_t i = 0; i < entries.count; i++) {
        blame(look, entries.items[i]);
    }
    look->found.other_source =
        STR_CONCAT(look->mem, STR("annotation"), str_from(plural_ending(entries.count)));
}

static void blame_seccomp_annotation(pod_scan *look, str key)
{
    add_unconfined(look->mem, &look->found.values, key, value_get(look->annotations, key),
                   "docker/default");
}

static bool has_seccomp_annotation(pod_scan *look, value container)
{
    blame_seccomp_annotation(
        look, STR_CONCAT(look->mem, STR("container.seccomp.security.alpha.kubernetes.io/"),
                         value_field_str(container, "name")));
    return false; /* the message names annotations, not containers */
}

static void find_seccomp_annotation(pod_scan *look)
{
    blame_seccomp_annotation(look, STR("seccomp.security.alpha.kubernetes.io/pod"));
    str_list_sort(&look->found.values);
}

static void sort_names(pod_scan *look)
{
    str_list_sort(&look->found.names);
}

static void describe_selinux(pod_scan *look)
{
    str_list types = look->found.values;
    look->found.values = (str_list){0};
    if (types.count) {
        blame(look, STR_CONCAT(look->mem, STR("type"), str_from(plural_ending(types.count)),
                               STR(" "), quoted_list(look->mem, &types)));
    }
    if (look->found.selinux_user) {
        blame(look, STR("user may not be set"));
    }
    if (look->found.selinux_role) {
        blame(look, STR("role may not be set"));
    }
}

#define UNCONFINED_SECCOMP "{who} must not set securityContext.seccompProfile.type to {quoted}"
#define ADDED_CAPABILITIES "{who} must not include {quoted} in securityContext.capabilities.add"
#define UNMASKED_PROC "{who} must not set securityContext.procMount to {quoted}"

/* clang-format off */
const pod_rule pod_standard_rules[] = {
    {"forbidden AppArmor profile{s}", "{who} must not set AppArmor profile type to {quoted}",
     POD_BASELINE, .offends = is_unconfined, .setting = STR_INIT("appArmorProfile"),
     .pod_too = true, .finish = find_apparmor_annotations},
    {"non-default capabilities", ADDED_CAPABILITIES,
     POD_BASELINE, .offends = adds_beyond_defaults, .setting = STR_INIT("capabilities"),
     .replaced = true, .replaced_since = 22},
    {"host namespaces", "{values}",
     POD_BASELINE, .finish = find_host_namespaces},
    {"hostPath volumes", "{who}",
     POD_BASELINE, .offends = is_host_path, .volumes = true, .replaced = true},
    {"hostPort", "{who} {use} hostPort{s} {values}",
     POD_BASELINE, .offends = opens_host_port},
    {"probe or lifecycle host", "{who} {use} probe or lifecycle host{s} {quoted}",
     POD_BASELINE, .since = 34, .offends = calls_other_host, .finish = sort_names},
    {"privileged", "{who} must not set securityContext.privileged=true",
     POD_BASELINE, .offends = is_true, .setting = STR_INIT("privileged")},
    {"procMount", UNMASKED_PROC,
     POD_BASELINE, .waived_for = USER_NAMESPACE, .offends = unmasks_proc,
     .setting = STR_INIT("procMount"), .replaced = true, .replaced_since = 35},
    {"seLinuxOptions", "{who} set forbidden securityContext.seLinuxOptions: {clauses}",
     POD_BASELINE, .offends = relabels, .setting = STR_INIT("seLinuxOptions"), .pod_too = true,
     .finish = describe_selinux},
    {"seccompProfile", "forbidden annotation{s} {values}",
     POD_BASELINE, .before = 19, .offends = has_seccomp_annotation,
     .finish = find_seccomp_annotation},
    {"seccompProfile", UNCONFINED_SECCOMP,
     POD_BASELINE, .since = 19, .offends = is_unconfined, .setting = STR_INIT("seccompProfile"),
     .pod_too = true, .replaced = true},
    {"forbidden sysctls", "{values}",
     POD_BASELINE, .finish = find_unsafe_sysctls},
    {"hostProcess", "{who} must not set securityContext.windowsOptions.hostProcess=true",
     POD_BASELINE, .offends = is_host_process, .setting = STR_INIT("windowsOptions"),
     .pod_too = true},

    {"allowPrivilegeEscalation != false",
     "{who} must set securityContext.allowPrivilegeEscalation=false",
     POD_RESTRICTED, .since = 8, .waived_for = WINDOWS, .offends = is_not_false,
     .setting = STR_INIT("allowPrivilegeEscalation")},
    {"unrestricted capabilities", "{who} must set securityContext.capabilities.drop=[\"ALL\"]",
     POD_RESTRICTED, .since = 22, .waived_for = WINDOWS, .offends = keeps_capabilities,
     .setting = STR_INIT("capabilities")},
    {"unrestricted capabilities", ADDED_CAPABILITIES,
     POD_RESTRICTED, .since = 22, .waived_for = WINDOWS, .offends = adds_beyond_binding,
     .setting = STR_INIT("capabilities")},
    {"procMount", UNMASKED_PROC,
     POD_RESTRICTED, .since = 35, .offends = unmasks_proc, .setting = STR_INIT("procMount")},
    {"restricted volume types", "{who} {use} restricted volume type{s} {quoted}",
     POD_RESTRICTED, .offends = is_restricted_volume, .volumes = true},
    {"runAsNonRoot != true", "{who} must not set securityContext.runAsNonRoot=false",
     POD_RESTRICTED, .waived_for = USER_NAMESPACE, .offends = is_false,
     .setting = STR_INIT("runAsNonRoot"), .pod_too = true},
    {"runAsNonRoot != true", "pod or {who} must set securityContext.runAsNonRoot=true",
     POD_RESTRICTED, .waived_for = USER_NAMESPACE, .offends = may_run_as_root,
     .setting = STR_INIT("runAsNonRoot"), .fallback = true},
    {"runAsUser=0", "{who} must not set runAsUser=0",
     POD_RESTRICTED, .since = 23, .waived_for = USER_NAMESPACE, .offends = is_root,
     .setting = STR_INIT("runAsUser"), .pod_too = true},
    {"seccompProfile", UNCONFINED_SECCOMP,
     POD_RESTRICTED, .since = 19, .waived_for = WINDOWS, .offends = is_unconfined,
     .setting = STR_INIT("seccompProfile"), .pod_too = true},
    {"seccompProfile",
     "pod or {who} must set securityContext.seccompProfile.type to \"RuntimeDefault\" or "
     "\"Localhost\"",
     POD_RESTRICTED, .since = 19, .waived_for = WINDOWS, .offends = lacks_seccomp,
     .setting = STR_INIT("seccompProfile"), .fallback = true},
};
/* clang-format on */

const size_t pod_standard_rule_count = COUNT_OF(pod_standard_rules);
