/* Keeps the values of a Secret out of what people read. A policy's message may quote them, or a
 * mutation copy them elsewhere. */
#ifndef ADMIT_CLI_SECRETS_H
#define ADMIT_CLI_SECRETS_H

#include "admission/decision.h"
#include "admission/request.h"
#include "base/table.h"

#define SECRET_MASK "***"

typedef struct secret_list {
    bool is_secret; /* the request is for a Secret */
    table by_start; /* of its values, old and new, plain and in Base64 */
} secret_list;

secret_list secrets_of(arena *mem, const admission_request *request);

/* `text` with each of those values masked, except ones too short to tell from ordinary words. */
str secrets_masked(arena *mem, const secret_list *secrets, str text);

/* A copy with those values masked in all its texts. Its objects are left as they are. */
admission_decision decision_masked(arena *mem, const secret_list *secrets,
                                   const admission_decision *decision);

/* A Secret with each value masked, and without kubectl's annotation, which repeats them. */
value secret_without_values(arena *mem, value secret);

#endif
