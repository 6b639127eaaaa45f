/* Finds, in an expression's trace, the parts that made it false or made it fail. Results live in
 * `mem` and borrow from the journal. */
#ifndef ADMIT_ADMISSION_TRACE_BLAME_H
#define ADMIT_ADMISSION_TRACE_BLAME_H

#include "admission/policy/policy.h"
#include "admission/trace/journal.h"

typedef enum operand_role {
    OPERAND_READ,
    OPERAND_PRESENT, /* has() found it, and did not read it */
    OPERAND_ELEMENT, /* a macro's variable: the item that the macro had come to */
} operand_role;

/* Something that a blamed part read. */
typedef struct blame_operand {
    str text;   /* as written: `c.image` */
    value seen; /* absent for a field that is not there */
    str field;  /* its path in the request's object; empty if it came from elsewhere */
    operand_role role;
} blame_operand;

typedef struct blamed_part {
    const expression *within; /* the expression that ran, or one of the policy's variables */
    const cel_expr *expr;
    value result;
    VECTOR(blame_operand) operands;
} blamed_part;

typedef VECTOR(blamed_part) blame_list;

/* For an EVENT_EXPRESSION whose result is false or an error. A false `||` gives one part for each
 * alternative. `invoked` is the EVENT_INVOCATION before it. */
blame_list blame_expression(arena *mem, const journal_entry *ran, const journal_entry *invoked);

#endif
