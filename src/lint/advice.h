/* The checks behind the table in advice.c. Each looks at one valid object, and calls advise() for
 * what it finds. */
#ifndef ADMIT_LINT_ADVICE_H
#define ADMIT_LINT_ADVICE_H

#include "lint/fields.h"

typedef struct advisor {
    const lint_job *job;
    const admission_policy *policy; /* never NULL; of other objects it has only match conditions */
    kind_list kinds;                /* that the policy's rules name */
    policy_flow flow;

    const struct advice_rule *rule; /* the one being checked */
    table advised;                  /* the fields that it has spoken of, as it does once each */
} advisor;

/* Both say what was found; the rule's row adds the fix. The second points at part of `within`. */
void advise(advisor *self, str field, const char *format, ...) PRINTF_LIKE(3, 4);
void advise_at(advisor *self, const expression *within, const cel_expr *node, const char *format,
               ...) PRINTF_LIKE(4, 5);

typedef void advice_check(advisor *self);

/* advice_objects.c: how policies, bindings and parameters fit together, and what they match. */
advice_check check_unbound_policy, check_dangling_binding, check_missing_params,
    check_missing_scale, check_lockout, check_duplicate_variables, check_message_text;

/* advice_rules.c */
advice_check check_dead_rules;

/* advice_expressions.c */
advice_check check_optional_fields, check_null_objects, check_defaulted_values, check_quantities,
    check_condition_namespace, check_other_containers, check_cost, check_nested_literals;

/* True if the policy's rules take this, and so do those of a binding, if it has any. */
bool advisor_matches(const advisor *self, admission_operation operation, const kube_kind *resource,
                     str subresource);

#endif
