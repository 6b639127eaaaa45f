#include "base/utf8.h"

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_scalar(uint32_t code_point)
{
    return code_point < 0xD800 || (code_point > 0xDFFF && code_point <= 0x10FFFF);
}

static size_t encoded_size(uint32_t code_point)
{
    return 1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
}

uint32_t utf8_next(str text, size_t *at)
{
    size_t start = (*at)++;
    uint32_t lead = (unsigned char)text.data[start];
    if (lead < 0x80) {
        return lead;
    }
    size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF7 || size > text.len - start) {
        return UTF8_REPLACEMENT;
    }
    uint32_t code_point = lead & (0x7FU >> size);
    for (size_t i = start + 1; i < start + size; i++) {
        if (!is_continuation(text.data[i])) {
            return UTF8_REPLACEMENT;
        }
        code_point = code_point << 6 | ((unsigned char)text.data[i] & 0x3F);
    }
    if (!is_scalar(code_point) || encoded_size(code_point) != size) {
        return UTF8_REPLACEMENT;
    }
    *at = start + size;
    return code_point;
}

static uint32_t four_bytes(const char *start)
{
    uint32_t word;
    memcpy(&word, start, sizeof word);
    return word;
}

/* Loads overlap at the end, where a loop over the last bytes would cost more than all the rest. */
bool utf8_is_ascii(str text)
{
    if (text.len < 4) {
        return !text.len ||
               !((text.data[0] | text.data[text.len / 2] | text.data[text.len - 1]) & 0x80);
    }
    uint64_t seen =
        four_bytes(text.data + text.len - 4) | four_bytes(text.data + (text.len - 4) / 8 * 8);
    for (size_t at = 0; at + sizeof seen <= text.len; at += sizeof seen) {
        uint64_t word;
        memcpy(&word, text.data + at, sizeof word);
        seen |= word;
    }
    return !(seen & 0x8080808080808080U);
}

bool utf8_is_valid(str text)
{
    for (size_t at = utf8_is_ascii(text) ? text.len : 0; at < text.len;) {
        size_t start = at;
        if (utf8_next(text, &at) == UTF8_REPLACEMENT && at == start + 1) {
            return false;
        }
    }
    return true;
}

size_t utf8_count(str text)
{
    if (utf8_is_ascii(text)) {
        return text.len;
    }
    size_t count = 0;
    for (size_t at = 0; at < text.len; count++) {
        utf8_next(text, &at);
    }
    return count;
}

size_t utf8_offset(str text, size_t count)
{
    size_t at = 0;
    for (; count && at < text.len; count--) {
        utf8_next(text, &at);
    }
    return at;
}

str utf8_truncate(str text, size_t max_bytes)
{
    if (text.len <= max_bytes) {
        return text;
    }
    while (max_bytes && is_continuation(text.data[max_bytes])) {
        max_bytes--;
    }
    return str_slice(text, 0, max_bytes);
}

bool utf8_is_space(uint32_t code_point)
{
    if (code_point < 0x85) {
        return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    }
    return code_point == 0x85 || code_point == 0xA0 || code_point == 0x1680 ||
           (code_point >= 0x2000 && code_point <= 0x200A) || code_point == 0x2028 ||
           code_point == 0x2029 || code_point == 0x202F || code_point == 0x205F ||
           code_point == 0x3000;
}

str utf8_trim(str text)
{
    for (size_t at = 0; text.len && utf8_is_space(utf8_next(text, &at)); at = 0) {
        text = str_skip(text, at);
    }
    while (text.len) {
        size_t last = utf8_truncate(text, text.len - 1).len;
        size_t at = last;
        if (!utf8_is_space(utf8_next(text, &at)) || at != text.len) {
            break;
        }
        text.len = last;
    }
    return text;
}

void buffer_add_code_point(buffer *out, uint32_t code_point)
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    code_point = is_scalar(code_point) ? code_point : UTF8_REPLACEMENT;
    size_t size = encoded_size(code_point);
    char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    }
    bytes[0] = (char)(leads[size] | code_point);
    buffer_add(out, (str){bytes, size});
}
