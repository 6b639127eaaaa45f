/* LimitRanger: default resources for containers, and bounds on containers, Pods and claims. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "kube/object_edit.h"
#include "kube/pod/pod_resources.h"
#include "kube/pod/workload.h"

/* The LimitRanges that bear on this request. */
static value find_ranges(const admission_pass *pass)
{
    bool applies = pass_creates(pass, "", "pods") ||
                   pass_is_for_subresource(pass, "pods", "resize") ||
                   pass_writes(pass, "", "persistentvolumeclaims");
    if (!applies || value_is_set(object_metadata(pass->request->old_object, "deletionTimestamp"))) {
        return value_absent();
    }
    return state_list(pass->mem, pass->state, STATE_TYPE("", "LimitRange"),
                      pass->request->namespace_name);
}

typedef struct container_defaults {
    value requests;
    value limits;
    str noun; /* "container" or "init container" */
    str_list changes;
} container_defaults;

static value overlay(arena *mem, value list, value over)
{
    if (!value_is_set(list)) {
        return over;
    }
    FOR_EACH_MEMBER (resource, over) {
        list = value_with(mem, list, value_str(resource->key), resource->value);
    }
    return list;
}

static value fill_side(arena *mem, value container, container_defaults *defaults, bool limits)
{
    const char *side = limits ? "limits" : "requests";
    value resources = value_field(container, "resources");
    value list = value_field(resources, side);
    str_list added = {0};
    FOR_EACH_MEMBER (resource, limits ? defaults->limits : defaults->requests) {
        str name = value_str(resource->key);
        if (!value_is_set(value_get(list, name))) {
            list = value_with(mem, list, name, resource->value);
            VECTOR_PUSH(mem, &added, name);
        }
    }
    if (!added.count) {
        return container;
    }
    str_list_sort(&added);
    VECTOR_PUSH(mem, &defaults->changes,
                STR_CONCAT(mem, str_join(mem, added.items, added.count, STR(", ")),
                           limits ? STR(" limit for ") : STR(" request for "), defaults->noun,
                           STR(" "), value_field_str(container, "name")));
    return value_with_field(mem, container, "resources",
                            value_with_field(mem, resources, side, list));
}

static value fill_container(arena *mem, value container, void *defaults)
{
    return fill_side(mem, fill_side(mem, container, defaults, false), defaults, true);
}

static value fill_pod(arena *mem, value pod, value range)
{
    container_defaults defaults = {.noun = STR("container")};
    FOR_EACH_ITEM (limit, value_at(range, "spec.limits")) {
        if (value_is_text(value_field(*limit, "type"), "Container")) {
            defaults.requests =
                overlay(mem, defaults.requests, value_field(*limit, "defaultRequest"));
            defaults.limits = overlay(mem, defaults.limits, value_field(*limit, "default"));
        }
    }
    value spec =
        pod_edit_containers(mem, value_field(pod, "spec"), "containers", fill_container, &defaults);
    defaults.noun = STR("init container");
    spec = pod_edit_containers(mem, spec, "initContainers", fill_container, &defaults);
    if (!defaults.changes.count) {
        return pod;
    }
    str account =
        STR_CONCAT(mem, STR("LimitRanger plugin set: "),
                   str_join(mem, defaults.changes.items, defaults.changes.count, STR("; ")));
    pod = object_with_annotation(mem, pod, "kubernetes.io/limit-ranger", value_string(account));
    return value_with_field(mem, pod, "spec", spec);
}

static value apply_defaults(const admission_pass *pass, value object)
{
    if (kube_kind_is(pass->request->kind, "", "Pod")) {
        FOR_EACH_ITEM (range, find_ranges(pass)) {
            object = fill_pod(pass->mem, object, *range);
        }
    }
    return object;
}

/* One amount in a comparison. */
typedef struct measure {
    value text; /* absent when it is not given */
    int64_t units;
} measure;

/* One bound on one resource, and what was asked for. */
typedef struct comparison {
    arena *mem;
    str type;
    str resource;
    measure bound;
    measure request;
    measure limit;
    int scale;
} comparison;

/* The server compares thousandths, or whole units when those would overflow. */
static void measure_amounts(comparison *test)
{
    measure *measures[] = {&test->bound, &test->request, &test->limit};
    quantity amounts[COUNT_OF(measures)];
    test->scale = QUANTITY_MILLI;
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        amounts[i] = quantity_of(test->mem, measures[i]->text);
        test->scale = quantity_value(amounts[i]) > INT64_MAX / 1000 ? QUANTITY_UNIT : test->scale;
    }
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        measures[i]->units = quantity_scaled_value(amounts[i], test->scale);
    }
}

/* `sign` is -1 for a minimum and 1 for a maximum. Nothing when `amount` is within the bound. */
static str check_amount(const comparison *test, int sign, bool of_limit, bool required)
{
    const measure *amount = of_limit ? &test->limit : &test->request;
    bool given = value_is_set(amount->text);
    bool beyond = sign < 0 ? amount->units < test->bound.units : amount->units > test->bound.units;
    if (given ? !beyond : !required) {
        return STR("");
    }
    str side = of_limit ? STR("limit") : STR("request");
    str ending =
        given ? STR_CONCAT(test->mem, STR(", but "), side, STR(" is "), value_str(amount->text))
              : STR_CONCAT(test->mem, STR(".  No "), side, STR(" is specified"));
    return STR_CONCAT(test->mem, sign < 0 ? STR("minimum ") : STR("maximum "), test->resource,
                      STR(" usage per "), test->type, STR(" is "), value_str(test->bound.text),
                      ending);
}

static str check_minimum(const comparison *test)
{
    str problem = check_amount(test, -1, false, true);
    return problem.len ? problem : check_amount(test, -1, true, false);
}

static str check_maximum(const comparison *test)
{
    str problem = check_amount(test, 1, true, true);
    return problem.len ? problem : check_amount(test, 1, false, false);
}

static str check_maximum_request(const comparison *test)
{
    return check_amount(test, 1, false, true);
}

static str check_ratio(const comparison *test)
{
    str ending;
    if (!test->request.units) {
        ending = STR("no request is specified or request is 0");
    } else if (!test->limit.units) {
        ending = STR("no limit is specified or limit is 0");
    } else {
        double ratio = (double)test->limit.units / (double)test->request.units;
        if (ratio * (test->scale == QUANTITY_MILLI ? 1000 : 1) <= (double)test->bound.units) {
            return STR("");
        }
        ending = str_format(test->mem, "provided ratio is %f", ratio);
    }
    return STR_CONCAT(test->mem, test->resource, STR(" max limit to request ratio per "),
                      test->type, STR(" is "), value_str(test->bound.text), STR(", but "), ending);
}

typedef struct bound_rule {
    const char *field;
    str (*check)(const comparison *test);
} bound_rule;

static const bound_rule compute_rules[] = {
    {"min", check_minimum}, {"max", check_maximum}, {"maxLimitRequestRatio", check_ratio}, {0}};
static const bound_rule claim_rules[] = {
    {"min", check_minimum}, {"max", check_maximum_request}, {0}};

/* The distinct problems with one LimitRange. */
typedef struct range_check {
    arena *mem;
    str_list problems;
    table seen;
} range_check;

static void check_resources(range_check *check, const bound_rule *rules, value limit,
                            value requests, value limits)
{
    for (const bound_rule *rule = rules; rule->field; rule++) {
        FOR_EACH_MEMBER (bound, value_field(limit, rule->field)) {
            str name = value_str(bound->key);
            comparison test = {.mem = check->mem,
                               .type = value_field_str(limit, "type"),
                               .resource = name,
                               .bound.text = bound->value,
                               .request.text = value_get(requests, name),
                               .limit.text = value_get(limits, name)};
            measure_amounts(&test);
            str problem = rule->check(&test);
            if (problem.len && table_add_key(check->mem, &check->seen, problem)) {
                VECTOR_PUSH(check->mem, &check->problems, problem);
            }
        }
    }
}

static void check_containers(range_check *check, value limit, value containers)
{
    FOR_EACH_ITEM (container, containers) {
        value resources = value_field(*container, "resources");
        check_resources(check, compute_rules, limit, value_field(resources, "requests"),
                        value_field(resources, "limits"));
    }
}

static value pod_total(arena *mem, value spec, const char *side)
{
    value total = pod_container_resources(mem, spec, side);
    FOR_EACH_MEMBER (own, value_field(value_field(spec, "resources"), side)) {
        if (resource_is_compute(value_str(own->key))) {
            total = value_with(mem, total, value_str(own->key), own->value);
        }
    }
    return total;
}

static void check_limit(range_check *check, value limit, str kind, value spec)
{
    str type = value_field_str(limit, "type");
    bool is_pod = str_is(kind, "Pod");
    if (is_pod && str_is(type, "Container")) {
        check_containers(check, limit, value_field(spec, "containers"));
        check_containers(check, limit, value_field(spec, "initContainers"));
    } else if (is_pod && str_equal(type, kind)) {
        check_resources(check, compute_rules, limit, pod_total(check->mem, spec, "requests"),
                        pod_total(check->mem, spec, "limits"));
    } else if (str_equal(type, kind)) {
        check_resources(check, claim_rules, limit, value_at(spec, "resources.requests"),
                        value_absent());
    }
}

static void check_bounds(const admission_pass *pass, value object)
{
    FOR_EACH_ITEM (range, find_ranges(pass)) {
        range_check check = {.mem = pass->mem};
        FOR_EACH_ITEM (limit, value_at(*range, "spec.limits")) {
            check_limit(&check, *limit, pass->request->kind->kind, value_field(object, "spec"));
        }
        if (check.problems.count) {
            str text = str_join(pass->mem, check.problems.items, check.problems.count, STR(", "));
            pass_forbid(pass, check.problems.count > 1 ? "[%.*s]" : "%.*s", STR_ARG(text));
            return;
        }
    }
}

const admission_step plugin_limit_ranger = {
    .name = "LimitRanger", .mutate = apply_defaults, .validate = check_bounds};
