#include "admission/match/match.h"

#include "admission/chain/memo.h"
#include "base/quote.h"
#include "kube/object.h"
#include "value/edit.h"

static value unless_wildcard(value choices)
{
    return value_list_has(choices, STR("*")) ? value_absent() : choices;
}

static match_rule compile_rule(arena *mem, value source)
{
    value scope = value_field(source, "scope");
    value names = value_field(source, "resourceNames");
    match_rule rule = {.source = source,
                       .namespaced = !value_is_text(scope, "Cluster"),
                       .cluster_scoped = !value_is_text(scope, "Namespaced"),
                       .groups = unless_wildcard(value_field(source, "apiGroups")),
                       .versions = unless_wildcard(value_field(source, "apiVersions")),
                       .names = value_unless_empty(names)};
    FOR_EACH_ITEM (name, value_field(source, "operations")) {
        admission_operation operation;
        rule.operations |= operation_parse(value_str(*name), &operation) ? 1U << operation : ~0U;
    }
    FOR_EACH_ITEM (resource, value_field(source, "resources")) {
        resource_pattern pattern;
        str_cut(value_str(*resource), '/', &pattern.resource, &pattern.subresource);
        VECTOR_PUSH(mem, &rule.resources, pattern);
    }
    return rule;
}

static match_rules compile_rules(arena *mem, value sources)
{
    match_rules rules = {0};
    FOR_EACH_ITEM (source, sources) {
        VECTOR_PUSH(mem, &rules, compile_rule(mem, *source));
    }
    return rules;
}

static kube_selector compile_selector(arena *mem, value source)
{
    return value_is_set(source) ? selector_compile(mem, source) : (kube_selector){0};
}

static bool reads_only_the_name(const kube_selector *selector)
{
    for (size_t i = 0; i < selector->requirements.count; i++) {
        if (!str_is(selector->requirements.items[i].key, "kubernetes.io/metadata.name")) {
            return false;
        }
    }
    return true;
}

match_criteria match_compile(arena *mem, value resources, const char *rules_field)
{
    value rules = value_field(resources, rules_field);
    kube_selector namespaces = compile_selector(mem, value_field(resources, "namespaceSelector"));
    return (match_criteria){
        .rules = compile_rules(mem, rules),
        .exclusions = compile_rules(mem, value_field(resources, "excludeResourceRules")),
        .any_resource = !value_count(rules) && !strcmp(rules_field, "resourceRules"),
        .equivalent = !value_is_text(value_field(resources, "matchPolicy"), "Exact"),
        .namespaces = namespaces,
        .by_namespace_name = reads_only_the_name(&namespaces),
        .objects = compile_selector(mem, value_field(resources, "objectSelector")),
    };
}

static bool among(value choices, str text)
{
    return choices.kind == VALUE_ABSENT || value_list_has(choices, text);
}

static bool fits(str pattern, str text)
{
    return str_equal(pattern, text) || str_is(pattern, "*");
}

static bool is_namespaces(const kube_kind *resource)
{
    return str_is(resource->resource, "namespaces") && !resource->group.len;
}

static bool lists_resource(const match_rule *rule, str resource, str subresource)
{
    for (size_t i = 0; i < rule->resources.count; i++) {
        const resource_pattern *pattern = &rule->resources.items[i];
        if (fits(pattern->resource, resource) && fits(pattern->subresource, subresource)) {
            return true;
        }
    }
    return false;
}

rule_field rule_first_miss(const match_rule *rule, const admission_request *request,
                           const kube_kind *resource)
{
    if (!lists_resource(rule, resource->resource, request->subresource)) {
        return RULE_RESOURCES;
    }
    if (!among(rule->groups, resource->group)) {
        return RULE_GROUPS;
    }
    if (!(rule->operations & 1U << request->operation)) {
        return RULE_OPERATIONS;
    }
    if (!among(rule->versions, resource->version)) {
        return RULE_VERSIONS;
    }
    if (!(request->namespace_name.len && !is_namespaces(resource) ? rule->namespaced
                                                                  : rule->cluster_scoped)) {
        return RULE_SCOPE;
    }
    return among(rule->names, request->name) ? RULE_MATCHED : RULE_NAMES;
}

static const kind_list *equivalents_of(const admission_pass *pass)
{
    admission_memo *memo = pass->memo;
    if (!memo->equivalents_listed) {
        memo->equivalents_listed = true;
        memo->equivalents = equivalent_resources(pass->mem, pass->state, pass->request->resource);
    }
    return &memo->equivalents;
}

/* The request's own version if any rule takes it; else the first equivalent that a rule takes. */
static const kube_kind *matched_resource(const match_rules *rules, bool equivalent,
                                         const admission_pass *pass)
{
    const admission_request *request = pass->request;
    for (size_t i = 0; i < rules->count; i++) {
        if (rule_first_miss(&rules->items[i], request, request->resource) == RULE_MATCHED) {
            return request->resource;
        }
    }
    for (size_t i = 0; equivalent && i < rules->count; i++) {
        const kind_list *others = equivalents_of(pass);
        for (size_t j = 0; j < others->count; j++) {
            const kube_kind *other = others->items[j];
            if (rule_first_miss(&rules->items[i], request, other) == RULE_MATCHED &&
                (!request->subresource.len ||
                 kube_subresource_kind(pass->state->release, other, request->subresource))) {
                return other;
            }
        }
    }
    return NULL;
}

static bool selects_object(const kube_selector *selector, value object)
{
    value metadata = value_field(object, "metadata");
    return value_is_set(metadata) && selector_matches(selector, value_field(metadata, "labels"));
}

/* Hundreds of bindings may ask, so the labels are looked up once. */
static match_outcome match_home(const match_criteria *criteria, const admission_pass *pass)
{
    admission_memo *memo = pass->memo;
    if (memo->namespace_labels.kind == VALUE_ABSENT) {
        if (!value_is_set(pass_namespace(pass))) {
            return MATCH_NAMESPACE_MISSING;
        }
        memo->namespace_labels = value_or_null(object_labels(pass_namespace(pass)));
    }
    if (!criteria->by_namespace_name) {
        pass_rely_on_namespace(pass);
    }
    return selector_matches(&criteria->namespaces, memo->namespace_labels) ? MATCH_FOUND
                                                                           : MATCH_OTHER_NAMESPACE;
}

static match_outcome match_namespace(const match_criteria *criteria, const admission_pass *pass,
                                     value object)
{
    const admission_request *request = pass->request;
    if (!is_namespaces(request->resource)) {
        return request->namespace_name.len ? match_home(criteria, pass) : MATCH_FOUND;
    }
    if (request->subresource.len || request->operation == OPERATION_DELETE) {
        object = pass_namespace(pass);
        object =
            pass_namespace_is_assumed(pass) || !value_is_set(object) ? request->old_object : object;
    }
    if (!value_is_set(object)) {
        return MATCH_NAMESPACE_MISSING;
    }
    return selects_object(&criteria->namespaces, object) ? MATCH_FOUND : MATCH_OTHER_NAMESPACE;
}

match_outcome match_request(const match_criteria *criteria, const admission_pass *pass,
                            value object, const kube_kind **resource)
{
    *resource = criteria->any_resource
                    ? pass->request->resource
                    : matched_resource(&criteria->rules, criteria->equivalent, pass);
    if (!*resource) {
        return MATCH_NO_RULE;
    }
    if (criteria->exclusions.count &&
        matched_resource(&criteria->exclusions, criteria->equivalent, pass)) {
        return MATCH_EXCLUDED;
    }
    if (!selector_is_empty(&criteria->objects) && !selects_object(&criteria->objects, object) &&
        !selects_object(&criteria->objects, pass->request->old_object)) {
        return MATCH_OTHER_LABELS;
    }
    return selector_is_empty(&criteria->namespaces) ? MATCH_FOUND
                                                    : match_namespace(criteria, pass, object);
}

str namespace_missing_message(const admission_pass *pass)
{
    return STR_CONCAT(pass->mem, STR("namespaces "),
                      str_quote(pass->mem, pass->request->namespace_name), STR(" not found"));
}

/* True if some rule takes the request in every field before `enough`. */
static bool any_rule_reaches(const match_rules *rules, const admission_request *request,
                             rule_field enough)
{
    for (size_t i = 0; i < rules->count; i++) {
        if (rule_first_miss(&rules->items[i], request, request->resource) >= enough) {
            return true;
        }
    }
    return false;
}

bool criteria_may_match(const match_criteria *criteria, const admission_request *request,
                        rule_field enough)
{
    return (criteria->any_resource || any_rule_reaches(&criteria->rules, request, enough)) &&
           !any_rule_reaches(&criteria->exclusions, request, RULE_MATCHED);
}

bool request_is_admission_configuration(const admission_request *request)
{
    return str_is(request->kind->group, ADMISSION_GROUP);
}
