/* Initialisers for values in constant tables, which cost nothing to use. */
#ifndef ADMIT_VALUE_CONSTANT_H
#define ADMIT_VALUE_CONSTANT_H

#include "value/value.h"

/* clang-format off */
#define CONSTANT_TEXT(literal) {.kind = VALUE_STRING, .len = sizeof(literal) - 1, .as.text = "" literal}
#define CONSTANT_INT(number) {.kind = VALUE_INT, .as.integer = (number)}
#define CONSTANT_MEMBER(name, ...) {CONSTANT_TEXT(name), __VA_ARGS__}

/* Over an array of values, or of at most VALUE_SMALL_MAP members. */
#define CONSTANT_LIST(array) {.kind = VALUE_LIST, .len = COUNT_OF(array), .as.items = (array)}
#define CONSTANT_MAP(array) {.kind = VALUE_MAP, .len = COUNT_OF(array), .as.members = (array)}
/* clang-format on */

#endif
