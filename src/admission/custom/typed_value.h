/* Data as a CRD's rules see it. */
#ifndef ADMIT_ADMISSION_CUSTOM_TYPED_VALUE_H
#define ADMIT_ADMISSION_CUSTOM_TYPED_VALUE_H

#include "kube/custom/schema.h"

/* `data` with doubles, timestamps, durations, bytes, sets and keyed lists where the schema says so,
 * with fields under their names in CEL, and without null fields. A part that does not fit its
 * schema becomes a CEL error. The result is in `mem`, and shares what needs no change. */
value custom_typed_value(arena *mem, const custom_schema *schema, value data);

#endif
