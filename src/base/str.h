/* Borrowed bytes with a length, passed by value. Not NUL-terminated. A zeroed str is empty. */
#ifndef ADMIT_BASE_STR_H
#define ADMIT_BASE_STR_H

#include "base/arena.h"
#include "base/ascii.h"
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

ALWAYS_INLINE str str_from(const char *c_string)
{
    return (str){c_string, strlen(c_string)};
}

/* Most texts are short names, and calling memcmp() would cost more than comparing them. */
ALWAYS_INLINE bool bytes_equal(const char *a, const char *b, size_t len)
{
    if (len >= 8) {
        return !memcmp(a, b, 8) && !memcmp(a + len - 8, b + len - 8, 8) &&
               (len <= 16 || !memcmp(a + 8, b + 8, len - 16));
    }
    if (len >= 4) {
        return !memcmp(a, b, 4) && !memcmp(a + len - 4, b + len - 4, 4);
    }
    return !len || (a[0] == b[0] && a[len / 2] == b[len / 2] && a[len - 1] == b[len - 1]);
}

ALWAYS_INLINE bool str_equal(str a, str b)
{
    return a.len == b.len && bytes_equal(a.data, b.data, b.len);
}

/* Compares with a C string; a literal makes this a few instructions. */
ALWAYS_INLINE bool str_is(str text, const char *c_string)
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

/* Removes and returns the longest start of `text` whose bytes all pass `test`. */
static inline str str_take_while(str *text, bool (*test)(char c))
{
    size_t count = 0;
    while (count < text->len && test(text->data[count])) {
        count++;
    }
    str taken = str_slice(*text, 0, count);
    *text = str_skip(*text, count);
    return taken;
}

static inline str str_take_digits(str *text)
{
    return str_take_while(text, ascii_is_digit);
}

/* True for an empty text too. */
static inline bool str_is_digits(str text)
{
    str_take_digits(&text);
    return !text.len;
}

/* The line, from 1, that holds the byte `at`; past the end, the last line. */
uint32_t str_line_at(str text, size_t at);

/* The ending of a regular English noun for this many. */
static inline const char *plural_ending(size_t count)
{
    return count == 1 ? "" : "s";
}

uint64_t str_hash(str text);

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
