/* Who may do what, by the Roles and bindings in a state and those of a new cluster. */
#ifndef ADMIT_KUBE_STATE_RBAC_H
#define ADMIT_KUBE_STATE_RBAC_H

#include "kube/state/state.h"
#include "kube/user.h"

/* An index of bindings by subject. It never changes, so threads may share it. */
typedef struct rbac rbac;

typedef struct rbac_question {
    kube_user user;
    str verb;
    str path; /* not empty for a request that names no resource */
    str group;
    str resource;
    str subresource;
    str namespace_name;
    str name;
} rbac_question;

/* Lives in `mem` and borrows the state's objects. NULL when memory has run out. */
const rbac *rbac_load(arena *mem, const kube_state *state);

/* `reason`, unless NULL, gets the server's account of the answer, which is often empty. */
bool rbac_allows(arena *mem, const rbac *rules, const rbac_question *question, str *reason);

#endif
