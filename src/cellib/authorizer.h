/* The values of the variables `authorizer` and `authorizer.requestResource`. */
#ifndef ADMIT_CELLIB_AUTHORIZER_H
#define ADMIT_CELLIB_AUTHORIZER_H

#include "cel/value.h"
#include "kube/state/rbac.h"

extern const cel_type cel_authorizer_type, cel_resource_check_type;

/* Both borrow their arguments. The second takes a question with all but its verb filled in. */
value cel_authorizer(arena *mem, const rbac *rules, kube_user user);
value cel_resource_check(arena *mem, const rbac *rules, rbac_question question);

#endif
