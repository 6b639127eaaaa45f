/* String functions. Indexes count code points. */
#include "base/utf8.h"
#include "cellib/libraries.h"
#include "value/edit.h"
#include "value/patch.h"

#include <inttypes.h>

static value truth_of(const value *args, bool (*test)(str text, str part))
{
    bool strings = args[0].kind == VALUE_STRING && args[1].kind == VALUE_STRING;
    return strings ? value_bool(test(value_str(args[0]), value_str(args[1]))) : cel_no_overload();
}

static value contains(UNUSED cel_run *run, const value *args)
{
    return truth_of(args, str_contains);
}

static value starts_with(UNUSED cel_run *run, const value *args)
{
    return truth_of(args, str_has_prefix);
}

static value ends_with(UNUSED cel_run *run, const value *args)
{
    return truth_of(args, str_has_suffix);
}

static value out_of_range(cel_run *run, int64_t index)
{
    return cel_errorf(run->mem, "index out of range: %" PRId64, index);
}

static value substring(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    int64_t size = (int64_t)utf8_count(text);
    int64_t start = args[1].as.integer;
    int64_t end = args[2].kind == VALUE_INT ? args[2].as.integer : size;
    if (args[2].kind == VALUE_INT && start > end) {
        return cel_errorf(run->mem, "invalid substring range. start: %" PRId64 ", end: %" PRId64,
                          start, end);
    }
    if (start < 0 || start > size) {
        return out_of_range(run, start);
    }
    if (end > size) {
        return out_of_range(run, end);
    }
    return value_string(
        str_slice(text, utf8_offset(text, (size_t)start), utf8_offset(text, (size_t)end)));
}

static value char_at(cel_run *run, const value *args)
{
    value rest = substring(run, args);
    str text = value_str(rest);
    return cel_is_error(rest) ? rest : value_string(str_slice(text, 0, utf8_offset(text, 1)));
}

static value index_at(str text, size_t offset)
{
    return value_int(offset == STR_NOT_FOUND ? -1
                                             : (int64_t)utf8_count(str_slice(text, 0, offset)));
}

static value index_of(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    int64_t from = value_integer(args[2]);
    if (!args[1].len) {
        return value_int(from);
    }
    if (from < 0) {
        return out_of_range(run, from);
    }
    size_t start = utf8_offset(text, (size_t)from);
    size_t found = str_find(str_skip(text, start), value_str(args[1]));
    return index_at(text, found == STR_NOT_FOUND ? found : start + found);
}

static str reversed(arena *mem, str text)
{
    buffer out = buffer_make(mem);
    for (size_t i = text.len; i > 0; i--) {
        buffer_add_byte(&out, text.data[i - 1]);
    }
    return buffer_str(&out);
}

/* Searching reversed copies keeps this linear. */
static size_t find_last(arena *mem, str text, str part)
{
    arena_mark mark = arena_position(mem);
    size_t found = str_find(reversed(mem, text), reversed(mem, part));
    arena_rewind(mem, mark);
    return found == STR_NOT_FOUND || arena_failed(mem) ? STR_NOT_FOUND
                                                       : text.len - found - part.len;
}

static value last_index_of(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    str part = value_str(args[1]);
    bool bounded = args[2].kind == VALUE_INT;
    if (!part.len) {
        return bounded ? args[2] : index_at(text, text.len);
    }
    if (bounded) {
        if (args[2].as.integer < 0) {
            return out_of_range(run, args[2].as.integer);
        }
        size_t start = utf8_offset(text, args[2].as.natural);
        text.len = start < text.len ? MIN_OF(start + part.len, text.len) : 0;
    }
    return index_at(text, find_last(run->mem, text, part));
}

/* Up to 1.31, starting a search at or past the end is an error. */
static value index_of_until_31(cel_run *run, const value *args)
{
    int64_t from = value_integer(args[2]);
    return args[1].len && from >= (int64_t)cel_size(args[0]) ? out_of_range(run, from)
                                                             : index_of(run, args);
}

static value last_index_of_from_until_31(cel_run *run, const value *args)
{
    int64_t from = args[2].as.integer;
    return args[1].len && from >= (int64_t)cel_size(args[0]) ? out_of_range(run, from)
                                                             : last_index_of(run, args);
}

/* Up to 1.33, so is searching an empty text backwards. */
static value last_index_of_until_33(cel_run *run, const value *args)
{
    return args[1].len && !args[0].len ? out_of_range(run, -1) : last_index_of(run, args);
}

static value lower_ascii(cel_run *run, const value *args)
{
    return value_string(str_to_lower(run->mem, value_str(args[0])));
}

static value upper_ascii(cel_run *run, const value *args)
{
    buffer out = buffer_make(run->mem);
    for (size_t i = 0; i < args->len; i++) {
        buffer_add_byte(&out, ascii_upper(args->as.text[i]));
    }
    return value_string(buffer_str(&out));
}

static value trim(UNUSED cel_run *run, const value *args)
{
    return value_string(utf8_trim(value_str(args[0])));
}

/* A negative or missing limit is none. */
static uint64_t limit_of(value argument)
{
    return argument.kind == VALUE_INT ? argument.as.natural : UINT64_MAX;
}

static value replace(cel_run *run, const value *args)
{
    str rest = value_str(args[0]);
    str old = value_str(args[1]);
    buffer out = buffer_make(run->mem);
    for (uint64_t done = 0; done < limit_of(args[3]); done++) {
        /* The empty string stands before the text, and after each code point. */
        size_t at = old.len ? str_find(rest, old) : utf8_offset(rest, done > 0);
        if (at == STR_NOT_FOUND || (done && !rest.len)) {
            break;
        }
        buffer_add(&out, str_slice(rest, 0, at));
        buffer_add(&out, value_str(args[2]));
        rest = str_skip(rest, at + old.len);
    }
    buffer_add(&out, rest);
    return value_string(buffer_str(&out));
}

static value split(cel_run *run, const value *args)
{
    str rest = value_str(args[0]);
    str separator = value_str(args[1]);
    uint64_t limit = limit_of(args[2]);
    list_builder parts = {0};
    if (!limit || (!rest.len && !separator.len)) {
        return value_empty_list();
    }
    while (--limit) {
        size_t at = separator.len ? str_find(rest, separator) : utf8_offset(rest, 1);
        if (at >= rest.len) {
            break;
        }
        list_add(run->mem, &parts, value_string(str_slice(rest, 0, at)));
        rest = str_skip(rest, at + separator.len);
    }
    list_add(run->mem, &parts, value_string(rest));
    return list_finish(&parts);
}

static value join(cel_run *run, const value *args)
{
    buffer out = buffer_make(run->mem);
    FOR_EACH_ITEM (item, args[0]) {
        if (item->kind != VALUE_STRING) {
            return cel_error(STR_CONCAT(run->mem, STR("join: invalid input: "),
                                        cel_value_text(run->mem, *item)));
        }
        buffer_add(&out, item == args->as.items ? STR("") : value_str(args[1]));
        buffer_add(&out, value_str(*item));
    }
    return value_string(buffer_str(&out));
}

static value quote(cel_run *run, const value *args)
{
    buffer out = buffer_make(run->mem);
    buffer_add_byte(&out, '"');
    for (size_t i = 0; i < args->len; i++) {
        char c = args->as.text[i];
        size_t special = str_find_byte(STR("\a\b\f\n\r\t\v\\\""), c);
        if (special != STR_NOT_FOUND) {
            buffer_add_byte(&out, '\\');
            c = "abfnrtv\\\""[special];
        }
        buffer_add_byte(&out, c);
    }
    buffer_add_byte(&out, '"');
    return value_string(buffer_str(&out));
}

static value escape_key(cel_run *run, const value *args)
{
    return value_string(json_pointer_escape(run->mem, value_str(args[0])));
}

static uint64_t cost_of_contains(const value *args, value result)
{
    return cost_of_scan(args, result) * cost_of_scan(args + 1, result);
}

static uint64_t cost_of_join(UNUSED const value *args, value result)
{
    return cost_of_two_scans(&result, result);
}

#define STRING (&cel_string)
#define SCAN COST_BY_NAME(cost_of_scan)
#define TWO_SCANS COST_BY_NAME(cost_of_two_scans)
#define SEARCH COST_BY_NAME(cost_of_deep_scan)

static const cel_overload overloads[] = {
    {METHOD("contains", contains, &cel_bool, STRING, STRING), .cost = cost_of_contains,
     .unguarded = true},
    {METHOD("startsWith", starts_with, &cel_bool, STRING, STRING), .cost = cost_of_scan,
     .unguarded = true},
    {METHOD("endsWith", ends_with, &cel_bool, STRING, STRING), .cost = cost_of_scan,
     .unguarded = true},
    {METHOD("charAt", char_at, STRING, STRING, &cel_int)},
    {METHOD("indexOf", index_of_until_31, &cel_int, STRING, STRING), SEARCH, .until = 31},
    {METHOD("indexOf", index_of_until_31, &cel_int, STRING, STRING, &cel_int), SEARCH, .until = 31},
    {METHOD("indexOf", index_of, &cel_int, STRING, STRING), SEARCH, .since = 32},
    {METHOD("indexOf", index_of, &cel_int, STRING, STRING, &cel_int), SEARCH, .since = 32},
    {METHOD("lastIndexOf", last_index_of_until_33, &cel_int, STRING, STRING), SEARCH, .until = 33},
    {METHOD("lastIndexOf", last_index_of, &cel_int, STRING, STRING), SEARCH, .since = 34},
    {METHOD("lastIndexOf", last_index_of_from_until_31, &cel_int, STRING, STRING, &cel_int), SEARCH,
     .until = 31},
    {METHOD("lastIndexOf", last_index_of, &cel_int, STRING, STRING, &cel_int), SEARCH, .since = 32},
    {METHOD("lowerAscii", lower_ascii, STRING, STRING), SCAN},
    {METHOD("upperAscii", upper_ascii, STRING, STRING), SCAN},
    {METHOD("trim", trim, STRING, STRING), SCAN},
    {METHOD("substring", substring, STRING, STRING, &cel_int), SCAN},
    {METHOD("substring", substring, STRING, STRING, &cel_int, &cel_int), SCAN},
    {METHOD("replace", replace, STRING, STRING, STRING, STRING), TWO_SCANS},
    {METHOD("replace", replace, STRING, STRING, STRING, STRING, &cel_int), TWO_SCANS},
    {METHOD("split", split, STRING_LIST, STRING, STRING), TWO_SCANS},
    {METHOD("split", split, STRING_LIST, STRING, STRING, &cel_int), TWO_SCANS},
    {METHOD("join", join, STRING, STRING_LIST), COST_BY_NAME(cost_of_join)},
    {METHOD("join", join, STRING, STRING_LIST, STRING), COST_BY_NAME(cost_of_join)},
    {FUNCTION("strings.quote", quote, STRING, STRING), .cost = cost_of_scan},
};

static const cel_overload patch_overloads[] = {
    {FUNCTION("jsonpatch.escapeKey", escape_key, STRING, STRING), SCAN},
};

const cel_library cellib_strings = {OVERLOADS(overloads)};
const cel_library cellib_json_patch = {OVERLOADS(patch_overloads)};
