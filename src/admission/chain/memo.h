/* What the steps of one request work out once and share. Zeroed at the start of the request. */
#ifndef ADMIT_ADMISSION_CHAIN_MEMO_H
#define ADMIT_ADMISSION_CHAIN_MEMO_H

#include "admission/object.h"
#include "base/table.h"

/* Which mutating policies or webhooks have earned a second run. See reinvocation.h. */
typedef struct reinvocation_record {
    value last_output;
    str_list waiting; /* have run, and nothing has changed since */
    table due;
} reinvocation_record;

typedef struct admission_memo {
    bool namespace_looked_up;
    bool namespace_assumed;
    bool assumption_matters;
    value namespace_object;
    value namespace_labels; /* absent until a selector has needed them */

    bool equivalents_listed;
    kind_list equivalents;

    value request_input; /* CEL's `request`, for the version and name in which the request came */
    const struct rbac *rbac;

    table annotation_keys; /* of the decision */

    value mutated; /* the object as the mutating steps left it */
    bool patched;  /* by a policy or a webhook */
    bool reinvocation_asked;
    reinvocation_record policy_reinvocation;
    reinvocation_record webhook_reinvocation;

    uint64_t cost_so_far; /* of policies, counted only against a pass's `cost_allowance` */

    str gave_up; /* why there is no answer; empty while there may be one */
} admission_memo;

#endif
