/* A parsed template. All of it lives in one arena. */
#ifndef ADMIT_TEMPLATE_TREE_H
#define ADMIT_TEMPLATE_TREE_H

#include "base/table.h"
#include "template/functions.h"
#include "template/template.h"

typedef struct template_operand {
    enum {
        OPERAND_CONSTANT,
        OPERAND_DOT,
        OPERAND_VARIABLE,
        OPERAND_FUNCTION,
        OPERAND_PIPELINE,
    } kind;
    union {
        value constant;
        str variable; /* without its $ */
        const template_function *function;
        const struct template_pipeline *pipeline;
    };
    str_list fields; /* the .a.b that follows */
} template_operand;

/* A function and its arguments, or one operand. Never empty. */
typedef VECTOR(template_operand) template_command;

typedef struct template_pipeline {
    str_list variables; /* that it sets: at most one, or two in a range */
    bool assigns;       /* with = rather than := */
    VECTOR(template_command) commands;
} template_pipeline;

typedef VECTOR(struct template_statement) template_block;

typedef struct template_statement {
    enum template_statement_kind {
        STATEMENT_TEXT,
        STATEMENT_PRINT,
        STATEMENT_IF,
        STATEMENT_WITH,
        STATEMENT_RANGE,
        STATEMENT_BREAK,
        STATEMENT_CONTINUE,
        STATEMENT_CALL,
    } kind;
    size_t at; /* in the source */
    str text;  /* or the name of the template that it calls */
    template_pipeline pipeline;
    template_block body;
    template_block otherwise;
} template_statement;

struct text_template {
    str source;
    template_block body;
    table definitions; /* of template_block, by name */
    table fields_read; /* the fields of the data that it names */
    bool reads_all;    /* it uses the data as a whole */
};

#endif
