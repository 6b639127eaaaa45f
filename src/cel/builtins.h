/* The operators, and the few functions that belong to the language itself. */
#ifndef ADMIT_CEL_BUILTINS_H
#define ADMIT_CEL_BUILTINS_H

#include "cel/library.h"

/* As the server's messages show them: "_+_". */
extern const str cel_operator_names[CEL_OP_COUNT];

/* A row without `call` is only for the checker: the planner has a node of its own for it. */
extern const cel_library cel_builtins;

/* A tenth of the smaller operand's size. */
uint64_t cel_comparison_cost(const value *args, value result);

#endif
