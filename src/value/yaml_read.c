/* YAML text to values, with the meaning that kubectl gives it. */
#include "value/yaml.h"

#include "base/base64.h"
#include "base/limits.h"
#include "base/printable.h"
#include "base/table.h"
#include "base/utf8.h"
#include "value/members.h"
#include "value/yaml_quick.h"
#include "value/yaml_scalar.h"

#include <yaml.h>

/* How large something would be with its aliases written out. */
typedef struct extent {
    size_t values;
    size_t bytes;
    size_t depth;
} extent;

typedef struct anchor {
    value data; /* absent while it is being read */
    extent size;
} anchor;

typedef struct yaml_reader {
    arena *mem;
    str text;
    admit_error *err;
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    table anchors;
    map_builder open; /* the elements of every unfinished list and map, innermost last */
    extent seen;      /* so far; `depth` is the deepest since the innermost anchor began */
    extent aliased;   /* what aliases have added to that */
} yaml_reader;

static bool fail(const yaml_reader *reader, str cause)
{
    yaml_mark_t mark = reader->event.start_mark;
    return error_set_at(reader->err, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1, "%.*s",
                        STR_ARG(cause));
}

static bool fail_syntax(const yaml_reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    yaml_mark_t mark = parser->problem_mark;
    if (parser->error == YAML_READER_ERROR) { /* which has only an offset */
        for (size_t i = 0; i < MIN_OF(parser->problem_offset, reader->text.len); i++) {
            mark.line += reader->text.data[i] == '\n';
            mark.column = reader->text.data[i] == '\n' ? 0 : mark.column + 1;
        }
    }
    /* An unclosed quote or a key with no colon is noticed late: its start is the place to look. */
    if (parser->error == YAML_SCANNER_ERROR && parser->context &&
        STR_IS_ANY(str_from(parser->problem), "could not find expected ':'",
                   "found unexpected end of stream")) {
        mark = parser->context_mark;
    }
    return error_set_at(reader->err, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1,
                        "invalid YAML: %s%s%s", parser->problem ? parser->problem : "out of memory",
                        parser->context ? " " : "", parser->context ? parser->context : "");
}

static bool next_event(yaml_reader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || fail_syntax(reader);
}

static bool reach_depth(yaml_reader *reader, size_t depth)
{
    reader->seen.depth = MAX_OF(reader->seen.depth, depth);
    return depth <= LIMIT_NESTING_DEPTH ||
           fail(reader,
                str_format(reader->mem, "nested more than %d levels deep", LIMIT_NESTING_DEPTH));
}

static str scalar_text(const yaml_event_t *event)
{
    return (str){(const char *)event->data.scalar.value, event->data.scalar.length};
}

/* Base64 that may hold line breaks. JSON cannot carry bytes that are not UTF-8. */
static value binary_as_text(arena *mem, str encoded)
{
    str bytes;
    return base64_decode(mem, encoded, &bytes, NULL) ? value_string(utf8_repaired(mem, bytes))
                                                     : value_absent();
}

/* Absent if the text is not what the tag says. Unknown tags are ignored, and leave a string. */
static value tagged_scalar(arena *mem, str tag, str text)
{
    value resolved = yaml_resolve(mem, text);
    bool fits = true;
    if (str_is(tag, YAML_NULL_TAG)) {
        fits = resolved.kind == VALUE_NULL;
    } else if (str_is(tag, YAML_BOOL_TAG)) {
        fits = resolved.kind == VALUE_BOOL;
    } else if (str_is(tag, YAML_INT_TAG)) {
        fits = resolved.kind == VALUE_INT || resolved.kind == VALUE_UINT;
    } else if (str_is(tag, YAML_FLOAT_TAG)) {
        resolved =
            resolved.kind == VALUE_INT ? value_double((double)resolved.as.integer) : resolved;
        fits = resolved.kind == VALUE_DOUBLE;
    } else if (str_is(tag, "tag:yaml.org,2002:binary")) {
        resolved = binary_as_text(mem, text);
    } else {
        resolved = value_string(str_copy(mem, text));
    }
    return fits ? resolved : value_absent();
}

static bool read_scalar(yaml_reader *reader, value *out)
{
    const char *tag = (const char *)reader->event.data.scalar.tag;
    str text = scalar_text(&reader->event);
    reader->seen.bytes += text.len;
    if (tag) {
        *out = tagged_scalar(reader->mem, str_from(tag), text);
        return out->kind != VALUE_ABSENT ||
               fail(reader, str_format(reader->mem, "the value does not fit its tag %s", tag));
    }
    *out =
        reader->event.data.scalar.plain_implicit ? yaml_resolve(reader->mem, text) : value_absent();
    if (out->kind == VALUE_ABSENT) {
        *out = value_string(str_copy(reader->mem, text));
    }
    return true;
}

static bool read_alias(yaml_reader *reader, size_t depth, value *out)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    const anchor *target = table_get(&reader->anchors, str_from(name));
    if (!target || target->data.kind == VALUE_ABSENT) {
        /* The name is not shown: an unquoted password that starts with * is read as an alias. */
        return fail(reader, target ? STR("the alias is inside its own anchor")
                                   : STR("unknown anchor (quote a string that starts with *)"));
    }
    *out = target->data;
    reader->seen.values += target->size.values;
    reader->seen.bytes += target->size.bytes;
    reader->aliased.values += target->size.values;
    reader->aliased.bytes += target->size.bytes;
    if (reader->aliased.values > LIMIT_ALIAS_VALUES || reader->aliased.bytes > LIMIT_ALIAS_BYTES) {
        return fail(reader, str_format(reader->mem, "aliases add more than %d values or %zu MiB",
                                       LIMIT_ALIAS_VALUES, LIMIT_ALIAS_BYTES / MEBIBYTES(1)));
    }
    return reach_depth(reader, depth + target->size.depth);
}

/* These read the node whose first event is current, and leave its last event current. */
static bool read_node(yaml_reader *reader, size_t depth, value *out);

static bool read_value(yaml_reader *reader, size_t depth, value *out)
{
    if (!read_node(reader, depth, out)) {
        return false;
    }
    *out = yaml_scalar_as_json(reader->mem, *out);
    return out->kind != VALUE_ABSENT || fail(reader, STR("JSON has no infinity or NaN"));
}

static bool read_list(yaml_reader *reader, size_t depth, value *out)
{
    size_t first = reader->open.count;
    while (next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) {
            *out = stack_pop_list(reader->mem, &reader->open, first);
            return true;
        }
        value_member element = {0};
        if (!read_value(reader, depth, &element.value)) {
            break;
        }
        VECTOR_PUSH(reader->mem, &reader->open, element);
    }
    return false;
}

static bool is_merge_key(const yaml_event_t *event)
{
    if (event->type != YAML_SCALAR_EVENT || !str_is(scalar_text(event), "<<")) {
        return false;
    }
    const char *tag = (const char *)event->data.scalar.tag;
    return event->data.scalar.plain_implicit || (tag && !strcmp(tag, "tag:yaml.org,2002:merge"));
}

/* In kubectl merged keys replace those written before the <<, against YAML's own rule. Within a
 * list of maps the first wins. */
static bool read_merge(yaml_reader *reader, size_t depth)
{
    value merged = value_absent();
    if (!next_event(reader)) {
        return false;
    }
    bool written_list = reader->event.type == YAML_SEQUENCE_START_EVENT;
    if (!read_value(reader, depth, &merged)) {
        return false;
    }
    value sources = written_list ? merged : value_list(&merged, 1);
    for (size_t i = sources.len; i-- > 0;) {
        if (sources.as.items[i].kind != VALUE_MAP) {
            return fail(reader, STR("<< takes a map or a list of maps"));
        }
        FOR_EACH_MEMBER (member, sources.as.items[i]) {
            VECTOR_PUSH(reader->mem, &reader->open, *member);
        }
    }
    return true;
}

static bool read_member(yaml_reader *reader, size_t depth)
{
    value_member member = {0};
    if (!read_node(reader, depth, &member.key)) {
        return false;
    }
    member.key = yaml_scalar_as_key(reader->mem, member.key);
    if (member.key.kind == VALUE_ABSENT) {
        return fail(reader, STR("a key must be a string, a number or a boolean"));
    }
    if (!next_event(reader) || !read_value(reader, depth, &member.value)) {
        return false;
    }
    VECTOR_PUSH(reader->mem, &reader->open, member);
    return true;
}

static bool read_map(yaml_reader *reader, size_t depth, value *out)
{
    size_t first = reader->open.count;
    while (next_event(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            *out = stack_pop_map(reader->mem, &reader->open, first);
            return true;
        }
        if (!(is_merge_key(&reader->event) ? read_merge : read_member)(reader, depth)) {
            break;
        }
    }
    return false;
}

static bool read_content(yaml_reader *reader, size_t depth, value *out)
{
    reader->seen.values++;
    if (reader->event.type == YAML_SCALAR_EVENT) {
        return read_scalar(reader, out);
    }
    return reach_depth(reader, depth + 1) &&
           (reader->event.type == YAML_MAPPING_START_EVENT ? read_map : read_list)(reader,
                                                                                   depth + 1, out);
}

static const char *anchor_name(const yaml_event_t *event)
{
    return (const char *)(event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                          : event->type == YAML_MAPPING_START_EVENT
                              ? event->data.mapping_start.anchor
                              : event->data.sequence_start.anchor);
}

static bool read_node(yaml_reader *reader, size_t depth, value *out)
{
    if (arena_failed(reader->mem)) {
        return false;
    }
    if (reader->event.type == YAML_ALIAS_EVENT) {
        return read_alias(reader, depth, out);
    }
    const char *name = anchor_name(&reader->event);
    anchor *target = name ? ARENA_NEW(reader->mem, anchor) : NULL;
    if (!target) {
        return read_content(reader, depth, out);
    }
    table_put(reader->mem, &reader->anchors, str_copy(reader->mem, str_from(name)), target);
    extent before = reader->seen;
    reader->seen.depth = depth;
    if (!read_content(reader, depth, out)) {
        return false;
    }
    extent after = reader->seen;
    *target = (anchor){
        *out, {after.values - before.values, after.bytes - before.bytes, after.depth - depth}};
    reader->seen.depth = MAX_OF(before.depth, after.depth);
    return true;
}

static bool skip_two_events(yaml_reader *reader)
{
    bool first_read = next_event(reader);
    return first_read && next_event(reader);
}

static bool read_document(yaml_reader *reader, value *out)
{
    *out = value_null();
    if (!skip_two_events(reader)) { /* the stream's start, and the document's */
        return false;
    }
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        return true;
    }
    return next_event(reader) && read_value(reader, 0, out) && skip_two_events(reader) &&
           (reader->event.type == YAML_STREAM_END_EVENT ||
            fail(reader, STR("expected only one YAML document")));
}

/* If it stops at an unknown escape, `stopped_at` gets the backslash's offset. */
static value parse_once(arena *mem, str text, admit_error *err, size_t *stopped_at)
{
    yaml_reader reader = {.mem = mem, .text = text, .err = err};
    value root = value_absent();
    bool started = yaml_parser_initialize(&reader.parser);
    if (started) {
        yaml_parser_set_input_string(&reader.parser,
                                     (const yaml_char_t *)(text.len ? text.data : ""), text.len);
        root = read_document(&reader, &root) ? root : value_absent();
        if (reader.parser.problem &&
            !strcmp(reader.parser.problem, "found unknown escape character")) {
            *stopped_at = utf8_offset(text, reader.parser.problem_mark.index);
        }
        yaml_event_delete(&reader.event);
        yaml_parser_delete(&reader.parser);
    }
    if (!started || arena_failed(mem)) {
        error_set(err, "not enough memory to read the document");
        return value_absent();
    }
    return root;
}

/* kubectl takes \' within double quotes, and libyaml does not. Only the parser knows which ones are
 * within double quotes, so each that it stops at is mended in turn, within a budget. */
static value parse_fully(arena *mem, str text, admit_error *err)
{
    for (size_t reread = 0;; reread += text.len) {
        size_t at = text.len;
        value root = parse_once(mem, text, err, &at);
        if (!str_has_prefix(str_skip(text, at), STR("\\'")) || reread > MEBIBYTES(16)) {
            return root;
        }
        text = STR_CONCAT(mem, str_slice(text, 0, at), str_skip(text, at + 1));
    }
}

value yaml_parse(arena *mem, str text, admit_error *err)
{
    value root = yaml_parse_quickly(mem, text);
    return root.kind != VALUE_ABSENT ? root : parse_fully(mem, text, err);
}
