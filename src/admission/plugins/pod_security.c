/* PodSecurity: holds Pods and Pod templates to the levels that their Namespace's labels choose. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/pod_standards.h"
#include "admission/plugins/support.h"
#include "base/integer.h"
#include "base/table.h"
#include "kube/object.h"
#include "kube/pod/workload.h"

#define PREFIX "pod-security.kubernetes.io/"

enum { MOST_PODS_CHECKED = 3000 };

static const str level_names[] = {
    [POD_PRIVILEGED] = STR_INIT("privileged"),
    [POD_BASELINE] = STR_INIT("baseline"),
    [POD_RESTRICTED] = STR_INIT("restricted"),
};

typedef struct standard {
    pod_level level;
    str version;    /* "latest" or "v1.N"; empty without a label */
    uint64_t minor; /* of a version other than the latest */
    bool pinned;
    bool level_given;
} standard;

typedef struct namespace_policy {
    standard enforce;
    standard audit;
    standard warn;
    field_errors errors;
} namespace_policy;

static void bad_label(field_errors *errors, str key, value label, const char *detail)
{
    field_invalid(errors, PATH_KEY(PATH_FIELD(NULL, "metadata.labels"), key), label, "%s", detail);
}

static bool parse_level(str text, pod_level *level)
{
    for (size_t i = 0; i < COUNT_OF(level_names); i++) {
        if (str_equal(text, level_names[i])) {
            *level = (pod_level)i;
            return true;
        }
    }
    return false;
}

static bool parse_minor(str text, uint64_t *minor)
{
    return str_take_prefix(&text, STR("v1.")) && uint_parse(text, 10, minor) &&
           *minor <= INT64_MAX && (text.len == 1 || text.data[0] != '0');
}

static standard read_standard(value labels, str key, str version_key, pod_level if_invalid,
                              field_errors *errors)
{
    value level = value_get(labels, key);
    value version = value_get(labels, version_key);
    standard read = {.level_given = value_is_set(level), .version = value_str(version)};
    if (read.level_given && !parse_level(value_str(level), &read.level)) {
        bad_label(errors, key, level, "must be one of privileged, baseline, restricted");
        read.level = if_invalid;
    }
    read.pinned = parse_minor(read.version, &read.minor);
    if (value_is_set(version) && !read.pinned && !str_is(read.version, "latest")) {
        bad_label(errors, version_key, version, "must be \"latest\" or \"v1.x\"");
    }
    return read;
}

static bool has_levels(value namespace_object)
{
    FOR_EACH_MEMBER (label, object_labels(namespace_object)) {
        if (str_has_prefix(value_str(label->key), STR(PREFIX))) {
            return true;
        }
    }
    return false;
}

static namespace_policy read_policy(arena *mem, value namespace_object)
{
    value labels = object_labels(namespace_object);
    namespace_policy policy = {.errors = {.mem = mem}};
    policy.enforce = read_standard(labels, STR(PREFIX "enforce"), STR(PREFIX "enforce-version"),
                                   POD_RESTRICTED, &policy.errors);
    policy.audit = read_standard(labels, STR(PREFIX "audit"), STR(PREFIX "audit-version"),
                                 POD_PRIVILEGED, &policy.errors);
    policy.warn = read_standard(labels, STR(PREFIX "warn"), STR(PREFIX "warn-version"),
                                POD_PRIVILEGED, &policy.errors);
    /* What is enforced on Pods is warned about on templates, unless `warn` says otherwise. */
    if (!policy.warn.level_given &&
        parse_level(value_field_str(labels, PREFIX "enforce"), &policy.warn.level) &&
        !policy.warn.version.len) {
        policy.warn = policy.enforce;
    }
    return policy;
}

static bool same_version(const standard *a, const standard *b)
{
    return a->pinned == b->pinned && (!a->pinned || a->minor == b->minor);
}

static bool same_standard(const standard *a, const standard *b)
{
    return a->level == b->level && same_version(a, b);
}

static str standard_name(arena *mem, const standard *chosen)
{
    return STR_CONCAT(mem, level_names[chosen->level], STR(":"),
                      chosen->pinned ? chosen->version : STR("latest"));
}

static pod_violations find_violations(const admission_pass *pass, const standard *chosen, value pod)
{
    kube_release version = pass->state->release;
    if (chosen->pinned && chosen->minor < version) {
        version = (kube_release)chosen->minor;
    }
    return pod_standards_check(pass->mem, chosen->level, version, pod);
}

static str list_violations(arena *mem, const pod_violations *violations, bool with_details)
{
    buffer out = buffer_make(mem);
    for (size_t i = 0; i < violations->count; i++) {
        buffer_add_c(&out, i ? ", " : "");
        buffer_add(&out, violations->items[i].reason);
        if (with_details) {
            buffer_add_c(&out, " (");
            buffer_add(&out, violations->items[i].detail);
            buffer_add_byte(&out, ')');
        }
    }
    return buffer_str(&out);
}

/* `PodSecurity "baseline:latest": ...`, or nothing for a Pod that conforms. */
static str describe_breach(const admission_pass *pass, const standard *chosen, value pod)
{
    pod_violations violations = find_violations(pass, chosen, pod);
    if (!violations.count) {
        return STR("");
    }
    return STR_CONCAT(pass->mem, STR("PodSecurity \""), standard_name(pass->mem, chosen),
                      STR("\": "), list_violations(pass->mem, &violations, true));
}

static str add_advisory(const admission_pass *pass, finding_action action, str breach)
{
    str message = STR_CONCAT(pass->mem, STR("would violate "), breach);
    pass_add_finding(
        pass,
        (admission_finding){.action = action, .policy = str_from(pass->step), .message = message});
    return message;
}

/* The modes often share a standard, so the last answer is kept. */
typedef struct verdict {
    standard chosen;
    str breach;
} verdict;

static str breach_of(const admission_pass *pass, verdict *last, const standard *chosen, value pod)
{
    if (chosen->level == POD_PRIVILEGED) {
        return STR("");
    }
    if (!same_standard(&last->chosen, chosen)) {
        *last = (verdict){*chosen, describe_breach(pass, chosen, pod)};
    }
    return last->breach;
}

static void judge(const admission_pass *pass, const namespace_policy *policy, value pod,
                  bool enforced)
{
    arena *mem = pass->mem;
    if (policy->errors.count) {
        pass_annotate(
            pass, STR(PREFIX "error"),
            STR_CONCAT(mem, STR("Failed to parse policy: "), field_errors_text(&policy->errors)));
    }
    verdict last = {0};
    str refusal = {0};
    if (enforced) {
        pass_annotate(pass, STR(PREFIX "enforce-policy"), standard_name(mem, &policy->enforce));
        refusal = breach_of(pass, &last, &policy->enforce, pod);
    }
    str audited = breach_of(pass, &last, &policy->audit, pod);
    if (audited.len) {
        pass_annotate(pass, STR(PREFIX "audit-violations"),
                      add_advisory(pass, FINDING_AUDIT, audited));
    }
    if (refusal.len) {
        pass_forbid(pass, "violates %.*s", STR_ARG(refusal));
        return;
    }
    str warned = breach_of(pass, &last, &policy->warn, pod);
    if (warned.len) {
        pass_warn(pass, add_advisory(pass, FINDING_WARN, warned));
    }
}

/* Containers keep their places, and only a new one or a new image is worth judging again. */
static bool changes_images(value pod, value old_pod)
{
    static const char *const lists[] = {"spec.containers", "spec.initContainers",
                                        "spec.ephemeralContainers"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        value containers = value_at(pod, lists[i]);
        value old_containers = value_at(old_pod, lists[i]);
        if (value_count(containers) != value_count(old_containers)) {
            return true;
        }
        for (size_t k = 0; k < value_count(containers); k++) {
            if (!str_equal(value_field_str(value_item(containers, k), "image"),
                           value_field_str(value_item(old_containers, k), "image"))) {
                return true;
            }
        }
    }
    return false;
}

/* An assumed Namespace has no labels, which matters most to a Pod that even `baseline` refuses. */
static void note_unknown_level(const admission_pass *pass, value pod)
{
    if (pod_standards_check(pass->mem, POD_BASELINE, pass->state->release, pod).count) {
        pass_note_assumed(
            pass, "Namespace", pass->request->namespace_name,
            " and to enforce no Pod Security level; \"baseline\" would refuse the Pod");
    }
}

static void check_pod(const admission_pass *pass, value pod)
{
    const admission_request *request = pass->request;
    if (request->subresource.len &&
        !STR_IS_ANY(request->subresource, "ephemeralcontainers", "resize")) {
        return;
    }
    value namespace_object = pass_namespace(pass);
    if (has_levels(namespace_object)) {
        namespace_policy policy = read_policy(pass->mem, namespace_object);
        if (policy.errors.count || policy.enforce.level != POD_PRIVILEGED ||
            policy.audit.level != POD_PRIVILEGED || policy.warn.level != POD_PRIVILEGED) {
            if (request->operation == OPERATION_CREATE ||
                changes_images(pod, request->old_object)) {
                judge(pass, &policy, pod, true);
            }
            return;
        }
    } else if (pass_namespace_is_assumed(pass)) {
        note_unknown_level(pass, pod);
    }
    pass_annotate(pass, STR(PREFIX "enforce-policy"), STR("privileged:latest"));
}

static void check_template(const admission_pass *pass, value object, const char *path)
{
    value namespace_object = pass_namespace(pass);
    if (has_levels(namespace_object)) {
        namespace_policy policy = read_policy(pass->mem, namespace_object);
        judge(pass, &policy, value_at(object, path), false);
    }
}

/* The existing Pods that break a standard for the same reasons. */
typedef struct pod_group {
    str reasons;
    str first_name;
    size_t others;
} pod_group;

static str describe_group(arena *mem, const pod_group *group)
{
    str others = group->others ? str_format(mem, " (and %zu other pod%s)", group->others,
                                            plural_ending(group->others))
                               : STR("");
    return STR_CONCAT(mem, group->first_name, others, STR(": "), group->reasons);
}

static str_list describe_offenders(const admission_pass *pass, const standard *chosen, value pods)
{
    arena *mem = pass->mem;
    table groups = {0};
    for (size_t i = 0; i < MIN_OF(value_count(pods), MOST_PODS_CHECKED); i++) {
        value pod = value_item(pods, i);
        pod_violations violations = find_violations(pass, chosen, pod);
        str reasons = list_violations(mem, &violations, false);
        pod_group *group = table_get(&groups, reasons);
        if (group) {
            group->others++;
        } else if (violations.count) {
            group = arena_copy(mem, &(pod_group){reasons, object_name(pod), 0}, sizeof *group);
            if (group) {
                table_put(mem, &groups, reasons, group);
            }
        }
    }
    str_list lines = {0};
    for (size_t i = 0; i < groups.capacity; i++) {
        if (groups.slots[i].item) {
            VECTOR_PUSH(mem, &lines, describe_group(mem, groups.slots[i].item));
        }
    }
    str_list_sort(&lines);
    return lines;
}

static void warn_of_existing_pods(const admission_pass *pass, const standard *chosen)
{
    arena *mem = pass->mem;
    str name = pass->request->name;
    value pods = state_list(mem, pass->state, STATE_TYPE("", "Pod"), name);
    if (value_count(pods) > MOST_PODS_CHECKED) {
        pass_warn(pass,
                  str_format(mem,
                             "new PodSecurity enforce level only checked against the first %d "
                             "of %zu existing pods",
                             MOST_PODS_CHECKED, value_count(pods)));
    }
    str_list lines = describe_offenders(pass, chosen, pods);
    if (lines.count) {
        pass_warn(pass, STR_CONCAT(mem, STR("existing pods in namespace \""), name,
                                   STR("\" violate the new PodSecurity enforce level \""),
                                   standard_name(mem, chosen), STR("\"")));
    }
    for (size_t i = 0; i < lines.count; i++) {
        pass_warn(pass, lines.items[i]);
    }
}

static void check_namespace(const admission_pass *pass, value object)
{
    namespace_policy policy = read_policy(pass->mem, object);
    namespace_policy old = read_policy(pass->mem, pass->request->old_object);
    /* Labels that were wrong already may stay as they are. */
    if (policy.errors.count &&
        !str_equal(field_errors_text(&policy.errors), field_errors_text(&old.errors))) {
        pass_refuse_invalid(pass, &policy.errors);
    } else if (pass->request->operation == OPERATION_UPDATE &&
               policy.enforce.level != POD_PRIVILEGED &&
               (policy.enforce.level > old.enforce.level ||
                !same_version(&policy.enforce, &old.enforce))) {
        warn_of_existing_pods(pass, &policy.enforce);
    }
}

static void check_security(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    if (request->operation != OPERATION_CREATE && request->operation != OPERATION_UPDATE) {
        return;
    }
    if (kube_kind_is(request->resource, "", "Pod")) {
        check_pod(pass, object);
    } else if (request_is_for(request, "", "namespaces")) {
        check_namespace(pass, object);
    } else if (!request->subresource.len) {
        const char *path = pod_template_path(request->resource);
        if (path) {
            check_template(pass, object, path);
        }
    }
}

const admission_step plugin_pod_security = {.name = "PodSecurity", .validate = check_security};
