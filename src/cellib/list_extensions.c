/* slice(), flatten(), sort() and the other functions that make lists. */
#include "cel/traversal.h"
#include "cellib/libraries.h"
#include "value/edit.h"

#include <inttypes.h>

enum { COST_OF_NEW_LIST = 11 };

static value slice(cel_run *run, const value *args)
{
    int64_t start = args[1].as.integer;
    int64_t end = args[2].as.integer;
    str problem;
    if (start < 0 || end < 0) {
        problem = STR("negative indexes not supported");
    } else if (start > end) {
        problem = STR("start index must be less than or equal to end index");
    } else if (end > args->len) {
        problem = str_format(run->mem, "list is length %" PRIu32, args->len);
    } else {
        return start < end ? value_list(args->as.items + start, (size_t)(end - start))
                           : value_empty_list();
    }
    return cel_errorf(run->mem, "cannot slice(%" PRId64 ", %" PRId64 "), %.*s", start, end,
                      STR_ARG(problem));
}

static void add_flattened(arena *mem, list_builder *flat, value list, int64_t depth)
{
    FOR_EACH_ITEM (item, list) {
        if (item->kind == VALUE_LIST && depth) {
            add_flattened(mem, flat, *item, depth - 1);
        } else {
            list_add(mem, flat, *item);
        }
    }
}

static value flatten(cel_run *run, const value *args)
{
    bool has_depth = args[1].kind != VALUE_ABSENT;
    if (args->kind != VALUE_LIST || (has_depth && args[1].kind != VALUE_INT)) {
        return cel_errorf(run->mem, "no such overload: %.*s.flatten(%.*s)",
                          STR_ARG(cel_type_of(args[0])->name),
                          STR_ARG(has_depth ? cel_type_of(args[1])->name : STR("")));
    }
    if (value_integer(args[1]) < 0) {
        return cel_error(STR("level must be non-negative"));
    }
    list_builder flat = {0};
    if (!has_depth || cel_require_traversable(run->mem, args[0])) {
        add_flattened(run->mem, &flat, args[0], has_depth ? args[1].as.integer : 1);
    }
    return list_finish(&flat);
}

/* Orders pointers into one list of keys; equal keys keep their order. */
static int compare_keys(const void *a, const void *b)
{
    const value *first = *(const value *const *)a;
    const value *second = *(const value *const *)b;
    int order = (int)value_integer(cel_compare(*first, *second));
    return order ? order : (first > second) - (first < second);
}

static value sorted_by(cel_run *run, value list, value keys, str name)
{
    if (list.kind != VALUE_LIST || keys.kind != VALUE_LIST || list.len != keys.len) {
        return cel_error_about(CEL_NO_SUCH_OVERLOAD, name);
    }
    if (keys.len && !cellib_is_ordered(keys.as.items[0])) {
        return cel_error(STR("list elements must be comparable"));
    }
    VECTOR(const value *) order = {0};
    FOR_EACH_ITEM (key, keys) {
        if (key->kind != keys.as.items[0].kind) {
            return cel_error(STR("list elements must have the same type"));
        }
        VECTOR_PUSH(run->mem, &order, key);
    }
    VECTOR_SORT(&order, compare_keys);
    list_builder sorted = {0};
    for (size_t i = 0; i < order.count; i++) {
        list_add(run->mem, &sorted, list.as.items[order.items[i] - keys.as.items]);
    }
    return list_finish(&sorted);
}

static value sort(cel_run *run, const value *args)
{
    return sorted_by(run, args[0], args[0], STR("sort"));
}

static value sort_by_keys(cel_run *run, const value *args)
{
    return sorted_by(run, args[0], args[1], STR("@sortByAssociatedKeys"));
}

static uint64_t cost_of_result(UNUSED const value *args, value result)
{
    return COST_OF_NEW_LIST + cel_size(result);
}

static uint64_t cost_of_range(const value *args, value result)
{
    return value_integer(args[0]) > 0 ? COST_OF_NEW_LIST + args->as.natural
                                      : cost_of_result(args, result);
}

static uint64_t cost_of_flatten(const value *args, UNUSED value result)
{
    double work =
        (double)cel_size(args[0]) * (args[1].kind == VALUE_INT ? (double)args[1].as.integer : 1);
    /* A negative depth wraps around, as it does on the server. */
    return COST_OF_NEW_LIST + (uint64_t)(int64_t)MAX_OF(MIN_OF(work, 0x1p62), -0x1p62);
}

static uint64_t cost_of_all_pairs(const value *args, UNUSED value result)
{
    value first = value_item(args[0], 0);
    double size = (double)value_count(args[0]);
    return COST_OF_NEW_LIST +
           (uint64_t)(size * size *
                      (first.kind == VALUE_STRING || first.kind == VALUE_BYTES ? 2.1 : 2));
}

static uint64_t cost_of_all_key_pairs(const value *args, value result)
{
    return cost_of_all_pairs(args + 1, result);
}

static value range(cel_run *run, const value *args)
{
    list_builder numbers = {0};
    bool affordable = !cost_is_too_high(run, args->as.natural);
    for (int64_t i = 0; affordable && i < args->as.integer && !arena_failed(run->mem); i++) {
        list_add(run->mem, &numbers, value_int(i));
    }
    return list_finish(&numbers);
}

static value reverse(cel_run *run, const value *args)
{
    list_builder reversed = {0};
    for (size_t i = args->len; i > 0; i--) {
        list_add(run->mem, &reversed, args->as.items[i - 1]);
    }
    return list_finish(&reversed);
}

static value distinct(cel_run *run, const value *args)
{
    list_builder unique = {0};
    bool affordable = !cost_is_too_high(run, cost_of_all_pairs(args, value_null()));
    for (size_t i = 0; affordable && i < args->len; i++) {
        if (!cel_list_contains(run->mem, list_finish(&unique), args->as.items[i])) {
            list_add(run->mem, &unique, args->as.items[i]);
        }
    }
    return list_finish(&unique);
}

#define SORT(type)                                                                             \
    {                                                                                          \
        METHOD("sort", sort, CEL_LIST_OF(type), CEL_LIST_OF(type)), .cost = cost_of_all_pairs, \
                                                                    .unguarded = true          \
    }
#define SORT_BY(type)                                                                           \
    {                                                                                           \
        METHOD("@sortByAssociatedKeys", sort_by_keys, LIST_OF_A, LIST_OF_A, CEL_LIST_OF(type)), \
            .cost = cost_of_all_key_pairs, .unguarded = true                                    \
    }

static const cel_overload overloads[] = {
    {METHOD("slice", slice, LIST_OF_A, LIST_OF_A, &cel_int, &cel_int), .cost = cost_of_result},
    {METHOD("flatten", flatten, LIST_OF_A, CEL_LIST_OF(LIST_OF_A)), .cost = cost_of_flatten,
     .unguarded = true},
    {METHOD("flatten", flatten, &cel_list, &cel_list, &cel_int), .cost = cost_of_flatten,
     .unguarded = true},
    FOR_ORDERED_TYPES(SORT),
    FOR_ORDERED_TYPES(SORT_BY),
    {FUNCTION("lists.range", range, CEL_LIST_OF(&cel_int), &cel_int), .cost = cost_of_range},
    {METHOD("reverse", reverse, LIST_OF_A, LIST_OF_A), .cost = cost_of_result},
    {METHOD("distinct", distinct, LIST_OF_A, LIST_OF_A), .cost = cost_of_all_pairs},
};

const cel_library cellib_list_extensions = {OVERLOADS(overloads), .macros = CEL_MACROS_SORT_BY};
