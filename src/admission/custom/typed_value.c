#include "admission/custom/typed_value.h"

#include "base/base64.h"
#include "cel/value.h"
#include "cellib/schema_types.h"
#include "value/edit.h"

/* More than the format's check allows: no zone is UTC, and no text is 1970. */
static bool parse_date_time(arena *mem, str text, instant *moment)
{
    *moment = (instant){0};
    return !text.len || rfc3339_parse(text, moment) ||
           rfc3339_parse(STR_CONCAT(mem, text, STR("Z")), moment);
}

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
                                   : parse_date_time(mem, text, &moment)) {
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

typedef value converter(arena *mem, const custom_schema *schema, value data);

static value converted_list(arena *mem, const custom_schema *schema, value list, converter *convert)
{
    list_builder items = {0};
    FOR_EACH_ITEM (item, list) {
        list_add(mem, &items, convert(mem, schema->items, *item));
    }
    return list_finish(&items);
}

static value typed_list(arena *mem, const custom_schema *schema, value list)
{
    value items = converted_list(mem, schema, list, custom_typed_value);
    if (!custom_has(schema, CUSTOM_LIST_TYPE)) {
        return items;
    }
    list_builder keys = {0};
    FOR_EACH_ITEM (key, schema->list_keys) {
        str escaped = cel_escape_field(mem, value_str(*key));
        list_add(mem, &keys, escaped.len ? value_string(escaped) : *key);
    }
    if (keys.count) {
        return cel_keyed_list(mem, list_finish(&keys), items);
    }
    bool of_containers =
        schema->items && (schema->items->type == VALUE_MAP || schema->items->type == VALUE_LIST);
    return cel_set_list(mem, schema->finds_stored_items && !of_containers ? list : items, items);
}

/* Such a field counts when two typed objects are compared, but no lookup finds it. */
static bool is_kept_unknown(const custom_schema *schema, str name)
{
    return custom_has(schema, CUSTOM_PRESERVES_UNKNOWN) && schema->properties.count &&
           !STR_IS_ANY(name, "apiVersion", "kind", "metadata");
}

static value converted_map(arena *mem, const custom_schema *schema, value map, converter *convert)
{
    map_builder members = {0};
    FOR_EACH_MEMBER (member, map) {
        str name = value_str(member->key);
        const custom_schema *inner = custom_member_schema(schema, name);
        bool is_field = inner && inner != schema->additional;
        if (is_field && member->value.kind == VALUE_NULL) {
            continue;
        }
        if (convert == custom_typed_value && !inner && is_kept_unknown(schema, name)) {
            map_add(mem, &members, STR_CONCAT(mem, STR("unknown field "), name), member->value);
            continue;
        }
        value typed = convert(mem, inner, member->value);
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
    if (!schema || (data.kind == VALUE_NULL && custom_has(schema, CUSTOM_NULLABLE))) {
        return data;
    }
    if (custom_has(schema, CUSTOM_INT_OR_STRING)) {
        return data.kind == VALUE_INT || data.kind == VALUE_STRING
                   ? data
                   : cel_error(STR("invalid data, expected an integer or a string"));
    }
    if (schema->type == VALUE_ABSENT) {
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
        return converted_map(mem, schema, data, custom_typed_value);
    default:
        return data;
    }
}

static value renamed_only(arena *mem, const custom_schema *schema, value data)
{
    if (schema && data.kind == VALUE_LIST) {
        return converted_list(mem, schema, data, renamed_only);
    }
    return schema && data.kind == VALUE_MAP ? converted_map(mem, schema, data, renamed_only) : data;
}

value custom_optional_content(arena *mem, const custom_schema *schema, value data)
{
    bool is_container = data.kind == VALUE_LIST || data.kind == VALUE_MAP;
    return (is_container ? renamed_only : custom_typed_value)(mem, schema, data);
}
