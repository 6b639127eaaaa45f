#include "admission/expression/patch_types.h"

#include "base/base64.h"
#include "base/quote.h"
#include "base/time_text.h"
#include "cel/value.h"
#include "value/double_text.h"
#include "value/edit.h"

static const cel_type *any_field(const cel_type *object, arena *mem, str name)
{
    (void)object;
    (void)mem;
    (void)name;
    return &cel_dyn;
}

const cel_type patch_object_type = {
    .kind = CEL_OBJECT, .name = STR_INIT("Object"), .field = any_field};

static const cel_field json_patch_fields[] = {
    {"op", &cel_string}, {"path", &cel_string}, {"from", &cel_string}, {"value", &cel_dyn}, {0}};
const cel_type json_patch_type = CEL_OBJECT_INIT("JSONPatch", json_patch_fields);

const cel_type *find_patch_type(const void *context, arena *mem, str name)
{
    (void)context;
    if (!str_has_prefix(name, STR("Object."))) {
        return str_is(name, "Object")      ? &patch_object_type
               : str_is(name, "JSONPatch") ? &json_patch_type
                                           : NULL;
    }
    cel_type nested = patch_object_type;
    nested.name = str_copy(mem, name);
    return arena_copy(mem, &nested, sizeof nested);
}

static bool is_object_literal(value v)
{
    return v.kind == VALUE_MAP && v.aux == CEL_TYPED_OBJECT && cel_type_of(v)->field == any_field;
}

/* A literal's type name must spell the path of fields that leads to it. */
static void check_type_names(arena *mem, value v, str expected, str_list *problems)
{
    bool literal = is_object_literal(v);
    if (literal && !str_equal(cel_type_of(v)->name, expected)) {
        VECTOR_PUSH(mem, problems,
                    STR_CONCAT(mem, STR("unexpected type name "),
                               str_quote(mem, cel_type_of(v)->name), STR(", expected "),
                               str_quote(mem, expected),
                               STR(", which matches field name path from root Object type")));
    }
    FOR_EACH_ITEM (item, v) {
        check_type_names(mem, *item, expected, problems);
    }
    FOR_EACH_MEMBER (member, v) {
        if (value_count(member->value) || member->value.aux == CEL_TYPED_OBJECT) {
            str inner =
                literal ? STR_CONCAT(mem, expected, STR("."), value_str(member->key)) : expected;
            check_type_names(mem, member->value, inner, problems);
        }
    }
}

static bool type_names_fit(arena *mem, value v, str *problem)
{
    str_list problems = {0};
    if (is_object_literal(v)) {
        check_type_names(mem, v, cel_type_of(v)->name, &problems);
    }
    if (problems.count) {
        *problem = STR_CONCAT(mem, STR("type mismatch: "),
                              str_join(mem, problems.items, problems.count, STR("\n")));
    }
    return !problems.count;
}

/* A JSON Patch's value passes through protobuf's JSON, where a large integer becomes a string. */
static value integer_as_json(arena *mem, value number)
{
    const int64_t safe = (INT64_C(1) << 53) - 1;
    if (number.kind == VALUE_UINT ? number.as.natural <= (uint64_t)safe
                                  : number.as.integer >= -safe && number.as.integer <= safe) {
        return value_int(number.as.integer);
    }
    buffer text = buffer_make(mem);
    if (number.kind == VALUE_UINT) {
        buffer_add_uint(&text, number.as.natural);
    } else {
        buffer_add_int(&text, number.as.integer);
    }
    return value_string(buffer_str(&text));
}

static value scalar_as_json(arena *mem, value v)
{
    buffer text = buffer_make(mem);
    switch (v.kind) {
    case VALUE_INT:
    case VALUE_UINT:
        return integer_as_json(mem, v);
    case VALUE_DOUBLE:
        return v.as.real > -1e18 && v.as.real < 1e18 && v.as.real == (double)(int64_t)v.as.real
                   ? value_int((int64_t)v.as.real)
                   : v;
    case VALUE_BYTES:
        return value_string(base64_encode(mem, value_str(v)));
    case VALUE_TIMESTAMP:
        buffer_add_rfc3339(&text,
                           (instant){v.as.integer, (int32_t)v.len, cel_timestamp_zone(v) * 60});
        return value_string(buffer_str(&text));
    case VALUE_DURATION:
        buffer_add_double(&text, (double)v.as.integer / 1e9, 'f', -1);
        buffer_add_byte(&text, 's');
        return value_string(buffer_str(&text));
    default:
        return v;
    }
}

static bool holds_container(value tree, value wanted)
{
    if (!value_count(tree) || tree.as.pointer == wanted.as.pointer) {
        return value_count(tree);
    }
    bool found = false;
    for (size_t i = 0; i < tree.len && !found; i++) {
        found = holds_container(
            tree.kind == VALUE_LIST ? tree.as.items[i] : tree.as.members[i].value, wanted);
    }
    return found;
}

typedef struct conversion {
    arena *mem;
    value inputs;
    bool through_json;
    str problem; /* about a value that the server cannot take */
} conversion;

/* The server unwraps a literal's field only one level deep. */
typedef enum position { OUTSIDE_LITERALS, IN_FIELD, BELOW_FIELD } position;

static value scalar_as_data(conversion *state, value v)
{
    v = state->through_json || v.kind == VALUE_DOUBLE ? scalar_as_json(state->mem, v) : v;
    if (v.kind > VALUE_MAP) {
        state->problem = STR_CONCAT(state->mem, STR("a value of type "), cel_type_of(v)->name,
                                    STR(" cannot be part of this patch"));
    }
    return v;
}

static value as_data(conversion *state, value v, position at)
{
    arena *mem = state->mem;
    v = v.kind == VALUE_OPTIONAL && v.as.items ? cel_held(v) : v;
    if (v.kind != VALUE_LIST && v.kind != VALUE_MAP) {
        return scalar_as_data(state, v);
    }
    if (at == BELOW_FIELD && !is_object_literal(v)) {
        if (!holds_container(state->inputs, v)) {
            state->problem =
                STR("within an Object, a list or map cannot stand directly inside another: "
                    "write it as Object.path{...}");
        }
        return v;
    }
    position inner = is_object_literal(v) ? IN_FIELD : at == IN_FIELD ? BELOW_FIELD : at;
    str problem_before = state->problem;
    list_builder items = {0};
    FOR_EACH_ITEM (item, v) {
        list_add(mem, &items, as_data(state, *item, inner));
    }
    map_builder members = {0};
    FOR_EACH_MEMBER (member, v) {
        if (member->key.kind != VALUE_STRING) {
            state->problem = STR("a map's keys must be strings");
            break;
        }
        map_add(mem, &members, value_str(member->key), as_data(state, member->value, inner));
    }
    /* An empty list or map is known to come from an input only by what holds it. */
    if (state->problem.len && inner == BELOW_FIELD && holds_container(state->inputs, v)) {
        state->problem = problem_before;
    }
    return v.kind == VALUE_LIST ? list_finish(&items) : map_finish(&members);
}

value apply_configuration_from_cel(arena *mem, value result, value inputs, str *problem)
{
    if (!is_object_literal(result)) {
        *problem =
            STR_CONCAT(mem, STR("unsupported return type from ApplyConfiguration expression: "),
                       cel_type_of(result)->name);
        return value_absent();
    }
    if (!type_names_fit(mem, result, problem)) {
        return value_absent();
    }
    conversion state = {.mem = mem, .inputs = inputs};
    value patch = as_data(&state, result, OUTSIDE_LITERALS);
    if (state.problem.len) {
        *problem = STR_CONCAT(
            mem, STR("error applying patch: failed to convert patch object to typed object: "),
            state.problem);
        return value_absent();
    }
    return patch;
}

value json_patch_from_cel(arena *mem, value result, value inputs, str *problem)
{
    list_builder operations = {0};
    FOR_EACH_ITEM (item, result) {
        if (item->kind != VALUE_MAP || cel_type_of(*item) != &json_patch_type) {
            *problem = STR(
                "type mismatch: JSONPatchType.expression should evaluate to array of JSONPatch");
            return value_absent();
        }
        if (!type_names_fit(mem, value_field(*item, "value"), problem)) {
            return value_absent();
        }
        conversion state = {.mem = mem, .inputs = inputs, .through_json = true};
        value operand = as_data(&state, value_field(*item, "value"), OUTSIDE_LITERALS);
        if (state.problem.len) {
            *problem = STR_CONCAT(mem,
                                  STR("JSONPath valueExpression evaluated to a type that could not "
                                      "marshal to JSON: "),
                                  state.problem);
            return value_absent();
        }
        list_add(mem, &operations,
                 VALUE_OBJECT(mem, {"op", value_string(value_field_str(*item, "op"))},
                              {"path", value_string(value_field_str(*item, "path"))},
                              {"from", value_string_or_absent(value_field_str(*item, "from"))},
                              {"value", operand}));
    }
    return list_finish(&operations);
}
