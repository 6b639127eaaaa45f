#include "cel/builtins.h"

#include "cel/arithmetic.h"

const str cel_operator_names[CEL_OP_COUNT] = {
    [CEL_OP_CONDITIONAL] = STR_INIT("_?_:_"),
    [CEL_OP_OR] = STR_INIT("_||_"),
    [CEL_OP_AND] = STR_INIT("_&&_"),
    [CEL_OP_EQUAL] = STR_INIT("_==_"),
    [CEL_OP_NOT_EQUAL] = STR_INIT("_!=_"),
    [CEL_OP_LESS] = STR_INIT("_<_"),
    [CEL_OP_LESS_EQUAL] = STR_INIT("_<=_"),
    [CEL_OP_GREATER] = STR_INIT("_>_"),
    [CEL_OP_GREATER_EQUAL] = STR_INIT("_>=_"),
    [CEL_OP_IN] = STR_INIT("@in"),
    [CEL_OP_ADD] = STR_INIT("_+_"),
    [CEL_OP_SUBTRACT] = STR_INIT("_-_"),
    [CEL_OP_MULTIPLY] = STR_INIT("_*_"),
    [CEL_OP_DIVIDE] = STR_INIT("_/_"),
    [CEL_OP_MODULO] = STR_INIT("_%_"),
    [CEL_OP_NOT] = STR_INIT("!_"),
    [CEL_OP_NEGATE] = STR_INIT("-_"),
    [CEL_OP_INDEX] = STR_INIT("_[_]"),
    [CEL_OP_OPTIONAL_INDEX] = STR_INIT("_[?_]"),
    [CEL_OP_OPTIONAL_SELECT] = STR_INIT("_?._"),
};

uint64_t cel_comparison_cost(const value *args, value result)
{
    (void)result;
    /* Counts the shorter one first, and no more of a long string than could matter. */
    bool swapped = args[1].len < args[0].len;
    uint64_t size = cel_size(args[swapped]);
    value longer = args[!swapped];
    bool plainly_larger = longer.kind == VALUE_STRING && longer.len / 4 >= size;
    uint64_t other = plainly_larger ? size : cel_size(longer);
    return cel_traversal_cost(MIN_OF(size, other));
}

static uint64_t concatenation_cost(const value *args, value result)
{
    (void)result;
    return cel_traversal_cost(cel_size(args[0]) + cel_size(args[1]));
}

static uint64_t search_cost(const value *args, value result)
{
    (void)result;
    return cel_size(args[1]);
}

static value call_in(cel_run *run, const value *args)
{
    if (args[1].kind == VALUE_LIST) {
        return value_bool(cel_list_contains(run->mem, args[1], args[0]));
    }
    return args[1].kind == VALUE_MAP ? value_bool(cel_map_find(args[1], args[0]))
                                     : cel_no_overload();
}

static value call_negate(cel_run *run, const value *args)
{
    (void)run;
    return cel_negate(args[0]);
}

static value call_size(cel_run *run, const value *args)
{
    (void)run;
    switch (args[0].kind) {
    case VALUE_LIST:
    case VALUE_MAP:
    case VALUE_BYTES:
        return value_int(args[0].len);
    case VALUE_STRING:
        return value_int((int64_t)cel_size(args[0]));
    default:
        return cel_unsupported(STR("size"), args[0]);
    }
}

static value call_type(cel_run *run, const value *args)
{
    (void)run;
    return cel_type_value(cel_type_of(args[0]));
}

static value call_dyn(cel_run *run, const value *args)
{
    (void)run;
    return args[0];
}

#define LIST_A CEL_LIST_OF(&cel_a)
#define MAP_AB CEL_MAP_OF(&cel_a, &cel_b)
#define OPTIONAL_A CEL_OPTIONAL_OF(&cel_a)
#define OPTIONAL_B CEL_OPTIONAL_OF(&cel_b)

/* clang-format off */
#define BINARY(op, a, b, gives) {.name = (op), .params = {a, b}, .result = (gives)}
#define CLOSED(op, type) BINARY(op, type, type, type)
#define NUMERIC(op) CLOSED(op, &cel_double), CLOSED(op, &cel_int), CLOSED(op, &cel_uint)
#define JOIN(type) {.name = "_+_", .params = {type, type}, .result = (type), .cost = concatenation_cost}
#define TEST(op, a, b) BINARY(op, a, b, &cel_bool)
#define TEST_NUMBER(op, a) TEST(op, a, &cel_int), TEST(op, a, &cel_uint), TEST(op, a, &cel_double)
#define TEST_TEXT(op, type) \
    {.name = (op), .params = {type, type}, .result = &cel_bool, .cost = cel_comparison_cost}
#define ORDERING(op)                                                                        \
    TEST(op, &cel_bool, &cel_bool), TEST_NUMBER(op, &cel_int), TEST_NUMBER(op, &cel_uint),  \
    TEST_NUMBER(op, &cel_double), TEST_TEXT(op, &cel_string), TEST_TEXT(op, &cel_bytes),    \
    TEST(op, &cel_timestamp, &cel_timestamp), TEST(op, &cel_duration, &cel_duration)
#define SIZE_AS(is_member, type)                                                     \
    {.name = "size", .member = (is_member), .params = {type}, .result = &cel_int,    \
     .call = call_size, .unguarded = true}
#define SIZE(type) SIZE_AS(false, type), SIZE_AS(true, type)
/* clang-format on */

static const cel_overload overloads[] = {
    {.name = "_?_:_", .params = {&cel_bool, &cel_a, &cel_a}, .result = &cel_a},
    {.name = "!_", .params = {&cel_bool}, .result = &cel_bool},
    TEST("_==_", &cel_a, &cel_a),
    TEST("_!=_", &cel_a, &cel_a),
    ORDERING("_<_"),
    ORDERING("_<=_"),
    ORDERING("_>_"),
    ORDERING("_>=_"),

    JOIN(&cel_bytes),
    NUMERIC("_+_"),
    CLOSED("_+_", &cel_duration),
    BINARY("_+_", &cel_duration, &cel_timestamp, &cel_timestamp),
    BINARY("_+_", &cel_timestamp, &cel_duration, &cel_timestamp),
    CLOSED("_+_", LIST_A),
    JOIN(&cel_string),
    NUMERIC("_-_"),
    CLOSED("_-_", &cel_duration),
    BINARY("_-_", &cel_timestamp, &cel_duration, &cel_timestamp),
    BINARY("_-_", &cel_timestamp, &cel_timestamp, &cel_duration),
    NUMERIC("_*_"),
    NUMERIC("_/_"),
    CLOSED("_%_", &cel_int),
    CLOSED("_%_", &cel_uint),
    {.name = "-_",
     .params = {&cel_double},
     .result = &cel_double,
     .call = call_negate,
     .unguarded = true},
    {.name = "-_",
     .params = {&cel_int},
     .result = &cel_int,
     .call = call_negate,
     .unguarded = true},

    BINARY("_[_]", LIST_A, &cel_int, &cel_a),
    BINARY("_[_]", MAP_AB, &cel_a, &cel_b),
    BINARY("_[_]", CEL_OPTIONAL_OF(LIST_A), &cel_int, OPTIONAL_A),
    BINARY("_[_]", CEL_OPTIONAL_OF(MAP_AB), &cel_a, OPTIONAL_B),
    BINARY("_[?_]", LIST_A, &cel_int, OPTIONAL_A),
    BINARY("_[?_]", CEL_OPTIONAL_OF(LIST_A), &cel_int, OPTIONAL_A),
    BINARY("_[?_]", MAP_AB, &cel_a, OPTIONAL_B),
    BINARY("_[?_]", CEL_OPTIONAL_OF(MAP_AB), &cel_a, OPTIONAL_B),
    {.name = "@in",
     .params = {&cel_a, LIST_A},
     .result = &cel_bool,
     .call = call_in,
     .cost = search_cost,
     .unguarded = true},
    {.name = "@in",
     .params = {&cel_a, MAP_AB},
     .result = &cel_bool,
     .call = call_in,
     .unguarded = true},

    SIZE(&cel_bytes),
    SIZE(LIST_A),
    SIZE(MAP_AB),
    SIZE(&cel_string),
    {.name = "type",
     .params = {&cel_a},
     .result = &(const cel_type){.kind = CEL_TYPE, .name = STR_INIT("type"), .params = {&cel_a}},
     .call = call_type,
     .unguarded = true,
     .folds = true},
    {.name = "dyn",
     .params = {&cel_a},
     .result = &cel_dyn,
     .call = call_dyn,
     .unguarded = true,
     .folds = true},
    {.name = "or", .member = true, .params = {OPTIONAL_A, OPTIONAL_A}, .result = OPTIONAL_A},
    {.name = "orValue", .member = true, .params = {OPTIONAL_A, &cel_a}, .result = &cel_a},
};

static const cel_type *const types[] = {
    &cel_null,     &cel_bool,      &cel_int,  &cel_uint, &cel_double,    &cel_string,   &cel_bytes,
    &cel_duration, &cel_timestamp, &cel_list, &cel_map,  &cel_type_type, &cel_optional, NULL,
};

const cel_library cel_builtins = {
    .overloads = overloads, .count = COUNT_OF(overloads), .types = types};
