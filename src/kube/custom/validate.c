#include "kube/custom/validate.h"

#include "base/integer.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "kube/custom/correlation.h"
#include "shim/regex.h"
#include "value/double_text.h"
#include "value/json.h"

#include <float.h>
#include <math.h>

typedef struct validator {
    field_errors *errors;
    const kube_crd *crd;
    const field_path *root;
    bool is_default;
} validator;

/* One value, and one schema that applies to it: its own, or a branch of anyOf and the like. */
typedef struct subject {
    const validator *check;
    const field_path *path;
    const custom_schema *schema;
    correlation *pair;
} subject;

/* The checks return a score: the server's count of the steps that it ran, by which it picks the
 * branch of a failed anyOf or oneOf whose errors it shows. */
static size_t check_value(subject at);

static str name_of(subject at)
{
    return at.path ? field_path_text(at.check->errors->mem, at.path) : STR("");
}

/* `spec.size in body should ...` */
PRINTF_LIKE(4, 5)
static void report(subject at, field_fault fault, value shown, const char *format, ...)
{
    arena *mem = at.check->errors->mem;
    va_list arguments;
    va_start(arguments, format);
    str problem = str_vformat(mem, format, arguments);
    va_end(arguments);
    field_error_add(at.check->errors, fault, at.path, shown,
                    STR_CONCAT(mem, name_of(at), STR(" in body "), problem));
}

/* The server gives some errors no field of their own. */
static void report_at_root(subject at, str detail)
{
    field_error_add(at.check->errors, FIELD_INVALID, at.check->root, value_text(""), detail);
}

static void report_type(subject at, str expected, str found)
{
    report(at, FIELD_TYPE_INVALID, value_string(found), "must be of type %.*s: %.*s",
           STR_ARG(expected), STR_ARG(str_quote(at.check->errors->mem, found)));
}

/* Whole, or to the server's tolerance a little above a whole number; and exact in a double. */
static bool is_nearly_whole(double number)
{
    double whole = trunc(number);
    return fabs(number) < 0x1p53 &&
           (number == whole || (whole > 0 && (number - whole) / (number + whole) < 1e-9));
}

static bool check_type(subject at)
{
    value data = at.pair->now;
    bool int_or_string = custom_has(at.schema, CUSTOM_INT_OR_STRING) && !at.check->is_default;
    value_kind type = int_or_string ? VALUE_INT : at.schema->type;
    bool numeric = type == VALUE_INT || type == VALUE_DOUBLE;
    if (data.kind == type || (data.kind == VALUE_INT && numeric) ||
        (data.kind == VALUE_DOUBLE && numeric && is_nearly_whole(data.as.real)) ||
        (data.kind == VALUE_STRING && int_or_string) ||
        (data.kind == VALUE_NULL &&
         (type == VALUE_ABSENT || custom_has(at.schema, CUSTOM_NULLABLE)))) {
        return true;
    }
    if (at.schema->format && data.kind != VALUE_NULL) {
        if (data.kind != VALUE_STRING && data.kind != VALUE_LIST) {
            report_type(at, value_field_str(at.schema->source, "format"),
                        data.kind == VALUE_INT      ? STR("int64")
                        : data.kind == VALUE_DOUBLE ? STR("float64")
                                                    : STR(""));
            return false;
        }
        type = numeric ? type : VALUE_ABSENT; /* the server lets even a list pass */
    }
    if (type != VALUE_ABSENT) {
        report_type(
            at, int_or_string ? STR("integer,string") : value_field_str(at.schema->source, "type"),
            str_from(value_json_type(data)));
    }
    return type == VALUE_ABSENT;
}

/* A number is converted to the type of each choice, so 1.5 passes for 1. */
static void check_enum(subject at)
{
    value data = at.pair->now;
    value choices = value_field(at.schema->source, "enum");
    FOR_EACH_ITEM (choice, data.kind == VALUE_NULL ? value_absent() : choices) {
        bool truncated = data.kind == VALUE_DOUBLE && choice->kind == VALUE_INT;
        if (value_equal(truncated ? value_double(trunc(data.as.real)) : data, *choice)) {
            return;
        }
    }
    buffer detail = buffer_make(at.check->errors->mem);
    FOR_EACH_ITEM (choice, choices) {
        buffer_add_c(&detail, detail.len ? ", " : "supported values: ");
        buffer_add_quoted(&detail, choice->kind == VALUE_STRING ? value_str(*choice)
                                                                : json_text(detail.mem, *choice));
    }
    field_error_add(at.check->errors, FIELD_NOT_SUPPORTED, at.path, data, buffer_str(&detail));
}

static double as_double(value number)
{
    return number.kind == VALUE_INT ? (double)number.as.integer : number.as.real;
}

static bool fits_int64(double number)
{
    return number >= -0x1p63 && number < 0x1p63;
}

/* Since 1.36 a value, and even the schema's own bounds, must fit the type and its format. */
static bool check_representable(subject at, value number, const char *role)
{
    if (at.check->crd->release < 36 || custom_has(at.schema, CUSTOM_INT_OR_STRING)) {
        return true;
    }
    double real = as_double(number);
    str format = value_field_str(at.schema->source, "format");
    bool fits =
        at.schema->type != VALUE_DOUBLE || !str_is(format, "float") || fabs(real) <= FLT_MAX;
    if (at.schema->type == VALUE_INT) {
        fits = (number.kind == VALUE_INT || (real == trunc(real) && fits_int64(real))) &&
               (!str_is(format, "int32") || (real >= INT32_MIN && real <= INT32_MAX));
    }
    if (!fits) {
        bool named = STR_IS_ANY(format, "int32", "int64", "float");
        report_at_root(at, str_format(at.check->errors->mem,
                                      "%s value must be of type %.*s %s%.*s in %.*s", role,
                                      STR_ARG(value_field_str(at.schema->source, "type")),
                                      named ? "with format " : "(default format)",
                                      STR_ARG(named ? format : STR("")), STR_ARG(name_of(at))));
    }
    return fits;
}

/* A keyword's number as the server compares it with the value: with an integer, cut to one. */
static value bound_of(subject at, const char *keyword, const char *role)
{
    value bound = value_field(at.schema->source, keyword);
    if (bound.kind != VALUE_INT && bound.kind != VALUE_DOUBLE) {
        return value_absent();
    }
    double real = as_double(bound);
    if (check_representable(at, value_double(real), role) && at.pair->now.kind == VALUE_INT) {
        return value_int(fits_int64(real) ? (int64_t)real : INT64_MIN);
    }
    return value_double(real);
}

static str number_text(subject at, value number)
{
    arena *mem = at.check->errors->mem;
    return number.kind == VALUE_INT ? int_text(mem, number.as.integer)
                                    : double_text(mem, number.as.real);
}

static void check_multiple(subject at)
{
    value data = at.pair->now;
    value factor = bound_of(at, "multipleOf", "MultipleOf");
    if (!value_is_set(factor)) {
        return;
    }
    double step = as_double(factor);
    if (step <= 0) {
        field_invalid(at.check->errors, at.path, factor,
                      "factor MultipleOf declared for %.*s must be positive: %.*s",
                      STR_ARG(name_of(at)), STR_ARG(number_text(at, factor)));
    } else if (factor.kind == VALUE_INT ? data.as.integer % factor.as.integer != 0
                                        : !is_nearly_whole(step < 1 ? 1 / step * as_double(data)
                                                                    : as_double(data) / step)) {
        report(at, FIELD_INVALID, data, "should be a multiple of %.*s",
               STR_ARG(number_text(at, factor)));
    }
}

static void check_range(subject at)
{
    static const struct {
        const char *keyword;
        const char *exclusive;
        const char *role;
        const char *relation;
        int wrong_side;
    } limits[] = {
        {"minimum", "exclusiveMinimum", "Minimum boundary", "greater", -1},
        {"maximum", "exclusiveMaximum", "Maximum boundary", "less", 1},
    };
    value data = at.pair->now;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        value bound = bound_of(at, limits[i].keyword, limits[i].role);
        if (!value_is_set(bound)) {
            continue;
        }
        bool exclusive = value_is_true(value_field(at.schema->source, limits[i].exclusive));
        int side = bound.kind == VALUE_INT
                       ? (data.as.integer > bound.as.integer) - (data.as.integer < bound.as.integer)
                       : (as_double(data) > bound.as.real) - (as_double(data) < bound.as.real);
        if (side == limits[i].wrong_side || (side == 0 && exclusive)) {
            report(at, FIELD_INVALID, data, "should be %s than %s%.*s", limits[i].relation,
                   exclusive ? "" : "or equal to ", STR_ARG(number_text(at, bound)));
        }
    }
}

static void check_number(subject at)
{
    check_representable(at, at.pair->now, "Checked");
    if (custom_has(at.schema, CUSTOM_NUMBER_BOUNDS)) {
        check_multiple(at);
        check_range(at);
    }
}

static bool check_size(subject at)
{
    static const struct size_keywords {
        const char *least;
        const char *most;
        const char *too_small;
        const char *unit;
    } by_kind[] = {
        {"minLength", "maxLength", "be", "chars long"},
        {"minItems", "maxItems", "have", "items"},
        {"minProperties", "maxProperties", "have", "properties"},
    };
    if (!custom_has(at.schema, CUSTOM_SIZE_BOUNDS)) {
        return true;
    }
    value data = at.pair->now;
    bool is_text = data.kind == VALUE_STRING;
    const struct size_keywords *words = &by_kind[is_text ? 0 : data.kind == VALUE_LIST ? 1 : 2];
    size_t size = is_text ? utf8_count(value_str(data)) : data.len;
    value most = value_field(at.schema->source, words->most);
    int64_t least = value_integer(value_field(at.schema->source, words->least));
    if (most.kind == VALUE_INT && (int64_t)size > most.as.integer) {
        if (is_text) {
            field_too_long(at.check->errors, at.path, (size_t)most.as.integer);
        } else {
            field_too_many(at.check->errors, at.path, size, (size_t)most.as.integer);
        }
        return false;
    }
    if ((int64_t)size < least) {
        report(at, FIELD_INVALID, is_text ? data : value_int((int64_t)size),
               "should %s at least %lld %s", words->too_small, (long long)least, words->unit);
    }
    return (int64_t)size >= least;
}

typedef struct compiled_pattern {
    const regex *program; /* NULL if it is invalid */
    str problem;
} compiled_pattern;

static const void *compile_pattern(arena *mem, const void *schema)
{
    compiled_pattern pattern = {0};
    str source = value_field_str(((const custom_schema *)schema)->source, "pattern");
    pattern.program = regex_compile(mem, source, &pattern.problem);
    return arena_copy(mem, &pattern, sizeof pattern);
}

static void check_string(subject at)
{
    str text = value_str(at.pair->now);
    if (check_size(at) && custom_has(at.schema, CUSTOM_PATTERN)) {
        const compiled_pattern *pattern =
            lazy_get(at.check->crd->pool, &at.schema->slots->pattern, compile_pattern, at.schema);
        bool compiled = pattern && pattern->program;
        if (!compiled || !regex_matches(pattern->program, text)) {
            str problem = pattern ? pattern->problem : STR("out of memory");
            report(at, FIELD_INVALID, at.pair->now, "should match '%.*s%s%.*s'",
                   STR_ARG(value_field_str(at.schema->source, "pattern")),
                   compiled ? "" : ", but pattern is invalid: ", STR_ARG(problem));
        }
    }
    if (at.schema->format && !at.schema->format(text)) {
        report_type(at, value_field_str(at.schema->source, "format"), text);
    }
}

/* Checks a member or an item, and takes back its errors if it has not changed. */
static size_t check_part(subject at)
{
    field_errors *errors = at.check->errors;
    size_t count = errors->count;
    size_t score = check_value(at);
    if (errors->count > count && correlation_is_unchanged(errors->mem, at.pair)) {
        errors->count = count;
    }
    return score;
}

static size_t check_list(subject at)
{
    /* The server writes an item of the outermost value as default.[0]. */
    const field_path *list =
        at.path && at.path == at.check->root ? PATH_FIELD(at.path, "") : at.path;
    size_t score = 0;
    for (size_t i = 0; at.schema->items && i < at.pair->now.len; i++) {
        correlation item = correlate_item(at.check->errors->mem, at.pair, i);
        score += check_part((subject){at.check, PATH_INDEX(list, i), at.schema->items, &item});
    }
    check_size(at);
    return score;
}

static size_t check_map(subject at)
{
    size_t score = 0;
    check_size(at);
    FOR_EACH_MEMBER (member, at.pair->now) {
        str key = value_str(member->key);
        correlation part = correlate_member(at.pair, member);
        const custom_schema *schema =
            at.schema == at.pair->schema ? part.schema : custom_member_schema(at.schema, key);
        if (at.path == at.check->root && STR_IS_ANY(key, "apiVersion", "kind")) {
            part.before = value_absent();
        }
        if (schema) {
            score += check_part((subject){at.check, PATH_NAMED(at.path, key), schema, &part});
        } else if (custom_has(at.schema, CUSTOM_NO_ADDITIONAL)) {
            field_invalid(at.check->errors, at.path, member->key,
                          "%.*s.%.*s in body is a forbidden property", STR_ARG(name_of(at)),
                          STR_ARG(key));
        }
    }
    FOR_EACH_ITEM (name, at.schema->required) {
        if (value_get(at.pair->now, value_str(*name)).kind == VALUE_ABSENT) {
            field_required(at.check->errors, PATH_NAMED(at.path, value_str(*name)), "");
        }
    }
    return score;
}

typedef struct trial {
    field_errors errors;
    size_t score;
} trial;

static trial try_branch(subject at, const custom_schema *branch)
{
    trial outcome = {.errors.mem = at.check->errors->mem};
    validator aside = *at.check;
    aside.errors = &outcome.errors;
    outcome.score = check_value((subject){&aside, at.path, branch, at.pair});
    return outcome;
}

static void report_junctor(subject at, str problem)
{
    arena *mem = at.check->errors->mem;
    report_at_root(at, STR_CONCAT(mem, str_quote(mem, name_of(at)), STR(" must "), problem));
}

/* anyOf, or with `only_one` oneOf. When no branch passes, the nearest one's errors are shown. */
static size_t check_alternatives(subject at, const custom_branches *branches, bool only_one)
{
    field_errors *errors = at.check->errors;
    trial best = {0};
    size_t passed = 0;
    for (size_t i = 0; i < branches->count && (only_one || !passed); i++) {
        trial outcome = try_branch(at, branches->items[i]);
        if (!passed && (!i || !outcome.errors.count || outcome.score > best.score)) {
            best = outcome;
        }
        passed += !outcome.errors.count;
    }
    if (!branches->count || passed == 1) {
        return best.score;
    }
    str found =
        passed ? str_format(errors->mem, "%zu valid alternatives", passed) : STR("none valid");
    report_junctor(
        at, only_one ? STR_CONCAT(errors->mem,
                                  STR("validate one and only one schema (oneOf). Found "), found)
                     : STR("validate at least one schema (anyOf)"));
    for (size_t i = 0; i < best.errors.count; i++) {
        VECTOR_PUSH(errors->mem, errors, best.errors.items[i]);
    }
    return passed ? 0 : best.score;
}

static size_t check_junctors(subject at, const custom_junctors *junctors)
{
    /* Nothing is forgiven inside a branch. */
    correlation unpaired = {.now = at.pair->now};
    at.pair = &unpaired;
    size_t score = check_alternatives(at, &junctors->any_of, false);
    score += check_alternatives(at, &junctors->one_of, true);
    size_t passed = 0;
    for (size_t i = 0; i < junctors->all_of.count; i++) {
        size_t count = at.check->errors->count;
        score += check_value((subject){at.check, at.path, junctors->all_of.items[i], at.pair});
        passed += at.check->errors->count == count;
    }
    if (passed < junctors->all_of.count) {
        report_junctor(at, passed ? STR("validate all the schemas (allOf)")
                                  : STR("validate all the schemas (allOf). None validated"));
    }
    if (junctors->negated && !try_branch(at, junctors->negated).errors.count) {
        report_junctor(at, STR("not validate the schema (not)"));
    }
    return score;
}

static size_t check_value(subject at)
{
    enum { STEPS_FOR_ANY_VALUE = 4 };
    value_kind kind = at.pair->now.kind;
    size_t score = check_type(at);
    if (kind != VALUE_NULL) {
        bool typed = at.schema->type != VALUE_ABSENT || at.schema->format;
        score = STEPS_FOR_ANY_VALUE + (typed ? score + 1 : 0);
        score += at.schema->junctors ? check_junctors(at, at.schema->junctors) : 0;
    }
    if (kind == VALUE_STRING) {
        check_string(at);
        score += at.schema->format ? 2 : 1;
    } else if (kind == VALUE_INT || kind == VALUE_DOUBLE) {
        check_number(at);
        score += 2;
    } else if (kind == VALUE_LIST) {
        score += check_list(at) + 2;
    }
    if (custom_has(at.schema, CUSTOM_ENUM)) {
        check_enum(at);
    }
    return score + (kind == VALUE_MAP ? check_map(at) + 1 : 0);
}

void custom_check_values(field_errors *errors, const field_path *path, const kube_crd *crd,
                         const custom_schema *schema, value data, value old_data)
{
    correlation pair = {.schema = schema, .now = data, .before = old_data};
    if (schema) {
        check_part((subject){&(validator){errors, crd, path, false}, path, schema, &pair});
    }
}

void custom_check_default(field_errors *errors, const field_path *path, const kube_crd *crd,
                          const custom_schema *schema, value data)
{
    correlation pair = {.schema = schema, .now = data, .before = value_absent()};
    check_part((subject){&(validator){errors, crd, path, true}, path, schema, &pair});
}
