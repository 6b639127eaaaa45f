#include "shim/regex_syntax.h"

#include "base/integer.h"

/* Go's limit on counted repetitions inside each other. */
enum { MAX_REPEATS = 1000, LONGEST_PLAIN_PATTERN = 900 };

static bool is_printable(char c)
{
    return c >= ' ' && c <= '~';
}

static char take_byte(str *rest)
{
    if (!rest->len) {
        return '\0';
    }
    *rest = str_skip(*rest, 1);
    return rest->data[-1];
}

/* What follows a backslash. */
static bool take_escape(str *rest)
{
    char c = take_byte(rest);
    return is_printable(c) && (!ascii_is_alphanumeric(c) || strchr("dDsSwWnrt", c));
}

/* What follows a [. A range must be of plain characters; any other dash must come last. */
static bool take_class(str *rest)
{
    str_take_prefix(rest, STR("^"));
    do {
        char low = take_byte(rest);
        if (low == '\\' ? !take_escape(rest) : !is_printable(low) || low == '[' || low == ']') {
            return false;
        }
        if (!str_has_prefix(*rest, STR("-]")) && str_take_prefix(rest, STR("-"))) {
            char high = take_byte(rest);
            if (!ascii_is_alphanumeric(low) || !ascii_is_alphanumeric(high) || high < low) {
                return false;
            }
        }
    } while (!str_take_prefix(rest, STR("]")));
    return true;
}

/* What follows a {. Gives the larger bound, at least 1, or 0 if it is not well formed. */
static uint64_t take_count(str *rest)
{
    str bounds;
    str low_text;
    str high_text;
    uint64_t low = 0;
    uint64_t high = 0;
    bool closed = str_cut(*rest, '}', &bounds, rest);
    str_cut(bounds, ',', &low_text, &high_text);
    bool valid = closed && uint_parse(low_text, 10, &low) &&
                 uint_parse(high_text.len ? high_text : low_text, 10, &high) && low <= high;
    return valid && high <= MAX_REPEATS ? MAX_OF(high, 1) : 0;
}

static uint64_t take_alternatives(str *rest);

/* These give the deepest product of counts in what they took, or 0 if it is not plain. */
static uint64_t take_atom(str *rest)
{
    char c = take_byte(rest);
    if (c == '(') {
        str_take_prefix(rest, STR("?:"));
        uint64_t repeats = take_alternatives(rest);
        return take_byte(rest) == ')' ? repeats : 0;
    }
    if (c == '[') {
        return take_class(rest);
    }
    return c == '\\' ? take_escape(rest) : is_printable(c) && !strchr("*+?{", c);
}

static uint64_t take_alternatives(str *rest)
{
    uint64_t most = 1;
    while (rest->len && rest->data[0] != ')') {
        if (str_take_prefix(rest, STR("|"))) {
            continue;
        }
        uint64_t repeats = take_atom(rest);
        if (rest->len && str_find_byte(STR("*+?{"), rest->data[0]) != STR_NOT_FOUND) {
            repeats *= take_byte(rest) == '{' ? take_count(rest) : 1;
            str_take_prefix(rest, STR("?"));
        }
        if (!repeats || repeats > MAX_REPEATS) {
            return 0;
        }
        most = MAX_OF(most, repeats);
    }
    return most;
}

bool regex_is_plainly_valid(str pattern)
{
    str_take_prefix(&pattern, STR("(?i)"));
    return pattern.len <= LONGEST_PLAIN_PATTERN && take_alternatives(&pattern) && !pattern.len;
}
