#include "cellib/libraries.h"

#include "base/integer.h"
#include "base/quote.h"

value cellib_box(arena *mem, const void *object, size_t size)
{
    const void *copy = arena_copy(mem, object, size);
    return copy ? cel_opaque(copy) : cel_out_of_memory();
}

uint64_t cost_of_scan(const value *args, UNUSED value result)
{
    return cel_traversal_cost(cel_size(args[0]));
}

uint64_t cost_of_two_scans(const value *args, UNUSED value result)
{
    return cel_traversal_cost(2 * cel_size(args[0]));
}

uint64_t cost_of_deep_scan(const value *args, value result)
{
    if (args->kind == VALUE_STRING || args->kind == VALUE_BYTES) {
        return (uint64_t)(args->len * 0.1);
    }
    uint64_t cost = args->kind != VALUE_LIST && args->kind != VALUE_MAP;
    FOR_EACH_ITEM (item, *args) {
        cost += cost_of_deep_scan(item, result);
    }
    FOR_EACH_MEMBER (member, *args) {
        cost += cost_of_deep_scan(&member->key, result) + cost_of_deep_scan(&member->value, result);
    }
    return cost;
}

uint64_t cost_of_match(uint64_t text_size, uint64_t pattern_size)
{
    return cel_traversal_cost(text_size + 1) * ((pattern_size + 3) / 4);
}

str cellib_number_problem(arena *mem, const char *go_function, str text)
{
    return str_format(mem, "strconv.%s: parsing %.*s: %s", go_function,
                      STR_ARG(str_quote(mem, text)), int_parse_cause(text));
}
