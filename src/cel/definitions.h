/* `variables`: an object whose fields are programs, each run when it is first needed. */
#ifndef ADMIT_CEL_DEFINITIONS_H
#define ADMIT_CEL_DEFINITIONS_H

#include "cel/env.h"

extern const cel_type cel_definitions_type;

/* `variables` itself, as a value. */
value cel_definitions_value(void);

/* The place of the last one with this name, or `count`. */
size_t cel_find_definition(const cel_definition *definitions, size_t count, str name);

/* NULL if there is no such definition. */
const cel_type *cel_definition_type(arena *mem, const cel_env *env, str name);

/* Runs one, and stores its value. */
void cel_compute_definition(cel_run *run, size_t index);

static inline const value *cel_definition_value(cel_run *run, size_t index)
{
    if (run->definition_values[index].kind == VALUE_ABSENT) {
        cel_compute_definition(run, index);
    }
    return &run->definition_values[index];
}

/* What a loop over `variables` visits: a list of their values, or the first error. */
value cel_all_definition_values(cel_run *run);

#endif
