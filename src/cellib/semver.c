/* Semantic versions. */
#include "base/integer.h"
#include "base/quote.h"
#include "cellib/libraries.h"

enum { MAJOR, MINOR, PATCH, NUMBER_COUNT };

typedef struct version {
    const cel_type *type;
    uint64_t numbers[NUMBER_COUNT];
    str prerelease;
    str text;
} version;

static const version *version_of(value v)
{
    return v.as.pointer;
}

/* Numbers come before words. They have no leading zeros, so the longer is the greater. */
static int compare_identifiers(str a, str b)
{
    if (str_is_digits(a) != str_is_digits(b)) {
        return str_is_digits(a) ? -1 : 1;
    }
    int order = str_is_digits(a) && a.len != b.len ? (int)a.len - (int)b.len : str_compare(a, b);
    return (order > 0) - (order < 0);
}

static int order_of(const value *args)
{
    const version *a = version_of(args[0]);
    const version *b = version_of(args[1]);
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        if (a->numbers[i] != b->numbers[i]) {
            return a->numbers[i] < b->numbers[i] ? -1 : 1;
        }
    }
    str rest_a = a->prerelease;
    str rest_b = b->prerelease;
    int order = !rest_a.len - !rest_b.len;
    while (!order && rest_a.len && rest_b.len) {
        str first_a;
        str first_b;
        str_cut(rest_a, '.', &first_a, &rest_a);
        str_cut(rest_b, '.', &first_b, &rest_b);
        order = compare_identifiers(first_a, first_b);
    }
    return order ? order : !rest_b.len - !rest_a.len;
}

static value versions_equal(value a, value b)
{
    return value_bool(!order_of((const value[]){a, b}));
}

static str native_text(arena *mem, value v)
{
    return STR_CONCAT(mem, STR("(semver.Version)"), version_of(v)->text);
}

static const cel_type semver_type = {.kind = CEL_OBJECT,
                                     .name = STR_INIT("kubernetes.Semver"),
                                     .equal = versions_equal,
                                     .native_text = native_text};

typedef struct version_reader {
    arena *mem;
    str problem;
} version_reader;

static bool fail(version_reader *reader, str problem)
{
    reader->problem = problem;
    return false;
}

static bool fail_on_characters(version_reader *reader, const char *part, str text)
{
    return fail(reader, str_format(reader->mem, "Invalid character(s) found in %s %.*s", part,
                                   STR_ARG(str_quote(reader->mem, text))));
}

static bool read_number(version_reader *reader, const char *title, str digits, uint64_t *number)
{
    if (digits.len > 1 && digits.data[0] == '0') {
        return fail(reader, str_format(reader->mem, "%s must not contain leading zeroes \"%.*s\"",
                                       title, STR_ARG(digits)));
    }
    return uint_parse(digits, 10, number) ||
           fail(reader, cellib_number_problem(reader->mem, "ParseUint", digits));
}

static bool read_identifiers(version_reader *reader, str rest, bool is_build)
{
    for (bool more = true; more;) {
        str word;
        uint64_t number = 0;
        more = str_cut(rest, '.', &word, &rest);
        if (!word.len) {
            return fail(reader,
                        is_build ? STR("Build meta data is empty") : STR("Prerelease is empty"));
        }
        for (size_t i = 0; i < word.len; i++) {
            if (!ascii_is_alphanumeric(word.data[i]) && word.data[i] != '-') {
                return fail_on_characters(reader, is_build ? "build meta data" : "prerelease",
                                          word);
            }
        }
        if (!is_build && str_is_digits(word) &&
            !read_number(reader, "Numeric PreRelease version", word, &number)) {
            return false;
        }
    }
    return true;
}

/* Drops leading zeros, and supplies a missing minor or patch number. */
static bool normalize(version_reader *reader, str parts[NUMBER_COUNT], size_t count)
{
    if (count < NUMBER_COUNT &&
        (str_contains(parts[count - 1], STR("+")) || str_contains(parts[count - 1], STR("-")))) {
        return fail(reader, STR("short version cannot contain PreRelease/Build meta data"));
    }
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        bool shortened = parts[i].len > 1;
        while (shortened && str_take_prefix(&parts[i], STR("0"))) {
        }
        if (i >= count || (shortened && !(parts[i].len && ascii_is_digit(parts[i].data[0])))) {
            parts[i] = STR_CONCAT(reader->mem, STR("0"), parts[i]);
        }
    }
    return true;
}

static bool read_version(version_reader *reader, str text, bool lenient, version *parsed)
{
    static const char *const names[] = {"major number", "minor number", "patch number"};
    static const char *const titles[] = {"Major number", "Minor number", "Patch number"};
    if (lenient) {
        str_take_prefix(&text, STR("v"));
    }
    str parts[NUMBER_COUNT];
    size_t count = 1 + (size_t)str_cut(text, '.', &parts[MAJOR], &parts[MINOR]);
    count += str_cut(parts[MINOR], '.', &parts[MINOR], &parts[PATCH]);
    if (!lenient && count < NUMBER_COUNT) {
        return fail(reader, text.len ? STR("No Major.Minor.Patch elements found")
                                     : STR("Version string empty"));
    }
    if (lenient && !normalize(reader, parts, count)) {
        return false;
    }
    parsed->text = lenient ? str_join(reader->mem, parts, NUMBER_COUNT, STR(".")) : text;
    str build;
    bool has_build = str_cut(parts[PATCH], '+', &parts[PATCH], &build);
    bool has_prerelease = str_cut(parts[PATCH], '-', &parts[PATCH], &parsed->prerelease);
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        if (!str_is_digits(parts[i])) {
            return fail_on_characters(reader, names[i], parts[i]);
        }
        if (!read_number(reader, titles[i], parts[i], &parsed->numbers[i])) {
            return false;
        }
    }
    return (!has_prerelease || read_identifiers(reader, parsed->prerelease, false)) &&
           (!has_build || read_identifiers(reader, build, true));
}

static value to_semver(cel_run *run, const value *args)
{
    version_reader reader = {.mem = run->mem};
    version parsed = {.type = &semver_type};
    return read_version(&reader, value_str(args[0]), value_is_true(args[1]), &parsed)
               ? cellib_box(run->mem, &parsed, sizeof parsed)
               : cel_error(reader.problem);
}

static value is_semver(cel_run *run, const value *args)
{
    return value_bool(!cel_is_error(to_semver(run, args)));
}

static value is_greater(UNUSED cel_run *run, const value *args)
{
    return value_bool(order_of(args) > 0);
}

static value is_less(UNUSED cel_run *run, const value *args)
{
    return value_bool(order_of(args) < 0);
}

static value compare_to(UNUSED cel_run *run, const value *args)
{
    return value_int(order_of(args));
}

static value major_number(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)version_of(args[0])->numbers[MAJOR]);
}

static value minor_number(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)version_of(args[0])->numbers[MINOR]);
}

static value patch_number(UNUSED cel_run *run, const value *args)
{
    return value_int((int64_t)version_of(args[0])->numbers[PATCH]);
}

static const cel_overload overloads[] = {
    {FUNCTION("semver", to_semver, &semver_type, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("semver", to_semver, &semver_type, &cel_string, &cel_bool),
     COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isSemver", is_semver, &cel_bool, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isSemver", is_semver, &cel_bool, &cel_string, &cel_bool),
     COST_BY_NAME(cost_of_scan)},
    {METHOD("isGreaterThan", is_greater, &cel_bool, &semver_type, &semver_type)},
    {METHOD("isLessThan", is_less, &cel_bool, &semver_type, &semver_type)},
    {METHOD("compareTo", compare_to, &cel_int, &semver_type, &semver_type)},
    {METHOD("major", major_number, &cel_int, &semver_type)},
    {METHOD("minor", minor_number, &cel_int, &semver_type)},
    {METHOD("patch", patch_number, &cel_int, &semver_type)},
};

const cel_library cellib_semver = {OVERLOADS(overloads)};
