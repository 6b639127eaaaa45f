#include "admission/expression/evaluation.h"

#include "admission/chain/memo.h"
#include "cel/value.h"

static value resolve_input(cel_run *run, size_t slot)
{
    const evaluation *eval = run->host;
    const admission_pass *pass = eval->pass;
    bool in_condition = eval->role == ROLE_CONDITION;
    switch (slot) {
    case INPUT_REQUEST:
        return input_request_as(pass, in_condition ? pass->request->resource : eval->view->resource,
                                eval->view->kind);
    case INPUT_NAMESPACE:
        return in_condition ? value_null()
                            : input_namespace(pass, eval->role != ROLE_VALIDATION &&
                                                        eval->role != ROLE_MESSAGE);
    default:
        return eval->role == ROLE_MESSAGE || eval->role == ROLE_ANNOTATION
                   ? value_absent()
                   : input_authorizer(pass, slot == INPUT_REQUEST_AUTHORIZER);
    }
}

static void record_point(cel_run *run, const cel_expr *expr, value result)
{
    evaluation *eval = run->host;
    VECTOR_PUSH(run->mem, &eval->trace, (trace_point){expr, result});
}

void evaluation_start(evaluation *eval, const admission_pass *pass, const request_view *view,
                      const variable_list *variables, value params)
{
    eval->pass = pass;
    eval->view = view;
    eval->costliest = eval->spent = 0;
    eval->trace = (expression_trace){0};
    eval->inputs[INPUT_PARAMS] = params;
    value *values = variables->definitions.count
                        ? ARENA_ARRAY(pass->mem, value, variables->definitions.count)
                        : NULL;
    eval->run =
        (cel_run){.mem = pass->mem,
                  .host = eval,
                  .cost_limit = pass->cost_allowance ? pass->cost_allowance : EXPRESSION_COST_LIMIT,
                  .slots = eval->inputs,
                  .resolve = resolve_input,
                  .trace = record_point,
                  .definitions = variables->definitions.items,
                  .definition_count = values ? variables->definitions.count : 0,
                  .definition_values = values};
}

void evaluation_begin(evaluation *eval, expression_role role, uint64_t budget)
{
    eval->role = role;
    eval->budget = budget;
    eval->inputs[INPUT_OBJECT] = eval->view->object;
    eval->inputs[INPUT_OLD_OBJECT] = eval->view->old_object;
    for (size_t slot = INPUT_REQUEST; slot < INPUT_COUNT; slot++) {
        eval->inputs[slot].kind = VALUE_ABSENT;
    }
    for (size_t i = 0; i < eval->run.definition_count; i++) {
        eval->run.definition_values[i] = value_absent();
    }
}

bool evaluation_run(evaluation *eval, const expression *expr, value *result)
{
    const admission_pass *pass = eval->pass;
    if (UNLIKELY(arena_failed(eval->run.mem) || pass->memo->cost_so_far > pass->cost_allowance)) {
        return false;
    }
    *result = cel_eval(expr->program, &eval->run);
    uint64_t cost = eval->run.cost + eval->run.definitions_cost;
    uint64_t larger_part = MAX_OF(eval->run.cost, eval->run.definitions_cost);
    eval->costliest = MAX_OF(eval->costliest, larger_part);
    eval->spent += cost;
    if (pass->cost_allowance) {
        pass->memo->cost_so_far += cost;
    }
    if (pass_is_traced(pass)) {
        journal_add(pass, (journal_entry){EVENT_EXPRESSION, .before = eval->view->object,
                                          .expr = expr, .result = *result, .cost = cost,
                                          .budget = eval->budget, .trace = eval->trace});
        eval->trace = (expression_trace){0};
    }
    return !__builtin_sub_overflow(eval->budget, eval->run.definitions_cost, &eval->budget) &&
           !__builtin_sub_overflow(eval->budget, eval->run.cost, &eval->budget);
}

str evaluation_error_text(arena *mem, const expression *expr, value error)
{
    return STR_CONCAT(mem, STR("expression '"), expr->source, STR("' resulted in error: "),
                      cel_error_text(mem, error));
}

conditions_outcome evaluation_conditions(evaluation *eval, const condition_list *conditions,
                                         str *problem)
{
    if (!conditions->count) {
        return CONDITIONS_MET;
    }
    arena *mem = eval->pass->mem;
    evaluation_begin(eval, ROLE_CONDITION, CONDITIONS_COST_BUDGET);
    bool unmet = false;
    str_list failures = {0};
    for (size_t i = 0; i < conditions->count; i++) {
        const expression *test = &conditions->items[i].test;
        value result;
        if (!evaluation_run(eval, test, &result)) {
            *problem = STR(BUDGET_SPENT_MESSAGE);
            return CONDITIONS_FAILED;
        }
        unmet |= value_is_false(result);
        if (!unmet && cel_is_error(result)) {
            str failure = evaluation_error_text(mem, test, result);
            VECTOR_PUSH(mem, &failures, failure);
        }
    }
    if (unmet || !failures.count) {
        return unmet ? CONDITIONS_UNMET : CONDITIONS_MET;
    }
    *problem = aggregate_messages(mem, &failures);
    return CONDITIONS_FAILED;
}
