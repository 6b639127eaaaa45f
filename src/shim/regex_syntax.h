/* The syntax of patterns, as far as regex.c needs to know it without RE2. */
#ifndef ADMIT_SHIM_REGEX_SYNTAX_H
#define ADMIT_SHIM_REGEX_SYNTAX_H

#include "base/str.h"

/* True only for valid patterns that mean the same to Go and RE2; false says nothing. It knows the
 * everyday syntax, and is hundreds of times faster than compiling. */
bool regex_is_plainly_valid(str pattern);

#endif
