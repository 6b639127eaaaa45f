/* The server's validation of an object, between the mutating and the validating phase. */
#ifndef ADMIT_KUBE_VALIDATION_VALIDATE_H
#define ADMIT_KUBE_VALIDATION_VALIDATE_H

#include "kube/field_error.h"
#include "kube/kind.h"

/* Adds what is wrong with `object`, which is decoded, defaulted and prepared for storage. `kind` is
 * the object's own (Scale, for that subresource), and `old_object` is absent or null on creation.
 * Any kind's metadata is checked, a custom one's too; the result says whether its body was. */
bool validate_object(field_errors *errors, kube_release release, const kube_kind *kind,
                     str subresource, value object, value old_object);

#endif
