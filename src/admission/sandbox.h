/* Runs loose CEL expressions with what a policy's validation would have in view. */
#ifndef ADMIT_ADMISSION_SANDBOX_H
#define ADMIT_ADMISSION_SANDBOX_H

#include "admission/engine.h"
#include "admission/inputs.h"

typedef struct sandbox {
    const cel_functions *functions;
    value inputs[INPUT_COUNT];
    str refusal; /* the server's message if it would refuse the request, or empty */
} sandbox;

/* Takes `request` through the chain. Without one, the objects are null. `params` is a manifest, or
 * null. The sandbox lives in `mem` and borrows all three. False if an object cannot be decoded. */
bool sandbox_open(sandbox *box, arena *mem, const admission_engine *engine,
                  const admission_request *request, value params, int64_t now, admit_error *err);

typedef struct sandbox_result {
    value result; /* absent after an error */
    str error;
    uint64_t cost;
} sandbox_result;

sandbox_result sandbox_run(const sandbox *box, arena *mem, str source);

#endif
