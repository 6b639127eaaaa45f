#include "kube/syntax/names.h"

enum { LABEL_MOST = 63, SUBDOMAIN_MOST = 253, PORT_NAME_MOST = 15 };

/* Sets of characters. */
enum {
    LOWER = 1 << 0,
    UPPER = 1 << 1,
    DIGIT = 1 << 2,
    DASH = 1 << 3,
    DOT = 1 << 4,
    UNDERSCORE = 1 << 5,
    COMMA_COLON = 1 << 6,
    URL_MARK = 1 << 7,
    LETTER = LOWER | UPPER,
    ALNUM = LETTER | DIGIT,
    DNS_EDGE = LOWER | DIGIT,
    KEY = ALNUM | DASH | DOT | UNDERSCORE,
};

#define TEN_OF(set) set, set, set, set, set, set, set, set, set, set
#define ALPHABET_OF(set) TEN_OF(set), TEN_OF(set), set, set, set, set, set, set

/* clang-format off */
static const uint8_t character_sets[256] = {
    ['0'] = TEN_OF(DIGIT), ['A'] = ALPHABET_OF(UPPER), ['a'] = ALPHABET_OF(LOWER),
    ['-'] = DASH, ['.'] = DOT, ['_'] = UNDERSCORE, [','] = COMMA_COLON, [':'] = COMMA_COLON,
    ['!'] = URL_MARK, ['$'] = URL_MARK, ['%'] = URL_MARK, ['&'] = URL_MARK, ['\''] = URL_MARK,
    ['('] = URL_MARK, [')'] = URL_MARK, ['*'] = URL_MARK, ['+'] = URL_MARK, ['/'] = URL_MARK,
    [';'] = URL_MARK, ['='] = URL_MARK, ['~'] = URL_MARK,
};
/* clang-format on */

static bool is_in(char c, unsigned set)
{
    return character_sets[(unsigned char)c] & set;
}

/* One or more characters, with a set for the first, for all, and for the last. */
static inline bool is_word(str text, unsigned first, unsigned all, unsigned last)
{
    if (!text.len || !is_in(text.data[0], first) || !is_in(text.data[text.len - 1], last)) {
        return false;
    }
    for (size_t i = 0; i < text.len; i++) {
        if (!is_in(text.data[i], all)) {
            return false;
        }
    }
    return true;
}

static bool is_run(str text, unsigned set)
{
    return is_word(text, set, set, set);
}

/* Labels joined by dots. `extra` widens the letters of each. */
static bool is_dotted(str text, unsigned extra)
{
    unsigned edge = DNS_EDGE | extra;
    if (!text.len || !is_in(text.data[0], edge) || !is_in(text.data[text.len - 1], edge)) {
        return false;
    }
    for (size_t i = 1; i < text.len; i++) {
        if (!is_in(text.data[i], edge | DASH) &&
            !(text.data[i] == '.' && is_in(text.data[i - 1], edge) &&
              is_in(text.data[i + 1], edge))) {
            return false;
        }
    }
    return true;
}

static bool is_dotted_with_underscores(str text)
{
    for (bool more = true; more;) {
        str label;
        more = str_cut(text, '.', &label, &text);
        str_take_prefix(&label, STR("_"));
        if (!is_word(label, DNS_EDGE, DNS_EDGE | DASH | UNDERSCORE, DNS_EDGE)) {
            return false;
        }
    }
    return true;
}

/* Counts problems, and puts them into words only if `mem` is set. */
typedef struct verdict {
    arena *mem;
    str_list messages;
    const char *part; /* put before each message */
    bool bad;
} verdict;

static inline void expect(verdict *out, bool holds, const char *message)
{
    if (LIKELY(holds)) {
        return;
    }
    out->bad = true;
    if (out->mem) {
        str whole = STR_CONCAT(out->mem, str_from(out->part ? out->part : ""), str_from(message));
        VECTOR_PUSH(out->mem, &out->messages, whole);
    }
}

#define OVER_63 "must be no more than 63 characters"
#define OVER_253 "must be no more than 253 characters"
#define EDGES "and must start and end with an alphanumeric character"
#define HINT(examples, regex) " (e.g. " examples ", regex used for validation is '" regex "')"
#define LABEL_REGEX "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
#define UNDERSCORE_REGEX "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?"
#define DOTTED(regex) regex "(\\." regex ")*"
#define KEY_REGEX "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
#define KEY_WORDS                                                            \
    "must consist of alphanumeric characters, '-', '_' or '.', " EDGES HINT( \
        "'MyName',  or 'my.name',  or '123-abc'", KEY_REGEX)

static void judge_dns_label(verdict *out, str text)
{
    expect(out, text.len <= LABEL_MOST, OVER_63);
    if (!is_word(text, DNS_EDGE, DNS_EDGE | DASH, DNS_EDGE)) {
        expect(out, false,
               is_dotted(text, 0)
                   ? "must not contain dots"
                   : "a lowercase RFC 1123 label must consist of lower case alphanumeric "
                     "characters or '-', " EDGES HINT("'my-name',  or '123-abc'", LABEL_REGEX));
    }
}

static void judge_dns_1035_label(verdict *out, str text)
{
    expect(out, text.len <= LABEL_MOST, OVER_63);
    expect(out, is_word(text, LOWER, DNS_EDGE | DASH, DNS_EDGE),
           "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with "
           "an alphabetic character, and end with an alphanumeric character" HINT(
               "'my-name',  or 'abc-123'", "[a-z]([-a-z0-9]*[a-z0-9])?"));
}

static void judge_domain(verdict *out, str text, unsigned extra)
{
    expect(out, text.len <= SUBDOMAIN_MOST, OVER_253);
    expect(out, is_dotted(text, extra),
           "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, "
           "'-' or '.', " EDGES HINT("'example.com'", DOTTED(LABEL_REGEX)));
}

static void judge_subdomain(verdict *out, str text)
{
    judge_domain(out, text, 0);
}

static void judge_underscore_subdomain(verdict *out, str text)
{
    expect(out, text.len <= SUBDOMAIN_MOST, OVER_253);
    expect(out, is_dotted_with_underscores(text),
           "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, "
           "'_', '-' or '.', " EDGES HINT("'example.com'", DOTTED(UNDERSCORE_REGEX)));
}

static void judge_wildcard(verdict *out, str text)
{
    expect(out, text.len <= SUBDOMAIN_MOST, OVER_253);
    expect(out, str_take_prefix(&text, STR("*.")) && is_dotted(text, 0),
           "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, "
           "which must consist of lower case alphanumeric characters, '-' or '.' and end with an "
           "alphanumeric character" HINT("'*.example.com'", "\\*\\." DOTTED(LABEL_REGEX)));
}

static void judge_key(verdict *out, str text, unsigned prefix_extra)
{

    str prefix;
    str name;
    if (!str_cut(text, '/', &prefix, &name)) {
        name = text;
    } else if (str_find_byte(name, '/') != STR_NOT_FOUND) {
        expect(out, false,
               "a qualified name " KEY_WORDS
               " with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')");
        return;
    } else {
        out->part = "prefix part ";
        expect(out, prefix.len, "must be non-empty");
        if (prefix.len) {
            judge_domain(out, prefix, prefix_extra);
        }
    }
    out->part = "name part ";
    expect(out, name.len, "must be non-empty");
    expect(out, name.len <= LABEL_MOST, OVER_63);
    expect(out, is_word(name, ALNUM, KEY, ALNUM), KEY_WORDS);
}

static void judge_qualified(verdict *out, str text)
{
    judge_key(out, text, 0);
}

static void judge_annotation_key(verdict *out, str text)
{
    judge_key(out, text, UPPER);
}

static void judge_label_value(verdict *out, str text)
{
    expect(out, text.len <= LABEL_MOST, OVER_63);
    expect(out, !text.len || is_word(text, ALNUM, KEY, ALNUM),
           "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' "
           "or '.', " EDGES HINT("'MyValue',  or 'my_value',  or '12345'", "(" KEY_REGEX ")?"));
}

static void judge_port(verdict *out, str text)
{
    bool has_letter = false;
    bool has_double_dash = false;
    for (size_t i = 0; i < text.len; i++) {
        has_letter |= is_in(text.data[i], LOWER);
        has_double_dash |= i && text.data[i] == '-' && text.data[i - 1] == '-';
    }
    expect(out, text.len <= PORT_NAME_MOST, "must be no more than 15 characters");
    expect(out, is_run(text, DNS_EDGE | DASH),
           "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)");
    expect(out, has_letter, "must contain at least one letter (a-z)");
    expect(out, !has_double_dash, "must not contain consecutive hyphens");
    expect(out, !str_has_prefix(text, STR("-")) && !str_has_suffix(text, STR("-")),
           "must not begin or end with a hyphen");
}

static void judge_path_segment(verdict *out, str text)
{
    expect(out, !str_is(text, "."), "may not be '.'");
    expect(out, !str_is(text, ".."), "may not be '..'");
    expect(out, str_find_byte(text, '/') == STR_NOT_FOUND, "may not contain '/'");
    expect(out, str_find_byte(text, '%') == STR_NOT_FOUND, "may not contain '%'");
}

static void judge_file_name(verdict *out, str text)
{
    expect(out, !str_is(text, "."), "must not be '.'");
    expect(out, !str_has_prefix(text, STR("..")),
           text.len == 2 ? "must not be '..'" : "must not start with '..'");
}

static void judge_config_key(verdict *out, str text)
{
    expect(out, text.len <= SUBDOMAIN_MOST, OVER_253);
    expect(out, is_run(text, KEY),
           "a valid config key must consist of alphanumeric characters, '-', '_' or '.'" HINT(
               "'key.name',  or 'KEY_NAME',  or 'key-name'", "[-._a-zA-Z0-9]+"));
    judge_file_name(out, text);
}

static void judge_env_var(verdict *out, str text)
{
    expect(out, is_word(text, KEY & ~DIGIT, KEY, KEY),
           "a valid environment variable name must consist of alphabetic characters, digits, '_', "
           "'-', or '.', and must not start with a digit" HINT(
               "'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1'", "[-._a-zA-Z][-._a-zA-Z0-9]*"));
    judge_file_name(out, text);
}

static void judge_relaxed_env_var(verdict *out, str text)
{
    bool printable = true;
    for (size_t i = 0; i < text.len; i++) {
        printable &= text.data[i] >= ' ' && text.data[i] <= '~' && text.data[i] != '=';
    }
    expect(out, text.len, "environment variable name must be non-empty");
    expect(out, printable,
           "a valid environment variable name must consist only of printable ASCII characters "
           "other than '='");
}

static void judge_c_identifier(verdict *out, str text)
{
    expect(out, is_word(text, LETTER | UNDERSCORE, ALNUM | UNDERSCORE, ALNUM | UNDERSCORE),
           "a valid C identifier must start with alphabetic character or '_', followed by a string "
           "of alphanumeric characters or '_'" HINT("'my_name',  or 'MY_NAME',  or 'MyName'",
                                                    "[A-Za-z_][A-Za-z0-9_]*"));
}

static void judge_http_header(verdict *out, str text)
{
    expect(out, is_run(text, ALNUM | DASH),
           "a valid HTTP header must consist of alphanumeric characters or '-'" HINT(
               "'X-Header-Name'", "[-A-Za-z0-9]+"));
}

static void judge_http_path(verdict *out, str text)
{
    expect(out, is_run(text, KEY | COMMA_COLON | URL_MARK),
           "Invalid path (regex used for validation is '[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+')");
}

static void judge_percent(verdict *out, str text)
{
    expect(out, str_has_suffix(text, STR("%")) && is_run(str_slice(text, 0, text.len - 1), DIGIT),
           "a valid percent string must be a numeric string followed by an ending '%'" HINT(
               "'1%',  or '93%'", "[0-9]+%"));
}

static void judge_condition_reason(verdict *out, str text)
{
    expect(out, is_word(text, LETTER, ALNUM | UNDERSCORE | COMMA_COLON, ALNUM | UNDERSCORE),
           "a condition reason must start with alphabetic character, optionally followed by a "
           "string of alphanumeric characters or '_,:', and must end with an alphanumeric "
           "character or '_'" HINT("'my_name',  or 'MY_NAME',  or 'MyName',  or "
                                   "'ReasonA,ReasonB',  or 'ReasonA:ReasonB'",
                                   "[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?"));
}

static void (*const judges[])(verdict *out, str text) = {
    [NAME_DNS_LABEL] = judge_dns_label,
    [NAME_DNS_1035_LABEL] = judge_dns_1035_label,
    [NAME_DNS_SUBDOMAIN] = judge_subdomain,
    [NAME_DNS_SUBDOMAIN_UNDERSCORE] = judge_underscore_subdomain,
    [NAME_DNS_WILDCARD] = judge_wildcard,
    [NAME_QUALIFIED] = judge_qualified,
    [NAME_ANNOTATION_KEY] = judge_annotation_key,
    [NAME_LABEL_VALUE] = judge_label_value,
    [NAME_PORT] = judge_port,
    [NAME_PATH_SEGMENT] = judge_path_segment,
    [NAME_CONFIG_KEY] = judge_config_key,
    [NAME_ENV_VAR] = judge_env_var,
    [NAME_ENV_VAR_RELAXED] = judge_relaxed_env_var,
    [NAME_C_IDENTIFIER] = judge_c_identifier,
    [NAME_HTTP_HEADER] = judge_http_header,
    [NAME_HTTP_PATH] = judge_http_path,
    [NAME_PERCENT] = judge_percent,
    [NAME_CONDITION_REASON] = judge_condition_reason,
};

bool name_is_valid(name_format format, str text)
{
    verdict out = {0};
    if (format != NAME_ANY) {
        judges[format](&out, text);
    }
    return !out.bad;
}

str_list name_problems(arena *mem, name_format format, str text)
{
    verdict out = {.mem = mem};
    if (format != NAME_ANY) {
        judges[format](&out, text);
    }
    return out.messages;
}

str_list name_prefix_problems(arena *mem, name_format format, str text)
{
    if (format == NAME_PATH_SEGMENT) {
        text = STR_CONCAT(mem, text, STR("a"));
    } else if (text.len > 1 && str_has_suffix(text, STR("-"))) {
        /* The server masks the character before the dash too. */
        text = STR_CONCAT(mem, str_slice(text, 0, text.len - 2), STR("a"));
    }
    return name_problems(mem, format, text);
}

bool name_check(field_errors *errors, const field_path *path, name_format format, str text)
{
    if (LIKELY(name_is_valid(format, text))) {
        return true;
    }
    str_list problems = name_problems(errors->mem, format, text);
    for (size_t i = 0; i < problems.count; i++) {
        field_error_add(errors, FIELD_INVALID, path, value_string(text), problems.items[i]);
    }
    return false;
}

bool name_check_fully_qualified(field_errors *errors, const field_path *path, str text)
{
    str_list problems = name_problems(errors->mem, NAME_DNS_SUBDOMAIN, text);
    if (!text.len) {
        field_required(errors, path, "");
    } else if (problems.count) {
        field_error_add(errors, FIELD_INVALID, path, value_string(text),
                        str_join(errors->mem, problems.items, problems.count, STR(",")));
    } else if (str_find_byte(text, '.') == str_find_last_byte(text, '.')) {
        field_invalid(errors, path, value_string(text),
                      "should be a domain with at least three segments separated by dots");
    } else {
        return true;
    }
    return false;
}

bool name_check_domain_prefixed_path(field_errors *errors, const field_path *path, str text)
{
    str host;
    str rest;
    str_cut(text, '/', &host, &rest);
    if (!text.len) {
        field_required(errors, path, "");
        return false;
    }
    if (!host.len || !rest.len) {
        field_invalid(errors, path, value_string(text),
                      "must be a domain-prefixed path (such as \"acme.io/foo\")");
        return false;
    }
    bool host_is_valid = name_check(errors, path, NAME_DNS_SUBDOMAIN, host);
    return name_check(errors, path, NAME_HTTP_PATH, rest) && host_is_valid;
}
