/* Values to JSON text: compact, indented, or as Go marshals it. */
#include "value/json.h"

#include "base/utf8.h"
#include "value/double_text.h"
#include "value/members.h"

#include <math.h>

typedef enum json_style { STYLE_COMPACT, STYLE_MARSHAL, STYLE_PRETTY } json_style;

static bool byte_is_plain(char byte, json_style style)
{
    return (unsigned char)byte >= ' ' && (unsigned char)byte < 0x7F && byte != '"' &&
           byte != '\\' && (style != STYLE_MARSHAL || (byte != '<' && byte != '>' && byte != '&'));
}

typedef signed char byte_block __attribute__((vector_size(16)));

/* byte_is_plain() for sixteen bytes at once, in the styles that leave HTML alone. */
ALWAYS_INLINE bool block_is_plain(const void *bytes)
{
    byte_block block;
    memcpy(&block, bytes, sizeof block);
    byte_block special = (block < ' ') | (block == 0x7F) | (block == '"') | (block == '\\');
    uint64_t halves[2];
    memcpy(halves, &special, sizeof halves);
    return !(halves[0] | halves[1]);
}

/* Most strings are short and plain. Such a one is checked and copied as two overlapping halves of
 * `half` bytes each, with no loop and no call. */
ALWAYS_INLINE bool copy_if_plain(char *to, str text, size_t half)
{
    uint64_t ends[2] = {0x2020202020202020, 0x2020202020202020};
    memcpy(&ends[0], text.data, half);
    memcpy(&ends[1], text.data + text.len - half, half);
    memcpy(to, &ends[0], half);
    memcpy(to + text.len - half, &ends[1], half);
    return block_is_plain(ends);
}

ALWAYS_INLINE bool write_if_short_and_plain(buffer *out, str text)
{
    if (text.len < 2 || text.len > sizeof(byte_block) || !buffer_reserve(out, text.len + 2)) {
        return false;
    }
    char *to = out->data + out->len;
    bool plain = text.len >= 8   ? copy_if_plain(to + 1, text, 8)
                 : text.len >= 4 ? copy_if_plain(to + 1, text, 4)
                                 : copy_if_plain(to + 1, text, 2);
    to[0] = to[text.len + 1] = '"';
    out->len += plain ? text.len + 2 : 0;
    return plain;
}

static size_t plain_run_end(str text, size_t at, json_style style)
{
    const size_t block = sizeof(byte_block);
    if (style != STYLE_MARSHAL && text.len >= block) {
        while (text.len - at > block && block_is_plain(text.data + at)) {
            at += block;
        }
        if (text.len - at <= block && block_is_plain(text.data + text.len - block)) {
            return text.len;
        }
    }
    while (at < text.len && byte_is_plain(text.data[at], style)) {
        at++;
    }
    return at;
}

/* Writes the character at `at`, which is not plain, and returns the offset after it. */
static size_t write_special(buffer *out, str text, size_t at, json_style style)
{
    static const char named[] = "\"\\\n\r\t\b\f";
    static const char names[] = "\"\\nrtbf";
    size_t start = at;
    uint32_t code = utf8_next(text, &at);
    const char *name = code < 0x80 ? memchr(named, (int)code, sizeof named - 1) : NULL;
    /* Go leaves DEL and C1 controls as they are; admit's own output may be bound for a terminal. */
    bool raw_control = code >= 0x7F && utf8_is_control(code) && style == STYLE_MARSHAL;
    bool raw_text = at - start > 1 && !utf8_is_control(code) && code != 0x2028 && code != 0x2029;
    if (name) {
        buffer_add(out, (str){(char[]){'\\', names[name - named]}, 2});
    } else if (raw_control || raw_text) {
        buffer_add(out, str_slice(text, start, at));
    } else {
        buffer_add_format(out, "\\u%04x", code);
    }
    return at;
}

static void write_any_string(buffer *out, str text, json_style style)
{
    buffer_add_byte(out, '"');
    for (size_t at = 0; at < text.len;) {
        size_t end = plain_run_end(text, at, style);
        buffer_add(out, str_slice(text, at, end));
        at = end < text.len ? write_special(out, text, end, style) : end;
    }
    buffer_add_byte(out, '"');
}

static inline void write_string(buffer *out, str text, json_style style)
{
    if (style == STYLE_MARSHAL || !write_if_short_and_plain(out, text)) {
        write_any_string(out, text, style);
    }
}

static void break_line(buffer *out, json_style style, size_t depth)
{
    if (style == STYLE_PRETTY) {
        buffer_add_byte(out, '\n');
        buffer_add_repeated(out, ' ', 2 * depth);
    }
}

static void write_value(buffer *out, value data, json_style style, size_t depth);

static void write_container(buffer *out, value data, json_style style, size_t depth)
{
    bool is_map = data.kind == VALUE_MAP;
    data = style == STYLE_MARSHAL ? value_map_sorted(out->mem, data) : data;
    buffer_add_byte(out, is_map ? '{' : '[');
    for (size_t i = 0; i < data.len; i++) {
        if (i) {
            buffer_add_byte(out, ',');
        }
        break_line(out, style, depth + 1);
        if (is_map) {
            write_string(out, value_str(data.as.members[i].key), style);
            buffer_add_byte(out, ':');
            if (style == STYLE_PRETTY) {
                buffer_add_byte(out, ' ');
            }
        }
        write_value(out, is_map ? data.as.members[i].value : data.as.items[i], style, depth + 1);
    }
    if (data.len) {
        break_line(out, style, depth);
    }
    buffer_add_byte(out, is_map ? '}' : ']');
}

static void write_value(buffer *out, value data, json_style style, size_t depth)
{
    if (data.kind == VALUE_STRING) {
        write_string(out, value_str(data), style);
    } else if (data.kind == VALUE_MAP || data.kind == VALUE_LIST) {
        write_container(out, data, style, depth);
    } else if (data.kind == VALUE_INT) {
        buffer_add_int(out, data.as.integer);
    } else if (data.kind == VALUE_UINT) {
        buffer_add_uint(out, data.as.natural);
    } else if (data.kind == VALUE_BOOL) {
        buffer_add(out, data.as.integer ? STR("true") : STR("false"));
    } else if (data.kind == VALUE_DOUBLE && isfinite(data.as.real)) {
        buffer_add_json_double(out, data.as.real);
    } else {
        buffer_add(out, STR("null"));
    }
}

void json_write(buffer *out, value data)
{
    write_value(out, data, STYLE_COMPACT, 0);
}

void json_write_string(buffer *out, str text)
{
    write_string(out, text, STYLE_COMPACT);
}

void json_marshal(buffer *out, value data)
{
    write_value(out, data, STYLE_MARSHAL, 0);
}

void json_marshal_string(buffer *out, str text)
{
    write_string(out, text, STYLE_MARSHAL);
}

void json_write_pretty(buffer *out, value data)
{
    write_value(out, data, STYLE_PRETTY, 0);
}

str json_text(arena *mem, value data)
{
    buffer out = buffer_make(mem);
    json_write(&out, data);
    return buffer_str(&out);
}
