#include "template/literal.h"

#include "base/integer.h"
#include "base/utf8.h"
#include "template/format.h"
#include "value/double_text.h"

/* Takes one character of a quoted literal. `is_byte` tells \xff from \u00ff. */
static bool take_character(str *text, char quote, uint32_t *code, bool *is_byte)
{
    *is_byte = false;
    if (!text->len || text->data[0] == '\n' || text->data[0] == quote) {
        return false;
    }
    if (!str_take_prefix(text, STR("\\"))) {
        size_t end = 0;
        *code = utf8_next(*text, &end);
        *text = str_skip(*text, end);
        return true;
    }
    if (!text->len) {
        return false;
    }
    char mark = text->data[0];
    size_t letter = str_find_byte(STR("abtnvfr"), mark);
    if (letter != STR_NOT_FOUND || mark == '\\' || mark == quote) {
        *code = letter == STR_NOT_FOUND ? (uint32_t)mark : '\a' + (uint32_t)letter;
        *text = str_skip(*text, 1);
        return true;
    }
    bool octal = mark != 'x' && mark != 'u' && mark != 'U';
    size_t end = mark == 'U' ? 9 : mark == 'u' ? 5 : 3;
    uint64_t number = 0;
    if (text->len < end || !uint_parse(str_slice(*text, !octal, end), octal ? 8 : 16, &number)) {
        return false;
    }
    *text = str_skip(*text, end);
    *code = (uint32_t)number;
    *is_byte = end == 3;
    return *is_byte ? number <= 0xFF : go_is_rune((int64_t)number);
}

static value take_string(arena *mem, str *text)
{
    buffer out = buffer_make(mem);
    while (!str_take_prefix(text, STR("\""))) {
        uint32_t code = 0;
        bool is_byte = false;
        if (!take_character(text, '"', &code, &is_byte)) {
            return value_absent();
        }
        if (is_byte) {
            buffer_add_byte(&out, (char)code);
        } else {
            buffer_add_code_point(&out, code);
        }
    }
    return value_string(buffer_str(&out));
}

static str without_byte(arena *mem, str text, char unwanted)
{
    buffer out = buffer_make(mem);
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] != unwanted) {
            buffer_add_byte(&out, text.data[i]);
        }
    }
    return buffer_str(&out);
}

/* 0x1f, 0o17, 017, 0b11 or 1_000, without a sign. */
static bool parse_magnitude(arena *mem, str text, uint64_t *number)
{
    if (str_has_prefix(text, STR("_")) || str_has_suffix(text, STR("_")) ||
        str_contains(text, STR("__"))) {
        return false;
    }
    unsigned base = 10;
    if (text.len > 1 && text.data[0] == '0') {
        char mark = ascii_lower(text.data[1]);
        base = mark == 'x' ? 16 : mark == 'b' ? 2 : 8;
        text = str_skip(text, base != 8 || mark == 'o' ? 2 : 1);
    }
    return uint_parse(without_byte(mem, text, '_'), base, number);
}

static value take_number(arena *mem, str *text)
{
    bool negative = text->data[0] == '-';
    size_t start = negative || text->data[0] == '+';
    size_t end = start;
    bool is_float = false;
    for (bool after_exponent = false; end < text->len; end++) {
        char c = ascii_lower(text->data[end]);
        if (!ascii_is_alphanumeric(c) && c != '_' && c != '.' &&
            !(after_exponent && (c == '+' || c == '-'))) {
            break;
        }
        after_exponent = c == 'e' || c == 'p';
        is_float |= after_exponent || c == '.';
    }
    str written = str_slice(*text, 0, end);
    *text = str_skip(*text, end);
    uint64_t magnitude = 0;
    double real = 0;
    if (parse_magnitude(mem, str_skip(written, start), &magnitude)) {
        return magnitude > (uint64_t)INT64_MAX + negative
                   ? value_absent()
                   : go_integer(GO_INT, (int64_t)(negative ? 0 - magnitude : magnitude));
    }
    return is_float && double_parse(written, &real) ? value_double(real) : value_absent();
}

value template_take_literal(arena *mem, str *text)
{
    if (str_take_prefix(text, STR("\""))) {
        return take_string(mem, text);
    }
    if (str_take_prefix(text, STR("`"))) {
        str raw;
        return str_cut(*text, '`', &raw, text) ? value_string(without_byte(mem, raw, '\r'))
                                               : value_absent();
    }
    if (str_take_prefix(text, STR("'"))) {
        uint32_t code = 0;
        bool is_byte = false;
        return take_character(text, '\'', &code, &is_byte) && str_take_prefix(text, STR("'"))
                   ? go_integer(GO_INT, code)
                   : value_absent();
    }
    return take_number(mem, text);
}
