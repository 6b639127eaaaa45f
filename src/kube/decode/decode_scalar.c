#include "kube/decode/decode_scalar.h"

#include "base/base64.h"
#include "base/time_text.h"
#include "kube/syntax/quantity.h"
#include "value/json.h"

/* Go's zero time, 0001-01-01T00:00:00Z, which is written as null. */
#define ZERO_TIME_SECONDS INT64_C(-62135596800)

value decode_zero(schema_type type)
{
    switch (type) {
    case SCHEMA_BOOL:
        return value_bool(false);
    case SCHEMA_INT32:
    case SCHEMA_INT64:
    case SCHEMA_INT_OR_STRING:
        return value_int(0);
    case SCHEMA_DOUBLE:
        return value_double(0);
    case SCHEMA_STRING:
        return value_text("");
    case SCHEMA_QUANTITY:
        return value_text("0");
    default:
        return value_null();
    }
}

static bool is_int32(value given)
{
    return given.kind == VALUE_INT && given.as.integer == (int32_t)given.as.integer;
}

static const char *read_quantity(arena *mem, value given, quantity *amount)
{
    str text = given.kind == VALUE_STRING ? value_str(given) : json_text(mem, given);
    while (str_has_prefix(text, STR(" "))) {
        text = str_skip(text, 1);
    }
    while (str_has_suffix(text, STR(" "))) {
        text.len--;
    }
    return quantity_parse(mem, text, amount);
}

const char *decode_quantity_problem(arena *mem, value given)
{
    quantity amount;
    const char *problem = read_quantity(mem, given, &amount);
    return problem ? problem : "";
}

static value decode_quantity(arena *mem, value given, bool to_thousandths)
{
    quantity amount;
    if (read_quantity(mem, given, &amount)) {
        return value_absent();
    }
    return value_string(quantity_text(
        mem, to_thousandths ? quantity_round_up(mem, amount, QUANTITY_MILLI) : amount));
}

value decode_resource_amount(arena *mem, value given)
{
    return decode_quantity(mem, given, true);
}

static value decode_time(arena *mem, value given, bool with_microseconds)
{
    str text = value_str(given);
    instant moment;
    if (!rfc3339_parse(text, &moment)) {
        return value_absent();
    }
    str seconds;
    str fraction;
    str_cut(text, '.', &seconds, &fraction);
    fraction = str_take_digits(&fraction);
    if (with_microseconds && fraction.len != 6) {
        return value_absent();
    }
    if (moment.seconds == ZERO_TIME_SECONDS && !moment.nanos) {
        return value_null();
    }
    str whole = rfc3339_text(mem, moment.seconds);
    if (!with_microseconds || !whole.len) {
        return value_string(whole);
    }
    return value_string(
        STR_CONCAT(mem, str_slice(whole, 0, whole.len - 1), STR("."), fraction, STR("Z")));
}

/* Go also takes bytes as a list of numbers. */
static value decode_bytes(arena *mem, value given)
{
    buffer listed = buffer_make(mem);
    FOR_EACH_ITEM (item, given) {
        if (item->kind != VALUE_NULL && (item->kind != VALUE_INT || item->as.natural > UINT8_MAX)) {
            return value_absent();
        }
        buffer_add_byte(&listed, (char)value_integer(*item));
    }
    str bytes = buffer_str(&listed);
    bool valid = given.kind == VALUE_LIST ||
                 (given.kind == VALUE_STRING && base64_decode(mem, value_str(given), &bytes, NULL));
    return valid ? value_string(base64_encode(mem, bytes)) : value_absent();
}

value decode_scalar(arena *mem, schema_type type, value given)
{
    switch (type) {
    case SCHEMA_BOOL:
        return given.kind == VALUE_BOOL ? given : value_absent();
    case SCHEMA_INT32:
        return is_int32(given) ? given : value_absent();
    case SCHEMA_INT64:
        return given.kind == VALUE_INT ? given : value_absent();
    case SCHEMA_DOUBLE:
        if (given.kind == VALUE_INT) {
            return value_double((double)given.as.integer);
        }
        return given.kind == VALUE_DOUBLE ? given : value_absent();
    case SCHEMA_STRING:
        return given.kind == VALUE_STRING ? given : value_absent();
    case SCHEMA_INT_OR_STRING:
        return given.kind == VALUE_STRING || is_int32(given) ? given : value_absent();
    case SCHEMA_BYTES:
        return decode_bytes(mem, given);
    case SCHEMA_TIME:
    case SCHEMA_MICRO_TIME:
        return decode_time(mem, given, type == SCHEMA_MICRO_TIME);
    case SCHEMA_QUANTITY:
        return decode_quantity(mem, given, false);
    default:
        return given;
    }
}

const char *decode_expectation(schema_type type)
{
    switch (type) {
    case SCHEMA_BOOL:
        return "true or false";
    case SCHEMA_INT32:
        return "a 32-bit integer";
    case SCHEMA_INT64:
        return "an integer";
    case SCHEMA_DOUBLE:
        return "a number";
    case SCHEMA_INT_OR_STRING:
        return "a string or a 32-bit integer";
    case SCHEMA_BYTES:
        return "base64 text";
    case SCHEMA_TIME:
        return "a time such as 2030-01-02T15:04:05Z";
    case SCHEMA_MICRO_TIME:
        return "a time such as 2030-01-02T15:04:05.000000Z";
    case SCHEMA_LIST:
        return "a list";
    case SCHEMA_MAP:
    case SCHEMA_STRUCT:
        return "a map";
    default:
        return "a string";
    }
}
