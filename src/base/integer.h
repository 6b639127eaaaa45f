/* Integers from and to text. */
#ifndef ADMIT_BASE_INTEGER_H
#define ADMIT_BASE_INTEGER_H

#include "base/str.h"

/* All of `text` must be digits of `base`, with no sign, prefix or space, and fit. */
bool uint_parse(str text, unsigned base, uint64_t *number);

/* The same, after an optional + or -. */
bool int_parse(str text, unsigned base, int64_t *number);

/* For a decimal that int_parse() refuses, the CAUSE in Go's `strconv.Atoi: parsing "x": CAUSE`. */
const char *int_parse_cause(str text);

str int_text(arena *mem, int64_t number);

#endif
