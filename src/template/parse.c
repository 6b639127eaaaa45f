/* Parses a template straight from its text, by recursive descent. */
#include "base/limits.h"
#include "base/utf8.h"
#include "template/literal.h"
#include "template/tree.h"

/* In scope at once. It keeps the search for a name short. */
enum { MAX_VARIABLES = 256 };

/* What a named template starts afresh. */
typedef struct parse_scope {
    str_list variables;
    bool in_range;
    bool dot_is_data;
} parse_scope;

typedef struct parser {
    arena *mem;
    text_template *result;
    admit_error *err;
    str rest;
    parse_scope scope;
    unsigned depth;
} parser;

/* What ended a block. */
typedef enum block_end { AT_FAILURE, AT_END_OF_TEXT, AT_END, AT_ELSE } block_end;

static bool parse_pipeline(parser *p, template_pipeline *pipeline, size_t most_variables);
static block_end parse_block(parser *p, template_block *block);

static size_t position(const parser *p)
{
    return p->result->source.len - p->rest.len;
}

static bool fail(const parser *p, const char *cause, str subject)
{
    return error_set_at(p->err, str_line_at(p->result->source, position(p)), 0, "%s%.*s", cause,
                        STR_ARG(subject));
}

static bool fail_unexpected(const parser *p)
{
    return p->rest.len ? fail(p, "unexpected ", str_slice(p->rest, 0, utf8_offset(p->rest, 1)))
                       : fail(p, "unclosed action", STR(""));
}

static bool descend(parser *p)
{
    return ++p->depth <= LIMIT_NESTING_DEPTH || fail(p, "nested too deeply", STR(""));
}

static bool is_any_at(str text, size_t at, const char *choices)
{
    return at < text.len && ascii_is_one_of(text.data[at], choices);
}

static bool is_space_at(str text, size_t at)
{
    return is_any_at(text, at, " \t\r\n");
}

static bool take(parser *p, const char *text)
{
    return str_take_prefix(&p->rest, str_from(text));
}

static bool at_trimming_close(const parser *p)
{
    return is_space_at(p->rest, 0) && str_has_prefix(str_skip(p->rest, 1), STR("-}}"));
}

static bool at_close(const parser *p)
{
    return str_has_prefix(p->rest, STR("}}")) || at_trimming_close(p);
}

/* True if there were any. */
static bool skip_spaces(parser *p)
{
    size_t before = p->rest.len;
    while (is_space_at(p->rest, 0) && !at_trimming_close(p)) {
        p->rest = str_skip(p->rest, 1);
    }
    return p->rest.len != before;
}

static bool close_action(parser *p)
{
    skip_spaces(p);
    if (!at_trimming_close(p)) {
        return take(p, "}}") || fail_unexpected(p);
    }
    p->rest = str_skip(p->rest, strlen(" -}}"));
    while (is_space_at(p->rest, 0)) {
        p->rest = str_skip(p->rest, 1);
    }
    return true;
}

static bool is_name_at(str text, size_t at)
{
    return at < text.len &&
           (ascii_is_alphanumeric(text.data[at]) || text.data[at] == '_' || text.data[at] & 0x80);
}

static str take_name(parser *p)
{
    size_t end = 0;
    while (is_name_at(p->rest, end)) {
        end++;
    }
    str name = str_slice(p->rest, 0, end);
    p->rest = str_skip(p->rest, end);
    return name;
}

/* Go wants one of these after a word, so `if$x` and `$x=1` are errors. */
static bool at_word_end(const parser *p)
{
    return is_any_at(p->rest, 0, " \t\r\n.,|:()}");
}

static bool take_keyword(parser *p, const char *keyword)
{
    str start = p->rest;
    if (take(p, keyword) && at_word_end(p)) {
        return true;
    }
    p->rest = start;
    return false;
}

static bool at_field(const parser *p)
{
    return is_any_at(p->rest, 0, ".") && is_name_at(p->rest, 1) && !ascii_is_digit(p->rest.data[1]);
}

static bool parse_word(parser *p, template_operand *operand)
{
    str word = take_name(p);
    if (STR_IS_ANY(word, "true", "false", "nil")) {
        operand->constant = str_is(word, "nil") ? value_null() : value_bool(str_is(word, "true"));
        return true;
    }
    operand->kind = OPERAND_FUNCTION;
    operand->function = template_find_function(word);
    return operand->function || fail(p, "no such function: ", word);
}

static bool parse_parentheses(parser *p, template_operand *operand)
{
    template_pipeline *inner = ARENA_NEW(p->mem, template_pipeline);
    operand->kind = OPERAND_PIPELINE;
    operand->pipeline = inner;
    if (!inner || !descend(p) || !parse_pipeline(p, inner, 1)) {
        return false;
    }
    p->depth--;
    return take(p, ")") || fail(p, "unclosed parenthesis", STR(""));
}

static bool parse_term(parser *p, template_operand *operand)
{
    const char *digits = "0123456789";
    if (is_any_at(p->rest, 0, "\"`'+-") || is_any_at(p->rest, is_any_at(p->rest, 0, "."), digits)) {
        operand->constant = template_take_literal(p->mem, &p->rest);
        return value_is_set(operand->constant) || fail(p, "malformed number or string", STR(""));
    }
    if (at_field(p) || take(p, ".")) {
        operand->kind = OPERAND_DOT;
        return true;
    }
    if (take(p, "$")) {
        operand->kind = OPERAND_VARIABLE;
        operand->variable = take_name(p);
        return !operand->variable.len || str_list_has(&p->scope.variables, operand->variable) ||
               fail(p, "undefined variable $", operand->variable);
    }
    if (take(p, "(")) {
        return parse_parentheses(p, operand);
    }
    return is_name_at(p->rest, 0) ? parse_word(p, operand) : fail_unexpected(p);
}

static void note_use_of_data(parser *p, const template_operand *operand)
{
    bool is_data = operand->kind == OPERAND_DOT
                       ? p->scope.dot_is_data
                       : operand->kind == OPERAND_VARIABLE && !operand->variable.len;
    if (is_data && operand->fields.count) {
        table_add_key(p->mem, &p->result->fields_read, operand->fields.items[0]);
    } else if (is_data) {
        p->result->reads_all = true;
    }
}

static bool parse_operand(parser *p, template_operand *operand)
{
    bool starts_with_field = at_field(p);
    if (!parse_term(p, operand)) {
        return false;
    }
    bool has_fields =
        operand->kind == OPERAND_DOT ? starts_with_field : operand->kind != OPERAND_CONSTANT;
    while (has_fields && at_field(p)) {
        take(p, ".");
        str field = take_name(p);
        VECTOR_PUSH(p->mem, &operand->fields, field);
    }
    note_use_of_data(p, operand);
    return true;
}

static bool at_pipeline_end(const parser *p)
{
    return at_close(p) || is_any_at(p->rest, 0, ")");
}

static bool parse_command(parser *p, template_command *command)
{
    for (;;) {
        template_operand operand = {0};
        if (!parse_operand(p, &operand)) {
            return false;
        }
        VECTOR_PUSH(p->mem, command, operand);
        bool spaced = skip_spaces(p);
        if (at_pipeline_end(p) || take(p, "|")) {
            return !arena_failed(p->mem);
        }
        if (!spaced) {
            return fail_unexpected(p);
        }
    }
}

/* `$x :=`, `$x =` or `$i, $x :=`, if that is what comes next. */
static bool parse_variables(parser *p, template_pipeline *pipeline, size_t most)
{
    str start = p->rest;
    str_list names = {0};
    bool well_formed = true;
    do {
        skip_spaces(p);
        well_formed = take(p, "$");
        str name = take_name(p);
        VECTOR_PUSH(p->mem, &names, name);
        well_formed &= at_word_end(p);
        skip_spaces(p);
    } while (well_formed && names.count < most && take(p, ","));
    bool assigns = take(p, "=");
    if (!well_formed || !(assigns || take(p, ":="))) {
        p->rest = start;
        return true;
    }
    *pipeline = (template_pipeline){.variables = names, .assigns = assigns};
    for (size_t i = 0; i < names.count; i++) {
        if (!str_list_has(&p->scope.variables, names.items[i])) {
            VECTOR_PUSH(p->mem, &p->scope.variables, names.items[i]);
        }
    }
    return p->scope.variables.count <= MAX_VARIABLES || fail(p, "too many variables", STR(""));
}

/* Stops before the closing parenthesis or braces. */
static bool parse_pipeline(parser *p, template_pipeline *pipeline, size_t most_variables)
{
    if (!parse_variables(p, pipeline, most_variables)) {
        return false;
    }
    for (skip_spaces(p); !at_pipeline_end(p); skip_spaces(p)) {
        template_command command = {0};
        if (!parse_command(p, &command) || !command.count) {
            return false;
        }
        const template_operand *first = &command.items[0];
        if (pipeline->commands.count && !first->fields.count &&
            (first->kind == OPERAND_CONSTANT || first->kind == OPERAND_DOT)) {
            return fail(p, "only a function can follow |", STR(""));
        }
        VECTOR_PUSH(p->mem, &pipeline->commands, command);
    }
    return pipeline->commands.count || fail(p, "missing value", STR(""));
}

static bool expect_end(parser *p, block_end end)
{
    if (end == AT_END) {
        return close_action(p);
    }
    return end != AT_FAILURE &&
           fail(p, end == AT_ELSE ? "unexpected {{else}}" : "missing {{end}}", STR(""));
}

/* The rest of an if, with or range, up to its end. */
static bool parse_control(parser *p, template_statement *control)
{
    parse_scope outer = p->scope;
    bool is_range = control->kind == STATEMENT_RANGE;
    if (!descend(p) || !parse_pipeline(p, &control->pipeline, is_range ? 2 : 1) ||
        !close_action(p)) {
        return false;
    }
    p->scope.in_range |= is_range;
    p->scope.dot_is_data &= control->kind == STATEMENT_IF;
    block_end end = parse_block(p, &control->body);
    p->scope.in_range = outer.in_range;
    p->scope.dot_is_data = outer.dot_is_data;
    skip_spaces(p);
    bool parsed = false;
    if (end != AT_ELSE) {
        parsed = expect_end(p, end);
    } else if (!is_range && take_keyword(p, control->kind == STATEMENT_IF ? "if" : "with")) {
        template_statement next = {.kind = control->kind, .at = position(p)};
        parsed = parse_control(p, &next);
        VECTOR_PUSH(p->mem, &control->otherwise, next);
    } else {
        parsed = close_action(p) && expect_end(p, parse_block(p, &control->otherwise));
    }
    p->scope.variables.count = outer.variables.count;
    p->depth--;
    return parsed;
}

static bool parse_template_name(parser *p, str *name)
{
    skip_spaces(p);
    value literal =
        is_any_at(p->rest, 0, "\"`") ? template_take_literal(p->mem, &p->rest) : value_absent();
    *name = value_str(literal);
    skip_spaces(p);
    return value_is_set(literal) || fail(p, "a template's name must be a string", STR(""));
}

static bool is_blank(const template_block *block)
{
    for (size_t i = 0; i < block->count; i++) {
        if (block->items[i].kind != STATEMENT_TEXT || utf8_trim(block->items[i].text).len) {
            return false;
        }
    }
    return true;
}

/* The body of a define or block. A blank definition gives way to any other. */
static bool parse_definition(parser *p, str name)
{
    template_block *body = ARENA_NEW(p->mem, template_block);
    parse_scope outer = p->scope;
    p->scope = (parse_scope){0};
    if (!body || !close_action(p) || !descend(p) || !expect_end(p, parse_block(p, body))) {
        return false;
    }
    p->depth--;
    p->scope = outer;
    const template_block *earlier = table_get(&p->result->definitions, name);
    if (!earlier || is_blank(earlier)) {
        table_put(p->mem, &p->result->definitions, name, body);
        return true;
    }
    return is_blank(body) || fail(p, "a second definition of ", name);
}

static bool parse_statement(parser *p, template_statement *statement)
{
    static const char *const keywords[] = {
        [STATEMENT_IF] = "if",
        [STATEMENT_WITH] = "with",
        [STATEMENT_RANGE] = "range",
        [STATEMENT_BREAK] = "break",
        [STATEMENT_CONTINUE] = "continue",
        [STATEMENT_CALL] = "template",
    };
    if (take_keyword(p, "block")) {
        statement->kind = STATEMENT_CALL;
        return parse_template_name(p, &statement->text) &&
               parse_pipeline(p, &statement->pipeline, 1) && parse_definition(p, statement->text);
    }
    statement->kind = STATEMENT_CALL;
    while (statement->kind != STATEMENT_PRINT && !take_keyword(p, keywords[statement->kind])) {
        statement->kind--;
    }
    switch (statement->kind) {
    case STATEMENT_PRINT:
        return parse_pipeline(p, &statement->pipeline, 1) && close_action(p);
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
        return p->scope.in_range ? close_action(p)
                                 : fail(p, "not in a range: ", str_from(keywords[statement->kind]));
    case STATEMENT_CALL:
        return parse_template_name(p, &statement->text) &&
               (at_close(p) || parse_pipeline(p, &statement->pipeline, 1)) && close_action(p);
    default:
        return parse_control(p, statement);
    }
}

/* Takes the text up to the next action, and that action's opening. False if there is none. */
static bool parse_text(parser *p, template_block *block)
{
    size_t end = MIN_OF(str_find(p->rest, STR("{{")), p->rest.len);
    template_statement text = {.at = position(p), .text = str_slice(p->rest, 0, end)};
    p->rest = str_skip(p->rest, end);
    bool opened = take(p, "{{");
    if (is_any_at(p->rest, 0, "-") && is_space_at(p->rest, 1)) {
        p->rest = str_skip(p->rest, 2);
        while (text.text.len && is_space_at(text.text, text.text.len - 1)) {
            text.text.len--;
        }
    }
    if (text.text.len) {
        VECTOR_PUSH(p->mem, block, text);
    }
    return opened;
}

static bool skip_comment(parser *p)
{
    size_t end = str_find(p->rest, STR("*/"));
    if (end == STR_NOT_FOUND) {
        return fail(p, "unclosed comment", STR(""));
    }
    p->rest = str_skip(p->rest, end + 2);
    return at_close(p) ? close_action(p) : fail(p, "a comment must end with */}}", STR(""));
}

/* After an `end` or `else`, the rest of that action is left to the caller. */
static block_end parse_block(parser *p, template_block *block)
{
    while (parse_text(p, block)) {
        bool is_comment = take(p, "/*");
        if (!is_comment) {
            skip_spaces(p);
        }
        template_statement statement = {.at = position(p)};
        bool parsed = false;
        if (is_comment) {
            parsed = skip_comment(p);
        } else if (take_keyword(p, "end")) {
            return AT_END;
        } else if (take_keyword(p, "else")) {
            return AT_ELSE;
        } else if (!p->depth && take_keyword(p, "define")) {
            parsed = parse_template_name(p, &statement.text) && parse_definition(p, statement.text);
        } else {
            parsed = parse_statement(p, &statement);
            VECTOR_PUSH(p->mem, block, statement);
        }
        if (!parsed) {
            return AT_FAILURE;
        }
    }
    return AT_END_OF_TEXT;
}

const text_template *template_compile(arena *mem, str source, admit_error *err)
{
    text_template *result = ARENA_NEW(mem, text_template);
    block_end end = AT_FAILURE;
    if (result) {
        result->source = source;
        parser p = {mem, result, err, source, .scope.dot_is_data = true};
        end = parse_block(&p, &result->body);
        if (end == AT_END || end == AT_ELSE) {
            fail(&p, "unexpected ", end == AT_END ? STR("{{end}}") : STR("{{else}}"));
        }
    }
    if (arena_failed(mem)) {
        error_set(err, "out of memory");
        return NULL;
    }
    return end == AT_END_OF_TEXT ? result : NULL;
}

bool template_may_read(const text_template *compiled, const char *field)
{
    return compiled->reads_all || table_get(&compiled->fields_read, str_from(field));
}
