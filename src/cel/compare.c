/* Equality, order and look-up. */
#include "cel/shapes.h"
#include "cel/traversal.h"

#include <math.h>

#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

static bool is_number(value v)
{
    return v.kind == VALUE_INT || v.kind == VALUE_UINT || v.kind == VALUE_DOUBLE;
}

static bool is_nan(value v)
{
    return v.kind == VALUE_DOUBLE && isnan(v.as.real);
}

static double as_double(value number)
{
    if (number.kind == VALUE_DOUBLE) {
        return number.as.real;
    }
    return number.kind == VALUE_INT ? (double)number.as.integer : (double)number.as.natural;
}

/* Neither is NaN. Beside a double, an integer is rounded to one. */
static int compare_numbers(value a, value b)
{
    if (a.kind == VALUE_DOUBLE || b.kind == VALUE_DOUBLE) {
        return ORDER_OF(as_double(a), as_double(b));
    }
    return ORDER_OF(value_key_compare(a, b), 0);
}

value cel_compare(value a, value b)
{
    if (is_nan(a) || (is_number(a) && is_nan(b))) {
        return cel_error(STR("NaN values cannot be ordered"));
    }
    if (is_number(a) && is_number(b)) {
        return value_int(compare_numbers(a, b));
    }
    switch (a.kind == b.kind ? a.kind : VALUE_ABSENT) {
    case VALUE_STRING:
    case VALUE_BYTES: {
        int order = str_compare(value_str(a), value_str(b));
        return value_int(ORDER_OF(order, 0));
    }
    case VALUE_BOOL:
    case VALUE_DURATION:
    case VALUE_TIMESTAMP:
        return value_int(a.as.integer == b.as.integer ? ORDER_OF(a.len, b.len)
                                                      : ORDER_OF(a.as.integer, b.as.integer));
    default:
        return cel_no_overload();
    }
}

const value *cel_map_find(value map, value key)
{
    const value_member *member = value_find_member(map, key);
    if (!member && key.kind == VALUE_DOUBLE && key.as.real > -0x1p63 && key.as.real < 0x1p64) {
        value whole =
            key.as.real < 0 ? value_int((int64_t)key.as.real) : value_uint((uint64_t)key.as.real);
        member = as_double(whole) == key.as.real ? value_find_member(map, whole) : NULL;
    }
    return member ? &member->value : NULL;
}

static value equal(arena *mem, cel_traversal *walk, value a, value b);

/* As in the server, elements whose comparison is an error count as equal. But an element that is
 * itself an error, as a custom resource's field of the wrong type is, is the answer. */
static value elements_equal(arena *mem, cel_traversal *walk, value a, value b)
{
    if (a.kind == VALUE_LIST || a.kind == VALUE_MAP) {
        return cel_is_error(b) ? b : equal(mem, walk, a, b);
    }
    return cel_is_error(a) ? a : value_bool(!value_is_false(equal(mem, walk, a, b)));
}

static value lists_equal(arena *mem, cel_traversal *walk, value a, value b)
{
    if (a.aux != CEL_PLAIN) {
        return value_bool(cel_unordered_equal(mem, a, b));
    }
    value same = value_bool(a.len == b.len);
    for (size_t i = 0; value_is_true(same) && i < a.len; i++) {
        same = elements_equal(mem, walk, a.as.items[i], b.as.items[i]);
    }
    return same;
}

static value maps_equal(arena *mem, cel_traversal *walk, value a, value b)
{
    value same =
        value_bool(a.len == b.len && str_equal(cel_type_of(a)->name, cel_type_of(b)->name));
    for (size_t i = 0; value_is_true(same) && i < a.len; i++) {
        const value *other = cel_map_find(b, a.as.members[i].key);
        same = other ? elements_equal(mem, walk, a.as.members[i].value, *other) : value_bool(false);
    }
    return same;
}

static value opaque_equal(value a, value b)
{
    const cel_type *type = cel_type_of(a);
    if (type != cel_type_of(b)) {
        return cel_no_overload();
    }
    return type->equal ? type->equal(a, b) : value_bool(a.as.pointer == b.as.pointer);
}

static value equal_here(arena *mem, cel_traversal *walk, value a, value b)
{
    if (is_number(a) && is_number(b)) {
        return value_bool(!is_nan(a) && !is_nan(b) && !compare_numbers(a, b));
    }
    if (a.kind == VALUE_OPAQUE && b.kind != VALUE_NULL) {
        return opaque_equal(a, b);
    }
    if (a.kind != b.kind) {
        return value_bool(false);
    }
    switch (a.kind) {
    case VALUE_STRING:
    case VALUE_BYTES:
        return value_bool(str_equal(value_str(a), value_str(b)));
    case VALUE_LIST:
        return lists_equal(mem, walk, a, b);
    case VALUE_MAP:
        return maps_equal(mem, walk, a, b);
    case VALUE_TYPE: {
        const cel_type *first = a.as.pointer;
        const cel_type *second = b.as.pointer;
        return value_bool(str_equal(first->name, second->name));
    }
    case VALUE_OPTIONAL:
        return equal(mem, walk, cel_held(a), cel_held(b));
    default:
        return value_bool(a.len == b.len && a.as.integer == b.as.integer);
    }
}

static value equal(arena *mem, cel_traversal *walk, value a, value b)
{
    if (arena_failed(mem) || !cel_traversal_visit(walk, a)) {
        cel_abandon_traversal(mem);
        return value_bool(false);
    }
    walk->depth++;
    value result = equal_here(mem, walk, a, b);
    walk->depth--;
    return result;
}

value cel_equal(arena *mem, value a, value b)
{
    return equal_here(mem, &(cel_traversal){0}, a, b);
}

bool cel_list_contains(arena *mem, value list, value item)
{
    FOR_EACH_ITEM (candidate, list) {
        if (item.kind == VALUE_STRING ? candidate->kind == VALUE_STRING &&
                                            str_equal(value_str(item), value_str(*candidate))
                                      : value_is_true(cel_equal(mem, item, *candidate))) {
            return true;
        }
    }
    return false;
}
