/* Validating and mutating admission policies and their bindings, compiled. They live in an arena,
 * borrow the objects that they came from, and do not change once they are in a set. */
#ifndef ADMIT_ADMISSION_POLICY_POLICY_H
#define ADMIT_ADMISSION_POLICY_POLICY_H

#include "admission/expression/expression.h"
#include "admission/match/match.h"

typedef enum policy_phase { PHASE_MUTATING, PHASE_VALIDATING, PHASE_COUNT } policy_phase;

typedef struct policy_validation {
    expression test;
    expression message_expression;
    str message; /* the one given, or the server's default */
    const char *reason;
    int code;
} policy_validation;

typedef struct policy_annotation {
    str key; /* with the policy's name in front */
    expression text;
} policy_annotation;

typedef struct param_ref {
    bool given;
    str name; /* empty when there is a selector */
    str namespace_name;
    kube_selector selector;
    bool deny_when_missing;
} param_ref;

typedef struct policy_binding {
    str name;
    str policy_name;
    match_criteria match;
    param_ref params;
    value actions;       /* as given */
    unsigned action_set; /* a bit for each finding_action */
} policy_binding;

typedef struct admission_policy {
    str name;
    bool fails_closed;
    match_criteria match;
    str param_api_version; /* both empty without a paramKind */
    str param_kind;
    condition_list conditions;
    variable_list variables;
    uint64_t inputs_used; /* a bit for each input_slot */

    VECTOR(policy_validation) validations;
    bool has_message_expressions;
    VECTOR(policy_annotation) annotations;

    VECTOR(expression) mutations;
    bool reinvokes;

    VECTOR(const policy_binding *) bindings; /* by name; filled in by the set */
} admission_policy;

/* The values of failurePolicy and reinvocationPolicy, then NULL. Webhooks have them too. */
extern const char *const failure_policies[], *const reinvocation_policies[];

/* True for the kinds MutatingENDING and ValidatingENDING of the admission group. */
bool kind_has_phase(const kube_kind *kind, str ending, policy_phase *phase);

/* True for the two kinds of policy and the two of binding, in any version. */
bool kind_is_policy(const kube_kind *kind, policy_phase *phase);
bool kind_is_binding(const kube_kind *kind, policy_phase *phase);

/* Validate the spec of a decoded object and compile it into `errors->mem`. The result is of use
 * only if no error was added, and is NULL when memory has run out. `old_object` is null unless this
 * is an update. */
admission_policy *policy_compile(expression_libraries *libraries, policy_phase phase, value object,
                                 value old_object, field_errors *errors);
policy_binding *binding_compile(kube_release release, policy_phase phase, value object,
                                field_errors *errors);

/* Adds an error for each DELETE in a MatchResources' rules, where nothing could be mutated. */
void refuse_mutating_deletes(field_errors *errors, const field_path *path, value resources);

#endif
