/* The state of evaluation. The caller fills in the first part, and may then run any number of
 * programs, on one thread. */
#ifndef ADMIT_CEL_RUN_H
#define ADMIT_CEL_RUN_H

#include "cel/ast.h"
#include "cel/sharing.h"

typedef struct cel_run cel_run;

/* One of a policy's `variables`: a named program that runs when it is first needed. */
typedef struct cel_definition {
    str name;
    const struct cel_program *program; /* NULL if it did not compile */
    str error;                         /* why not */
} cel_definition;

struct cel_run {
    arena *mem;
    void *host;          /* for the callbacks */
    uint64_t cost_limit; /* for each program, and apart from it for each definition */

    /* A value for each variable of the environment. An absent one is asked of `resolve`, which may
     * be NULL, and the answer is stored. If that is absent too, using the variable is an error. */
    value *slots;
    value (*resolve)(cel_run *run, size_t slot);

    /* The environment's definitions (more may follow them), and room for as many values. Zero the
     * values to have them worked out, and charged, again. */
    const cel_definition *definitions;
    size_t definition_count;
    value *definition_values;

    cel_memo *memos; /* from cel_memos_make(), or NULL */

    /* A traced program calls this with each part of the expression as it is worked out. */
    void (*trace)(cel_run *run, const cel_expr *expr, value result);

    /* Set by each cel_eval(): its own cost, and that of the definitions that it made run. */
    uint64_t cost;
    uint64_t definitions_cost;

    /* During a call of an overload with a `prepare` hook: what that made, or NULL. */
    const void *prepared;

    /* The evaluator's own. */
    value *locals;
    uint64_t cost_when_stopped;
    size_t depth;
};

#endif
