#include "cel/issues.h"

#include "base/utf8.h"

enum { MAX_ISSUES = 100, MAX_QUOTED_LINE_BYTES = 16384 };

void cel_report(cel_issues *issues, uint32_t at, const char *format, ...)
{
    if (++issues->total > MAX_ISSUES) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    cel_issue issue = {at, str_vformat(issues->mem, format, arguments)};
    va_end(arguments);

    VECTOR_PUSH(issues->mem, &issues->list, issue);
    cel_issue *list = issues->list.items;
    for (size_t i = issues->list.count; i > 1 && list[i - 2].at > list[i - 1].at; i--) {
        cel_issue later = list[i - 2];
        list[i - 2] = list[i - 1];
        list[i - 1] = later;
    }
}

/* A character of several bytes is taken to be wide, and gets a wide mark. */
static void add_marked_line(buffer *out, str line, size_t column_bytes)
{
    buffer_add_c(out, "\n | ");
    for (size_t i = 0; i < line.len; i++) {
        buffer_add_byte(out, (char)(line.data[i] == '\t' ? ' ' : line.data[i]));
    }
    buffer_add_c(out, "\n | ");
    for (size_t at = 0; at < column_bytes;) {
        buffer_add_c(out, utf8_next(line, &at) < 0x80 ? "." : "\uff0e");
    }
    bool wide = column_bytes < line.len && (unsigned char)line.data[column_bytes] >= 0x80;
    buffer_add_c(out, wide ? "\uff3e" : "^");
}

static void add_issue(buffer *out, const cel_issue *issue, str source)
{
    if (issue->at == CEL_NOWHERE) {
        buffer_add_format(out, "ERROR: <input>:-1:0: %.*s", STR_ARG(issue->message));
        return;
    }
    size_t line_number = 1;
    size_t line_start = 0;
    for (size_t i = 0; i < issue->at; i++) {
        if (source.data[i] == '\n') {
            line_number++;
            line_start = i + 1;
        }
    }
    size_t column = utf8_count(str_slice(source, line_start, issue->at)) + 1;
    buffer_add_format(out, "ERROR: <input>:%zu:%zu: ", line_number, column);
    buffer_add(out, issue->message);

    str line;
    str rest;
    str_cut(str_skip(source, line_start), '\n', &line, &rest);
    if (source.len && line.len <= MAX_QUOTED_LINE_BYTES) {
        add_marked_line(out, line, issue->at - line_start);
    }
}

str cel_issues_text(const cel_issues *issues, str source)
{
    buffer out = buffer_make(issues->mem);
    for (size_t i = 0; i < issues->list.count; i++) {
        buffer_add_c(&out, i ? "\n" : "");
        add_issue(&out, &issues->list.items[i], source);
    }
    if (issues->total > MAX_ISSUES) {
        buffer_add_format(&out, "\n%zu more errors were truncated", issues->total - MAX_ISSUES);
    }
    return buffer_str(&out);
}
