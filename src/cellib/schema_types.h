/* The CEL types of values that have a schema, and the names that their fields have in CEL. */
#ifndef ADMIT_CELLIB_SCHEMA_TYPES_H
#define ADMIT_CELLIB_SCHEMA_TYPES_H

#include "cel/type.h"
#include "kube/schema.h"

/* The type of `schema`, in `mem`; an object is called `name`, which is borrowed, and the types of
 * its fields are made as the checker asks for them. NULL for what CEL cannot type, such as a
 * Quantity or a list of untyped values: a field of that sort does not exist. */
const cel_type *cel_schema_type(arena *mem, kube_release release, const kube_schema *schema,
                                str name);

/* A word such as `namespace`. Since 1.31 a field of that name can be written with no escape. */
bool cel_is_reserved_word(str name);

/* x-y becomes x__dash__y, and namespace becomes __namespace__. Empty if it has no name in CEL. */
str cel_escape_field(arena *mem, str name);

/* The field that a name in an expression stands for. */
str cel_unescape_field(arena *mem, str name);

#endif
