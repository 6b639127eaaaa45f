/* Object validation of custom resources and of their definitions. Errors and warnings are added in
 * `errors->mem`. `old_object` is not set for a CREATE. */
#ifndef ADMIT_ADMISSION_CUSTOM_CUSTOM_H
#define ADMIT_ADMISSION_CUSTOM_CUSTOM_H

#include "kube/crd.h"

/* Validates a custom resource that is prepared for storage, wholly: metadata, schema, list types,
 * scale paths and x-kubernetes-validations, with ratcheting. `subresource` is "" or "status". */
void custom_validate(const kube_kind *kind, str subresource, value object, value old_object,
                     field_errors *errors, str_list *warnings);

/* Validates a decoded CustomResourceDefinition wholly. */
void crd_validate(kube_release release, value object, value old_object, field_errors *errors);

#endif
