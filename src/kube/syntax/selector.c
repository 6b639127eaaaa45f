#include "kube/syntax/selector.h"

#include "base/integer.h"
#include "base/quote.h"
#include "kube/syntax/names.h"
#include "value/edit.h"

static bool requirement_holds(const selector_requirement *requirement, value label)
{
    bool present = label.kind != VALUE_ABSENT;
    int64_t number = 0;
    int64_t bound = 0;
    switch (requirement->op) {
    case SELECTOR_IN:
        return present && value_list_has(requirement->values, value_str(label));
    case SELECTOR_NOT_IN:
        return !present || !value_list_has(requirement->values, value_str(label));
    case SELECTOR_EXISTS:
        return present;
    case SELECTOR_DOES_NOT_EXIST:
        return !present;
    default:
        return int_parse(value_str(label), 10, &number) &&
               int_parse(value_str(value_item(requirement->values, 0)), 10, &bound) &&
               (requirement->op == SELECTOR_GREATER ? number > bound : number < bound);
    }
}

bool selector_matches(const kube_selector *selector, value labels)
{
    for (size_t i = 0; i < selector->requirements.count; i++) {
        const selector_requirement *requirement = &selector->requirements.items[i];
        if (!requirement_holds(requirement, value_get(labels, requirement->key))) {
            return false;
        }
    }
    return !selector->matches_nothing;
}

static kube_selector failure(str error)
{
    return (kube_selector){.matches_nothing = true, .error = error};
}

static void check_name(field_errors *errors, const field_path *path, name_format format, str text)
{
    str_list problems = name_problems(errors->mem, format, text);
    if (problems.count) {
        field_error_add(errors, FIELD_INVALID, path, value_string(text),
                        str_join(errors->mem, problems.items, problems.count, STR("; ")));
    }
}

/* Adds a label requirement. The result says what is wrong with it, or is empty. */
static str require(arena *mem, kube_selector *selector, selector_requirement requirement)
{
    field_errors errors = {.mem = mem};
    const field_path *path = PATH_FIELD(NULL, "values");
    value values = requirement.values;
    size_t count = value_count(values);
    check_name(&errors, PATH_FIELD(NULL, "key"), NAME_QUALIFIED, requirement.key);
    int64_t bound = 0;
    if (requirement.op <= SELECTOR_NOT_IN && !count) {
        field_invalid(&errors, path, value_null(),
                      "for 'in', 'notin' operators, values set can't be empty");
    } else if (requirement.op >= SELECTOR_GREATER) {
        if (!int_parse(value_str(value_item(values, 0)), 10, &bound)) {
            field_invalid(&errors, PATH_INDEX(path, 0), value_item(values, 0),
                          "for 'Gt', 'Lt' operators, the value must be an integer");
        }
    } else if (requirement.op >= SELECTOR_EXISTS && count) {
        field_invalid(&errors, path, values,
                      "values set must be empty for exists and does not exist");
    }
    for (size_t i = 0; i < count; i++) {
        check_name(&errors, PATH_KEY(PATH_INDEX(path, i), requirement.key), NAME_LABEL_VALUE,
                   value_str(value_item(values, i)));
    }
    VECTOR_PUSH(mem, &selector->requirements, requirement);
    return errors.count ? field_errors_text(&errors) : STR("");
}

kube_selector selector_compile(arena *mem, value label_selector)
{
    static const char *const operators[] = {"In", "NotIn", "Exists", "DoesNotExist"};
    kube_selector selector = {.matches_nothing = !value_is_set(label_selector)};
    FOR_EACH_MEMBER (label, value_field(label_selector, "matchLabels")) {
        selector_requirement equal = {value_str(label->key), SELECTOR_IN,
                                      value_list(&label->value, 1)};
        str error = require(mem, &selector, equal);
        if (error.len) {
            return failure(error);
        }
    }
    FOR_EACH_ITEM (expression, value_field(label_selector, "matchExpressions")) {
        str name = value_field_str(*expression, "operator");
        selector_requirement requirement = {value_field_str(*expression, "key"), SELECTOR_IN,
                                            value_field(*expression, "values")};
        while (requirement.op < COUNT_OF(operators) && !str_is(name, operators[requirement.op])) {
            requirement.op++;
        }
        str error = requirement.op < COUNT_OF(operators)
                        ? require(mem, &selector, requirement)
                        : STR_CONCAT(mem, str_quote(mem, name),
                                     STR(" is not a valid label selector operator"));
        if (error.len) {
            return failure(error);
        }
    }
    return selector;
}

/* Reads the text of a label selector, one token ahead. The token is empty at the end. */
typedef struct parser {
    arena *mem;
    str rest;
    str token;
    str error;
} parser;

#define SYMBOLS "=!(),<>"
#define SPACES " \t\r\n"

/* Returns the token that it steps over. */
static str advance(parser *in)
{
    str rest = in->rest;
    while (rest.len && ascii_is_one_of(rest.data[0], SPACES)) {
        rest = str_skip(rest, 1);
    }
    size_t len = 0;
    while (len < rest.len && rest.data[len] && !ascii_is_one_of(rest.data[len], SYMBOLS SPACES)) {
        len++;
    }
    if (!len && rest.len && rest.data[0]) {
        len = str_has_prefix(rest, STR("==")) || str_has_prefix(rest, STR("!=")) ? 2 : 1;
    }
    str passed = in->token;
    in->token = str_slice(rest, 0, len);
    in->rest = str_skip(rest, len);
    return passed;
}

static bool take(parser *in, const char *token)
{
    return str_is(in->token, token) && advance(in).len;
}

static bool at_word(const parser *in)
{
    return in->token.len && !ascii_is_one_of(in->token.data[0], SYMBOLS);
}

static bool at_requirement_end(const parser *in)
{
    return !in->token.len || str_is(in->token, ",");
}

static bool unexpected(parser *in, const char *expected)
{
    in->error = STR_CONCAT(in->mem, STR("found '"), in->token, STR("'"), str_from(expected));
    return false;
}

/* `(a,b)`, where any value may be empty. */
static bool parse_value_set(parser *in, str_list *values)
{
    if (!take(in, "(")) {
        return unexpected(in, " expected: '('");
    }
    const char *expected = ", expected: ',', ')' or identifier";
    do {
        bool named = at_word(in);
        VECTOR_PUSH(in->mem, values, named ? advance(in) : STR(""));
        if (take(in, ")")) {
            return true;
        }
        if (!take(in, ",")) {
            return unexpected(in, named ? ", expected: ',' or ')'" : expected);
        }
        expected = ", expected: ',', or identifier";
    } while (!arena_failed(in->mem));
    return false;
}

static bool parse_comparison(parser *in, selector_requirement *requirement)
{
    static const struct {
        const char *text;
        selector_operator op;
    } operators[] = {
        {"in", SELECTOR_IN},  {"notin", SELECTOR_NOT_IN}, {"=", SELECTOR_IN},
        {"==", SELECTOR_IN},  {"!=", SELECTOR_NOT_IN},    {">", SELECTOR_GREATER},
        {"<", SELECTOR_LESS},
    };
    bool takes_set = at_word(in);
    size_t i = 0;
    while (!take(in, operators[i].text)) {
        if (++i == COUNT_OF(operators)) {
            return unexpected(in, ", expected: in, notin, =, ==, !=, gt, lt");
        }
    }
    str_list values = {0};
    if (takes_set) {
        if (!parse_value_set(in, &values)) {
            return false;
        }
    } else if (at_word(in) || at_requirement_end(in)) {
        VECTOR_PUSH(in->mem, &values, at_word(in) ? advance(in) : STR(""));
    } else {
        return unexpected(in, ", expected: identifier");
    }
    str_list_sort_unique(&values);
    requirement->op = operators[i].op;
    requirement->values = value_string_list(in->mem, values.items, values.count);
    return true;
}

static bool parse_requirement(parser *in, kube_selector *selector)
{
    bool negated = take(in, "!");
    if (!at_word(in)) {
        return unexpected(in, ", expected: identifier");
    }
    selector_requirement requirement = {.key = advance(in),
                                        .op = negated ? SELECTOR_DOES_NOT_EXIST : SELECTOR_EXISTS};
    field_errors errors = {.mem = in->mem};
    check_name(&errors, NULL, NAME_QUALIFIED, requirement.key);
    if (errors.count) {
        in->error = field_errors_text(&errors);
        return false;
    }
    if (!negated && !at_requirement_end(in) && !parse_comparison(in, &requirement)) {
        return false;
    }
    in->error = require(in->mem, selector, requirement);
    return !in->error.len;
}

kube_selector selector_parse_labels(arena *mem, str text)
{
    kube_selector selector = {0};
    parser in = {.mem = mem, .rest = text};
    advance(&in);
    const char *expected = ", expected: !, identifier, or 'end of string'";
    for (bool more = in.token.len; more; more = take(&in, ",")) {
        if (!at_word(&in) && !str_is(in.token, "!")) {
            unexpected(&in, expected);
            return failure(in.error);
        }
        if (!parse_requirement(&in, &selector)) {
            return failure(STR_CONCAT(mem, STR("unable to parse requirement: "), in.error));
        }
        expected = ", expected: identifier after ','";
    }
    if (in.token.len) {
        unexpected(&in, ", expected: ',' or 'end of string'");
        return failure(in.error);
    }
    return selector;
}
