/* Text in double quotes with Go's escapes, as the server's messages show it (%q). */
#ifndef ADMIT_BASE_QUOTE_H
#define ADMIT_BASE_QUOTE_H

#include "base/buffer.h"

/* False for control, format, private-use and space characters other than U+0020. Unlike Go, it
 * takes code points that Unicode has not assigned to be printable. */
bool code_point_is_printable(uint32_t code_point);

void buffer_add_quoted(buffer *out, str text);
str str_quote(arena *mem, str text);

#endif
