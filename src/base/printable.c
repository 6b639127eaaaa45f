#include "base/printable.h"

#include "base/quote.h"
#include "base/utf8.h"

/* GitHub Actions obeys a line that starts with ::, and it and Azure obey ##[ or ##vso[ anywhere. */
static bool starts_log_command(str rest, bool only_space_before)
{
    return (only_space_before && str_has_prefix(rest, STR("::"))) ||
           str_has_prefix(rest, STR("##[")) || str_has_prefix(rest, STR("##vso["));
}

void buffer_add_printable(buffer *out, str text)
{
    size_t copied = 0;
    bool only_space_before = true;
    for (size_t at = 0; at < text.len;) {
        size_t start = at;
        uint32_t code = (unsigned char)text.data[at];
        bool plain = false;
        if (code < 0x80) {
            plain = (!utf8_is_control(code) || code == '\t') &&
                    !starts_log_command(str_skip(text, at), only_space_before);
            at++;
        } else {
            code = utf8_next(text, &at);
            plain = at - start > 1 && code_point_is_printable(code);
        }
        only_space_before &= code == ' ' || code == '\t';
        if (!plain) {
            buffer_add(out, str_slice(text, copied, start));
            buffer_add_format(out, code < 0x80 ? "\\x%02x" : "\\u%04x", code);
            copied = at;
        }
    }
    buffer_add(out, str_skip(text, copied));
}

void buffer_add_printable_lines(buffer *out, str text, size_t indent)
{
    str line;
    while (str_cut(text, '\n', &line, &text) && text.len) {
        buffer_add_printable(out, line);
        buffer_add_byte(out, '\n');
        buffer_add_repeated(out, ' ', indent);
    }
    buffer_add_printable(out, line);
}

str utf8_repaired(arena *mem, str text)
{
    if (utf8_is_valid(text)) {
        return text;
    }
    buffer out = buffer_make(mem);
    for (size_t at = 0; at < text.len;) {
        buffer_add_code_point(&out, utf8_next(text, &at));
    }
    return buffer_str(&out);
}
