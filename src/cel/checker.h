/* The type checker. Its parts share this header; others need only cel_check_tree(). */
#ifndef ADMIT_CEL_CHECKER_H
#define ADMIT_CEL_CHECKER_H

#include "cel/env.h"
#include "cel/unify.h"

typedef struct cel_tree_facts {
    uint64_t slots_used;
    uint32_t local_count;
} cel_tree_facts;

/* Gives every node its type, resolves names and overloads, and validates literals. Types are made
 * in `scratch`, except those of objects, which go to the arena of `issues`. */
cel_tree_facts cel_check_tree(arena *scratch, const cel_env *env, cel_expr *tree,
                              cel_issues *issues);

/* A macro's variable, and those of the macros around it. */
typedef struct cel_scope {
    const struct cel_scope *outer;
    str name;
    const cel_type *type;
    uint32_t index;
} cel_scope;

typedef struct cel_checker {
    arena *mem;
    const cel_env *env;
    cel_issues *issues;
    cel_inference inference;
    const cel_scope *scope;
    cel_tree_facts facts;
} cel_checker;

/* Sets the node's type, and returns it. */
const cel_type *cel_check_expr(cel_checker *checker, cel_expr *expr);

/* These return the node's type. */
const cel_type *cel_check_container(cel_checker *checker, cel_expr *expr);
const cel_type *cel_check_object(cel_checker *checker, cel_expr *expr);
const cel_type *cel_check_loop(cel_checker *checker, cel_expr *expr);

/* Makes `expr` refer to the variable or type called `name`, and returns its type; or NULL. */
const cel_type *cel_resolve_name(cel_checker *checker, cel_expr *expr, str name);

/* The error type, after a report, if `object` has no such field. */
const cel_type *cel_check_field(cel_checker *checker, const cel_type *object, str name,
                                uint32_t at);

/* Reports the operand unless it may be a bool. */
bool cel_check_condition(cel_checker *checker, const cel_expr *operand);

/* These return the error type. */
const cel_type *cel_report_undeclared(cel_checker *checker, const cel_expr *expr);
const cel_type *cel_report_mismatch(cel_checker *checker, uint32_t at, const cel_type *expected,
                                    const cel_type *found);
const cel_type *cel_report_no_overload(cel_checker *checker, const cel_expr *call,
                                       const cel_type *const *args);

/* Reports lists and maps of mixed types, and whatever the overloads' `validate` hooks find. */
void cel_validate_literals(cel_checker *checker, const cel_expr *expr, bool may_mix);

#endif
