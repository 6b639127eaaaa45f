/* Lists taken as sets. */
#include "cellib/libraries.h"

static uint64_t cost_of_pairs(const value *args, UNUSED value result)
{
    return 1 + cel_size(args[0]) * cel_size(args[1]);
}

static uint64_t cost_of_pairs_twice(const value *args, value result)
{
    return 2 * cost_of_pairs(args, result) - 1;
}

/* True if `list` has (or, unless `present`, lacks) some item of `items`. */
static bool any_item(cel_run *run, value items, value list, bool present)
{
    if (cost_is_too_high(run, (uint64_t)items.len * list.len)) {
        return false;
    }
    FOR_EACH_ITEM (item, items) {
        if (cel_list_contains(run->mem, list, *item) == present) {
            return true;
        }
    }
    return false;
}

static value contains(cel_run *run, const value *args)
{
    return value_bool(!any_item(run, args[1], args[0], false));
}

static value equivalent(cel_run *run, const value *args)
{
    return value_bool(!any_item(run, args[1], args[0], false) &&
                      !any_item(run, args[0], args[1], false));
}

static value intersects(cel_run *run, const value *args)
{
    return value_bool(any_item(run, args[0], args[1], true));
}

static const cel_overload overloads[] = {
    {FUNCTION("sets.contains", contains, &cel_bool, LIST_OF_A, LIST_OF_A), .cost = cost_of_pairs},
    {FUNCTION("sets.equivalent", equivalent, &cel_bool, LIST_OF_A, LIST_OF_A),
     .cost = cost_of_pairs_twice},
    {FUNCTION("sets.intersects", intersects, &cel_bool, LIST_OF_A, LIST_OF_A),
     .cost = cost_of_pairs},
};

const cel_library cellib_sets = {OVERLOADS(overloads)};
