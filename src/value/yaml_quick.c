#include "value/yaml_quick.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "value/members.h"
#include "value/yaml_scalar.h"

/* YAML allows a key 1,024 characters. */
enum { LONGEST_KEY = 1000, NO_COLUMN = -1 };

/* The text ends with a line break, so a scan along a line needs no other bound. Every function that
 * returns false or absent has given up. */
typedef struct quick_reader {
    arena *mem;
    const char *at;
    const char *end;
    const char *line;
    ptrdiff_t column; /* where the current block node starts; NO_COLUMN at the end */
    int depth;
    map_builder open;
} quick_reader;

/* Written without branches, so that the compiler does many bytes at once. */
static bool is_printable_ascii(str text)
{
    unsigned char other = 0;
    for (size_t i = 0; i < text.len; i++) {
        other |= ((unsigned char)(text.data[i] - ' ') > '~' - ' ') & (text.data[i] != '\n');
    }
    return !other;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\n';
}

static const char *after_spaces(const char *at)
{
    while (*at == ' ') {
        at++;
    }
    return at;
}

/* From the start of a line to the next thing that is not blank or a comment. */
static void find_content(quick_reader *r, const char *line)
{
    for (r->line = line; r->line < r->end; r->line = (const char *)rawmemchr(r->at, '\n') + 1) {
        r->at = after_spaces(r->line);
        if (*r->at != '\n' && *r->at != '#') {
            r->column = r->at - r->line;
            return;
        }
    }
    r->column = NO_COLUMN;
}

/* Moves to the next line's content, if nothing but a comment is left on this one. */
static bool take_line_end(quick_reader *r)
{
    r->at = after_spaces(r->at);
    bool comment = *r->at == '#' && r->at[-1] == ' ';
    if (!comment && *r->at != '\n') {
        return false;
    }
    find_content(r, (comment ? (const char *)rawmemchr(r->at, '\n') : r->at) + 1);
    return true;
}

/* What a character may mean in or before an unquoted scalar. */
enum { STARTS_OTHER = 1, MAY_END = 2, ENDS_IN_BRACKETS = 4 };

static const unsigned char meanings[128] = {
    ['\n'] = STARTS_OTHER | MAY_END,
    [':'] = STARTS_OTHER | MAY_END,
    ['#'] = STARTS_OTHER | MAY_END,
    [','] = STARTS_OTHER | ENDS_IN_BRACKETS,
    ['?'] = STARTS_OTHER | ENDS_IN_BRACKETS,
    ['['] = STARTS_OTHER | ENDS_IN_BRACKETS,
    [']'] = STARTS_OTHER | ENDS_IN_BRACKETS,
    ['{'] = STARTS_OTHER | ENDS_IN_BRACKETS,
    ['}'] = STARTS_OTHER | ENDS_IN_BRACKETS,
    ['&'] = STARTS_OTHER,
    ['*'] = STARTS_OTHER,
    ['!'] = STARTS_OTHER,
    ['|'] = STARTS_OTHER,
    ['>'] = STARTS_OTHER,
    ['%'] = STARTS_OTHER,
    ['@'] = STARTS_OTHER,
    ['`'] = STARTS_OTHER,
    ['<'] = STARTS_OTHER,
};

static unsigned meaning(char c)
{
    return meanings[(unsigned char)c];
}

static bool at_dash(const quick_reader *r)
{
    return r->at[0] == '-' && is_blank(r->at[1]);
}

static const char *unquoted_end(const char *at, unsigned enders)
{
    for (;; at++) {
        while (!(meaning(*at) & (MAY_END | enders))) {
            at++;
        }
        bool goes_on = *at == ':' ? !is_blank(at[1]) && !(meaning(at[1]) & enders)
                                  : *at == '#' && at[-1] != ' ';
        if (!goes_on) {
            return at;
        }
    }
}

static value read_quoted(quick_reader *r)
{
    char quote = *r->at;
    const char *start = r->at + 1;
    const char *end = start + strcspn(start, quote == '"' ? "\"\\\n" : "'\n");
    r->at = end + (*end == quote);
    return *end == quote ? value_string((str){start, (size_t)(end - start)}) : value_absent();
}

static value read_scalar(quick_reader *r, unsigned enders)
{
    const char *start = r->at;
    if (*start == '"' || *start == '\'') {
        return read_quoted(r);
    }
    bool marks_document = start == r->line && (*start == '-' || *start == '.');
    if ((meaning(*start) & STARTS_OTHER) || at_dash(r) || marks_document) {
        return value_absent();
    }
    r->at = unquoted_end(start, enders);
    while (r->at[-1] == ' ') {
        r->at--;
    }
    str text = {start, (size_t)(r->at - start)};
    value resolved = yaml_resolve(r->mem, text);
    return resolved.kind == VALUE_ABSENT ? value_string(text) : resolved;
}

/* A scalar and its colon. On failure nothing is taken. */
static value read_key(quick_reader *r, unsigned enders)
{
    const char *start = r->at;
    value key = read_scalar(r, enders);
    bool is_key = *r->at == ':' && is_blank(r->at[1]) && r->at - start < LONGEST_KEY;
    key = is_key ? yaml_scalar_as_key(r->mem, key) : value_absent();
    r->at = key.kind == VALUE_ABSENT ? start : r->at + 1;
    return key;
}

static bool push(quick_reader *r, value key, value item)
{
    VECTOR_PUSH(r->mem, &r->open, (value_member){key, item});
    return key.kind != VALUE_ABSENT && item.kind != VALUE_ABSENT;
}

static value read_inline(quick_reader *r, unsigned enders);

static value read_brackets(quick_reader *r, bool is_map)
{
    size_t first = r->open.count;
    char closer = is_map ? '}' : ']';
    for (r->at = after_spaces(r->at + 1); *r->at != closer;) {
        value key = is_map ? read_key(r, ENDS_IN_BRACKETS) : value_null();
        r->at = after_spaces(r->at);
        if (key.kind == VALUE_ABSENT || !push(r, key, read_inline(r, ENDS_IN_BRACKETS))) {
            return value_absent();
        }
        r->at = after_spaces(r->at);
        if (*r->at != ',' && *r->at != closer) {
            return value_absent();
        }
        r->at = after_spaces(r->at + (*r->at == ','));
    }
    r->at++;
    return (is_map ? stack_pop_map : stack_pop_list)(r->mem, &r->open, first);
}

static value read_inline(quick_reader *r, unsigned enders)
{
    if (*r->at != '[' && *r->at != '{') {
        return yaml_scalar_as_json(r->mem, read_scalar(r, enders));
    }
    value data =
        ++r->depth < LIMIT_NESTING_DEPTH ? read_brackets(r, *r->at == '{') : value_absent();
    r->depth--;
    return data;
}

/* | or |-, whose first line is not blank. */
static value read_literal(quick_reader *r, ptrdiff_t parent_column)
{
    bool strips = r->at[1] == '-';
    const char *line = r->at + 2 + strips;
    if (line[-1] != '\n' || line == r->end) {
        return value_absent();
    }
    ptrdiff_t indent = after_spaces(line) - line;
    if (indent <= MAX_OF(parent_column, 0) || line[indent] == '\n') {
        return value_absent();
    }
    buffer text = buffer_make(r->mem);
    while (line < r->end) {
        const char *content = after_spaces(line);
        if (content - line < indent && *content != '\n') {
            break;
        }
        content = content - line < indent ? content : line + indent;
        line = (const char *)rawmemchr(content, '\n') + 1;
        buffer_add(&text, (str){content, (size_t)(line - content)});
    }
    while (str_has_suffix(buffer_str(&text), strips ? STR("\n") : STR("\n\n"))) {
        text.len--;
    }
    find_content(r, line);
    return value_string(buffer_str(&text));
}

/* A value that starts on this line and is not a block list or map. */
static value read_leaf(quick_reader *r, ptrdiff_t parent_column)
{
    if (*r->at == '|') {
        return read_literal(r, parent_column);
    }
    value data = read_inline(r, 0);
    return data.kind != VALUE_ABSENT && take_line_end(r) ? data : value_absent();
}

static value read_block(quick_reader *r, ptrdiff_t parent_column);

static value read_list(quick_reader *r)
{
    size_t first = r->open.count;
    ptrdiff_t column = r->column;
    while (r->column == column && at_dash(r)) {
        r->at++;
        if (!take_line_end(r)) {
            r->column = r->at - r->line;
        }
        if (!push(r, value_null(), r->column > column ? read_block(r, column) : value_null())) {
            return value_absent();
        }
    }
    return r->column > column ? value_absent() : stack_pop_list(r->mem, &r->open, first);
}

/* From after its first key. */
static value read_map(quick_reader *r, value key)
{
    size_t first = r->open.count;
    ptrdiff_t column = r->column;
    while (key.kind != VALUE_ABSENT) {
        value item = value_null();
        if (!take_line_end(r)) {
            item = read_leaf(r, column);
        } else if (r->column > column || (r->column == column && at_dash(r))) {
            item = read_block(r, column);
        }
        if (!push(r, key, item) || r->column > column) {
            break;
        }
        if (r->column < column) {
            return stack_pop_map(r->mem, &r->open, first);
        }
        key = read_key(r, 0);
    }
    return value_absent();
}

static value read_block(quick_reader *r, ptrdiff_t parent_column)
{
    value key = read_key(r, 0);
    if (key.kind == VALUE_ABSENT && !at_dash(r)) {
        return read_leaf(r, parent_column);
    }
    if (++r->depth >= LIMIT_NESTING_DEPTH) {
        return value_absent();
    }
    value data = key.kind == VALUE_ABSENT ? read_list(r) : read_map(r, key);
    r->depth--;
    return data;
}

value yaml_parse_quickly(arena *mem, str text)
{
    if (!str_has_suffix(text, STR("\n")) || !is_printable_ascii(text)) {
        return value_absent();
    }
    arena_mark mark = arena_position(mem);
    /* Strings are slices of this copy. */
    const char *copy = str_to_c(mem, text);
    quick_reader r = {.mem = mem};
    value root = value_absent();
    if (!arena_failed(mem)) {
        r.end = copy + text.len;
        find_content(&r, copy);
        root = r.column == NO_COLUMN ? value_null() : read_block(&r, NO_COLUMN);
    }
    if (root.kind == VALUE_ABSENT || r.column != NO_COLUMN || arena_failed(mem)) {
        arena_rewind(mem, mark);
        return value_absent();
    }
    return root;
}
