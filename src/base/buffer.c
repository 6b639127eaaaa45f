#include "base/buffer.h"

#include <stdio.h>

enum { FIRST_CAPACITY = 64 };

bool buffer_grow(buffer *out, size_t more)
{
    size_t needed = MIN_OF(more, SIZE_MAX / 2) + out->len + 1;
    size_t capacity = MAX_OF(needed, MAX_OF(out->capacity * 2, FIRST_CAPACITY));
    char *data = arena_grow(out->mem, out->data, out->capacity, capacity);
    if (!data) {
        return false;
    }
    out->data = data;
    out->capacity = capacity;
    return true;
}

void buffer_add_repeated(buffer *out, char byte, size_t count)
{
    if (count && buffer_reserve(out, count)) {
        memset(out->data + out->len, byte, count);
        out->len += count;
    }
}

void buffer_add_uint(buffer *out, uint64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    buffer_add(out, (str){digits + start, sizeof digits - start});
}

void buffer_add_int(buffer *out, int64_t number)
{
    if (number < 0) {
        buffer_add_byte(out, '-');
    }
    buffer_add_uint(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void buffer_add_format(buffer *out, const char *format, ...)
{
    for (size_t needed = FIRST_CAPACITY; buffer_reserve(out, needed);) {
        size_t room = out->capacity - out->len;
        va_list arguments;
        va_start(arguments, format);
        int len = vsnprintf(out->data + out->len, room, format, arguments);
        va_end(arguments);
        needed = len < 0 ? SIZE_MAX : (size_t)len;
        if (needed < room) {
            out->len += needed;
            return;
        }
    }
}
