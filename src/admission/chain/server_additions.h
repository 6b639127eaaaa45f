/* What the server adds to a request, beyond the object's defaults, before admission sees it. */
#ifndef ADMIT_ADMISSION_CHAIN_SERVER_ADDITIONS_H
#define ADMIT_ADMISSION_CHAIN_SERVER_ADDITIONS_H

#include "admission/chain/step.h"

/* A DELETE's options, with a Pod's grace period and a Namespace's precondition filled in. */
value completed_delete_options(arena *mem, const admission_request *request);

/* `object` with `metadata.managedFields`, unless it came with them: the old object's, and an entry
 * for this client if it changes anything. The entry has no `fieldsV1`. */
value with_managed_fields(const admission_pass *pass, value object);

#endif
