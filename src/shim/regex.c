#include "shim/regex.h"

#include "base/utf8.h"
#include "shim/re2.h"
#include "shim/regex_syntax.h"

#include <stdatomic.h>

/* Most patterns are never used in a short run, so one that is plainly valid is compiled late. */
struct regex {
    str source;
    _Atomic(void *) compiled;
};

static void release(void *pattern)
{
    re2_free(((regex *)pattern)->compiled);
}

static const void *compiled_form(const regex *pattern)
{
    void *known = pattern->compiled;
    if (known) {
        return known;
    }
    void *made = re2_new(pattern->source.data, pattern->source.len);
    if (atomic_compare_exchange_strong(&((regex *)pattern)->compiled, &known, made)) {
        return made;
    }
    re2_free(made);
    return known;
}

static str complaint(arena *mem, const char *what, str part)
{
    return STR_CONCAT(mem, STR("error parsing regexp: "), str_from(what), STR(": `"), part,
                      STR("`"));
}

/* The length of the escape, quotation or single byte at the front of `rest`. */
static size_t token_length(str rest)
{
    if (str_has_prefix(rest, STR("\\Q"))) {
        size_t end = str_find(rest, STR("\\E"));
        return end == STR_NOT_FOUND ? rest.len : end + 2;
    }
    return rest.data[0] == '\\' && rest.len > 1 ? 2 : 1;
}

/* The length of the class at the front of `rest`. */
static size_t class_length(str rest)
{
    size_t at = str_has_prefix(rest, STR("[^")) ? 2 : 1;
    bool names_left = true;
    for (size_t first = at; at < rest.len && (rest.data[at] != ']' || at == first);) {
        str tail = str_skip(rest, at);
        if (names_left && str_has_prefix(tail, STR("[:"))) {
            size_t end = str_find(str_skip(tail, 2), STR(":]"));
            names_left = end != STR_NOT_FOUND;
            at += names_left ? end + 4 : 1;
        } else {
            at += token_length(tail);
        }
    }
    return MIN_OF(at + 1, rest.len);
}

/* Covers where the dialects differ: RE2 lacks (?<name>…), and has \C. Names become plain groups,
 * since nothing reads them and Go lets them repeat. */
static bool to_re2_dialect(buffer *out, str rest, str *problem)
{
    while (rest.len) {
        if (str_has_prefix(rest, STR("\\C"))) {
            *problem = complaint(out->mem, "invalid escape sequence", STR("\\C"));
            return false;
        }
        str name = rest;
        if ((str_take_prefix(&name, STR("(?<")) || str_take_prefix(&name, STR("(?P<"))) &&
            name.len) {
            size_t len = 0;
            while (len < name.len &&
                   (ascii_is_alphanumeric(name.data[len]) || name.data[len] == '_')) {
                len++;
            }
            size_t end = str_find_byte(rest, '>');
            if (!len || end != rest.len - name.len + len) {
                *problem = complaint(out->mem, "invalid named capture",
                                     end == STR_NOT_FOUND ? rest : str_slice(rest, 0, end + 1));
                return false;
            }
            buffer_add(out, STR("(?:"));
            rest = str_skip(rest, end + 1);
            continue;
        }
        size_t len = rest.data[0] == '[' ? class_length(rest) : token_length(rest);
        buffer_add(out, str_slice(rest, 0, len));
        rest = str_skip(rest, len);
    }
    return true;
}

const regex *regex_compile(arena *mem, str pattern, str *problem)
{
    regex *result = ARENA_NEW(mem, regex);
    if (!result || !arena_on_release(mem, release, result)) {
        *problem = STR("error parsing regexp: out of memory");
        return NULL;
    }
    if (regex_is_plainly_valid(pattern)) {
        result->source = str_copy(mem, pattern);
        return result;
    }
    buffer out = buffer_make(mem);
    str dialect_problem = {0};
    bool same_dialect = to_re2_dialect(&out, pattern, &dialect_problem);
    result->source = buffer_str(&out);
    str part = {0};
    const char *what = re2_problem(compiled_form(result), &part.data, &part.len);
    bool about_all = what && STR_IS_ANY(str_from(what), "missing closing )", "unexpected )",
                                        "expression too large");
    if (!same_dialect && (!what || str_is(str_from(what), "missing closing )"))) {
        *problem = dialect_problem;
        return NULL;
    }
    if (what) {
        *problem = complaint(mem, what, about_all ? pattern : part);
        return NULL;
    }
    return result;
}

bool regex_matches(const regex *pattern, str text)
{
    return re2_search(compiled_form(pattern), text.data, text.len, 0, NULL);
}

str_list regex_find_all(arena *mem, const regex *pattern, str text, size_t limit)
{
    str_list found = {0};
    size_t from = 0;
    size_t previous_end = STR_NOT_FOUND;
    size_t span[2];
    while (found.count < limit &&
           re2_search(compiled_form(pattern), text.data, text.len, from, span)) {
        /* An empty match directly after another does not count. */
        if (span[1] != previous_end) {
            VECTOR_PUSH(mem, &found, str_slice(text, span[0], span[1]));
        }
        previous_end = span[1];
        if (span[1] > from) {
            from = span[1];
        } else if (from < text.len) {
            utf8_next(text, &from);
        } else {
            break;
        }
    }
    return found;
}
