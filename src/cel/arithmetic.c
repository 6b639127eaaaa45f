#include "cel/arithmetic.h"

#include "base/time_text.h"
#include "cel/builtins.h"
#include "cel/shapes.h"

value cel_unsupported(str function, value operand)
{
    bool has_methods = operand.kind == VALUE_STRING || operand.kind == VALUE_DURATION ||
                       operand.kind == VALUE_TIMESTAMP;
    return has_methods ? cel_no_overload() : cel_error_about(CEL_NO_SUCH_OVERLOAD, function);
}

static value integer_overflow(void)
{
    return cel_error(STR("integer overflow"));
}

static value zero_divisor(cel_operator op)
{
    return cel_error(op == CEL_OP_DIVIDE ? STR("division by zero") : STR("modulus by zero"));
}

#define OVERFLOWS(op, a, b, result)                                   \
    ((op) == CEL_OP_ADD        ? __builtin_add_overflow(a, b, result) \
     : (op) == CEL_OP_SUBTRACT ? __builtin_sub_overflow(a, b, result) \
                               : __builtin_mul_overflow(a, b, result))

static value on_ints(cel_operator op, int64_t a, int64_t b)
{
    if (op < CEL_OP_DIVIDE) {
        int64_t result = 0;
        return OVERFLOWS(op, a, b, &result) ? integer_overflow() : value_int(result);
    }
    if (!b || (a == INT64_MIN && b == -1)) {
        return b ? integer_overflow() : zero_divisor(op);
    }
    return value_int(op == CEL_OP_DIVIDE ? a / b : a % b);
}

static value on_uints(cel_operator op, uint64_t a, uint64_t b)
{
    if (op < CEL_OP_DIVIDE) {
        uint64_t result = 0;
        return OVERFLOWS(op, a, b, &result) ? cel_error(STR("unsigned integer overflow"))
                                            : value_uint(result);
    }
    return b ? value_uint(op == CEL_OP_DIVIDE ? a / b : a % b) : zero_divisor(op);
}

static value on_doubles(cel_operator op, double a, double b)
{
    switch (op) {
    case CEL_OP_ADD:
        return value_double(a + b);
    case CEL_OP_SUBTRACT:
        return value_double(a - b);
    case CEL_OP_MULTIPLY:
        return value_double(a * b);
    default:
        return value_double(a / b);
    }
}

static value as_duration(value nanoseconds)
{
    return cel_is_error(nanoseconds) ? nanoseconds : cel_duration_value(nanoseconds.as.integer);
}

static value shift_time(value time, value duration)
{
    if (cel_is_error(duration)) {
        return duration;
    }
    int64_t nanos = time.len + duration.as.integer % SECOND_NANOS;
    int64_t carry = floor_divide(nanos, SECOND_NANOS);
    int64_t seconds = time.as.integer + duration.as.integer / SECOND_NANOS + carry;
    if (seconds < CEL_FIRST_SECOND || seconds > CEL_LAST_SECOND) {
        return cel_error(STR("timestamp overflow"));
    }
    return cel_timestamp_value(seconds, (uint32_t)(nanos - carry * SECOND_NANOS),
                               cel_timestamp_zone(time));
}

static value time_between(value later, value earlier)
{
    value seconds = on_ints(CEL_OP_SUBTRACT, later.as.integer, earlier.as.integer);
    value nanos = cel_is_error(seconds)
                      ? seconds
                      : on_ints(CEL_OP_MULTIPLY, seconds.as.integer, SECOND_NANOS);
    return cel_is_error(nanos) ? nanos
                               : as_duration(on_ints(CEL_OP_ADD, nanos.as.integer,
                                                     (int64_t)later.len - earlier.len));
}

/* `op` is + or -. */
static value on_times(cel_operator op, value a, value b)
{
    if (b.kind == VALUE_DURATION && a.kind == VALUE_DURATION) {
        return as_duration(on_ints(op, a.as.integer, b.as.integer));
    }
    if (b.kind == VALUE_DURATION) {
        return shift_time(a, op == CEL_OP_ADD ? b : cel_negate(b));
    }
    if (b.kind == VALUE_TIMESTAMP && a.kind == VALUE_DURATION && op == CEL_OP_ADD) {
        return shift_time(b, a);
    }
    if (b.kind == VALUE_TIMESTAMP && a.kind == VALUE_TIMESTAMP && op == CEL_OP_SUBTRACT) {
        return time_between(a, b);
    }
    return cel_no_overload();
}

/* Joins two strings, two bytes or two lists. */
static value concatenate(arena *mem, value a, value b)
{
    if (a.aux != CEL_PLAIN) {
        return cel_unordered_add(mem, a, b);
    }
    if (!a.len || !b.len) {
        return a.len ? a : b;
    }
    size_t unit = a.kind == VALUE_LIST ? sizeof(value) : 1;
    size_t count = (size_t)a.len + b.len;
    char *joined = arena_alloc_array(mem, count <= UINT32_MAX ? count : SIZE_MAX, unit);
    if (!joined) {
        return cel_out_of_memory();
    }
    memcpy(joined, a.as.pointer, a.len * unit);
    memcpy(joined + a.len * unit, b.as.pointer, b.len * unit);
    return (value){.kind = a.kind, .len = (uint32_t)count, .as.pointer = joined};
}

/* The operators come in an order in which each kind has the first so many. */
static cel_operator last_operator_of(value operand)
{
    switch (operand.kind) {
    case VALUE_INT:
    case VALUE_UINT:
        return CEL_OP_MODULO;
    case VALUE_DOUBLE:
        return CEL_OP_DIVIDE;
    case VALUE_DURATION:
    case VALUE_TIMESTAMP:
        return CEL_OP_SUBTRACT;
    case VALUE_STRING:
    case VALUE_BYTES:
    case VALUE_LIST:
        return CEL_OP_ADD;
    default:
        return CEL_OP_NONE;
    }
}

value cel_arithmetic(arena *mem, cel_operator op, value a, value b)
{
    if (op > last_operator_of(a)) {
        return cel_unsupported(cel_operator_names[op], a);
    }
    if (a.kind == VALUE_DURATION || a.kind == VALUE_TIMESTAMP) {
        return on_times(op, a, b);
    }
    if (a.kind != b.kind) {
        return cel_no_overload();
    }
    switch (a.kind) {
    case VALUE_INT:
        return on_ints(op, a.as.integer, b.as.integer);
    case VALUE_UINT:
        return on_uints(op, a.as.natural, b.as.natural);
    case VALUE_DOUBLE:
        return on_doubles(op, a.as.real, b.as.real);
    default:
        return concatenate(mem, a, b);
    }
}

value cel_add(arena *mem, value a, value b)
{
    return cel_arithmetic(mem, CEL_OP_ADD, a, b);
}

value cel_negate(value operand)
{
    switch (operand.kind) {
    case VALUE_INT:
        return on_ints(CEL_OP_SUBTRACT, 0, operand.as.integer);
    case VALUE_DURATION:
        return as_duration(on_ints(CEL_OP_SUBTRACT, 0, operand.as.integer));
    case VALUE_DOUBLE:
        return value_double(-operand.as.real);
    case VALUE_BOOL:
        return cel_no_overload();
    default:
        return cel_unsupported(cel_operator_names[CEL_OP_NEGATE], operand);
    }
}
