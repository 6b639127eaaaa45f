#include "base/integer.h"

#include "base/buffer.h"

bool uint_parse(str text, unsigned base, uint64_t *number)
{
    uint64_t total = 0;
    for (size_t i = 0; i < text.len; i++) {
        unsigned digit = ascii_digit_value(text.data[i]);
        if (digit >= base || __builtin_mul_overflow(total, base, &total) ||
            __builtin_add_overflow(total, digit, &total)) {
            return false;
        }
    }
    *number = total;
    return text.len > 0;
}

bool int_parse(str text, unsigned base, int64_t *number)
{
    bool negative = str_take_prefix(&text, STR("-"));
    if (!negative) {
        str_take_prefix(&text, STR("+"));
    }
    uint64_t magnitude = 0;
    if (!uint_parse(text, base, &magnitude) || magnitude > (uint64_t)INT64_MAX + negative) {
        return false;
    }
    *number = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

const char *int_parse_cause(str text)
{
    str digits = str_skip(text, text.len && ascii_is_one_of(text.data[0], "+-"));
    return digits.len && str_is_digits(digits) ? "value out of range" : "invalid syntax";
}

str int_text(arena *mem, int64_t number)
{
    buffer out = buffer_make(mem);
    buffer_add_int(&out, number);
    return buffer_str(&out);
}
