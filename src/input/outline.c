#include "input/outline.h"

#include "base/integer.h"

#include <yaml.h>

typedef struct outliner {
    arena *mem;
    yaml_parser_t parser;
    yaml_event_t event;
} outliner;

/* True if the next event starts a node. */
static bool next_node(outliner *reader)
{
    yaml_event_delete(&reader->event);
    yaml_event_type_t type =
        yaml_parser_parse(&reader->parser, &reader->event) ? reader->event.type : YAML_NO_EVENT;
    return type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT ||
           type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
}

/* Reads the node whose first event is current. With no `node` it is only passed over. */
static void read_node(outliner *reader, outline *node, size_t depth)
{
    bool is_map = reader->event.type == YAML_MAPPING_START_EVENT;
    bool is_list = reader->event.type == YAML_SEQUENCE_START_EVENT;
    while ((is_map || is_list) && next_node(reader)) {
        const yaml_event_t *event = &reader->event;
        outline *child = node && depth ? ARENA_NEW(reader->mem, outline) : NULL;
        if (child) {
            child->line = (uint32_t)event->start_mark.line;
        }
        if (child && is_list) {
            VECTOR_PUSH(reader->mem, &node->items, child);
        } else if (child && event->type == YAML_SCALAR_EVENT) {
            str key = {(const char *)event->data.scalar.value, event->data.scalar.length};
            table_put(reader->mem, &node->members, str_copy(reader->mem, key), child);
        }
        if (is_list || next_node(reader)) {
            read_node(reader, child, child ? depth - 1 : 0);
        }
    }
}

/* JSON may hold what libyaml refuses: surrogate pairs, DEL and bad UTF-8. None of them moves a
 * line, so each is overwritten. */
static str readable_by_libyaml(arena *mem, str text)
{
    char *copy = arena_copy(mem, text.data, text.len);
    for (size_t i = 0; copy && i < text.len; i++) {
        if ((unsigned char)copy[i] >= 0x7F || str_has_prefix(str_skip(text, i), STR("\\u"))) {
            copy[i] = '_';
        }
        i += copy[i] == '\\';
    }
    return copy ? (str){copy, text.len} : STR("");
}

const outline *outline_read(arena *mem, str text, size_t depth)
{
    outliner reader = {.mem = mem};
    outline *root = ARENA_NEW(mem, outline);
    if (!root || !yaml_parser_initialize(&reader.parser)) {
        return root;
    }
    text = str_has_prefix(text, STR("{")) ? readable_by_libyaml(mem, text) : text;
    yaml_parser_set_input_string(&reader.parser, (const yaml_char_t *)text.data, text.len);
    next_node(&reader); /* the stream's start */
    next_node(&reader); /* the document's */
    if (next_node(&reader)) {
        read_node(&reader, root, depth);
    }
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

static size_t indent_of(str line)
{
    size_t indent = 0;
    while (indent < line.len && line.data[indent] == ' ') {
        indent++;
    }
    return indent;
}

/* As kubectl prints a List, each item's first line starts alike: with the same indent, and - or {.
 */
static void find_items_by_layout(arena *mem, str text, outline *items)
{
    str line = {0};
    uint32_t number = 0;
    for (; text.len && !STR_IS_ANY(line, "items:", "    \"items\": ["); number++) {
        str_cut(text, '\n', &line, &text);
    }
    str start = str_slice(text, 0, MIN_OF(indent_of(text) + 1, text.len));
    bool starts_item = str_has_suffix(start, STR("-")) || str_has_suffix(start, STR("{"));
    for (; starts_item && text.len; number++) {
        str_cut(text, '\n', &line, &text);
        outline *item = str_has_prefix(line, start) ? ARENA_NEW(mem, outline) : NULL;
        if (item) {
            item->line = number;
            VECTOR_PUSH(mem, &items->items, item);
        }
    }
}

const outline *outline_of_list(arena *mem, str text, size_t count)
{
    outline *root = ARENA_NEW(mem, outline);
    outline *items = ARENA_NEW(mem, outline);
    bool is_one_line = str_find_byte(text, '\n') >= text.len - 1;
    if (!root || !items || is_one_line) {
        return root;
    }
    find_items_by_layout(mem, text, items);
    table_put(mem, &root->members, STR("items"), items);
    return items->items.count == count ? root : outline_read(mem, text, 2);
}

/* Takes "[3]" or "[key]" from the front of `path`. */
static const outline *take_bracketed(const outline *node, str *path)
{
    str key;
    uint64_t index = 0;
    str_cut(str_skip(*path, 1), ']', &key, path);
    return uint_parse(key, 10, &index) && index < node->items.count
               ? node->items.items[index]
               : table_get(&node->members, key);
}

/* Takes a name from the front of `path`. A key may itself hold dots. */
static const outline *take_named(const outline *node, str *path)
{
    for (size_t end = 1; end <= path->len; end++) {
        bool ends = end == path->len || path->data[end] == '.' || path->data[end] == '[';
        const outline *child = ends ? table_get(&node->members, str_slice(*path, 0, end)) : NULL;
        if (child) {
            *path = str_skip(*path, end);
            return child;
        }
    }
    return NULL;
}

const outline *outline_find(const outline *root, str path)
{
    str_take_prefix(&path, STR("."));
    if (!root || !path.len) {
        return root;
    }
    const outline *child = (path.data[0] == '[' ? take_bracketed : take_named)(root, &path);
    return child ? outline_find(child, path) : root;
}
