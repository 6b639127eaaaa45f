#include "server/log.h"

#include "base/time_text.h"
#include "base/utf8.h"
#include "value/json.h"

#include <limits.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_FIELD = 1024 };

/* Fields that would take a line past PIPE_BUF are left out: up to there, a write to a pipe that has
 * room neither waits nor mixes with another. */
static void add_field(buffer *line, const char *name, str text)
{
    size_t before = line->len;
    buffer_add_c(line, before ? ",\"" : "{\"");
    buffer_add_c(line, name);
    buffer_add_c(line, "\":");
    json_write_string(line, utf8_truncate(text, LONGEST_FIELD));
    line->len = text.len && line->len + strlen("}\n") <= PIPE_BUF ? line->len : before;
}

void log_write(log_level level, const char *message, const log_field *fields, size_t count)
{
    static const char *const levels[] = {
        [LOG_LEVEL_INFO] = "info", [LOG_LEVEL_WARNING] = "warning", [LOG_LEVEL_ERROR] = "error"};
    arena mem = arena_make(0);
    buffer line = buffer_make(&mem);
    add_field(&line, "time", rfc3339_text(&mem, time(NULL)));
    add_field(&line, "level", str_from(levels[level]));
    add_field(&line, "message", str_from(message));
    for (size_t i = 0; i < count; i++) {
        add_field(&line, fields[i].name, fields[i].text);
    }
    buffer_add_c(&line, "}\n");
    if (!arena_failed(&mem) && poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) > 0) {
        (void)!write(STDERR_FILENO, line.data, line.len);
    }
    arena_free(&mem);
}
