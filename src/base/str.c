#include "base/str.h"

#include <stdio.h>

int str_compare(str a, str b)
{
    size_t shared = MIN_OF(a.len, b.len);
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

bool str_equal_ignoring_case(str a, str b)
{
    if (a.len != b.len) {
        return false;
    }
    for (size_t i = 0; i < a.len; i++) {
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i])) {
            return false;
        }
    }
    return true;
}

bool str_in(str text, const char *const *choices)
{
    const char *first = text.len ? text.data : "";
    for (; *choices; choices++) {
        if (**choices == *first && str_is(text, *choices)) {
            return true;
        }
    }
    return false;
}

static size_t offset_in(str text, const char *found)
{
    return found ? (size_t)(found - text.data) : STR_NOT_FOUND;
}

size_t str_find(str text, str part)
{
    if (!part.len) {
        return 0;
    }
    return offset_in(text, text.len ? memmem(text.data, text.len, part.data, part.len) : NULL);
}

size_t str_find_byte(str text, char byte)
{
    return offset_in(text, text.len ? memchr(text.data, byte, text.len) : NULL);
}

size_t str_find_last_byte(str text, char byte)
{
    return offset_in(text, text.len ? memrchr(text.data, byte, text.len) : NULL);
}

bool str_cut(str text, char separator, str *before, str *after)
{
    size_t at = str_find_byte(text, separator);
    bool found = at != STR_NOT_FOUND;
    *before = found ? str_slice(text, 0, at) : text;
    *after = str_skip(text, found ? at + 1 : text.len);
    return found;
}

bool str_take_prefix(str *text, str prefix)
{
    if (!str_has_prefix(*text, prefix)) {
        return false;
    }
    *text = str_skip(*text, prefix.len);
    return true;
}

uint32_t str_line_at(str text, size_t at)
{
    uint32_t line = 1;
    for (size_t i = 0; i < MIN_OF(at, text.len); i++) {
        line += text.data[i] == '\n';
    }
    return line;
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

uint64_t str_hash(str text)
{
    uint64_t hash = text.len;
    uint64_t word = 0;
    for (; text.len >= sizeof word; text = str_skip(text, sizeof word)) {
        memcpy(&word, text.data, sizeof word);
        hash = mix(hash, word);
    }
    word = 0;
    for (size_t i = 0; i < text.len; i++) {
        word = word << 8 | (unsigned char)text.data[i];
    }
    return mix(mix(hash, word), 0);
}

str str_copy(arena *mem, str text)
{
    const char *copy = arena_copy(mem, text.data, text.len);
    return copy ? (str){copy, text.len} : STR("");
}

const char *str_to_c(arena *mem, str text)
{
    return STR_CONCAT(mem, text, STR("\0")).data;
}

str str_to_lower(arena *mem, str text)
{
    char *lower = arena_alloc(mem, text.len);
    if (!lower) {
        return STR("");
    }
    for (size_t i = 0; i < text.len; i++) {
        lower[i] = ascii_lower(text.data[i]);
    }
    return (str){lower, text.len};
}

str str_join(arena *mem, const str *parts, size_t count, str separator)
{
    size_t len = count ? (count - 1) * separator.len : 0;
    for (size_t i = 0; i < count; i++) {
        len += parts[i].len;
    }
    char *joined = arena_alloc(mem, len);
    if (!joined) {
        return STR("");
    }
    char *end = joined;
    for (size_t i = 0; i < count; i++) {
        end = i && separator.len ? mempcpy(end, separator.data, separator.len) : end;
        end = parts[i].len ? mempcpy(end, parts[i].data, parts[i].len) : end;
    }
    return (str){joined, len};
}

str str_vformat(arena *mem, const char *format, va_list arguments)
{
    char small[512];
    va_list first_try;
    va_copy(first_try, arguments);
    int len = vsnprintf(small, sizeof small, format, first_try);
    va_end(first_try);
    size_t size = len < 0 ? SIZE_MAX : (size_t)len + 1;
    if (size <= sizeof small) {
        return str_copy(mem, (str){small, size - 1});
    }
    char *text = arena_alloc(mem, size);
    if (!text) {
        return STR("");
    }
    vsnprintf(text, size, format, arguments);
    return (str){text, size - 1};
}

str str_format(arena *mem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str text = str_vformat(mem, format, arguments);
    va_end(arguments);
    return text;
}

bool str_list_has(const str_list *list, str text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (str_equal(list->items[i], text)) {
            return true;
        }
    }
    return false;
}

static int compare_items(const void *a, const void *b)
{
    return str_compare(*(const str *)a, *(const str *)b);
}

void str_list_sort(str_list *list)
{
    VECTOR_SORT(list, compare_items);
}

void str_list_sort_unique(str_list *list)
{
    str_list_sort(list);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!kept || !str_equal(list->items[kept - 1], list->items[i])) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}
