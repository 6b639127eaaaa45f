/* Functions that make and open optionals. */
#include "cellib/libraries.h"
#include "value/edit.h"

static value of(cel_run *run, const value *args)
{
    return cel_some(run->mem, args[0]);
}

static value none(UNUSED cel_run *run, UNUSED const value *args)
{
    return cel_none();
}

static bool is_zero(value v)
{
    switch (v.kind) {
    case VALUE_NULL:
        return true;
    case VALUE_BOOL:
    case VALUE_INT:
    case VALUE_UINT:
    case VALUE_DURATION:
        return !v.as.integer;
    case VALUE_DOUBLE:
        return v.as.real == 0;
    case VALUE_STRING:
    case VALUE_BYTES:
    case VALUE_LIST:
    case VALUE_MAP:
        return !v.len;
    case VALUE_TIMESTAMP:
        return v.as.integer == CEL_FIRST_SECOND && !v.len;
    default:
        return false;
    }
}

static value of_non_zero(cel_run *run, const value *args)
{
    return is_zero(args[0]) ? cel_none() : of(run, args);
}

static value has_value(UNUSED cel_run *run, const value *args)
{
    return value_bool(args->as.items);
}

static value held_value(UNUSED cel_run *run, const value *args)
{
    return args->as.items ? *args->as.items : cel_error(STR("optional.none() dereference"));
}

static value first(UNUSED cel_run *run, const value *args)
{
    return cel_optional_at(args->len ? args->as.items : NULL);
}

static value last(UNUSED cel_run *run, const value *args)
{
    return cel_optional_at(args->len ? args->as.items + args->len - 1 : NULL);
}

static value unwrap(cel_run *run, const value *args)
{
    list_builder held = {0};
    FOR_EACH_ITEM (item, args[0]) {
        if (item->kind != VALUE_OPTIONAL) {
            return cel_errorf(run->mem, "value %.*s is not optional",
                              STR_ARG(cel_value_text(run->mem, *item)));
        }
        list_add(run->mem, &held, cel_held(*item));
    }
    return list_finish(&held);
}

#define OPTIONAL_A CEL_OPTIONAL_OF(&cel_a)

static const cel_overload overloads[] = {
    {FUNCTION("optional.of", of, OPTIONAL_A, &cel_a)},
    {FUNCTION("optional.ofNonZeroValue", of_non_zero, OPTIONAL_A, &cel_a)},
    {FUNCTION("optional.none", none, OPTIONAL_A, NULL)},
    {METHOD("hasValue", has_value, &cel_bool, OPTIONAL_A)},
    {METHOD("value", held_value, &cel_a, OPTIONAL_A)},
    {METHOD("first", first, OPTIONAL_A, LIST_OF_A), .since = 33},
    {METHOD("last", last, OPTIONAL_A, LIST_OF_A), .since = 33},
    {FUNCTION("optional.unwrap", unwrap, LIST_OF_A, CEL_LIST_OF(OPTIONAL_A)), .since = 33},
    {METHOD("unwrapOpt", unwrap, LIST_OF_A, CEL_LIST_OF(OPTIONAL_A)), .since = 33},
};

const cel_library cellib_optionals = {OVERLOADS(overloads)};
