#include "admission/plugins/pod_standards.h"

#include "base/buffer.h"
#include "base/integer.h"
#include "base/quote.h"

/* One rule looking at one Pod. */
typedef struct scan {
    arena *mem;
    kube_release version;
    value annotations;
    value spec;
    value pod_context;
    struct offence {
        bool by_pod;
        str_list names;   /* of the containers or volumes at fault */
        str other_source; /* what is at fault besides */
        str_list values;  /* what they set */
        bool selinux_user;
        bool selinux_role;
    } found;
} scan;

static bool blame(scan *look, str offending)
{
    VECTOR_PUSH(look->mem, &look->found.values, offending);
    return true;
}

static str quoted_list(arena *mem, const str_list *texts)
{
    return STR_CONCAT(mem, STR("\""), str_join(mem, texts->items, texts->count, STR("\", \"")),
                      STR("\""));
}

/* Tests of one setting, container or volume. Each is true for an offender. */

static bool is_true(scan *look, value setting)
{
    (void)look;
    return value_is_true(setting);
}

static bool is_false(scan *look, value setting)
{
    (void)look;
    return value_is_false(setting);
}

static bool is_not_false(scan *look, value setting)
{
    return !is_false(look, setting);
}

static bool is_root(scan *look, value user)
{
    (void)look;
    return value_is_set(user) && !value_integer(user);
}

static bool is_host_process(scan *look, value options)
{
    return is_true(look, value_field(options, "hostProcess"));
}

static bool may_run_as_root(scan *look, value setting)
{
    return !value_is_set(setting) && !value_has(look->pod_context, "runAsNonRoot");
}

static bool lacks_seccomp(scan *look, value profile)
{
    return !value_is_set(profile) && !value_has(look->pod_context, "seccompProfile");
}

static bool is_unconfined(scan *look, value profile)
{
    str type = value_field_str(profile, "type");
    return value_is_set(profile) && !str_is(type, "RuntimeDefault") && !str_is(type, "Localhost") &&
           blame(look, type);
}

static bool unmasks_proc(scan *look, value mount)
{
    return value_is_set(mount) && !value_is_text(mount, "Default") && blame(look, value_str(mount));
}

static bool adds_beyond(scan *look, value capabilities, const char *const *allowed)
{
    bool offends = false;
    FOR_EACH_ITEM (name, value_field(capabilities, "add")) {
        if (!str_in(value_str(*name), allowed)) {
            offends = blame(look, value_str(*name));
        }
    }
    return offends;
}

static bool adds_beyond_defaults(scan *look, value capabilities)
{
    static const char *const defaults[] = {
        "AUDIT_WRITE",      "CHOWN",   "DAC_OVERRIDE", "FOWNER",  "FSETID", "KILL",       "MKNOD",
        "NET_BIND_SERVICE", "SETFCAP", "SETGID",       "SETPCAP", "SETUID", "SYS_CHROOT", NULL};
    return adds_beyond(look, capabilities, defaults);
}

static bool adds_beyond_binding(scan *look, value capabilities)
{
    return adds_beyond(look, capabilities, (const char *const[]){"NET_BIND_SERVICE", NULL});
}

static bool keeps_capabilities(scan *look, value capabilities)
{
    (void)look;
    return !value_list_has(value_field(capabilities, "drop"), STR("ALL"));
}

static bool opens_host_port(scan *look, value container)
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

static bool calls_other_host(scan *look, value container)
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

static bool is_allowed(const scan *look, str name, const allowance *allowed, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (str_is(name, allowed[i].name)) {
            return look->version >= allowed[i].since;
        }
    }
    return false;
}

static bool relabels(scan *look, value options)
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

static bool is_host_path(scan *look, value volume)
{
    (void)look;
    return value_has(volume, "hostPath");
}

static bool is_restricted_volume(scan *look, value volume)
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

static void find_host_namespaces(scan *look)
{
    static const str fields[] = {STR_INIT("hostNetwork"), STR_INIT("hostPID"), STR_INIT("hostIPC")};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (value_is_true(value_get(look->spec, fields[i]))) {
            blame(look, STR_CONCAT(look->mem, fields[i], STR("=true")));
        }
    }
}

static void find_unsafe_sysctls(scan *look)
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

static void find_apparmor_annotations(scan *look)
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

static void blame_seccomp_annotation(scan *look, str key)
{
    add_unconfined(look->mem, &look->found.values, key, value_get(look->annotations, key),
                   "docker/default");
}

static bool has_seccomp_annotation(scan *look, value container)
{
    blame_seccomp_annotation(
        look, STR_CONCAT(look->mem, STR("container.seccomp.security.alpha.kubernetes.io/"),
                         value_field_str(container, "name")));
    return false; /* the message names annotations, not containers */
}

static void find_seccomp_annotation(scan *look)
{
    blame_seccomp_annotation(look, STR("seccomp.security.alpha.kubernetes.io/pod"));
    str_list_sort(&look->found.values);
}

static void sort_names(scan *look)
{
    str_list_sort(&look->found.names);
}

static void describe_selinux(scan *look)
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

enum { WINDOWS_WAIVER_SINCE = 25, USER_NAMESPACE_WAIVER_SINCE = 35 };

typedef struct rule {
    /* In these two, {who} is the offenders and {use} their verb; {quoted}, {values} and {clauses}
     * list what they set, and {s} is its plural. */
    const char *reason;
    const char *detail;
    pod_level level;
    kube_release since;
    kube_release before; /* 0: still in force */
    enum { NEVER, WINDOWS, USER_NAMESPACE } waived_for;
    bool (*offends)(scan *look, value subject);
    /* What `offends` is given: each container, or this field of each one's security context. */
    str setting;
    bool pod_too;  /* and the same field of the Pod's */
    bool volumes;  /* each volume instead */
    bool fallback; /* reported only if the rule before found nothing */
    bool replaced; /* at the restricted level, by one of its own rules */
    kube_release replaced_since;
    void (*finish)(scan *look);
} rule;

#define UNCONFINED_SECCOMP "{who} must not set securityContext.seccompProfile.type to {quoted}"
#define ADDED_CAPABILITIES "{who} must not include {quoted} in securityContext.capabilities.add"
#define UNMASKED_PROC "{who} must not set securityContext.procMount to {quoted}"

/* In the order of the server's messages. Neighbours with one reason share a violation. */
/* clang-format off */
static const rule rules[] = {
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

static bool rule_applies(const rule *check, pod_level level, const scan *look)
{
    kube_release version = look->version;
    if (check->level > level || version < check->since ||
        (check->before && version >= check->before) ||
        (level == POD_RESTRICTED && check->replaced && version >= check->replaced_since)) {
        return false;
    }
    if (check->waived_for == WINDOWS && version >= WINDOWS_WAIVER_SINCE) {
        return !value_is_text(value_field(value_field(look->spec, "os"), "name"), "windows");
    }
    if (check->waived_for == USER_NAMESPACE && version >= USER_NAMESPACE_WAIVER_SINCE) {
        return !value_is_false(value_field(look->spec, "hostUsers"));
    }
    return true;
}

typedef struct pod_container {
    value whole;
    value context;
} pod_container;

typedef VECTOR(pod_container) pod_containers;

static void add_containers(arena *mem, pod_containers *all, value list)
{
    FOR_EACH_ITEM (item, list) {
        VECTOR_PUSH(mem, all, (pod_container){*item, value_field(*item, "securityContext")});
    }
}

static void test_subject(const rule *check, scan *look, value owner, value subject)
{
    if (check->offends(look, subject)) {
        VECTOR_PUSH(look->mem, &look->found.names, value_field_str(owner, "name"));
    }
}

static bool rule_is_broken(const rule *check, scan *look, const pod_containers *containers)
{
    struct offence *found = &look->found;
    if (check->volumes) {
        FOR_EACH_ITEM (volume, value_field(look->spec, "volumes")) {
            test_subject(check, look, *volume, *volume);
        }
    } else if (check->offends) {
        found->by_pod =
            check->pod_too && check->offends(look, value_get(look->pod_context, check->setting));
        for (size_t i = 0; i < containers->count; i++) {
            const pod_container *one = &containers->items[i];
            test_subject(check, look, one->whole,
                         check->setting.len ? value_get(one->context, check->setting) : one->whole);
        }
    }
    if (found->values.count) {
        str_list_sort_unique(&found->values);
    }
    if (check->finish) {
        check->finish(look);
    }
    return found->by_pod || found->names.count || found->values.count;
}

static str name_offenders(arena *mem, const rule *check, const struct offence *found)
{
    str parts[3];
    size_t count = 0;
    if (found->by_pod) {
        parts[count++] = STR("pod");
    }
    if (found->names.count) {
        parts[count++] = STR_CONCAT(mem, check->volumes ? STR("volume") : STR("container"),
                                    str_from(plural_ending(found->names.count)), STR(" "),
                                    quoted_list(mem, &found->names));
    }
    if (found->other_source.len) {
        parts[count++] = found->other_source;
    }
    return str_join(mem, parts, count, STR(" and "));
}

static str fill_blank(arena *mem, const rule *check, const struct offence *found, str blank)
{
    if (str_is(blank, "who")) {
        return name_offenders(mem, check, found);
    }
    if (str_is(blank, "use")) {
        return found->names.count == 1 ? STR("uses") : STR("use");
    }
    if (str_is(blank, "s")) {
        return str_from(plural_ending(found->values.count));
    }
    if (str_is(blank, "quoted")) {
        return quoted_list(mem, &found->values);
    }
    return str_join(mem, found->values.items, found->values.count,
                    str_is(blank, "clauses") ? STR("; ") : STR(", "));
}

static str fill(const scan *look, const rule *check, const char *pattern)
{
    buffer out = buffer_make(look->mem);
    str rest = str_from(pattern);
    str part;
    while (str_cut(rest, '{', &part, &rest)) {
        buffer_add(&out, part);
        str_cut(rest, '}', &part, &rest);
        buffer_add(&out, fill_blank(look->mem, check, &look->found, part));
    }
    buffer_add(&out, part);
    return buffer_str(&out);
}

static void report(const scan *look, const rule *check, pod_violations *violations)
{
    pod_violation violation = {fill(look, check, check->reason), fill(look, check, check->detail)};
    pod_violation *last = violations->count ? &violations->items[violations->count - 1] : NULL;
    if (!last || !str_equal(last->reason, violation.reason)) {
        VECTOR_PUSH(look->mem, violations, violation);
    } else if (!check->fallback) {
        last->detail = STR_CONCAT(look->mem, last->detail, STR("; "), violation.detail);
    }
}

pod_violations pod_standards_check(arena *mem, pod_level level, kube_release version, value pod)
{
    pod_violations violations = {0};
    if (level == POD_PRIVILEGED) {
        return violations;
    }
    value spec = value_field(pod, "spec");
    scan look = {.mem = mem,
                 .version = version,
                 .annotations = value_field(value_field(pod, "metadata"), "annotations"),
                 .spec = spec,
                 .pod_context = value_field(spec, "securityContext")};
    pod_containers containers = {0};
    add_containers(mem, &containers, value_field(spec, "initContainers"));
    add_containers(mem, &containers, value_field(spec, "containers"));
    add_containers(mem, &containers, value_field(spec, "ephemeralContainers"));
    for (const rule *check = rules; check < rules + COUNT_OF(rules); check++) {
        if (rule_applies(check, level, &look) && rule_is_broken(check, &look, &containers)) {
            report(&look, check, &violations);
            look.found = (struct offence){0};
        }
    }
    return violations;
}
