/* Where the characters of a long string, such as a CEL expression, stand in their file. */
#ifndef ADMIT_INPUT_TEXT_LINES_H
#define ADMIT_INPUT_TEXT_LINES_H

#include "input/document.h"

/* The line of each byte of `text`, which is the value of `field`, however it was quoted or folded.
 * NULL when memory has run out. */
const uint32_t *object_text_lines(arena *mem, const input_object *object, str field, str text);

#endif
