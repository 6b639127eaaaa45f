#include "admission/custom/typed_value.h"

#include "base/base64.h"
#include "cel/value.h"
#include "cellib/schema_types.h"
#include "value/edit.h"

static value typed_string(arena *mem, const custom_schema *schema, str text)
{
    str format = schema->format ? value_field_str(schema->source, "format") : STR("");
    instant moment;
    int64_t nanos = 0;
    str bytes;
    if (str_is(format, "duration")) {
        return format_parse_duration(text, &nanos)
                   ? cel_duration_value(nanos)
                   : cel_errorf(mem, "Invalid duration %.*s", STR_ARG(text));
    }
    if (STR_IS_ANY(format, "date", "date-time")) {
        if (str_is(format, "date") ? format_parse_date(text, &moment)
                                   : rfc3339_parse(text, &moment)) {
            return cel_timestamp_value(moment.seconds, (uint32_t)moment.nanos,
                                       (int)(moment.offset / MINUTE_SECONDS));
        }
    } else if (!str_is(format, "byte")) {
        return value_string(text);
    } else if (!str_contains(text, STR("+")) && !str_contains(text, STR("/")) &&
               base64_decode(mem, text, &bytes, NULL)) {
        /* The server checks the standard alphabet, but decodes the one for URLs. */
        return value_bytes(bytes);
    }
    return cel_errorf(mem, "Invalid %.*s formatted string %.*s", STR_ARG(format), STR_ARG(text));
}

static value typed_list(arena *mem, const custom_schema *schema, value list)
{
    list_builder items = {0};
    FOR_EACH_ITEM (item, list) {
        list_add(mem, &items, custom_typed_value(mem, schema->items, *item));
    }
    if (!custom_has(schema, CUSTOM_LIST_TYPE)) {
        return list_finish(&items);
    }
    list_builder keys = {0};
    FOR_EACH_ITEM (key, schema->list_keys) {
        str escaped = cel_escape_field(mem, value_str(*key));
        list_add(mem, &keys, escaped.len ? value_string(escaped) : *key);
    }
    return keys.count ? cel_keyed_list(mem, list_finish(&keys), list_finish(&items))
                      : cel_set_list(list_finish(&items));
}

static value typed_map(arena *mem, const custom_schema *schema, value map)
{
    map_builder members = {0};
    FOR_EACH_MEMBER (member, map) {
        str name = value_str(member->key);
        const custom_schema *inner = custom_member_schema(schema, name);
        bool is_field = inner && inner != schema->additional;
        if (is_field && member->value.kind == VALUE_NULL) {
            continue;
        }
        value typed = custom_typed_value(mem, inner, member->value);
        str escaped = is_field ? cel_escape_field(mem, name) : name;
        bool renamed = escaped.len > name.len && value_get(map, escaped).kind == VALUE_ABSENT;
        if (renamed) {
            map_add(mem, &members, escaped, typed);
        }
        if (!renamed || cel_is_reserved_word(name)) {
            map_add(mem, &members, name, typed);
        }
    }
    return map_finish(&members);
}

value custom_typed_value(arena *mem, const custom_schema *schema, value data)
{
    if (custom_has(schema, CUSTOM_INT_OR_STRING) || !schema || schema->type == VALUE_ABSENT ||
        (data.kind == VALUE_NULL && custom_has(schema, CUSTOM_NULLABLE))) {
        return data;
    }
    if (schema->type == VALUE_DOUBLE && data.kind == VALUE_INT) {
        return value_double((double)data.as.integer);
    }
    if (data.kind != schema->type) {
        return cel_errorf(mem, "invalid data, expected %.*s, got %s",
                          STR_ARG(value_field_str(schema->source, "type")), value_json_type(data));
    }
    switch (data.kind) {
    case VALUE_STRING:
        return typed_string(mem, schema, value_str(data));
    case VALUE_LIST:
        return typed_list(mem, schema, data);
    case VALUE_MAP:
        return typed_map(mem, schema, data);
    default:
        return data;
    }
}
