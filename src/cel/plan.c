#include "cel/plan.h"

typedef struct constant_node {
    cel_node base;
    value constant;
} constant_node;

typedef struct trace_node {
    cel_node base;
    const cel_node *inner;
    const cel_expr *expr;
} trace_node;

static value evaluate_constant(const cel_node *node, cel_run *run)
{
    (void)run;
    return ((const constant_node *)node)->constant;
}

static value evaluate_traced(const cel_node *node, cel_run *run)
{
    const trace_node *traced = (const trace_node *)node;
    value result = cel_evaluate(traced->inner, run);
    if (run->trace) {
        run->trace(run, traced->expr, result);
    }
    return result;
}

const cel_node *cel_plan_failure(cel_planner *planner, value error)
{
    static const constant_node stand_in = {{.evaluate = evaluate_constant}, {.kind = VALUE_ABSENT}};
    if (planner->error.kind == VALUE_ABSENT) {
        planner->error = error;
    }
    return &stand_in.base;
}

const cel_node *cel_keep_node(cel_planner *planner, const void *node, size_t size)
{
    const cel_node *kept = arena_copy(planner->mem, node, size);
    return kept ? kept : cel_plan_failure(planner, cel_out_of_memory());
}

const cel_node *cel_plan_constant(cel_planner *planner, value constant)
{
    return CEL_KEEP(planner, (constant_node){{.evaluate = evaluate_constant}, constant});
}

value cel_constant_of(const cel_node *node)
{
    return node->evaluate == evaluate_constant ? ((const constant_node *)node)->constant
                                               : value_absent();
}

const cel_node *cel_fold(cel_planner *planner, const cel_node *node)
{
    cel_run run = {.mem = planner->mem, .cost_limit = INT64_MAX};
    value result = cel_evaluate(node, &run);
    return cel_is_error(result) ? cel_plan_failure(planner, result)
                                : cel_plan_constant(planner, result);
}

static value kept_literal(cel_planner *planner, value literal)
{
    if (literal.kind == VALUE_STRING || literal.kind == VALUE_BYTES) {
        str copy = str_copy(planner->mem, value_str(literal));
        literal.as.text = copy.data;
        literal.len = (uint32_t)copy.len;
    }
    return literal;
}

static const cel_node *plan_untraced(cel_planner *planner, const cel_expr *expr, bool bare)
{
    if (cel_is_path(expr)) {
        return cel_plan_path(planner, expr, bare);
    }
    switch (expr->kind) {
    case CEL_EXPR_LITERAL:
    case CEL_EXPR_NAME:
        return cel_plan_constant(planner, kept_literal(planner, expr->constant));
    case CEL_EXPR_CALL:
        return expr->overload && expr->overload->call ? cel_plan_call(planner, expr)
                                                      : cel_plan_operator(planner, expr);
    case CEL_EXPR_LOOP:
        return cel_plan_loop(planner, expr);
    default:
        return cel_plan_literal(planner, expr);
    }
}

static const cel_node *plan(cel_planner *planner, const cel_expr *expr, bool bare)
{
    const cel_node *node = cel_find_shared(planner, expr, bare);
    if (node) {
        return node;
    }
    node = plan_untraced(planner, expr, bare);
    cel_offer_shared(planner, expr, bare, node);
    if (!planner->env->traced || node->evaluate == evaluate_constant) {
        return node;
    }
    return CEL_KEEP(planner, (trace_node){{.evaluate = evaluate_traced}, node, expr});
}

const cel_node *cel_plan(cel_planner *planner, const cel_expr *expr)
{
    return plan(planner, expr, false);
}

const cel_node *cel_plan_bare(cel_planner *planner, const cel_expr *expr)
{
    return plan(planner, expr, true);
}
