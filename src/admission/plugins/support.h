/* What the plugins share. Results live in the pass's arena, or borrow from the inputs. */
#ifndef ADMIT_ADMISSION_PLUGINS_SUPPORT_H
#define ADMIT_ADMISSION_PLUGINS_SUPPORT_H

#include "admission/chain/step.h"
#include "value/edit.h"

static inline bool pass_creates(const admission_pass *pass, const char *group, const char *resource)
{
    return pass->request->operation == OPERATION_CREATE &&
           request_is_for(pass->request, group, resource);
}

static inline bool pass_updates(const admission_pass *pass, const char *group, const char *resource)
{
    return pass->request->operation == OPERATION_UPDATE &&
           request_is_for(pass->request, group, resource);
}

static inline bool pass_writes(const admission_pass *pass, const char *group, const char *resource)
{
    return pass_creates(pass, group, resource) || pass_updates(pass, group, resource);
}

/* True for a request to one subresource of a core resource. */
static inline bool pass_is_for_subresource(const admission_pass *pass, const char *resource,
                                           const char *subresource)
{
    const admission_request *request = pass->request;
    return str_is(request->subresource, subresource) && !request->resource->group.len &&
           str_is(request->resource->resource, resource);
}

/* Says that a named object which an incomplete state lacks is taken to exist. */
void pass_note_assumed(const admission_pass *pass, const char *kind, str name, const char *how);

/* The newest class with either annotation set to "true", or absent. `beta_key` may be NULL. */
value pass_default_class(const admission_pass *pass, state_type type, const char *key,
                         const char *beta_key);

/* The annotation that outranks spec.storageClassName, or else that field. Absent without either. */
value claim_storage_class(value claim);

/* Why the server's own client would not even ask for an object of this name; empty if it would. */
str unusable_name_problem(arena *mem, str name);

#endif
