/* What an expression may refer to. Compiling only reads it. The environment itself may go away
 * afterwards, but its functions, types and names must outlive the programs. */
#ifndef ADMIT_CEL_ENV_H
#define ADMIT_CEL_ENV_H

#include "cel/library.h"

enum { CEL_MAX_VARIABLES = 64 };

/* A variable's place in the table is its slot in a run. */
typedef struct cel_variable {
    str name;             /* may have dots: "authorizer.requestResource" */
    const cel_type *type; /* NULL leaves the slot undeclared */
} cel_variable;

typedef struct cel_env {
    const cel_functions *functions;
    const cel_variable *variables;
    size_t variable_count;

    /* Declares `variables`, with a field for each definition, typed after its program's result. */
    bool has_definitions;
    const cel_definition *definitions;
    size_t definition_count;

    /* Further object types by name, or NULL: "Object.spec" for `Object.spec{...}`. Such a literal
     * gives a cel_typed_object(). The type may be allocated from `mem`; `name` must be copied. */
    const cel_type *(*find_type)(const void *context, arena *mem, str name);
    const void *context;

    cel_sharing *sharing; /* or NULL */
    bool traced; /* programs report to cel_run's `trace`, at the same cost but more slowly */
} cel_env;

#endif
