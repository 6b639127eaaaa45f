#include "kube/schema.h"

#include "kube/builtin.h"

const kube_schema *schema_element(const kube_schema *schema)
{
    if (schema_type_of(schema) != SCHEMA_LIST && schema_type_of(schema) != SCHEMA_MAP) {
        return NULL;
    }
    return schema->builtin ? &builtin_schemas[schema->element.index] : schema->element.pointer;
}

const kube_field *schema_fields(const kube_schema *schema)
{
    return schema->builtin ? &builtin_fields[schema->fields.index] : schema->fields.pointer;
}

static bool is_builtin(const kube_field *field)
{
    return field->flags & SCHEMA_FIELD_BUILTIN;
}

str schema_field_name(const kube_field *field)
{
    return (str){is_builtin(field) ? &builtin_names[field->name.index] : field->name.pointer,
                 field->name_len};
}

const kube_schema *schema_field_schema(const kube_field *field)
{
    return is_builtin(field) ? &builtin_schemas[field->schema.index] : field->schema.pointer;
}

static char initial_of(str name)
{
    return (char)(name.len ? name.data[0] : 0);
}

static uint64_t rank_of(size_t length, char initial)
{
    return length << 8 | (unsigned char)initial;
}

/* A field that changed between releases has a row for each form, oldest first. */
static const kube_field *row_for_release(const kube_field *field, const kube_field *first,
                                         const kube_field *end, kube_release release)
{
    uintptr_t name = field->name.index;
    ptrdiff_t step = release < field->first ? -1 : 1;
    while (!schema_field_exists(field, release)) {
        if (field == (step < 0 ? first : end - 1) || field[step].name.index != name) {
            return NULL;
        }
        field += step;
    }
    return field;
}

const kube_field *schema_find_field(const kube_schema *schema, kube_release release, str name)
{
    if (schema_type_of(schema) != SCHEMA_STRUCT) {
        return NULL;
    }
    const kube_field *fields = schema_fields(schema);
    uint64_t rank = rank_of(name.len, initial_of(name));
    for (size_t low = 0, high = schema->count; low < high;) {
        size_t middle = (low + high) / 2;
        int64_t order = (int64_t)(rank - rank_of(fields[middle].name_len, fields[middle].initial));
        if (!order && name.len) {
            order = memcmp(name.data, schema_field_name(&fields[middle]).data, name.len);
        }
        if (order > 0) {
            low = middle + 1;
        } else if (order < 0) {
            high = middle;
        } else {
            return row_for_release(&fields[middle], fields, fields + schema->count, release);
        }
    }
    return NULL;
}

value schema_field_default(const kube_field *field)
{
    if (!is_builtin(field)) {
        return field->fallback.pointer ? *(const value *)field->fallback.pointer : value_absent();
    }
    if (field->fallback.index) {
        return value_text(&builtin_names[field->fallback.index]);
    }
    if (field->flags & (SCHEMA_FIELD_POINTER | SCHEMA_FIELD_OMITEMPTY)) {
        return value_absent();
    }
    switch (schema_field_schema(field)->type) {
    case SCHEMA_STRING:
        return value_text("");
    case SCHEMA_INT32:
    case SCHEMA_INT64:
        return value_int(0);
    default:
        return value_absent();
    }
}

str schema_key(const kube_schema *list, size_t index)
{
    return schema_field_name(&schema_fields(list)[index]);
}

const kube_schema *schema_object_meta(void)
{
    return &builtin_schemas[0];
}

const kube_schema *schema_scalar(schema_type type)
{
    static const kube_schema scalars[SCHEMA_LIST] = {
        {.type = SCHEMA_ANY},          {.type = SCHEMA_BOOL},     {.type = SCHEMA_INT32},
        {.type = SCHEMA_INT64},        {.type = SCHEMA_DOUBLE},   {.type = SCHEMA_STRING},
        {.type = SCHEMA_BYTES},        {.type = SCHEMA_TIME},     {.type = SCHEMA_MICRO_TIME},
        {.type = SCHEMA_DATE},         {.type = SCHEMA_DURATION}, {.type = SCHEMA_QUANTITY},
        {.type = SCHEMA_INT_OR_STRING}};
    return &scalars[type];
}

static kube_field make_field(str name, const kube_schema *schema, const value *fallback)
{
    return (kube_field){.name.pointer = name.data,
                        .schema.pointer = schema,
                        .fallback.pointer = fallback,
                        .name_len = (uint32_t)name.len,
                        .initial = initial_of(name),
                        .last = UINT8_MAX};
}

static const kube_schema *keep(arena *mem, kube_schema schema)
{
    return arena_failed(mem) ? NULL : arena_copy(mem, &schema, sizeof schema);
}

const kube_schema *schema_make_list(arena *mem, const kube_schema *items, schema_merge merge,
                                    value keys)
{
    size_t count = value_count(keys);
    kube_field *fields = ARENA_ARRAY(mem, kube_field, count);
    for (size_t i = 0; fields && i < count; i++) {
        fields[i] = make_field(value_str(value_item(keys, i)), NULL, NULL);
    }
    return keep(mem, (kube_schema){.type = SCHEMA_LIST,
                                   .merge = (uint8_t)merge,
                                   .count = (uint32_t)count,
                                   .fields.pointer = fields,
                                   .element.pointer = items});
}

const kube_schema *schema_make_map(arena *mem, const kube_schema *values, schema_merge merge)
{
    return keep(
        mem, (kube_schema){.type = SCHEMA_MAP, .merge = (uint8_t)merge, .element.pointer = values});
}

static int compare_fields(const void *a, const void *b)
{
    return builtin_name_compare(schema_field_name(a), schema_field_name(b));
}

const kube_schema *schema_make_struct(arena *mem, const schema_property *properties, size_t count,
                                      schema_merge merge, bool open)
{
    kube_field *fields = ARENA_ARRAY(mem, kube_field, count);
    for (size_t i = 0; fields && i < count; i++) {
        const value *fallback = &properties[i].fallback;
        fields[i] =
            make_field(properties[i].name, properties[i].schema,
                       value_is_set(*fallback) ? arena_copy(mem, fallback, sizeof(value)) : NULL);
    }
    array_sort(fields, fields ? count : 0, sizeof *fields, compare_fields);
    return keep(mem, (kube_schema){.type = SCHEMA_STRUCT,
                                   .merge = (uint8_t)merge,
                                   .open = open,
                                   .count = (uint32_t)count,
                                   .fields.pointer = fields});
}
