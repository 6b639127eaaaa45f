#include "cel/protobuf.h"

#include "base/time_text.h"
#include "cel/traversal.h"
#include "value/edit.h"

static value make_duration(arena *mem, value fields)
{
    (void)mem;
    int64_t seconds = value_integer(value_field(fields, "seconds"));
    int64_t nanos = 0;
    if (__builtin_mul_overflow(seconds, SECOND_NANOS, &nanos) ||
        __builtin_add_overflow(nanos, value_integer(value_field(fields, "nanos")), &nanos)) {
        nanos = seconds < 0 ? INT64_MIN : INT64_MAX;
    }
    return cel_duration_value(nanos);
}

static value make_timestamp(arena *mem, value fields)
{
    int64_t seconds = value_integer(value_field(fields, "seconds"));
    seconds = MIN_OF(MAX_OF(seconds, CEL_FIRST_SECOND - 1), CEL_LAST_SECOND + 1);
    return cel_add(mem, cel_timestamp_value(seconds, 0, 0),
                   cel_duration_value(value_integer(value_field(fields, "nanos"))));
}

static value make_32_bit_integer(arena *mem, value fields)
{
    value number = value_field(fields, "value");
    bool is_signed = number.kind == VALUE_INT;
    if (is_signed ? number.as.integer == (int32_t)number.as.integer
                  : number.as.natural <= UINT32_MAX) {
        return number;
    }
    return cel_errorf(mem,
                      "field type conversion error for google.protobuf.%sInt32Value.value value "
                      "type: %sinteger overflow",
                      is_signed ? "" : "U", is_signed ? "" : "unsigned ");
}

static value make_float(arena *mem, value fields)
{
    (void)mem;
    return value_double((float)value_field(fields, "value").as.real);
}

/* JSON has only doubles. */
static value as_json(arena *mem, value data)
{
    if (arena_failed(mem)) {
        return data;
    }
    list_builder items = {0};
    FOR_EACH_ITEM (item, data) {
        list_add(mem, &items, as_json(mem, *item));
    }
    map_builder members = {0};
    FOR_EACH_MEMBER (member, data) {
        value converted = as_json(mem, member->value);
        VECTOR_PUSH(mem, &members, (value_member){member->key, converted});
    }
    switch (data.kind) {
    case VALUE_INT:
        return value_double((double)data.as.integer);
    case VALUE_UINT:
        return value_double((double)data.as.natural);
    case VALUE_LIST:
        return list_finish(&items);
    case VALUE_MAP:
        return map_finish(&members);
    default:
        return data;
    }
}

static value make_json_value(arena *mem, value fields)
{
    return value_has(fields, "null_value") || !cel_require_traversable(mem, fields)
               ? value_null()
               : as_json(mem, fields.as.members[0].value);
}

/* clang-format off */
#define FIELDS(...) ((const cel_field[]){__VA_ARGS__, {NULL, NULL}})
#define WRAPPER(message, KIND, type, maker)                                                       \
    {message, &(const cel_type){.kind = CEL_##KIND, .nullable = true, .name = STR_INIT(#type)},   \
     FIELDS({"value", &cel_##type}), maker, {.kind = VALUE_##KIND}}
#define JSON_OBJECT CEL_MAP_OF(&cel_string, &cel_dyn)
#define TIME_FIELDS FIELDS({"seconds", &cel_int}, {"nanos", &cel_int})
/* clang-format on */

static const cel_message messages[] = {
    WRAPPER("BoolValue", BOOL, bool, NULL),
    WRAPPER("BytesValue", BYTES, bytes, NULL),
    WRAPPER("DoubleValue", DOUBLE, double, NULL),
    WRAPPER("FloatValue", DOUBLE, double, make_float),
    WRAPPER("Int32Value", INT, int, make_32_bit_integer),
    WRAPPER("Int64Value", INT, int, NULL),
    WRAPPER("StringValue", STRING, string, NULL),
    WRAPPER("UInt32Value", UINT, uint, make_32_bit_integer),
    WRAPPER("UInt64Value", UINT, uint, NULL),
    {"Duration", &cel_duration, TIME_FIELDS, make_duration, {.kind = VALUE_DURATION}},
    {"Timestamp", &cel_timestamp, TIME_FIELDS, make_timestamp, {.kind = VALUE_TIMESTAMP}},
    {"ListValue", &cel_list, FIELDS({"values", &cel_list}), make_json_value, {.kind = VALUE_LIST}},
    {"Struct", JSON_OBJECT, FIELDS({"fields", JSON_OBJECT}), make_json_value, {.kind = VALUE_MAP}},
    {"Value",
     &cel_dyn,
     FIELDS({"null_value", &cel_int}, {"number_value", &cel_double}, {"string_value", &cel_string},
            {"bool_value", &cel_bool}, {"struct_value", JSON_OBJECT}, {"list_value", &cel_list}),
     make_json_value,
     {.kind = VALUE_NULL}},
};

const cel_message *cel_find_message(str name)
{
    if (!str_take_prefix(&name, STR("google.protobuf."))) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        if (str_is(name, messages[i].name)) {
            return &messages[i];
        }
    }
    return NULL;
}

value cel_message_value(arena *mem, const cel_message *message, value fields)
{
    cel_type layout = {.detail = message->fields};
    FOR_EACH_MEMBER (member, fields) {
        const cel_type *wanted = cel_table_field(&layout, mem, value_str(member->key));
        if (cel_type_of(member->value)->kind != wanted->kind) {
            return cel_errorf(mem,
                              "field type conversion error for google.protobuf.%s.%.*s value type: "
                              "unsupported type conversion from '%.*s'",
                              message->name, STR_ARG(value_str(member->key)),
                              STR_ARG(cel_type_of(member->value)->name));
        }
    }
    if (!fields.len) {
        return message->empty;
    }
    return message->make ? message->make(mem, fields) : fields.as.members[0].value;
}
