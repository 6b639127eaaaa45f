/* quantity() and its arithmetic. */
#include "kube/quantity.h"

#include "cellib/libraries.h"

typedef struct quantity_object {
    const cel_type *type;
    quantity amount;
    bool computed; /* by add() or sub() */
} quantity_object;

static quantity amount_of(value v)
{
    if (v.kind == VALUE_INT) {
        return quantity_make(v.as.integer, QUANTITY_UNIT, QUANTITY_DECIMAL_EXPONENT);
    }
    return ((const quantity_object *)v.as.pointer)->amount;
}

static int order_of(const value *args)
{
    return quantity_compare(amount_of(args[0]), amount_of(args[1]));
}

/* The server does not recognise a computed quantity on the right of ==. */
static value quantities_equal(value a, value b)
{
    bool computed = ((const quantity_object *)b.as.pointer)->computed;
    return computed ? cel_no_overload() : value_bool(!order_of((const value[]){a, b}));
}

static const cel_type quantity_type = {
    .kind = CEL_OBJECT, .name = STR_INIT("kubernetes.Quantity"), .equal = quantities_equal};

static value box(cel_run *run, quantity amount, bool computed)
{
    return cellib_box(run->mem, &(quantity_object){&quantity_type, amount, computed},
                      sizeof(quantity_object));
}

static value to_quantity(cel_run *run, const value *args)
{
    quantity amount;
    const char *problem = quantity_parse(run->mem, value_str(args[0]), &amount);
    return problem ? cel_error(str_from(problem)) : box(run, amount, false);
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

static value is_greater(UNUSED cel_run *run, const value *args)
{
    return value_bool(order_of(args) > 0);
}

static value is_less(UNUSED cel_run *run, const value *args)
{
    return value_bool(order_of(args) < 0);
}

static value compare_to(UNUSED cel_run *run, const value *args)
{
    return value_int(order_of(args));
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
    return box(run, quantity_add(run->mem, amount_of(args[0]), amount_of(args[1])), true);
}

static value subtract(cel_run *run, const value *args)
{
    return box(run, quantity_subtract(run->mem, amount_of(args[0]), amount_of(args[1])), true);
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
