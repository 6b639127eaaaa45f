/* quantity() and its arithmetic. */
#include "kube/syntax/quantity.h"

#include "cellib/libraries.h"

/* Unlike any other value, a quantity can change, because the server's does: add() and sub() write
 * to a target of unlimited precision, and comparing with such a quantity gives the target that
 * precision too. Quantities are only ever made during a run, so no other thread can see it. */
typedef struct quantity_object {
    const cel_type *type;
    quantity *amount;
    bool computed; /* by add() or sub() */
} quantity_object;

static const quantity_object *object_of(value v)
{
    return v.as.pointer;
}

static quantity amount_of(value v)
{
    return v.kind == VALUE_INT
               ? quantity_make(v.as.integer, QUANTITY_UNIT, QUANTITY_DECIMAL_EXPONENT)
               : *object_of(v)->amount;
}

static int order_of(cel_run *run, const value *args)
{
    if (amount_of(args[1]).digits.len) {
        *object_of(args[0])->amount = quantity_unlimited(run->mem, amount_of(args[0]));
    }
    return quantity_compare(amount_of(args[0]), amount_of(args[1]));
}

/* The server does not recognise a computed quantity on the right of ==. */
static value quantities_equal(value a, value b)
{
    return object_of(b)->computed ? cel_no_overload()
                                  : value_bool(!quantity_compare(amount_of(a), amount_of(b)));
}

static str native_text(arena *mem, value v)
{
    return STR_CONCAT(mem, STR("(*resource.Quantity)"), quantity_text(mem, amount_of(v)));
}

static const cel_type quantity_type = {.kind = CEL_OBJECT,
                                       .name = STR_INIT("kubernetes.Quantity"),
                                       .changeable = true,
                                       .equal = quantities_equal,
                                       .native_text = native_text};

/* Uses `place` for the amount, unless it is NULL. */
static value box(cel_run *run, quantity *place, quantity amount, bool computed)
{
    quantity_object object = {&quantity_type, place ? place : ARENA_NEW(run->mem, quantity),
                              computed};
    if (!object.amount) {
        return cel_out_of_memory();
    }
    *object.amount = amount;
    return cellib_box(run->mem, &object, sizeof object);
}

static value box_result(cel_run *run, value target, quantity amount)
{
    return box(run, amount_of(target).digits.len ? object_of(target)->amount : NULL, amount, true);
}

static value to_quantity(cel_run *run, const value *args)
{
    quantity amount;
    const char *problem = quantity_parse(run->mem, value_str(args[0]), &amount);
    return problem ? cel_error(str_from(problem)) : box(run, NULL, amount, false);
}

static value is_quantity(cel_run *run, const value *args)
{
    quantity amount;
    return value_bool(!quantity_parse(run->mem, value_str(args[0]), &amount));
}

static value sign(UNUSED cel_run *run, const value *args)
{
    return value_int(quantity_sign(amount_of(args[0])));
}

static value is_greater(cel_run *run, const value *args)
{
    return value_bool(order_of(run, args) > 0);
}

static value is_less(cel_run *run, const value *args)
{
    return value_bool(order_of(run, args) < 0);
}

static value compare_to(cel_run *run, const value *args)
{
    return value_int(order_of(run, args));
}

static value as_float(cel_run *run, const value *args)
{
    return value_double(quantity_as_double(run->mem, amount_of(args[0])));
}

static value as_integer(UNUSED cel_run *run, const value *args)
{
    int64_t number = 0;
    return quantity_as_integer(amount_of(args[0]), &number)
               ? value_int(number)
               : cel_error(STR("cannot convert value to integer"));
}

static value is_integer(cel_run *run, const value *args)
{
    return value_bool(!cel_is_error(as_integer(run, args)));
}

static value add(cel_run *run, const value *args)
{
    return box_result(run, args[0], quantity_add(run->mem, amount_of(args[0]), amount_of(args[1])));
}

static value subtract(cel_run *run, const value *args)
{
    return box_result(run, args[0],
                      quantity_subtract(run->mem, amount_of(args[0]), amount_of(args[1])));
}

static const cel_overload overloads[] = {
    {FUNCTION("quantity", to_quantity, &quantity_type, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isQuantity", is_quantity, &cel_bool, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("sign", sign, &cel_int, &quantity_type)},
    {METHOD("isGreaterThan", is_greater, &cel_bool, &quantity_type, &quantity_type)},
    {METHOD("isLessThan", is_less, &cel_bool, &quantity_type, &quantity_type)},
    {METHOD("compareTo", compare_to, &cel_int, &quantity_type, &quantity_type)},
    {METHOD("asApproximateFloat", as_float, &cel_double, &quantity_type)},
    {METHOD("asInteger", as_integer, &cel_int, &quantity_type)},
    {METHOD("isInteger", is_integer, &cel_bool, &quantity_type)},
    {METHOD("add", add, &quantity_type, &quantity_type, &quantity_type)},
    {METHOD("add", add, &quantity_type, &quantity_type, &cel_int)},
    {METHOD("sub", subtract, &quantity_type, &quantity_type, &quantity_type)},
    {METHOD("sub", subtract, &quantity_type, &quantity_type, &cel_int)},
};

const cel_library cellib_quantity = {OVERLOADS(overloads)};
