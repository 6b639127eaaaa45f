/* The inside of an engine, for the steps of the chain. */
#ifndef ADMIT_ADMISSION_ENGINE_PARTS_H
#define ADMIT_ADMISSION_ENGINE_PARTS_H

#include "admission/chain/chain.h"
#include "admission/engine.h"
#include "admission/policy/set.h"
#include "admission/webhook/webhook.h"
#include "admission/window/window.h"

typedef struct added_object {
    value data;
    object_source source;

    /* What engine_finish() made of it, as far as it got. */
    const kube_kind *kind;
    const admission_policy *policy;
    const policy_binding *binding;
    webhook_list webhooks;
    size_t first_problem; /* with the count, those that it has on its own */
    size_t problem_count;
} added_object;

/* True for a policy, a binding, a webhook configuration or a ChangeWindow. */
bool object_decides_requests(value object);

struct admission_engine {
    arena mem;
    engine_options options;
    kube_state state;
    step_list steps; /* the chain, less what is switched off */
    policy_set policies[PHASE_COUNT];
    webhook_list webhooks[PHASE_COUNT];
    cel_sharing sharing; /* of what policies read of the objects */
    const window_set *windows;
    bool sees_managed_fields; /* some policy may look at them; otherwise they are not made */
    table kinds_read;         /* beyond those that the built-in plugins read */

    VECTOR(added_object) added;
    engine_problems problems;
    engine_problem out_of_memory; /* kept here, as there may be no room for it */
};

#endif
