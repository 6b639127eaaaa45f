/* x-kubernetes-validations: the CEL rules in a CRD's schema. */
#ifndef ADMIT_ADMISSION_CUSTOM_RULES_H
#define ADMIT_ADMISSION_CUSTOM_RULES_H

#include "cel/program.h"
#include "kube/crd.h"
#include "kube/custom/schema.h"

enum { SLOT_SELF, SLOT_OLD_SELF, RULE_SLOTS };

typedef struct rule_expression {
    const cel_program *program; /* NULL if it is blank, or on failure */
    str error;                  /* the server's words; empty if there is none */
    bool uses_old_self;
    const cel_expr *tree; /* only if asked for */
} rule_expression;

/* How the rules of one schema are compiled. */
typedef struct rule_compiler {
    arena *mem;
    const cel_functions *functions;
    const cel_type *self; /* from rule_self_type() */
    bool keeps_trees;
} rule_compiler;

/* NULL if rules cannot see a value of this schema. */
const cel_type *rule_self_type(arena *mem, kube_release release, const custom_schema *schema,
                               bool is_root);

/* Compiles an entry's `rule`, or its `messageExpression`. */
rule_expression rule_compile(const rule_compiler *compiler, value entry, bool is_message);

/* Runs every rule in and beneath `schema`, compiling them when they are first needed. `old_data`
 * may be absent. With `warnings`, a rule that fails on an unchanged value goes there instead. */
void rules_check(field_errors *errors, const field_path *path, const kube_crd *crd,
                 const custom_schema *schema, value data, value old_data, str_list *warnings);

#endif
