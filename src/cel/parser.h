/* Makes a tree of CEL source. The tree is in `mem`, and points into the source. */
#ifndef ADMIT_CEL_PARSER_H
#define ADMIT_CEL_PARSER_H

#include "cel/library.h"

/* `macros` is from cel_enabled_macros(). NULL after the first issue, or when memory has run out. */
cel_expr *cel_parse(arena *mem, str source, unsigned macros, cel_issues *issues);

/* Rewrites `call` in place if it is a macro. False if it is a faulty one, which is reported. */
bool cel_expand_macro(arena *mem, cel_expr *call, unsigned macros, cel_issues *issues);

/* The text of a name, or of a name and the fields selected from it. Otherwise empty. */
str cel_dotted_name(arena *mem, const cel_expr *expr);

#endif
