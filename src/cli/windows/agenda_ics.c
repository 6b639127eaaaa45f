/* The agenda as an iCalendar file. */
#include "admission/window/summary.h"
#include "base/utf8.h"
#include "cli/windows/agenda.h"

#include <inttypes.h>

enum { LONGEST_LINE = 75 /* bytes */ };

/* Folds between characters. */
static void add_line(buffer *out, str line)
{
    for (size_t room = LONGEST_LINE; line.len > room; room = LONGEST_LINE - 1) {
        str part = utf8_truncate(line, room);
        buffer_add(out, part);
        buffer_add_c(out, "\r\n ");
        line = str_skip(line, part.len);
    }
    buffer_add(out, line);
    buffer_add_c(out, "\r\n");
}

static str escaped(arena *mem, str text)
{
    buffer out = buffer_make(mem);
    for (size_t at = 0; at < text.len;) {
        uint32_t code = utf8_next(text, &at);
        if (code == '\\' || code == ';' || code == ',' || code == '\n') {
            buffer_add_byte(&out, '\\');
        }
        buffer_add_code_point(&out, code == '\n' ? 'n' : utf8_is_control(code) ? ' ' : code);
    }
    return buffer_str(&out);
}

static void add_time(buffer *out, const char *property, int64_t seconds)
{
    civil_time at = civil_from_seconds(seconds);
    buffer_add_format(out, "%s:%04" PRId64 "%02d%02dT%02d%02d%02dZ\r\n", property, at.year,
                      at.month, at.day, at.hour, at.minute, at.second);
}

/* The lines that all of a window's events share. */
static str shared_lines(arena *mem, const change_window *window)
{
    str_list sentences = summarise_window(mem, window);
    str description = str_join(mem, sentences.items, sentences.count, STR("\n"));
    buffer out = buffer_make(mem);
    add_line(&out, STR_CONCAT(mem, STR("SUMMARY:Change window "), escaped(mem, window->name)));
    add_line(&out, STR_CONCAT(mem, STR("DESCRIPTION:"), escaped(mem, description)));
    add_line(&out, STR("TRANSP:TRANSPARENT"));
    return buffer_str(&out);
}

void agenda_write_ics(buffer *out, const window_agenda *agenda, int64_t now)
{
    buffer_add_c(out, "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//admit//windows//EN\r\n");
    str shared = {0};
    for (size_t i = 0; i < agenda->openings.count; i++) {
        const window_opening *opening = &agenda->openings.items[i];
        const change_window *window = agenda->windows[opening->window];
        if (!i || opening[-1].window != opening->window) {
            shared = shared_lines(out->mem, window);
        }
        /* An event needs both ends, so the period's stand in for unknown ones. */
        time_span span = opening->span;
        span.start = span.start == TIME_LONG_AGO ? agenda->period.start : span.start;
        span.end = span.end == TIME_FAR_OFF ? agenda->period.end : span.end;
        str name = escaped(out->mem, window->name);
        buffer_add_c(out, "BEGIN:VEVENT\r\n");
        add_line(out,
                 str_format(out->mem, "UID:%" PRId64 "-%.*s@admit", span.start, STR_ARG(name)));
        add_time(out, "DTSTAMP", now);
        add_time(out, "DTSTART", span.start);
        add_time(out, "DTEND", span.end);
        buffer_add(out, shared);
        buffer_add_c(out, "END:VEVENT\r\n");
    }
    buffer_add_c(out, "END:VCALENDAR\r\n");
}
