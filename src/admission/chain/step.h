/* What a step of the chain is given, and how it answers. */
#ifndef ADMIT_ADMISSION_CHAIN_STEP_H
#define ADMIT_ADMISSION_CHAIN_STEP_H

#include "admission/decision.h"
#include "admission/request.h"

/* One request on its way through the chain. */
typedef struct admission_pass {
    arena *mem;
    const struct admission_engine *engine;
    const kube_state *state;
    const struct window_set *windows;
    const admission_request *request;
    admission_decision *decision;
    int64_t now;                 /* seconds since the epoch */
    const char *step;            /* the name of the step that is running */
    bool reinvoked;              /* the mutating steps are running for the second time */
    bool as_sent;                /* in a webhook: objects are never decoded, so lose no field */
    uint64_t cost_allowance;     /* past this cost in all, policies stop running; 0 for none */
    struct admission_memo *memo; /* what steps have worked out and may share */
} admission_pass;

/* A mutating step returns the object, changed or not. A validating one has no way to change it.
 * Either may be NULL. Both are called for every request. */
typedef struct admission_step {
    const char *name;
    value (*mutate)(const admission_pass *pass, value object);
    void (*validate)(const admission_pass *pass, value object);
} admission_step;

/* Refuses the request with exactly this status, unless it is refused already. Adds no finding. */
void pass_refuse(const admission_pass *pass, int code, const char *reason, str message);

/* `pods "web" is forbidden: CAUSE`, as the server frames a refusal. */
str pass_forbidden_message(const admission_pass *pass, str cause);

/* Refuses with 403 and that framing, and adds the step's finding. */
void pass_forbid(const admission_pass *pass, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses with exactly this status, and adds the message as the step's finding. */
void pass_deny(const admission_pass *pass, int code, const char *reason, str message);

/* Refuses with this status and these causes, each also a finding. */
void pass_refuse_fields(const admission_pass *pass, int code, const char *reason, str message,
                        const field_errors *errors);

/* Refuses with 422 and these causes, each also a finding. Does nothing if there are none. */
void pass_refuse_invalid(const admission_pass *pass, const field_errors *errors);

void pass_add_finding(const admission_pass *pass, admission_finding finding);

/* Counts a policy, window or webhook configuration that looks at the request, on its first run. */
void pass_count_judge(const admission_pass *pass, str name);

/* A warning for the client. The server's limits and its dropping of repeats are applied later. */
void pass_warn(const admission_pass *pass, str text);

/* An audit annotation. As in the server, the first value of a key stays. */
void pass_annotate(const admission_pass *pass, str key, str text);
bool pass_has_annotation(const admission_pass *pass, str key);

/* Tells the user of something that admit assumed or does not model. Repeats are dropped. */
void pass_note(const admission_pass *pass, const char *format, ...) PRINTF_LIKE(2, 3);

/* The request's Namespace. One that the state lacks is absent if the state is complete; otherwise
 * it is assumed to exist with no labels but its name, and pass_namespace_is_assumed() is true. */
value pass_namespace(const admission_pass *pass);
bool pass_namespace_is_assumed(const admission_pass *pass);

/* The answer depends on the Namespace's labels or annotations: notes it, if they are assumed. */
void pass_rely_on_namespace(const admission_pass *pass);

/* Ends the request without an answer, because the answer hangs on something not modelled. */
void pass_give_up(const admission_pass *pass, const char *format, ...) PRINTF_LIKE(2, 3);

/* What a Namespace that is not in the state is taken to be. */
value plain_namespace(arena *mem, str name);

#endif
