/* A parsed expression, with macros expanded. The checker fills in types and what names refer to. */
#ifndef ADMIT_CEL_AST_H
#define ADMIT_CEL_AST_H

#include "cel/value.h"

typedef enum cel_expr_kind {
    CEL_EXPR_LITERAL, /* `constant` */
    CEL_EXPR_NAME,    /* `name` */
    CEL_EXPR_SELECT,  /* args[0].name */
    CEL_EXPR_HAS,     /* has(args[0].name) */
    CEL_EXPR_CALL,    /* `name`, such as "size" or "_+_"; a member call's target is args[0] */
    CEL_EXPR_LIST,    /* args: the items */
    CEL_EXPR_MAP,     /* args: each key, then its value */
    CEL_EXPR_OBJECT,  /* name{...}; args: each field's name as a literal, then its value */
    CEL_EXPR_LOOP,    /* a macro: `loop` and `variables`; args are in the order of cel_loop_part */
} cel_expr_kind;

/* The calls that have syntax of their own. A run of && or of || is one call. */
typedef enum cel_operator {
    CEL_OP_NONE,
    CEL_OP_CONDITIONAL,
    CEL_OP_OR,
    CEL_OP_AND,
    CEL_OP_EQUAL,
    CEL_OP_NOT_EQUAL,
    CEL_OP_LESS,
    CEL_OP_LESS_EQUAL,
    CEL_OP_GREATER,
    CEL_OP_GREATER_EQUAL,
    CEL_OP_IN,
    CEL_OP_ADD,
    CEL_OP_SUBTRACT,
    CEL_OP_MULTIPLY,
    CEL_OP_DIVIDE,
    CEL_OP_MODULO,
    CEL_OP_NOT,
    CEL_OP_NEGATE,
    CEL_OP_INDEX,
    CEL_OP_OPTIONAL_INDEX,
    CEL_OP_OPTIONAL_SELECT, /* args[1] is the field's name, as a literal */
    CEL_OP_COUNT,
} cel_operator;

typedef enum cel_loop_kind {
    CEL_LOOP_ALL,
    CEL_LOOP_EXISTS,
    CEL_LOOP_EXISTS_ONE,
    CEL_LOOP_FILTER,
    CEL_LOOP_MAP, /* also transformList */
    CEL_LOOP_TRANSFORM_MAP,
    CEL_LOOP_TRANSFORM_ENTRIES,
    CEL_LOOP_OPTIONAL_MAP,
    CEL_LOOP_OPTIONAL_FLAT_MAP,
    CEL_LOOP_BIND, /* no loop: the variable is args[0] itself, and the body is the result */
} cel_loop_kind;

/* The filter is there only if the macro was given one beside its body. */
typedef enum cel_loop_part { CEL_LOOP_RANGE, CEL_LOOP_BODY, CEL_LOOP_CONDITION } cel_loop_part;

typedef enum cel_referent {
    CEL_REFERS_TO_NOTHING,
    CEL_REFERS_TO_SLOT,        /* the environment's variable number `index` */
    CEL_REFERS_TO_LOCAL,       /* a macro's variable number `index` */
    CEL_REFERS_TO_DEFINITIONS, /* `variables` */
    CEL_REFERS_TO_CONSTANT,    /* `constant`: a type, by its name */
} cel_referent;

typedef struct cel_expr cel_expr;

struct cel_expr {
    cel_expr_kind kind;
    cel_operator op;
    cel_loop_kind loop;
    cel_referent referent;
    bool member;    /* a call written as target.name(...) */
    bool optional;  /* an item or value marked with `?` */
    bool ambiguous; /* the types leave more than one overload possible */
    bool shareable; /* it uses no variables but its own and those of the cel_sharing */
    uint32_t start; /* the bytes of the source that it covers */
    uint32_t end;
    uint32_t at;    /* the byte that messages point to */
    uint32_t depth; /* of the tree from here down, as the server counts it */
    uint32_t index; /* see cel_referent; of a loop, its first variable's number */
    uint32_t count;
    cel_expr **args;
    str name;
    union {
        value constant;
        str variables[2]; /* the second may be empty */
        struct {
            const struct cel_function *function;
            const struct cel_overload *overload; /* the first that fits */
        };
    };
    const cel_type *type;
};

/* optMap() and optFlatMap(), which the server expands into a conditional. */
static inline bool cel_is_optional_map(const cel_expr *expr)
{
    return expr->loop == CEL_LOOP_OPTIONAL_MAP || expr->loop == CEL_LOOP_OPTIONAL_FLAT_MAP;
}

#endif
