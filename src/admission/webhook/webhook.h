/* Admission webhooks, compiled from their configurations. They live in an arena, borrow the object
 * that they came from, and do not change. */
#ifndef ADMIT_ADMISSION_WEBHOOK_WEBHOOK_H
#define ADMIT_ADMISSION_WEBHOOK_WEBHOOK_H

#include "admission/policy/policy.h"
#include "admission/webhook/transport.h"

typedef struct webhook {
    str name;
    str configuration;
    size_t place; /* in its configuration */
    webhook_address address;
    match_criteria match;
    condition_list conditions;
    str review_version; /* "v1" or "v1beta1"; empty if it takes neither */
    bool fails_closed;
    bool has_side_effects;
    bool reinvokes;
} webhook;

typedef VECTOR(webhook) webhook_list;

bool kind_is_webhook_configuration(const kube_kind *kind, policy_phase *phase);

/* Validates a decoded configuration, and adds its webhooks, compiled into `errors->mem`, to
 * `hooks`. `old_object` is null unless this is an update. */
void webhooks_compile(expression_libraries *libraries, value object, value old_object,
                      field_errors *errors, webhook_list *hooks);

/* Puts webhooks in the server's order: by configuration, then as listed. */
void webhooks_sort(webhook_list *hooks);

/* The steps of the chain. */
extern const admission_step step_mutating_webhooks, step_validating_webhooks;

#endif
