/* Compiled CEL expressions. A program never changes, so threads may share one. */
#ifndef ADMIT_CEL_PROGRAM_H
#define ADMIT_CEL_PROGRAM_H

#include "cel/env.h"

typedef struct cel_program cel_program;

typedef enum cel_stage {
    CEL_STAGE_PARSE,
    CEL_STAGE_CHECK,
    CEL_STAGE_PLAN, /* the server's "program instantiation failed" */
    CEL_STAGE_DONE,
} cel_stage;

typedef struct cel_compilation {
    cel_stage stage; /* the one that failed, or CEL_STAGE_DONE */

    /* After a failure. `error` is the server's text: before planning, that of cel_issues_text(). */
    str error;
    cel_issues issues;

    /* Once the check has passed. */
    const cel_type *type;
    uint64_t slots_used;  /* a bit for each variable named, not counting those of definitions */
    const cel_expr *tree; /* only from cel_check(), or for a traced environment */

    const cel_program *program; /* NULL unless compiled to the end */
} cel_compilation;

/* Everything in the result belongs to `mem`, and nothing refers to `source`. */
cel_compilation cel_compile(arena *mem, const cel_env *env, str source);

/* Parses and checks, without planning. The tree is kept even if the check fails. */
cel_compilation cel_check(arena *mem, const cel_env *env, str source);

/* Runs `program`, and sets the costs in `run`. A CEL error is an ordinary value. Passing the cost
 * limit or filling the arena gives an error too, which `||` cannot hide. The result may point into
 * the program, the inputs or the run's arena. */
value cel_eval(const cel_program *program, cel_run *run);

#endif
