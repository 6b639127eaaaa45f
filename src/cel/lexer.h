/* Splits CEL source into tokens. Texts point into the source, or into the arena if unescaped. */
#ifndef ADMIT_CEL_LEXER_H
#define ADMIT_CEL_LEXER_H

#include "cel/ast.h"

/* Punctuation, such as '(' or '?', is a kind of its own: the character. */
typedef enum cel_token_kind {
    CEL_TOKEN_END,
    CEL_TOKEN_INVALID, /* `literal` is a string that says why */
    CEL_TOKEN_NAME,
    CEL_TOKEN_LITERAL,  /* an int is left unsigned: the parser knows its sign */
    CEL_TOKEN_OPERATOR, /* `op`: a binary one, or CEL_OP_NOT */
} cel_token_kind;

typedef struct cel_token {
    int kind;
    cel_operator op;
    uint32_t start;
    uint32_t end;
    value literal;
} cel_token;

/* The first token at or after byte `at`. */
cel_token cel_next_token(arena *mem, str source, size_t at);

#endif
