/* Scalars of built-in kinds in their canonical form. For the decoder. */
#ifndef ADMIT_KUBE_DECODE_DECODE_SCALAR_H
#define ADMIT_KUBE_DECODE_DECODE_SCALAR_H

#include "kube/schema.h"

/* What Go's zero value of a scalar, list or map type is written as. */
value decode_zero(schema_type type);

/* Absent when `given`, which is not null, is not of the type. */
value decode_scalar(arena *mem, schema_type type, value given);

/* A quantity in a list of resources, where it is rounded up to thousandths. */
value decode_resource_amount(arena *mem, value given);

/* The server's message for what is no quantity. */
const char *decode_quantity_problem(arena *mem, value given);

/* What is expected of a type, to follow "must be ". */
const char *decode_expectation(schema_type type);

#endif
