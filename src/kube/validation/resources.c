/* Requests and limits. */
#include "kube/pod/pod_resources.h"
#include "kube/pod/resource_name.h"
#include "kube/validation/pod.h"
#include "value/edit.h"

static bool has_domain(str name)
{
    return str_find_byte(name, '/') != STR_NOT_FOUND;
}

static bool is_extended(arena *mem, str name)
{
    return !resource_is_native(name) && !str_has_prefix(name, STR("requests.")) &&
           name_is_valid(NAME_QUALIFIED, STR_CONCAT(mem, STR("requests."), name));
}

static bool is_object_count(str name)
{
    return STR_IS_ANY(name, "pods", "resourcequotas", "services", "replicationcontrollers",
                      "secrets", "configmaps", "persistentvolumeclaims", "services.nodeports",
                      "services.loadbalancers");
}

bool resource_may_overcommit(str name)
{
    return resource_is_native(name) && !resource_is_huge_pages(name);
}

bool resource_is_quota_standard(str name)
{
    if (is_object_count(name) || str_is(name, "requests.storage")) {
        return true;
    }
    bool is_limit =
        !str_take_prefix(&name, STR("requests.")) && str_take_prefix(&name, STR("limits."));
    return resource_is_compute(name) || str_is(name, "ephemeral-storage") ||
           (!is_limit && resource_is_huge_pages(name));
}

void check_resource_name(const site *at, str name)
{
    const site *named = HOLDING(at, value_string(name));
    if (check_name(named, NAME_QUALIFIED) && !has_domain(name) && !str_is(name, "storage") &&
        !resource_is_quota_standard(name)) {
        report_invalid(named, "", "must be a standard resource type or fully qualified");
    }
}

void check_container_resource_name(const site *at, str name)
{
    const site *named = HOLDING(at, value_string(name));
    if (resource_is_compute(name) || !check_name(named, NAME_QUALIFIED)) {
        return;
    }
    if (!has_domain(name) && !str_is(name, "ephemeral-storage") && !resource_is_huge_pages(name)) {
        report_invalid(named, "", "must be a standard resource for containers");
    } else if (!resource_is_native(name) && !is_extended(site_arena(at), name)) {
        report_invalid(named, "", "doesn't follow extended resource name standard");
    }
}

static void check_pod_resource_name(const site *at, str name)
{
    const site *named = HOLDING(at, value_string(name));
    if (check_name(named, NAME_QUALIFIED) && !resource_is_pod_level(name)) {
        CHECK_ONE_OF(named, "cpu", "hugepages-<size>", "memory");
    }
}

void check_resource_amount(const site *entry)
{
    str name = site_name(entry);
    if (str_has_prefix(value_str(entry->value), STR("-"))) {
        check_quantity_not_negative(entry);
    }
    if (!resource_is_compute(name) &&
        (is_object_count(name) || is_extended(site_arena(entry), name)) &&
        quantity_milli_value(site_quantity(entry)) % 1000) {
        report_invalid(entry, "", "must be an integer");
    }
}

static void check_whole_pages(const site *entry)
{
    str name = site_name(entry);
    quantity page =
        quantity_of(site_arena(entry), value_string(str_skip(name, strlen(HUGE_PAGES_PREFIX))));
    if (!site_unchanged(entry) && (quantity_value(page) <= 0 || quantity_milli_value(page) % 1000 ||
                                   quantity_value(site_quantity(entry)) % quantity_value(page))) {
        report_invalid(entry, "", "is not a positive integer multiple of %.*s", STR_ARG(name));
    }
}

static void check_request_against_limit(const site *request, const site *limits)
{
    str name = site_name(request);
    value limit = value_get(limits->value, name);
    bool may_overcommit = resource_is_compute(name) || resource_may_overcommit(name);
    if (!value_is_set(limit)) {
        if (!may_overcommit) {
            report_required(limits, "", "Limit must be set for non overcommitable resources");
        }
        return;
    }
    if (str_equal(value_str(limit), value_str(request->value))) {
        return;
    }
    int order = quantity_compare(site_quantity(request), quantity_of(site_arena(request), limit));
    if (order > 0 || (order && !may_overcommit)) {
        report_invalid(HOLDING(request->parent, request->value), "",
                       "must be %s %.*s limit of %.*s",
                       may_overcommit ? "less than or equal to" : "equal to", STR_ARG(name),
                       STR_ARG(value_str(limit)));
    }
}

/* A container may use a whole claim or several of its requests, each once. */
static void check_claim_uses(const site *at)
{
    arena *mem = site_arena(at);
    table whole = {0};
    table touched = {0};
    table requests = {0};
    FOR_EACH_SITE (claim, at) {
        str name = site_str(claim, "name");
        str request = site_str(claim, "request");
        const site *named = HOLDING(claim, value_string(name));
        if (!name.len) {
            report_required(claim, "", "");
            continue;
        }
        bool repeated = table_get(&whole, name);
        if (!repeated && request.len) {
            check_name(FIELD(claim, "request"), NAME_DNS_LABEL);
            repeated = !table_add_key(mem, &requests, STR_CONCAT(mem, name, STR("/"), request));
        } else if (!repeated) {
            table_add_key(mem, &whole, name);
            repeated = table_get(&touched, name);
        }
        table_add_key(mem, &touched, name);
        if (repeated) {
            report_duplicate(named, "");
        }
        if (!table_get(&at->job->pod->claims, name)) {
            report_invalid(named, "", "must be one of the names in pod.spec.resourceClaims");
        }
    }
}

static void check_requirements(const site *at, void (*check_key)(const site *at, str name))
{
    const site sides[] = {site_field(at, "limits"), site_field(at, "requests")};
    bool has_compute = false;
    bool has_huge_pages = false;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        FOR_EACH_SITE (entry, &sides[i]) {
            check_key(entry, site_name(entry));
            check_resource_amount(entry);
            has_compute |= resource_is_compute(site_name(entry));
            if (resource_is_huge_pages(site_name(entry))) {
                has_huge_pages = true;
                check_whole_pages(entry);
            }
            if (i) {
                check_request_against_limit(entry, &sides[0]);
            }
        }
    }
    if (has_huge_pages && !has_compute) {
        report_forbidden(at, "", "HugePages require cpu or memory");
    }
    if (site_has(at, "claims")) {
        check_claim_uses(FIELD(at, "claims"));
    }
}

void check_container_resources(const site *at)
{
    check_requirements(at, check_container_resource_name);
}

void check_overhead(const site *at)
{
    check_container_resources(HOLDING(at, VALUE_OBJECT(site_arena(at), {"limits", at->value})));
}

static void check_covers_containers(const site *resources, const char *side)
{
    arena *mem = site_arena(resources);
    value needs = pod_container_resources(mem, resources->parent->value, side);
    FOR_EACH_SITE (entry, FIELD(resources, side)) {
        value need = value_get(needs, site_name(entry));
        if (value_is_set(need) &&
            (!strcmp(side, "requests") || resource_is_huge_pages(site_name(entry))) &&
            quantity_compare(quantity_of(mem, need), site_quantity(entry)) > 0) {
            report_invalid(entry, "",
                           "must be greater than or equal to aggregate container %s of %.*s", side,
                           STR_ARG(value_str(need)));
        }
    }
}

void check_pod_resources(const site *at)
{
    if (str_is(at->job->pod->os, "windows")) {
        report_forbidden(at, "", "may not be set for a windows pod");
        return;
    }
    if (site_has(at, "claims")) {
        report_forbidden(at, "claims", "claims may not be set for Resources at pod-level");
    }
    check_requirements(at, check_pod_resource_name);
    check_covers_containers(at, "requests");
    check_covers_containers(at, "limits");
    value containers = site_get(at->parent, "containers");
    FOR_EACH_SITE (container, HOLDING(FIELD(at, "containers"), containers)) {
        FOR_EACH_SITE (limit, HOLDING(container, value_at(container->value, "resources.limits"))) {
            value most = value_get(site_get(at, "limits"), site_name(limit));
            if (value_is_set(most) &&
                quantity_compare(site_quantity(limit), quantity_of(site_arena(at), most)) > 0) {
                report_invalid(HOLDING(FIELD(limit, "limits"), limit->value), "",
                               "must be less than or equal to pod limits of %.*s",
                               STR_ARG(value_str(most)));
            }
        }
    }
}
