/* Checks of a decoded value against a CRD's schema, short of its CEL rules. Each adds to `errors`;
 * `path` is that of the value, and NULL for a whole object. */
#ifndef ADMIT_KUBE_CUSTOM_VALIDATE_H
#define ADMIT_KUBE_CUSTOM_VALIDATE_H

#include "kube/crd.h"
#include "kube/custom/schema.h"

/* The OpenAPI keywords. What is unchanged from `old_data`, which may be absent, is forgiven. */
void custom_check_values(field_errors *errors, const field_path *path, const kube_crd *crd,
                         const custom_schema *schema, value data, value old_data);

/* The same for a schema's default, where x-kubernetes-int-or-string does not restrict the type. */
void custom_check_default(field_errors *errors, const field_path *path, const kube_crd *crd,
                          const custom_schema *schema, value data);

/* That no item of a set, and no key of a list of type map, is repeated. */
void custom_check_lists(field_errors *errors, const field_path *path, const custom_schema *schema,
                        value data);

/* The apiVersion, kind and metadata of embedded resources. */
void custom_check_embedded(field_errors *errors, const field_path *path,
                           const custom_schema *schema, value data);

/* That `text` would be a DNS label in lower case, as a kind's name must be. */
void custom_check_kind_name(field_errors *errors, const field_path *path, str text);

#endif
