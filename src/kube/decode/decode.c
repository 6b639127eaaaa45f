#include "kube/decode/decode.h"

#include "base/integer.h"
#include "base/quote.h"
#include "base/suggestion.h"
#include "kube/builtin.h"
#include "kube/decode/decode_scalar.h"
#include "kube/defaults/defaults.h"
#include "kube/gen/types.h"
#include "kube/object.h"

/* As many as the server lists. */
enum { MOST_ERRORS = 100 };

typedef struct decoder {
    arena *mem;
    kube_release release;
    decode_mode mode;
    field_errors *errors;
} decoder;

/* A struct being decoded. It has room for every field of its type that can come to be set. */
typedef struct draft {
    const kube_field *fields;
    value_member *members;
    size_t count;
    uint64_t present; /* a bit for each of `fields` */
} draft;

static value decode_value(const decoder *run, const kube_schema *schema, value given,
                          const field_path *path);

static str type_complaint(arena *mem, schema_type type, value given)
{
    if (type == SCHEMA_QUANTITY) {
        return str_from(decode_quantity_problem(mem, given));
    }
    bool wants_quotes = type == SCHEMA_STRING && given.kind < VALUE_STRING;
    return str_format(mem, "must be %s, not this %s%s", decode_expectation(type),
                      value_json_type(given), wants_quotes ? "; put it in quotes" : "");
}

static value wrong_type(const decoder *run, schema_type type, value given, const field_path *path)
{
    if (run->errors->count < MOST_ERRORS) {
        field_error_add(run->errors, FIELD_TYPE_INVALID, path, value_absent(),
                        type_complaint(run->mem, type, given));
    }
    return value_absent();
}

static str unknown_field_hint(const decoder *run, const kube_schema *schema, str name)
{
    const kube_field *fields = schema_fields(schema);
    suggestion nearest = {.typed = name};
    for (const kube_field *field = fields; field < fields + schema->count; field++) {
        str other = schema_field_name(field);
        if (str_equal(other, name)) {
            return run->release < field->first
                       ? str_format(run->mem, "; it needs Kubernetes 1.%d", field->first)
                       : str_format(run->mem, "; it was removed in Kubernetes 1.%d",
                                    field->last + 1);
        }
        if (schema_field_exists(field, run->release)) {
            suggest_field(&nearest, other);
        }
    }
    return suggestion_text(run->mem, &nearest, "\"");
}

static void unknown_field(const decoder *run, const kube_schema *schema, const field_path *path)
{
    if (run->mode == DECODE_STRICT && run->errors->count < MOST_ERRORS) {
        field_forbidden(run->errors, path, "unknown field%.*s",
                        STR_ARG(unknown_field_hint(run, schema, path->name)));
    }
}

static value decode_list(const decoder *run, const kube_schema *element, value given,
                         const field_path *path)
{
    if (!given.len && run->mode == DECODE_STORED) {
        return value_null();
    }
    value *items = ARENA_ARRAY(run->mem, value, given.len);
    size_t count = 0;
    for (size_t i = 0; items && i < given.len; i++) {
        items[count] = decode_value(run, element, given.as.items[i], PATH_INDEX(path, i));
        count += items[count].kind != VALUE_ABSENT;
    }
    return value_list(items, count);
}

static value decode_map(const decoder *run, const kube_schema *schema, value given,
                        const field_path *path)
{
    const kube_schema *element = &builtin_schemas[schema->element.index];
    value_member *members = ARENA_ARRAY(run->mem, value_member, given.len);
    size_t count = 0;
    for (size_t i = 0; members && i < given.len; i++) {
        value_member member = given.as.members[i];
        value amount = schema->go_type == GO_CORE_RESOURCE_LIST
                           ? decode_resource_amount(run->mem, member.value)
                           : value_absent();
        member.value = value_is_set(amount) ? amount
                                            : decode_value(run, element, member.value,
                                                           PATH_KEY(path, value_str(member.key)));
        members[count] = member;
        count += member.value.kind != VALUE_ABSENT;
    }
    return value_map(members, count);
}

/* True if a field with this value is as good as not given. */
static bool is_unset(const kube_field *field, value decoded)
{
    if (!value_is_set(decoded)) {
        return true;
    }
    if (field->flags & SCHEMA_FIELD_POINTER) {
        return false;
    }
    bool is_zero = decoded.kind < VALUE_STRING ? !decoded.as.natural : !decoded.len;
    schema_type type = builtin_schemas[field->schema.index].type;
    return is_zero &&
           (type <= SCHEMA_STRING ? type != SCHEMA_ANY : field->flags & SCHEMA_FIELD_OMITEMPTY);
}

static uint64_t field_bit(const draft *object, const kube_field *field)
{
    return UINT64_C(1) << (field - object->fields);
}

ALWAYS_INLINE void draft_set(draft *object, const kube_field *field, value decoded)
{
    object->members[object->count++] = (value_member){
        value_string((str){&builtin_names[field->name.index], field->name_len}), decoded};
    object->present |= field_bit(object, field);
}

static void add_given(const decoder *run, const kube_schema *schema, value given,
                      const field_path *path, draft *object)
{
    FOR_EACH_MEMBER (member, given) {
        const field_path *at = PATH_NAMED(path, value_str(member->key));
        const kube_field *field = schema_find_field(schema, run->release, at->name);
        if (!field) {
            unknown_field(run, schema, at);
        } else if (member->value.kind != VALUE_NULL) {
            value decoded =
                decode_value(run, &builtin_schemas[field->schema.index], member->value, at);
            if (!is_unset(field, decoded)) {
                draft_set(object, field, decoded);
            }
        }
    }
}

static void add_defaults(const decoder *run, const kube_schema *schema,
                         const type_defaults *defaults, draft *object)
{
    for (size_t i = 0; i < defaults->count; i++) {
        const constant_default *constant = &defaults->constants[i];
        const kube_field *field = schema_find_field(schema, run->release, constant->field);
        if (field && !(object->present & field_bit(object, field))) {
            const kube_schema *type = &builtin_schemas[field->schema.index];
            draft_set(object, field, decode_value(run, type, constant->value, NULL));
        }
    }
}

static void add_zeros(const decoder *run, const kube_schema *schema, draft *object)
{
    for (uint64_t missing = schema->filled & ~object->present; missing; missing &= missing - 1) {
        const kube_field *field = &object->fields[__builtin_ctzll(missing)];
        if (schema_field_exists(field, run->release)) {
            const kube_schema *type = &builtin_schemas[field->schema.index];
            draft_set(object, field,
                      field->flags & SCHEMA_FIELD_POINTER
                          ? value_null()
                          : decode_value(run, type, value_null(), NULL));
        }
    }
}

static value decode_struct(const decoder *run, const kube_schema *schema, value given,
                           const field_path *path)
{
    const type_defaults *defaults = &kube_defaults[schema->go_type];
    size_t room = given.len + defaults->count + (size_t)__builtin_popcountll(schema->filled);
    draft object = {.fields = &builtin_fields[schema->fields.index],
                    .members = ARENA_ARRAY(run->mem, value_member, MIN_OF(room, schema->count))};
    if (!object.members) {
        return value_empty_map();
    }
    add_given(run, schema, given, path, &object);
    add_defaults(run, schema, defaults, &object);
    add_zeros(run, schema, &object);
    value decoded = value_map(object.members, object.count);
    return defaults->rule ? defaults->rule(&(defaulting){run->mem, run->release, given}, decoded)
                          : decoded;
}

/* In a CRD, `items`, `additionalProperties` and the like hold a schema, a list or a boolean. The
 * server overlooks unknown fields below them. */
static value decode_schema_union(const decoder *run, const kube_schema *schema, value given,
                                 const field_path *path)
{
    decoder lenient = *run;
    lenient.mode = run->mode == DECODE_STRICT ? DECODE_LENIENT : run->mode;
    if (given.kind == VALUE_MAP) {
        return decode_struct(&lenient, schema, given, path);
    }
    if (path && path->step == PATH_STEP_FIELD && str_has_prefix(path->name, STR("additional"))) {
        return given.kind == VALUE_BOOL ? given : wrong_type(run, SCHEMA_STRUCT, given, path);
    }
    return given.kind == VALUE_LIST ? decode_list(&lenient, schema, given, path) : given;
}

static value decode_other(const decoder *run, const kube_schema *schema, value given,
                          const field_path *path)
{
    schema_type type = schema->type;
    bool is_null = !value_is_set(given);
    if (schema->open) {
        return decode_schema_union(run, schema, given, path);
    }
    if (type == SCHEMA_STRUCT && (is_null || given.kind == VALUE_MAP)) {
        return decode_struct(run, schema, given, path);
    }
    if (is_null) {
        bool is_entry = path && path->step == PATH_STEP_KEY;
        return type == SCHEMA_BYTES && is_entry && run->mode == DECODE_STORED ? value_text("")
                                                                              : decode_zero(type);
    }
    if (type == SCHEMA_LIST && given.kind == VALUE_LIST) {
        return decode_list(run, &builtin_schemas[schema->element.index], given, path);
    }
    if (type == SCHEMA_MAP && given.kind == VALUE_MAP) {
        return decode_map(run, schema, given, path);
    }
    value scalar = type < SCHEMA_LIST ? decode_scalar(run->mem, type, given) : value_absent();
    return scalar.kind != VALUE_ABSENT ? scalar : wrong_type(run, type, given, path);
}

/* Absent after an error. Most values are strings, and for them this is inlined. */
ALWAYS_INLINE value decode_value(const decoder *run, const kube_schema *schema, value given,
                                 const field_path *path)
{
    return schema->type == SCHEMA_STRING && given.kind == VALUE_STRING
               ? given
               : decode_other(run, schema, given, path);
}

static value decode_root(kube_release release, const kube_schema *schema, value given,
                         const field_path *path, decode_mode mode, field_errors *errors)
{
    return decode_other(&(decoder){errors->mem, release, mode, errors}, schema, given, path);
}

value kube_decode_part(kube_release release, const kube_schema *schema, value part,
                       decode_mode mode, field_errors *errors)
{
    return decode_root(release, schema, part, NULL, mode, errors);
}

value kube_decode_metadata(kube_release release, value metadata, const field_path *path,
                           decode_mode mode, field_errors *errors)
{
    return decode_root(release, schema_object_meta(), metadata, path, mode, errors);
}

static value with_text(arena *mem, value object, const char *name, str text)
{
    return str_equal(value_field_str(object, name), text)
               ? object
               : value_with_field(mem, object, name, value_string(text));
}

/* The server reads this annotation of a DaemonSet into a number. */
static void check_template_generation(field_errors *errors, value object)
{
    static const char key[] = "deprecated.daemonset.template.generation";
    value given = object_annotation(object, key);
    int64_t number;
    if (given.kind != VALUE_ABSENT && !int_parse(value_str(given), 10, &number)) {
        field_invalid(errors, PATH_KEY(PATH_FIELD(NULL, "metadata.annotations"), str_from(key)),
                      given, "must be an integer");
    }
}

value kube_decode(kube_release release, const kube_kind *kind, value object, decode_mode mode,
                  field_errors *errors)
{
    if (!kube_kind_is_builtin(kind)) {
        value metadata = kube_decode_metadata(release, value_field(object, "metadata"),
                                              PATH_FIELD(NULL, "metadata"), mode, errors);
        return value_with_field(errors->mem, object, "metadata", metadata);
    }
    if (kind->schema->go_type == GO_APPS_DAEMON_SET) {
        check_template_generation(errors, object);
    }
    if (object.kind <= VALUE_NULL || object.kind == VALUE_MAP) {
        object = with_text(errors->mem, object, "apiVersion", kind->api_version);
        object = with_text(errors->mem, object, "kind", kind->kind);
    }
    return kube_decode_part(release, kind->schema, object, mode, errors);
}

str kube_decode_message(const kube_kind *kind, const field_errors *errors)
{
    buffer out = buffer_make(errors->mem);
    buffer_add_format(&out,
                      "%.*s in version \"%.*s\" cannot be handled as a %.*s: ", STR_ARG(kind->kind),
                      STR_ARG(kind->version), STR_ARG(kind->kind));
    for (size_t i = 0; i < errors->count; i++) {
        const field_error *error = &errors->items[i];
        str detail = error->detail;
        buffer_add_c(&out, i ? ", " : "");
        if (str_take_prefix(&detail, STR("unknown field"))) {
            buffer_add_c(&out, i ? "unknown field " : "strict decoding error: unknown field ");
            buffer_add_quoted(&out, error->field);
        } else {
            buffer_add_quoted(&out, error->field);
            buffer_add_c(&out, ": ");
        }
        buffer_add(&out, detail);
    }
    return buffer_str(&out);
}
