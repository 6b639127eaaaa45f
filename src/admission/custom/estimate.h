/* The server's worst-case estimate of what a rule costs, by which it refuses a CRD. It is worked
 * out from the schema's maxItems, maxProperties and maxLength, or else from the size of a request.
 * All arithmetic stops at UINT64_MAX. */
#ifndef ADMIT_ADMISSION_CUSTOM_ESTIMATE_H
#define ADMIT_ADMISSION_CUSTOM_ESTIMATE_H

#include "cel/ast.h"
#include "kube/custom/schema.h"

/* One run of a checked expression, whose `self` has this schema. */
uint64_t estimate_cost(arena *mem, const cel_expr *tree, const custom_schema *self, bool is_root);

/* How many values of this schema fit in one request. */
uint64_t estimate_occurrences(const custom_schema *schema);

static inline uint64_t cost_sum(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

static inline uint64_t cost_product(uint64_t a, uint64_t b)
{
    return b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

#endif
