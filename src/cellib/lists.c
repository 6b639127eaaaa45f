/* Kubernetes' list functions. Items that cannot be compared count as equal. */
#include "cellib/libraries.h"

static int64_t order_of(value a, value b)
{
    return value_integer(cel_compare(a, b));
}

static value is_sorted(UNUSED cel_run *run, const value *args)
{
    FOR_EACH_ITEM (item, args[0]) {
        if (!cellib_is_ordered(*item)) {
            return cel_no_overload();
        }
        if (item != args->as.items && order_of(item[-1], *item) > 0) {
            return value_bool(false);
        }
    }
    return value_bool(true);
}

static value extreme(value list, int direction, str empty_message)
{
    value best = list.len ? list.as.items[0] : cel_error(empty_message);
    FOR_EACH_ITEM (item, list) {
        if (!cellib_is_ordered(*item)) {
            return cel_no_overload();
        }
        best = order_of(best, *item) == -direction ? *item : best;
    }
    return best;
}

static value minimum(UNUSED cel_run *run, const value *args)
{
    return extreme(args[0], -1, STR("min called on empty list"));
}

static value maximum(UNUSED cel_run *run, const value *args)
{
    return extreme(args[0], 1, STR("max called on empty list"));
}

static value sum_from(cel_run *run, value total, value list)
{
    for (size_t i = 0; i < list.len && !cel_is_error(total); i++) {
        total = cel_add(run->mem, total, list.as.items[i]);
    }
    return total;
}

static value sum_ints(cel_run *run, const value *args)
{
    return sum_from(run, value_int(0), args[0]);
}

static value sum_uints(cel_run *run, const value *args)
{
    return sum_from(run, value_uint(0), args[0]);
}

static value sum_doubles(cel_run *run, const value *args)
{
    return sum_from(run, value_double(0), args[0]);
}

static value sum_durations(cel_run *run, const value *args)
{
    return sum_from(run, cel_duration_value(0), args[0]);
}

static value index_of(cel_run *run, const value *args)
{
    FOR_EACH_ITEM (item, args[0]) {
        if (value_is_true(cel_equal(run->mem, *item, args[1]))) {
            return value_int(item - args->as.items);
        }
    }
    return value_int(-1);
}

static value last_index_of(cel_run *run, const value *args)
{
    int64_t index = (int64_t)args->len - 1;
    while (index >= 0 && !value_is_true(cel_equal(run->mem, args->as.items[index], args[1]))) {
        index--;
    }
    return value_int(index);
}

/* Anything but a list counts as a list of itself. */
static value includes(cel_run *run, const value *args)
{
    value list = args->kind == VALUE_LIST ? args[0] : value_list(args, 1);
    return value_bool(index_of(run, (const value[]){list, args[1]}).as.integer >= 0);
}

#define ROW(...)                                             \
    {                                                        \
        METHOD(__VA_ARGS__), COST_BY_NAME(cost_of_deep_scan) \
    }
#define IS_SORTED(type) ROW("isSorted", is_sorted, &cel_bool, CEL_LIST_OF(type))
#define MINIMUM(type) ROW("min", minimum, type, CEL_LIST_OF(type))
#define MAXIMUM(type) ROW("max", maximum, type, CEL_LIST_OF(type))

static const cel_overload overloads[] = {
    FOR_ORDERED_TYPES(IS_SORTED),
    FOR_ORDERED_TYPES(MINIMUM),
    FOR_ORDERED_TYPES(MAXIMUM),
    ROW("sum", sum_ints, &cel_int, CEL_LIST_OF(&cel_int)),
    ROW("sum", sum_uints, &cel_uint, CEL_LIST_OF(&cel_uint)),
    ROW("sum", sum_doubles, &cel_double, CEL_LIST_OF(&cel_double)),
    ROW("sum", sum_durations, &cel_duration, CEL_LIST_OF(&cel_duration)),
    ROW("indexOf", index_of, &cel_int, LIST_OF_A, &cel_a),
    ROW("lastIndexOf", last_index_of, &cel_int, LIST_OF_A, &cel_a),
};

static const cel_overload includes_overloads[] = {
    ROW("includes", includes, &cel_bool, &cel_dyn, &cel_dyn),
};

const cel_library cellib_lists = {OVERLOADS(overloads)};
const cel_library cellib_includes = {OVERLOADS(includes_overloads)};
