#include "kube/syntax/mail_address.h"

#include "base/ip.h"
#include "base/utf8.h"

static bool is_visible(char c)
{
    return (unsigned char)c > ' ' && c != 0x7F;
}

static void skip_spaces(str *text)
{
    while (text->len && (text->data[0] == ' ' || text->data[0] == '\t')) {
        *text = str_skip(*text, 1);
    }
}

/* Skips spaces and (nested) comments; false if one is left open. */
static bool skip_comments(str *text)
{
    size_t depth = 0;
    skip_spaces(text);
    while (text->len && (depth || text->data[0] == '(')) {
        char c = text->data[0];
        depth += c == '(';
        depth -= c == ')';
        *text = str_skip(*text, c == '\\' && text->len > 1 ? 2 : 1);
        skip_spaces(text);
    }
    return !depth;
}

static str take_atom(str *text)
{
    size_t count = 0;
    while (count < text->len && is_visible(text->data[count]) &&
           !strchr("()<>[]:;@\\,\"", text->data[count])) {
        count++;
    }
    str atom = str_slice(*text, 0, count);
    *text = str_skip(*text, count);
    return atom;
}

static bool take_dot_atom(str *text)
{
    str atom = take_atom(text);
    return atom.len && !str_has_prefix(atom, STR(".")) && !str_has_suffix(atom, STR(".")) &&
           !str_contains(atom, STR(".."));
}

static bool take_quoted(str *text)
{
    for (size_t i = 1; str_has_prefix(*text, STR("\"")) && i < text->len; i++) {
        if (text->data[i] == '"') {
            *text = str_skip(*text, i + 1);
            return true;
        }
        i += text->data[i] == '\\' && i + 1 < text->len;
        if (!is_visible(text->data[i]) && text->data[i] != ' ' && text->data[i] != '\t') {
            break;
        }
    }
    return false;
}

/* local@domain, where the domain may be an IP address in square brackets. */
static bool take_plain_address(str *text)
{
    str rest = *text;
    skip_spaces(&rest);
    if (str_has_prefix(rest, STR("\"\"")) || !(take_quoted(&rest) || take_dot_atom(&rest)) ||
        !str_take_prefix(&rest, STR("@"))) {
        return false;
    }
    skip_spaces(&rest);
    str literal;
    ip_address address;
    bool valid = str_take_prefix(&rest, STR("["))
                     ? str_cut(rest, ']', &literal, &rest) &&
                           ip_parse(NULL, literal, &address, NULL) && !address.zone.len
                     : take_dot_atom(&rest);
    if (valid) {
        *text = rest;
    }
    return valid;
}

static bool take_address(str *text, bool may_be_group)
{
    if (take_plain_address(text)) {
        return true;
    }
    skip_spaces(text);
    bool named = false;
    while (take_quoted(text) || take_atom(text).len) {
        named = skip_comments(text);
    }
    if (may_be_group && named && str_take_prefix(text, STR(":"))) {
        return take_address(text, false) && skip_comments(text) && str_take_prefix(text, STR(";"));
    }
    return str_take_prefix(text, STR("<")) && take_plain_address(text) &&
           str_take_prefix(text, STR(">"));
}

bool mail_address_is_valid(str text)
{
    return utf8_is_valid(text) && take_address(&text, true) && skip_comments(&text) && !text.len;
}
