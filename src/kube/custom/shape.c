/* From a CRD's schema to the kube_schema that merging and CEL's types share with built-in kinds. */
#include "kube/custom/schema.h"

typedef struct shaper {
    arena *mem;
    bool for_rules;
} shaper;

/* Unlike a RawExtension, a value with no type is merged key by key. */
static const kube_schema untyped = {.type = SCHEMA_ANY, .merge = MERGE_GRANULAR};

/* Merging takes any scalar for a string whose format it does not know. */
static const kube_schema formatted_string = {.type = SCHEMA_STRING, .open = true};

static const kube_schema *string_shape(value format)
{
    static const struct {
        const char *format;
        schema_type type;
    } formats[] = {{"byte", SCHEMA_BYTES},
                   {"date", SCHEMA_DATE},
                   {"date-time", SCHEMA_TIME},
                   {"duration", SCHEMA_DURATION}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (value_is_text(format, formats[i].format)) {
            return schema_scalar(formats[i].type);
        }
    }
    return format.len ? &formatted_string : schema_scalar(SCHEMA_STRING);
}

static bool declares_string(const custom_schema *schema, const char *name)
{
    const custom_schema *property = schema ? table_get(&schema->by_name, str_from(name)) : NULL;
    return property && property->type == VALUE_STRING;
}

bool custom_declares_resource_fields(const custom_schema *schema)
{
    const custom_schema *metadata = table_get(&schema->by_name, STR("metadata"));
    return declares_string(schema, "apiVersion") && declares_string(schema, "kind") &&
           declares_string(metadata, "name") && declares_string(metadata, "generateName");
}

static const kube_schema *metadata_shape(const shaper *shape)
{
    const kube_schema *text = schema_scalar(SCHEMA_STRING);
    schema_property names[] = {{.name = STR("name"), .schema = text},
                               {.name = STR("generateName"), .schema = text}};
    return shape->for_rules
               ? schema_make_struct(shape->mem, arena_copy(shape->mem, names, sizeof names),
                                    arena_failed(shape->mem) ? 0 : 2, MERGE_GRANULAR, true)
               : schema_object_meta();
}

static const kube_schema *shape_of(const shaper *shape, const custom_schema *schema,
                                   bool is_resource, bool open);

static const kube_schema *object_shape(const shaper *shape, const custom_schema *schema,
                                       bool is_resource, bool open)
{
    arena *mem = shape->mem;
    bool atomic = value_is_text(value_field(schema->source, "x-kubernetes-map-type"), "atomic");
    schema_merge merge = atomic ? MERGE_ATOMIC : MERGE_GRANULAR;
    if (schema->additional) {
        return schema_make_map(mem, shape_of(shape, schema->additional, false, open), merge);
    }
    VECTOR(schema_property) fields = {0};
    bool adds_fields =
        is_resource && !(shape->for_rules && custom_declares_resource_fields(schema));
    if (adds_fields) {
        const kube_schema *text = schema_scalar(SCHEMA_STRING);
        const kube_schema *metadata = metadata_shape(shape);
        VECTOR_PUSH(mem, &fields, (schema_property){.name = STR("apiVersion"), .schema = text});
        VECTOR_PUSH(mem, &fields, (schema_property){.name = STR("kind"), .schema = text});
        VECTOR_PUSH(mem, &fields, (schema_property){.name = STR("metadata"), .schema = metadata});
    }
    for (size_t i = 0; i < schema->properties.count; i++) {
        custom_property property = schema->properties.items[i];
        if (!adds_fields || !STR_IS_ANY(property.name, "apiVersion", "kind", "metadata")) {
            const kube_schema *inner = shape_of(shape, property.schema, false, open);
            VECTOR_PUSH(mem, &fields,
                        (schema_property){property.name, inner, property.schema->fallback});
        }
    }
    return schema_make_struct(mem, fields.items, fields.count, merge,
                              open || custom_has(schema, CUSTOM_ANY_ADDITIONAL));
}

/* For merging, all that lies beneath x-kubernetes-preserve-unknown-fields is `open`. */
static const kube_schema *shape_of(const shaper *shape, const custom_schema *schema,
                                   bool is_resource, bool open)
{
    if (custom_has(schema, CUSTOM_INT_OR_STRING)) {
        return schema_scalar(SCHEMA_INT_OR_STRING);
    }
    open = open || custom_has(schema, CUSTOM_PRESERVES_UNKNOWN);
    switch (schema ? schema->type : VALUE_ABSENT) {
    case VALUE_BOOL:
        return schema_scalar(SCHEMA_BOOL);
    case VALUE_INT:
        return schema_scalar(SCHEMA_INT64);
    case VALUE_DOUBLE:
        return schema_scalar(SCHEMA_DOUBLE);
    case VALUE_STRING:
        return string_shape(value_field(schema->source, "format"));
    case VALUE_LIST: {
        schema_merge merge = value_count(schema->list_keys) ? MERGE_BY_KEYS : MERGE_SET;
        return schema_make_list(shape->mem, shape_of(shape, schema->items, false, open),
                                custom_has(schema, CUSTOM_LIST_TYPE) ? merge : MERGE_ATOMIC,
                                schema->list_keys);
    }
    case VALUE_MAP:
        return object_shape(shape, schema, is_resource || custom_has(schema, CUSTOM_EMBEDDED),
                            open);
    default:
        return &untyped;
    }
}

const kube_schema *custom_shape(arena *mem, const custom_schema *schema, bool is_resource,
                                bool for_rules)
{
    return shape_of(&(shaper){mem, for_rules}, schema, is_resource, false);
}
