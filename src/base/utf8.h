/* UTF-8, read as Go reads it: a bad byte is one code point, U+FFFD. */
#ifndef ADMIT_BASE_UTF8_H
#define ADMIT_BASE_UTF8_H

#include "base/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD };

/* Decodes the code point at byte `*at`, which must lie within `text`, and steps over it. */
uint32_t utf8_next(str text, size_t *at);

bool utf8_is_ascii(str text);
bool utf8_is_valid(str text);

/* The number of code points. */
size_t utf8_count(str text);

/* The byte offset after `count` code points, or the length if there are fewer. */
size_t utf8_offset(str text, size_t count);

/* The longest start of `text` that fits `max_bytes` and splits no character. */
str utf8_truncate(str text, size_t max_bytes);

/* Unicode's White_Space, and `text` without it at either end. */
bool utf8_is_space(uint32_t code_point);
str utf8_trim(str text);

/* C0, DEL and C1. */
static inline bool utf8_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

/* A surrogate or a number past U+10FFFF is added as U+FFFD. */
void buffer_add_code_point(buffer *out, uint32_t code_point);

#endif
