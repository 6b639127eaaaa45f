/* ChangeWindows: times when changes are forbidden, or the only times that they are allowed.
 *
 * A window is compiled once, into an arena, and may then belong to any number of sets. Threads may
 * share windows and sets. docs/change-windows.md describes the API. */
#ifndef ADMIT_ADMISSION_WINDOW_WINDOW_H
#define ADMIT_ADMISSION_WINDOW_WINDOW_H

#include "admission/chain/step.h"

/* On a ChangeWindow whose actions owe restoring. */
#define RESTORE_FINALIZER "addons.projectcapsule.dev/restore"

/* In an executor's user info, with the UID of the ChangeWindow that it acts for. */
#define EXECUTION_EXTRA "addons.projectcapsule.dev/execution"

typedef struct change_window change_window;
typedef struct window_set window_set;

/* Known without a CRD. It has no schema: kube_decode() reads its metadata, and this file the rest.
 */
extern const kube_kind change_window_kind;

/* Adds the unknown fields and wrong types outside `metadata`: what a request gets a 400 for. */
void window_check_shape(value object, field_errors *errors);

/* Validates `object` (its shape too, but not its metadata) and compiles it into `errors->mem`.
 * `object` is borrowed. If it adds errors, the result is a window that refuses, with 503, whatever
 * it might have covered. NULL only when memory has run out. */
const change_window *window_compile(kube_release release, value object, field_errors *errors);

/* True if a ChangeWindow has the RESTORE_FINALIZER. */
bool window_is_held(value object);

/* Adds why a create or update is refused. An update that leaves the spec alone passes, so that an
 * invalid window can lose its finalizers. */
void window_validate(kube_release release, value object, value old_object, field_errors *errors);

typedef struct window_set_options {
    str own_namespace; /* never touched, like kube-system; may be empty */
    bool forecast;     /* a denial gets a note that says when the request would next be allowed */
} window_set_options;

/* Indexes `windows`, which are borrowed (the array is not). NULL when memory has run out. */
const window_set *window_set_build(arena *mem, const change_window *const *windows, size_t count,
                                   window_set_options options);

/* The set's windows, by name. */
const change_window *const *window_set_list(const window_set *set, size_t *count);

/* False for a request that no window ever touches, such as one in kube-system. */
bool window_set_may_touch(const window_set *set, const admission_request *request);

/* True if some target's apiVersion selects the resource, whatever its kind may be. */
bool window_set_names_group(const window_set *set, const kube_kind *resource);

/* The validating step: adds the set's refusal, findings and warnings to the pass's decision. */
void window_set_judge(const window_set *set, const admission_pass *pass, value object);

#endif
