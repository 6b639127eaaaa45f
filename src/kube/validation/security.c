/* Security contexts, their older annotations, and what each operating system rules out. */
#include "base/utf8.h"
#include "kube/validation/pod.h"

#define SECCOMP_POD_ANNOTATION "seccomp.security.alpha.kubernetes.io/pod"
#define SECCOMP_CONTAINER_ANNOTATION "container.seccomp.security.alpha.kubernetes.io/"
#define USER_ID BETWEEN(0, INT32_MAX)
#define NOT_ON_WINDOWS FORBIDDEN("cannot be set for a windows pod")

static void check_profile_type(const site *at)
{
    CHECK_ONE_OF(FIELD(at, "type"), "Localhost", "RuntimeDefault", "Unconfined");
    bool is_local = site_is(at, "type", "Localhost");
    if (is_local && !site_has(at, "localhostProfile")) {
        report_required(at, "localhostProfile", "must be set when type is Localhost");
    }
}

#define LOCALHOST_ONLY IF_SET("localhostProfile", INVALID("can only be set when type is Localhost"))

static const rule seccomp_rules[] = {
    WHOLE(CALL(check_profile_type)),
    WHEN("type", "Localhost", IF_SET("localhostProfile", CALL(check_descending_path))),
    UNLESS("type", "Localhost", LOCALHOST_ONLY),
    END_RULES,
};

static void check_apparmor_name(const site *at)
{
    str name = value_str(at->value);
    if (!name.len || utf8_trim(name).len != name.len) {
        report_invalid(at, "", "must not be empty or padded with whitespace");
    }
}

static const rule apparmor_rules[] = {
    WHOLE(CALL(check_profile_type)),
    WHEN("type", "Localhost", IF_SET("localhostProfile", CALL(check_apparmor_name)),
         IF_SET("localhostProfile", SIZE_UP_TO(4095))),
    WHEN("type", "RuntimeDefault", LOCALHOST_ONLY),
    WHEN("type", "Unconfined", LOCALHOST_ONLY),
    END_RULES,
};

/* How many of the text's bytes are among `characters`. */
static size_t count_of(str text, const char *characters)
{
    size_t count = 0;
    for (size_t i = 0; i < text.len; i++) {
        count += ascii_is_one_of(text.data[i], characters);
    }
    return count;
}

static bool is_windows_domain(arena *mem, str domain)
{
    if (domain.len && domain.data[0] != '.' && utf8_count(domain) <= 15 &&
        !count_of(domain, "\\/:*?\"<>|")) {
        return true;
    }
    bool valid = domain.len < 256;
    str rest = str_to_lower(mem, domain);
    for (bool more = true; more && valid;) {
        str label;
        more = str_cut(rest, '.', &label, &rest);
        valid = name_is_valid(NAME_DNS_LABEL, label);
    }
    return valid;
}

static void check_windows_user(const site *at)
{
    str whole = value_str(at->value);
    str domain;
    str user;
    if (!str_cut(whole, '\\', &domain, &user)) {
        user = whole;
    } else if (!is_windows_domain(site_arena(at), domain)) {
        report_invalid(at, "", "the domain doesn't match the NetBios nor the DNS format");
    }
    bool has_control = false;
    for (size_t i = 0; i < whole.len; i++) {
        has_control |= (unsigned char)whole.data[i] < ' ' || whole.data[i] == 0x7F;
    }
    if (has_control || user.len > 104 || count_of(user, ". ") == user.len ||
        count_of(user, "\"/\\:;|=,+*?<>@[]")) {
        report_invalid(at, "",
                       "the user must have 1 to 104 characters, not only periods or spaces, "
                       "and no control character nor any of \"/\\:;|=,+*?<>@[]");
    }
}

static void check_credential_spec(const site *at)
{
    if (!at->value.len || at->value.len > 64 * 1024) {
        report_invalid(HOLDING(at, value_absent()), "",
                       "must not be empty, nor larger than 64 KiB");
    }
}

static void check_not_linux(const site *at)
{
    if (str_is(at->job->pod->os, "linux")) {
        report_forbidden(at, "", "windows options cannot be set for a linux pod");
    }
}

static const rule windows_options_rules[] = {
    IF_SET("gmsaCredentialSpecName", SUBDOMAIN),
    IF_SET("gmsaCredentialSpec", CALL(check_credential_spec)),
    IF_SET("runAsUserName", CALL(check_windows_user)),
    WHOLE(CALL(check_not_linux)),
    END_RULES,
};

static void check_windows_context(const site *at)
{
    FOR_EACH_MEMBER (member, str_is(at->job->pod->os, "windows") ? at->value : value_absent()) {
        str name = value_str(member->key);
        if (!STR_IS_ANY(name, "windowsOptions", "runAsNonRoot")) {
            report_forbidden(at, str_to_c(site_arena(at), name), "cannot be set for a windows pod");
        }
    }
}

static const rule any_context_rules[] = {
    IF_SET("runAsUser", USER_ID),
    IF_SET("runAsGroup", USER_ID),
    IF_SET("seccompProfile", AS(seccomp_rules)),
    IF_SET("appArmorProfile", AS(apparmor_rules)),
    IF_SET("windowsOptions", AS(windows_options_rules)),
    WHOLE(CALL(check_windows_context)),
    END_RULES,
};

static void check_proc_mount(const site *at)
{
    if (CHECK_ONE_OF(at, "Default", "Unmasked") && value_is_text(at->value, "Unmasked") &&
        !value_is_false(value_field(at->job->pod->spec, "hostUsers"))) {
        report_invalid(at, "", "`hostUsers` must be false to use `Unmasked`");
    }
}

static void check_escalation(const site *at)
{
    const site *context = at->parent;
    if (value_is_true(at->value)) {
        return;
    }
    if (value_is_true(site_get(context, "privileged"))) {
        report_invalid(context, "",
                       "cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
    }
    if (value_list_has(value_field(site_get(context, "capabilities"), "add"),
                       STR("CAP_SYS_ADMIN"))) {
        report_invalid(context, "",
                       "cannot set `allowPrivilegeEscalation` to false and "
                       "`capabilities.Add` CAP_SYS_ADMIN");
    }
}

/* A profile and the annotation that it replaced must agree. `holder` is a spec or a container. */
static void check_profile_matches(const site *holder, const char *field, value profile, str key)
{
    value annotation = value_get(holder->job->pod->annotations, key);
    str text = value_str(annotation);
    str type = value_field_str(profile, "type");
    if (!value_is_set(annotation)) {
        return;
    }
    const site *at = FIELD(FIELD(holder, "securityContext"), field);
    bool is_default = str_is(text, "runtime/default") ||
                      (!strcmp(field, "seccompProfile") && str_is(text, "docker/default"));
    if ((str_is(type, "Unconfined") && !str_is(text, "unconfined")) ||
        (str_is(type, "RuntimeDefault") && !is_default) ||
        (str_is(type, "Localhost") && !str_take_prefix(&text, STR("localhost/")))) {
        report_forbidden(at, "type", "type in annotation and field must match");
    } else if (str_is(type, "Localhost") &&
               !value_equal(value_string(text), value_field(profile, "localhostProfile"))) {
        report_forbidden(at, "localhostProfile", "profile in annotation and field must match");
    }
}

static bool compares_annotations(const site *at)
{
    return value_count(at->job->pod->annotations) && !(at->job->pod->is_pod && site_in_update(at));
}

static value host_process_of(value holder)
{
    value context = value_field(holder, "securityContext");
    return value_field(value_field(context, "windowsOptions"), "hostProcess");
}

static void check_container_against_pod(const site *at)
{
    pod_scope *pod = at->job->pod;
    value own = host_process_of(at->value);
    value inherited = host_process_of(pod->spec);
    pod->containers++;
    pod->host_process_containers += value_is_true(value_is_set(own) ? own : inherited);
    if (value_is_set(own) && value_is_set(inherited) && !value_equal(own, inherited)) {
        report_invalid(at, "securityContext.windowsOptions.hostProcess",
                       "pod hostProcess value must be identical if both are specified");
    }
    if (!compares_annotations(at)) {
        return;
    }
    str name = site_str(at, "name");
    value seccomp = value_field(site_get(at, "securityContext"), "seccompProfile");
    if (value_is_set(seccomp)) {
        check_profile_matches(at, "seccompProfile", seccomp,
                              STR_CONCAT(site_arena(at), STR(SECCOMP_CONTAINER_ANNOTATION), name));
    }
    value apparmor = value_field(site_get(at, "securityContext"), "appArmorProfile");
    if (!value_is_set(apparmor)) {
        apparmor = value_field(value_field(pod->spec, "securityContext"), "appArmorProfile");
    }
    if (value_is_set(apparmor) && !str_is(pod->os, "windows")) {
        check_profile_matches(at, "appArmorProfile", apparmor,
                              STR_CONCAT(site_arena(at), STR(APPARMOR_ANNOTATION), name));
    }
}

const rule container_security_rules[] = {
    IF_SET("securityContext",
           FIELDS(WHOLE(AS(any_context_rules)), IF_SET("procMount", CALL(check_proc_mount)),
                  IF_SET("allowPrivilegeEscalation", CALL(check_escalation)))),
    WHOLE(CALL(check_container_against_pod)),
    END_RULES,
};

static bool is_sysctl_name(str name)
{
    bool after_edge = false;
    for (size_t i = 0; i < name.len; i++) {
        char c = name.data[i];
        bool is_edge = ascii_is_lower(c) || ascii_is_digit(c);
        bool starts_segment = !i || name.data[i - 1] == '.' || name.data[i - 1] == '/';
        if (!is_edge && !((c == '.' || c == '/') && after_edge) &&
            !((c == '-' || c == '_') && !starts_segment)) {
            return false;
        }
        after_edge = is_edge;
    }
    return after_edge && name.len <= 253;
}

/* The field of the spec that makes this sysctl the host's, or NULL. */
static const char *sysctl_owner(str name)
{
    if (str_has_prefix(name, STR("net.")) || str_has_prefix(name, STR("net/"))) {
        return "hostNetwork";
    }
    bool is_kernel =
        str_take_prefix(&name, STR("kernel.")) || str_take_prefix(&name, STR("kernel/"));
    bool is_ipc = is_kernel ? STR_IS_ANY(name, "sem", "shm", "shmall", "shmmax", "shmmni",
                                         "shm_rmid_forced", "msg", "msgmax", "msgmnb", "msgmni")
                            : str_has_prefix(name, STR("fs.mqueue.")) ||
                                  str_has_prefix(name, STR("fs/mqueue/"));
    return is_ipc ? "hostIPC" : NULL;
}

static void check_sysctl(const site *at)
{
    const char *owner = sysctl_owner(value_str(at->value));
    if (!is_sysctl_name(value_str(at->value))) {
        report_invalid(at, "",
                       "must have at most 253 characters, in lower case segments joined by "
                       "'.' or '/'");
    } else if (owner && value_has(at->job->pod->spec, owner) && !site_unchanged(at)) {
        report_invalid(at, "", "may not be specified when '%s' is true", owner);
    }
}

static const rule pod_context_rules[] = {
    WHOLE(AS(any_context_rules)),
    IF_SET("fsGroup", USER_ID),
    EACH("supplementalGroups", USER_ID),
    EACH("sysctls", FIELDS(REQUIRED("name", CALL(check_sysctl)))),
    IF_SET("sysctls", UNIQUE("name")),
    IF_SET("fsGroupChangePolicy", ONE_OF("Always", "OnRootMismatch")),
    IF_SET("supplementalGroupsPolicy", ONE_OF("Merge", "Strict")),
    IF_SET("seLinuxChangePolicy", ONE_OF("Recursive"), RATCHETED),
    END_RULES,
};

#define NEEDS_HOST_USERS FORBIDDEN("when `hostUsers` is false")

static void check_pod_as_whole(const site *at)
{
    static const rule user_namespace_rules[] = {
        IF_SET("hostNetwork", NEEDS_HOST_USERS),
        IF_SET("hostPID", NEEDS_HOST_USERS, SHOWN_AS("HostPID")),
        IF_SET("hostIPC", NEEDS_HOST_USERS, SHOWN_AS("HostIPC")),
        END_RULES,
    };
    static const rule windows_rules[] = {
        IF_SET("hostUsers", NOT_ON_WINDOWS),
        IF_SET("hostPID", NOT_ON_WINDOWS),
        IF_SET("hostIPC", NOT_ON_WINDOWS),
        IF_SET("shareProcessNamespace", NOT_ON_WINDOWS),
        END_RULES,
    };
    const pod_scope *pod = at->job->pod;
    if (value_is_false(site_get(at, "hostUsers"))) {
        apply_rules(at, user_namespace_rules);
    }
    if (str_is(pod->os, "windows")) {
        apply_rules(at, windows_rules);
    }
    if (pod->host_process_containers && pod->host_process_containers != pod->containers) {
        report_invalid(at, "",
                       "If pod contains any hostProcess containers then all containers "
                       "must be HostProcess containers");
    }
    if (pod->host_process_containers && !site_has(at, "hostNetwork")) {
        report_invalid(at, "hostNetwork",
                       "must be true if pod contains any hostProcess containers");
    }
    if (compares_annotations(at)) {
        check_profile_matches(at, "seccompProfile",
                              value_field(site_get(at, "securityContext"), "seccompProfile"),
                              STR(SECCOMP_POD_ANNOTATION));
    }
}

const rule pod_security_rules[] = {
    IF_SET("securityContext", AS(pod_context_rules)),
    WITH("hostPID", WITH("shareProcessNamespace",
                         ALWAYS("shareProcessNamespace",
                                INVALID("ShareProcessNamespace and HostPID cannot both be enabled"),
                                SHOWN_AS("securityContext.shareProcessNamespace")))),
    WHOLE(CALL(check_pod_as_whole)),
    END_RULES,
};

static void check_seccomp_annotation(const site *at)
{
    str profile = value_str(at->value);
    if (str_take_prefix(&profile, STR("localhost/"))) {
        check_descending_path(HOLDING(at, value_string(profile)));
    } else if (!STR_IS_ANY(profile, "runtime/default", "docker/default", "unconfined")) {
        report_invalid(at, "", "must be a valid seccomp profile");
    }
}

void check_security_annotations(const site *annotations, value spec)
{
    table containers = {0};
    FOR_EACH_SITE (entry, annotations) {
        str key = site_name(entry);
        str profile = value_str(entry->value);
        if (str_is(key, SECCOMP_POD_ANNOTATION) ||
            str_has_prefix(key, STR(SECCOMP_CONTAINER_ANNOTATION))) {
            site as_field = site_below(annotations, PATH_STEP_FIELD, key, entry->value);
            check_seccomp_annotation(&as_field);
        } else if (str_take_prefix(&key, STR(APPARMOR_ANNOTATION))) {
            containers = containers.count ? containers : container_names(site_arena(entry), spec);
            if (!table_get(&containers, key)) {
                report_invalid(HOLDING(entry, value_string(key)), "", "container not found");
            }
            if (!STR_IS_ANY(profile, "", "runtime/default", "unconfined") &&
                !str_has_prefix(profile, STR("localhost/"))) {
                report_invalid(entry, "", "invalid AppArmor profile name");
            }
        }
    }
}
