/* Namespaces, Nodes, PriorityClasses, RuntimeClasses and Leases. */
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"

static void check_finalizer(const site *at)
{
    check_name(at, NAME_QUALIFIED);
    check_finalizer_domain(at);
}

static void check_first_finalizers(const site *at)
{
    FOR_EACH_ITEM (finalizer, site_in_update(at) ? value_absent() : at->value) {
        check_finalizer(HOLDING(at, *finalizer));
    }
}

const rule namespace_rules[] = {
    IF_SET("spec", FIELDS(IF_SET("finalizers", CALL(check_first_finalizers)))), END_RULES};
const rule namespace_finalize_rules[] = {
    IF_SET("spec", FIELDS(EACH("finalizers", CALL(check_finalizer)))), END_RULES};

static void check_phase(const site *at)
{
    bool deleted = value_is_set(value_at(at->job->object, "metadata.deletionTimestamp"));
    CHECK_ONE_OF(at, deleted ? "Terminating" : "Active");
}

const rule namespace_status_rules[] = {
    ALWAYS("status", FIELDS(ALWAYS("phase", CALL(check_phase), SHOWN_AS("Phase")))),
    END_RULES,
};

/* No two items of a list agree in all of these fields. */
static void check_distinct(const site *list, const char *const *fields)
{
    table seen = {0};
    FOR_EACH_SITE (item, list) {
        buffer identity = buffer_make(site_arena(list));
        for (const char *const *field = fields; *field; field++) {
            buffer_add(&identity, site_str(item, *field));
            buffer_add_byte(&identity, '\0');
        }
        if (!table_add_key(site_arena(list), &seen, buffer_str(&identity))) {
            report_duplicate(item, "");
        }
    }
}

static const rule taint_rules[] = {
    ALWAYS("key", QUALIFIED),
    IF_SET("value", NAME(NAME_LABEL_VALUE)),
    REQUIRED("effect", TAINT_EFFECT),
    END_RULES,
};

/* The server's path for taints is under `metadata`. */
static void check_taints(const site *at)
{
    const site *taints = HOLDING(FIELD(at->parent->parent, "metadata.taints"), at->value);
    FOR_EACH_SITE (taint, taints) {
        apply_rules(taint, taint_rules);
    }
    check_distinct(taints, (const char *const[]){"key", "effect", NULL});
}

static void check_pod_ranges(const site *at)
{
    FOR_EACH_SITE (range, at) {
        check_cidr(range);
    }
    check_dual_stack(at, "");
}

static void check_set_once(const site *at)
{
    if (value_is_set(site_old(at)) && site_changed(at)) {
        report_forbidden(at, "", "may not change once set");
    }
}

static void check_node_amount(const site *entry)
{
    site as_field = site_below(entry->parent, PATH_STEP_FIELD, site_name(entry), entry->value);
    check_resource_amount(&as_field);
}

static void check_node_addresses(const site *at)
{
    if (site_in_update(at)) {
        check_distinct(at, (const char *const[]){"type", "address", NULL});
    }
}

/* Only a new Node's is checked, and under another path. */
static void check_swap(const site *capacity)
{
    if (!site_in_update(capacity) && value_integer(capacity->value) <= 0) {
        field_invalid(capacity->job->errors, PATH_FIELD(NULL, "metadata.nodeSwapStatus.capacity"),
                      capacity->value, "must be greater than zero");
    }
}

static const rule node_spec_rules[] = {
    IF_SET("taints", CALL(check_taints)),     IF_SET("podCIDRs", CALL(check_pod_ranges)),

    ALWAYS("podCIDRs", CALL(check_set_once)), ALWAYS("providerID", CALL(check_set_once)),
    ALWAYS("externalID", IMMUTABLE),          END_RULES,
};

const rule node_rules[] = {
    ALWAYS("spec", AS(node_spec_rules)),
    IF_SET("status",
           FIELDS(EACH("capacity", CALL(check_node_amount)),
                  EACH("allocatable", CALL(check_node_amount)),
                  IF_SET("addresses", CALL(check_node_addresses)),
                  IF_SET("nodeInfo",
                         FIELDS(IF_SET("swap", FIELDS(IF_SET("capacity", CALL(check_swap)))))))),
    END_RULES,
};

static void check_priority(const site *at)
{
    str name = value_field_str(site_get(at, "metadata"), "name");
    int64_t priority = site_int(at, "value");
    if (site_in_update(at)) {
        return;
    }
    if (!str_has_prefix(name, STR("system-"))) {
        if (priority > 1000000000) {
            report_forbidden(at, "value",
                             "maximum allowed value of a user defined priority is 1000000000");
        }
    } else if (site_has(at, "globalDefault") ||
               !((str_is(name, "system-cluster-critical") && priority == 2000000000) ||
                 (str_is(name, "system-node-critical") && priority == 2000001000))) {
        report_forbidden(
            at, "metadata.name",
            "priority class names with 'system-' prefix are reserved for system use only");
    }
}

const rule priority_class_rules[] = {
    WHOLE(CALL(check_priority)),
    IF_SET("preemptionPolicy", PREEMPTION_POLICY),
    ALWAYS("value", IMMUTABLE),
    ALWAYS("preemptionPolicy", IMMUTABLE),
    END_RULES,
};

static void check_class_tolerations(const site *at)
{
    FOR_EACH_SITE (toleration, HOLDING(FIELD(at, "tolerations"), at->value)) {
        apply_rules(toleration, toleration_rules);
    }
    check_distinct(at, (const char *const[]){"key", "operator", "value", "effect", NULL});
}

static void check_class_overhead(const site *at)
{
    check_overhead(HOLDING(at, site_get(at, "podFixed")));
}

const rule runtime_class_rules[] = {
    ALWAYS("handler", DNS_LABEL),
    ALWAYS("handler", IMMUTABLE),
    IF_SET("overhead", CALL(check_class_overhead)),
    IF_SET("scheduling", FIELDS(IF_SET("nodeSelector", LABELS),
                                IF_SET("tolerations", CALL(check_class_tolerations)))),
    END_RULES,
};

const rule lease_rules[] = {
    IF_SET("spec", FIELDS(IF_SET("leaseDurationSeconds", POSITIVE),
                          IF_SET("leaseTransitions", NOT_NEGATIVE))),
    END_RULES,
};
