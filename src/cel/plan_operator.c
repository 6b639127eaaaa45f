/* Logic, comparison, arithmetic, or() and orValue(). */
#include "cel/arithmetic.h"
#include "cel/builtins.h"
#include "cel/plan.h"

typedef struct logic_node {
    cel_node base;
    size_t count;
    const cel_node *terms[];
} logic_node;

typedef struct operator_node {
    cel_node base;
    const cel_node *first;
    const cel_node *second;
    union {
        const cel_node *third;
        cel_cost_function *cost;
    };
    cel_operator op;
} operator_node;

typedef struct equality_node {
    cel_node base;
    const cel_node *left;
    const cel_node *right;
    value constant; /* the right operand, or absent */
    bool negated;
    bool flat_cost; /* for an opaque value on the left */
} equality_node;

/* A term that is `decisive` wins even over errors before it. */
static inline value evaluate_logic(const cel_node *node, cel_run *run, bool decisive)
{
    const logic_node *logic = (const logic_node *)node;
    value result = value_bool(!decisive);
    for (size_t i = 0; i < logic->count; i++) {
        value term = cel_evaluate(logic->terms[i], run);
        if (UNLIKELY(term.kind != VALUE_BOOL)) {
            result = cel_is_error(result) ? result : cel_not_a_bool(term);
        } else if (term.as.integer == decisive) {
            return term;
        }
    }
    return result;
}

static value evaluate_or(const cel_node *node, cel_run *run)
{
    return evaluate_logic(node, run, true);
}

static value evaluate_and(const cel_node *node, cel_run *run)
{
    return evaluate_logic(node, run, false);
}

static value evaluate_not(const cel_node *node, cel_run *run)
{
    value operand = cel_evaluate(((const operator_node *)node)->first, run);
    run->cost++;
    return LIKELY(operand.kind == VALUE_BOOL) ? value_bool(!operand.as.integer)
                                              : cel_not_a_bool(operand);
}

static value evaluate_conditional(const cel_node *node, cel_run *run)
{
    const operator_node *choice = (const operator_node *)node;
    value condition = cel_evaluate(choice->first, run);
    if (UNLIKELY(condition.kind != VALUE_BOOL)) {
        return cel_not_a_bool(condition);
    }
    return cel_evaluate(condition.as.integer ? choice->second : choice->third, run);
}

static value evaluate_rewrapped(const cel_node *node, cel_run *run)
{
    return cel_rewrap(run, cel_evaluate(((const operator_node *)node)->first, run));
}

static value evaluate_optional_or(const cel_node *node, cel_run *run)
{
    const operator_node *choice = (const operator_node *)node;
    value first = cel_evaluate(choice->first, run);
    return first.kind != VALUE_OPTIONAL || first.as.items ? first
                                                          : cel_evaluate(choice->second, run);
}

static value evaluate_or_value(const cel_node *node, cel_run *run)
{
    const operator_node *choice = (const operator_node *)node;
    value first = cel_evaluate(choice->first, run);
    if (UNLIKELY(first.kind != VALUE_OPTIONAL)) {
        return first;
    }
    return first.as.items ? *first.as.items : cel_evaluate(choice->second, run);
}

static value test_equality(const equality_node *test, cel_run *run, value a, value b)
{
    bool flat = test->flat_cost && a.kind == VALUE_OPAQUE;
    cel_charge(run, flat ? 1 : cel_comparison_cost((const value[]){a, b}, a));
    if (cel_is_error(a) || cel_is_error(b)) {
        return cel_is_error(a) ? a : b;
    }
    value equal = cel_equal(run->mem, a, b);
    return test->negated ? value_bool(!value_is_true(equal)) : equal;
}

/* Strings of up to this many bytes are compared for a cost of 1. */
enum { SHORT_STRING = 10 };

static value evaluate_equality(const cel_node *node, cel_run *run)
{
    const equality_node *test = (const equality_node *)node;
    value a = cel_evaluate(test->left, run);
    value b = test->constant.kind == VALUE_ABSENT ? cel_evaluate(test->right, run) : test->constant;
    if (a.kind == b.kind && a.kind == VALUE_STRING && MIN_OF(a.len, b.len) <= SHORT_STRING) {
        run->cost += a.len && b.len;
        return value_bool(str_equal((str){a.as.text, a.len}, (str){b.as.text, b.len}) !=
                          test->negated);
    }
    if (a.kind == b.kind && (a.kind == VALUE_BOOL || a.kind == VALUE_INT)) {
        run->cost++;
        return value_bool((a.as.integer == b.as.integer) != test->negated);
    }
    return test_equality(test, run, a, b);
}

static value test_order(cel_operator op, value a, value b)
{
    switch (a.kind) {
    case VALUE_NULL:
    case VALUE_LIST:
    case VALUE_MAP:
    case VALUE_TYPE:
    case VALUE_OPTIONAL:
    case VALUE_OPAQUE:
        return cel_unsupported(cel_operator_names[op], a);
    default:
        break;
    }
    value order = cel_compare(a, b);
    if (cel_is_error(order)) {
        return order;
    }
    if (!order.as.integer) {
        return value_bool(op == CEL_OP_LESS_EQUAL || op == CEL_OP_GREATER_EQUAL);
    }
    return value_bool((order.as.integer < 0) == (op <= CEL_OP_LESS_EQUAL));
}

static value evaluate_binary(const cel_node *node, cel_run *run)
{
    const operator_node *binary = (const operator_node *)node;
    value a = cel_evaluate(binary->first, run);
    value b = cel_evaluate(binary->second, run);
    cel_charge(run, binary->cost ? binary->cost((const value[]){a, b}, a) : 1);
    if (cel_over_limit(run)) {
        return cel_cancelled();
    }
    if (UNLIKELY(cel_is_error(a) || cel_is_error(b))) {
        return cel_is_error(a) ? a : b;
    }
    return binary->op < CEL_OP_ADD ? test_order(binary->op, a, b)
                                   : cel_arithmetic(run->mem, binary->op, a, b);
}

static const cel_node *plan_logic(cel_planner *planner, const cel_expr *call)
{
    logic_node *logic =
        arena_alloc(planner->mem, sizeof *logic + call->count * sizeof *logic->terms);
    if (!logic) {
        return cel_plan_failure(planner, cel_out_of_memory());
    }
    logic->base.evaluate = call->op == CEL_OP_OR ? evaluate_or : evaluate_and;
    logic->count = call->count;
    for (size_t i = 0; i < call->count; i++) {
        logic->terms[i] = cel_plan(planner, call->args[i]);
    }
    return &logic->base;
}

static const cel_node *plan_equality(cel_planner *planner, const cel_expr *call)
{
    equality_node test = {.base = {.evaluate = evaluate_equality},
                          .negated = call->op == CEL_OP_NOT_EQUAL};
    test.left = cel_plan(planner, call->args[0]);
    test.right = cel_plan(planner, call->args[1]);
    test.constant = cel_constant_of(test.right);
    test.flat_cost =
        !test.negated && cel_planned_release(planner) >= CEL_RELEASE_WITH_FLAT_EQUALITY_COST;
    return CEL_KEEP(planner, test);
}

static const cel_node *plan_branch(cel_planner *planner, const cel_expr *branch)
{
    const cel_node *node = cel_plan_bare(planner, branch);
    bool may_be_optional = branch->type->kind == CEL_OPTIONAL || branch->type->kind == CEL_DYN;
    if (!may_be_optional || cel_is_path(branch) || branch->op == CEL_OP_CONDITIONAL) {
        return node;
    }
    return CEL_KEEP(planner,
                    (operator_node){.base = {.evaluate = evaluate_rewrapped}, .first = node});
}

const cel_node *cel_plan_operator(cel_planner *planner, const cel_expr *call)
{
    if (call->op == CEL_OP_OR || call->op == CEL_OP_AND) {
        return plan_logic(planner, call);
    }
    if (call->op == CEL_OP_EQUAL || call->op == CEL_OP_NOT_EQUAL) {
        return plan_equality(planner, call);
    }
    operator_node node = {.first = cel_plan(planner, call->args[0]), .op = call->op};
    if (call->op == CEL_OP_CONDITIONAL) {
        node.base.evaluate = evaluate_conditional;
        node.second = plan_branch(planner, call->args[1]);
        node.third = plan_branch(planner, call->args[2]);
        return CEL_KEEP(planner, node);
    }
    if (call->op == CEL_OP_NOT) {
        node.base.evaluate = evaluate_not;
        return CEL_KEEP(planner, node);
    }
    node.second = cel_plan(planner, call->args[1]);
    if (call->op == CEL_OP_NONE) {
        node.base.evaluate = str_is(call->name, "or") ? evaluate_optional_or : evaluate_or_value;
    } else {
        node.base.evaluate = evaluate_binary;
        node.cost = call->ambiguous ? NULL : call->overload->cost;
    }
    return CEL_KEEP(planner, node);
}
