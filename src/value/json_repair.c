#include "value/json_repair.h"

#include "base/integer.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "value/double_text.h"

typedef struct repairer {
    buffer *out;
    str text;
    size_t at;
    uint32_t line;
    size_t line_start;
    admit_error *err;
} repairer;

static bool fail(const repairer *r, const char *cause)
{
    uint32_t column = (uint32_t)(r->at - r->line_start + 1);
    return error_set_at(r->err, r->line, column, "invalid JSON: %s%s", cause,
                        r->at == r->text.len ? ", but the text ends" : "");
}

/* The next byte, or NUL at the end. */
static char peek(const repairer *r)
{
    return (char)(r->at < r->text.len ? r->text.data[r->at] : 0);
}

static bool take_any(repairer *r, const char *choices)
{
    bool found = ascii_is_one_of(peek(r), choices);
    r->at += found;
    return found;
}

static void skip_space(repairer *r)
{
    while (take_any(r, " \t\r\n")) {
        if (r->text.data[r->at - 1] == '\n') {
            r->line++;
            r->line_start = r->at;
        }
    }
}

static bool copy_token(repairer *r, const char *token)
{
    skip_space(r);
    if (!str_has_prefix(str_skip(r->text, r->at), str_from(token))) {
        return false;
    }
    buffer_add_c(r->out, token);
    r->at += strlen(token);
    return true;
}

static bool take_digits(repairer *r)
{
    size_t start = r->at;
    while (ascii_is_digit(peek(r))) {
        r->at++;
    }
    return r->at > start;
}

static bool repair_number(repairer *r)
{
    size_t start = r->at;
    take_any(r, "-");
    bool valid = (take_any(r, "0") || take_digits(r)) && (!take_any(r, ".") || take_digits(r));
    if (valid && take_any(r, "eE")) {
        take_any(r, "+-");
        valid = take_digits(r);
    }
    if (!valid) {
        return fail(r, r->at == start ? "expected a value" : "expected a digit");
    }
    str text = str_slice(r->text, start, r->at);
    int64_t integer = 0;
    double real = 0;
    if (int_parse(text, 10, &integer)) {
        buffer_add_int(r->out, integer);
    } else if (double_parse(text, &real)) {
        buffer_add_double(r->out, real, 'e', DOUBLE_SHORTEST);
    } else {
        r->at = start;
        return fail(r, "the number is too large");
    }
    return true;
}

enum { UNIT_ESCAPE_BYTES = 6 };

/* The UTF-16 unit of a \uXXXX at `at`, or -1. */
static int32_t escaped_unit(str text, size_t at)
{
    str rest = str_skip(text, at);
    uint64_t unit = 0;
    bool valid = rest.len >= UNIT_ESCAPE_BYTES && str_has_prefix(rest, STR("\\u")) &&
                 uint_parse(str_slice(rest, 2, UNIT_ESCAPE_BYTES), 16, &unit);
    return valid ? (int32_t)unit : -1;
}

static bool repair_escape(repairer *r)
{
    size_t start = r->at;
    int32_t unit = escaped_unit(r->text, start);
    r->at += unit < 0 ? 1 : UNIT_ESCAPE_BYTES;
    if (unit < 0 && !take_any(r, "\"\\/bfnrt")) {
        return fail(r, "expected an escape after the backslash");
    }
    if ((unit & ~0x3FF) == 0xD800 && (escaped_unit(r->text, r->at) & ~0x3FF) == 0xDC00) {
        r->at += UNIT_ESCAPE_BYTES;
    } else if ((unit & ~0x7FF) == 0xD800) {
        buffer_add_code_point(r->out, UTF8_REPLACEMENT);
        return true;
    }
    buffer_add(r->out, str_slice(r->text, start, r->at));
    return true;
}

/* From after the opening quote. */
static bool repair_string(repairer *r)
{
    while (peek(r) != '"') {
        if ((unsigned char)peek(r) < ' ') {
            return fail(r, "expected a closing quote (control characters must be escaped)");
        }
        if (peek(r) != '\\') {
            buffer_add_code_point(r->out, utf8_next(r->text, &r->at));
        } else if (!repair_escape(r)) {
            return false;
        }
    }
    return copy_token(r, "\"");
}

static bool repair_key(repairer *r)
{
    if (!copy_token(r, "\"")) {
        return fail(r, "expected a key in double quotes");
    }
    return repair_string(r) && (copy_token(r, ":") || fail(r, "expected ':'"));
}

static bool repair_value(repairer *r, int depth);

static bool repair_elements(repairer *r, bool is_map, int depth)
{
    const char *closer = is_map ? "}" : "]";
    if (depth >= LIMIT_NESTING_DEPTH) {
        return error_set_at(r->err, r->line, 0, "nested more than %d levels deep",
                            LIMIT_NESTING_DEPTH);
    }
    if (copy_token(r, closer)) {
        return true;
    }
    do {
        if ((is_map && !repair_key(r)) || !repair_value(r, depth + 1)) {
            return false;
        }
    } while (copy_token(r, ","));
    return copy_token(r, closer) || fail(r, is_map ? "expected ',' or '}'" : "expected ',' or ']'");
}

static bool repair_value(repairer *r, int depth)
{
    if (copy_token(r, "\"")) {
        return repair_string(r);
    }
    if (copy_token(r, "{")) {
        return repair_elements(r, true, depth);
    }
    if (copy_token(r, "[")) {
        return repair_elements(r, false, depth);
    }
    return copy_token(r, "true") || copy_token(r, "false") || copy_token(r, "null") ||
           repair_number(r);
}

bool json_repair(buffer *out, str text, admit_error *err)
{
    repairer r = {.out = out, .text = text, .line = 1, .err = err};
    if (!repair_value(&r, 0)) {
        return false;
    }
    skip_space(&r);
    return r.at == text.len || fail(&r, "unexpected text after the value");
}
