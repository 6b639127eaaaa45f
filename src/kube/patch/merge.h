/* Merges an ApplyConfiguration into an object by the rules of server-side apply, as a
 * MutatingAdmissionPolicy does. */
#ifndef ADMIT_KUBE_PATCH_MERGE_H
#define ADMIT_KUBE_PATCH_MERGE_H

#include "kube/kind.h"
#include "value/value.h"

/* `object` with `patch` merged in, not yet decoded or defaulted again. `patch` is plain data; its
 * apiVersion and kind are ignored. `as_sent` lets `object` have unknown fields. On failure the
 * result is absent, and `error` holds the server's words that follow "error applying patch: ". */
value merge_apply_configuration(arena *mem, kube_release release, const kube_kind *kind,
                                value object, bool as_sent, value patch, str *error);

/* The same merge for what a client applies: it may set atomic fields, and is not checked. */
value merge_server_side(arena *mem, kube_release release, const kube_kind *kind, value object,
                        value applied);

#endif
