/* An entry's matchConditions: CEL over dynamic `object`, `oldObject`, `request` and
 * `namespaceObject`. */
#ifndef ADMIT_ADMISSION_WINDOW_CONDITIONS_H
#define ADMIT_ADMISSION_WINDOW_CONDITIONS_H

#include "admission/window/model.h"

enum {
    CONDITION_COST_LIMIT = 10000,
    CONDITION_BUDGET = 100000, /* a request has one for all denials and one for all warnings */
};

/* Compiles `source` into `errors->mem` and adds it, or reports at `path` why it will not do. */
void conditions_add(window_conditions *conditions, kube_release release, str source,
                    const field_path *path, field_errors *errors);

typedef enum conditions_result {
    CONDITIONS_TRUE,
    CONDITIONS_FALSE,  /* one is, even if another failed */
    CONDITIONS_FAILED, /* or the budget ran out before a false one was met */
} conditions_result;

/* Evaluates them in order, and takes their cost from `budget`. */
conditions_result conditions_evaluate(const window_conditions *conditions,
                                      const admission_pass *pass, value object, uint64_t *budget);

#endif
