/* Go's literals, as templates have them. */
#ifndef ADMIT_TEMPLATE_LITERAL_H
#define ADMIT_TEMPLATE_LITERAL_H

#include "value/value.h"

/* Takes a number, a character or a string from the front of `text`, which is not empty. Absent if
 * what stands there is none, or is malformed. A string may borrow from `text`. */
value template_take_literal(arena *mem, str *text);

#endif
