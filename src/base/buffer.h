/* Text that grows in an arena. When the arena runs out, what is added is dropped. */
#ifndef ADMIT_BASE_BUFFER_H
#define ADMIT_BASE_BUFFER_H

#include "base/str.h"

typedef struct buffer {
    arena *mem;
    char *data;
    size_t len;
    size_t capacity;
} buffer;

static inline buffer buffer_make(arena *mem)
{
    return (buffer){.mem = mem};
}

bool buffer_grow(buffer *out, size_t more);

/* Makes room for `more` bytes at `data + len`. */
ALWAYS_INLINE bool buffer_reserve(buffer *out, size_t more)
{
    return LIKELY(more < out->capacity - out->len) || buffer_grow(out, more);
}

ALWAYS_INLINE void buffer_add(buffer *out, str text)
{
    if (text.len && buffer_reserve(out, text.len)) {
        memcpy(out->data + out->len, text.data, text.len);
        out->len += text.len;
    }
}

ALWAYS_INLINE void buffer_add_c(buffer *out, const char *c_string)
{
    buffer_add(out, str_from(c_string));
}

ALWAYS_INLINE void buffer_add_byte(buffer *out, char byte)
{
    if (buffer_reserve(out, 1)) {
        out->data[out->len++] = byte;
    }
}

void buffer_add_repeated(buffer *out, char byte, size_t count);
void buffer_add_int(buffer *out, int64_t number);
void buffer_add_uint(buffer *out, uint64_t number);
void buffer_add_format(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* What has been added so far. Later additions leave it valid, unless `len` is lowered first. */
static inline str buffer_str(const buffer *out)
{
    return out->data ? (str){out->data, out->len} : STR("");
}

#endif
