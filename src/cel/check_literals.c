/* Checks list, map and object literals. */
#include "cel/checker.h"

#include "cel/protobuf.h"

/* The type that an item or value contributes: for `?x`, what x holds. */
static const cel_type *check_element(cel_checker *checker, cel_expr *element)
{
    const cel_type *type = cel_check_expr(checker, element);
    if (element->optional && type->kind == CEL_OPTIONAL) {
        return type->params[0];
    }
    if (element->optional && !cel_type_is_dyn(type)) {
        cel_report_mismatch(checker, element->at, cel_optional_of(checker->mem, type), type);
    }
    return type;
}

static const cel_type *join(cel_checker *checker, const cel_type *so_far, const cel_type *next)
{
    if (!so_far) {
        return next;
    }
    return cel_unify(&checker->inference, so_far, next) ? cel_more_general(so_far, next) : &cel_dyn;
}

/* A list's arguments are one column; a map's are two. */
static size_t column_count(const cel_expr *container)
{
    return container->kind == CEL_EXPR_MAP ? 2 : 1;
}

const cel_type *cel_check_container(cel_checker *checker, cel_expr *expr)
{
    size_t columns = column_count(expr);
    const cel_type *types[2] = {NULL, NULL};
    for (size_t i = 0; i < expr->count; i++) {
        types[i % columns] =
            join(checker, types[i % columns], check_element(checker, expr->args[i]));
    }
    for (size_t i = 0; !expr->count && i < columns; i++) {
        types[i] = cel_fresh_parameter(&checker->inference);
    }
    return cel_type_with(checker->mem, columns == 2 ? &cel_map : &cel_list, types[0], types[1]);
}

static void check_initialiser(cel_checker *checker, const cel_type *object, cel_expr *key,
                              cel_expr *element)
{
    str name = value_str(key->constant);
    key->type = &cel_string;
    const cel_type *given = check_element(checker, element);
    const cel_type *wanted = cel_check_field(checker, object, name, key->at);
    if (!cel_unify(&checker->inference, wanted, given)) {
        str wanted_text = cel_type_text(checker->mem, wanted);
        str given_text = cel_type_text(checker->mem, given);
        cel_report(checker->issues, key->at,
                   "expected type of field '%.*s' is '%.*s' but provided type is '%.*s'",
                   STR_ARG(name), STR_ARG(wanted_text), STR_ARG(given_text));
    }
}

const cel_type *cel_check_object(cel_checker *checker, cel_expr *expr)
{
    const cel_type *named = cel_resolve_name(checker, expr, expr->name);
    if (!named) {
        return cel_report_undeclared(checker, expr);
    }
    const cel_message *message = cel_find_message(expr->name);
    const cel_type *result =
        named->kind == CEL_TYPE && named->params[0] ? named->params[0] : &cel_error_type;
    cel_type layout = {.kind = CEL_OBJECT, .name = expr->name};
    if (message) {
        layout.field = cel_table_field;
        layout.detail = message->fields;
    } else if (result->kind == CEL_ERROR) {
        cel_report(checker->issues, expr->at, "'%.*s' is not a type", STR_ARG(named->name));
    } else if (result->kind != CEL_OBJECT) {
        cel_report(checker->issues, expr->at, "'%.*s' is not a message type",
                   STR_ARG(result->name));
        result = &cel_error_type;
    }
    for (size_t i = 0; i < expr->count; i += 2) {
        check_initialiser(checker, !message && result->kind == CEL_OBJECT ? result : &layout,
                          expr->args[i], expr->args[i + 1]);
    }
    return result;
}

static const cel_type *settled_element_type(const cel_expr *element)
{
    return element->optional ? element->type->params[0] : element->type;
}

static void validate_container(cel_checker *checker, const cel_expr *container)
{
    for (size_t i = 0; i < container->count; i++) {
        const cel_expr *element = container->args[i];
        if (element->optional && element->type->kind != CEL_OPTIONAL) {
            /* The server fails on a dyn here with an internal error. */
            cel_report_mismatch(checker, element->at, &cel_optional, element->type);
            return;
        }
    }
    size_t columns = column_count(container);
    for (size_t i = columns; i < container->count; i++) {
        const cel_type *first = settled_element_type(container->args[i % columns]);
        const cel_type *type = settled_element_type(container->args[i]);
        if (!cel_type_equal(first, type)) {
            cel_report_mismatch(checker, container->args[i]->at, first, type);
            if (container->kind == CEL_EXPR_LIST) {
                return;
            }
        }
    }
}

void cel_validate_literals(cel_checker *checker, const cel_expr *expr, bool may_mix)
{
    const cel_overload *overload = expr->kind == CEL_EXPR_CALL ? expr->overload : NULL;
    for (size_t i = 0; i < expr->count; i++) {
        cel_validate_literals(checker, expr->args[i],
                              may_mix || (overload && overload->mixed_literals));
    }
    if (overload && overload->validate) {
        overload->validate(expr, checker->issues);
    }
    if (!may_mix && (expr->kind == CEL_EXPR_LIST || expr->kind == CEL_EXPR_MAP)) {
        validate_container(checker, expr);
    }
}
