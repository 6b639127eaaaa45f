/* Keeps the values of a Secret out of what people read. A policy's message may quote them, or a
 * mutation copy them elsewhere. */
#ifndef ADMIT_CLI_OUTPUT_SECRETS_H
#define ADMIT_CLI_OUTPUT_SECRETS_H

#include "admission/decision.h"
#include "admission/request.h"
#include "base/table.h"

#define SECRET_MASK "***"

typedef struct secret_list {
    bool is_secret; /* the request is for a Secret */
    /* The values of that Secret and of any parameter, in each form that a message may give them. */
    table by_start;
    table short_values;
} secret_list;

secret_list secrets_of(arena *mem, const admission_request *request,
                       const admission_decision *decision);

/* `text` with each of those values masked: a short one only where it is not part of a word. */
str secrets_masked(arena *mem, const secret_list *secrets, str text);

/* A copy with the values of Secrets masked in all its texts. Its objects are left as they are. */
admission_decision decision_masked(arena *mem, const admission_request *request,
                                   const admission_decision *decision);

/* The finding's message. One that stands in the policy is left whole: a gap in it would tell. */
str finding_masked(arena *mem, const secret_list *secrets, const admission_finding *finding);

/* A copy with its findings and notes masked. The rest is the server's, byte for byte. */
admission_decision decision_with_findings_masked(arena *mem, const admission_request *request,
                                                 const admission_decision *decision);

/* A Secret with each value masked, and without kubectl's annotation, which repeats them. */
value secret_without_values(arena *mem, value secret);

#endif
