/* What YAML's scalars mean to kubectl. */
#ifndef ADMIT_VALUE_YAML_SCALAR_H
#define ADMIT_VALUE_YAML_SCALAR_H

#include "value/value.h"

/* The null, bool, int, uint (past int64) or double that unquoted text stands for; absent when it
 * is a string. */
value yaml_resolve(arena *mem, str text);

/* A resolved scalar after kubectl has written it as JSON: a whole number is an int if it fits one.
 * Absent for NaN and the infinities. */
value yaml_scalar_as_json(arena *mem, value scalar);

/* A resolved scalar as the key of a JSON object; absent for what cannot be one. */
value yaml_scalar_as_key(arena *mem, value scalar);

#endif
