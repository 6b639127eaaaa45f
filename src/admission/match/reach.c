#include "admission/match/reach.h"

#include "admission/engine_parts.h"

static bool policy_reaches(const admission_policy *policy, const kube_kind *resource,
                           admission_operation operation)
{
    admission_request request = {operation, resource, resource,
                                 .namespace_name = resource->namespaced ? STR("any") : STR("")};
    if (request_is_exempt_from_policies(&request) ||
        !criteria_may_match(&policy->match, &request, RULE_NAMES)) {
        return false;
    }
    for (size_t i = 0; i < policy->bindings.count; i++) {
        /* A binding may name an equivalent version. */
        if (criteria_may_match(&policy->bindings.items[i]->match, &request, RULE_VERSIONS)) {
            return true;
        }
    }
    return false;
}

policy_reach engine_reach(const admission_engine *engine, const kube_kind *resource,
                          admission_operation asked, admission_operation other)
{
    policy_reach reach = {0};
    for (policy_phase phase = 0; phase < PHASE_COUNT; phase++) {
        const policy_set *set = &engine->policies[phase];
        for (size_t i = 0; i < set->policies.count; i++) {
            if (policy_reaches(set->policies.items[i], resource, asked)) {
                reach.asked = true;
            } else if (policy_reaches(set->policies.items[i], resource, other)) {
                reach.other_only = true;
            }
        }
    }
    return reach;
}

bool engine_names_group(const admission_engine *engine, str group)
{
    bool named = false;
    for (policy_phase phase = 0; phase < PHASE_COUNT; phase++) {
        const policy_set *set = &engine->policies[phase];
        for (size_t i = 0; i < set->policies.count; i++) {
            const match_rules *rules = &set->policies.items[i]->match.rules;
            for (size_t j = 0; j < rules->count; j++) {
                named |= !value_is_set(rules->items[j].groups) ||
                         value_list_has(rules->items[j].groups, group);
            }
        }
    }
    return named;
}
