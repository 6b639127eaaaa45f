/* Object validation of custom resources and of their definitions. */
#ifndef ADMIT_ADMISSION_CUSTOM_CUSTOM_H
#define ADMIT_ADMISSION_CUSTOM_CUSTOM_H

#include "kube/crd.h"

/* What the server does to a custom resource between the two phases of admission: with a status
 * subresource, a request changes either the status or the rest; and the generation counts changes.
 * `old_object` is null for a CREATE. */
value custom_prepare(arena *mem, const kube_kind *kind, str subresource, value object,
                     value old_object);

/* Validates a prepared custom resource wholly: metadata, schema, list types, scale paths and
 * x-kubernetes-validations, with ratcheting against `old_object`. `subresource` is "" or "status".
 */
void custom_validate(const kube_kind *kind, str subresource, value object, value old_object,
                     field_errors *errors);

/* Validates a decoded CustomResourceDefinition wholly. */
void crd_validate(kube_release release, value object, value old_object, field_errors *errors);

#endif
