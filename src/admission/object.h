/* Objects of any kind, built in, custom or unknown, behind one set of calls. */
#ifndef ADMIT_ADMISSION_OBJECT_H
#define ADMIT_ADMISSION_OBJECT_H

#include "kube/decode/decode.h"
#include "kube/state/state.h"

/* A stand-in for a kind that admit does not know, with the plural that is usual for it. It borrows
 * its names. NULL when memory has run out. */
kube_kind *unknown_kind(arena *mem, str api_version, str kind, bool namespaced);

/* The state's kind for a manifest, or else a stand-in. NULL when memory has run out. */
const kube_kind *kind_of_manifest(arena *mem, const kube_state *state, value manifest);

/* False for a stand-in. */
bool kind_is_known(const kube_kind *kind);

/* Decodes and defaults into `errors->mem`, and adds what makes the object undecodable. */
value object_decode(kube_release release, const kube_kind *kind, value object, decode_mode mode,
                    field_errors *errors);

/* Decodes what a JSON Patch left. If that is no object of this kind, `cause` has the server's
 * words. */
value object_decode_patched(arena *mem, kube_release release, const kube_kind *kind, value patched,
                            decode_mode mode, str *cause);

/* A manifest as the cluster would hold it: decoded strictly and, unless it has a uid and so came
 * from a cluster, given what the server adds on creation. Its own status is kept. */
value object_as_stored(arena *mem, kube_release release, const kube_kind *kind, value manifest,
                       str default_namespace, field_errors *errors);

/* Adds a stored object, which is borrowed, to `store`; and if it is a CRD, the kinds that it
 * defines. */
void object_store(arena *mem, kube_store *store, kube_release release, const kube_kind *kind,
                  value object, uint64_t sequence);

/* Makes a stored object, which is borrowed, the latest addition to `state`. `mem` must be the same
 * for every such addition. */
void object_apply(arena *mem, kube_state *state, const kube_kind *kind, value object);

/* A decoded object in another version of its kind. Null stays null. Absent when admit cannot
 * convert it. */
value object_convert(arena *mem, const kube_state *state, value object, const kube_kind *to);

typedef VECTOR(const kube_kind *) kind_list;

/* The other versions in which the cluster serves a resource, in the server's order. */
kind_list equivalent_resources(arena *mem, const kube_state *state, const kube_kind *resource);

/* A key that is the same for one object in all its versions. */
str object_identity(arena *mem, state_type type, str namespace_name, str name);

#endif
