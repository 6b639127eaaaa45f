#include "value/double_text.h"

#include "base/integer.h"
#include "shim/number.h"

#include <math.h>

/* Writes d.ddd, whose first digit stands for 10 to the `exponent`, without an exponent. */
static void add_positional(buffer *out, str mantissa, int64_t exponent)
{
    if (str_take_prefix(&mantissa, STR("-"))) {
        buffer_add_byte(out, '-');
    }
    str fraction = str_skip(mantissa, MIN_OF(mantissa.len, 2));
    if (exponent < 0) {
        buffer_add(out, STR("0."));
        buffer_add_repeated(out, '0', (size_t)(-exponent - 1));
    }
    buffer_add_byte(out, mantissa.data[0]);
    if (exponent >= 0) {
        size_t whole = MIN_OF((size_t)exponent, fraction.len);
        buffer_add(out, str_slice(fraction, 0, whole));
        buffer_add_repeated(out, '0', (size_t)exponent - whole);
        fraction = str_skip(fraction, whole);
        buffer_add_repeated(out, '.', fraction.len > 0);
    }
    buffer_add(out, fraction);
}

static void add_shortest(buffer *out, double number, char format, bool as_float)
{
    char text[NUMBER_TEXT_BYTES];
    str scientific = {text, number_write_shortest(text, sizeof text, number, as_float)};
    str mantissa;
    str exponent_text;
    int64_t exponent = 0;
    str_cut(scientific, 'e', &mantissa, &exponent_text);
    int_parse(exponent_text, 10, &exponent);
    if (format == 'e' || (format == 'g' && (exponent < -4 || exponent >= 6))) {
        buffer_add(out, scientific);
    } else {
        add_positional(out, mantissa, exponent);
    }
}

void buffer_add_double(buffer *out, double number, char format, int precision)
{
    if (!isfinite(number)) {
        buffer_add_c(out, isnan(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf");
    } else if (precision < 0) {
        add_shortest(out, number, format, precision == DOUBLE_SHORTEST_AS_FLOAT);
    } else if (buffer_reserve(out, NUMBER_TEXT_BYTES + (size_t)precision)) {
        out->len += number_write_rounded(out->data + out->len, out->capacity - out->len, number,
                                         format, precision);
    }
}

str double_text(arena *mem, double number)
{
    buffer out = buffer_make(mem);
    buffer_add_double(&out, number, 'g', DOUBLE_SHORTEST);
    return buffer_str(&out);
}

void buffer_add_json_double(buffer *out, double number)
{
    double size = fabs(number);
    bool scientific = size != 0 && (size < 1e-6 || size >= 1e21);
    buffer_add_double(out, number, scientific ? 'e' : 'f', DOUBLE_SHORTEST);
    /* e-07 becomes e-7. */
    if (scientific && out->len >= 4 && !memcmp(out->data + out->len - 4, "e-0", 3)) {
        out->data[out->len - 2] = out->data[out->len - 1];
        out->len--;
    }
}

/* Each underscore must stand between digits, or between 0x and a digit. */
static bool underscores_separate_digits(str text, unsigned base)
{
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] != '_') {
            continue;
        }
        bool follows = i ? ascii_digit_value(text.data[i - 1]) < base : base == 16;
        if (!follows || i + 1 == text.len || ascii_digit_value(text.data[i + 1]) >= base) {
            return false;
        }
    }
    return true;
}

static bool parse_unsigned(str text, double *number)
{
    if (str_equal_ignoring_case(text, STR("inf")) ||
        str_equal_ignoring_case(text, STR("infinity"))) {
        *number = INFINITY;
        return true;
    }
    bool hexadecimal = str_take_prefix(&text, STR("0x")) || str_take_prefix(&text, STR("0X"));
    unsigned base = hexadecimal ? 16 : 10;
    if (!text.len ||
        (hexadecimal && !str_contains(text, STR("p")) && !str_contains(text, STR("P")))) {
        return false;
    }
    char first = text.data[0];
    return (first == '.' || first == '_' || ascii_digit_value(first) < base) &&
           underscores_separate_digits(text, base) &&
           number_read(text.data, text.len, hexadecimal, number);
}

bool double_parse(str text, double *number)
{
    if (str_equal_ignoring_case(text, STR("nan"))) {
        *number = NAN;
        return true;
    }
    bool negative = str_take_prefix(&text, STR("-"));
    if (!negative) {
        str_take_prefix(&text, STR("+"));
    }
    if (!parse_unsigned(text, number)) {
        return false;
    }
    *number = negative ? -*number : *number;
    return true;
}
