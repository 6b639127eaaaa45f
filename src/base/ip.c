#include "base/ip.h"

#include "base/integer.h"
#include "base/quote.h"

enum { V4_BITS = 32, V6_BITS = 128, V4_BYTES = 4, V6_BYTES = 16, MAPPED_BYTES = 12 };

static const uint8_t mapped_start[MAPPED_BYTES] = {[10] = 0xFF, [11] = 0xFF};

typedef struct ip_reader {
    bool lenient;
    const char *fault;
    str fault_at; /* the text from the fault on, where the message shows it */
} ip_reader;

static bool fail(ip_reader *reader, const char *fault, str at)
{
    reader->fault = fault;
    reader->fault_at = at;
    return false;
}

/* Takes one of the four decimal fields, which `rest` starts with. */
static bool read_octet(ip_reader *reader, str *rest, uint8_t *octet)
{
    str digits = str_take_digits(rest);
    uint64_t number = 0;
    if (digits.len > 1 && digits.data[0] == '0' && !reader->lenient) {
        return fail(reader, "IPv4 field has octet with leading zero", STR(""));
    }
    if (digits.len && (!uint_parse(digits, 10, &number) || number > UINT8_MAX)) {
        return fail(reader, "IPv4 field has value >255", STR(""));
    }
    *octet = (uint8_t)number;
    if (rest->len && rest->data[0] != '.') {
        return fail(reader, "unexpected character", *rest);
    }
    return (digits.len && !str_is(*rest, ".")) ||
           fail(reader, "IPv4 field must have at least one digit", *rest);
}

static bool read_v4(ip_reader *reader, str text, uint8_t bytes[V4_BYTES])
{
    for (size_t i = 0; i < V4_BYTES; i++) {
        if (!read_octet(reader, &text, &bytes[i])) {
            return false;
        }
        if (!str_take_prefix(&text, STR("."))) {
            return i == V4_BYTES - 1 || fail(reader, "IPv4 address too short", STR(""));
        }
    }
    return fail(reader, "IPv4 address too long", STR(""));
}

/* Takes one hexadecimal group, or a closing IPv4 address, and advances `filled`. */
static bool read_group(ip_reader *reader, str *rest, bool after_gap, uint8_t *bytes, size_t *filled)
{
    size_t len = 0;
    unsigned group = 0;
    for (; len < rest->len && ascii_is_hex_digit(rest->data[len]); len++) {
        group = group * 16 + ascii_digit_value(rest->data[len]);
        if (reader->lenient ? group > UINT16_MAX : len == 4) {
            return fail(reader, "each group must have 4 or less digits", *rest);
        }
    }
    if (!len) {
        return fail(reader, "each colon-separated field must have at least one digit", *rest);
    }
    if (len == rest->len || rest->data[len] != '.') {
        bytes[(*filled)++] = (uint8_t)(group >> 8);
        bytes[(*filled)++] = (uint8_t)group;
        *rest = str_skip(*rest, len);
        return true;
    }
    if (!after_gap && *filled != MAPPED_BYTES) {
        return fail(reader, "embedded IPv4 address must replace the final 2 fields of the address",
                    *rest);
    }
    if (*filled > MAPPED_BYTES) {
        return fail(reader, "too many hex fields to fit an embedded IPv4 at the end of the address",
                    *rest);
    }
    str tail = *rest;
    rest->len = 0;
    *filled += V4_BYTES;
    return read_v4(reader, tail, bytes + *filled - V4_BYTES);
}

static bool read_v6(ip_reader *reader, str text, ip_address *address)
{
    str rest;
    if (str_cut(text, '%', &rest, &address->zone) && (!address->zone.len || reader->lenient)) {
        return fail(reader, "zone must be a non-empty string", STR(""));
    }
    size_t gap = str_take_prefix(&rest, STR("::")) ? 0 : STR_NOT_FOUND;
    size_t filled = 0;
    while (filled < V6_BYTES && (rest.len || gap != filled)) {
        if (!read_group(reader, &rest, gap != STR_NOT_FOUND, address->bytes, &filled)) {
            return false;
        }
        if (!rest.len) {
            break;
        }
        if (str_is(rest, ":")) {
            return fail(reader, "colon must be followed by more characters", rest);
        }
        if (!str_take_prefix(&rest, STR(":"))) {
            return fail(reader, "unexpected character, want colon", rest);
        }
        if (rest.data[0] == ':' && gap != STR_NOT_FOUND) {
            return fail(reader, "multiple :: in address", rest);
        }
        gap = str_take_prefix(&rest, STR(":")) ? filled : gap;
    }
    if (rest.len) {
        return fail(reader, "trailing garbage after address", rest);
    }
    if (gap == STR_NOT_FOUND) {
        return filled == V6_BYTES || fail(reader, "address string too short", rest);
    }
    memmove(address->bytes + gap + V6_BYTES - filled, address->bytes + gap, filled - gap);
    memset(address->bytes + gap, 0, V6_BYTES - filled);
    return filled < V6_BYTES ||
           fail(reader, "the :: must expand to at least one field of zeros", rest);
}

static bool read_address(ip_reader *reader, str text, ip_address *address)
{
    size_t dot = str_find_byte(text, '.');
    size_t colon = str_find_byte(text, ':');
    size_t zone = str_find_byte(text, '%');
    *address = (ip_address){.bits = colon < MIN_OF(dot, zone) ? V6_BITS : V4_BITS};
    if (address->bits == V6_BITS) {
        return read_v6(reader, text, address);
    }
    if (dot < zone) {
        return read_v4(reader, text, address->bytes);
    }
    return fail(reader, zone == STR_NOT_FOUND ? "unable to parse IP" : "missing IPv6 address",
                STR(""));
}

bool ip_parse(arena *mem, str text, ip_address *address, str *problem)
{
    ip_reader reader = {0};
    if (read_address(&reader, text, address)) {
        return true;
    }
    if (problem) {
        *problem = STR_CONCAT(mem, STR("ParseAddr("), str_quote(mem, text), STR("): "),
                              str_from(reader.fault));
        if (reader.fault_at.len) {
            *problem =
                STR_CONCAT(mem, *problem, STR(" (at "), str_quote(mem, reader.fault_at), STR(")"));
        }
    }
    return false;
}

bool ip_parse_lenient(str text, ip_address *address)
{
    return read_address(&(ip_reader){.lenient = true}, text, address);
}

bool ip_prefix_parse(arena *mem, str text, ip_prefix *prefix, str *problem)
{
    size_t slash = str_find_last_byte(text, '/');
    str bits = str_skip(text, slash + 1);
    str fault = {0};
    uint64_t length = 0;
    if (slash == STR_NOT_FOUND) {
        fault = STR("no '/'");
    } else if (!ip_parse(mem, str_slice(text, 0, slash), &prefix->address, problem)) {
        fault = problem ? *problem : fault;
    } else if (prefix->address.zone.len) {
        fault = STR("IPv6 zones cannot be present in a prefix");
    } else if (!uint_parse(bits, 10, &length) || length > INT64_MAX ||
               (bits.len > 1 && bits.data[0] == '0')) {
        fault =
            problem ? STR_CONCAT(mem, STR("bad bits after slash: "), str_quote(mem, bits)) : fault;
    } else if (length > prefix->address.bits) {
        fault = STR("prefix length out of range");
    } else {
        prefix->length = (unsigned)length;
        return true;
    }
    if (problem) {
        *problem =
            STR_CONCAT(mem, STR("netip.ParsePrefix("), str_quote(mem, text), STR("): "), fault);
    }
    return false;
}

bool ip_prefix_parse_lenient(str text, ip_prefix *prefix)
{
    str address;
    str bits;
    uint64_t length = 0;
    bool valid = str_cut(text, '/', &address, &bits) &&
                 ip_parse_lenient(address, &prefix->address) && uint_parse(bits, 10, &length) &&
                 length <= prefix->address.bits;
    prefix->length = (unsigned)length;
    return valid;
}

static unsigned group_at(const ip_address *address, size_t index)
{
    return (unsigned)address->bytes[2 * index] << 8 | address->bytes[2 * index + 1];
}

/* The first longest run of two or more zero groups becomes "::". */
static void add_groups(buffer *out, const ip_address *address)
{
    size_t gap = STR_NOT_FOUND;
    size_t gap_len = 1;
    for (size_t i = 0, run = 0; i < 8; i++) {
        run = group_at(address, i) ? 0 : run + 1;
        if (run > gap_len) {
            gap = i + 1 - run;
            gap_len = run;
        }
    }
    for (size_t i = 0; i < 8; i++) {
        if (i == gap) {
            buffer_add(out, STR("::"));
            i += gap_len - 1;
        } else {
            buffer_add_format(out, "%s%x", i && i != gap + gap_len ? ":" : "",
                              group_at(address, i));
        }
    }
}

str ip_text(arena *mem, ip_address address)
{
    buffer out = buffer_make(mem);
    ip_address plain = ip_unmapped(address);
    if (plain.bits == V4_BITS) {
        buffer_add_format(&out, "%s%u.%u.%u.%u", ip_is_mapped(address) ? "::ffff:" : "",
                          plain.bytes[0], plain.bytes[1], plain.bytes[2], plain.bytes[3]);
    } else {
        add_groups(&out, &address);
    }
    if (address.zone.len) {
        buffer_add_byte(&out, '%');
        buffer_add(&out, address.zone);
    }
    return buffer_str(&out);
}

str ip_prefix_text(arena *mem, ip_prefix prefix)
{
    return STR_CONCAT(mem, ip_text(mem, prefix.address), STR("/"), int_text(mem, prefix.length));
}

bool ip_is_mapped(ip_address address)
{
    return address.bits == V6_BITS && !memcmp(address.bytes, mapped_start, MAPPED_BYTES);
}

ip_address ip_unmapped(ip_address address)
{
    if (!ip_is_mapped(address)) {
        return address;
    }
    ip_address plain = {.bits = V4_BITS};
    memcpy(plain.bytes, address.bytes + MAPPED_BYTES, V4_BYTES);
    return plain;
}

bool ip_equal(ip_address a, ip_address b)
{
    return a.bits == b.bits && !memcmp(a.bytes, b.bytes, V6_BYTES) && str_equal(a.zone, b.zone);
}

ip_prefix ip_prefix_masked(ip_prefix prefix)
{
    for (unsigned i = prefix.length / 8; i < V6_BYTES; i++) {
        prefix.address.bytes[i] &=
            (uint8_t)(i == prefix.length / 8 ? 0xFF00 >> prefix.length % 8 : 0);
    }
    return prefix;
}

bool ip_prefix_contains(ip_prefix prefix, ip_address address)
{
    return ip_equal(ip_prefix_masked(prefix).address,
                    ip_prefix_masked((ip_prefix){address, prefix.length}).address);
}

bool ip_is_unspecified(ip_address address)
{
    return ip_equal(address, (ip_address){.bits = address.bits});
}

bool ip_is_loopback(ip_address address)
{
    static const uint8_t loopback[V6_BYTES] = {[15] = 1};
    address = ip_unmapped(address);
    return address.bits == V4_BITS ? address.bytes[0] == 127
                                   : !memcmp(address.bytes, loopback, V6_BYTES);
}

bool ip_is_link_local_unicast(ip_address address)
{
    address = ip_unmapped(address);
    unsigned first = group_at(&address, 0);
    return address.bits == V4_BITS ? first == 0xA9FE : (first & 0xFFC0) == 0xFE80;
}

bool ip_is_link_local_multicast(ip_address address)
{
    address = ip_unmapped(address);
    unsigned first = group_at(&address, 0);
    return address.bits == V4_BITS ? first == 0xE000 && !address.bytes[2]
                                   : (first & 0xFF0F) == 0xFF02;
}

bool ip_is_global_unicast(ip_address address)
{
    address = ip_unmapped(address);
    bool v4 = address.bits == V4_BITS;
    bool multicast = v4 ? address.bytes[0] >> 4 == 0xE : address.bytes[0] == 0xFF;
    bool broadcast = v4 && (group_at(&address, 0) & group_at(&address, 1)) == 0xFFFF;
    return !multicast && !broadcast && !ip_is_unspecified(address) && !ip_is_loopback(address) &&
           !ip_is_link_local_unicast(address);
}
