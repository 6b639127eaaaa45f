#include "template/functions.h"

#include "base/quote.h"
#include "base/url.h"
#include "base/utf8.h"
#include "value/edit.h"
#include "value/json.h"

bool template_spend(template_work *work, size_t cost)
{
    if (arena_failed(work->mem)) {
        return error_set(work->err, "out of memory");
    }
    if (cost > work->left) {
        return error_set(work->err, "the template does too much work");
    }
    work->left -= cost;
    return true;
}

value template_fail(template_work *work, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str cause = str_vformat(work->mem, format, arguments);
    va_end(arguments);
    error_set(work->err, "%.*s", STR_ARG(cause));
    return value_absent();
}

bool template_is_true(value subject)
{
    switch (subject.kind) {
    case VALUE_BOOL:
    case VALUE_INT:
        return subject.as.integer != 0;
    case VALUE_DOUBLE:
        return subject.as.real != 0;
    default:
        return subject.len != 0;
    }
}

static bool is_false(value subject)
{
    return !template_is_true(subject);
}

static value call_last(template_work *work, const value *arguments, size_t count)
{
    (void)work;
    return arguments[count - 1];
}

static value call_not(template_work *work, const value *arguments, size_t count)
{
    return value_bool(is_false(call_last(work, arguments, count)));
}

static value call_call(template_work *work, const value *arguments, size_t count)
{
    (void)count;
    return template_fail(work, "cannot call a value of type %s", go_type_name(arguments[0]));
}

static value call_len(template_work *work, const value *arguments, size_t count)
{
    (void)count;
    value subject = arguments[0];
    if (subject.kind != VALUE_STRING && subject.kind != VALUE_LIST && subject.kind != VALUE_MAP) {
        return template_fail(work, "a value of type %s has no length", go_type_name(subject));
    }
    return go_integer(GO_INT, subject.len);
}

static bool is_sequence(value subject)
{
    return subject.kind == VALUE_STRING || subject.kind == VALUE_LIST;
}

static bool is_index_below(value index, size_t end)
{
    return index.kind == VALUE_INT && (uint64_t)index.as.integer < end;
}

static value call_index(template_work *work, const value *arguments, size_t count)
{
    value subject = arguments[0];
    if (subject.kind == VALUE_NULL) {
        return template_fail(work, "cannot index nil");
    }
    for (size_t i = 1; i < count; i++) {
        value index = arguments[i];
        if (subject.kind == VALUE_MAP && index.kind == VALUE_STRING) {
            value member = value_get(subject, value_str(index));
            subject = value_or_null(member);
        } else if (!is_sequence(subject) || !is_index_below(index, subject.len)) {
            return template_fail(work, "no such index in a value of type %s",
                                 go_type_name(subject));
        } else if (subject.kind == VALUE_STRING) {
            subject = go_integer(GO_BYTE, (unsigned char)subject.as.text[index.as.integer]);
        } else {
            subject = subject.as.items[index.as.integer];
        }
    }
    return subject;
}

static value call_slice(template_work *work, const value *arguments, size_t count)
{
    value subject = arguments[0];
    if (!is_sequence(subject) || (subject.kind == VALUE_STRING && count == 4)) {
        return template_fail(work, "cannot slice a value of type %s so", go_type_name(subject));
    }
    size_t bounds[3] = {0, subject.len, subject.len};
    for (size_t i = 1; i < count; i++) {
        bool within = is_index_below(arguments[i], (size_t)subject.len + 1);
        bounds[i - 1] = within ? (size_t)arguments[i].as.integer : SIZE_MAX;
    }
    if (bounds[0] > bounds[1] || bounds[1] > bounds[2] || bounds[2] > subject.len) {
        return template_fail(work, "slice bounds out of range");
    }
    if (subject.kind == VALUE_STRING) {
        return value_string(str_slice(value_str(subject), bounds[0], bounds[1]));
    }
    return value_list(subject.len ? subject.as.items + bounds[0] : NULL, bounds[1] - bounds[0]);
}

/* The outcomes of a comparison, as bits. Unequal values with no order are UNORDERED. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

#define ORDER_OF(a, b) ((a) < (b) ? LESS : (a) == (b) ? EQUAL : GREATER)

/* True if the outcome is one of `wanted`. Only equality takes bools and null. */
static value compare(template_work *work, value a, value b, unsigned wanted)
{
    bool equality = wanted == EQUAL || wanted & UNORDERED;
    bool alike = a.kind == b.kind;
    unsigned outcome = 0;
    if (equality && (a.kind == VALUE_NULL || b.kind == VALUE_NULL)) {
        outcome = alike ? EQUAL : UNORDERED;
    } else if (alike && (a.kind == VALUE_INT || (equality && a.kind == VALUE_BOOL))) {
        outcome = ORDER_OF(a.as.integer, b.as.integer);
    } else if (alike && a.kind == VALUE_DOUBLE) {
        outcome = ORDER_OF(a.as.real, b.as.real);
    } else if (alike && a.kind == VALUE_STRING) {
        if (!template_spend(work, MIN_OF(a.len, b.len))) {
            return value_absent();
        }
        int order = str_compare(value_str(a), value_str(b));
        outcome = ORDER_OF(order, 0);
    } else {
        return template_fail(work, "cannot compare %s with %s", go_type_name(a), go_type_name(b));
    }
    return value_bool(outcome & wanted);
}

static value call_eq(template_work *work, const value *arguments, size_t count)
{
    value result = value_bool(false);
    for (size_t i = 1; i < count && value_is_false(result); i++) {
        result = compare(work, arguments[0], arguments[i], EQUAL);
    }
    return result;
}

#define COMPARISON(name, wanted)                                                 \
    static value name(template_work *work, const value *arguments, size_t count) \
    {                                                                            \
        return compare(work, arguments[0], arguments[count - 1], wanted);        \
    }

COMPARISON(call_ne, LESS | GREATER | UNORDERED)
COMPARISON(call_lt, LESS)
COMPARISON(call_le, LESS | EQUAL)
COMPARISON(call_gt, GREATER)
COMPARISON(call_ge, GREATER | EQUAL)

/* Pays for text that was made. Formatting stops early only when it has passed the budget. */
static value finish_text(template_work *work, const buffer *text)
{
    return template_spend(work, text->len) ? value_string(buffer_str(text)) : value_absent();
}

static value call_print(template_work *work, const value *arguments, size_t count)
{
    if (count == 1 && arguments[0].kind == VALUE_STRING) {
        return arguments[0];
    }
    buffer out = buffer_make(work->mem);
    for (size_t i = 0; i < count; i++) {
        if (i && arguments[i - 1].kind != VALUE_STRING && arguments[i].kind != VALUE_STRING) {
            buffer_add_byte(&out, ' ');
        }
        go_print(&out, work->left, arguments[i]);
    }
    return finish_text(work, &out);
}

static value call_println(template_work *work, const value *arguments, size_t count)
{
    buffer out = buffer_make(work->mem);
    for (size_t i = 0; i < count; i++) {
        buffer_add_c(&out, i ? " " : "");
        go_print(&out, work->left, arguments[i]);
    }
    buffer_add_byte(&out, '\n');
    return finish_text(work, &out);
}

static value call_printf(template_work *work, const value *arguments, size_t count)
{
    if (arguments[0].kind != VALUE_STRING) {
        return template_fail(work, "printf's format must be a string");
    }
    buffer out = buffer_make(work->mem);
    if (!go_printf(&out, work->left, value_str(arguments[0]), arguments + 1, count - 1)) {
        return template_fail(work, "printf cannot write a float in binary or hexadecimal");
    }
    return template_spend(work, arguments[0].len) ? finish_text(work, &out) : value_absent();
}

value template_print(template_work *work, const value *arguments, size_t count)
{
    list_builder shown = {0};
    for (size_t i = 0; i < count; i++) {
        list_add(work->mem, &shown,
                 value_is_set(arguments[i]) ? arguments[i] : value_text("<no value>"));
    }
    return call_print(work, shown.items, shown.count);
}

/* The arguments' text with each character passed through `add`. */
static value escape(template_work *work, const value *arguments, size_t count,
                    void (*add)(buffer *out, uint32_t code, str bytes))
{
    value printed = template_print(work, arguments, count);
    str text = value_str(printed);
    buffer out = buffer_make(work->mem);
    for (size_t at = 0; at < text.len && out.len <= work->left;) {
        size_t start = at;
        uint32_t code = utf8_next(text, &at);
        add(&out, code, str_slice(text, start, at));
    }
    return value_is_set(printed) ? finish_text(work, &out) : printed;
}

static void add_for_html(buffer *out, uint32_t code, str bytes)
{
    static const char *const escapes[] = {
        [0] = "\uFFFD",  ['"'] = "&#34;", ['\''] = "&#39;",
        ['&'] = "&amp;", ['<'] = "&lt;",  ['>'] = "&gt;",
    };
    buffer_add(out, code < COUNT_OF(escapes) && escapes[code] ? str_from(escapes[code]) : bytes);
}

static void add_for_js(buffer *out, uint32_t code, str bytes)
{
    if (code == '<' || code == '>' || code == '&' || code == '=' ||
        (code != 0x7F && !code_point_is_printable(code))) {
        buffer_add_format(out, "\\u%04X", code);
        return;
    }
    buffer_add_c(out, code == '\\' || code == '\'' || code == '"' ? "\\" : "");
    buffer_add(out, bytes);
}

static void add_for_query(buffer *out, uint32_t code, str bytes)
{
    if (code == ' ') {
        buffer_add_byte(out, '+');
    } else {
        buffer_add_url_escaped(out, bytes);
    }
}

static value call_html(template_work *work, const value *arguments, size_t count)
{
    return escape(work, arguments, count, add_for_html);
}

static value call_js(template_work *work, const value *arguments, size_t count)
{
    return escape(work, arguments, count, add_for_js);
}

static value call_urlquery(template_work *work, const value *arguments, size_t count)
{
    return escape(work, arguments, count, add_for_query);
}

static value call_to_json(template_work *work, const value *arguments, size_t count)
{
    buffer out = buffer_make(work->mem);
    json_marshal(&out, arguments[count - 1]);
    return finish_text(work, &out);
}

/* As in Helm: each argument's text in quotes, with nulls left out. */
static value call_quote(template_work *work, const value *arguments, size_t count)
{
    buffer out = buffer_make(work->mem);
    for (size_t i = 0; i < count && out.len <= work->left; i++) {
        if (value_is_set(arguments[i])) {
            buffer text = buffer_make(work->mem);
            go_print(&text, work->left, arguments[i]);
            buffer_add_c(&out, out.len ? " " : "");
            buffer_add_quoted(&out, buffer_str(&text));
        }
    }
    return finish_text(work, &out);
}

#define ANY SIZE_MAX

static const template_function functions[] = {
    {"and", 1, ANY, call_last, is_false},
    {"or", 1, ANY, call_last, template_is_true},
    {"not", 1, 1, call_not, NULL},
    {"call", 1, ANY, call_call, NULL},
    {"len", 1, 1, call_len, NULL},
    {"index", 1, ANY, call_index, NULL},
    {"slice", 1, 4, call_slice, NULL},
    {"eq", 2, ANY, call_eq, NULL},
    {"ne", 2, 2, call_ne, NULL},
    {"lt", 2, 2, call_lt, NULL},
    {"le", 2, 2, call_le, NULL},
    {"gt", 2, 2, call_gt, NULL},
    {"ge", 2, 2, call_ge, NULL},
    {"print", 0, ANY, call_print, NULL},
    {"println", 0, ANY, call_println, NULL},
    {"printf", 1, ANY, call_printf, NULL},
    {"html", 0, ANY, call_html, NULL},
    {"js", 0, ANY, call_js, NULL},
    {"urlquery", 0, ANY, call_urlquery, NULL},
    {"toJson", 1, 1, call_to_json, NULL},
    {"quote", 0, ANY, call_quote, NULL},
};

const template_function *template_find_function(str name)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (str_is(name, functions[i].name)) {
            return &functions[i];
        }
    }
    return NULL;
}
