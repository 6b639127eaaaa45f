#include "kube/custom/decode.h"

#include "base/suggestion.h"
#include "kube/decode/decode.h"
#include "value/edit.h"

enum { MOST_UNKNOWN_FIELDS = 100 };

/* What becomes of fields that the schema does not name. */
typedef enum unknown_fields {
    UNKNOWN_PRUNED,
    UNKNOWN_KEPT_HERE, /* in this map, or in the maps of this list */
    UNKNOWN_KEPT_THROUGHOUT,
} unknown_fields;

static value decode(const custom_decoder *decoder, const field_path *path,
                    const custom_schema *schema, value data, unknown_fields unknown);

static void report_unknown(const custom_decoder *decoder, const field_path *path,
                           const custom_schema *schema)
{
    suggestion nearest = {.typed = path->name};
    for (size_t i = 0; schema && i < schema->properties.count; i++) {
        suggest_field(&nearest, schema->properties.items[i].name);
    }
    field_forbidden(decoder->errors, path, "unknown field%.*s",
                    STR_ARG(suggestion_text(decoder->errors->mem, &nearest, "\"")));
}

static value with_unknown_fields(const custom_decoder *decoder, value metadata, value given)
{
    arena *mem = decoder->errors->mem;
    map_builder members = {0};
    FOR_EACH_MEMBER (member, metadata) {
        map_add(mem, &members, value_str(member->key), member->value);
    }
    FOR_EACH_MEMBER (member, given) {
        if (!schema_find_field(schema_object_meta(), decoder->release, value_str(member->key))) {
            map_add(mem, &members, value_str(member->key), member->value);
        }
    }
    return map_finish(&members);
}

/* apiVersion, kind or metadata. */
static value decode_resource_field(const custom_decoder *decoder, const field_path *path,
                                   const custom_schema *schema, value data)
{
    if (!str_is(path->name, "metadata")) {
        if (data.kind != VALUE_STRING) {
            field_error_add(decoder->errors, FIELD_TYPE_INVALID, path, value_absent(),
                            STR("must be a string"));
            return value_absent();
        }
        return data;
    }
    value metadata =
        kube_decode_metadata(decoder->release, value_is_set(data) ? data : value_empty_map(), path,
                             decoder->strict ? DECODE_STRICT : DECODE_LENIENT, decoder->errors);
    if (!path->parent) {
        return decoder->keeps_unknown ? with_unknown_fields(decoder, metadata, data) : metadata;
    }
    if (!value_has(metadata, "creationTimestamp")) {
        metadata = value_without(decoder->errors->mem, metadata, "creationTimestamp");
    }
    return decode(decoder, path, schema, metadata, UNKNOWN_KEPT_THROUGHOUT);
}

static bool refuses_null(const custom_schema *schema, value data)
{
    return data.kind == VALUE_NULL && schema && !custom_has(schema, CUSTOM_NULLABLE);
}

/* Absent for a member that is dropped. */
static value decode_member(const custom_decoder *decoder, const field_path *path,
                           const custom_schema *parent, bool in_resource, value data,
                           unknown_fields unknown)
{
    const custom_schema *schema = custom_member_schema(parent, path->name);
    if (refuses_null(schema, data)) {
        return decoder->fills_defaults ? schema->fallback : value_absent();
    }
    if (in_resource && STR_IS_ANY(path->name, "apiVersion", "kind", "metadata")) {
        return decode_resource_field(decoder, path, schema, data);
    }
    if (schema || custom_has(parent, CUSTOM_ANY_ADDITIONAL | CUSTOM_NO_ADDITIONAL)) {
        return decode(decoder, path, schema, data,
                      unknown == UNKNOWN_KEPT_HERE ? UNKNOWN_PRUNED : unknown);
    }
    if (unknown != UNKNOWN_PRUNED) {
        return data;
    }
    if (decoder->strict && decoder->errors->count < MOST_UNKNOWN_FIELDS) {
        report_unknown(decoder, path, parent);
    }
    return value_absent();
}

static value decode_map(const custom_decoder *decoder, const field_path *path,
                        const custom_schema *schema, bool is_resource, value map,
                        unknown_fields unknown)
{
    size_t defaults = schema && decoder->fills_defaults ? schema->defaulted.count : 0;
    value_member *members =
        ARENA_ARRAY(decoder->errors->mem, value_member, value_count(map) + defaults);
    if (!members) {
        return value_empty_map();
    }
    size_t count = 0;
    FOR_EACH_MEMBER (member, map) {
        value decoded = decode_member(decoder, PATH_NAMED(path, value_str(member->key)), schema,
                                      is_resource, member->value, unknown);
        if (decoded.kind != VALUE_ABSENT) {
            members[count++] = (value_member){member->key, decoded};
        }
    }
    for (size_t i = 0; i < defaults; i++) {
        custom_property property = schema->defaulted.items[i];
        if (value_get(map, property.name).kind == VALUE_ABSENT) {
            members[count++] =
                (value_member){value_string(property.name), property.schema->fallback};
        }
    }
    return value_map(members, count);
}

static value decode_list(const custom_decoder *decoder, const field_path *path,
                         const custom_schema *schema, value list, unknown_fields unknown)
{
    value *items = ARENA_ARRAY(decoder->errors->mem, value, list.len);
    if (!items) {
        return value_empty_list();
    }
    for (size_t i = 0; i < list.len; i++) {
        bool defaulted = decoder->fills_defaults && refuses_null(schema, list.as.items[i]) &&
                         value_is_set(schema->fallback);
        items[i] = defaulted
                       ? schema->fallback
                       : decode(decoder, PATH_INDEX(path, i), schema, list.as.items[i], unknown);
    }
    return value_list(items, list.len);
}

static unknown_fields unknown_in(const custom_schema *schema, unknown_fields inherited)
{
    bool preserves = inherited == UNKNOWN_PRUNED && custom_has(schema, CUSTOM_PRESERVES_UNKNOWN);
    return preserves ? UNKNOWN_KEPT_HERE : inherited;
}

static value decode(const custom_decoder *decoder, const field_path *path,
                    const custom_schema *schema, value data, unknown_fields unknown)
{
    unknown = unknown_in(schema, unknown);
    if (!schema && unknown != UNKNOWN_PRUNED) {
        return data;
    }
    if (data.kind == VALUE_MAP) {
        return decode_map(decoder, path, schema, custom_has(schema, CUSTOM_EMBEDDED), data,
                          unknown);
    }
    if (data.kind == VALUE_LIST && data.len) {
        return decode_list(decoder, path, schema ? schema->items : NULL, data, unknown);
    }
    return data;
}

value custom_decode_resource(const custom_decoder *decoder, const custom_schema *schema,
                             value object)
{
    return decode_map(
        decoder, NULL, schema, true, object,
        unknown_in(schema, decoder->keeps_unknown ? UNKNOWN_KEPT_THROUGHOUT : UNKNOWN_PRUNED));
}

value custom_decode_value(const custom_decoder *decoder, const custom_schema *schema, value data)
{
    return decode(decoder, PATH_FIELD(NULL, "default"), schema, data, UNKNOWN_PRUNED);
}
