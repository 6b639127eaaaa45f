/* Results go to standard output, and everything else to standard error. */
#ifndef ADMIT_CLI_CONSOLE_H
#define ADMIT_CLI_CONSOLE_H

#include "base/buffer.h"

#include <stdio.h>

/* Keeps the two streams in order. False once `stream` has failed: there is no use going on. */
bool console_write(FILE *stream, const buffer *text);

/* Writes "admit: MESSAGE" to standard error, made harmless for a terminal. Returns false. */
bool console_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Flushes standard output. False if any of it was lost. */
bool console_finish(void);

/* True for a terminal, unless NO_COLOR is set or TERM is dumb. */
bool console_takes_colour(FILE *stream);

typedef enum text_style {
    STYLE_NONE,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_CYAN,
} text_style;

/* Adds `text`, made harmless for a terminal, in `style` if `colour` is on. */
void buffer_add_styled(buffer *out, bool colour, text_style style, str text);

#endif
