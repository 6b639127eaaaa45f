#include "cel/unify.h"

const cel_type *cel_fresh_parameter(cel_inference *inference)
{
    VECTOR_PUSH(inference->mem, &inference->bound, NULL);
    cel_type *parameter = ARENA_NEW(inference->mem, cel_type);
    if (!parameter || arena_failed(inference->mem)) {
        return &cel_error_type;
    }
    parameter->kind = CEL_PARAMETER;
    parameter->serial = (uint32_t)inference->bound.count;
    return parameter;
}

static const cel_type *binding_of(const cel_inference *inference, const cel_type *type)
{
    return type->serial ? inference->bound.items[type->serial - 1] : NULL;
}

static bool mentions(const cel_inference *inference, const cel_type *type,
                     const cel_type *parameter)
{
    if (!type || type == parameter) {
        return type != NULL;
    }
    return mentions(inference, binding_of(inference, type), parameter) ||
           mentions(inference, type->params[0], parameter) ||
           mentions(inference, type->params[1], parameter);
}

static bool bind_parameter(cel_inference *inference, const cel_type *parameter,
                           const cel_type *type)
{
    if (mentions(inference, type, parameter)) {
        return false;
    }
    VECTOR_PUSH(inference->mem, &inference->undo,
                (cel_binding){parameter->serial, binding_of(inference, parameter)});
    inference->bound.items[parameter->serial - 1] = type;
    return true;
}

static bool is_as_general(const cel_type *a, const cel_type *b)
{
    if (!a || cel_type_is_dyn(a) || a->kind == CEL_PARAMETER) {
        return true;
    }
    if (!b || a->kind != b->kind || !str_equal(a->name, b->name)) {
        return false;
    }
    return a->kind == CEL_TYPE ||
           (is_as_general(a->params[0], b->params[0]) && is_as_general(a->params[1], b->params[1]));
}

const cel_type *cel_more_general(const cel_type *a, const cel_type *b)
{
    return is_as_general(a, b) ? a : b;
}

static bool fits(cel_inference *inference, const cel_type *from, const cel_type *to);

/* A parameter that is already bound widens to take in `type`. */
static bool fits_parameter(cel_inference *inference, const cel_type *type,
                           const cel_type *parameter)
{
    const cel_type *known = binding_of(inference, parameter);
    if (type == parameter || cel_type_equal(type, known)) {
        return true;
    }
    if (!known) {
        return bind_parameter(inference, parameter, type);
    }
    if (!fits(inference, type, known)) {
        return false;
    }
    bind_parameter(inference, parameter, cel_more_general(type, known));
    return true;
}

static bool accepts_null(const cel_type *type)
{
    switch (type->kind) {
    case CEL_NULL:
    case CEL_DURATION:
    case CEL_TIMESTAMP:
    case CEL_OPTIONAL:
    case CEL_OPAQUE:
    case CEL_OBJECT:
        return true;
    default:
        return type->nullable;
    }
}

static bool fits_anything(const cel_type *type)
{
    return cel_type_is_dyn(type) || type->kind == CEL_ERROR;
}

static bool fits(cel_inference *inference, const cel_type *from, const cel_type *to)
{
    if (from == to || !from || !to) {
        return from == to;
    }
    if (to->serial) {
        bool was_bound = binding_of(inference, to);
        bool fitted = fits_parameter(inference, from, to);
        if (fitted || was_bound) {
            return fitted;
        }
    }
    if (from->serial) {
        return fits_parameter(inference, to, from);
    }
    if (fits_anything(from) || fits_anything(to)) {
        return true;
    }
    if (from->kind == CEL_NULL || to->kind == CEL_NULL) {
        return accepts_null(from) && accepts_null(to);
    }
    if (from->kind != to->kind || !str_equal(from->name, to->name)) {
        return false;
    }
    return from->kind == CEL_TYPE || (fits(inference, from->params[0], to->params[0]) &&
                                      fits(inference, from->params[1], to->params[1]));
}

static bool end_attempt(cel_inference *inference, bool succeeded)
{
    for (size_t i = inference->undo.count; !succeeded && i > 0; i--) {
        cel_binding before = inference->undo.items[i - 1];
        inference->bound.items[before.serial - 1] = before.type;
    }
    inference->undo.count = 0;
    return succeeded;
}

bool cel_unify(cel_inference *inference, const cel_type *from, const cel_type *to)
{
    return end_attempt(inference, fits(inference, from, to));
}

/* The fresh parameters that stand for an overload's own in one call. */
typedef struct renaming {
    size_t count;
    str names[CEL_MAX_PARAMS];
    const cel_type *fresh[CEL_MAX_PARAMS];
} renaming;

static const cel_type *instantiate(cel_inference *inference, const cel_type *type,
                                   renaming *renamed)
{
    if (type && type->params[0]) {
        const cel_type *first = instantiate(inference, type->params[0], renamed);
        return cel_type_with(inference->mem, type, first,
                             instantiate(inference, type->params[1], renamed));
    }
    if (!type || type->kind != CEL_PARAMETER) {
        return type;
    }
    for (size_t i = 0; i < renamed->count; i++) {
        if (str_equal(renamed->names[i], type->name)) {
            return renamed->fresh[i];
        }
    }
    renamed->names[renamed->count] = type->name;
    renamed->fresh[renamed->count] = cel_fresh_parameter(inference);
    return renamed->fresh[renamed->count++];
}

const cel_type *cel_unify_call(cel_inference *inference, const cel_overload *overload,
                               const cel_type *const *args, size_t count)
{
    if (count != cel_param_count(overload)) {
        return NULL;
    }
    renaming renamed;
    renamed.count = 0;
    bool fitted = true;
    for (size_t i = 0; fitted && i < count; i++) {
        fitted = fits(inference, args[i], instantiate(inference, overload->params[i], &renamed));
    }
    if (!end_attempt(inference, fitted)) {
        return NULL;
    }
    return cel_substitute(inference, instantiate(inference, overload->result, &renamed));
}

static const cel_type *fill_in(cel_inference *inference, const cel_type *type, bool unknown_is_dyn)
{
    while (type && binding_of(inference, type)) {
        type = binding_of(inference, type);
    }
    if (!type || !type->params[0]) {
        return type && type->serial && unknown_is_dyn ? &cel_dyn : type;
    }
    return cel_type_with(inference->mem, type, fill_in(inference, type->params[0], unknown_is_dyn),
                         fill_in(inference, type->params[1], unknown_is_dyn));
}

const cel_type *cel_substitute(cel_inference *inference, const cel_type *type)
{
    return fill_in(inference, type, false);
}

const cel_type *cel_settle(cel_inference *inference, const cel_type *type)
{
    return fill_in(inference, type, true);
}
