/* The part of the chain that admit runs as a webhook: an engine's policies, and ChangeWindows. All
 * else is the calling API server's job, so objects are judged exactly as it sent them, whatever
 * fields and kinds its release has. */
#ifndef ADMIT_ADMISSION_SERVING_H
#define ADMIT_ADMISSION_SERVING_H

#include "admission/engine.h"

typedef struct serving_call {
    bool mutating; /* else validating */
    const kube_state *state;
    const struct window_set *windows;
    bool windows_unknown; /* what any window could cover is then refused */
    int64_t now;
    uint64_t cost_allowance; /* for all policies together; 0 for none */
} serving_call;

typedef enum serving_outcome {
    SERVING_DECIDED,    /* what admit cannot answer is refused, with a 5xx */
    SERVING_ASSUMED,    /* the same, but resting on an assumed Namespace, as a warning says */
    SERVING_TOO_COSTLY, /* for the allowance or for `mem`: `decision` is not to be used */
} serving_outcome;

/* `engine` was made `as_webhook`. */
serving_outcome engine_serve(const admission_engine *engine, arena *mem, const serving_call *call,
                             const admission_request *request, admission_decision *decision);

#endif
