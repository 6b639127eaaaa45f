/* The CEL types in which mutations are written, and their values as plain data. */
#ifndef ADMIT_ADMISSION_EXPRESSION_PATCH_TYPES_H
#define ADMIT_ADMISSION_EXPRESSION_PATCH_TYPES_H

#include "cel/type.h"

/* `Object` and `JSONPatch`. */
extern const cel_type patch_object_type, json_patch_type;

/* For cel_env: those two, and `Object.` followed by any path. */
const cel_type *find_patch_type(const void *context, arena *mem, str name);

/* Both are absent on failure, with the cause in `problem`. `inputs` lists what the expression could
 * read: the server takes nested lists and maps from there, but not ones that CEL has made. */
value apply_configuration_from_cel(arena *mem, value result, value inputs, str *problem);
value json_patch_from_cel(arena *mem, value result, value inputs, str *problem);

#endif
