/* The policies of one phase with their bindings, and which of them a request invokes. */
#ifndef ADMIT_ADMISSION_POLICY_SET_H
#define ADMIT_ADMISSION_POLICY_SET_H

#include "admission/policy/policy.h"
#include "admission/trace/journal.h"

/* Zeroed, then filled, then sealed; after that threads may share it. */
typedef struct policy_set {
    VECTOR(admission_policy *) policies; /* by name, once sealed */
    VECTOR(const policy_binding *) bindings;
    table by_name;
    table by_resource; /* to a candidate_list for each operation */
    struct candidate_list *for_any_resource;
} policy_set;

/* Joins the bindings to their policies and indexes the policies that have one. */
void policy_set_seal(arena *mem, policy_set *set);

/* One policy, through one binding, with one parameter; or why it could not be set up. */
typedef struct invocation {
    const admission_policy *policy;
    const policy_binding *binding; /* NULL if the problem is the policy's own */
    const kube_kind *resource;     /* the version that the policy's rule named */
    value params;                  /* null if there are none */
    str problem;                   /* empty, or the server's words */
} invocation;

typedef VECTOR(invocation) invocation_list;

static inline void invocation_record(const admission_pass *pass, const invocation *call)
{
    if (pass_is_traced(pass)) {
        journal_add(pass, (journal_entry){EVENT_INVOCATION, .policy = call->policy,
                                          .binding = call->binding, .params = call->params});
    }
}

/* By policy, binding and parameter name. Problems of policies that fail open are left out. */
invocation_list policy_set_match(const policy_set *set, const admission_pass *pass, value object);

/* Policies are given the request's Namespace: refuses the request if that does not exist. */
bool namespace_exists_for_policies(const admission_pass *pass);

/* The steps of the chain. */
extern const admission_step step_mutating_policies, step_validating_policies;

/* Policies never see their own configuration, nor the reviews that ask about a user. */
bool request_is_exempt_from_policies(const admission_request *request);

#endif
