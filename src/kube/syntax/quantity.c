/* The server holds an amount in 64 bits where a cautious estimate says that it fits, and with
 * unlimited precision otherwise. Which one it chose can be observed, so the choice here is the
 * same. */
#include "kube/syntax/quantity.h"

#include "base/buffer.h"
#include "base/integer.h"

#include <stdlib.h>

enum { DIGITS_OF_INT64 = 20, SAFE_DIGITS = 18, MAX_PADDING = 400, BITS_A_PREFIX = 10 };
enum { LONGEST_SUM = 100000 };

static const char decimal_prefixes[] = "num kMGTPE"; /* from nano, in steps of 1000 */
static const char binary_prefixes[] = " KMGTPE";

/* The digits of the magnitude, without leading zeros; they may be put in `room`. */
static str digits_of(quantity amount, char room[DIGITS_OF_INT64])
{
    if (amount.digits.len) {
        return amount.digits;
    }
    uint64_t rest = amount.units < 0 ? -(uint64_t)amount.units : (uint64_t)amount.units;
    size_t at = DIGITS_OF_INT64;
    do {
        room[--at] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    return (str){room + at, DIGITS_OF_INT64 - at};
}

/* The digit that stands for ten to `place`. */
static int digit_at(str digits, int64_t place)
{
    bool inside = place >= 0 && place < (int64_t)digits.len;
    return inside ? digits.data[digits.len - 1 - (size_t)place] - '0' : 0;
}

static str without_leading_zeros(str digits)
{
    while (digits.len && digits.data[0] == '0') {
        digits = str_skip(digits, 1);
    }
    return digits;
}

static quantity unlimited(str digits, int sign, int64_t scale, quantity_format format)
{
    digits = without_leading_zeros(digits);
    return (quantity){.units = digits.len ? sign : 0,
                      .scale = scale,
                      .digits = digits.len ? digits : STR("0"),
                      .format = format};
}

quantity quantity_unlimited(arena *mem, quantity amount)
{
    char room[DIGITS_OF_INT64];
    return unlimited(str_copy(mem, digits_of(amount, room)), quantity_sign(amount), amount.scale,
                     amount.format);
}

/* digits * factor + addend, both below 2^61. */
static str multiply_digits(arena *mem, str digits, uint64_t factor, uint64_t addend)
{
    size_t len = digits.len + DIGITS_OF_INT64;
    char *product = arena_alloc(mem, len);
    if (!product) {
        return STR("");
    }
    uint64_t carry = addend;
    for (size_t place = 0; place < len; place++) {
        carry += (uint64_t)digit_at(digits, (int64_t)place) * factor;
        product[len - 1 - place] = (char)('0' + carry % 10);
        carry /= 10;
    }
    return (str){product, len};
}

/* Cuts off `count` digits; true if any of them was not zero. */
static bool drop_digits(str *digits, int64_t count)
{
    size_t kept = count < (int64_t)digits->len ? digits->len - (size_t)count : 0;
    bool inexact = without_leading_zeros(str_skip(*digits, kept)).len;
    digits->len = kept;
    return inexact;
}

/* The number that the digits spell, modulo 2^64. */
static uint64_t append_digits(uint64_t number, str digits)
{
    for (size_t i = 0; i < digits.len; i++) {
        number = number * 10 + (uint64_t)(digits.data[i] - '0');
    }
    return number;
}

static bool shift_left(int64_t *units, int64_t places)
{
    for (; places > 0 && *units; places--) {
        if (__builtin_mul_overflow(*units, 10, units)) {
            return false;
        }
    }
    return true;
}

int64_t quantity_scaled_value(quantity amount, int scale)
{
    if (!amount.digits.len && amount.scale >= scale) {
        return shift_left(&amount.units, amount.scale - scale) ? amount.units : 0;
    }
    char room[DIGITS_OF_INT64];
    str digits = digits_of(amount, room);
    bool inexact = amount.scale < scale && drop_digits(&digits, scale - amount.scale);
    uint64_t number = append_digits(0, digits);
    for (int64_t place = scale; place < amount.scale && number; place++) {
        number *= 10;
    }
    if (amount.units >= 0) {
        return (int64_t)(number + inexact);
    }
    return (int64_t)(amount.digits.len ? inexact - number : -(number + inexact));
}

quantity quantity_round_up(arena *mem, quantity amount, int scale)
{
    if (amount.scale >= scale) {
        return amount;
    }
    if (!amount.digits.len) {
        return quantity_make(quantity_scaled_value(amount, scale), scale, amount.format);
    }
    str digits = amount.digits;
    if (drop_digits(&digits, scale - amount.scale)) {
        digits = multiply_digits(mem, digits, 1, 1);
    }
    return unlimited(digits, quantity_sign(amount), scale, amount.format);
}

static int compare_magnitudes(quantity a, quantity b)
{
    if (!a.units || !b.units) {
        return (a.units != 0) - (b.units != 0);
    }
    char room_a[DIGITS_OF_INT64];
    char room_b[DIGITS_OF_INT64];
    str x = digits_of(a, room_a);
    str y = digits_of(b, room_b);
    int64_t top = (int64_t)x.len + a.scale;
    int64_t order = top - ((int64_t)y.len + b.scale);
    for (int64_t place = top - 1; !order && place >= MIN_OF(a.scale, b.scale); place--) {
        order = digit_at(x, place - a.scale) - digit_at(y, place - b.scale);
    }
    return (order > 0) - (order < 0);
}

int quantity_compare(quantity a, quantity b)
{
    bool comparable = a.scale == b.scale && !a.digits.len && !b.digits.len;
    if (comparable || quantity_sign(a) != quantity_sign(b)) {
        return (a.units > b.units) - (a.units < b.units);
    }
    return quantity_sign(a) * compare_magnitudes(a, b);
}

static quantity add_unlimited(arena *mem, quantity a, quantity b, quantity_format format)
{
    bool swapped = compare_magnitudes(a, b) < 0;
    quantity large = swapped ? b : a;
    quantity small = swapped ? a : b;
    char room_large[DIGITS_OF_INT64];
    char room_small[DIGITS_OF_INT64];
    str x = digits_of(large, room_large);
    str y = digits_of(small, room_small);
    int direction = quantity_sign(large) * quantity_sign(small);
    int64_t scale = MIN_OF(a.scale, b.scale);
    size_t len = x.len + (size_t)(large.scale - scale) + 1;
    /* 1e2000000000 + 1 would take the server hours; here it counts as running out of memory. */
    char *sum = arena_alloc(mem, len <= LONGEST_SUM ? len : SIZE_MAX);
    if (!sum) {
        return (quantity){0};
    }
    int carry = 0;
    for (size_t i = 0; i < len; i++) {
        int64_t place = scale + (int64_t)i;
        int digit = 10 + carry + digit_at(x, place - large.scale) +
                    direction * digit_at(y, place - small.scale);
        sum[len - 1 - i] = (char)('0' + digit % 10);
        carry = digit / 10 - 1;
    }
    return unlimited((str){sum, len}, quantity_sign(large), scale, format);
}

quantity quantity_add(arena *mem, quantity a, quantity b)
{
    quantity_format format = a.units ? a.format : b.format;
    if (!a.digits.len && !b.digits.len) {
        int64_t scale = !b.units ? a.scale : !a.units ? b.scale : MIN_OF(a.scale, b.scale);
        int64_t x = a.units;
        int64_t y = b.units;
        if (shift_left(&x, a.scale - scale) && shift_left(&y, b.scale - scale) &&
            !__builtin_add_overflow(x, y, &x)) {
            return (quantity){.units = x, .scale = scale, .format = format};
        }
    }
    return add_unlimited(mem, a, b, format);
}

quantity quantity_subtract(arena *mem, quantity a, quantity b)
{
    b.units = (int64_t)(0 - (uint64_t)b.units);
    return quantity_add(mem, a, b);
}

bool quantity_as_integer(quantity amount, int64_t *number)
{
    *number = amount.units;
    return !amount.digits.len && amount.scale >= 0 && shift_left(number, amount.scale);
}

/* Go's math.Pow10, which multiplies two table entries and so is not always the nearest double. */
static double power_of_ten(arena *mem, int64_t exponent)
{
    int size = (int)MIN_OF(llabs(exponent), MAX_PADDING);
    int sign = exponent < 0 ? -1 : 1;
    double coarse = strtod(str_to_c(mem, str_format(mem, "1e%d", sign * (size / 32 * 32))), NULL);
    double fine = strtod(str_to_c(mem, str_format(mem, "1e%d", size % 32)), NULL);
    return exponent < 0 ? coarse / fine : coarse * fine;
}

double quantity_as_double(arena *mem, quantity amount)
{
    double base = (double)amount.units;
    if (amount.digits.len) {
        base *= strtod(str_to_c(mem, amount.digits), NULL);
    }
    return amount.scale ? base * power_of_ten(mem, amount.scale) : base;
}

/* A quantity's text, taken apart. */
typedef struct written {
    int sign;
    str whole; /* without leading zeros */
    str fraction;
    int64_t exponent; /* of two in the binary format, else of ten */
    quantity_format format;
} written;

static int take_sign(str *text)
{
    if (!text->len || (text->data[0] != '-' && text->data[0] != '+')) {
        return 1;
    }
    int sign = text->data[0] == '-' ? -1 : 1;
    *text = str_skip(*text, 1);
    return sign;
}

static bool read_suffix(str suffix, written *parts)
{
    parts->format = QUANTITY_DECIMAL;
    if (!suffix.len) {
        return true;
    }
    bool binary = suffix.len == 2 && suffix.data[1] == 'i';
    if (binary || suffix.len == 1) {
        size_t step =
            str_find_byte(str_from(binary ? binary_prefixes : decimal_prefixes), suffix.data[0]);
        if (step == STR_NOT_FOUND || suffix.data[0] == ' ') {
            return false;
        }
        parts->format = binary ? QUANTITY_BINARY : QUANTITY_DECIMAL;
        parts->exponent =
            binary ? (int64_t)step * BITS_A_PREFIX : (int64_t)step * 3 + QUANTITY_NANO;
        return true;
    }
    if (ascii_lower(suffix.data[0]) != 'e' ||
        !int_parse(str_skip(suffix, 1), 10, &parts->exponent)) {
        return false;
    }
    parts->format = QUANTITY_DECIMAL_EXPONENT;
    parts->exponent = (int32_t)parts->exponent;
    return true;
}

static const char wrong_format[] = "quantities must match the regular expression "
                                   "'^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";

static const char *suffix_problem(str suffix)
{
    while (suffix.len && ascii_is_one_of(suffix.data[0], "eEinumkKMGTP")) {
        suffix = str_skip(suffix, 1);
    }
    take_sign(&suffix);
    str_take_digits(&suffix);
    return suffix.len ? wrong_format : "unable to parse quantity's suffix";
}

static bool read_in_64_bits(str text, const written *parts, quantity *parsed)
{
    int64_t length = (int64_t)(MAX_OF(parts->whole.len, 1) + parts->fraction.len);
    int64_t units = (int64_t)append_digits(append_digits(0, parts->whole), parts->fraction);
    int64_t scale = 0;
    bool keeps_spelling = false;
    if (parts->format == QUANTITY_BINARY) {
        if (parts->fraction.len || length + parts->exponent * 3 / 10 > 14) {
            return false;
        }
        keeps_spelling = units % 8;
        units <<= parts->exponent;
    } else {
        scale = parts->exponent - (int64_t)parts->fraction.len;
        if (length > SAFE_DIGITS || scale < QUANTITY_NANO) {
            return false;
        }
        keeps_spelling = scale % 3 == 0 && units % 1000 && parts->whole.len;
    }
    *parsed = (quantity){.units = parts->sign * units,
                         .scale = scale,
                         .spelling = keeps_spelling ? text : STR(""),
                         .format = parts->format};
    return true;
}

static quantity read_unlimited(arena *mem, const written *parts)
{
    bool binary = parts->format == QUANTITY_BINARY;
    int64_t scale = (binary ? 0 : parts->exponent) - (int64_t)parts->fraction.len;
    buffer digits = buffer_make(mem);
    buffer_add(&digits, parts->whole);
    buffer_add(&digits, parts->fraction);
    if (without_leading_zeros(buffer_str(&digits)).len && scale > QUANTITY_NANO &&
        scale < MAX_PADDING) {
        buffer_add_repeated(&digits, '0', (size_t)(scale - QUANTITY_NANO));
        scale = QUANTITY_NANO;
    }
    str all = multiply_digits(mem, buffer_str(&digits), binary ? 1ULL << parts->exponent : 1, 0);
    quantity amount = unlimited(all, parts->sign, scale, parts->format);
    if (!amount.units) {
        return amount;
    }
    amount = quantity_round_up(mem, amount, QUANTITY_NANO);
    if (binary && compare_magnitudes(amount, (quantity){.units = INT64_MAX}) > 0) {
        return unlimited(int_text(mem, INT64_MAX), parts->sign, 0, QUANTITY_BINARY);
    }
    if (binary && compare_magnitudes(amount, (quantity){.units = 1}) < 0) {
        amount.format = QUANTITY_DECIMAL;
    }
    return amount;
}

const char *quantity_parse(arena *mem, str text, quantity *parsed)
{
    *parsed = (quantity){0};
    if (!text.len) {
        return wrong_format;
    }
    str rest = text;
    written parts = {.sign = take_sign(&rest)};
    str whole = str_take_digits(&rest);
    if (str_take_prefix(&rest, STR("."))) {
        parts.fraction = str_take_digits(&rest);
    }
    parts.whole = without_leading_zeros(whole);
    if (!read_suffix(rest, &parts)) {
        return suffix_problem(rest);
    }
    if (read_in_64_bits(text, &parts, parsed)) {
        return NULL;
    }
    if (!whole.len && !parts.fraction.len) {
        return "unable to parse numeric part of quantity";
    }
    *parsed = read_unlimited(mem, &parts);
    return NULL;
}

quantity quantity_of(arena *mem, value field)
{
    quantity amount = quantity_make(value_integer(field), QUANTITY_UNIT, QUANTITY_DECIMAL);
    if (field.kind == VALUE_STRING) {
        quantity_parse(mem, value_str(field), &amount);
    }
    return amount;
}

static void add_decimal(buffer *out, quantity amount)
{
    char room[DIGITS_OF_INT64];
    str digits = digits_of(amount, room);
    int64_t exponent = amount.scale;
    for (; str_has_suffix(digits, STR("0")); exponent++) {
        digits.len--;
    }
    buffer_add(out, digits);
    for (; exponent % 3; exponent--) {
        buffer_add_byte(out, '0');
    }
    int64_t step = (exponent - QUANTITY_NANO) / 3;
    if (exponent && amount.format == QUANTITY_DECIMAL_EXPONENT) {
        buffer_add_byte(out, 'e');
        buffer_add_int(out, exponent);
    } else if (exponent && step >= 0 && step < (int64_t)strlen(decimal_prefixes)) {
        buffer_add_byte(out, decimal_prefixes[step]); /* past E the server drops the exponent */
    }
}

/* False, changing nothing, if there would be a remainder. */
static bool divide_by_1024(char *digits, size_t len)
{
    enum { DECIDING_DIGITS = 10 }; /* 1024 divides ten to the tenth */
    size_t tail = MIN_OF(len, DECIDING_DIGITS);
    if (append_digits(0, (str){digits + len - tail, tail}) % 1024) {
        return false;
    }
    unsigned rest = 0;
    for (size_t i = 0; i < len; i++) {
        rest = rest * 10 + (unsigned)(digits[i] - '0');
        digits[i] = (char)('0' + rest / 1024);
        rest %= 1024;
    }
    return true;
}

/* False for a fraction or a small number, which is written in decimal. */
static bool add_binary(buffer *out, quantity amount)
{
    char room[DIGITS_OF_INT64];
    str digits = digits_of(amount, room);
    if (compare_magnitudes(amount, (quantity){.units = 1024}) < 0 ||
        (amount.scale < 0 && drop_digits(&digits, -amount.scale))) {
        return false;
    }
    buffer whole = buffer_make(out->mem);
    buffer_add(&whole, digits);
    buffer_add_repeated(&whole, '0', (size_t)MAX_OF(amount.scale, 0));
    size_t step = 0;
    while (whole.len && step < MAX_PADDING && divide_by_1024(whole.data, whole.len)) {
        step++;
    }
    buffer_add(out, without_leading_zeros(buffer_str(&whole)));
    if (step && step < strlen(binary_prefixes)) {
        buffer_add_byte(out, binary_prefixes[step]);
        buffer_add_byte(out, 'i');
    }
    return true;
}

str quantity_text(arena *mem, quantity amount)
{
    if (amount.spelling.len) {
        return amount.spelling;
    }
    if (!amount.units) {
        return STR("0");
    }
    buffer out = buffer_make(mem);
    if (amount.units < 0) {
        buffer_add_byte(&out, '-');
    }
    if (amount.format != QUANTITY_BINARY || !add_binary(&out, amount)) {
        add_decimal(&out, amount);
    }
    return buffer_str(&out);
}
