/* Doubles from and to text, as Go's strconv and encoding/json do it. */
#ifndef ADMIT_VALUE_DOUBLE_TEXT_H
#define ADMIT_VALUE_DOUBLE_TEXT_H

#include "base/buffer.h"

/* As a precision: the fewest digits that read back as the same double, or as the same float. */
enum { DOUBLE_SHORTEST = -1, DOUBLE_SHORTEST_AS_FLOAT = -2 };

/* strconv.FormatFloat with format 'e', 'f' or 'g'. Writes NaN, +Inf and -Inf by those names. */
void buffer_add_double(buffer *out, double number, char format, int precision);

/* The shortest 'g' form, which is also fmt's %v and %g: 0.5, 100000, 1e+06. */
str double_text(arena *mem, double number);

/* As encoding/json writes a finite number: 1000000, 1e+21, 1e-7. */
void buffer_add_json_double(buffer *out, double number);

/* strconv.ParseFloat, with its hexadecimal form, underscores, "inf" and "nan". A number too large
 * for a double is a failure. */
bool double_parse(str text, double *number);

#endif
