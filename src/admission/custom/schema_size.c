#include "admission/custom/schema_size.h"

#include "base/limits.h"

#define REQUEST_BYTES ((uint64_t)MEBIBYTES(3))

/* The formats that CEL does not see as strings, and the length of their JSON. */
static const struct time_format {
    const char *name;
    uint64_t shortest;
    uint64_t longest;
} time_formats[] = {{"duration", 3, 32}, {"date", 12, 12}, {"date-time", 21, 32}};

static const struct time_format *time_format_of(const custom_schema *schema)
{
    for (size_t i = 0; schema->format && i < COUNT_OF(time_formats); i++) {
        if (value_is_text(value_field(schema->source, "format"), time_formats[i].name)) {
            return &time_formats[i];
        }
    }
    return NULL;
}

static uint64_t shortest_json(const custom_schema *schema)
{
    if (!schema || custom_has(schema, CUSTOM_INT_OR_STRING) || schema->type == VALUE_INT ||
        schema->type == VALUE_DOUBLE) {
        return 1;
    }
    if (schema->type == VALUE_BOOL) {
        return strlen("true");
    }
    uint64_t length = time_format_of(schema) ? time_format_of(schema)->shortest : strlen("{}");
    FOR_EACH_ITEM (name, schema->required) {
        const custom_schema *field = table_get(&schema->by_name, value_str(*name));
        if (field && !value_is_set(field->fallback) &&
            (field->type != VALUE_ABSENT || custom_has(field, CUSTOM_INT_OR_STRING))) {
            length = cost_sum(length, cost_sum(name->len + strlen("\"\":,"), shortest_json(field)));
        }
    }
    return length;
}

uint64_t schema_most_occurrences(const custom_schema *schema)
{
    return REQUEST_BYTES / cost_sum(shortest_json(schema), 1);
}

static uint64_t declared_or(const custom_schema *schema, const char *keyword, uint64_t factor,
                            uint64_t otherwise)
{
    value most = value_field(schema->source, keyword);
    return most.kind == VALUE_INT ? cost_product((uint64_t)MAX_OF(most.as.integer, 0), factor)
                                  : otherwise;
}

uint64_t schema_largest_size(const custom_schema *schema)
{
    const uint64_t room = REQUEST_BYTES - 2;
    if (schema->type == VALUE_LIST) {
        return declared_or(schema, "maxItems", 1, room / cost_sum(shortest_json(schema->items), 1));
    }
    if (schema->additional) {
        uint64_t member = cost_sum(shortest_json(schema->additional), 6);
        return declared_or(schema, "maxProperties", 1, room / member);
    }
    if (schema->type != VALUE_STRING && !custom_has(schema, CUSTOM_INT_OR_STRING)) {
        return 0;
    }
    if (time_format_of(schema)) {
        return time_format_of(schema)->longest;
    }
    if (value_is_text(value_field(schema->source, "format"), "byte")) {
        return declared_or(schema, "maxLength", 1, room);
    }
    bool listed = schema->type == VALUE_STRING && custom_has(schema, CUSTOM_ENUM);
    uint64_t longest_choice = 0;
    FOR_EACH_ITEM (choice, value_field(schema->source, "enum")) {
        longest_choice = MAX_OF(longest_choice, value_str(*choice).len);
    }
    return declared_or(schema, "maxLength", 4, listed ? longest_choice : room);
}
