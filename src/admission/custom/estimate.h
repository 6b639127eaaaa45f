/* The server's worst-case estimate of what a rule costs, by which it refuses a CRD. */
#ifndef ADMIT_ADMISSION_CUSTOM_ESTIMATE_H
#define ADMIT_ADMISSION_CUSTOM_ESTIMATE_H

#include "admission/custom/schema_size.h"
#include "cel/ast.h"

/* One run of a checked expression, whose `self` has this schema. */
uint64_t estimate_cost(arena *mem, const cel_expr *tree, const custom_schema *self, bool is_root);

#endif
