/* How large the server takes a schema's values to be at worst: from maxItems, maxProperties and
 * maxLength, or else from the size of a request. All arithmetic stops at UINT64_MAX. */
#ifndef ADMIT_ADMISSION_CUSTOM_SCHEMA_SIZE_H
#define ADMIT_ADMISSION_CUSTOM_SCHEMA_SIZE_H

#include "kube/custom/schema.h"

/* Bytes, items or members; 0 for anything else. */
uint64_t schema_largest_size(const custom_schema *schema);

/* How many values of this schema fit in one request. */
uint64_t schema_most_occurrences(const custom_schema *schema);

static inline uint64_t cost_sum(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

static inline uint64_t cost_product(uint64_t a, uint64_t b)
{
    return b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

#endif
