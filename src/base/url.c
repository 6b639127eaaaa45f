#include "base/url.h"

#include "base/integer.h"
#include "base/ip.h"
#include "base/quote.h"

/* The punctuation that each part may hold unescaped, beside letters, digits and -_.~ */
#define PLAIN_IN_HOST "!$&'()*+,;=:[]<>\""
#define PLAIN_IN_USER "$&+,;="
#define PLAIN_IN_PATH PLAIN_IN_USER "/:@"
#define PLAIN_IN_FRAGMENT PLAIN_IN_PATH "?!()*"
#define TOLERATED "!'()*[]%"

typedef enum url_part { PART_OTHER, PART_HOST, PART_ZONE, PART_QUERY } url_part;

typedef struct url_reader {
    arena *mem;
    str fault;
} url_reader;

static bool fail(url_reader *reader, str fault)
{
    reader->fault = fault;
    return false;
}

static bool fail_quoting(url_reader *reader, str before, str quoted, str after)
{
    return fail(reader, STR_CONCAT(reader->mem, before, str_quote(reader->mem, quoted), after));
}

static bool is_plain(char c, const char *punctuation)
{
    return ascii_is_alphanumeric(c) || ascii_is_one_of(c, "-_.~") ||
           ascii_is_one_of(c, punctuation);
}

static bool all_plain(str text, const char *punctuation)
{
    for (size_t i = 0; i < text.len; i++) {
        if (!is_plain(text.data[i], punctuation)) {
            return false;
        }
    }
    return true;
}

static void add_escaped(buffer *out, str text, const char *punctuation)
{
    for (size_t i = 0; i < text.len; i++) {
        if (is_plain(text.data[i], punctuation)) {
            buffer_add_byte(out, text.data[i]);
        } else {
            buffer_add_format(out, "%%%02X", (uint8_t)text.data[i]);
        }
    }
}

void buffer_add_url_escaped(buffer *out, str text)
{
    add_escaped(out, text, "");
}

static bool may_be_escaped(unsigned byte, url_part part)
{
    if (part == PART_ZONE) {
        return is_plain((char)byte, PLAIN_IN_HOST "% ");
    }
    return part != PART_HOST || byte >= 0x80 || byte == '%';
}

static bool unescape(url_reader *reader, str text, url_part part, str *plain)
{
    buffer out = buffer_make(reader->mem);
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        if (c == '%') {
            str escape = str_slice(text, i, MIN_OF(i + 3, text.len));
            uint64_t byte = 0;
            if (escape.len < 3 || !uint_parse(str_skip(escape, 1), 16, &byte) ||
                !may_be_escaped((unsigned)byte, part)) {
                return fail_quoting(reader, STR("invalid URL escape "), escape, STR(""));
            }
            c = (char)byte;
            i += 2;
        } else if (c == '+' && part == PART_QUERY) {
            c = ' ';
        } else if ((part == PART_HOST || part == PART_ZONE) && (uint8_t)c < 0x80 &&
                   !is_plain(c, PLAIN_IN_HOST)) {
            return fail_quoting(reader, STR("invalid character "), str_slice(text, i, i + 1),
                                STR(" in host name"));
        }
        buffer_add_byte(&out, c);
    }
    *plain = buffer_str(&out);
    return true;
}

/* Nothing, or a colon and digits. */
static bool is_port(str text)
{
    return !text.len || (str_take_prefix(&text, STR(":")) && str_is_digits(text));
}

static bool check_port(url_reader *reader, str port)
{
    return is_port(port) || fail_quoting(reader, STR("invalid port "), port, STR(" after host"));
}

static bool read_host(url_reader *reader, str text, str *host)
{
    size_t open = str_find_last_byte(text, '[');
    if (open == STR_NOT_FOUND) {
        size_t colon = str_find_last_byte(text, ':');
        return check_port(reader, str_skip(text, MIN_OF(colon, text.len))) &&
               unescape(reader, text, PART_HOST, host);
    }
    size_t close = str_find_last_byte(text, ']');
    if (close == STR_NOT_FOUND) {
        return fail(reader, STR("missing ']' in host"));
    }
    str port = str_skip(text, close + 1);
    if (!check_port(reader, port)) {
        return false;
    }
    str literal = str_slice(text, open + 1, close);
    size_t zone_at = MIN_OF(str_find(literal, STR("%25")), literal.len);
    str zone;
    if (!unescape(reader, str_skip(literal, zone_at), PART_ZONE, &zone) ||
        !unescape(reader, str_slice(literal, 0, zone_at), PART_HOST, &literal)) {
        return false;
    }
    literal = STR_CONCAT(reader->mem, literal, zone);
    ip_address address;
    str problem;
    if (!ip_parse(reader->mem, literal, &address, &problem)) {
        return fail(reader, STR_CONCAT(reader->mem, STR("invalid host: "), problem));
    }
    *host = STR_CONCAT(reader->mem, STR("["), literal, STR("]"), port);
    return address.bits > 32 || fail(reader, STR("invalid IP-literal"));
}

static bool read_authority(url_reader *reader, str text, url *parsed)
{
    size_t at = str_find_last_byte(text, '@');
    parsed->has_authority = true;
    parsed->has_user = at != STR_NOT_FOUND;
    parsed->user = str_slice(text, 0, parsed->has_user ? at : 0);
    if (!read_host(reader, str_skip(text, at + 1), &parsed->host)) {
        return false;
    }
    if (!all_plain(parsed->user, PLAIN_IN_USER ":!'()*%@")) {
        return fail(reader, STR("net/url: invalid userinfo"));
    }
    str name;
    str password;
    str_cut(parsed->user, ':', &name, &password);
    return unescape(reader, name, PART_OTHER, &name) &&
           unescape(reader, password, PART_OTHER, &password);
}

static str take_scheme(str *text)
{
    size_t len = 0;
    while (len < text->len && (ascii_is_letter(text->data[len]) ||
                               (len && ascii_is_one_of(text->data[len], "0123456789+-.")))) {
        len++;
    }
    if (len == text->len || text->data[len] != ':') {
        return STR("");
    }
    str scheme = str_slice(*text, 0, len);
    *text = str_skip(*text, len + 1);
    return scheme;
}

static bool starts_with_colon_segment(str path)
{
    return str_find_byte(path, ':') < str_find_byte(path, '/');
}

static bool read_url(url_reader *reader, str text, bool for_request, url *parsed)
{
    *parsed = (url){0};
    for (size_t i = 0; i < text.len; i++) {
        if ((uint8_t)text.data[i] < ' ' || text.data[i] == 0x7F) {
            return fail(reader, STR("net/url: invalid control character in URL"));
        }
    }
    if (!text.len && for_request) {
        return fail(reader, STR("empty url"));
    }
    if (str_has_prefix(text, STR(":"))) {
        return fail(reader, STR("missing protocol scheme"));
    }
    str rest = text;
    parsed->scheme = str_to_lower(reader->mem, take_scheme(&rest));
    parsed->has_query = str_cut(rest, '?', &rest, &parsed->query);
    if (!str_has_prefix(rest, STR("/")) && !str_is(text, "*")) {
        if (parsed->scheme.len) {
            parsed->opaque = rest;
            return true;
        }
        if (for_request) {
            return fail(reader, STR("invalid URI for request"));
        }
        if (starts_with_colon_segment(rest)) {
            return fail(reader, STR("first path segment in URL cannot contain colon"));
        }
    }
    if ((parsed->scheme.len || (!for_request && !str_has_prefix(rest, STR("///")))) &&
        str_take_prefix(&rest, STR("//"))) {
        size_t end = MIN_OF(str_find_byte(rest, '/'), rest.len);
        if (!read_authority(reader, str_slice(rest, 0, end), parsed)) {
            return false;
        }
        rest = str_skip(rest, end);
    }
    parsed->raw_path = rest;
    return unescape(reader, rest, PART_OTHER, &parsed->path);
}

static bool report(const url_reader *reader, str text, str *problem)
{
    *problem = STR_CONCAT(reader->mem, STR("parse "), str_quote(reader->mem, text), STR(": "),
                          reader->fault);
    return false;
}

bool url_parse(arena *mem, str text, url *parsed, str *problem)
{
    url_reader reader = {.mem = mem};
    str front;
    str fragment;
    str_cut(text, '#', &front, &fragment);
    if (!read_url(&reader, front, false, parsed)) {
        return report(&reader, front, problem);
    }
    parsed->raw_fragment = fragment;
    return unescape(&reader, fragment, PART_OTHER, &parsed->fragment) ||
           report(&reader, text, problem);
}

bool url_parse_request(arena *mem, str text, url *parsed, str *problem)
{
    url_reader reader = {.mem = mem};
    return read_url(&reader, text, true, parsed) || report(&reader, text, problem);
}

static size_t port_offset(str host)
{
    size_t colon = str_find_last_byte(host, ':');
    return colon != STR_NOT_FOUND && is_port(str_skip(host, colon)) ? colon : host.len;
}

str url_hostname(const url *address)
{
    str name = str_slice(address->host, 0, port_offset(address->host));
    bool bracketed = str_has_prefix(name, STR("[")) && str_has_suffix(name, STR("]"));
    return bracketed ? str_slice(name, 1, name.len - 1) : name;
}

str url_port(const url *address)
{
    return str_skip(address->host, MIN_OF(port_offset(address->host) + 1, address->host.len));
}

str url_escaped_path(arena *mem, const url *address)
{
    if (all_plain(address->raw_path, PLAIN_IN_PATH TOLERATED)) {
        return address->raw_path;
    }
    buffer out = buffer_make(mem);
    add_escaped(&out, address->path, PLAIN_IN_PATH);
    return buffer_str(&out);
}

static void add_user(buffer *out, str user)
{
    url_reader reader = {.mem = out->mem};
    str name;
    str password;
    bool has_password = str_cut(user, ':', &name, &password);
    unescape(&reader, name, PART_OTHER, &name);
    unescape(&reader, password, PART_OTHER, &password);
    add_escaped(out, name, PLAIN_IN_USER);
    buffer_add_c(out, has_password ? ":" : "");
    add_escaped(out, password, PLAIN_IN_USER);
    buffer_add_byte(out, '@');
}

str url_text(arena *mem, const url *address)
{
    buffer out = buffer_make(mem);
    buffer_add(&out, address->scheme);
    buffer_add_c(&out, address->scheme.len ? ":" : "");
    buffer_add(&out, address->opaque);
    if (address->has_authority &&
        (address->host.len || address->has_user || (address->scheme.len && address->path.len))) {
        buffer_add(&out, STR("//"));
    }
    if (address->has_user) {
        add_user(&out, address->user);
    }
    add_escaped(&out, address->host, PLAIN_IN_HOST);
    str path = url_escaped_path(mem, address);
    buffer_add_c(&out, !out.len && starts_with_colon_segment(path) ? "./" : "");
    buffer_add(&out, path);
    buffer_add_c(&out, address->has_query ? "?" : "");
    buffer_add(&out, address->query);
    buffer_add_c(&out, address->fragment.len ? "#" : "");
    if (all_plain(address->raw_fragment, PLAIN_IN_FRAGMENT TOLERATED)) {
        buffer_add(&out, address->raw_fragment);
    } else {
        add_escaped(&out, address->fragment, PLAIN_IN_FRAGMENT);
    }
    return buffer_str(&out);
}

bool url_query_next(arena *mem, str *query, str *key, str *item)
{
    url_reader reader = {.mem = mem};
    while (query->len) {
        str pair;
        str_cut(*query, '&', &pair, query);
        str_cut(pair, '=', key, item);
        if (pair.len && !str_contains(pair, STR(";")) && unescape(&reader, *key, PART_QUERY, key) &&
            unescape(&reader, *item, PART_QUERY, item)) {
            return true;
        }
    }
    return false;
}
