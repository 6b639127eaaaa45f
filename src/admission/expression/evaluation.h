/* Runs the expressions of one policy or webhook on one request, within the server's budgets. */
#ifndef ADMIT_ADMISSION_EXPRESSION_EVALUATION_H
#define ADMIT_ADMISSION_EXPRESSION_EVALUATION_H

#include "admission/expression/expression.h"
#include "admission/trace/journal.h"

enum {
    EXPRESSION_COST_LIMIT = 1000000,
    POLICY_COST_BUDGET = 10000000,
    CONDITIONS_COST_BUDGET = 2500000,
};

#define BUDGET_SPENT_MESSAGE \
    "validation failed due to running out of cost budget, no further validation rules will be run"

/* It points into itself: start it where it is to stay. */
typedef struct evaluation {
    const admission_pass *pass;
    const request_view *view;
    expression_role role;
    uint64_t budget;    /* what is left */
    uint64_t costliest; /* as in a policy_use */
    uint64_t spent;
    cel_run run;
    value inputs[INPUT_COUNT];
    expression_trace trace; /* of the expression that is running, in a traced pass */
} evaluation;

/* `params` is null if there are none. `view` and `variables` are borrowed. */
void evaluation_start(evaluation *eval, const admission_pass *pass, const request_view *view,
                      const variable_list *variables, value params);

/* Begins a group of expressions, which works the variables out afresh and reads the view again. */
void evaluation_begin(evaluation *eval, expression_role role, uint64_t budget);

/* False once the budget is spent. Otherwise `result` is a value or a CEL error. */
bool evaluation_run(evaluation *eval, const expression *expr, value *result);

/* `expression '...' resulted in error: ...` */
str evaluation_error_text(arena *mem, const expression *expr, value error);

typedef enum conditions_outcome {
    CONDITIONS_MET,
    CONDITIONS_UNMET,
    CONDITIONS_FAILED
} conditions_outcome;

/* A false condition outweighs a failed one. On failure, `problem` has the server's words. */
conditions_outcome evaluation_conditions(evaluation *eval, const condition_list *conditions,
                                         str *problem);

#endif
