/* int(), string(), timestamp() and the other conversions. */
#include "base/integer.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "cellib/libraries.h"
#include "value/double_text.h"

static value cannot_convert(cel_run *run, value from, const cel_type *to)
{
    return cel_errorf(run->mem, "type conversion error from '%.*s' to '%.*s'",
                      STR_ARG(cel_type_of(from)->name), STR_ARG(to->name));
}

static value identity(UNUSED cel_run *run, const value *args)
{
    return args[0];
}

static value to_bool(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    if (STR_IS_ANY(text, "true", "True", "TRUE", "t", "T", "1")) {
        return value_bool(true);
    }
    return STR_IS_ANY(text, "false", "False", "FALSE", "f", "F", "0")
               ? value_bool(false)
               : cannot_convert(run, args[0], &cel_bool);
}

static value to_bytes(UNUSED cel_run *run, const value *args)
{
    return value_bytes(value_str(args[0]));
}

static value to_double(cel_run *run, const value *args)
{
    double number = 0;
    switch (args->kind) {
    case VALUE_INT:
        return value_double((double)args->as.integer);
    case VALUE_UINT:
        return value_double((double)args->as.natural);
    default:
        return double_parse(value_str(args[0]), &number)
                   ? value_double(number)
                   : cannot_convert(run, args[0], &cel_double);
    }
}

static value to_int(cel_run *run, const value *args)
{
    value overflow = cel_error(STR("integer overflow"));
    int64_t number = 0;
    switch (args->kind) {
    case VALUE_UINT:
        return args->as.natural <= INT64_MAX ? value_int(args->as.integer) : overflow;
    case VALUE_DOUBLE:
        return args->as.real > -0x1p63 && args->as.real < 0x1p63 ? value_int((int64_t)args->as.real)
                                                                 : overflow;
    case VALUE_STRING:
        return int_parse(value_str(args[0]), 10, &number) ? value_int(number)
                                                          : cannot_convert(run, args[0], &cel_int);
    default:
        return value_int(args->as.integer);
    }
}

static value to_uint(cel_run *run, const value *args)
{
    value overflow = cel_error(STR("unsigned integer overflow"));
    uint64_t number = 0;
    switch (args->kind) {
    case VALUE_INT:
        return args->as.integer >= 0 ? value_uint(args->as.natural) : overflow;
    case VALUE_DOUBLE:
        return args->as.real >= 0 && args->as.real < 0x1p64 ? value_uint((uint64_t)args->as.real)
                                                            : overflow;
    default:
        return uint_parse(value_str(args[0]), 10, &number)
                   ? value_uint(number)
                   : cannot_convert(run, args[0], &cel_uint);
    }
}

value cellib_to_string(arena *mem, value v)
{
    buffer out = buffer_make(mem);
    switch (v.kind) {
    case VALUE_BOOL:
        return value_text(v.as.integer ? "true" : "false");
    case VALUE_INT:
        return value_string(int_text(mem, v.as.integer));
    case VALUE_DOUBLE:
        return value_string(double_text(mem, v.as.real));
    case VALUE_UINT:
        buffer_add_uint(&out, v.as.natural);
        break;
    case VALUE_BYTES:
        return utf8_is_valid(value_str(v))
                   ? value_string(value_str(v))
                   : cel_error(STR("invalid UTF-8 in bytes, cannot convert to string"));
    case VALUE_DURATION:
        buffer_add_double(&out, cellib_duration_in(v, SECOND_NANOS), 'f', DOUBLE_SHORTEST);
        buffer_add_byte(&out, 's');
        break;
    case VALUE_TIMESTAMP:
        buffer_add_rfc3339(&out,
                           (instant){v.as.integer, (int32_t)v.len, cel_timestamp_zone(v) * 60});
        break;
    default:
        return v;
    }
    return value_string(buffer_str(&out));
}

static value to_string(cel_run *run, const value *args)
{
    return cellib_to_string(run->mem, args[0]);
}

/* The checker accepts an int, but the server has no such conversion. */
static value to_duration(cel_run *run, const value *args)
{
    int64_t nanos = 0;
    return duration_parse(value_str(args[0]), &nanos) ? cel_duration_value(nanos)
                                                      : cannot_convert(run, args[0], &cel_duration);
}

static value to_timestamp(cel_run *run, const value *args)
{
    instant moment = {.seconds = value_integer(args[0])};
    if (args->kind == VALUE_STRING && !rfc3339_parse(value_str(args[0]), &moment)) {
        return cannot_convert(run, args[0], &cel_timestamp);
    }
    if (moment.seconds < CEL_FIRST_SECOND || moment.seconds > CEL_LAST_SECOND) {
        return cel_error(STR("timestamp overflow"));
    }
    return cel_timestamp_value(moment.seconds, (uint32_t)moment.nanos, moment.offset / 60);
}

static void validate_literal(const cel_expr *call, cel_issues *issues)
{
    const cel_expr *argument = call->args[0];
    cel_run run = {.mem = issues->mem};
    if (argument->kind == CEL_EXPR_LITERAL &&
        cel_is_error(call->overload->call(&run, &argument->constant))) {
        cel_report(issues, argument->at, "invalid %s argument", call->overload->name);
    }
}

#define CONVERSION(...) FUNCTION(__VA_ARGS__), .folds = true

static const cel_overload overloads[] = {
    {CONVERSION("bool", identity, &cel_bool, &cel_bool)},
    {CONVERSION("bool", to_bool, &cel_bool, &cel_string)},
    {CONVERSION("bytes", identity, &cel_bytes, &cel_bytes)},
    {CONVERSION("bytes", to_bytes, &cel_bytes, &cel_string), .cost = cost_of_scan},
    {CONVERSION("double", identity, &cel_double, &cel_double)},
    {CONVERSION("double", to_double, &cel_double, &cel_int)},
    {CONVERSION("double", to_double, &cel_double, &cel_string)},
    {CONVERSION("double", to_double, &cel_double, &cel_uint)},
    {CONVERSION("duration", identity, &cel_duration, &cel_duration)},
    {CONVERSION("duration", to_duration, &cel_duration, &cel_int), .validate = validate_literal},
    {CONVERSION("duration", to_duration, &cel_duration, &cel_string), .validate = validate_literal},
    {CONVERSION("int", identity, &cel_int, &cel_int)},
    {CONVERSION("int", to_int, &cel_int, &cel_double)},
    {CONVERSION("int", to_int, &cel_int, &cel_duration)},
    {CONVERSION("int", to_int, &cel_int, &cel_string)},
    {CONVERSION("int", to_int, &cel_int, &cel_timestamp)},
    {CONVERSION("int", to_int, &cel_int, &cel_uint)},
    {CONVERSION("string", identity, &cel_string, &cel_string)},
    {CONVERSION("string", to_string, &cel_string, &cel_bool)},
    {CONVERSION("string", to_string, &cel_string, &cel_bytes), .cost = cost_of_scan},
    {CONVERSION("string", to_string, &cel_string, &cel_double)},
    {CONVERSION("string", to_string, &cel_string, &cel_duration)},
    {CONVERSION("string", to_string, &cel_string, &cel_int)},
    {CONVERSION("string", to_string, &cel_string, &cel_timestamp)},
    {CONVERSION("string", to_string, &cel_string, &cel_uint)},
    {CONVERSION("timestamp", identity, &cel_timestamp, &cel_timestamp)},
    {CONVERSION("timestamp", to_timestamp, &cel_timestamp, &cel_int), .validate = validate_literal},
    {CONVERSION("timestamp", to_timestamp, &cel_timestamp, &cel_string),
     .validate = validate_literal},
    {CONVERSION("uint", identity, &cel_uint, &cel_uint)},
    {CONVERSION("uint", to_uint, &cel_uint, &cel_double)},
    {CONVERSION("uint", to_uint, &cel_uint, &cel_int)},
    {CONVERSION("uint", to_uint, &cel_uint, &cel_string)},
};

const cel_library cellib_conversions = {OVERLOADS(overloads)};
