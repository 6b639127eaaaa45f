/* The CEL types in which mutations are written, and their values as plain data. */
#ifndef ADMIT_ADMISSION_PATCH_TYPES_H
#define ADMIT_ADMISSION_PATCH_TYPES_H

#include "cel/type.h"

/* `Object` and `JSONPatch`. */
extern const cel_type patch_object_type, json_patch_type;

/* For cel_env: those two, and `Object.` followed by any path. */
const cel_type *find_patch_type(const void *context, arena *mem, str name);

/* Both are absent on failure, with the server's words in `problem`. */
value apply_configuration_from_cel(arena *mem, value result, str *problem);
value json_patch_from_cel(arena *mem, value result, str *problem);

#endif
