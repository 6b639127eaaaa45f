/* Changes to decoded objects that defaulting, conversion and the registry share. */
#ifndef ADMIT_KUBE_OBJECT_EDIT_H
#define ADMIT_KUBE_OBJECT_EDIT_H

#include "kube/object.h"
#include "value/edit.h"

/* Counts the changes to a DaemonSet's template. */
#define DAEMON_SET_GENERATION "deprecated.daemonset.template.generation"

/* An absent `text` removes the annotation, and with the last one the map. */
value object_with_annotation(arena *mem, value object, const char *key, value text);

/* `keys` ends with NULL. */
value object_without_annotations(arena *mem, value object, const char *const *keys);

/* A named Namespace, with its name as a label too. */
value namespace_with_name_label(arena *mem, value object);

/* A CustomResourceDefinition, with its storage version among `status.storedVersions`. */
value crd_with_stored_version(arena *mem, value object);

#endif
