/* Type inference: which types fit which, and what that reveals about type parameters. */
#ifndef ADMIT_CEL_UNIFY_H
#define ADMIT_CEL_UNIFY_H

#include "cel/library.h"

typedef struct cel_binding {
    uint32_t serial;
    const cel_type *type;
} cel_binding;

/* Zeroed apart from `mem`, which holds all that is made here. */
typedef struct cel_inference {
    arena *mem;
    VECTOR(const cel_type *) bound; /* by serial less one; NULL while unknown */
    VECTOR(cel_binding) undo;       /* what the current attempt has overwritten */
} cel_inference;

static inline bool cel_type_is_dyn(const cel_type *type)
{
    return type->kind == CEL_DYN;
}

/* A parameter of which nothing is known yet. */
const cel_type *cel_fresh_parameter(cel_inference *inference);

/* These learn from success, and leave no trace on failure. The second gives the overload's result
 * type for these arguments, or NULL. */
bool cel_unify(cel_inference *inference, const cel_type *from, const cel_type *to);
const cel_type *cel_unify_call(cel_inference *inference, const cel_overload *overload,
                               const cel_type *const *args, size_t count);

/* Of two types that unify, the one that says less. */
const cel_type *cel_more_general(const cel_type *a, const cel_type *b);

/* `type` with what is known filled in. The second makes dyn of what is not. */
const cel_type *cel_substitute(cel_inference *inference, const cel_type *type);
const cel_type *cel_settle(cel_inference *inference, const cel_type *type);

#endif
