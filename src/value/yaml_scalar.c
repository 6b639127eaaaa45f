#include "value/yaml_scalar.h"

#include "base/integer.h"
#include "value/double_text.h"

#include <math.h>

static const struct {
    str spellings[3];
    value_kind kind;
    bool truth;
} words[] = {
    {{STR_INIT("true"), STR_INIT("True"), STR_INIT("TRUE")}, VALUE_BOOL, true},
    {{STR_INIT("false"), STR_INIT("False"), STR_INIT("FALSE")}, VALUE_BOOL, false},
    {{STR_INIT("null"), STR_INIT("Null"), STR_INIT("NULL")}, VALUE_NULL, false},
    {{STR_INIT("yes"), STR_INIT("Yes"), STR_INIT("YES")}, VALUE_BOOL, true},
    {{STR_INIT("no"), STR_INIT("No"), STR_INIT("NO")}, VALUE_BOOL, false},
    {{STR_INIT("on"), STR_INIT("On"), STR_INIT("ON")}, VALUE_BOOL, true},
    {{STR_INIT("off"), STR_INIT("Off"), STR_INIT("OFF")}, VALUE_BOOL, false},
    {{STR_INIT("y"), STR_INIT("Y")}, VALUE_BOOL, true},
    {{STR_INIT("n"), STR_INIT("N")}, VALUE_BOOL, false},
    {{STR_INIT("~")}, VALUE_NULL, false},
};

static bool may_be_word(str text)
{
    char first = ascii_lower(text.data[0]);
    return text.len <= strlen("false") && (first == 't' || first == 'f' || first == 'n' ||
                                           first == 'y' || first == 'o' || first == '~');
}

static value resolve_word(str text)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const str *spellings = words[i].spellings;
        if (text.len == spellings[0].len &&
            (str_equal(text, spellings[0]) || str_equal(text, spellings[1]) ||
             str_equal(text, spellings[2]))) {
            return (value){.kind = words[i].kind, .as.integer = words[i].truth};
        }
    }
    return value_absent();
}

static str without_underscores(arena *mem, str text)
{
    if (str_find_byte(text, '_') == STR_NOT_FOUND) {
        return text;
    }
    buffer out = buffer_make(mem);
    for (size_t i = 0; i < text.len; i++) {
        buffer_add_repeated(&out, text.data[i], text.data[i] != '_');
    }
    return buffer_str(&out);
}

/* Removes 0x, 0o, 0b or an octal number's 0. */
static unsigned take_base(str *digits)
{
    if (digits->len < 2 || digits->data[0] != '0') {
        return 10;
    }
    char letter = ascii_lower(digits->data[1]);
    *digits = str_skip(*digits, letter == 'x' || letter == 'o' || letter == 'b' ? 2 : 1);
    return letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
}

static value resolve_number(str text)
{
    str unsigned_text = text;
    bool negative = str_take_prefix(&unsigned_text, STR("-"));
    bool has_sign = negative || str_take_prefix(&unsigned_text, STR("+"));
    str digits = unsigned_text;
    unsigned base = take_base(&digits);
    uint64_t size = 0;
    if (uint_parse(digits, base, &size)) {
        if (size <= (uint64_t)INT64_MAX + negative) {
            return value_int((int64_t)(negative ? 0 - size : size));
        }
        if (!has_sign) {
            return value_uint(size);
        }
    }
    double real = 0;
    bool decimal = base != 16 && unsigned_text.len && !ascii_is_letter(unsigned_text.data[0]);
    return decimal && double_parse(text, &real) ? value_double(real) : value_absent();
}

value yaml_resolve(arena *mem, str text)
{
    if (!text.len) {
        return value_null();
    }
    char first = text.data[0];
    if (!ascii_is_digit(first) && first != '.' && first != '+' && first != '-') {
        return may_be_word(text) ? resolve_word(text) : value_absent();
    }
    if (!ascii_is_digit(first) &&
        STR_IS_ANY(str_skip(text, first != '.'), ".inf", ".Inf", ".INF")) {
        return value_double(first == '-' ? -INFINITY : INFINITY);
    }
    if (first != '.') {
        return resolve_number(without_underscores(mem, text));
    }
    double real = NAN;
    return STR_IS_ANY(text, ".nan", ".NaN", ".NAN") || double_parse(text, &real)
               ? value_double(real)
               : value_absent();
}

value yaml_scalar_as_json(arena *mem, value scalar)
{
    if (scalar.kind == VALUE_UINT) {
        return value_double((double)scalar.as.natural);
    }
    if (scalar.kind != VALUE_DOUBLE) {
        return scalar;
    }
    if (!isfinite(scalar.as.real)) {
        return value_absent();
    }
    buffer text = buffer_make(mem);
    buffer_add_json_double(&text, scalar.as.real);
    int64_t whole = 0;
    return int_parse(buffer_str(&text), 10, &whole) ? value_int(whole) : scalar;
}

/* kubectl keeps only a float's precision in a key. */
static value double_as_key(arena *mem, double number)
{
    float narrow = (float)number;
    if (!isfinite(narrow)) {
        return value_text(isnan(narrow) ? ".nan" : narrow > 0 ? ".inf" : "-.inf");
    }
    buffer text = buffer_make(mem);
    buffer_add_double(&text, narrow, 'g', DOUBLE_SHORTEST_AS_FLOAT);
    return value_string(buffer_str(&text));
}

value yaml_scalar_as_key(arena *mem, value scalar)
{
    switch (scalar.kind) {
    case VALUE_STRING:
        return scalar;
    case VALUE_BOOL:
        return value_text(scalar.as.integer ? "true" : "false");
    case VALUE_INT:
        return value_string(int_text(mem, scalar.as.integer));
    case VALUE_DOUBLE:
        return double_as_key(mem, scalar.as.real);
    default:
        return value_absent();
    }
}
