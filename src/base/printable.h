/* Other people's text, made harmless for a terminal or a CI log. */
#ifndef ADMIT_BASE_PRINTABLE_H
#define ADMIT_BASE_PRINTABLE_H

#include "base/buffer.h"

/* Adds `text` as part of one line. Control characters, invisible ones, bad UTF-8 and the start of a
 * CI system's log command become escapes such as \x1b. */
void buffer_add_printable(buffer *out, str text);

/* The same, but line breaks are kept, each followed by `indent` spaces. */
void buffer_add_printable_lines(buffer *out, str text, size_t indent);

/* `text` itself, or a copy with U+FFFD for each byte that is not UTF-8. */
str utf8_repaired(arena *mem, str text);

#endif
