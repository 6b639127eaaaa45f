/* Regular expressions in Go's dialect, matched in linear time. Threads may share a pattern. */
#ifndef ADMIT_SHIM_REGEX_H
#define ADMIT_SHIM_REGEX_H

#include "base/str.h"

typedef struct regex regex;

/* The result lives as long as `mem`. On failure returns NULL, with Go's message in `problem`:
 * "error parsing regexp: missing closing ): `(a`". */
const regex *regex_compile(arena *mem, str pattern, str *problem);

/* True if the pattern matches anywhere in `text`. */
bool regex_matches(const regex *pattern, str text);

/* Up to `limit` successive matches, as slices of `text`. */
str_list regex_find_all(arena *mem, const regex *pattern, str text, size_t limit);

#endif
