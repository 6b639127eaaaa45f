/* Runs a parsed template. Evaluation gives an absent value for a failure. */
#include "base/limits.h"
#include "template/tree.h"
#include "value/members.h"

/* Enough to write out the largest object once, or for about 250,000 steps. */
#define MAX_WORK MEBIBYTES(8)

typedef struct variable {
    str name;
    value value;
} variable;

typedef struct renderer {
    const text_template *compiled;
    template_work work;
    buffer *out;
    size_t end;                 /* the length that `out` may reach */
    VECTOR(variable) variables; /* innermost last */
    size_t first_variable;      /* of the named template that is running */
    unsigned depth;
    size_t at; /* the statement that is running */
} renderer;

typedef enum flow { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_TOO_LONG, FLOW_FAILED } flow;

static value run_pipeline(renderer *r, const template_pipeline *pipeline, value dot);
static flow run_block(renderer *r, const template_block *block, value dot);

static bool is_failure(value result)
{
    return result.kind == VALUE_ABSENT;
}

static bool descend(renderer *r)
{
    return ++r->depth <= LIMIT_NESTING_DEPTH || error_set(r->work.err, "nested too deeply");
}

static value *find_variable(renderer *r, str name)
{
    for (size_t i = r->variables.count; i > r->first_variable; i--) {
        if (str_equal(r->variables.items[i - 1].name, name)) {
            return template_spend(&r->work, (r->variables.count - i) * (1 + name.len))
                       ? &r->variables.items[i - 1].value
                       : NULL;
        }
    }
    error_set(r->work.err, "undefined variable $%.*s", STR_ARG(name));
    return NULL;
}

static bool set_variable(renderer *r, str name, value item)
{
    value *slot = find_variable(r, name);
    if (slot) {
        *slot = item;
    }
    return slot;
}

static value run_operand(renderer *r, const template_operand *operand, value dot);

/* `piped` is the last argument, unless it is absent. */
static value call(renderer *r, const template_function *function, const template_operand *operands,
                  size_t count, value piped, value dot)
{
    size_t total = count + !is_failure(piped);
    if (total < function->fewest || total > function->most) {
        return template_fail(&r->work, "wrong number of arguments for %s", function->name);
    }
    list_builder arguments = {0};
    for (size_t i = 0; i < total; i++) {
        value argument = i < count ? run_operand(r, &operands[i], dot) : piped;
        if (is_failure(argument) || (function->stops_at && function->stops_at(argument))) {
            return argument;
        }
        list_add(r->work.mem, &arguments, argument);
    }
    if (!template_spend(&r->work, total * TEMPLATE_STEP_COST)) {
        return value_absent();
    }
    return function->call(&r->work, arguments.items, arguments.count);
}

static value run_term(renderer *r, const template_operand *operand, value dot)
{
    switch (operand->kind) {
    case OPERAND_CONSTANT:
        return operand->constant;
    case OPERAND_DOT:
        return dot;
    case OPERAND_VARIABLE: {
        const value *slot = find_variable(r, operand->variable);
        return slot ? *slot : value_absent();
    }
    case OPERAND_FUNCTION:
        return call(r, operand->function, NULL, 0, value_absent(), dot);
    default: {
        value result = descend(r) ? run_pipeline(r, operand->pipeline, dot) : value_absent();
        r->depth--;
        return result;
    }
    }
}

static value run_operand(renderer *r, const template_operand *operand, value dot)
{
    if (!template_spend(&r->work, (1 + operand->fields.count) * TEMPLATE_STEP_COST)) {
        return value_absent();
    }
    value result = run_term(r, operand, dot);
    for (size_t i = 0; i < operand->fields.count && !is_failure(result); i++) {
        result = value_get(result, operand->fields.items[i]);
        if (is_failure(result)) {
            return template_fail(&r->work, "no key \"%.*s\"", STR_ARG(operand->fields.items[i]));
        }
    }
    return result;
}

static value run_command(renderer *r, const template_command *command, value piped, value dot)
{
    const template_operand *first = &command->items[0];
    if (first->kind == OPERAND_FUNCTION && !first->fields.count) {
        return call(r, first->function, first + 1, command->count - 1, piped, dot);
    }
    if (command->count > 1 || !is_failure(piped)) {
        return template_fail(&r->work, "only a function takes arguments");
    }
    if (first->kind == OPERAND_CONSTANT && first->constant.kind == VALUE_NULL) {
        return template_fail(&r->work, "nil is not a command");
    }
    return run_operand(r, first, dot);
}

static value run_pipeline(renderer *r, const template_pipeline *pipeline, value dot)
{
    value result = pipeline->commands.count ? value_absent() : value_null();
    for (size_t i = 0; i < pipeline->commands.count; i++) {
        result = run_command(r, &pipeline->commands.items[i], result, dot);
        if (is_failure(result)) {
            return result;
        }
    }
    for (size_t i = 0; i < pipeline->variables.count; i++) {
        str name = pipeline->variables.items[i];
        if (!pipeline->assigns) {
            VECTOR_PUSH(r->work.mem, &r->variables, (variable){name, result});
        } else if (!set_variable(r, name, result)) {
            return value_absent();
        }
    }
    return result;
}

static flow emit(renderer *r, str text)
{
    size_t room = r->end - r->out->len;
    buffer_add(r->out, str_slice(text, 0, MIN_OF(text.len, room)));
    return text.len > room ? FLOW_TOO_LONG : FLOW_ON;
}

static flow run_iteration(renderer *r, const template_statement *range, value key, value item)
{
    const str_list *names = &range->pipeline.variables;
    for (size_t i = 0; i < names->count; i++) {
        if (!set_variable(r, names->items[i], i + 1 < names->count ? key : item)) {
            return FLOW_FAILED;
        }
    }
    size_t scope = r->variables.count;
    flow result = run_block(r, &range->body, item);
    r->variables.count = scope;
    return result == FLOW_CONTINUE ? FLOW_ON : result;
}

static flow run_range(renderer *r, const template_statement *range, value over, value dot)
{
    bool counts = over.kind == VALUE_INT && range->pipeline.variables.count < 2;
    if (!counts && over.kind != VALUE_LIST && over.kind != VALUE_MAP && over.kind != VALUE_NULL) {
        template_fail(&r->work, "cannot range over a value of type %s", go_type_name(over));
        return FLOW_FAILED;
    }
    if (over.kind == VALUE_MAP) {
        if (!template_spend(&r->work, over.len * sizeof(value_member))) {
            return FLOW_FAILED;
        }
        over = value_map_sorted(r->work.mem, over);
    }
    int64_t count = counts ? over.as.integer : (int64_t)value_count(over);
    flow result = count > 0 ? FLOW_ON : run_block(r, &range->otherwise, dot);
    for (int64_t i = 0; i < count && result == FLOW_ON; i++) {
        if (over.kind == VALUE_MAP) {
            result = run_iteration(r, range, over.as.members[i].key, over.as.members[i].value);
        } else {
            value item = counts ? go_integer(over.aux, i) : over.as.items[i];
            result = run_iteration(r, range, go_integer(GO_INT, i), item);
        }
    }
    return result == FLOW_BREAK ? FLOW_ON : result;
}

/* Runs a whole template, which sees no variable but its own $. */
static flow run_template(renderer *r, const template_block *body, value data)
{
    size_t outer = r->first_variable;
    r->first_variable = r->variables.count;
    VECTOR_PUSH(r->work.mem, &r->variables, (variable){STR(""), data});
    flow result = run_block(r, body, data);
    r->variables.count = r->first_variable;
    r->first_variable = outer;
    return result;
}

static flow run_control(renderer *r, const template_statement *control, value subject, value dot)
{
    if (control->kind == STATEMENT_RANGE) {
        return run_range(r, control, subject, dot);
    }
    if (!template_is_true(subject)) {
        return run_block(r, &control->otherwise, dot);
    }
    return run_block(r, &control->body, control->kind == STATEMENT_WITH ? subject : dot);
}

static flow run_statement(renderer *r, const template_statement *statement, value dot)
{
    r->at = statement->at;
    size_t scope = r->variables.count;
    value result = run_pipeline(r, &statement->pipeline, dot);
    if (is_failure(result)) {
        return FLOW_FAILED;
    }
    switch (statement->kind) {
    case STATEMENT_TEXT:
        return emit(r, statement->text);
    case STATEMENT_BREAK:
        return FLOW_BREAK;
    case STATEMENT_CONTINUE:
        return FLOW_CONTINUE;
    case STATEMENT_PRINT:
        if (statement->pipeline.variables.count) {
            return FLOW_ON;
        }
        result = template_print(&r->work, &result, 1);
        return is_failure(result) ? FLOW_FAILED : emit(r, value_str(result));
    case STATEMENT_CALL: {
        const template_block *body = table_get(&r->compiled->definitions, statement->text);
        if (!body) {
            template_fail(&r->work, "no template \"%.*s\"", STR_ARG(statement->text));
            return FLOW_FAILED;
        }
        return run_template(r, body, result);
    }
    default: {
        flow outcome = run_control(r, statement, result, dot);
        r->variables.count = scope;
        return outcome;
    }
    }
}

static flow run_block(renderer *r, const template_block *block, value dot)
{
    bool may_run = descend(r) && template_spend(&r->work, (1 + block->count) * TEMPLATE_STEP_COST);
    flow result = may_run ? FLOW_ON : FLOW_FAILED;
    for (size_t i = 0; i < block->count && result == FLOW_ON; i++) {
        result = run_statement(r, &block->items[i], dot);
    }
    r->depth--;
    return result;
}

template_outcome template_render(const text_template *compiled, value data, size_t max_bytes,
                                 buffer *out, admit_error *err)
{
    renderer r = {compiled, {out->mem, err, MAX_WORK}, out, .end = out->len + max_bytes};
    flow result = run_template(&r, &compiled->body, data);
    if (result == FLOW_TOO_LONG) {
        error_set(err, "the output passes %zu bytes", max_bytes);
        return TEMPLATE_TOO_LONG;
    }
    if (result == FLOW_FAILED || !template_spend(&r.work, 0)) {
        err->line = str_line_at(compiled->source, r.at);
        return TEMPLATE_FAILED;
    }
    return TEMPLATE_RENDERED;
}
