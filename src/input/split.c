#include "input/split.h"

/* A longer line takes the slow way, so that a file with no line breaks is not searched often. */
enum { JSON_LINE_SEARCH_BYTES = 32 << 10 };

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static size_t skip_space(str text, size_t at)
{
    while (at < text.len && is_space(text.data[at])) {
        at++;
    }
    return at;
}

static str trimmed(str text)
{
    text = str_skip(text, skip_space(text, 0));
    while (text.len && is_space(text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

/* The offset after the line break that follows `at`, or the end. */
static size_t next_line(str text, size_t at)
{
    const char *line_break = memchr(text.data + at, '\n', text.len - at);
    return line_break ? (size_t)(line_break - text.data) + 1 : text.len;
}

static bool starts_with(str text, size_t at, const char *prefix)
{
    return str_has_prefix(str_skip(text, at), str_from(prefix));
}

/* Moves `start` over what lies between documents. True if that includes a separator. */
static bool skip_preamble(str text, document_span *span)
{
    bool separated = false;
    while (span->start < text.len) {
        span->start += starts_with(text, span->start, "\xEF\xBB\xBF") ? 3 : 0;
        bool separator = starts_with(text, span->start, "---");
        size_t content = span->start + (separator ? 3 : 0);
        while (content < text.len && text.data[content] != '\n' && is_space(text.data[content])) {
            content++;
        }
        separated |= separator;
        if (content < text.len && text.data[content] != '\n' && text.data[content] != '#') {
            span->bad_separator = separator;
            break;
        }
        str comment = str_slice(text, content, next_line(text, content));
        if (str_contains(trimmed(comment), STR("\r"))) {
            break; /* YAML ends a comment at a lone CR too, so an object may follow on this line */
        }
        span->start = content + comment.len;
        span->lines_before++;
        if (str_take_prefix(&comment, STR("# Source: "))) {
            span->helm_source = trimmed(comment);
        } else if (separator) {
            span->helm_source = STR("");
        }
    }
    return separated;
}

static void find_yaml_end(str text, bool ends_at_brace, document_span *span)
{
    span->end = span->start;
    do {
        span->end = next_line(text, span->end);
        span->lines_within++;
    } while (span->end < text.len && !starts_with(text, span->end, "---") &&
             !(ends_at_brace && text.data[span->end] == '{'));
}

/* Written without branches, so that the compiler does many bytes at once. */
static bool may_hold_several_objects(str line)
{
    unsigned char found = 0;
    for (size_t i = 1; i < line.len; i++) {
        found |= (line.data[i - 1] == '}') & ((line.data[i] == '{') | (line.data[i] <= ' '));
    }
    return found;
}

/* The quick way, for JSON Lines: within one JSON text, { never follows }. */
static bool find_json_line_end(str text, document_span *span)
{
    str near = str_slice(text, 0, MIN_OF(text.len, span->start + JSON_LINE_SEARCH_BYTES));
    size_t end = next_line(near, span->start);
    str line = trimmed(str_slice(text, span->start, end));
    if (end == near.len || text.data[end] != '{' || !str_has_suffix(line, STR("}")) ||
        may_hold_several_objects(line)) {
        return false;
    }
    span->end = end;
    span->lines_within = 1;
    return true;
}

/* From an opening quote to the closing one, or to the end of the line if there is none. */
static size_t string_end(str text, size_t at)
{
    bool escaped = false;
    while (at + 1 < text.len && text.data[at + 1] != '\n') {
        at++;
        if (text.data[at] == '"' && !escaped) {
            break;
        }
        escaped = text.data[at] == '\\' && !escaped;
    }
    return at;
}

/* To the matching bracket; in a damaged text, to a line that can only start another document. */
static void find_json_end(str text, document_span *span)
{
    size_t depth = 0;
    char last = 0;
    size_t at = skip_space(text, span->start);
    do {
        char c = text.data[at];
        at = (c == '"' ? string_end(text, at) : at) + 1;
        depth += c == '{' || c == '[';
        depth -= c == '}' || c == ']';
        if (!is_space(c)) {
            last = c;
        } else if (c == '\n') {
            span->lines_within++;
            bool value_expected = last == '[' || last == ',' || last == ':';
            if (starts_with(text, at, "---") || (starts_with(text, at, "{") && !value_expected)) {
                break;
            }
        }
    } while (depth && at < text.len);
    span->end = at;
}

document_span split_document(str text, bool after_json)
{
    document_span span = {0};
    bool separated = skip_preamble(text, &span);
    span.end = span.start;
    if (span.start == text.len) {
        return span;
    }
    size_t first = skip_space(text, span.start);
    span.is_json =
        starts_with(text, first, "{") && starts_with(text, skip_space(text, first + 1), "\"");
    if (!span.is_json) {
        find_yaml_end(text, after_json && !separated, &span);
    } else if (!find_json_line_end(text, &span)) {
        find_json_end(text, &span);
    }
    return span;
}
