/* The libraries, and what their tables share. Other folders use environment.h. */
#ifndef ADMIT_CELLIB_LIBRARIES_H
#define ADMIT_CELLIB_LIBRARIES_H

#include "cel/library.h"

extern const cel_library cellib_authorizer, cellib_conversions, cellib_includes, cellib_json_patch,
    cellib_list_extensions, cellib_lists, cellib_named_formats, cellib_network, cellib_optionals,
    cellib_quantity, cellib_regex, cellib_semver, cellib_sets, cellib_string_format, cellib_strings,
    cellib_time, cellib_url;

/* The start of a row: its name, its C function, the result's type, then the parameters' types. */
#define FUNCTION(text, function, type, ...) \
    .name = (text), .call = (function), .result = (type), .params = {__VA_ARGS__}
#define METHOD(...) FUNCTION(__VA_ARGS__), .member = true

/* A cost that applies whether or not the checker knew the overload. */
#define COST_BY_NAME(function) .cost = (function), .dynamic_cost = (function)

#define OVERLOADS(rows) .overloads = (rows), .count = COUNT_OF(rows)
#define UNUSED __attribute__((unused))

#define LIST_OF_A CEL_LIST_OF(&cel_a)
#define STRING_LIST CEL_LIST_OF(&cel_string)

/* Expands `ROW(type)` for each type that has an order. */
#define FOR_ORDERED_TYPES(ROW)                                                           \
    ROW(&cel_int), ROW(&cel_uint), ROW(&cel_double), ROW(&cel_bool), ROW(&cel_duration), \
        ROW(&cel_timestamp), ROW(&cel_string), ROW(&cel_bytes)

static inline bool cellib_is_ordered(value v)
{
    return (v.kind >= VALUE_BOOL && v.kind <= VALUE_STRING) ||
           (v.kind >= VALUE_UINT && v.kind <= VALUE_TIMESTAMP);
}

/* An opaque value over a copy of `object`. */
value cellib_box(arena *mem, const void *object, size_t size);

/* One pass, and two passes, over the first argument. */
uint64_t cost_of_scan(const value *args, value result);
uint64_t cost_of_two_scans(const value *args, value result);

/* Visiting all that the first argument holds. */
uint64_t cost_of_deep_scan(const value *args, value result);

uint64_t cost_of_match(uint64_t text_size, uint64_t pattern_size);

/* True if a call that costs this much will be stopped anyway, so that its work can be skipped. */
static inline bool cost_is_too_high(const cel_run *run, uint64_t cost)
{
    return cost > run->cost_limit;
}

/* string() of a value that has such a conversion. */
value cellib_to_string(arena *mem, value v);

/* A duration as a number of units, with the rounding of Go's Hours() and the like. */
double cellib_duration_in(value duration, int64_t unit_nanos);

/* Go's complaint about a number: `strconv.Atoi: parsing "x": invalid syntax`. */
str cellib_number_problem(arena *mem, const char *go_function, str text);

#endif
