/* The AdmissionReview that a webhook is sent, and its answer as the server reads it. */
#ifndef ADMIT_ADMISSION_WEBHOOK_EXCHANGE_H
#define ADMIT_ADMISSION_WEBHOOK_EXCHANGE_H

#include "admission/webhook/webhook.h"

typedef struct webhook_exchange {
    const webhook *hook;
    str uid;
    str failure;    /* why the call counts as failed; empty if `response` is sound */
    value response; /* the review's `response` */
    value patch;    /* its operations; absent if there are none */
} webhook_exchange;

/* The review always says that it is a dry run, whatever the request does. */
webhook_call exchange_begin(const admission_pass *pass, const webhook *hook,
                            const request_view *view, webhook_exchange *exchange);

void exchange_end(arena *mem, const webhook_call *call, policy_phase phase,
                  webhook_exchange *exchange);

#endif
