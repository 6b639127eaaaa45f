/* What a policy's expressions do with their inputs, found without running them: which fields they
 * read, under which guards, and roughly at what cost. Variables are followed from where they are
 * used. The result is in the given arena and borrows from the expressions, which are traced. */
#ifndef ADMIT_LINT_FLOW_H
#define ADMIT_LINT_FLOW_H

#include "admission/policy/policy.h"
#include "lint/origin.h"

/* The entries that the cost estimate gives each list or map of the object, and any other. */
enum { LARGE_LIST = 1000, SMALL_LIST = 10 };

typedef enum use_kind {
    USE_READ,    /* a selection, which fails if the field is absent */
    USE_TEST,    /* has() */
    USE_EQUAL,   /* == `literal` */
    USE_ORDER,   /* <, <=, > or >= */
    USE_NUMBER,  /* int() or double() */
    USE_LOOP,    /* the range of a macro */
    USE_MENTION, /* the name of an input */
} use_kind;

typedef struct input_use {
    use_kind kind;
    const input_path *path;
    bool guarded;     /* something around it tests that the field is there */
    bool demanded;    /* that test is in an && with it */
    bool may_be_null; /* the input that it selects from has had no such test */
    value literal;
    const expression *root;   /* the one that the server runs */
    const expression *within; /* that, or a variable that it uses */
    const cel_expr *node;
} input_use;

typedef struct expression_cost {
    const expression *of;
    const cel_expr *dearest; /* the node that runs most often */
    double cost;
} expression_cost;

typedef struct policy_flow {
    VECTOR(input_use) uses;
    VECTOR(expression_cost) costs;
} policy_flow;

/* Of a webhook, `policy` has only the conditions. One too large to follow has no uses. */
policy_flow flow_trace(arena *mem, const admission_policy *policy);

#endif
