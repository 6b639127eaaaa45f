/* Which kinds an engine's policies can match at all, whatever an object's name and labels. */
#ifndef ADMIT_ADMISSION_MATCH_REACH_H
#define ADMIT_ADMISSION_MATCH_REACH_H

#include "admission/engine.h"

typedef struct policy_reach {
    bool asked;      /* some policy can match the operation that was asked about */
    bool other_only; /* some policy cannot, but can match the other one */
} policy_reach;

/* Only policies that name this very version of the resource count. */
policy_reach engine_reach(const admission_engine *engine, const kube_kind *resource,
                          admission_operation asked, admission_operation other);

/* True if a rule of some policy takes this API group. */
bool engine_names_group(const admission_engine *engine, str group);

#endif
