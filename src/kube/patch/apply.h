/* What `kubectl apply`, or a strategic merge patch, makes of a stored object. Results live in `mem`
 * and share the rest. */
#ifndef ADMIT_KUBE_PATCH_APPLY_H
#define ADMIT_KUBE_PATCH_APPLY_H

#include "kube/kind.h"
#include "value/value.h"

#define LAST_APPLIED_ANNOTATION "kubectl.kubernetes.io/last-applied-configuration"

/* The object that the server gets to decode: `stored` with what `manifest` sets, and without what
 * only the previous manifest set. That is `previous`, or if it is absent the one that `stored`
 * records in its annotation. The annotation is brought up to date, but never added. */
value kubectl_apply(arena *mem, kube_release release, const kube_kind *kind, value stored,
                    value previous, value manifest);

/* A strategic merge patch of a built-in kind, with its directives. A malformed one is not refused.
 */
value strategic_patch_apply(arena *mem, kube_release release, const kube_kind *kind, value stored,
                            value patch);

#endif
