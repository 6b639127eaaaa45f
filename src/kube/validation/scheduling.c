/* Where a Pod may run: selectors, affinity, tolerations and spread. */
#include "kube/validation/pod.h"

#define WEIGHT ALWAYS("weight", BETWEEN(1, 100))
#define PREFERRED_TERMS "preferredDuringSchedulingIgnoredDuringExecution"

static void check_node_requirement(const site *at)
{
    check_name(FIELD(at, "key"), NAME_QUALIFIED);
    if (!STR_IS_ANY(site_str(at, "operator"), "Gt", "Lt")) {
        check_requirement_operator(at);
    } else if (site_count(at, "values") != 1) {
        report_required(at, "values",
                        "must be specified single value when `operator` is 'Lt' or 'Gt'");
    }
}

static void check_node_field_requirement(const site *at)
{
    if (CHECK_ONE_OF(FIELD(at, "operator"), "In", "NotIn") && site_count(at, "values") != 1) {
        report_required(at, "values", "must be only one value for a node field selector");
    }
    if (CHECK_ONE_OF(FIELD(at, "key"), "metadata.name")) {
        FOR_EACH_SITE (name, FIELD(at, "values")) {
            check_name(name, NAME_DNS_SUBDOMAIN);
        }
    }
}

static const rule node_term_rules[] = {
    EACH("matchExpressions", CALL(check_node_requirement)),
    EACH("matchFields", CALL(check_node_field_requirement)),
    END_RULES,
};

static const rule required_node_term_rules[] = {
    WHOLE(AS(node_term_rules)),
    EACH("matchExpressions", FIELDS(EACH("values", NAME(NAME_LABEL_VALUE), RATCHETED)),
         SINCE(RELEASE_NODE_AFFINITY_VALUES_CHECKED)),
    END_RULES,
};

const rule node_selector_rules[] = {
    REQUIRED("nodeSelectorTerms", BECAUSE("must have at least one node selector term")),
    EACH("nodeSelectorTerms", AS(required_node_term_rules)),
    END_RULES,
};

static const rule node_affinity_rules[] = {
    IF_SET(REQUIRED_TERMS, AS(node_selector_rules)),
    EACH(PREFERRED_TERMS, FIELDS(WEIGHT, IF_SET("preference", AS(node_term_rules)))),
    END_RULES,
};

static void check_namespace_names(const site *at)
{
    FOR_EACH_ITEM (name, at->value) {
        check_name(HOLDING(at, *name), NAME_DNS_LABEL);
    }
}

static void check_label_keys(const site *at)
{
    if (!site_has(at->parent, "labelSelector")) {
        report_forbidden(at, "", "must not be specified when labelSelector is not set");
        return;
    }
    FOR_EACH_SITE (key, at) {
        check_name(key, NAME_QUALIFIED);
    }
}

/* The server adds a requirement for each key to the selector, so one is expected and two clash. */
static void check_merged_keys(const site *at)
{
    arena *mem = site_arena(at);
    const site *term = at->parent;
    value selector = site_get(term, "labelSelector");
    table mismatched = {0};
    table once = {0};
    table twice = {0};
    FOR_EACH_ITEM (key, site_get(term, "mismatchLabelKeys")) {
        table_add_key(mem, &mismatched, value_str(*key));
    }
    FOR_EACH_ITEM (requirement, value_field(selector, "matchExpressions")) {
        str key = value_field_str(*requirement, "key");
        if (!table_add_key(mem, &once, key) ||
            value_is_set(value_get(value_field(selector, "matchLabels"), key))) {
            table_add_key(mem, &twice, key);
        }
    }
    check_label_keys(at);
    table blamed = {0};
    for (size_t i = value_count(at->value); i-- > 0;) {
        const site *key = ITEM(at, i);
        if (table_get(&twice, value_str(key->value)) &&
            table_add_key(mem, &blamed, value_str(key->value))) {
            report_invalid(HOLDING(ITEM(term, i), key->value), "",
                           "exists in both matchLabelKeys and labelSelector");
        }
        if (table_get(&mismatched, value_str(key->value))) {
            report_invalid(key, "", "exists in both matchLabelKeys and mismatchLabelKeys");
        }
    }
}

static void check_unmerged_keys(const site *at)
{
    value selector = site_get(at->parent, "labelSelector");
    table required = index_by(site_arena(at), value_field(selector, "matchExpressions"), "key");
    check_label_keys(at);
    FOR_EACH_SITE (key, at) {
        if (table_get(&required, value_str(key->value)) ||
            value_is_set(value_get(value_field(selector, "matchLabels"), value_str(key->value)))) {
            report_invalid(key, "", "exists in both matchLabelKeys and labelSelector");
        }
    }
}

static const rule pod_term_rules[] = {
    IF_SET("labelSelector", LABEL_SELECTOR),
    IF_SET("namespaceSelector", LABEL_SELECTOR),
    IF_SET("namespaces", CALL(check_namespace_names), SHOWN_AS("namespace")),
    IF_SET("matchLabelKeys", CALL(check_merged_keys)),
    IF_SET("mismatchLabelKeys", CALL(check_label_keys)),
    REQUIRED("topologyKey", QUALIFIED),
    END_RULES,
};

static const rule pod_affinity_rules[] = {
    EACH(REQUIRED_TERMS, AS(pod_term_rules)),
    EACH(PREFERRED_TERMS, FIELDS(WEIGHT, ALWAYS("podAffinityTerm", AS(pod_term_rules)))),
    END_RULES,
};

static void check_toleration_operator(const site *at)
{
    const site *toleration = at->parent;
    const site *tolerated = HOLDING(at, site_get(toleration, "value"));
    if (value_is_text(at->value, "Exists")) {
        if (value_str(tolerated->value).len) {
            report_invalid(tolerated, "", "value must be empty when `operator` is 'Exists'");
        }
        return;
    }
    if (!site_str(toleration, "key").len) {
        report_invalid(at, "",
                       "operator must be Exists when `key` is empty, which means \"match "
                       "all values and all keys\"");
    }
    if (!value_str(at->value).len || CHECK_ONE_OF(at, "Equal", "Exists")) {
        check_name(tolerated, NAME_LABEL_VALUE);
    }
}

const rule toleration_rules[] = {
    IF_SET("key", QUALIFIED),
    ALWAYS("operator", CALL(check_toleration_operator)),
    IF_SET("effect", TAINT_EFFECT),
    UNLESS("effect", "NoExecute",
           WITH("tolerationSeconds",
                ALWAYS("effect",
                       INVALID("effect must be 'NoExecute' when `tolerationSeconds` is set")))),
    END_RULES,
};

static const rule spread_rules[] = {
    ALWAYS("maxSkew", POSITIVE),
    REQUIRED("topologyKey"),
    ALWAYS("whenUnsatisfiable", ONE_OF("DoNotSchedule", "ScheduleAnyway")),
    IF_SET("minDomains", POSITIVE),
    UNLESS("whenUnsatisfiable", "DoNotSchedule",
           IF_SET("minDomains",
                  INVALID("can only use minDomains if whenUnsatisfiable=DoNotSchedule"))),
    IF_SET("nodeAffinityPolicy", ONE_OF("Honor", "Ignore")),
    IF_SET("nodeTaintsPolicy", ONE_OF("Honor", "Ignore")),
    IF_SET("matchLabelKeys", CALL(check_unmerged_keys), BEFORE(RELEASE_SPREAD_KEYS_MERGED)),
    IF_SET("matchLabelKeys", CALL(check_merged_keys), SINCE(RELEASE_SPREAD_KEYS_MERGED)),
    IF_SET("labelSelector", LABEL_SELECTOR, RATCHETED),
    END_RULES,
};

/* Of two alike, the server blames the first. */
static void check_spreads_differ(const site *at)
{
    arena *mem = site_arena(at);
    table later = {0};
    for (size_t i = value_count(at->value); i-- > 0;) {
        const site *spread = ITEM(at, i);
        str pair = STR_CONCAT(mem, site_str(spread, "topologyKey"), STR(", "),
                              site_str(spread, "whenUnsatisfiable"));
        if (!table_add_key(mem, &later, pair)) {
            report_duplicate(
                HOLDING(FIELD(spread, "{topologyKey, whenUnsatisfiable}"), value_string(pair)), "");
        }
    }
}

static void check_gates(const site *at)
{
    table seen = {0};
    FOR_EACH_SITE (gate, at) {
        const site *named = HOLDING(gate, site_get(gate, "name"));
        check_name(named, NAME_QUALIFIED);
        if (!table_add_key(site_arena(at), &seen, value_str(named->value))) {
            report_duplicate(named, "");
        }
    }
}

const rule scheduling_rules[] = {
    IF_SET("nodeName", SUBDOMAIN),
    IF_SET("nodeSelector", LABELS),
    IF_SET("affinity", FIELDS(IF_SET("nodeAffinity", AS(node_affinity_rules)),
                              IF_SET("podAffinity", AS(pod_affinity_rules)),
                              IF_SET("podAntiAffinity", AS(pod_affinity_rules)))),
    EACH("tolerations", AS(toleration_rules)),
    EACH("topologySpreadConstraints", AS(spread_rules)),
    IF_SET("topologySpreadConstraints", CALL(check_spreads_differ)),
    IF_SET("schedulingGates", CALL(check_gates)),
    IF_SET("priorityClassName", SUBDOMAIN),
    IF_SET("preemptionPolicy", PREEMPTION_POLICY),
    END_RULES,
};
