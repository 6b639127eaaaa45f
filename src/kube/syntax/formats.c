#include "kube/syntax/formats.h"

#include "base/integer.h"
#include "base/ip.h"
#include "base/url.h"
#include "base/utf8.h"
#include "kube/syntax/mail_address.h"
#include "kube/syntax/names.h"

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
}

/* Takes a start of `text` that has this shape: 9 is a digit, x a hexadecimal digit, ~ an optional
 * dash, _ a dash or a space, and any other character is itself, in either case. */
static bool take_shape(str *text, const char *shape)
{
    size_t at = 0;
    for (; *shape; shape++) {
        char c = (char)(at < text->len ? ascii_lower(text->data[at]) : 0);
        bool fits = *shape == '9'   ? ascii_is_digit(c)
                    : *shape == 'x' ? ascii_is_hex_digit(c)
                                    : c == *shape || (c == '-' && strchr("~_", *shape)) ||
                                          (c == ' ' && *shape == '_');
        if (!fits && *shape != '~') {
            return false;
        }
        at += fits;
    }
    *text = str_skip(*text, at);
    return true;
}

static bool has_shape(str text, const char *shape)
{
    return take_shape(&text, shape) && !text.len;
}

static int two_digits(str text, size_t at)
{
    return (text.data[at] - '0') * 10 + text.data[at + 1] - '0';
}

bool format_is_uuid(str text)
{
    return has_shape(text, "xxxxxxxx~xxxx~xxxx~xxxx~xxxxxxxxxxxx");
}

static bool is_uuid3(str text)
{
    return has_shape(text, "xxxxxxxx~xxxx~3xxx~xxxx~xxxxxxxxxxxx");
}

static bool is_standard_uuid(str text, const char *start)
{
    return take_shape(&text, start) && has_shape(text, "xxxx~xxxxxxxxxxxx") &&
           strchr("89abAB", text.data[0]);
}

static bool is_uuid4(str text)
{
    return is_standard_uuid(text, "xxxxxxxx~xxxx~4xxx~");
}

static bool is_uuid5(str text)
{
    return is_standard_uuid(text, "xxxxxxxx~xxxx~5xxx~");
}

static bool is_object_id(str text)
{
    return str_take_while(&text, ascii_is_hex_digit).len == 24 && !text.len;
}

static bool is_ssn(str text)
{
    return has_shape(text, "999_99_9999");
}

static bool is_hex_color(str text)
{
    str_take_prefix(&text, STR("#"));
    return has_shape(text, "xxx") || has_shape(text, "xxxxxx");
}

static bool is_rgb_color(str text)
{
    bool fits = str_take_prefix(&text, STR("rgb("));
    for (int i = 0; fits && i < 3; i++) {
        str_take_while(&text, is_blank);
        str digits = str_take_digits(&text);
        str_take_while(&text, is_blank);
        uint64_t level = 0;
        fits = uint_parse(digits, 10, &level) && level <= UINT8_MAX &&
               (digits.len == 1 || digits.data[0] != '0') && take_shape(&text, i < 2 ? "," : ")");
    }
    return fits && !text.len;
}

static bool is_base64_digit(char c)
{
    return ascii_is_alphanumeric(c) || c == '+' || c == '/';
}

bool format_is_byte(str text)
{
    return text.len % 4 == 0 && str_take_while(&text, is_base64_digit).len &&
           STR_IS_ANY(text, "", "=", "==");
}

static bool format_is_uri(str text)
{
    arena scratch = arena_make(0);
    url parsed;
    str problem;
    bool valid = url_parse_request(&scratch, text, &parsed, &problem);
    arena_free(&scratch);
    return valid;
}

static bool is_ipv4(str text)
{
    ip_address address;
    return ip_parse_lenient(text, &address) && str_contains(text, STR("."));
}

static bool is_ipv6(str text)
{
    ip_address address;
    return ip_parse(NULL, text, &address, NULL) && address.bits == 128 && !address.zone.len;
}

static bool is_cidr(str text)
{
    ip_prefix prefix;
    return ip_prefix_parse_lenient(text, &prefix);
}

static bool is_mac(str text)
{
    static const char *const groups[][2] = {{"xx", ":xx"}, {"xx", "-xx"}, {"xxxx", ".xxxx"}};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        str rest = text;
        size_t bytes = 0;
        while (take_shape(&rest, groups[i][bytes != 0])) {
            bytes += strlen(groups[i][0]) / 2;
        }
        if (!rest.len && (bytes == 6 || bytes == 8 || bytes == 20)) {
            return true;
        }
    }
    return false;
}

/* Any byte beyond ASCII is taken to be part of a letter. */
static bool is_host_letter(char c)
{
    return ascii_is_letter(c) || (unsigned char)c > 0x7F;
}

static bool is_host_character(char c)
{
    return is_host_letter(c) || ascii_is_digit(c) || ascii_is_one_of(c, "$+<=>^`|~");
}

static bool is_label_character(char c)
{
    return is_host_character(c) || c == '-';
}

/* A single label may have a dash only as its second character. A longer name ends in letters. */
static bool is_hostname(str text)
{
    enum { LONGEST_NAME = 255, LONGEST_LABEL = 63 };
    str label;
    str rest;
    if (!text.len || text.len > LONGEST_NAME) {
        return false;
    }
    if (!str_cut(text, '.', &label, &rest)) {
        size_t first = utf8_count(str_take_while(&label, is_host_character));
        if (first == 1 && take_shape(&label, "-")) {
            str_take_while(&label, is_host_character);
        }
        return !label.len && text.len <= LONGEST_LABEL;
    }
    do {
        if (!label.len || label.len > LONGEST_LABEL || label.data[0] == '-' ||
            label.data[label.len - 1] == '-' || !str_take_while(&label, is_label_character).len ||
            label.len) {
            return false;
        }
    } while (str_cut(rest, '.', &label, &rest));
    return label.len <= LONGEST_LABEL && utf8_count(str_take_while(&label, is_host_letter)) >= 2 &&
           !label.len;
}

enum { COMPACT_ROOM = 20 };

/* `text` without the characters that `skipped` picks, cut short to fit `room`. */
static str compact(str text, bool (*skipped)(char c), char room[COMPACT_ROOM])
{
    size_t count = 0;
    for (size_t i = 0; i < text.len && count < COMPACT_ROOM; i++) {
        if (!skipped(text.data[i])) {
            room[count++] = text.data[i];
        }
    }
    return (str){room, count};
}

static bool is_isbn_separator(char c)
{
    return is_blank(c) || c == '-';
}

static bool is_isbn10(str text)
{
    char room[COMPACT_ROOM] = {0};
    str digits = compact(text, is_isbn_separator, room);
    unsigned sum = 0;
    for (unsigned i = 0; i < digits.len; i++) {
        sum += (i + 1) * (room[i] == 'X' ? 10 : ascii_digit_value(room[i]));
    }
    return take_shape(&digits, "999999999") && (has_shape(digits, "9") || str_is(digits, "X")) &&
           sum % 11 == 0;
}

static bool is_isbn13(str text)
{
    char room[COMPACT_ROOM] = {0};
    str digits = compact(text, is_isbn_separator, room);
    unsigned sum = 0;
    for (size_t i = 0; i < digits.len; i++) {
        sum += (i % 2 ? 3 : 1) * ascii_digit_value(room[i]);
    }
    return has_shape(digits, "9999999999999") && sum % 10 == 0;
}

static bool is_isbn(str text)
{
    return is_isbn10(text) || is_isbn13(text);
}

static bool is_not_digit(char c)
{
    return !ascii_is_digit(c);
}

static bool is_credit_card(str text)
{
    static const struct {
        size_t length;
        const char *first; /* the range of prefixes */
        const char *last;
    } issuers[] = {
        {13, "4", "4"},   {16, "4", "4"},       {16, "51", "55"},     {16, "6011", "6011"},
        {16, "65", "65"}, {15, "34", "34"},     {15, "37", "37"},     {14, "300", "305"},
        {14, "36", "36"}, {15, "2131", "2131"}, {15, "1800", "1800"}, {14, "38", "38"},
        {16, "35", "35"},
    };
    char room[COMPACT_ROOM] = {0};
    size_t length = compact(text, is_not_digit, room).len;
    unsigned sum = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned term = ascii_digit_value(room[i]) * ((length - i) % 2 ? 1 : 2);
        sum += term / 10 + term % 10;
    }
    for (size_t i = 0; i < COUNT_OF(issuers); i++) {
        size_t width = strlen(issuers[i].first);
        if (length == issuers[i].length && memcmp(room, issuers[i].first, width) >= 0 &&
            memcmp(room, issuers[i].last, width) <= 0) {
            return sum % 10 == 0;
        }
    }
    return false;
}

bool format_parse_date(str text, instant *midnight)
{
    if (!has_shape(text, "9999-99-99")) {
        return false;
    }
    int year = two_digits(text, 0) * 100 + two_digits(text, 2);
    int month = two_digits(text, 5);
    int day = two_digits(text, 8);
    if (month < 1 || month > 12 || day < 1 || day > days_in_month(year, month)) {
        return false;
    }
    *midnight = (instant){.seconds = days_from_date(year, month, day) * DAY_SECONDS};
    return true;
}

bool format_is_date(str text)
{
    instant midnight;
    return format_parse_date(text, &midnight);
}

static bool is_not_t(char c)
{
    return ascii_lower(c) != 't';
}

static bool is_zone(str text)
{
    return has_shape(text, "z") || has_shape(text, "+99:99") || has_shape(text, "-99:99");
}

/* Laxer than RFC 3339: any character may start the fraction, and a second T ends the text. */
bool format_is_datetime(str text)
{
    if (!format_is_date(str_take_while(&text, is_not_t)) || !take_shape(&text, "t")) {
        return false;
    }
    str clock = str_take_while(&text, is_not_t);
    str rest = clock;
    if (!take_shape(&rest, "99:99:99") || !rest.len || two_digits(clock, 0) > 23 ||
        two_digits(clock, 3) > 59 || two_digits(clock, 6) > 59) {
        return false;
    }
    str fraction = str_skip(rest, utf8_offset(rest, 1));
    return is_zone(rest) ||
           (rest.data[0] != '\n' && str_take_digits(&fraction).len && is_zone(fraction));
}

static bool is_unit_character(char c)
{
    return ascii_is_letter(c) || ascii_is_one_of(c, "µ");
}

/* Nanoseconds, or 0 for an unknown unit. */
static uint64_t unit_length(str unit)
{
    static const struct {
        str stem; /* of the spelt-out word */
        str symbols[2];
        int64_t nanos;
    } units[] = {
        {STR_INIT("nano"), {STR_INIT("ns")}, 1},
        {STR_INIT("micro"), {STR_INIT("us"), STR_INIT("µs")}, 1000},
        {STR_INIT("milli"), {STR_INIT("ms")}, 1000000},
        {STR_INIT("sec"), {STR_INIT("s")}, SECOND_NANOS},
        {STR_INIT("min"), {STR_INIT("m")}, SECOND_NANOS * MINUTE_SECONDS},
        {STR_INIT("hour"), {STR_INIT("h"), STR_INIT("hr")}, SECOND_NANOS * HOUR_SECONDS},
        {STR_INIT("day"), {STR_INIT("d")}, SECOND_NANOS * DAY_SECONDS},
        {STR_INIT("week"), {STR_INIT("w"), STR_INIT("wk")}, SECOND_NANOS * DAY_SECONDS * 7},
    };
    for (size_t i = 0; unit.len && i < COUNT_OF(units); i++) {
        str start = str_slice(unit, 0, MIN_OF(unit.len, units[i].stem.len));
        if (str_equal_ignoring_case(start, units[i].stem) ||
            str_equal_ignoring_case(unit, units[i].symbols[0]) ||
            str_equal_ignoring_case(unit, units[i].symbols[1])) {
            return (uint64_t)units[i].nanos;
        }
    }
    return 0;
}

/* As in the server, whatever is not a number with a known unit is skipped, and the sum wraps. */
bool format_parse_duration(str text, int64_t *nanos)
{
    if (duration_parse(text, nanos)) {
        return true;
    }
    uint64_t sum = 0;
    bool found = false;
    while (text.len) {
        str_take_while(&text, is_not_digit);
        str digits = str_take_digits(&text);
        str_take_while(&text, is_blank);
        str unit = str_take_while(&text, is_unit_character);
        int64_t count = 0;
        if (unit.len && !int_parse(digits, 10, &count)) {
            return false;
        }
        found = found || unit_length(unit);
        sum += (uint64_t)count * unit_length(unit);
    }
    *nanos = (int64_t)sum;
    return found;
}

static bool is_duration(str text)
{
    int64_t nanos = 0;
    return format_parse_duration(text, &nanos);
}

static bool is_password(str text)
{
    return name_is_valid(NAME_ANY, text);
}

static bool is_short_name(str text)
{
    return name_is_valid(NAME_DNS_LABEL, text);
}

static bool is_long_name(str text)
{
    return name_is_valid(NAME_DNS_SUBDOMAIN, text);
}

static bool is_dash(char c)
{
    return c == '-';
}

format_check format_find(kube_release release, str name)
{
    static const struct {
        const char *name;
        format_check check;
        kube_release since;
    } formats[] = {
        {"bsonobjectid", is_object_id, 0},
        {"byte", format_is_byte, 0},
        {"cidr", is_cidr, 0},
        {"creditcard", is_credit_card, 0},
        {"date", format_is_date, 0},
        {"datetime", format_is_datetime, 0},
        {"duration", is_duration, 0},
        {"email", mail_address_is_valid, 0},
        {"hexcolor", is_hex_color, 0},
        {"hostname", is_hostname, 0},
        {"ipv4", is_ipv4, 0},
        {"ipv6", is_ipv6, 0},
        {"isbn", is_isbn, 0},
        {"isbn10", is_isbn10, 0},
        {"isbn13", is_isbn13, 0},
        {"k8slongname", is_long_name, 35},
        {"k8sshortname", is_short_name, 35},
        {"mac", is_mac, 0},
        {"password", is_password, 0},
        {"rgbcolor", is_rgb_color, 0},
        {"ssn", is_ssn, 0},
        {"uri", format_is_uri, 0},
        {"uuid", format_is_uuid, 0},
        {"uuid3", is_uuid3, 0},
        {"uuid4", is_uuid4, 0},
        {"uuid5", is_uuid5, 0},
    };
    char room[COMPACT_ROOM];
    name = compact(name, is_dash, room);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (release >= formats[i].since && str_is(name, formats[i].name)) {
            return formats[i].check;
        }
    }
    return NULL;
}
