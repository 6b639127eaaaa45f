#include "kube/custom/schema.h"

#include "kube/custom/decode.h"

static value_kind type_named(value name)
{
    static const struct {
        const char *name;
        value_kind kind;
    } types[] = {{"string", VALUE_STRING}, {"object", VALUE_MAP},   {"array", VALUE_LIST},
                 {"integer", VALUE_INT},   {"boolean", VALUE_BOOL}, {"number", VALUE_DOUBLE}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (value_is_text(name, types[i].name)) {
            return types[i].kind;
        }
    }
    return VALUE_ABSENT;
}

bool keyword_is_unsupported(str keyword)
{
    return STR_IS_ANY(keyword, "id", "additionalItems", "patternProperties", "definitions",
                      "dependencies", "$ref");
}

/* The feature that a keyword turns on with this setting, or 0. */
static unsigned feature_of(str keyword, value setting)
{
    static const struct {
        str keyword;
        unsigned feature;
    } keywords[] = {
        {STR_INIT("minimum"), CUSTOM_NUMBER_BOUNDS},
        {STR_INIT("maximum"), CUSTOM_NUMBER_BOUNDS},
        {STR_INIT("multipleOf"), CUSTOM_NUMBER_BOUNDS},
        {STR_INIT("minLength"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("maxLength"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("minItems"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("maxItems"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("minProperties"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("maxProperties"), CUSTOM_SIZE_BOUNDS},
        {STR_INIT("enum"), CUSTOM_ENUM},
        {STR_INIT("pattern"), CUSTOM_PATTERN},
        {STR_INIT("nullable"), CUSTOM_NULLABLE},
        {STR_INIT("x-kubernetes-validations"), CUSTOM_RULES},
        {STR_INIT("x-kubernetes-embedded-resource"), CUSTOM_EMBEDDED},
        {STR_INIT("x-kubernetes-preserve-unknown-fields"), CUSTOM_PRESERVES_UNKNOWN},
        {STR_INIT("x-kubernetes-int-or-string"), CUSTOM_INT_OR_STRING},
    };
    if (str_is(keyword, "type") || str_is(keyword, "description")) {
        return 0; /* by far the commonest */
    }
    if (str_is(keyword, "additionalProperties") && setting.kind == VALUE_BOOL) {
        return value_is_true(setting) ? CUSTOM_ANY_ADDITIONAL : CUSTOM_NO_ADDITIONAL;
    }
    if (str_is(keyword, "x-kubernetes-list-type")) {
        return STR_IS_ANY(value_str(setting), "set", "map") ? CUSTOM_LIST_TYPE : 0;
    }
    for (size_t i = 0; keyword_is_given(setting) && i < COUNT_OF(keywords); i++) {
        if (str_equal(keyword, keywords[i].keyword)) {
            return keywords[i].feature;
        }
    }
    bool unsupported =
        keyword_is_unsupported(keyword) || str_is(keyword, "$schema") ||
        (str_is(keyword, "items") && setting.kind == VALUE_LIST) ||
        (str_is(keyword, "x-kubernetes-preserve-unknown-fields") && value_is_false(setting));
    return unsupported ? CUSTOM_UNSUPPORTED : 0;
}

static const custom_schema *read_child(arena *mem, kube_release release, custom_schema *parent,
                                       value source)
{
    const custom_schema *child =
        source.kind == VALUE_MAP ? custom_schema_read(mem, release, source) : NULL;
    parent->within |= child ? child->within : 0;
    return child;
}

static void read_properties(arena *mem, kube_release release, custom_schema *schema, value sources)
{
    FOR_EACH_MEMBER (member, sources) {
        value source = member->value.kind == VALUE_MAP ? member->value : value_empty_map();
        custom_property property = {value_str(member->key),
                                    read_child(mem, release, schema, source)};
        if (!property.schema) {
            return;
        }
        VECTOR_PUSH(mem, &schema->properties, property);
        table_put(mem, &schema->by_name, property.name, (void *)property.schema);
        if (value_is_set(property.schema->fallback)) {
            VECTOR_PUSH(mem, &schema->defaulted, property);
        }
    }
}

static custom_branches read_branches(arena *mem, kube_release release, value sources)
{
    custom_branches branches = {0};
    FOR_EACH_ITEM (source, sources) {
        const custom_schema *branch = custom_schema_read(mem, release, *source);
        if (branch) {
            VECTOR_PUSH(mem, &branches, branch);
        }
    }
    return branches;
}

static const custom_junctors *read_junctors(arena *mem, kube_release release, value source)
{
    value negated = value_field(source, "not");
    custom_junctors junctors = {
        read_branches(mem, release, value_field(source, "allOf")),
        read_branches(mem, release, value_field(source, "anyOf")),
        read_branches(mem, release, value_field(source, "oneOf")),
        value_is_set(negated) ? custom_schema_read(mem, release, negated) : NULL,
    };
    bool any =
        junctors.all_of.count || junctors.any_of.count || junctors.one_of.count || junctors.negated;
    return any ? arena_copy(mem, &junctors, sizeof junctors) : NULL;
}

const custom_schema *custom_schema_read(arena *mem, kube_release release, value source)
{
    custom_schema *schema = ARENA_NEW(mem, custom_schema);
    if (!schema) {
        return NULL;
    }
    schema->source = source;
    schema->type = type_named(value_field(source, "type"));
    FOR_EACH_MEMBER (member, source) {
        schema->features |= feature_of(value_str(member->key), member->value);
    }
    schema->within = schema->features;
    schema->finds_stored_items = release < 37;
    if (custom_has(schema, CUSTOM_PATTERN | CUSTOM_RULES)) {
        schema->slots = ARENA_NEW(mem, struct custom_slots);
    }
    if (value_is_text(value_field(source, "x-kubernetes-list-type"), "map")) {
        schema->list_keys = value_field(source, "x-kubernetes-list-map-keys");
    }
    str format = value_field_str(source, "format");
    schema->format = format.len ? format_find(release, format) : NULL;
    schema->required = value_field(source, "required");
    read_properties(mem, release, schema, value_field(source, "properties"));
    schema->items = read_child(mem, release, schema, value_field(source, "items"));
    schema->additional =
        read_child(mem, release, schema, value_field(source, "additionalProperties"));
    schema->junctors = read_junctors(mem, release, source);
    custom_branch branch;
    for (size_t i = 0; (branch = custom_branch_at(schema, i)).schema; i++) {
        schema->within |= branch.schema->within & CUSTOM_UNSUPPORTED;
    }
    if (value_has(source, "default")) {
        field_errors ignored = {.mem = mem};
        custom_decoder decoder = {.errors = &ignored, .release = release, .fills_defaults = true};
        schema->fallback = custom_decode_value(&decoder, schema, value_field(source, "default"));
    }
    return arena_failed(mem) ? NULL : schema;
}

custom_branch custom_branch_at(const custom_schema *schema, size_t number)
{
    const custom_junctors *junctors = schema->junctors;
    if (!junctors) {
        return (custom_branch){0};
    }
    const struct {
        const char *keyword;
        const custom_branches *branches;
    } lists[] = {
        {"allOf", &junctors->all_of}, {"anyOf", &junctors->any_of}, {"oneOf", &junctors->one_of}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (number < lists[i].branches->count) {
            return (custom_branch){lists[i].keyword, number, lists[i].branches->items[number]};
        }
        number -= lists[i].branches->count;
    }
    return (custom_branch){"not", SIZE_MAX, number ? NULL : junctors->negated};
}
