/* Advice on resource rules that the server accepts, but that no request can match. */
#include "lint/advice.h"

static bool is_builtin_group(str group)
{
    size_t count = 0;
    const kube_kind *kinds = kube_builtin_kinds(&count);
    for (size_t i = 0; i < count; i++) {
        if (str_equal(kinds[i].group, group)) {
            return true;
        }
    }
    return false;
}

/* A group of CRDs has a dot in its name, and may have resources of any name. */
static bool names_only_known_groups(const match_rule *rule)
{
    FOR_EACH_ITEM (group, rule->groups) {
        if (str_contains(value_str(*group), STR(".")) && !is_builtin_group(value_str(*group))) {
            return false;
        }
    }
    return true;
}

/* The kind that a rule seems to mean by `name`, if it takes no kind by that name; else NULL. */
static const kube_kind *missed_kind(const lint_job *job, const match_rule *rule, str name)
{
    kind_list alike = {0};
    add_kinds_named(job, (group_version){0}, name, true, &alike);
    const kube_kind *meant = NULL;
    for (size_t i = 0; i < alike.count; i++) {
        const kube_kind *kind = alike.items[i];
        bool in_group = !value_is_set(rule->groups) || value_list_has(rule->groups, kind->group);
        if (in_group && str_equal(kind->resource, name)) {
            return NULL;
        }
        meant = in_group || (!meant && names_only_known_groups(rule)) ? kind : meant;
    }
    return meant;
}

static void check_pattern(advisor *self, const match_rule *rule, resource_pattern pattern,
                          str field)
{
    const kube_kind *meant = missed_kind(self->job, rule, pattern.resource);
    if (meant) {
        advise(self, field,
               "nothing matches \"%.*s\" here: a %.*s is \"%.*s\" in the group \"%.*s\"",
               STR_ARG(pattern.resource), STR_ARG(meant->kind), STR_ARG(meant->resource),
               STR_ARG(meant->group));
    } else if (STR_IS_ANY(pattern.resource, "pods", "nodes", "services") &&
               STR_IS_ANY(pattern.subresource, "exec", "attach", "portforward", "proxy") &&
               !(rule->operations & 1U << OPERATION_CONNECT)) {
        advise(self, field, "a request for %.*s/%.*s is a CONNECT, which the operations leave out",
               STR_ARG(pattern.resource), STR_ARG(pattern.subresource));
    }
}

void check_dead_rules(advisor *self)
{
    const match_rules *rules = &self->policy->match.rules;
    for (size_t i = 0; self->job->subject->policy && i < rules->count; i++) {
        const match_rule *rule = &rules->items[i];
        for (size_t j = 0; j < rule->resources.count; j++) {
            check_pattern(self, rule, rule->resources.items[j],
                          str_format(self->job->mem,
                                     "spec.matchConstraints.resourceRules[%zu].resources[%zu]", i,
                                     j));
        }
    }
}
