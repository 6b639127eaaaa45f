/* Data as a CRD's rules see it. */
#ifndef ADMIT_ADMISSION_CUSTOM_TYPED_VALUE_H
#define ADMIT_ADMISSION_CUSTOM_TYPED_VALUE_H

#include "kube/custom/schema.h"

/* `data` with doubles, timestamps, durations, bytes, sets and keyed lists where the schema says so,
 * with fields under their names in CEL, and without null fields. A part that does not fit its
 * schema becomes a CEL error. The result is in `mem`, and shares what needs no change. */
value custom_typed_value(arena *mem, const custom_schema *schema, value data);

/* The server loses the schema of a list or map that it puts in an optional: its parts stay plain
 * JSON. Fields still get their names in CEL, so that it compares with a typed value. */
value custom_optional_content(arena *mem, const custom_schema *schema, value data);

#endif
