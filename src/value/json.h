/* JSON in and out, with Go's meaning. */
#ifndef ADMIT_VALUE_JSON_H
#define ADMIT_VALUE_JSON_H

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

/* Reads one JSON text into `mem`; the result does not borrow `text`. An integer past 64 bits
 * becomes a double, the last of a repeated key wins, and bad UTF-8 becomes U+FFFD.
 * Absent on failure, with the position and cause in `err`. */
value json_parse(arena *mem, str text, admit_error *err);

/* Compact JSON, with members in their own order. A whole double is written as Go writes it, without
 * a fraction. What JSON cannot hold (absent, NaN, CEL's own kinds) is written as null. */
void json_write(buffer *out, value data);
void json_write_string(buffer *out, str text);

/* A string member, written by hand for speed. `lead` is a literal that holds everything up to the
 * value: the comma, the key and the colon. */
ALWAYS_INLINE void json_add_member(buffer *out, const char *lead, str text)
{
    buffer_add_c(out, lead);
    json_write_string(out, text);
}

ALWAYS_INLINE void json_add_member_if_any(buffer *out, const char *lead, str text)
{
    if (text.len) {
        json_add_member(out, lead, text);
    }
}

/* Exactly Go's json.Marshal: members sorted by key, and <, > and & escaped. */
void json_marshal(buffer *out, value data);
void json_marshal_string(buffer *out, str text);

/* json_write() on several lines, indented by two spaces. */
void json_write_pretty(buffer *out, value data);

/* json_write() into a new string. */
str json_text(arena *mem, value data);

#endif
