/* Compiles the CEL expressions of policies and webhooks, as the server does when it stores one. */
#ifndef ADMIT_ADMISSION_EXPRESSION_EXPRESSION_H
#define ADMIT_ADMISSION_EXPRESSION_EXPRESSION_H

#include "admission/expression/inputs.h"
#include "cel/program.h"

/* Where an expression stands decides what it may name and what it must give. */
typedef enum expression_role {
    ROLE_CONDITION,
    ROLE_VARIABLE,
    ROLE_VALIDATION,
    ROLE_MESSAGE,
    ROLE_ANNOTATION,
    ROLE_APPLY_CONFIGURATION,
    ROLE_JSON_PATCH,
} expression_role;

typedef struct expression {
    expression_role role;
    str field; /* "spec.validations[0].expression"; like `tree`, only if it is traced */
    const cel_expr *tree;
    str source;
    const cel_program *program; /* NULL if there is none, or it did not compile */
} expression;

typedef struct match_condition {
    str name;
    expression test;
} match_condition;

typedef VECTOR(match_condition) condition_list;

/* A policy's `variables`, in two lists of the same length. */
typedef struct variable_list {
    VECTOR(cel_definition) definitions;
    VECTOR(expression) bodies;
} variable_list;

/* A release's function tables, each built in `mem` when it is first needed. */
typedef struct expression_libraries {
    arena *mem;
    kube_release release;
    bool traced;
    cel_sharing *sharing; /* or NULL */
    const cel_functions *by_flags[4];
} expression_libraries;

/* For one policy or webhook. Programs live in `errors->mem` and borrow the source. */
typedef struct expression_scope {
    field_errors *errors;
    expression_libraries *libraries;
    bool has_params;
    bool has_variables;
    value stored; /* on an update, the old object: its expressions may use newer libraries */

    variable_list variables; /* those compiled so far */
    uint64_t inputs_used;    /* a bit for each input_slot */
} expression_scope;

/* Adds what is wrong at `path`. */
expression expression_compile(expression_scope *scope, expression_role role, const field_path *path,
                              value source);

/* Validate and compile the lists `matchConditions` and `variables` of `parent`, found at `path`. */
condition_list conditions_compile(expression_scope *scope, const field_path *path, value parent);
void variables_compile(expression_scope *scope, const field_path *path, value parent);

#endif
