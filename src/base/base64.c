#include "base/base64.h"

#include "base/buffer.h"

enum { NOT_A_SEXTET = 64 };

str base64_encode(arena *mem, str bytes)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buffer out = buffer_make(mem);
    for (size_t at = 0; at < bytes.len; at += 3) {
        size_t count = MIN_OF(bytes.len - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i <= count; i++) {
            buffer_add_byte(&out, alphabet[group >> (18 - 6 * i) & 63]);
        }
        buffer_add_repeated(&out, '=', 3 - count);
    }
    return buffer_str(&out);
}

static unsigned sextet(char c)
{
    if (ascii_is_letter(c)) {
        return (unsigned)(ascii_is_upper(c) ? c - 'A' : c - 'a' + 26);
    }
    if (ascii_is_digit(c)) {
        return (unsigned)(c - '0' + 52);
    }
    return c == '+' ? 62 : c == '/' ? 63 : NOT_A_SEXTET;
}

static size_t skip_line_breaks(str text, size_t at)
{
    while (at < text.len && (text.data[at] == '\n' || text.data[at] == '\r')) {
        at++;
    }
    return at;
}

/* Checks what follows the last sextet; `pending` of them belong to an unfinished group. */
static size_t fault_in_ending(str text, size_t at, size_t pending)
{
    if (at == text.len) {
        return pending ? at - pending : STR_NOT_FOUND;
    }
    if (text.data[at] != '=' || pending < 2) {
        return at;
    }
    if (pending == 2) {
        at = skip_line_breaks(text, at + 1);
        if (at == text.len || text.data[at] != '=') {
            return at == text.len ? at : at - 1;
        }
    }
    at = skip_line_breaks(text, at + 1);
    return at < text.len ? at : STR_NOT_FOUND;
}

bool base64_decode(arena *mem, str text, str *bytes, size_t *bad_offset)
{
    buffer out = buffer_make(mem);
    uint32_t bits = 0;
    size_t count = 0;
    size_t at = skip_line_breaks(text, 0);
    for (; at < text.len && sextet(text.data[at]) != NOT_A_SEXTET; count++) {
        bits = bits << 6 | sextet(text.data[at]);
        if (count % 4) {
            buffer_add_byte(&out, (char)(bits >> (6 - 2 * (count % 4))));
        }
        at = skip_line_breaks(text, at + 1);
    }
    size_t fault = fault_in_ending(text, at, count % 4);
    if (bad_offset) {
        *bad_offset = fault;
    }
    *bytes = buffer_str(&out);
    return fault == STR_NOT_FOUND;
}
