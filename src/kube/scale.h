/* The scale subresource. Results live in `mem` and share the rest. */
#ifndef ADMIT_KUBE_SCALE_H
#define ADMIT_KUBE_SCALE_H

#include "kube/kind.h"
#include "value/value.h"

/* The Scale of a stored object. Absent for a kind that admit does not know. */
value scale_of(arena *mem, const kube_kind *kind, value object);

/* The stored object after its Scale has been set. */
value object_with_scale(arena *mem, const kube_kind *kind, value object, value scale);

#endif
