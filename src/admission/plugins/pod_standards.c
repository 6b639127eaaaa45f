#include "admission/plugins/pod_standards.h"

#include "admission/plugins/pod_rules.h"
#include "base/buffer.h"
#include "kube/object.h"

enum { WINDOWS_WAIVER_SINCE = 25, USER_NAMESPACE_WAIVER_SINCE = 35 };

static bool rule_applies(const pod_rule *check, pod_level level, const pod_scan *look)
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

static void test_subject(const pod_rule *check, pod_scan *look, value owner, value subject)
{
    if (check->offends(look, subject)) {
        VECTOR_PUSH(look->mem, &look->found.names, value_field_str(owner, "name"));
    }
}

static bool rule_is_broken(const pod_rule *check, pod_scan *look, const pod_containers *containers)
{
    struct pod_offence *found = &look->found;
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

static str name_offenders(arena *mem, const pod_rule *check, const struct pod_offence *found)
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

static str fill_blank(arena *mem, const pod_rule *check, const struct pod_offence *found, str blank)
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

static str fill(const pod_scan *look, const pod_rule *check, const char *pattern)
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

static void report(const pod_scan *look, const pod_rule *check, pod_violations *violations)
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
    pod_scan look = {.mem = mem,
                     .version = version,
                     .annotations = object_metadata(pod, "annotations"),
                     .spec = spec,
                     .pod_context = value_field(spec, "securityContext")};
    pod_containers containers = {0};
    add_containers(mem, &containers, value_field(spec, "initContainers"));
    add_containers(mem, &containers, value_field(spec, "containers"));
    add_containers(mem, &containers, value_field(spec, "ephemeralContainers"));
    for (size_t i = 0; i < pod_standard_rule_count; i++) {
        const pod_rule *check = &pod_standard_rules[i];
        if (rule_applies(check, level, &look) && rule_is_broken(check, &look, &containers)) {
            report(&look, check, &violations);
            look.found = (struct pod_offence){0};
        }
    }
    return violations;
}
