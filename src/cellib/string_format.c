/* 'text'.format(list), and the check of its literals at compile time. */
#include "base/integer.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "cel/traversal.h"
#include "cellib/libraries.h"
#include "value/double_text.h"

#include <math.h>

enum { DEFAULT_PRECISION = 6, MAX_PRECISION = 1000000 };

#define KIND(kind) (1U << (kind))
#define INTEGERS (KIND(CEL_INT) | KIND(CEL_UINT))
#define FLOATS (KIND(CEL_DOUBLE) | KIND(CEL_STRING))
#define TEXTS (KIND(CEL_STRING) | KIND(CEL_BYTES))
#define PRINTABLE                                                                   \
    (INTEGERS | FLOATS | TEXTS | KIND(CEL_BOOL) | KIND(CEL_NULL) | KIND(CEL_TYPE) | \
     KIND(CEL_DURATION) | KIND(CEL_TIMESTAMP) | KIND(CEL_LIST) | KIND(CEL_MAP))

typedef struct clause clause;

typedef struct verb {
    char letter;
    unsigned kinds;
    unsigned base;
    str (*add)(buffer *out, const clause *spec, value argument); /* gives a problem, or nothing */
    const char *rule;
} verb;

struct clause {
    const verb *verb;
    int precision;
    const char *times_ten; /* for %e */
};

static str wrong_type(arena *mem, const verb *wanted, const cel_type *type)
{
    return str_format(mem, "%s, was given %.*s", wanted->rule, STR_ARG(type->name));
}

static void add_digits(buffer *out, uint64_t number, const verb *style)
{
    if (number >= style->base) {
        add_digits(out, number / style->base, style);
    }
    const char *digits = style->letter == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    buffer_add_byte(out, digits[number % style->base]);
}

static str add_in_base(buffer *out, const clause *spec, value argument)
{
    if (argument.kind == VALUE_STRING || argument.kind == VALUE_BYTES) {
        for (size_t i = 0; i < argument.len; i++) {
            add_digits(out, (uint8_t)argument.as.text[i] / 16, spec->verb);
            add_digits(out, (uint8_t)argument.as.text[i] % 16, spec->verb);
        }
        return STR("");
    }
    bool negative = value_integer(argument) < 0;
    buffer_add_c(out, negative ? "-" : "");
    add_digits(out, negative ? -argument.as.natural : argument.as.natural, spec->verb);
    return STR("");
}

/* The server keeps the most digits to show in 16 bits, and the fewest in 8. */
static void add_grouped(buffer *out, double magnitude, int precision)
{
    buffer plain = buffer_make(out->mem);
    buffer_add_double(&plain, magnitude, 'f', MAX_OF((int16_t)precision, DOUBLE_SHORTEST));
    str whole;
    str fraction;
    str_cut(buffer_str(&plain), '.', &whole, &fraction);
    for (size_t i = 0; i < whole.len; i++) {
        buffer_add_c(out, i && (whole.len - i) % 3 == 0 ? "," : "");
        buffer_add_byte(out, whole.data[i]);
    }
    while (str_has_suffix(fraction, STR("0"))) {
        fraction.len--;
    }
    size_t shown = MAX_OF(fraction.len, (uint8_t)precision);
    buffer_add_c(out, shown ? "." : "");
    buffer_add(out, fraction);
    buffer_add_repeated(out, '0', shown - fraction.len);
}

static void add_scientific(buffer *out, double magnitude, const char *times_ten)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    buffer plain = buffer_make(out->mem);
    buffer_add_double(&plain, magnitude, 'e', DEFAULT_PRECISION);
    str mantissa;
    str exponent;
    str_cut(buffer_str(&plain), 'e', &mantissa, &exponent);
    buffer_add(out, mantissa);
    buffer_add_c(out, times_ten);
    buffer_add_c(out, str_has_prefix(exponent, STR("-")) ? "⁻" : "");
    for (size_t i = 1; i < exponent.len; i++) {
        buffer_add_c(out, raised[exponent.data[i] - '0']);
    }
}

/* The server prints for American readers. For %e it takes the precision as a width. */
static str add_float(buffer *out, const clause *spec, value argument)
{
    double number = argument.as.real;
    str text = value_str(argument);
    if (argument.kind == VALUE_STRING &&
        !(STR_IS_ANY(text, "NaN", "Infinity", "-Infinity") && double_parse(text, &number))) {
        return wrong_type(out->mem, spec->verb, &cel_string);
    }
    bool scientific = spec->verb->letter == 'e';
    buffer shown = buffer_make(out->mem);
    buffer_add_c(&shown, number < 0 ? "-" : "");
    if (!isfinite(number)) {
        buffer_add_c(&shown, isnan(number) ? "NaN" : "∞");
    } else if (scientific) {
        add_scientific(&shown, fabs(number), spec->times_ten);
    } else {
        add_grouped(&shown, fabs(number), spec->precision);
    }
    size_t width = utf8_count(buffer_str(&shown));
    if (scientific && width < (size_t)spec->precision) {
        buffer_add_repeated(out, ' ', (size_t)spec->precision - width);
    }
    buffer_add(out, buffer_str(&shown));
    return STR("");
}

static str add_plain(buffer *out, const clause *spec, value argument);

/* An item of a list or map, written much as a literal. */
static str add_element(buffer *out, value item)
{
    const cel_type *type = cel_type_of(item);
    if (!(KIND(type->kind) & PRINTABLE)) {
        return STR_CONCAT(out->mem, STR("no formatting function for "), type->name);
    }
    if (item.kind == VALUE_DOUBLE) {
        buffer_add_c(out, isfinite(item.as.real) ? "" : "\"");
        buffer_add_double(out, item.as.real, 'f', DEFAULT_PRECISION);
        buffer_add_c(out, isfinite(item.as.real) ? "" : "\"");
        return STR("");
    }
    const char *opening = item.kind == VALUE_STRING      ? ""
                          : item.kind == VALUE_BYTES     ? "b"
                          : item.kind == VALUE_DURATION  ? "duration("
                          : item.kind == VALUE_TIMESTAMP ? "timestamp("
                                                         : NULL;
    if (!opening) {
        return add_plain(out, NULL, item);
    }
    buffer plain = buffer_make(out->mem);
    str problem = add_plain(&plain, NULL, item);
    buffer_add_c(out, opening);
    buffer_add_quoted(out, buffer_str(&plain));
    buffer_add_c(out, strchr(opening, '(') ? ")" : "");
    return problem;
}

typedef struct printed_member {
    str key;
    value value;
} printed_member;

static int compare_keys(const void *a, const void *b)
{
    return str_compare(((const printed_member *)a)->key, ((const printed_member *)b)->key);
}

static str add_map(buffer *out, value map)
{
    VECTOR(printed_member) members = {0};
    FOR_EACH_MEMBER (member, map) {
        if (!(KIND(cel_type_of(member->key)->kind) &
              (INTEGERS | KIND(CEL_STRING) | KIND(CEL_BOOL)))) {
            return STR_CONCAT(out->mem, STR("no formatting function for map key of type "),
                              cel_type_of(member->key)->name);
        }
        buffer key = buffer_make(out->mem);
        add_element(&key, member->key);
        VECTOR_PUSH(out->mem, &members, (printed_member){buffer_str(&key), member->value});
    }
    VECTOR_SORT(&members, compare_keys);
    str problem = {0};
    buffer_add_byte(out, '{');
    for (size_t i = 0; i < members.count && !problem.len; i++) {
        buffer_add_c(out, i ? ", " : "");
        buffer_add(out, members.items[i].key);
        buffer_add_byte(out, ':');
        problem = add_element(out, members.items[i].value);
    }
    buffer_add_byte(out, '}');
    return problem;
}

static str add_plain(buffer *out, UNUSED const clause *spec, value argument)
{
    str problem = {0};
    switch (argument.kind) {
    case VALUE_NULL:
        buffer_add_c(out, "null");
        break;
    case VALUE_TYPE:
        buffer_add(out, ((const cel_type *)argument.as.pointer)->name);
        break;
    case VALUE_MAP:
        return add_map(out, argument);
    case VALUE_LIST:
        buffer_add_byte(out, '[');
        for (size_t i = 0; i < argument.len && !problem.len; i++) {
            buffer_add_c(out, i ? ", " : "");
            problem = add_element(out, argument.as.items[i]);
        }
        buffer_add_byte(out, ']');
        break;
    default:
        argument = cellib_to_string(out->mem, argument);
        if (cel_is_error(argument)) {
            return str_format(out->mem, "could not convert argument \"%.*s\" to string",
                              STR_ARG(cel_error_text(out->mem, argument)));
        }
        buffer_add(out, value_str(argument));
    }
    return problem;
}

#define HEX_RULE "only integers, byte buffers, and strings can be formatted as hex"

static const verb verbs[] = {
    {'s', PRINTABLE, 0, add_plain,
     "string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, "
     "durations, and timestamps"},
    {'d', INTEGERS, 10, add_in_base, "decimal clause can only be used on integers"},
    {'o', INTEGERS, 8, add_in_base, "octal clause can only be used on integers"},
    {'b', INTEGERS | KIND(CEL_BOOL), 2, add_in_base,
     "only integers and bools can be formatted as binary"},
    {'x', INTEGERS | TEXTS, 16, add_in_base, HEX_RULE},
    {'X', INTEGERS | TEXTS, 16, add_in_base, HEX_RULE},
    {'f', FLOATS, 0, add_float, "fixed-point clause can only be used on doubles"},
    {'e', FLOATS, 0, add_float, "scientific clause can only be used on doubles"},
};

/* Takes what follows a %, which is not empty. Gives a problem, or nothing. */
static str take_clause(arena *mem, str *rest, clause *spec)
{
    int64_t precision = DEFAULT_PRECISION;
    if (str_take_prefix(rest, STR("."))) {
        str after = *rest;
        str digits = str_take_digits(&after);
        if (!after.len) {
            return STR("error while parsing precision: could not find end of precision specifier");
        }
        if (!int_parse(digits, 10, &precision)) {
            return STR_CONCAT(
                mem,
                STR("error while parsing precision: error while converting precision to integer: "),
                cellib_number_problem(mem, "Atoi", digits));
        }
        *rest = str_skip(*rest, digits.len);
    }
    char letter = rest->data[0];
    *rest = str_skip(*rest, 1);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (verbs[i].letter == letter) {
            *spec = (clause){.verb = &verbs[i], .precision = (int)MIN_OF(precision, MAX_PRECISION)};
            return STR("");
        }
    }
    buffer problem = buffer_make(mem);
    buffer_add_c(&problem, "unrecognized formatting clause \"");
    buffer_add_code_point(&problem, (uint8_t)letter);
    buffer_add_byte(&problem, '"');
    return buffer_str(&problem);
}

/* Walks a format string, for both printing and checking. */
typedef struct format_reader {
    buffer out;
    str rest;
    size_t available; /* arguments */
    size_t used;
    bool checking;
    str problem;
} format_reader;

/* Copies text up to the next clause, and takes that. False at the end, or after a problem. */
static bool next_clause(format_reader *reader, clause *spec)
{
    arena *mem = reader->out.mem;
    while (!reader->problem.len) {
        str text;
        bool found = str_cut(reader->rest, '%', &text, &reader->rest);
        buffer_add(&reader->out, text);
        if (!found) {
            return false;
        }
        if (str_take_prefix(&reader->rest, STR("%"))) {
            buffer_add_byte(&reader->out, '%');
        } else if (reader->used >= reader->available && (reader->rest.len || !reader->checking)) {
            reader->problem = str_format(mem, "index %zu out of range", reader->used);
        } else if (!reader->rest.len) {
            reader->problem = STR("unexpected end of string");
        } else {
            *spec = (clause){0};
            str problem = take_clause(mem, &reader->rest, spec);
            if (!spec->verb) {
                reader->problem =
                    STR_CONCAT(mem, STR("could not parse formatting clause: "), problem);
            }
            reader->used++;
            return spec->verb;
        }
    }
    return false;
}

static value format_with(cel_run *run, const value *args, const char *times_ten)
{
    format_reader reader = {
        .out = buffer_make(run->mem), .rest = value_str(args[0]), .available = args[1].len};
    clause spec;
    while (next_clause(&reader, &spec)) {
        value argument = args[1].as.items[reader.used - 1];
        if (!cel_require_traversable(run->mem, argument)) {
            return cel_out_of_memory();
        }
        const cel_type *type = cel_type_of(argument);
        spec.times_ten = times_ten;
        str problem = KIND(type->kind) & spec.verb->kinds
                          ? spec.verb->add(&reader.out, &spec, argument)
                          : wrong_type(run->mem, spec.verb, type);
        if (problem.len) {
            return cel_error(STR_CONCAT(run->mem, STR("error during formatting: "), problem));
        }
    }
    return reader.problem.len ? cel_error(reader.problem) : value_string(buffer_str(&reader.out));
}

static value format(cel_run *run, const value *args)
{
    return format_with(run, args, "×10");
}

static value format_with_narrow_spaces(cel_run *run, const value *args)
{
    return format_with(run, args, "\u202F×\u202F10");
}

/* The first part of `argument` whose type does not suit, or NULL. */
static const cel_expr *misfit(const cel_expr *argument, const verb *wanted)
{
    if (!(KIND(argument->type->kind) & (wanted->kinds | KIND(CEL_DYN)))) {
        return argument;
    }
    const cel_expr *found = NULL;
    bool literal = argument->kind == CEL_EXPR_LIST || argument->kind == CEL_EXPR_MAP;
    for (size_t i = 0; literal && i < argument->count && !found; i++) {
        found = misfit(argument->args[i], wanted);
    }
    return found;
}

static void validate_format(const cel_expr *call, cel_issues *issues)
{
    const cel_expr *text = call->args[0];
    const cel_expr *list = call->args[1];
    if (text->kind != CEL_EXPR_LITERAL || list->kind != CEL_EXPR_LIST) {
        return;
    }
    format_reader reader = {.out = buffer_make(issues->mem),
                            .rest = value_str(text->constant),
                            .available = list->count,
                            .checking = true};
    clause spec;
    while (next_clause(&reader, &spec)) {
        const cel_expr *bad = misfit(list->args[reader.used - 1], spec.verb);
        if (bad) {
            str problem = wrong_type(issues->mem, spec.verb, bad->type);
            cel_report(issues, bad->at, "error during formatting: %.*s", STR_ARG(problem));
            return;
        }
    }
    if (reader.problem.len) {
        cel_report(issues, call->at, "%.*s", STR_ARG(reader.problem));
    } else if (reader.used < reader.available) {
        cel_report(issues, call->at,
                   "too many arguments supplied to string.format (expected %zu, got %zu)",
                   reader.used, reader.available);
    }
}

#define FORMAT(function)                                             \
    METHOD("format", function, &cel_string, &cel_string, &cel_list), \
        .cost = cost_of_scan, .mixed_literals = true, .variadic = true

static const cel_overload overloads[] = {
    {FORMAT(format_with_narrow_spaces), .until = 30},
    {FORMAT(format_with_narrow_spaces), .validate = validate_format, .since = 31, .until = 32},
    {FORMAT(format), .validate = validate_format, .since = 33},
};

const cel_library cellib_string_format = {OVERLOADS(overloads)};
