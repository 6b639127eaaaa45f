/* An entry's matchConditions: CEL over dynamic `object`, `oldObject`, `request` and
 * `namespaceObject`. */
#ifndef ADMIT_ADMISSION_WINDOW_CONDITIONS_H
#define ADMIT_ADMISSION_WINDOW_CONDITIONS_H

#include "admission/window/model.h"
#include "cel/program.h"

enum {
    CONDITION_COST_LIMIT = 10000,
    CONDITION_BUDGET = 100000, /* a request has one for all denials and one for all warnings */
};

/* The functions that conditions may call. NULL when memory has run out. */
const cel_functions *condition_functions(arena *mem, kube_release release);

/* Compiles into `errors->mem`. NULL after reporting at `path` why `source` will not do. */
const cel_program *condition_compile(const cel_functions *functions, str source,
                                     const field_path *path, field_errors *errors);

typedef enum conditions_result {
    CONDITIONS_TRUE,
    CONDITIONS_FALSE,  /* one is, even if another failed */
    CONDITIONS_FAILED, /* or the budget ran out before a false one was met */
} conditions_result;

/* Evaluates them in order, and takes their cost from `budget`. Unless all are true, `decisive` gets
 * the name of the one that is false or failed. */
conditions_result conditions_evaluate(const window_conditions *conditions,
                                      const admission_pass *pass, value object, uint64_t *budget,
                                      str *decisive);

#endif
