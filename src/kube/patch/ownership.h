/* What server-side apply removes, going by an object's managedFields. */
#ifndef ADMIT_KUBE_PATCH_OWNERSHIP_H
#define ADMIT_KUBE_PATCH_OWNERSHIP_H

#include "value/value.h"

/* `object` without the fields that `manager` applied before, that `applied` no longer has and that
 * nobody else owns. The result lives in `mem` and shares the rest. */
value without_abandoned_fields(arena *mem, value object, value applied, str manager,
                               str subresource);

#endif
