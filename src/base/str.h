/* Borrowed bytes with a length, passed by value. Not NUL-terminated. A zeroed str is empty. */
#ifndef ADMIT_BASE_STR_H
#define ADMIT_BASE_STR_H

#include "base/arena.h"
#include "base/vector.h"

#include <stdarg.h>
#include <string.h>

typedef struct str {
    const char *data;
    size_t len;
} str;

typedef VECTOR(str) str_list;

/* A string literal: STR() in expressions, STR_INIT() in constant tables. */
#define STR_INIT(literal)               \
    {                                   \
        "" literal, sizeof(literal) - 1 \
    }
#define STR(literal) ((str)STR_INIT(literal))

/* The two arguments of printf's "%.*s". */
#define STR_ARG(text) (int)(text).len, (text).data ? (text).data : ""

#define STR_NOT_FOUND SIZE_MAX

static inline str str_from(const char *c_string)
{
    return (str){c_string, strlen(c_string)};
}

static inline bool str_equal(str a, str b)
{
    return a.len == b.len && (!a.len || a.data == b.data ||
                              (a.data[0] == b.data[0] && !memcmp(a.data, b.data, a.len)));
}

/* Compares with a C string; a literal makes this a few instructions. */
static inline bool str_is(str text, const char *c_string)
{
    size_t len = strlen(c_string);
    return text.len == len && (!len || !memcmp(text.data, c_string, len));
}

/* The bytes from `start` up to `end`, which must lie within `text`. */
static inline str str_slice(str text, size_t start, size_t end)
{
    return (str){start ? text.data + start : text.data, end - start};
}

static inline str str_skip(str text, size_t count)
{
    return str_slice(text, count, text.len);
}

static inline bool str_has_prefix(str text, str prefix)
{
    return text.len >= prefix.len && str_equal(str_slice(text, 0, prefix.len), prefix);
}

static inline bool str_has_suffix(str text, str suffix)
{
    return text.len >= suffix.len && str_equal(str_skip(text, text.len - suffix.len), suffix);
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_letter(char c)
{
    return ascii_is_lower(c) || ascii_is_upper(c);
}

static inline bool ascii_is_alphanumeric(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c);
}

static inline char ascii_lower(char c)
{
    return (char)(ascii_is_upper(c) ? c + ('a' - 'A') : c);
}

static inline char ascii_upper(char c)
{
    return (char)(ascii_is_lower(c) ? c - ('a' - 'A') : c);
}

/* The digit's value in bases up to 36, or 36 for any other character. */
static inline unsigned ascii_digit_value(char c)
{
    if (ascii_is_digit(c)) {
        return (unsigned)(c - '0');
    }
    return ascii_is_letter(c) ? (unsigned)(ascii_lower(c) - 'a') + 10 : 36;
}

/* Byte order: negative, zero or positive. */
int str_compare(str a, str b);
bool str_equal_ignoring_case(str a, str b);

/* True if `text` is in a NULL-terminated array. */
bool str_in(str text, const char *const *choices);
#define STR_IS_ANY(text, ...) str_in(text, (const char *const[]){__VA_ARGS__, NULL})

/* A byte offset, or STR_NOT_FOUND. */
size_t str_find(str text, str part);
size_t str_find_byte(str text, char byte);
size_t str_find_last_byte(str text, char byte);

static inline bool str_contains(str text, str part)
{
    return str_find(text, part) != STR_NOT_FOUND;
}

/* Splits at the first `separator`. Without one, `before` is all of `text`, `after` is empty and the
 * result is false. */
bool str_cut(str text, char separator, str *before, str *after);

/* Removes `prefix` from the front of `text`, if it is there. */
bool str_take_prefix(str *text, str prefix);

uint64_t str_hash(str text);

/* Edits needed to turn one into the other, ignoring case; a swap of neighbours is one edit. For
 * "did you mean": texts of more than 64 bytes give SIZE_MAX. */
size_t str_edit_distance(str a, str b);

/* These allocate from `mem`, and give an empty string when it has run out. */
str str_copy(arena *mem, str text);
const char *str_to_c(arena *mem, str text);
str str_to_lower(arena *mem, str text);
str str_join(arena *mem, const str *parts, size_t count, str separator);
str str_format(arena *mem, const char *format, ...) PRINTF_LIKE(2, 3);
str str_vformat(arena *mem, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Joins its str arguments; much faster than str_format(), and safe for NUL bytes. */
#define STR_CONCAT(mem, ...) \
    str_join(mem, (const str[]){__VA_ARGS__}, COUNT_OF(((const str[]){__VA_ARGS__})), STR(""))

bool str_list_has(const str_list *list, str text);
void str_list_sort(str_list *list);

/* Sorts, and keeps one of each. */
void str_list_sort_unique(str_list *list);

#endif
