/* What is wrong with an expression. Everything is in the arena `mem`. */
#ifndef ADMIT_CEL_ISSUES_H
#define ADMIT_CEL_ISSUES_H

#include "base/str.h"

typedef struct cel_issue {
    uint32_t at; /* a byte of the source, or CEL_NOWHERE */
    str message;
} cel_issue;

#define CEL_NOWHERE UINT32_MAX

typedef struct cel_issues {
    arena *mem;
    VECTOR(cel_issue) list; /* in the order of the source */
    size_t total;           /* including those left out of a long list */
} cel_issues;

void cel_report(cel_issues *issues, uint32_t at, const char *format, ...) PRINTF_LIKE(3, 4);

/* The server's form: for each issue "ERROR: <input>:1:5: message", the line, and a caret. */
str cel_issues_text(const cel_issues *issues, str source);

#endif
