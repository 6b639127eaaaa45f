/* The kinds of value that only CEL makes, and what CEL does with any value.
 *
 *   duration   as.integer: nanoseconds
 *   timestamp  as.integer: seconds since 1970; len: nanoseconds; aux: its zone, in minutes east
 *   type       as.pointer: a cel_type
 *   optional   as.items: what it holds, or NULL
 *   opaque     as.pointer: a struct whose first member is its `const cel_type *`
 *   error      as.text and len: the message, or the part of it that follows the prefix in aux
 *   list, map  aux: a cel_shape */
#ifndef ADMIT_CEL_VALUE_H
#define ADMIT_CEL_VALUE_H

#include "cel/type.h"

/* The years 1 to 9999. */
#define CEL_FIRST_SECOND INT64_C(-62135596800)
#define CEL_LAST_SECOND INT64_C(253402300799)

static inline value cel_duration_value(int64_t nanoseconds)
{
    return (value){.kind = VALUE_DURATION, .as.integer = nanoseconds};
}

static inline value cel_timestamp_value(int64_t seconds, uint32_t nanoseconds, int zone_minutes)
{
    return (value){.kind = VALUE_TIMESTAMP,
                   .aux = (uint16_t)zone_minutes,
                   .len = nanoseconds,
                   .as.integer = seconds};
}

static inline int cel_timestamp_zone(value timestamp)
{
    return (int16_t)timestamp.aux;
}

static inline value cel_type_value(const cel_type *type)
{
    return (value){.kind = VALUE_TYPE, .as.pointer = type};
}

/* Borrows `held`; NULL gives optional.none(). */
static inline value cel_optional_at(const value *held)
{
    return (value){.kind = VALUE_OPTIONAL, .as.items = held};
}

static inline value cel_none(void)
{
    return cel_optional_at(NULL);
}

static inline value cel_some(arena *mem, value held)
{
    return cel_optional_at(arena_copy(mem, &held, sizeof held));
}

/* What an optional holds, or absent. */
static inline value cel_held(value optional)
{
    return optional.kind == VALUE_OPTIONAL && optional.as.items ? *optional.as.items
                                                                : value_absent();
}

/* Borrows `object`, whose first member points to its type. */
static inline value cel_opaque(const void *object)
{
    return (value){.kind = VALUE_OPAQUE, .as.pointer = object};
}

/* The commonest errors are made without building their text. */
typedef enum cel_error_prefix {
    CEL_PLAIN_ERROR,
    CEL_NO_SUCH_KEY,
    CEL_NO_SUCH_OVERLOAD,
    CEL_NO_SUCH_ATTRIBUTE,
} cel_error_prefix;

/* These borrow their text. */
static inline value cel_error_about(cel_error_prefix prefix, str subject)
{
    return (value){.kind = VALUE_ERROR,
                   .aux = (uint16_t)prefix,
                   .len = (uint32_t)subject.len,
                   .as.text = subject.data};
}

static inline value cel_error(str message)
{
    return cel_error_about(CEL_PLAIN_ERROR, message);
}

static inline value cel_no_overload(void)
{
    return cel_error(STR("no such overload"));
}

static inline value cel_out_of_memory(void)
{
    return cel_error(STR("the request's memory limit was exceeded"));
}

value cel_errorf(arena *mem, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool cel_is_error(value v)
{
    return v.kind == VALUE_ERROR;
}

str cel_error_text(arena *mem, value error);

/* What a list or map is beyond its contents. */
typedef enum cel_shape {
    CEL_PLAIN,
    CEL_TYPED_OBJECT, /* a map that knows its type */
    CEL_SET_LIST,     /* x-kubernetes-list-type: set. == ignores order, and + is a union. */
    CEL_KEYED_LIST,   /* x-kubernetes-list-type: map. == and + match items by their keys. */
} cel_shape;

/* These copy the members or items. `key_names` is a list of strings. `stored` has the values by
 * which a set's items are found, in their order. Types must match there: 1 is not 1.0. */
value cel_typed_object(arena *mem, const cel_type *type, value map);
value cel_keyed_list(arena *mem, value key_names, value list);
value cel_set_list(arena *mem, value stored, value list);

/* The type at run time, where a list is always list(dyn). */
const cel_type *cel_type_of(value v);

/* As Go's %v shows it in the server's messages. */
str cel_value_text(arena *mem, value v);

/* The name of the Go type that holds it in the server, which some messages give away. */
const char *cel_go_type_name(value v);

/* The size that costs count: code points, bytes, items or members; of an optional, that of what it
 * holds; otherwise 1. */
uint64_t cel_size(value v);

/* A tenth, rounded up as the server's floating-point arithmetic does it. */
static inline uint64_t cel_traversal_cost(uint64_t size)
{
    double tenth = (double)size * 0.1;
    uint64_t whole = (uint64_t)tenth;
    return whole + ((double)whole < tenth);
}

/* `a == b`: a bool; or an error when an opaque value meets another type, or an element is one.
 * `mem` is for scratch. */
value cel_equal(arena *mem, value a, value b);

/* The int -1, 0 or 1, or an error if the two have no order. */
value cel_compare(value a, value b);

/* `item in list`. */
bool cel_list_contains(arena *mem, value list, value item);

/* The value under a key, or NULL. Numbers of different kinds are the same key if they are equal. */
const value *cel_map_find(value map, value key);

/* `a + b`, for any two values that are not errors. */
value cel_add(arena *mem, value a, value b);

#endif
