#include "input/yaml_edit.h"

#include "base/table.h"
#include "base/utf8.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/yaml.h"

#include <yaml.h>

typedef struct editor {
    arena *mem;
    str text;
    const char *line_break;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t characters; /* libyaml counts these; `bytes` is the same place in `text` */
    size_t bytes;
    size_t start;       /* of the current event */
    size_t content_end; /* of the last event that was written as something */
    buffer out;
    size_t copied; /* `out` stands for the text up to here */
} editor;

static size_t offset_of(editor *edit, yaml_mark_t mark)
{
    while (edit->characters < mark.index && edit->bytes < edit->text.len) {
        utf8_next(edit->text, &edit->bytes);
        edit->characters++;
    }
    return edit->bytes;
}

/* False at the end of a list, of a map or of the text. */
static bool next_node(editor *edit)
{
    yaml_event_delete(&edit->event);
    if (!yaml_parser_parse(&edit->parser, &edit->event)) {
        return false;
    }
    edit->start = offset_of(edit, edit->event.start_mark);
    size_t end = offset_of(edit, edit->event.end_mark);
    yaml_event_type_t type = edit->event.type;
    if (end > edit->start || type == YAML_SCALAR_EVENT) {
        /* A block scalar's end lies beyond the blank lines that follow it. */
        while (end > edit->start && strchr(" \t\r\n", edit->text.data[end - 1])) {
            end--;
        }
        edit->content_end = end;
    }
    return type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT ||
           type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
}

static bool at_container(const editor *edit)
{
    return edit->event.type == YAML_SEQUENCE_START_EVENT ||
           edit->event.type == YAML_MAPPING_START_EVENT;
}

static bool at_brackets(const editor *edit)
{
    const yaml_event_t *event = &edit->event;
    return event->type == YAML_MAPPING_START_EVENT
               ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
               : at_container(edit) && event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
}

static void skip_node(editor *edit)
{
    for (bool nested = at_container(edit); nested && next_node(edit);) {
        skip_node(edit);
    }
}

/* What is added to `out` next takes the place of these bytes. */
static void cut(editor *edit, size_t start, size_t end)
{
    buffer_add(&edit->out, str_slice(edit->text, edit->copied, MAX_OF(start, edit->copied)));
    edit->copied = MAX_OF(end, edit->copied);
}

/* Before the line break that follows `at`. */
static size_t line_end(const editor *edit, size_t at)
{
    while (at < edit->text.len && edit->text.data[at] != '\n' && edit->text.data[at] != '\r') {
        at++;
    }
    return at;
}

static void add_block(editor *edit, value data, size_t indent)
{
    buffer yaml = buffer_make(edit->mem);
    yaml_write(&yaml, data);
    str rest = buffer_str(&yaml);
    for (str line; str_cut(rest, '\n', &line, &rest);) {
        buffer_add_c(&edit->out, edit->line_break);
        buffer_add_repeated(&edit->out, ' ', line.len ? indent : 0);
        buffer_add(&edit->out, line);
    }
}

/* On one line, and with quotes only where they may be needed. */
static void add_inline(editor *edit, value data, bool in_brackets)
{
    buffer *out = &edit->out;
    if (!value_count(data)) {
        buffer yaml = buffer_make(edit->mem);
        yaml_write(&yaml, VALUE_ARRAY(edit->mem, data));
        str item = utf8_trim(buffer_str(&yaml));
        str_take_prefix(&item, STR("- "));
        bool fits = !strpbrk(str_to_c(edit->mem, item), in_brackets ? "\n,:?[]{}" : "\n");
        buffer_add(out, fits ? item : json_text(edit->mem, data));
        return;
    }
    buffer_add_byte(out, data.kind == VALUE_MAP ? '{' : '[');
    for (size_t i = 0; i < data.len; i++) {
        buffer_add_c(out, i ? ", " : "");
        if (data.kind == VALUE_MAP) {
            add_inline(edit, data.as.members[i].key, true);
            buffer_add_c(out, ": ");
        }
        add_inline(edit, data.kind == VALUE_MAP ? data.as.members[i].value : data.as.items[i],
                   true);
    }
    buffer_add_byte(out, data.kind == VALUE_MAP ? '}' : ']');
}

/* True if the current node can be changed part by part. */
static bool keeps_its_shape(const editor *edit, value before, value after)
{
    if (!at_container(edit) || before.kind != after.kind || !before.len || !after.len) {
        return false;
    }
    FOR_EACH_MEMBER (member, before) {
        if (at_brackets(edit) && !value_find_member(after, member->key)) {
            return false;
        }
    }
    return before.kind == VALUE_MAP || before.len == after.len;
}

static void edit_parts(editor *edit, value before, value after);

static void edit_item(editor *edit, value before, value after, bool in_brackets)
{
    bool same = value_equal(before, after);
    /* The first key shares its line with the item's dash, so that line cannot go. */
    bool loses_first_key = before.kind == VALUE_MAP && before.len &&
                           !value_find_member(after, before.as.members[0].key);
    if (!same && !loses_first_key && keeps_its_shape(edit, before, after)) {
        edit_parts(edit, before, after);
        return;
    }
    size_t start = edit->start;
    skip_node(edit);
    if (!same) {
        cut(edit, start, edit->content_end);
        add_inline(edit, after, in_brackets);
    }
}

/* Starts at the member's key. */
static void edit_member(editor *edit, value before, value after, bool in_brackets)
{
    size_t key_start = edit->start;
    size_t key_end = edit->content_end;
    size_t indent = edit->event.start_mark.column;
    skip_node(edit);
    next_node(edit);
    bool same = value_equal(before, after);
    if (!same && keeps_its_shape(edit, before, after)) {
        edit_parts(edit, before, after);
        return;
    }
    bool as_block = value_count(after) && !in_brackets && !at_brackets(edit);
    bool was_block = at_container(edit) && !at_brackets(edit);
    skip_node(edit);
    if (same) {
        return;
    }
    if (after.kind == VALUE_ABSENT) {
        size_t start = key_start - MIN_OF(key_start, indent + strlen(edit->line_break));
        cut(edit, start, line_end(edit, edit->content_end));
        return;
    }
    /* A comment on the key's line stays there. */
    size_t remark = was_block ? MIN_OF(key_end + 1, edit->text.len) : edit->content_end;
    str rest_of_line =
        in_brackets ? STR("") : str_slice(edit->text, remark, line_end(edit, remark));
    cut(edit, key_end, in_brackets ? edit->content_end : line_end(edit, edit->content_end));
    buffer_add_c(&edit->out, as_block ? ":" : ": ");
    if (!as_block) {
        add_inline(edit, after, in_brackets);
    }
    buffer_add(&edit->out, rest_of_line);
    if (as_block) {
        add_block(edit, after, indent + 2);
    }
}

static void edit_map(editor *edit, value before, value after)
{
    bool in_brackets = at_brackets(edit);
    size_t indent = 0;
    size_t end = edit->content_end;
    table written = {0};
    while (next_node(edit)) {
        const yaml_event_t *event = &edit->event;
        str key = event->type == YAML_SCALAR_EVENT
                      ? (str){(const char *)event->data.scalar.value, event->data.scalar.length}
                      : STR("");
        key = str_copy(edit->mem, key);
        table_add_key(edit->mem, &written, key);
        indent = event->start_mark.column;
        edit_member(edit, value_get(before, key), value_get(after, key), in_brackets);
        end = in_brackets ? edit->content_end : line_end(edit, edit->content_end);
    }
    FOR_EACH_MEMBER (member, after) {
        str key = value_str(member->key);
        if (table_get(&written, key) || value_equal(value_get(before, key), member->value)) {
            continue;
        }
        cut(edit, end, end);
        if (in_brackets) {
            buffer_add_c(&edit->out, ", ");
            add_inline(edit, member->key, true);
            buffer_add_c(&edit->out, ": ");
            add_inline(edit, member->value, true);
        } else {
            add_block(edit, value_with(edit->mem, value_absent(), key, member->value), indent);
        }
    }
}

static void edit_parts(editor *edit, value before, value after)
{
    if (before.kind == VALUE_MAP) {
        edit_map(edit, before, after);
        return;
    }
    bool in_brackets = at_brackets(edit);
    for (size_t i = 0; next_node(edit); i++) {
        edit_item(edit, value_item(before, i), value_item(after, i), in_brackets);
    }
}

bool yaml_edit(arena *mem, str text, value before, value after, str *edited)
{
    editor edit = {.mem = mem,
                   .text = text,
                   .line_break = str_contains(text, STR("\r\n")) ? "\r\n" : "\n",
                   .out = buffer_make(mem)};
    if (!yaml_parser_initialize(&edit.parser)) {
        return false;
    }
    yaml_parser_set_input_string(&edit.parser, (const yaml_char_t *)text.data, text.len);
    next_node(&edit); /* the stream's start */
    next_node(&edit); /* the document's */
    if (next_node(&edit)) {
        edit_item(&edit, before, after, false);
    }
    yaml_event_delete(&edit.event);
    yaml_parser_delete(&edit.parser);
    cut(&edit, text.len, text.len);
    *edited = buffer_str(&edit.out);
    admit_error ignored;
    return value_equal(yaml_parse(mem, *edited, &ignored), after) && !arena_failed(mem);
}
