/* Checks of what all kinds share. Each adds to `errors`; `path` is that of the value given. */
#ifndef ADMIT_KUBE_VALIDATION_META_H
#define ADMIT_KUBE_VALIDATION_META_H

#include "kube/syntax/names.h"

/* ObjectMeta, with its labels, annotations, owner references and finalizers. */
void validate_metadata(field_errors *errors, const field_path *path, value metadata,
                       bool namespaced, name_format name);

/* What an update may not change. A missing uid or deletion mark stands for the stored one. */
void validate_metadata_update(field_errors *errors, const field_path *path, value metadata,
                              value old_metadata);

void validate_label_selector(field_errors *errors, const field_path *path, value selector);

#endif
