/* Why criteria did not take a request, in words. */
#include "admission/match/match.h"

#include "kube/object.h"
#include "value/json.h"

static const char *const field_names[] = {
    [RULE_RESOURCES] = "resources",  [RULE_GROUPS] = "apiGroups", [RULE_OPERATIONS] = "operations",
    [RULE_VERSIONS] = "apiVersions", [RULE_SCOPE] = "scope",      [RULE_NAMES] = "resourceNames"};

static str asked_for(arena *mem, const admission_request *request, rule_field field)
{
    const kube_kind *resource = request->resource;
    switch (field) {
    case RULE_RESOURCES:
        return request->subresource.len
                   ? STR_CONCAT(mem, resource->resource, STR("/"), request->subresource)
                   : resource->resource;
    case RULE_GROUPS:
        return resource->group;
    case RULE_OPERATIONS:
        return str_from(operation_name(request->operation));
    case RULE_VERSIONS:
        return resource->version;
    case RULE_SCOPE:
        return resource->namespaced ? STR("Namespaced") : STR("Cluster");
    default:
        return request->name;
    }
}

/* Of the rule that came closest. */
static str no_rule_reason(const match_criteria *criteria, const admission_pass *pass)
{
    arena *mem = pass->mem;
    const match_rules *rules = &criteria->rules;
    if (!rules->count) {
        return STR("it has no rules");
    }
    size_t closest = 0;
    rule_field missed = RULE_RESOURCES;
    for (size_t i = 0; i < rules->count; i++) {
        rule_field field =
            rule_first_miss(&rules->items[i], pass->request, pass->request->resource);
        closest = field > missed ? i : closest;
        missed = MAX_OF(missed, field);
    }
    str asked = json_text(mem, value_string(asked_for(mem, pass->request, missed)));
    if (missed == RULE_RESOURCES && rules->count > 1) {
        return STR_CONCAT(mem, STR("no rule lists the resource "), asked);
    }
    str listed = json_text(mem, value_field(rules->items[closest].source, field_names[missed]));
    return str_format(mem, "rule %zu has %s %.*s, and the request has %.*s", closest,
                      field_names[missed], STR_ARG(listed), STR_ARG(asked));
}

static str exclusion_reason(const match_criteria *criteria, const admission_pass *pass)
{
    for (size_t i = 0; i < criteria->exclusions.count; i++) {
        if (rule_first_miss(&criteria->exclusions.items[i], pass->request,
                            pass->request->resource) == RULE_MATCHED) {
            return str_format(pass->mem, "excludeResourceRules[%zu] names it", i);
        }
    }
    return STR("excludeResourceRules name another version of it");
}

/* `wants the label tier in ["gold"], but it is not set` */
static str selector_miss_reason(arena *mem, const kube_selector *selector, value labels)
{
    static const char *const verbs[] = {
        [SELECTOR_IN] = " in ",           [SELECTOR_NOT_IN] = " not in ",
        [SELECTOR_EXISTS] = " to be set", [SELECTOR_DOES_NOT_EXIST] = " not to be set",
        [SELECTOR_GREATER] = " above ",   [SELECTOR_LESS] = " below "};
    for (size_t i = 0; i < selector->requirements.count; i++) {
        selector_requirement *wanted = &selector->requirements.items[i];
        if (!selector_matches(&(kube_selector){.requirements = {wanted, 1, 1}}, labels)) {
            value label = value_get(labels, wanted->key);
            return STR_CONCAT(
                mem, STR("wants the label "), wanted->key, str_from(verbs[wanted->op]),
                value_count(wanted->values) ? json_text(mem, wanted->values) : STR(""),
                STR(", but it is "), value_is_set(label) ? json_text(mem, label) : STR("not set"));
        }
    }
    return STR("matches only objects that have labels");
}

str match_reason(const match_criteria *criteria, const admission_pass *pass, value object,
                 match_outcome outcome)
{
    arena *mem = pass->mem;
    const admission_request *request = pass->request;
    object = value_is_set(object) ? object : request->old_object;
    switch (outcome) {
    case MATCH_FOUND:
        return STR("its rules and selectors match");
    case MATCH_NO_RULE:
        return no_rule_reason(criteria, pass);
    case MATCH_EXCLUDED:
        return exclusion_reason(criteria, pass);
    case MATCH_OTHER_LABELS:
        return STR_CONCAT(mem, STR("objectSelector "),
                          selector_miss_reason(mem, &criteria->objects, object_labels(object)));
    case MATCH_OTHER_NAMESPACE:
        object = kube_kind_is(request->kind, "", "Namespace") ? object : pass_namespace(pass);
        return STR_CONCAT(mem, STR("namespaceSelector "),
                          selector_miss_reason(mem, &criteria->namespaces, object_labels(object)),
                          STR(" on Namespace "), request->namespace_name);
    default:
        return namespace_missing_message(pass);
    }
}
