/* Go's own wording for an object that cannot be decoded. It is seldom needed, so it is worked out
 * in a walk of its own, in the order of the JSON that a patch leaves: by key. */
#include "base/base64.h"
#include "base/quote.h"
#include "kube/builtin.h"
#include "kube/decode/decode.h"
#include "kube/decode/decode_scalar.h"
#include "value/json.h"
#include "value/members.h"

/* Go reports the first of these that it has. */
typedef struct cause_search {
    arena *mem;
    kube_release release;
    str fatal;    /* from a type that reads its own JSON */
    str mismatch; /* the first value of a wrong type */
    buffer unknown_fields;
} cause_search;

typedef struct place {
    const field_path *path;
    const field_path *fields; /* the same without indexes and keys */
    const kube_schema *owner; /* the nearest struct */
} place;

static str go_name(arena *mem, const kube_schema *schema)
{
    return schema->go_name ? str_from(&builtin_names[schema->go_name])
                           : STR_CONCAT(mem, STR("[]"), go_name(mem, schema_element(schema)));
}

static str cannot_unmarshal(arena *mem, place at, value given, str type)
{
    bool is_number = given.kind == VALUE_INT || given.kind == VALUE_DOUBLE;
    str what = str_from(given.kind == VALUE_BOOL ? "bool" : value_json_type(given));
    if (is_number) {
        what = str_has_prefix(type, STR("int"))
                   ? STR_CONCAT(mem, STR("number "), json_text(mem, given))
                   : STR("number");
    }
    str target = STR("value");
    if (at.owner) {
        str owner = go_name(mem, at.owner);
        target =
            STR_CONCAT(mem, STR("struct field "), str_skip(owner, str_find_byte(owner, '.') + 1),
                       STR("."), field_path_text(mem, at.fields));
    }
    return STR_CONCAT(mem, STR("json: cannot unmarshal "), what, STR(" into Go "), target,
                      STR(" of type "), type);
}

/* Go names the part of the time at which it stopped; this is right when that is the year. */
static str bad_time(arena *mem, place at, value given, schema_type type)
{
    if (given.kind != VALUE_STRING) {
        return cannot_unmarshal(mem, at, given, STR("string"));
    }
    str text = str_quote(mem, value_str(given));
    return STR_CONCAT(mem, STR("parsing time "), text, STR(" as \"2006-01-02T15:04:05"),
                      str_from(type == SCHEMA_TIME ? "" : ".000000"),
                      STR("Z07:00\": cannot parse "), text, STR(" as \"2006\""));
}

static void note_bad_value(cause_search *search, const kube_schema *schema, value given, place at)
{
    arena *mem = search->mem;
    str bytes;
    size_t offset = 0;
    if (schema->type == SCHEMA_QUANTITY) {
        search->fatal = str_from(decode_quantity_problem(mem, given));
    } else if (schema->type == SCHEMA_INT_OR_STRING) {
        search->fatal = cannot_unmarshal(mem, at, given, STR("int32"));
    } else if (schema->type == SCHEMA_TIME || schema->type == SCHEMA_MICRO_TIME) {
        search->fatal = bad_time(mem, at, given, schema->type);
    } else if (!search->mismatch.len) {
        bool bad_base64 =
            schema->type == SCHEMA_BYTES && !base64_decode(mem, value_str(given), &bytes, &offset);
        search->mismatch = bad_base64
                               ? str_format(mem, "illegal base64 data at input byte %zu", offset)
                               : cannot_unmarshal(mem, at, given, go_name(mem, schema));
    }
}

static void search_value(cause_search *search, const kube_schema *schema, value given, place at);

static void search_members(cause_search *search, const kube_schema *schema, value given, place at)
{
    FOR_EACH_MEMBER (member, value_map_sorted(search->mem, given)) {
        str name = value_str(member->key);
        const field_path *path = PATH_NAMED(at.path, name);
        const kube_field *field = schema_find_field(schema, search->release, name);
        if (field) {
            search_value(search, schema_field_schema(field), member->value,
                         (place){path, PATH_NAMED(at.fields, name), schema});
        } else if (schema->type == SCHEMA_MAP) {
            search_value(search, schema_element(schema), member->value,
                         (place){path, at.fields, at.owner});
        } else {
            buffer *out = &search->unknown_fields;
            buffer_add_c(out,
                         out->len ? ", unknown field " : "strict decoding error: unknown field ");
            buffer_add_quoted(out, field_path_text(search->mem, path));
        }
    }
}

static void search_value(cause_search *search, const kube_schema *schema, value given, place at)
{
    if (search->fatal.len || !value_is_set(given) || schema->open) {
        return;
    }
    if (schema->type == SCHEMA_LIST && given.kind == VALUE_LIST) {
        for (size_t i = 0; i < given.len; i++) {
            search_value(search, schema_element(schema), value_item(given, i),
                         (place){PATH_INDEX(at.path, i), at.fields, at.owner});
        }
    } else if (schema->type > SCHEMA_LIST && given.kind == VALUE_MAP) {
        search_members(search, schema, given, at);
    } else if (schema->type >= SCHEMA_LIST ||
               decode_scalar(search->mem, schema->type, given).kind == VALUE_ABSENT) {
        note_bad_value(search, schema, given, at);
    }
}

str kube_decode_cause(arena *mem, kube_release release, const kube_kind *kind, value sent)
{
    cause_search search = {.mem = mem, .release = release, .unknown_fields = buffer_make(mem)};
    if (kube_kind_is_builtin(kind)) {
        search_value(&search, kind->schema, sent, (place){0});
    }
    if (search.fatal.len) {
        return search.fatal;
    }
    return search.mismatch.len ? search.mismatch : buffer_str(&search.unknown_fields);
}
