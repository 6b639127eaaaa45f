#include "cellib/schema_types.h"

#include "kube/gen/types.h"

static const struct {
    str plain;
    str escaped;
} escapes[] = {
    {STR_INIT("__"), STR_INIT("__underscores__")},
    {STR_INIT("."), STR_INIT("__dot__")},
    {STR_INIT("-"), STR_INIT("__dash__")},
    {STR_INIT("/"), STR_INIT("__slash__")},
};

bool cel_is_reserved_word(str name)
{
    /* By length, each followed by a space. */
    static const char *const words[] = {[2] = "as if in ",
                                        [3] = "for let var ",
                                        [4] = "else loop null true void ",
                                        [5] = "break const false while ",
                                        [6] = "import return ",
                                        [7] = "package ",
                                        [8] = "continue function ",
                                        [9] = "namespace "};
    const char *word = name.len < COUNT_OF(words) ? words[name.len] : NULL;
    for (; word && *word; word += name.len + 1) {
        if (str_equal(name, (str){word, name.len})) {
            return true;
        }
    }
    return false;
}

static str replace_escapes(arena *mem, str name, bool escaping)
{
    buffer out = buffer_make(mem);
    while (name.len) {
        size_t i = 0;
        while (i < COUNT_OF(escapes) &&
               !str_take_prefix(&name, escaping ? escapes[i].plain : escapes[i].escaped)) {
            i++;
        }
        if (i < COUNT_OF(escapes)) {
            buffer_add(&out, escaping ? escapes[i].escaped : escapes[i].plain);
        } else {
            buffer_add_byte(&out, name.data[0]);
            name = str_skip(name, 1);
        }
    }
    return buffer_str(&out);
}

str cel_escape_field(arena *mem, str name)
{
    bool plain = true;
    for (size_t i = 0; i < name.len; i++) {
        char c = name.data[i];
        if (ascii_is_letter(c) || (i && ascii_is_digit(c))) {
            continue;
        }
        if (!ascii_is_one_of(c, "_.-/")) {
            return STR("");
        }
        plain = false;
    }
    if (!plain) {
        return replace_escapes(mem, name, true);
    }
    return cel_is_reserved_word(name) ? STR_CONCAT(mem, STR("__"), name, STR("__")) : name;
}

str cel_unescape_field(arena *mem, str name)
{
    if (name.len > 4 && str_has_prefix(name, STR("__")) && str_has_suffix(name, STR("__")) &&
        cel_is_reserved_word(str_slice(name, 2, name.len - 2))) {
        return str_slice(name, 2, name.len - 2);
    }
    return str_contains(name, STR("__")) ? replace_escapes(mem, name, false) : name;
}

typedef struct typed_schema {
    const kube_schema *schema;
    kube_release release;
    bool builtin;       /* of the struct around it: a built-in one's durations are strings */
    bool in_definition; /* it is part of the OpenAPI schema in a CustomResourceDefinition */
} typed_schema;

static const cel_type *type_of(arena *mem, typed_schema source, str name);

static const cel_type *field_type(const cel_type *object, arena *mem, str name)
{
    typed_schema source = *(const typed_schema *)object->detail;
    str plain = cel_unescape_field(mem, name);
    str escaped = cel_escape_field(mem, plain);
    const kube_field *field = schema_find_field(source.schema, source.release, plain);
    if (!field ||
        !(str_equal(name, escaped) || (source.release >= 31 && cel_is_reserved_word(name)))) {
        return NULL;
    }
    source.schema = schema_field_schema(field);
    return type_of(mem, source, STR_CONCAT(mem, object->name, STR("."), escaped));
}

static const cel_type *object_type(arena *mem, typed_schema source, str name)
{
    cel_type object = {.kind = CEL_OBJECT,
                       .name = name,
                       .field = field_type,
                       .detail = arena_copy(mem, &source, sizeof source)};
    return object.detail ? arena_copy(mem, &object, sizeof object) : NULL;
}

/* In a definition, a field that takes several forms has no type, and a schema within the schema has
 * no fields. */
static const cel_type *struct_type(arena *mem, typed_schema source, str name)
{
    source.builtin = source.schema->builtin;
    if (source.builtin && source.schema->open) {
        return NULL;
    }
    if (source.builtin && source.schema->go_type == GO_APIEXTENSIONS_JSON_SCHEMA_PROPS) {
        source.schema = source.in_definition ? NULL : source.schema;
        source.in_definition = true;
    }
    return object_type(mem, source, name);
}

static const cel_type *container_type(arena *mem, typed_schema source, str name)
{
    bool is_list = schema_type_of(source.schema) == SCHEMA_LIST;
    source.schema = schema_element(source.schema);
    const cel_type *element =
        type_of(mem, source, STR_CONCAT(mem, name, is_list ? STR(".@idx") : STR(".@elem")));
    if (!element) {
        return NULL;
    }
    return is_list ? cel_list_of(mem, element) : cel_map_of(mem, &cel_string, element);
}

static const cel_type *type_of(arena *mem, typed_schema source, str name)
{
    static const cel_type *const scalars[SCHEMA_LIST] = {
        [SCHEMA_BOOL] = &cel_bool,      [SCHEMA_INT32] = &cel_int,
        [SCHEMA_INT64] = &cel_int,      [SCHEMA_DOUBLE] = &cel_double,
        [SCHEMA_STRING] = &cel_string,  [SCHEMA_BYTES] = &cel_bytes,
        [SCHEMA_TIME] = &cel_timestamp, [SCHEMA_MICRO_TIME] = &cel_timestamp,
        [SCHEMA_DATE] = &cel_timestamp, [SCHEMA_INT_OR_STRING] = &cel_dyn,
    };
    switch (schema_type_of(source.schema)) {
    case SCHEMA_ANY: /* a RawExtension is an object with no fields */
        return source.builtin && !source.in_definition ? object_type(mem, source, name) : NULL;
    case SCHEMA_DURATION:
        return source.builtin ? &cel_string : &cel_duration;
    case SCHEMA_LIST:
    case SCHEMA_MAP:
        return container_type(mem, source, name);
    case SCHEMA_STRUCT:
        return struct_type(mem, source, name);
    default:
        return scalars[source.schema->type];
    }
}

const cel_type *cel_schema_type(arena *mem, kube_release release, const kube_schema *schema,
                                str name)
{
    return type_of(mem, (typed_schema){.schema = schema, .release = release}, name);
}
