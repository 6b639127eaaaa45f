/* Calls of overloads. */
#include "cel/map_maker.h"
#include "cel/plan.h"

typedef struct call_node {
    cel_node base;
    const cel_overload *overload;
    const cel_function *choices; /* NULL unless the arguments decide among its overloads */
    cel_cost_function *cost;
    const void *prepared;
    uint32_t count;
    bool stops_at_error;
    bool constant_pattern; /* the server swaps such a call for one of its own making */
    const cel_node *args[CEL_MAX_PARAMS];
} call_node;

/* `x in [constants]`, which is free. */
typedef struct membership_node {
    cel_node base;
    const cel_node *operand;
    value choices; /* the list, or if it is long, a map with its items as keys */
} membership_node;

static bool has_type(value v, const cel_type *type)
{
    if (type == &cel_string) {
        return v.kind == VALUE_STRING;
    }
    switch (type->kind) {
    case CEL_DYN:
    case CEL_PARAMETER:
        return true;
    case CEL_LIST:
        return v.kind == VALUE_LIST && (!v.len || has_type(v.as.items[0], type->params[0]));
    case CEL_MAP:
        return v.kind == VALUE_MAP &&
               (!v.len || (has_type(v.as.members[0].key, type->params[0]) &&
                           has_type(v.as.members[0].value, type->params[1])));
    default:
        return str_equal(cel_type_of(v)->name, type->name);
    }
}

static bool accepts(const cel_overload *overload, const value *args, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!overload->params[i] || !has_type(args[i], overload->params[i])) {
            return false;
        }
    }
    return count == CEL_MAX_PARAMS || !overload->params[count];
}

static const cel_overload *choose(const call_node *call, const value *args)
{
    if (!call->choices) {
        return call->overload->unguarded || accepts(call->overload, args, call->count)
                   ? call->overload
                   : NULL;
    }
    for (size_t i = 0; i < call->choices->overloads.count; i++) {
        if (accepts(call->choices->overloads.items[i], args, call->count)) {
            return call->choices->overloads.items[i];
        }
    }
    return NULL;
}

static value evaluate_call(const cel_node *node, cel_run *run)
{
    const call_node *call = (const call_node *)node;
    value args[CEL_MAX_PARAMS] = {0};
    value result = value_absent();
    for (size_t i = 0; i < call->count; i++) {
        args[i] = cel_evaluate(call->args[i], run);
        if (UNLIKELY(cel_is_error(args[i])) && !cel_is_error(result)) {
            result = args[i];
            if (call->stops_at_error && i + 1 < call->count) {
                return result; /* the server cannot work out a cost without all the arguments */
            }
        }
    }
    if (cel_over_limit(run)) {
        return cel_cancelled();
    }
    cel_cost_function *cost = call->cost;
    const cel_overload *overload = cel_is_error(result) ? NULL : choose(call, args);
    if (LIKELY(overload)) {
        run->prepared = call->prepared;
        result = overload->call(run, args);
        cost = call->choices ? overload->dynamic_cost : cost;
    } else if (!cel_is_error(result)) {
        result =
            call->constant_pattern
                ? cel_no_overload()
                : cel_no_overload_for(run->mem, str_from(call->overload->name), args, call->count);
    }
    cel_charge(run, cost ? cost(args, result) : 1);
    return result;
}

/* Unlike ==, the server's set does not round an integer to compare it with a double. */
static bool holds_integer(value list, value integer)
{
    value_member only = {integer, integer};
    FOR_EACH_ITEM (item, list) {
        if (cel_map_find(value_map(&only, 1), *item)) {
            return true;
        }
    }
    return false;
}

static value evaluate_membership(const cel_node *node, cel_run *run)
{
    const membership_node *test = (const membership_node *)node;
    value item = cel_evaluate(test->operand, run);
    if (UNLIKELY(cel_is_error(item) || item.kind == VALUE_BYTES)) {
        return cel_is_error(item) ? item : cel_unhashable();
    }
    if (test->choices.kind == VALUE_MAP) {
        return value_bool(cel_map_find(test->choices, item) != NULL);
    }
    return value_bool(item.kind == VALUE_INT || item.kind == VALUE_UINT
                          ? holds_integer(test->choices, item)
                          : cel_list_contains(run->mem, test->choices, item));
}

/* NULL unless the list's items are all of the kinds that the server puts in a set. */
static const cel_node *plan_membership(cel_planner *planner, const cel_node *operand, value list)
{
    bool indexed = list.len > VALUE_SMALL_MAP;
    FOR_EACH_ITEM (item, list) {
        if (item->kind != VALUE_UINT && (item->kind < VALUE_BOOL || item->kind > VALUE_STRING)) {
            return NULL;
        }
        indexed = indexed && item->kind != VALUE_DOUBLE;
    }
    if (!list.len) {
        return cel_plan_constant(planner, value_bool(false));
    }
    cel_map_maker set = {.mem = planner->mem};
    for (size_t i = 0; indexed && i < list.len; i++) {
        cel_map_put(&set, list.as.items[i], value_null());
    }
    return CEL_KEEP(planner, (membership_node){{.evaluate = evaluate_membership},
                                               operand,
                                               indexed ? cel_map_finish(&set) : list});
}

const cel_node *cel_plan_call(cel_planner *planner, const cel_expr *call)
{
    const cel_overload *overload = call->overload;
    call_node node = {
        .base = {.evaluate = evaluate_call},
        .overload = overload,
        .choices = call->ambiguous && !overload->unguarded ? call->function : NULL,
        .cost = call->ambiguous ? overload->dynamic_cost : overload->cost,
        .count = call->count,
    };
    value constants[CEL_MAX_PARAMS] = {0};
    for (size_t i = 0; i < call->count; i++) {
        node.args[i] = cel_plan(planner, call->args[i]);
        constants[i] = cel_constant_of(node.args[i]);
    }
    if (call->op == CEL_OP_IN && !call->ambiguous && constants[1].kind == VALUE_LIST) {
        const cel_node *membership = plan_membership(planner, node.args[0], constants[1]);
        if (membership) {
            return membership;
        }
    }
    if (overload->folds && call->count == 1 && constants[0].kind != VALUE_ABSENT) {
        return cel_fold(planner, &node.base);
    }
    value problem = overload->prepare ? overload->prepare(planner->mem, constants, &node.prepared)
                                      : value_absent();
    if (cel_is_error(problem)) {
        return cel_plan_failure(planner, problem);
    }
    node.constant_pattern = overload->prepare && constants[1].kind == VALUE_STRING;
    node.stops_at_error =
        call->count > 2 || overload->variadic || node.choices || node.constant_pattern;
    return cel_keep_node(planner, &node,
                         offsetof(call_node, args) + call->count * sizeof *node.args);
}
