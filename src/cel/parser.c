#include "cel/parser.h"

#include "base/utf8.h"
#include "cel/builtins.h"
#include "cel/lexer.h"

/* The server's limits. */
enum { MAX_CODE_POINTS = 100000, MAX_DEPTH = 250 };

/* The grammar rules whose nesting is limited, each by itself. */
typedef enum rule { RULE_EXPRESSION, RULE_RELATION, RULE_ARITHMETIC, RULE_COUNT } rule;

typedef enum precedence {
    PRECEDENCE_NONE,
    PRECEDENCE_OR,
    PRECEDENCE_AND,
    PRECEDENCE_RELATION,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
} precedence;

/* After a failure every token is the end, so that the functions below return without checks. */
typedef struct parser {
    arena *mem;
    str source;
    cel_issues *issues;
    unsigned macros;
    cel_token token;
    uint32_t previous_end;
    unsigned nesting[RULE_COUNT];
    bool failed;
    VECTOR(cel_expr *) operands; /* parsed, and waiting for their parent */
    cel_expr spare;              /* stands in for any node after a failure */
} parser;

static void stop(parser *p)
{
    p->failed = true;
    p->token.kind = CEL_TOKEN_END;
}

static void fail(parser *p, uint32_t at, str message)
{
    if (!p->failed) {
        cel_report(p->issues, at, "%.*s", STR_ARG(message));
    }
    stop(p);
}

static str token_text(const parser *p)
{
    return str_slice(p->source, p->token.start, p->token.end);
}

static void fail_expecting(parser *p, const char *wanted)
{
    str found = p->token.kind == CEL_TOKEN_END ? STR("<EOF>") : token_text(p);
    fail(p, p->token.start,
         str_format(p->mem, "Syntax error: mismatched input '%.*s' expecting %s", STR_ARG(found),
                    wanted));
}

static void advance(parser *p)
{
    if (p->failed) {
        return;
    }
    p->previous_end = p->token.end;
    p->token = cel_next_token(p->mem, p->source, p->token.end);
    if (p->token.kind == CEL_TOKEN_INVALID) {
        fail(p, p->token.start, value_str(p->token.literal));
    }
}

static bool accept(parser *p, int kind)
{
    bool found = p->token.kind == kind;
    if (found) {
        advance(p);
    }
    return found;
}

static void expect(parser *p, char punctuation)
{
    if (!accept(p, punctuation)) {
        fail_expecting(p, (const char[]){'\'', punctuation, '\'', 0});
    }
}

static str expect_name(parser *p)
{
    str name = token_text(p);
    if (!accept(p, CEL_TOKEN_NAME)) {
        fail_expecting(p, "IDENTIFIER");
    }
    return name;
}

static bool at_operator(const parser *p, cel_operator op)
{
    return p->token.kind == CEL_TOKEN_OPERATOR && p->token.op == op;
}

static void enter(parser *p, rule entered)
{
    if (++p->nesting[entered] > MAX_DEPTH) {
        fail(p, CEL_NOWHERE, STR("expression recursion limit exceeded: 250"));
    }
}

static void push(parser *p, cel_expr *operand)
{
    VECTOR_PUSH(p->mem, &p->operands, operand);
}

/* Where a node begins: in the source, and among the operands. */
typedef struct origin {
    uint32_t start;
    size_t operand;
} origin;

static origin here(const parser *p)
{
    return (origin){p->token.start, p->operands.count};
}

/* Makes a node of the operands pushed since `from`. It ends with the last token taken. */
static cel_expr *finish(parser *p, origin from, cel_expr_kind kind, uint32_t at)
{
    size_t count = p->operands.count - from.operand;
    p->operands.count = from.operand;
    cel_expr *expr = arena_alloc(p->mem, sizeof *expr + count * sizeof(cel_expr *));
    if (!expr || p->failed || arena_failed(p->mem)) {
        stop(p);
        return &p->spare;
    }
    *expr = (cel_expr){.kind = kind,
                       .start = from.start,
                       .end = p->previous_end,
                       .at = at,
                       .count = (uint32_t)count,
                       .args = (cel_expr **)(expr + 1)};
    for (size_t i = 0; i < count; i++) {
        expr->args[i] = p->operands.items[from.operand + i];
        expr->depth = MAX_OF(expr->depth, expr->args[i]->depth);
    }
    return expr;
}

static cel_expr *deepen(parser *p, cel_expr *expr)
{
    if (++expr->depth > MAX_DEPTH) {
        fail(p, CEL_NOWHERE, STR("max recursion depth exceeded"));
    }
    return expr;
}

static cel_expr *finish_operator(parser *p, origin from, cel_operator op, uint32_t at)
{
    cel_expr *call = finish(p, from, CEL_EXPR_CALL, at);
    call->op = op;
    call->name = cel_operator_names[op];
    return call;
}

static cel_expr *finish_literal(parser *p, origin from, value constant, uint32_t at)
{
    cel_expr *literal = finish(p, from, CEL_EXPR_LITERAL, at);
    literal->constant = constant;
    return literal;
}

static cel_expr *parse_expression(parser *p);

static cel_expr *parse_call(parser *p, origin from, str name, bool member)
{
    uint32_t at = p->token.start;
    advance(p);
    if (p->token.kind != ')') {
        do {
            push(p, parse_expression(p));
        } while (accept(p, ','));
    }
    expect(p, ')');
    cel_expr *call = finish(p, from, CEL_EXPR_CALL, at);
    call->name = name;
    call->member = member;
    if (!p->failed && !cel_expand_macro(p->mem, call, p->macros, p->issues)) {
        stop(p);
    }
    return call;
}

static void parse_element(parser *p, cel_expr_kind container)
{
    bool optional = accept(p, '?');
    if (container == CEL_EXPR_MAP) {
        push(p, parse_expression(p));
    } else if (container == CEL_EXPR_OBJECT) {
        origin from = here(p);
        str field = expect_name(p);
        push(p, finish_literal(p, from, value_string(field), p->token.start));
    }
    if (container != CEL_EXPR_LIST) {
        expect(p, ':');
    }
    cel_expr *element = parse_expression(p);
    element->optional = optional;
    push(p, element);
}

static cel_expr *parse_container(parser *p, origin from, cel_expr_kind kind)
{
    char closer = kind == CEL_EXPR_LIST ? ']' : '}';
    uint32_t at = p->token.start;
    advance(p);
    if (!accept(p, ',')) {
        while (p->token.kind != closer) {
            parse_element(p, kind);
            if (!accept(p, ',')) {
                break;
            }
        }
    }
    expect(p, closer);
    return finish(p, from, kind, at);
}

static bool is_signed_number(const cel_token *token)
{
    return token->kind == CEL_TOKEN_LITERAL &&
           (token->literal.kind == VALUE_INT || token->literal.kind == VALUE_DOUBLE);
}

static bool at_negative_number(parser *p)
{
    if (!at_operator(p, CEL_OP_SUBTRACT)) {
        return false;
    }
    cel_token next = cel_next_token(p->mem, p->source, p->token.end);
    return is_signed_number(&next);
}

static cel_expr *parse_literal(parser *p)
{
    origin from = here(p);
    bool negative = accept(p, CEL_TOKEN_OPERATOR);
    value constant = p->token.literal;
    if (constant.kind == VALUE_INT && constant.as.natural > (uint64_t)INT64_MAX + negative) {
        fail(p, from.start, STR("invalid int literal"));
    }
    if (negative && constant.kind == VALUE_INT) {
        constant.as.natural = -constant.as.natural;
    } else if (negative) {
        constant.as.real = -constant.as.real;
    }
    advance(p);
    return finish_literal(p, from, constant, from.start);
}

static bool is_reserved(str name)
{
    static const str reserved[] = {
        STR_INIT("as"),      STR_INIT("break"),  STR_INIT("const"),    STR_INIT("continue"),
        STR_INIT("else"),    STR_INIT("for"),    STR_INIT("function"), STR_INIT("if"),
        STR_INIT("import"),  STR_INIT("let"),    STR_INIT("loop"),     STR_INIT("namespace"),
        STR_INIT("package"), STR_INIT("return"), STR_INIT("var"),      STR_INIT("void"),
        STR_INIT("while"),
    };
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (str_equal(name, reserved[i])) {
            return true;
        }
    }
    return false;
}

static cel_expr *parse_name(parser *p)
{
    origin from = here(p);
    accept(p, '.');
    uint32_t at = p->token.start;
    str name = expect_name(p);
    if (is_reserved(name)) {
        fail(p, from.start, STR_CONCAT(p->mem, STR("reserved identifier: "), name));
    }
    if (p->token.kind == '(') {
        return parse_call(p, from, name, false);
    }
    cel_expr *expr = finish(p, from, CEL_EXPR_NAME, at);
    expr->name = name;
    return expr;
}

static cel_expr *parse_primary(parser *p)
{
    if (p->token.kind == CEL_TOKEN_NAME || p->token.kind == '.') {
        return parse_name(p);
    }
    if (p->token.kind == CEL_TOKEN_LITERAL || at_negative_number(p)) {
        return parse_literal(p);
    }
    if (p->token.kind == '[' || p->token.kind == '{') {
        return parse_container(p, here(p), p->token.kind == '[' ? CEL_EXPR_LIST : CEL_EXPR_MAP);
    }
    if (!accept(p, '(')) {
        fail_expecting(p, "an expression");
        return &p->spare;
    }
    cel_expr *inner = parse_expression(p);
    expect(p, ')');
    return inner;
}

/* What follows a dot. The operand has been pushed. */
static cel_expr *parse_selection(parser *p, origin from, uint32_t at)
{
    bool optional = accept(p, '?');
    origin name_from = here(p);
    str name = expect_name(p);
    if (optional) {
        push(p, finish_literal(p, name_from, value_string(name), name_from.start));
        return finish_operator(p, from, CEL_OP_OPTIONAL_SELECT, at);
    }
    if (p->token.kind == '(') {
        return parse_call(p, from, name, true);
    }
    cel_expr *select = finish(p, from, CEL_EXPR_SELECT, at);
    select->name = name;
    return select;
}

static cel_expr *parse_index(parser *p, origin from, uint32_t at)
{
    bool optional = accept(p, '?');
    push(p, parse_expression(p));
    expect(p, ']');
    return finish_operator(p, from, optional ? CEL_OP_OPTIONAL_INDEX : CEL_OP_INDEX, at);
}

str cel_dotted_name(arena *mem, const cel_expr *expr)
{
    if (expr->kind != CEL_EXPR_SELECT) {
        return expr->kind == CEL_EXPR_NAME ? expr->name : STR("");
    }
    str operand = cel_dotted_name(mem, expr->args[0]);
    return operand.len ? STR_CONCAT(mem, operand, STR("."), expr->name) : operand;
}

static cel_expr *parse_member(parser *p)
{
    origin from = here(p);
    bool in_parentheses = p->token.kind == '(';
    cel_expr *expr = parse_primary(p);
    for (;;) {
        uint32_t at = p->token.start;
        int kind = p->token.kind;
        if (kind == '.' || kind == '[') {
            advance(p);
            push(p, expr);
            expr = deepen(p, kind == '.' ? parse_selection(p, from, at) : parse_index(p, from, at));
            continue;
        }
        str type_name = kind == '{' && !in_parentheses ? cel_dotted_name(p->mem, expr) : STR("");
        if (!type_name.len) {
            return expr;
        }
        expr = parse_container(p, from, CEL_EXPR_OBJECT);
        expr->name = type_name;
    }
}

static cel_expr *parse_unary(parser *p)
{
    bool negation = at_operator(p, CEL_OP_SUBTRACT) && !at_negative_number(p);
    if (!negation && !at_operator(p, CEL_OP_NOT)) {
        return parse_member(p);
    }
    origin from = here(p);
    bool odd = false;
    for (cel_operator op = p->token.op; at_operator(p, op); advance(p)) {
        odd = !odd;
    }
    cel_expr *operand = parse_member(p);
    if (!odd) {
        return operand;
    }
    push(p, operand);
    return finish_operator(p, from, negation ? CEL_OP_NEGATE : CEL_OP_NOT, from.start);
}

static precedence next_precedence(const parser *p)
{
    static const uint8_t precedences[CEL_OP_COUNT] = {
        [CEL_OP_OR] = PRECEDENCE_OR,
        [CEL_OP_AND] = PRECEDENCE_AND,
        [CEL_OP_EQUAL] = PRECEDENCE_RELATION,
        [CEL_OP_NOT_EQUAL] = PRECEDENCE_RELATION,
        [CEL_OP_LESS] = PRECEDENCE_RELATION,
        [CEL_OP_LESS_EQUAL] = PRECEDENCE_RELATION,
        [CEL_OP_GREATER] = PRECEDENCE_RELATION,
        [CEL_OP_GREATER_EQUAL] = PRECEDENCE_RELATION,
        [CEL_OP_IN] = PRECEDENCE_RELATION,
        [CEL_OP_ADD] = PRECEDENCE_SUM,
        [CEL_OP_SUBTRACT] = PRECEDENCE_SUM,
        [CEL_OP_MULTIPLY] = PRECEDENCE_PRODUCT,
        [CEL_OP_DIVIDE] = PRECEDENCE_PRODUCT,
        [CEL_OP_MODULO] = PRECEDENCE_PRODUCT,
    };
    return p->token.kind == CEL_TOKEN_OPERATOR ? precedences[p->token.op] : PRECEDENCE_NONE;
}

/* Parses operators that bind more tightly than `above`. */
static cel_expr *parse_binary(parser *p, precedence above)
{
    origin from = here(p);
    cel_expr *left = parse_unary(p);
    for (precedence level = next_precedence(p); level > above; level = next_precedence(p)) {
        cel_operator op = p->token.op;
        uint32_t at = p->token.start;
        push(p, left);
        if (level <= PRECEDENCE_AND) {
            while (at_operator(p, op)) {
                advance(p);
                push(p, parse_binary(p, level));
            }
            left = finish_operator(p, from, op, at);
            continue;
        }
        rule operand_rule = level == PRECEDENCE_RELATION ? RULE_RELATION : RULE_ARITHMETIC;
        advance(p);
        enter(p, operand_rule);
        push(p, parse_binary(p, level));
        p->nesting[operand_rule]--;
        left = deepen(p, finish_operator(p, from, op, at));
    }
    return left;
}

/* An operand of the conditional, which in the server's grammar lies within both inner rules. */
static cel_expr *parse_disjunction(parser *p)
{
    enter(p, RULE_RELATION);
    enter(p, RULE_ARITHMETIC);
    cel_expr *expr = parse_binary(p, PRECEDENCE_NONE);
    p->nesting[RULE_RELATION]--;
    p->nesting[RULE_ARITHMETIC]--;
    return expr;
}

static cel_expr *parse_expression(parser *p)
{
    enter(p, RULE_EXPRESSION);
    origin from = here(p);
    cel_expr *expr = parse_disjunction(p);
    uint32_t at = p->token.start;
    if (accept(p, '?')) {
        push(p, expr);
        push(p, parse_disjunction(p));
        expect(p, ':');
        push(p, parse_expression(p));
        expr = deepen(p, finish_operator(p, from, CEL_OP_CONDITIONAL, at));
    }
    p->nesting[RULE_EXPRESSION]--;
    return expr;
}

cel_expr *cel_parse(arena *mem, str source, unsigned macros, cel_issues *issues)
{
    if (source.len > MAX_CODE_POINTS && utf8_count(source) > MAX_CODE_POINTS) {
        cel_report(issues, CEL_NOWHERE,
                   "expression code point size exceeds limit: size: %zu, limit %d",
                   utf8_count(source), MAX_CODE_POINTS);
        return NULL;
    }
    parser p = {.mem = mem, .source = source, .issues = issues, .macros = macros};
    advance(&p);
    cel_expr *expr = parse_expression(&p);
    if (p.token.kind != CEL_TOKEN_END) {
        fail_expecting(&p, "<EOF>");
    }
    return expr == &p.spare || p.failed ? NULL : expr;
}
