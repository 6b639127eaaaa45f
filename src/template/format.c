#include "template/format.h"

#include "base/quote.h"
#include "base/utf8.h"
#include "value/double_text.h"
#include "value/members.h"

#include <inttypes.h>
#include <math.h>

enum { NO_PRECISION = -1, WIDEST = 1000000 };

/* One % directive. */
typedef struct directive {
    uint32_t verb;
    int width;
    int precision;
    bool plus, minus, sharp, space, zero;
    bool go_syntax; /* %#v */
} directive;

typedef struct printer {
    buffer *out;
    size_t limit;
    bool unsupported;
} printer;

static void add_value(printer *p, directive how, value subject);

const char *go_type_name(value subject)
{
    static const char *const integers[] = {"int64", "int", "uint8"};
    static const char *const others[] = {
        [VALUE_NULL] = "<nil>",          [VALUE_BOOL] = "bool",
        [VALUE_DOUBLE] = "float64",      [VALUE_STRING] = "string",
        [VALUE_LIST] = "[]interface {}", [VALUE_MAP] = "map[string]interface {}",
    };
    return subject.kind == VALUE_INT ? integers[subject.aux] : others[subject.kind];
}

static bool verb_is_any(directive how, const char *verbs)
{
    return how.verb && how.verb < 0x80 && strchr(verbs, (int)how.verb);
}

/* Zeros, if they are asked for, go between the sign and the text. */
static void add_padded(printer *p, directive how, const char *sign, str text)
{
    size_t width = (size_t)how.width;
    size_t fill = width ? width - MIN_OF(width, strlen(sign) + utf8_count(text)) : 0;
    buffer_add_repeated(p->out, ' ', how.minus || how.zero ? 0 : fill);
    buffer_add_c(p->out, sign);
    buffer_add_repeated(p->out, '0', how.zero && !how.minus ? fill : 0);
    buffer_add(p->out, text);
    buffer_add_repeated(p->out, ' ', how.minus ? fill : 0);
}

static const char *sign_text(directive how, bool negative)
{
    return negative ? "-" : how.plus ? "+" : how.space ? " " : "";
}

/* Adds `text` between `mark`s with Go's escapes, and for `ascii` escapes all that is not ASCII. */
static void add_quoted(buffer *out, str text, char mark, bool ascii)
{
    buffer_add_byte(out, mark);
    str quoted = str_quote(out->mem, text);
    for (size_t at = 1; at + 1 < quoted.len;) {
        uint32_t code = utf8_next(quoted, &at);
        if (mark == '\'' && str_is(text, "\"")) {
            buffer_add_c(out, code == '"' ? "\"" : "");
        } else if (ascii && code >= 0x80) {
            buffer_add_format(out, code > 0xFFFF ? "\\U%08x" : "\\u%04x", code);
        } else {
            buffer_add_c(out, mark == '\'' && code == '\'' ? "\\" : "");
            buffer_add_code_point(out, code);
        }
    }
    buffer_add_byte(out, mark);
}

static void add_character(printer *p, directive how, int64_t number)
{
    buffer character = buffer_make(p->out->mem);
    buffer text = buffer_make(p->out->mem);
    buffer_add_code_point(&character, go_is_rune(number) ? (uint32_t)number : UTF8_REPLACEMENT);
    if (how.verb == 'c') {
        text = character;
    } else if (how.verb == 'q') {
        add_quoted(&text, buffer_str(&character), '\'', how.plus);
    } else {
        how.zero = false;
        buffer_add_format(&text, "U+%.*" PRIX64, MAX_OF(how.precision, 4), (uint64_t)number);
        if (how.sharp && go_is_rune(number) && code_point_is_printable((uint32_t)number)) {
            buffer_add_format(&text, " '%.*s'", STR_ARG(buffer_str(&character)));
        }
    }
    add_padded(p, how, "", buffer_str(&text));
}

static void add_integer(printer *p, directive how, int64_t number)
{
    unsigned base = verb_is_any(how, "xX")   ? 16
                    : verb_is_any(how, "oO") ? 8
                    : how.verb == 'b'        ? 2
                                             : 10;
    char digits[64];
    size_t start = sizeof digits;
    for (uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number; rest; rest /= base) {
        digits[--start] = (how.verb == 'X' ? "0123456789ABCDEF" : "0123456789abcdef")[rest % base];
    }
    const char *sign = sign_text(how, number < 0);
    int count = (int)(sizeof digits - start);
    int fewest = how.precision;
    if (fewest == NO_PRECISION) {
        fewest = MAX_OF(1, how.zero && !how.minus ? how.width - (int)strlen(sign) : 1);
    }
    buffer text = buffer_make(p->out->mem);
    if (count || fewest) {
        buffer_add_c(&text, sign);
        buffer_add_c(&text, how.verb == 'O' ? "0o" : "");
        if (how.sharp && base == 8) {
            fewest = MAX_OF(fewest, count + 1);
        } else if (how.sharp && base != 10) {
            buffer_add_format(&text, "0%c", (char)how.verb);
        }
        buffer_add_repeated(&text, '0', (size_t)MAX_OF(fewest - count, 0));
        buffer_add(&text, (str){digits + start, (size_t)count});
    }
    how.zero = false;
    add_padded(p, how, "", buffer_str(&text));
}

/* The # flag: a decimal point always, and for %g the trailing zeros. */
static str with_point(arena *mem, directive how, str number)
{
    size_t end = MIN_OF(str_find_byte(number, 'e'), number.len);
    int missing = verb_is_any(how, "vgG") ? how.precision == NO_PRECISION ? 6 : how.precision : 0;
    bool significant = end == 1;
    for (size_t i = 0; i < end; i++) {
        significant |= number.data[i] > '0';
        missing -= significant && number.data[i] != '.';
    }
    buffer text = buffer_make(mem);
    buffer_add(&text, str_slice(number, 0, end));
    buffer_add_c(&text, str_contains(number, STR(".")) ? "" : ".");
    buffer_add_repeated(&text, '0', (size_t)MAX_OF(missing, 0));
    buffer_add(&text, str_skip(number, end));
    return buffer_str(&text);
}

static void add_float(printer *p, directive how, double number)
{
    bool general = verb_is_any(how, "vgG");
    buffer digits = buffer_make(p->out->mem);
    buffer_add_double(&digits, fabs(number), (char)(general ? 'g' : ascii_lower((char)how.verb)),
                      how.precision != NO_PRECISION ? how.precision
                      : general                     ? DOUBLE_SHORTEST
                                                    : 6);
    str text = how.sharp ? with_point(p->out->mem, how, buffer_str(&digits)) : buffer_str(&digits);
    size_t start = p->out->len;
    add_padded(p, how, sign_text(how, signbit(number)), text);
    for (size_t i = start; verb_is_any(how, "EG") && i < p->out->len; i++) {
        p->out->data[i] = ascii_upper(p->out->data[i]);
    }
}

static bool can_be_backquoted(str text)
{
    for (size_t at = 0; at < text.len;) {
        uint32_t code = utf8_next(text, &at);
        if ((code < ' ' && code != '\t') || code == '`' || code == 0x7F || code == 0xFEFF) {
            return false;
        }
    }
    return utf8_is_valid(text);
}

static void add_string(printer *p, directive how, str text)
{
    bool hexadecimal = verb_is_any(how, "xX");
    if (how.precision != NO_PRECISION) {
        size_t most = (size_t)how.precision;
        text.len = hexadecimal ? MIN_OF(text.len, most) : utf8_offset(text, most);
    }
    buffer shown = buffer_make(p->out->mem);
    if (hexadecimal) {
        for (size_t i = 0; i < text.len; i++) {
            buffer_add_c(&shown, i && how.space ? " " : "");
            buffer_add_c(&shown, !how.sharp || (i && !how.space) ? ""
                                 : how.verb == 'x'               ? "0x"
                                                                 : "0X");
            buffer_add_format(&shown, how.verb == 'x' ? "%02x" : "%02X",
                              (unsigned char)text.data[i]);
        }
        text = buffer_str(&shown);
    } else if (how.verb == 'q' && how.sharp && can_be_backquoted(text)) {
        text = STR_CONCAT(p->out->mem, STR("`"), text, STR("`"));
    } else if (how.verb == 'q' || how.go_syntax) {
        add_quoted(&shown, text, '"', how.plus);
        text = buffer_str(&shown);
    }
    add_padded(p, how, "", text);
}

static void add_element(printer *p, directive how, value element)
{
    if (element.kind == VALUE_NULL) {
        buffer_add_c(p->out, how.go_syntax ? "interface {}(nil)" : "<nil>");
    } else {
        add_value(p, how, element);
    }
}

static void add_container(printer *p, directive how, value subject)
{
    bool is_map = subject.kind == VALUE_MAP;
    buffer_add_c(p->out, how.go_syntax ? go_type_name(subject) : is_map ? "map" : "");
    buffer_add_byte(p->out, how.go_syntax ? '{' : '[');
    value sorted = is_map ? value_map_sorted(p->out->mem, subject) : subject;
    for (size_t i = 0; i < value_count(sorted) && p->out->len <= p->limit; i++) {
        buffer_add_c(p->out, !i ? "" : how.go_syntax ? ", " : " ");
        if (is_map) {
            add_value(p, how, sorted.as.members[i].key);
            buffer_add_byte(p->out, ':');
        }
        add_element(p, how, is_map ? sorted.as.members[i].value : sorted.as.items[i]);
    }
    buffer_add_byte(p->out, how.go_syntax ? '}' : ']');
}

/* string=a, as complaints show a value. */
static void add_with_type(printer *p, directive how, value subject)
{
    how.verb = 'v';
    buffer_add_c(p->out, go_type_name(subject));
    if (subject.kind != VALUE_NULL) {
        buffer_add_byte(p->out, '=');
        add_value(p, how, subject);
    }
}

static void open_complaint(printer *p, directive how)
{
    buffer_add_c(p->out, "%!");
    buffer_add_code_point(p->out, how.verb);
    buffer_add_byte(p->out, '(');
}

static void add_value(printer *p, directive how, value subject)
{
    value_kind kind = subject.kind;
    if (p->out->len > p->limit) {
        return;
    }
    if (kind == VALUE_NULL && verb_is_any(how, "vT")) {
        add_padded(p, how, "", STR("<nil>"));
    } else if (how.verb == 'T') {
        how.go_syntax = false;
        add_string(p, how, str_from(go_type_name(subject)));
    } else if (kind == VALUE_LIST || kind == VALUE_MAP) {
        add_container(p, how, subject);
    } else if (kind == VALUE_BOOL && verb_is_any(how, "vt")) {
        add_padded(p, how, "", subject.as.integer ? STR("true") : STR("false"));
    } else if (kind == VALUE_INT && verb_is_any(how, "vdboOxX")) {
        if (how.go_syntax && subject.aux == GO_BYTE) {
            how.verb = 'x';
            how.sharp = true;
        }
        add_integer(p, how, subject.as.integer);
    } else if (kind == VALUE_INT && verb_is_any(how, "cqU")) {
        add_character(p, how, subject.as.integer);
    } else if (kind == VALUE_DOUBLE && verb_is_any(how, "veEfFgG")) {
        add_float(p, how, subject.as.real);
    } else if (kind == VALUE_STRING && verb_is_any(how, "vsqxX")) {
        add_string(p, how, value_str(subject));
    } else {
        p->unsupported |= kind == VALUE_DOUBLE && verb_is_any(how, "bxX");
        open_complaint(p, how);
        add_with_type(p, how, subject);
        buffer_add_byte(p->out, ')');
    }
}

void go_print(buffer *out, size_t limit, value subject)
{
    add_value(&(printer){.out = out, .limit = limit}, (directive){'v', .precision = NO_PRECISION},
              subject);
}

/* A format as it is read, and the arguments that it uses up. */
typedef struct format_reader {
    str rest;
    const value *arguments;
    size_t count;
    size_t next;
    bool indexed;   /* some directive chose its argument, so unused ones are no fault */
    bool bad_index; /* in this directive */
} format_reader;

static bool take_mark(format_reader *reader, const char *mark, bool *flag)
{
    bool found = str_take_prefix(&reader->rest, str_from(mark));
    *flag |= found;
    return found;
}

static bool take_digits(format_reader *reader, int *number)
{
    size_t before = reader->rest.len;
    for (*number = 0; reader->rest.len && ascii_is_digit(reader->rest.data[0]);) {
        *number = MIN_OF(*number * 10 + (reader->rest.data[0] - '0'), WIDEST);
        reader->rest = str_skip(reader->rest, 1);
    }
    return reader->rest.len != before;
}

/* [2] */
static void take_index(format_reader *reader)
{
    if (!take_mark(reader, "[", &reader->indexed)) {
        return;
    }
    format_reader inside = {0};
    str after;
    int number = 0;
    if (reader->rest.len > 1 && str_cut(reader->rest, ']', &inside.rest, &after)) {
        reader->rest = after;
        take_digits(&inside, &number);
    }
    if (number && !inside.rest.len && (size_t)number <= reader->count) {
        reader->next = (size_t)number - 1;
    } else {
        reader->bad_index = true;
    }
}

/* A width or precision: digits, or * for an argument. False if that argument will not do. */
static bool take_size(format_reader *reader, int *size)
{
    take_index(reader);
    if (!str_take_prefix(&reader->rest, STR("*"))) {
        take_digits(reader, size);
        return true;
    }
    value given = reader->next < reader->count ? reader->arguments[reader->next++] : value_absent();
    bool fits =
        given.kind == VALUE_INT && given.as.integer >= -WIDEST && given.as.integer <= WIDEST;
    *size = fits ? (int)given.as.integer : 0;
    return fits;
}

/* Reads what follows a %. False if the format ends before the verb. */
static bool take_directive(printer *p, format_reader *reader, directive *how)
{
    *how = (directive){.precision = NO_PRECISION};
    reader->bad_index = false;
    while (take_mark(reader, "+", &how->plus) || take_mark(reader, "-", &how->minus) ||
           take_mark(reader, "#", &how->sharp) || take_mark(reader, " ", &how->space) ||
           take_mark(reader, "0", &how->zero)) {
    }
    buffer_add_c(p->out, take_size(reader, &how->width) ? "" : "%!(BADWIDTH)");
    if (how->width < 0) {
        how->width = -how->width;
        how->minus = true;
    }
    if (reader->rest.len > 1 && str_take_prefix(&reader->rest, STR(".")) &&
        (!take_size(reader, &how->precision) || how->precision < 0)) {
        buffer_add_c(p->out, "%!(BADPREC)");
        how->precision = NO_PRECISION;
    }
    take_index(reader);
    if (!reader->rest.len) {
        return false;
    }
    size_t end = 0;
    how->verb = utf8_next(reader->rest, &end);
    reader->rest = str_skip(reader->rest, end);
    if (how->verb == 'v') {
        how->go_syntax = how->sharp;
        how->sharp = how->plus = false;
    }
    return true;
}

static void add_directive(printer *p, format_reader *reader)
{
    directive how;
    if (!take_directive(p, reader, &how)) {
        buffer_add_c(p->out, "%!(NOVERB)");
    } else if (how.verb == '%') {
        buffer_add_byte(p->out, '%');
    } else if (reader->bad_index || reader->next >= reader->count) {
        open_complaint(p, how);
        buffer_add_c(p->out, reader->bad_index ? "BADINDEX)" : "MISSING)");
    } else {
        add_value(p, how, reader->arguments[reader->next++]);
    }
}

bool go_printf(buffer *out, size_t limit, str format, const value *arguments, size_t count)
{
    printer p = {.out = out, .limit = limit};
    format_reader reader = {.rest = format, .arguments = arguments, .count = count};
    while (reader.rest.len && out->len <= limit) {
        str plain;
        bool has_directive = str_cut(reader.rest, '%', &plain, &reader.rest);
        buffer_add(out, plain);
        if (has_directive) {
            add_directive(&p, &reader);
        }
    }
    for (size_t i = reader.next; i < count && !reader.indexed; i++) {
        buffer_add_c(out, i == reader.next ? "%!(EXTRA " : ", ");
        add_with_type(&p, (directive){.precision = NO_PRECISION}, arguments[i]);
        buffer_add_c(out, i + 1 == count ? ")" : "");
    }
    return !p.unsupported;
}
