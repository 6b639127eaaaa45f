/* Runs loose CEL expressions with what a policy's validation would have in view. */
#ifndef ADMIT_ADMISSION_EXPRESSION_SANDBOX_H
#define ADMIT_ADMISSION_EXPRESSION_SANDBOX_H

#include "admission/engine.h"
#include "admission/expression/expression.h"

typedef struct sandbox {
    const cel_functions *functions;
    value inputs[INPUT_COUNT];
    const variable_list *variables; /* a policy's, or NULL */
    str refusal; /* the server's message if it would refuse the request, or empty */
} sandbox;

/* Takes `request` through the chain. Without one, the objects are null. `params` is a manifest, or
 * null. The sandbox lives in `mem` and borrows all three. False if an object cannot be decoded. */
bool sandbox_open(sandbox *box, arena *mem, const admission_engine *engine,
                  const admission_request *request, value params, int64_t now, admit_error *err);

/* Lets expressions use the `variables` of the engine's policy of this name. False if it has none.
 */
bool sandbox_enter_policy(sandbox *box, const admission_engine *engine, str name);

typedef struct sandbox_result {
    value result; /* absent after an error */
    str error;
    uint64_t cost;
    uint64_t inputs_used; /* a bit for each input_slot */
} sandbox_result;

sandbox_result sandbox_run(const sandbox *box, arena *mem, str source);

#endif
