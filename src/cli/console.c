#include "cli/console.h"

#include "base/printable.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Reports a failure at once, while errno is fresh, and only the first. A reader that has gone away,
 * as `head` does, needs no message. */
static bool write_output(str text, bool flush)
{
    if (ferror(stdout)) {
        return false;
    }
    fwrite(text.data, 1, text.len, stdout);
    if (flush && !ferror(stdout)) {
        fflush(stdout);
    }
    if (ferror(stdout) && errno != EPIPE) {
        fprintf(stderr, "admit: cannot write the output: %s\n", strerror(errno));
    }
    return !ferror(stdout);
}

bool console_write(FILE *stream, const buffer *text)
{
    if (stream == stdout) {
        return write_output(buffer_str(text), false);
    }
    if (text->len) {
        write_output(STR(""), true);
        fwrite(text->data, 1, text->len, stream);
    }
    return !ferror(stream);
}

bool console_error(const char *format, ...)
{
    arena mem = arena_make(0);
    buffer line = buffer_make(&mem);
    va_list arguments;
    va_start(arguments, format);
    buffer_add(&line, STR("admit: "));
    buffer_add_printable_lines(&line, str_vformat(&mem, format, arguments), 2);
    buffer_add_byte(&line, '\n');
    va_end(arguments);
    console_write(stderr, &line);
    arena_free(&mem);
    return false;
}

bool console_finish(void)
{
    return write_output(STR(""), true);
}

bool console_takes_colour(FILE *stream)
{
    const char *refused = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refused && *refused) && !(terminal && !strcmp(terminal, "dumb")) &&
           isatty(fileno(stream));
}

void buffer_add_styled(buffer *out, bool colour, text_style style, str text)
{
    static const char codes[][sizeof "\x1b[00m"] = {
        [STYLE_BOLD] = "\x1b[1m",   [STYLE_FAINT] = "\x1b[2m",   [STYLE_RED] = "\x1b[31m",
        [STYLE_GREEN] = "\x1b[32m", [STYLE_YELLOW] = "\x1b[33m", [STYLE_CYAN] = "\x1b[36m",
    };
    bool styled = colour && style != STYLE_NONE;
    buffer_add_c(out, styled ? codes[style] : "");
    buffer_add_printable(out, text);
    buffer_add_c(out, styled ? "\x1b[0m" : "");
}
