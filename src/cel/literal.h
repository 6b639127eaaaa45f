/* Values as they would be written in CEL. */
#ifndef ADMIT_CEL_LITERAL_H
#define ADMIT_CEL_LITERAL_H

#include "base/buffer.h"
#include "cel/value.h"

/* On one line. An opaque value is its type's name and, if it has one, its text in parentheses. */
void cel_write_literal(buffer *out, value v);

#endif
