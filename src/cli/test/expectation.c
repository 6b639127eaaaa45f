#include "cli/test/expectation.h"

#include "admission/trace/journal.h"
#include "cli/report/report.h"
#include "value/edit.h"

/* As much of `actual` as `shape` mentions. A member that it lacks is null. */
static value project(arena *mem, value actual, value shape)
{
    if (shape.kind == VALUE_MAP && actual.kind == VALUE_MAP) {
        map_builder members = {0};
        FOR_EACH_MEMBER (member, shape) {
            str key = value_str(member->key);
            map_add(mem, &members, key, project(mem, value_get(actual, key), member->value));
        }
        return map_finish(&members);
    }
    if (shape.kind == VALUE_LIST && actual.kind == VALUE_LIST) {
        list_builder items = {0};
        for (size_t i = 0; i < actual.len; i++) {
            list_add(mem, &items, project(mem, actual.as.items[i], value_item(shape, i)));
        }
        return list_finish(&items);
    }
    return value_or_null(actual);
}

/* A shape for project() that mentions what differs. */
static value changes(arena *mem, value before, value after)
{
    if (before.kind == VALUE_LIST && after.kind == VALUE_LIST) {
        list_builder items = {0};
        for (size_t i = 0; i < after.len; i++) {
            list_add(mem, &items, changes(mem, value_item(before, i), after.as.items[i]));
        }
        return list_finish(&items);
    }
    if (before.kind != VALUE_MAP || after.kind != VALUE_MAP) {
        return after;
    }
    map_builder members = {0};
    FOR_EACH_MEMBER (member, after) {
        value was = value_get(before, value_str(member->key));
        if (!value_equal(was, member->value)) {
            map_add(mem, &members, value_str(member->key), changes(mem, was, member->value));
        }
    }
    FOR_EACH_MEMBER (member, before) {
        if (!value_find_member(after, member->key)) {
            map_add(mem, &members, value_str(member->key), value_null());
        }
    }
    return map_finish(&members);
}

/* What mutating policies changed, which only a journal tells; or absent. */
static value mutated_fields(arena *mem, const admission_journal *journal)
{
    value shape = value_absent();
    for (size_t i = 0; journal && i < journal->entries.count; i++) {
        const journal_entry *entry = &journal->entries.items[i];
        if (entry->event == EVENT_STEP && !strcmp(entry->step, "MutatingAdmissionPolicy") &&
            !entry->reinvoked) {
            shape = changes(mem, entry->before, entry->after);
        }
    }
    return value_unless_empty(shape);
}

static value annotations_of(arena *mem, const admission_decision *decision, bool only_of_policies)
{
    map_builder members = {0};
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        const admission_annotation *annotation = &decision->audit_annotations.items[i];
        if (!only_of_policies || !str_has_prefix(annotation->key, STR("pod-security."))) {
            map_add(mem, &members, annotation->key, value_string(annotation->value));
        }
    }
    return map_finish(&members);
}

/* `expected` itself if it lists the same in another order. */
static value warnings_of(arena *mem, const finding_list *findings, value expected)
{
    str_list warnings = {0};
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].action == FINDING_WARN) {
            VECTOR_PUSH(mem, &warnings, findings->items[i].message);
        }
    }
    warnings = str_list_distinct(mem, &warnings);
    bool same = expected.kind == VALUE_LIST && expected.len == warnings.count;
    for (size_t i = 0; same && i < warnings.count; i++) {
        same = value_list_has(expected, warnings.items[i]);
    }
    return same ? expected : value_string_list(mem, warnings.items, warnings.count);
}

/* `wanted` if that denied the request, else the first that did. */
static str denier_of(const finding_list *findings, str wanted)
{
    const admission_finding *chosen = NULL;
    for (size_t i = 0; i < findings->count; i++) {
        const admission_finding *finding = &findings->items[i];
        if (finding->action == FINDING_DENY && (!chosen || str_equal(finding->policy, wanted))) {
            chosen = finding;
        }
    }
    return chosen ? chosen->policy : STR("");
}

/* `expected` if one of the denier's messages fits it, else the first of them. */
static value message_of(const finding_list *findings, const admission_decision *decision,
                        str denier, value expected, bool (*fits)(str message, str expected))
{
    value first = value_absent();
    for (size_t i = 0; i < findings->count; i++) {
        const admission_finding *finding = &findings->items[i];
        if (finding->action != FINDING_DENY || !str_equal(finding->policy, denier)) {
            continue;
        }
        bool is_reported = str_contains(decision->status.message, finding->message);
        if (value_is_set(expected) &&
            (fits(finding->message, value_str(expected)) ||
             (is_reported && fits(decision->status.message, value_str(expected))))) {
            return expected;
        }
        first = value_is_set(first) ? first : value_string(finding->message);
    }
    return first;
}

typedef struct observing {
    arena *mem;
    value expect;
    value result;
} observing;

/* Absent removes the key. One that the case does not check is added only if it is `noteworthy`. */
static void observe(observing *job, const char *key, value actual, bool noteworthy)
{
    if (value_has(job->expect, key) || noteworthy) {
        job->result = value_with_field(job->mem, job->result, key, actual);
    }
}

static void observe_denial(observing *job, str policy, const admission_decision *decision,
                           const finding_list *findings, bool afresh)
{
    value expect = job->expect;
    bool denied = !decision->allowed;
    bool must_be_policy = policy.len && !value_is_false(value_field(expect, "matched"));
    str wanted = value_has(expect, "deniedBy") ? value_field_str(expect, "deniedBy") : policy;
    str denier = denied ? denier_of(findings, wanted) : STR("");
    bool by_another = must_be_policy && !str_equal(denier, policy);
    observe(job, "deniedBy", value_string_or_absent(denier),
            denied && (by_another || (afresh && !must_be_policy)));
    observe(job, "message",
            message_of(findings, decision, denier, value_field(expect, "message"), str_equal),
            afresh && !value_has(expect, "messageContains"));
    observe(job, "messageContains",
            message_of(findings, decision, denier, value_field(expect, "messageContains"),
                       str_contains),
            false);
    observe(job, "code", denied ? value_int(decision->status.code) : value_absent(), false);
}

value expectation_met_by(arena *mem, value expect, str policy, const admission_decision *decision)
{
    observing job = {mem, expect, expect};
    value allowed = value_bool(decision->allowed);
    bool afresh = !value_equal(value_field(expect, "allowed"), allowed);
    finding_list findings = findings_to_show(mem, decision);
    observe(&job, "allowed", allowed, true);
    observe_denial(&job, policy, decision, &findings, afresh);

    value warnings = warnings_of(mem, &findings, value_field(expect, "warnings"));
    observe(&job, "warnings", warnings, afresh && warnings.len);

    value shape = value_field(expect, "auditAnnotations");
    value annotations = project(mem, annotations_of(mem, decision, !value_is_set(shape)), shape);
    observe(&job, "auditAnnotations", annotations, afresh && annotations.len);

    shape = value_field(expect, "object");
    shape = afresh && !value_is_set(shape) ? mutated_fields(mem, decision->journal) : shape;
    observe(&job, "object",
            decision->allowed ? project(mem, decision->object, shape) : value_absent(),
            value_is_set(shape));
    return job.result;
}

str expectation_match_problem(arena *mem, value expect, str policy,
                              const admission_decision *decision)
{
    value wanted = value_field(expect, "matched");
    bool matched =
        policy.len ? str_list_has(&decision->judges, policy) : decision->judges.count > 0;
    /* Such a case may be about one of the server's own steps. */
    bool open = !policy.len && !value_is_set(wanted) && value_has(expect, "deniedBy");
    if (open || matched != value_is_false(wanted)) {
        return STR("");
    }
    if (matched) {
        return STR_CONCAT(mem, policy.len ? policy : decision->judges.items[0],
                          STR(" matched the request, but the case expects `matched: false`"));
    }
    return STR_CONCAT(mem, policy.len ? policy : STR("no policy"),
                      policy.len ? STR(" never matched") : STR(" matched"),
                      STR(" the request; if that is the point, expect `matched: false`"));
}
