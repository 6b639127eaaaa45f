/* Checks names, selections and calls. */
#include "cel/checker.h"

#include "cel/definitions.h"
#include "cel/parser.h"
#include "cel/protobuf.h"

/* `x.map(a, {a: a})` doubles a type each time that it is repeated. */
enum { MAX_TYPE_PARTS = 1024 };

const cel_type *cel_report_undeclared(cel_checker *checker, const cel_expr *expr)
{
    cel_report(checker->issues, expr->at, "undeclared reference to '%.*s' (in container '')",
               STR_ARG(expr->name));
    return &cel_error_type;
}

const cel_type *cel_report_mismatch(cel_checker *checker, uint32_t at, const cel_type *expected,
                                    const cel_type *found)
{
    str expected_text = cel_type_text(checker->mem, expected);
    str found_text = cel_type_text(checker->mem, found);
    cel_report(checker->issues, at, "expected type '%.*s' but found '%.*s'", STR_ARG(expected_text),
               STR_ARG(found_text));
    return &cel_error_type;
}

const cel_type *cel_report_no_overload(cel_checker *checker, const cel_expr *call,
                                       const cel_type *const *args)
{
    buffer signature = buffer_make(checker->mem);
    buffer_add_c(&signature, call->member ? "" : "(");
    for (size_t i = 0; i < call->count; i++) {
        buffer_add_c(&signature, i > call->member ? ", " : "");
        buffer_add(&signature,
                   cel_type_text(checker->mem, cel_settle(&checker->inference, args[i])));
        buffer_add_c(&signature, call->member && !i ? ".(" : "");
    }
    cel_report(checker->issues, call->at,
               "found no matching overload for '%.*s' applied to '%.*s)'", STR_ARG(call->name),
               STR_ARG(buffer_str(&signature)));
    return &cel_error_type;
}

static const cel_type *refer(cel_expr *expr, cel_referent referent, size_t index,
                             const cel_type *type)
{
    expr->referent = referent;
    expr->index = (uint32_t)index;
    return type;
}

static const cel_type *resolve_variable(cel_checker *checker, cel_expr *expr, str name)
{
    const cel_env *env = checker->env;
    for (const cel_scope *scope = checker->scope; scope; scope = scope->outer) {
        if (str_equal(scope->name, name)) {
            return refer(expr, CEL_REFERS_TO_LOCAL, scope->index, scope->type);
        }
    }
    for (size_t slot = 0; slot < env->variable_count; slot++) {
        if (env->variables[slot].type && str_equal(env->variables[slot].name, name)) {
            checker->facts.slots_used |= UINT64_C(1) << slot;
            return refer(expr, CEL_REFERS_TO_SLOT, slot, env->variables[slot].type);
        }
    }
    if (env->has_definitions && str_is(name, "variables")) {
        return refer(expr, CEL_REFERS_TO_DEFINITIONS, 0, &cel_definitions_type);
    }
    return NULL;
}

static const cel_type *find_type(const cel_checker *checker, str name)
{
    const cel_env *env = checker->env;
    const cel_type *type = cel_find_type(env->functions, name);
    if (!type && env->find_type) {
        type = env->find_type(env->context, checker->issues->mem, name);
    }
    const cel_message *message = type ? NULL : cel_find_message(name);
    return message ? message->type : type;
}

const cel_type *cel_resolve_name(cel_checker *checker, cel_expr *expr, str name)
{
    const cel_type *type = resolve_variable(checker, expr, name);
    if (type) {
        return type;
    }
    if (str_is(name, "google.protobuf.NullValue.NULL_VALUE")) {
        expr->constant = value_int(0);
        return refer(expr, CEL_REFERS_TO_CONSTANT, 0, &cel_int);
    }
    const cel_type *named = find_type(checker, name);
    if (!named) {
        return NULL;
    }
    expr->constant = cel_type_value(named);
    return refer(expr, CEL_REFERS_TO_CONSTANT, 0,
                 cel_type_with(checker->mem, &cel_type_type, named, NULL));
}

/* Spares most selections the building of a dotted name that could refer to nothing. */
static bool may_be_dotted_name(const cel_checker *checker, const cel_expr *select)
{
    const cel_expr *root = select;
    while (root->kind == CEL_EXPR_SELECT) {
        root = root->args[0];
    }
    if (root->kind != CEL_EXPR_NAME) {
        return false;
    }
    bool is_variable = str_is(root->name, "variables");
    for (size_t slot = 0; slot < checker->env->variable_count; slot++) {
        str name = checker->env->variables[slot].name;
        if (name.len > root->name.len && name.data[root->name.len] == '.' &&
            str_has_prefix(name, root->name)) {
            return true;
        }
        is_variable = is_variable || str_equal(name, root->name);
    }
    for (const cel_scope *scope = checker->scope; scope && !is_variable; scope = scope->outer) {
        is_variable = str_equal(scope->name, root->name);
    }
    return !is_variable;
}

const cel_type *cel_check_field(cel_checker *checker, const cel_type *object, str name, uint32_t at)
{
    const cel_type *type = NULL;
    if (object == &cel_definitions_type) {
        type = cel_definition_type(checker->mem, checker->env, name);
    } else if (object->field) {
        type = object->field(object, checker->issues->mem, name);
    } else {
        cel_report(checker->issues, at, "unexpected failed resolution of '%.*s'",
                   STR_ARG(object->name));
        return &cel_error_type;
    }
    if (!type) {
        cel_report(checker->issues, at, "undefined field '%.*s'", STR_ARG(name));
    }
    return type ? type : &cel_error_type;
}

static const cel_type *field_type(cel_checker *checker, const cel_type *owner, str name,
                                  uint32_t at)
{
    if (owner->kind == CEL_MAP) {
        return owner->params[1];
    }
    if (owner->kind == CEL_OBJECT) {
        return cel_check_field(checker, owner, name, at);
    }
    if (owner->kind == CEL_PARAMETER) {
        cel_unify(&checker->inference, &cel_dyn, owner);
    } else if (!cel_type_is_dyn(owner) && owner->kind != CEL_ERROR) {
        str text = cel_type_text(checker->mem, owner);
        cel_report(checker->issues, at, "type '%.*s' does not support field selection",
                   STR_ARG(text));
    }
    return &cel_dyn;
}

static const cel_type *check_selection(cel_checker *checker, cel_expr *expr, str name,
                                       bool optional)
{
    const cel_type *owner =
        cel_substitute(&checker->inference, cel_check_expr(checker, expr->args[0]));
    if (owner->kind == CEL_OPTIONAL) {
        owner = owner->params[0];
        optional = true;
    }
    const cel_type *type = field_type(checker, owner, name, expr->at);
    return optional ? cel_optional_of(checker->mem, type) : type;
}

static const cel_type *check_select(cel_checker *checker, cel_expr *expr)
{
    if (may_be_dotted_name(checker, expr)) {
        str name = cel_dotted_name(checker->mem, expr);
        const cel_type *type = cel_resolve_name(checker, expr, name);
        if (type) {
            expr->kind = CEL_EXPR_NAME;
            expr->name = name;
            expr->count = 0;
            return type;
        }
    }
    return check_selection(checker, expr, expr->name, false);
}

bool cel_check_condition(cel_checker *checker, const cel_expr *operand)
{
    bool fits = cel_unify(&checker->inference, operand->type, &cel_bool);
    if (!fits) {
        cel_report_mismatch(checker, operand->at, &cel_bool, operand->type);
    }
    return fits;
}

static const cel_type *check_logic(cel_checker *checker, const cel_expr *call)
{
    for (size_t i = 0; i < call->count; i++) {
        cel_check_expr(checker, call->args[i]);
    }
    bool valid = true;
    for (size_t i = 0; i < call->count; i++) {
        valid = cel_check_condition(checker, call->args[i]) && valid;
    }
    return valid ? &cel_bool : &cel_error_type;
}

/* `sets.contains(a, b)` has been parsed as a member call on `sets`. */
static const cel_function *find_function(cel_checker *checker, cel_expr *call)
{
    const cel_functions *functions = checker->env->functions;
    if (call->op) {
        return cel_operator_function(functions, call->op);
    }
    if (call->member && call->args[0]->kind == CEL_EXPR_NAME) {
        str name = STR_CONCAT(checker->mem, call->args[0]->name, STR("."), call->name);
        const cel_function *function = cel_find_function(functions, name);
        if (function) {
            call->name = name;
            call->member = false;
            call->args++;
            call->count--;
            return function;
        }
    }
    return cel_find_function(functions, call->name);
}

static const cel_type *choose_overload(cel_checker *checker, cel_expr *call,
                                       const cel_type *const *args)
{
    const cel_type *result = NULL;
    for (size_t i = 0; i < call->function->overloads.count; i++) {
        const cel_overload *overload = call->function->overloads.items[i];
        const cel_type *type =
            overload->member == call->member
                ? cel_unify_call(&checker->inference, overload, args, call->count)
                : NULL;
        if (type && !result) {
            call->overload = overload;
            result = type;
        } else if (type) {
            call->ambiguous = true;
            result = cel_type_is_dyn(result) || cel_type_equal(type, result) ? result : &cel_dyn;
        }
    }
    return result ? result : cel_report_no_overload(checker, call, args);
}

static const cel_type *check_call(cel_checker *checker, cel_expr *call)
{
    if (call->op == CEL_OP_OPTIONAL_SELECT) {
        call->args[1]->type = &cel_string;
        return check_selection(checker, call, value_str(call->args[1]->constant), true);
    }
    if (call->op == CEL_OP_AND || call->op == CEL_OP_OR) {
        return check_logic(checker, call);
    }
    call->function = find_function(checker, call);
    const cel_type **args = ARENA_ARRAY(checker->mem, const cel_type *, call->count);
    if (!args) {
        return &cel_error_type;
    }
    /* The target comes last, as it does in the server: inference depends on the order. */
    for (size_t i = call->member; i < call->count; i++) {
        args[i] = cel_check_expr(checker, call->args[i]);
    }
    if (call->member) {
        args[0] = cel_check_expr(checker, call->args[0]);
    }
    return call->function ? choose_overload(checker, call, args)
                          : cel_report_undeclared(checker, call);
}

static const cel_type *infer(cel_checker *checker, cel_expr *expr)
{
    switch (expr->kind) {
    case CEL_EXPR_LITERAL:
        return cel_type_of(expr->constant);
    case CEL_EXPR_NAME: {
        const cel_type *type = cel_resolve_name(checker, expr, expr->name);
        return type ? type : cel_report_undeclared(checker, expr);
    }
    case CEL_EXPR_SELECT:
        return check_select(checker, expr);
    case CEL_EXPR_HAS:
        check_selection(checker, expr, expr->name, false);
        return &cel_bool;
    case CEL_EXPR_CALL:
        return check_call(checker, expr);
    case CEL_EXPR_OBJECT:
        return cel_check_object(checker, expr);
    case CEL_EXPR_LOOP:
        return cel_check_loop(checker, expr);
    default:
        return cel_check_container(checker, expr);
    }
}

static size_t count_parts(const cel_type *type)
{
    return type ? 1 + count_parts(type->params[0]) + count_parts(type->params[1]) : 0;
}

const cel_type *cel_check_expr(cel_checker *checker, cel_expr *expr)
{
    expr->type = infer(checker, expr);
    if (expr->type->params[0] && count_parts(expr->type) > MAX_TYPE_PARTS) {
        cel_report(checker->issues, expr->at, "the type has more than %d parts", MAX_TYPE_PARTS);
        expr->type = &cel_error_type;
    }
    return expr->type;
}

/* What keeps an expression from being shared: the number of the outermost macro variable that it
 * uses without binding it, or one of these. */
enum { NEVER_SHARED = -1, USES_NOTHING = INT32_MAX };

static int32_t own_dependency(const cel_env *env, const cel_expr *expr)
{
    if (expr->type->changeable) {
        return NEVER_SHARED;
    }
    switch (expr->referent) {
    case CEL_REFERS_TO_LOCAL:
        return (int32_t)expr->index;
    case CEL_REFERS_TO_SLOT:
        return env->sharing && env->sharing->slots >> expr->index & 1 ? USES_NOTHING : NEVER_SHARED;
    case CEL_REFERS_TO_DEFINITIONS:
        return NEVER_SHARED;
    default:
        return USES_NOTHING;
    }
}

/* Fills in what is known only at the end, and returns the dependency. */
static int32_t settle(cel_checker *checker, cel_expr *expr)
{
    expr->type = expr->type ? cel_settle(&checker->inference, expr->type) : &cel_error_type;
    int32_t dependency = own_dependency(checker->env, expr);
    for (size_t i = 0; i < expr->count; i++) {
        int32_t inner = settle(checker, expr->args[i]);
        dependency = MIN_OF(dependency, inner);
    }
    if (expr->kind == CEL_EXPR_LOOP && dependency >= (int32_t)expr->index) {
        dependency = USES_NOTHING;
    }
    expr->shareable = dependency == USES_NOTHING;
    return dependency;
}

cel_tree_facts cel_check_tree(arena *scratch, const cel_env *env, cel_expr *tree,
                              cel_issues *issues)
{
    cel_checker checker = {.mem = scratch, .env = env, .issues = issues, .inference.mem = scratch};
    cel_check_expr(&checker, tree);
    settle(&checker, tree);
    if (!issues->total && !arena_failed(scratch)) {
        cel_validate_literals(&checker, tree, false);
    }
    return checker.facts;
}
