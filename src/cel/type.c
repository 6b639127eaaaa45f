#include "cel/type.h"

const cel_type cel_dyn = {.kind = CEL_DYN, .name = STR_INIT("dyn")};
const cel_type cel_error_type = {.kind = CEL_ERROR, .name = STR_INIT("error")};
const cel_type cel_null = {.kind = CEL_NULL, .name = STR_INIT("null_type")};
const cel_type cel_bool = {.kind = CEL_BOOL, .name = STR_INIT("bool")};
const cel_type cel_int = {.kind = CEL_INT, .name = STR_INIT("int")};
const cel_type cel_uint = {.kind = CEL_UINT, .name = STR_INIT("uint")};
const cel_type cel_double = {.kind = CEL_DOUBLE, .name = STR_INIT("double")};
const cel_type cel_string = {.kind = CEL_STRING, .name = STR_INIT("string")};
const cel_type cel_bytes = {.kind = CEL_BYTES, .name = STR_INIT("bytes")};
const cel_type cel_duration = {.kind = CEL_DURATION, .name = STR_INIT("google.protobuf.Duration")};
const cel_type cel_timestamp = {.kind = CEL_TIMESTAMP,
                                .name = STR_INIT("google.protobuf.Timestamp")};
const cel_type cel_list = {.kind = CEL_LIST, .name = STR_INIT("list"), .params = {&cel_dyn}};
const cel_type cel_map = {.kind = CEL_MAP, .name = STR_INIT("map"), .params = {&cel_dyn, &cel_dyn}};
const cel_type cel_optional = {
    .kind = CEL_OPTIONAL, .name = STR_INIT("optional_type"), .params = {&cel_dyn}};
const cel_type cel_type_type = {.kind = CEL_TYPE, .name = STR_INIT("type")};
const cel_type cel_a = {.kind = CEL_PARAMETER, .name = STR_INIT("A")};
const cel_type cel_b = {.kind = CEL_PARAMETER, .name = STR_INIT("B")};

const cel_type *cel_type_with(arena *mem, const cel_type *model, const cel_type *first,
                              const cel_type *second)
{
    if (first == model->params[0] && second == model->params[1]) {
        return model;
    }
    cel_type *type = ARENA_ARRAY(mem, cel_type, 1);
    if (!type) {
        return &cel_error_type;
    }
    *type = *model;
    type->params[0] = first;
    type->params[1] = second;
    return type;
}

const cel_type *cel_list_of(arena *mem, const cel_type *item)
{
    return cel_type_with(mem, &cel_list, item, NULL);
}

const cel_type *cel_map_of(arena *mem, const cel_type *key, const cel_type *item)
{
    return cel_type_with(mem, &cel_map, key, item);
}

const cel_type *cel_optional_of(arena *mem, const cel_type *item)
{
    return cel_type_with(mem, &cel_optional, item, NULL);
}

const cel_type *cel_table_field(const cel_type *object, arena *mem, str name)
{
    (void)mem;
    for (const cel_field *field = object->detail; field->name; field++) {
        if (str_is(name, field->name)) {
            return field->type;
        }
    }
    return NULL;
}

bool cel_type_equal(const cel_type *a, const cel_type *b)
{
    if (a == b || !a || !b) {
        return a == b;
    }
    return a->kind == b->kind && a->serial == b->serial && str_equal(a->name, b->name) &&
           cel_type_equal(a->params[0], b->params[0]) && cel_type_equal(a->params[1], b->params[1]);
}

static str checker_name(const cel_type *type)
{
    switch (type->kind) {
    case CEL_ERROR:
        return STR("!error!");
    case CEL_NULL:
        return STR("null");
    case CEL_DURATION:
        return STR("duration");
    case CEL_TIMESTAMP:
        return STR("timestamp");
    default:
        return type->name;
    }
}

str cel_type_text(arena *mem, const cel_type *type)
{
    if (type->serial) {
        return str_format(mem, "_var%u", type->serial - 1);
    }
    if (type->nullable) {
        return STR_CONCAT(mem, STR("wrapper("), type->name, STR(")"));
    }
    if (!type->params[0]) {
        return checker_name(type);
    }
    str params = cel_type_text(mem, type->params[0]);
    if (type->params[1]) {
        params = STR_CONCAT(mem, params, STR(", "), cel_type_text(mem, type->params[1]));
    }
    return STR_CONCAT(mem, type->name, STR("("), params, STR(")"));
}
