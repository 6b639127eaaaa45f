#include "base/quote.h"

#include "base/utf8.h"

static const struct {
    uint32_t first, last;
} unprintable[] = {
    {0x0, 0x1F},        {0x7F, 0xA0},       {0xAD, 0xAD},        {0x600, 0x605},
    {0x61C, 0x61C},     {0x6DD, 0x6DD},     {0x70F, 0x70F},      {0x890, 0x891},
    {0x8E2, 0x8E2},     {0x1680, 0x1680},   {0x180E, 0x180E},    {0x2000, 0x200F},
    {0x2028, 0x202F},   {0x205F, 0x206F},   {0x3000, 0x3000},    {0xD800, 0xF8FF},
    {0xFDD0, 0xFDEF},   {0xFEFF, 0xFEFF},   {0xFFF0, 0xFFFB},    {0xFFFE, 0xFFFF},
    {0x110BD, 0x110BD}, {0x110CD, 0x110CD}, {0x13430, 0x1343F},  {0x1BCA0, 0x1BCA3},
    {0x1D173, 0x1D17A}, {0x323B0, 0xE00FF}, {0xE01F0, 0x10FFFF},
};

bool code_point_is_printable(uint32_t code_point)
{
    for (size_t i = 0; i < COUNT_OF(unprintable); i++) {
        if (code_point <= unprintable[i].last) {
            return code_point < unprintable[i].first;
        }
    }
    return false;
}

/* `bytes` is the code point as it stood in the text. */
static void add_escaped(buffer *out, uint32_t code_point, str bytes)
{
    if (code_point == '"' || code_point == '\\') {
        buffer_add_byte(out, '\\');
        buffer_add(out, bytes);
    } else if (code_point >= '\a' && code_point <= '\r') {
        buffer_add_byte(out, '\\');
        buffer_add_byte(out, "abtnvfr"[code_point - '\a']);
    } else if (bytes.len == 1 && (code_point < ' ' || code_point > '~')) {
        buffer_add_format(out, "\\x%02x", (unsigned char)bytes.data[0]);
    } else if (code_point_is_printable(code_point)) {
        buffer_add(out, bytes);
    } else {
        buffer_add_format(out, code_point > 0xFFFF ? "\\U%08x" : "\\u%04x", code_point);
    }
}

void buffer_add_quoted(buffer *out, str text)
{
    buffer_add_byte(out, '"');
    for (size_t at = 0; at < text.len;) {
        char byte = text.data[at];
        if (byte > '"' && byte <= '~' && byte != '\\') {
            buffer_add_byte(out, byte);
            at++;
            continue;
        }
        size_t start = at;
        uint32_t code_point = utf8_next(text, &at);
        add_escaped(out, code_point, str_slice(text, start, at));
    }
    buffer_add_byte(out, '"');
}

str str_quote(arena *mem, str text)
{
    buffer out = buffer_make(mem);
    buffer_add_quoted(&out, text);
    return buffer_str(&out);
}
