/* LimitRanges and ResourceQuotas. */
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"

static void check_limit_type(const site *at)
{
    if (check_name(at, NAME_QUALIFIED) && !str_contains(value_str(at->value), STR("/"))) {
        CHECK_ONE_OF(at, "Container", "PersistentVolumeClaim", "Pod");
    }
}

static void check_limited_resource(const site *entry)
{
    if (STR_IS_ANY(site_str(entry->parent->parent, "type"), "Pod", "Container")) {
        check_container_resource_name(entry, site_name(entry));
    } else {
        check_resource_name(entry, site_name(entry));
    }
}

static void check_limit_order(const site *at)
{
    static const struct {
        const char *lower;
        const char *upper;
        const char *blamed;
    } pairs[] = {
        {"min", "max", "min"},
        {"min", "defaultRequest", "defaultRequest"},
        {"defaultRequest", "max", "defaultRequest"},
        {"defaultRequest", "default", "defaultRequest"},
        {"min", "default", "default"},
        {"default", "max", "default"},
    };
    /* A Pod's defaults are refused as a whole. */
    for (size_t i = 0; i < (site_is(at, "type", "Pod") ? 1 : COUNT_OF(pairs)); i++) {
        FOR_EACH_SITE (lower, FIELD(at, pairs[i].lower)) {
            value upper = value_get(site_get(at, pairs[i].upper), site_name(lower));
            if (value_is_set(upper) &&
                quantity_compare(site_quantity(lower), quantity_of(site_arena(at), upper)) > 0) {
                report_invalid(KEY(FIELD(at, pairs[i].blamed), site_name(lower)), "",
                               "%s value %.*s is greater than %s value %.*s", pairs[i].lower,
                               STR_ARG(value_str(lower->value)), pairs[i].upper,
                               STR_ARG(value_str(upper)));
            }
        }
    }
}

static void check_default_request(const site *entry)
{
    const site *limit = KEY(FIELD(entry->parent->parent, "default"), site_name(entry));
    check_limited_resource(entry);
    if (value_is_set(limit->value) && !resource_may_overcommit(site_name(entry)) &&
        quantity_compare(site_quantity(entry), site_quantity(limit))) {
        report_invalid(entry, "", "must equal the default limit of this resource");
    }
}

static void check_ratio(const site *entry)
{
    arena *mem = site_arena(entry);
    const site *least = KEY(FIELD(entry->parent->parent, "min"), site_name(entry));
    const site *most = KEY(FIELD(entry->parent->parent, "max"), site_name(entry));
    double ratio = (double)quantity_milli_value(site_quantity(entry)) / 1000;
    check_limited_resource(entry);
    if (ratio < 1) {
        report_invalid(entry, "", "ratio is less than 1");
    }
    /* In thousandths, so that the usual amounts are whole and the quotient is exact. */
    double top = quantity_as_double(mem, site_quantity(most)) * 1000;
    double bottom = quantity_as_double(mem, site_quantity(least)) * 1000;
    if (value_is_set(most->value) && bottom != 0 && ratio > top / bottom) {
        report_invalid(entry, "", "ratio is greater than max/min = %f", top / bottom);
    }
}

static void check_storage_bound(const site *at)
{
    if (!value_has(site_get(at, "min"), "storage") && !value_has(site_get(at, "max"), "storage")) {
        report_required(at, "limits", "either minimum or maximum storage value is required");
    }
}

#define NOT_FOR_PODS FORBIDDEN("may not be specified when `type` is 'Pod'")

static const rule limit_rules[] = {
    ALWAYS("type", CALL(check_limit_type)),
    EACH("max", CALL(check_limited_resource)),
    EACH("min", CALL(check_limited_resource)),
    WHEN("type", "Pod", IF_SET("default", NOT_FOR_PODS), IF_SET("defaultRequest", NOT_FOR_PODS)),
    UNLESS("type", "Pod", EACH("default", CALL(check_limited_resource)),
           EACH("defaultRequest", CALL(check_default_request))),
    WHEN("type", "PersistentVolumeClaim", WHOLE(CALL(check_storage_bound))),
    EACH("maxLimitRequestRatio", CALL(check_ratio)),
    WHOLE(CALL(check_limit_order)),
    END_RULES,
};

const rule limit_range_rules[] = {
    IF_SET("spec", FIELDS(EACH("limits", AS(limit_rules)), IF_SET("limits", UNIQUE("type")))),
    END_RULES,
};

static void check_quota_entry(const site *entry)
{
    const site *named = HOLDING(entry, value_string(site_name(entry)));
    if (check_name(named, NAME_QUALIFIED) && !str_contains(site_name(entry), STR("/")) &&
        !resource_is_quota_standard(site_name(entry))) {
        report_invalid(named, "", "must be a standard resource for quota");
    }
    check_resource_amount(entry);
}

/* The scopes that a Pod simply has or lacks. */
#define PLAIN_SCOPES \
    "Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "CrossNamespacePodAffinity"

static bool scope_covers(str scope, str resource)
{
    if (str_is(scope, "VolumeAttributesClass")) {
        return STR_IS_ANY(resource, "persistentvolumeclaims", "requests.storage");
    }
    return str_is(resource, "pods") ||
           (!str_is(scope, "BestEffort") &&
            STR_IS_ANY(resource, "cpu", "memory", "limits.cpu", "limits.memory", "requests.cpu",
                       "requests.memory"));
}

/* `name_at` is blamed for an unknown scope, and `list` for one that does not fit. */
static void check_scope(const site *list, const site *name_at, table *seen)
{
    str scope = value_str(name_at->value);
    bool known = STR_IS_ANY(scope, PLAIN_SCOPES, "PriorityClass") ||
                 (site_since(list, RELEASE_ATTRIBUTES_CLASS_SCOPE) &&
                  str_is(scope, "VolumeAttributesClass"));
    if (!known) {
        report_invalid(name_at, "", "unsupported scope");
        return;
    }
    if (!table_add_key(site_arena(list), seen, scope)) {
        return;
    }
    FOR_EACH_MEMBER (limit, value_at(list->job->object, "spec.hard")) {
        if (resource_is_quota_standard(value_str(limit->key)) &&
            !scope_covers(scope, value_str(limit->key))) {
            report_invalid(list, "", "unsupported scope applied to resource");
        }
    }
    str opposite = scope;
    if (!str_take_prefix(&opposite, STR("Not"))) {
        opposite = STR_CONCAT(site_arena(list), STR("Not"), scope);
    }
    if (table_get(seen, opposite)) {
        report_invalid(list, "", "conflicting scopes");
    }
}

static void check_scopes(const site *at)
{
    table seen = {0};
    FOR_EACH_ITEM (scope, at->value) {
        check_scope(at, HOLDING(at, *scope), &seen);
    }
}

/* The server's paths leave out the index. */
static void check_scope_expressions(const site *at)
{
    table seen = {0};
    FOR_EACH_ITEM (item, at->value) {
        const site *expression = HOLDING(at, *item);
        check_scope(at, FIELD(expression, "scopeName"), &seen);
        check_requirement_operator(expression);
        if (STR_IS_ANY(site_str(expression, "scopeName"), PLAIN_SCOPES) &&
            !site_is(expression, "operator", "Exists")) {
            report_invalid(expression, "operator", "must be 'Exists' for this scope");
        }
    }
}

static str_list sorted_scopes(arena *mem, value scopes)
{
    str_list names = {0};
    FOR_EACH_ITEM (scope, scopes) {
        VECTOR_PUSH(mem, &names, value_str(*scope));
    }
    str_list_sort_unique(&names);
    return names;
}

static void check_scopes_kept(const site *at)
{
    arena *mem = site_arena(at);
    str_list now = sorted_scopes(mem, at->value);
    str_list before = sorted_scopes(mem, site_old(at));
    if (site_in_update(at) && !str_equal(str_join(mem, now.items, now.count, STR(",")),
                                         str_join(mem, before.items, before.count, STR(",")))) {
        report_invalid(at, "", "field is immutable");
    }
}

static const rule quota_spec_rules[] = {
    EACH("hard", CALL(check_quota_entry)),
    IF_SET("scopes", CALL(check_scopes)),
    ALWAYS("scopes", CALL(check_scopes_kept)),
    IF_SET("scopeSelector", FIELDS(IF_SET("matchExpressions", CALL(check_scope_expressions)))),
    END_RULES,
};

const rule resource_quota_rules[] = {ALWAYS("spec", AS(quota_spec_rules)), END_RULES};

const rule resource_quota_status_rules[] = {
    IF_SET("status",
           FIELDS(EACH("hard", CALL(check_quota_entry)), EACH("used", CALL(check_quota_entry)))),
    END_RULES,
};
