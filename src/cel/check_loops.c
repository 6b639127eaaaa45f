/* Checks macros. The server expands them into plain calls first, so its messages, which these
 * follow, name functions that the author never wrote. */
#include "cel/checker.h"

static const cel_type *report_hidden_call(cel_checker *checker, const cel_expr *loop,
                                          const char *name, const cel_type *const *args,
                                          uint32_t count)
{
    cel_expr call = {.at = loop->at, .name = str_from(name), .count = count, .member = count == 1};
    return cel_report_no_overload(checker, &call, args);
}

static const cel_type *held_type(cel_checker *checker, const cel_expr *loop,
                                 const cel_type *optional)
{
    const cel_type *held = cel_fresh_parameter(&checker->inference);
    if (cel_unify(&checker->inference, optional, cel_optional_of(checker->mem, held))) {
        return cel_substitute(&checker->inference, held);
    }
    report_hidden_call(checker, loop, "hasValue", &optional, 1);
    return report_hidden_call(checker, loop, "value", &optional, 1);
}

static void type_variables(cel_checker *checker, const cel_expr *loop, cel_scope *first,
                           cel_scope *second)
{
    const cel_expr *range = loop->args[CEL_LOOP_RANGE];
    const cel_type *type = cel_substitute(&checker->inference, range->type);
    if (loop->loop >= CEL_LOOP_OPTIONAL_MAP) {
        first->type = loop->loop == CEL_LOOP_BIND ? type : held_type(checker, loop, type);
    } else if (type->kind == CEL_LIST) {
        first->type = second->name.len ? &cel_int : type->params[0];
        second->type = type->params[0];
    } else if (type->kind == CEL_MAP) {
        first->type = type->params[0];
        second->type = type->params[1];
    } else if (cel_type_is_dyn(type) || type->kind == CEL_ERROR || type->kind == CEL_PARAMETER) {
        cel_unify(&checker->inference, &cel_dyn, type);
        first->type = second->type = &cel_dyn;
    } else {
        str text = cel_type_text(checker->mem, type);
        cel_report(checker->issues, range->at,
                   "expression of type '%.*s' cannot be range of a comprehension (must be list, "
                   "map, or dynamic)",
                   STR_ARG(text));
        first->type = second->type = &cel_error_type;
    }
}

/* A filter, which chooses between two values of the type `accumulated`. */
static void check_filter(cel_checker *checker, const cel_expr *loop, const cel_expr *filter,
                         const cel_type *accumulated)
{
    if (!cel_unify(&checker->inference, filter->type, &cel_bool)) {
        const cel_type *args[] = {filter->type, accumulated, accumulated};
        report_hidden_call(checker, loop, "_?_:_", args, COUNT_OF(args));
    }
}

static const cel_type *entries_type(cel_checker *checker, const cel_expr *loop,
                                    const cel_type *body)
{
    const cel_type *key = cel_fresh_parameter(&checker->inference);
    const cel_type *map = cel_map_of(checker->mem, key, cel_fresh_parameter(&checker->inference));
    if (!cel_unify(&checker->inference, body, map)) {
        const cel_type *args[] = {map, body};
        report_hidden_call(checker, loop, "cel.@mapInsert", args, COUNT_OF(args));
    }
    return map;
}

static const cel_type *flat_map_type(cel_checker *checker, const cel_expr *loop,
                                     const cel_type *body)
{
    const cel_type *none = cel_optional_of(checker->mem, cel_fresh_parameter(&checker->inference));
    if (cel_unify(&checker->inference, none, body)) {
        return cel_more_general(none, body);
    }
    const cel_type *args[] = {&cel_bool, body, none};
    return report_hidden_call(checker, loop, "_?_:_", args, COUNT_OF(args));
}

static const cel_type *result_type(cel_checker *checker, const cel_expr *loop,
                                   const cel_type *variable)
{
    const cel_expr *body = loop->args[CEL_LOOP_BODY];
    switch (loop->loop) {
    case CEL_LOOP_ALL:
    case CEL_LOOP_EXISTS:
        cel_check_condition(checker, body);
        return &cel_bool;
    case CEL_LOOP_EXISTS_ONE:
        check_filter(checker, loop, body, &cel_int);
        return &cel_bool;
    case CEL_LOOP_FILTER: {
        const cel_type *list = cel_list_of(checker->mem, variable);
        check_filter(checker, loop, body, list);
        return list;
    }
    case CEL_LOOP_MAP:
        return cel_list_of(checker->mem, body->type);
    case CEL_LOOP_TRANSFORM_MAP:
        return cel_map_of(checker->mem, variable, body->type);
    case CEL_LOOP_TRANSFORM_ENTRIES:
        return entries_type(checker, loop, body->type);
    case CEL_LOOP_OPTIONAL_MAP:
        return cel_optional_of(checker->mem, body->type);
    case CEL_LOOP_OPTIONAL_FLAT_MAP:
        return flat_map_type(checker, loop, body->type);
    default:
        return body->type;
    }
}

const cel_type *cel_check_loop(cel_checker *checker, cel_expr *expr)
{
    size_t known_issues = checker->issues->list.count;
    cel_check_expr(checker, expr->args[CEL_LOOP_RANGE]);
    if (cel_is_optional_map(expr) && checker->issues->list.count > known_issues) {
        /* The server's expansion has the target twice, and so each of its faults. */
        cel_check_expr(checker, expr->args[CEL_LOOP_RANGE]);
    }

    /* No two variables share a number: one that is worked out lazily may run within other loops. */
    expr->index = checker->facts.local_count;
    cel_scope first = {.outer = checker->scope, .name = expr->variables[0], .index = expr->index};
    cel_scope second = {.outer = &first, .name = expr->variables[1], .index = expr->index + 1};
    checker->facts.local_count += second.name.len ? 2 : 1;
    type_variables(checker, expr, &first, &second);

    checker->scope = second.name.len ? &second : &first;
    for (size_t part = expr->count - 1; part >= CEL_LOOP_BODY; part--) {
        cel_check_expr(checker, expr->args[part]);
    }
    checker->scope = first.outer;

    const cel_type *type = result_type(checker, expr, first.type);
    if (expr->count > CEL_LOOP_CONDITION) {
        check_filter(checker, expr, expr->args[CEL_LOOP_CONDITION], type);
    }
    return cel_substitute(&checker->inference, type);
}
