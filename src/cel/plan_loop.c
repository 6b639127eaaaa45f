/* Macros. The server expands each into calls on an accumulator, and pays for those: the costs here
 * are theirs. An error in the accumulator ends no loop early. */
#include "cel/definitions.h"
#include "cel/map_maker.h"
#include "cel/plan.h"

typedef struct loop_node {
    cel_node base;
    const cel_node *range;
    const cel_node *body;
    const cel_node *filter; /* or NULL */
    cel_loop_kind kind;
    uint32_t variable;
    bool two_variables;
    bool constant_body;
    bool eager; /* works out its variable even if the body does not use it */
} loop_node;

/* Sets the loop's variables to element number `at`. */
static inline void set_variables(const loop_node *loop, cel_run *run, value range, size_t at)
{
    value *variables = &run->locals[loop->variable];
    if (range.kind == VALUE_MAP) {
        variables[0] = range.as.members[at].key;
        if (loop->two_variables) {
            variables[1] = range.as.members[at].value;
        }
    } else if (loop->two_variables) {
        variables[0] = value_int((int64_t)at);
        variables[1] = range.as.items[at];
    } else {
        variables[0] = range.as.items[at];
    }
}

static value convert_range(const loop_node *loop, cel_run *run, value range)
{
    if (cel_is_error(range)) {
        return range;
    }
    if (cel_type_of(range) == &cel_definitions_type && !loop->two_variables) {
        return cel_all_definition_values(run);
    }
    const char *type = cel_go_type_name(range);
    return loop->two_variables
               ? cel_errorf(run->mem, "unsupported comprehension range type: %s", type)
               : cel_errorf(run->mem, "got '%s', expected iterable type", type);
}

/* A list, a map or an error. */
static inline value evaluate_range(const loop_node *loop, cel_run *run)
{
    value range = cel_evaluate(loop->range, run);
    return LIKELY(range.kind == VALUE_LIST || range.kind == VALUE_MAP)
               ? range
               : convert_range(loop, run, range);
}

/* all() looks for a body that is false, and exists() for one that is true. */
static inline value evaluate_quantifier(const cel_node *node, cel_run *run, bool decisive)
{
    const loop_node *loop = (const loop_node *)node;
    value range = evaluate_range(loop, run);
    if (cel_is_error(range)) {
        return range;
    }
    unsigned test_cost = decisive ? 3 : 2; /* of asking, before each element, whether to go on */
    value result = value_bool(!decisive);
    for (size_t at = 0; at < range.len && !cel_over_limit(run); at++) {
        set_variables(loop, run, range, at);
        run->cost += test_cost + 1;
        value body = cel_evaluate(loop->body, run);
        if (UNLIKELY(body.kind != VALUE_BOOL)) {
            result = cel_is_error(result) ? result : cel_not_a_bool(body);
        } else if (body.as.integer == decisive) {
            run->cost += at + 1 < range.len ? test_cost : 0;
            result = body;
            break;
        }
    }
    run->cost++;
    return result;
}

static value evaluate_all(const cel_node *node, cel_run *run)
{
    return evaluate_quantifier(node, run, false);
}

static value evaluate_exists(const cel_node *node, cel_run *run)
{
    return evaluate_quantifier(node, run, true);
}

typedef struct accumulator {
    value error; /* absent if there is none */
    size_t matches;
    list_builder list;
    cel_map_maker map;
} accumulator;

static void keep_first_error(accumulator *so_far, value outcome)
{
    if (cel_is_error(outcome) && !cel_is_error(so_far->error)) {
        so_far->error = outcome;
    }
}

static void add_item(const loop_node *loop, cel_run *run, accumulator *so_far)
{
    run->cost++;
    value item = cel_evaluate(loop->body, run);
    cel_charge(run, loop->constant_body ? 0 : CEL_LIST_COST);
    run->cost++;
    keep_first_error(so_far, item);
    list_add(run->mem, &so_far->list, item);
}

static void add_member(const loop_node *loop, cel_run *run, accumulator *so_far)
{
    run->cost++;
    if (cel_is_error(so_far->error)) {
        return;
    }
    run->cost++;
    value item = cel_evaluate(loop->body, run);
    run->cost++;
    keep_first_error(so_far, item);
    VECTOR_PUSH(run->mem, &so_far->map.members, (value_member){run->locals[loop->variable], item});
}

static void add_entries(const loop_node *loop, cel_run *run, accumulator *so_far)
{
    run->cost++;
    value entries = cel_evaluate(loop->body, run);
    run->cost++;
    if (entries.kind != VALUE_MAP && !cel_is_error(entries)) {
        entries = cel_no_overload_for(run->mem, STR("cel.@mapInsert"),
                                      (const value[]){value_empty_map(), entries}, 2);
    }
    keep_first_error(so_far, entries);
    FOR_EACH_MEMBER (entry, entries) {
        if (!cel_is_error(so_far->error) && !cel_map_put(&so_far->map, entry->key, entry->value)) {
            so_far->error =
                cel_error(STR_CONCAT(run->mem, STR("insert failed: key "),
                                     cel_value_text(run->mem, entry->key), STR(" already exists")));
        }
    }
}

static void accumulate(const loop_node *loop, cel_run *run, accumulator *so_far)
{
    switch (loop->kind) {
    case CEL_LOOP_EXISTS_ONE:
        run->cost += 2;
        so_far->matches++;
        break;
    case CEL_LOOP_TRANSFORM_MAP:
        add_member(loop, run, so_far);
        break;
    case CEL_LOOP_TRANSFORM_ENTRIES:
        add_entries(loop, run, so_far);
        break;
    default:
        add_item(loop, run, so_far);
    }
}

static value evaluate_accumulation(const cel_node *node, cel_run *run)
{
    const loop_node *loop = (const loop_node *)node;
    value range = evaluate_range(loop, run);
    if (cel_is_error(range)) {
        return range;
    }
    accumulator so_far = {.map.mem = run->mem};
    for (size_t at = 0; at < range.len && !cel_over_limit(run); at++) {
        set_variables(loop, run, range, at);
        value wanted = loop->filter ? cel_evaluate(loop->filter, run) : value_bool(true);
        if (UNLIKELY(wanted.kind != VALUE_BOOL)) {
            so_far.error = cel_not_a_bool(wanted);
        } else if (wanted.as.integer) {
            accumulate(loop, run, &so_far);
        }
    }
    run->cost += loop->kind == CEL_LOOP_EXISTS_ONE ? 2 : 1;
    if (cel_is_error(so_far.error)) {
        return so_far.error;
    }
    if (loop->kind == CEL_LOOP_EXISTS_ONE) {
        return value_bool(so_far.matches == 1);
    }
    return loop->kind <= CEL_LOOP_MAP ? list_finish(&so_far.list) : cel_map_finish(&so_far.map);
}

/* The variable of a filter(), which is its result's item. */
static value evaluate_variable(const cel_node *node, cel_run *run)
{
    run->cost++;
    return cel_rewrap(run, run->locals[((const loop_node *)node)->variable]);
}

static value not_an_optional(cel_run *run, str function, value operand)
{
    return cel_is_error(operand) ? operand : cel_no_overload_for(run->mem, function, &operand, 1);
}

/* The variable of a macro that is no loop is worked out when it is first used. For an optional,
 * that means evaluating the target again. */
static value evaluate_lazy_variable(const cel_node *node, cel_run *run)
{
    const loop_node *loop = (const loop_node *)node;
    if (run->locals[loop->variable].kind == VALUE_ABSENT) {
        value bound = cel_evaluate(loop->range, run);
        if (loop->kind != CEL_LOOP_BIND) {
            run->cost++;
            bound = bound.kind == VALUE_OPTIONAL && bound.as.items
                        ? cel_held(bound)
                        : not_an_optional(run, STR("value"), bound);
        }
        run->locals[loop->variable] = bound;
    }
    return run->locals[loop->variable];
}

static value evaluate_bind(const cel_node *node, cel_run *run)
{
    const loop_node *loop = (const loop_node *)node;
    run->locals[loop->variable] = value_absent();
    if (loop->eager) {
        evaluate_lazy_variable(node, run);
    }
    return cel_over_limit(run) ? cel_cancelled() : cel_evaluate(loop->body, run);
}

static value evaluate_optional_map(const cel_node *node, cel_run *run)
{
    const loop_node *loop = (const loop_node *)node;
    value target = cel_evaluate(loop->range, run);
    run->cost++;
    if (target.kind != VALUE_OPTIONAL) {
        return not_an_optional(run, STR("hasValue"), target);
    }
    if (!target.as.items) {
        run->cost++;
        return target;
    }
    value result = evaluate_bind(node, run);
    if (loop->kind == CEL_LOOP_OPTIONAL_MAP) {
        run->cost++;
        result = cel_is_error(result) ? result : cel_some(run->mem, result);
    }
    return cel_rewrap(run, result);
}

static cel_evaluator *evaluator_for(cel_loop_kind kind)
{
    switch (kind) {
    case CEL_LOOP_ALL:
        return evaluate_all;
    case CEL_LOOP_EXISTS:
        return evaluate_exists;
    case CEL_LOOP_OPTIONAL_MAP:
    case CEL_LOOP_OPTIONAL_FLAT_MAP:
        return evaluate_optional_map;
    case CEL_LOOP_BIND:
        return evaluate_bind;
    default:
        return evaluate_accumulation;
    }
}

const cel_node *cel_plan_loop(cel_planner *planner, const cel_expr *loop)
{
    loop_node node = {
        .range = cel_plan(planner, loop->args[CEL_LOOP_RANGE]),
        .kind = loop->loop,
        .variable = loop->index,
        .eager = cel_planned_release(planner) < CEL_RELEASE_WITH_LAZY_BINDING,
        .two_variables = loop->variables[1].len > 0,
    };
    if (loop->loop >= CEL_LOOP_OPTIONAL_MAP) {
        node.base.evaluate = evaluate_lazy_variable;
        planner->lazy_locals[loop->index] = CEL_KEEP(planner, node);
    }
    if (loop->count > CEL_LOOP_CONDITION) {
        node.filter = cel_plan(planner, loop->args[CEL_LOOP_CONDITION]);
    }
    node.body = cel_plan(planner, loop->args[CEL_LOOP_BODY]);
    if (loop->loop == CEL_LOOP_FILTER || loop->loop == CEL_LOOP_EXISTS_ONE) {
        node.filter = node.body;
        node.base.evaluate = evaluate_variable;
        node.body = CEL_KEEP(planner, node);
    }
    node.constant_body = cel_constant_of(node.body).kind != VALUE_ABSENT;
    node.base.evaluate = evaluator_for(loop->loop);
    return CEL_KEEP(planner, node);
}
