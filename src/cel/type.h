/* CEL's types. They never change, and live in constant tables or in an arena. */
#ifndef ADMIT_CEL_TYPE_H
#define ADMIT_CEL_TYPE_H

#include "base/buffer.h"
#include "value/value.h"

typedef enum cel_type_kind {
    CEL_DYN,
    CEL_ERROR, /* of an expression that failed its check */
    CEL_NULL,
    CEL_BOOL,
    CEL_INT,
    CEL_UINT,
    CEL_DOUBLE,
    CEL_STRING,
    CEL_BYTES,
    CEL_DURATION,
    CEL_TIMESTAMP,
    CEL_LIST,      /* params: the item */
    CEL_MAP,       /* params: the key and the value */
    CEL_TYPE,      /* params: the type that is meant, if known */
    CEL_OPTIONAL,  /* params: what it may hold */
    CEL_OPAQUE,    /* cel-go's opaque type: known by its name, and never null */
    CEL_OBJECT,    /* cel-go's object type: known by its name; may have fields; accepts null */
    CEL_PARAMETER, /* the A in an overload's list(A), known by its name */
} cel_type_kind;

typedef struct cel_type cel_type;

struct cel_type {
    cel_type_kind kind;
    bool nullable;   /* a protobuf wrapper of a primitive */
    bool changeable; /* functions may alter its values, which must then never be shared */
    uint32_t serial; /* the checker's number for a parameter; 0 in tables */
    str name;        /* as the server shows it at run time: "list", "kubernetes.Quantity" */
    const cel_type *params[2];

    /* An object's field by the name written in CEL, or NULL if there is none. It may allocate the
     * answer from `mem`. Without this hook, an object has no fields. */
    const cel_type *(*field)(const cel_type *object, arena *mem, str name);
    const void *detail; /* for `field`: a schema, a table */

    /* For values of the kind VALUE_OPAQUE. `equal` is given two of this type, and gives a bool or
     * an error; without it they are equal only if identical. `size` is what costs count; without
     * it, 1. */
    value (*equal)(value a, value b);
    uint64_t (*size)(value self);

    /* For a type that the server cannot take out of an optional and put back: how its message shows
     * the value, "(netip.Addr)10.0.0.1". */
    str (*native_text)(arena *mem, value self);
};

extern const cel_type cel_dyn, cel_error_type, cel_null, cel_bool, cel_int, cel_uint, cel_double,
    cel_string, cel_bytes, cel_duration, cel_timestamp;

/* list(dyn), map(dyn, dyn), optional_type(dyn), and the type of types. */
extern const cel_type cel_list, cel_map, cel_optional, cel_type_type;

/* Type parameters for overloads. */
extern const cel_type cel_a, cel_b;

/* Pointers to types, for tables at file scope. */
#define CEL_LIST_OF(item) \
    (&(const cel_type){.kind = CEL_LIST, .name = STR_INIT("list"), .params = {item}})
#define CEL_MAP_OF(key, item) \
    (&(const cel_type){.kind = CEL_MAP, .name = STR_INIT("map"), .params = {key, item}})
#define CEL_OPTIONAL_OF(item) \
    (&(const cel_type){.kind = CEL_OPTIONAL, .name = STR_INIT("optional_type"), .params = {item}})

/* The same in an arena. These give the error type when it has run out. */
const cel_type *cel_list_of(arena *mem, const cel_type *item);
const cel_type *cel_map_of(arena *mem, const cel_type *key, const cel_type *item);
const cel_type *cel_optional_of(arena *mem, const cel_type *item);

/* `model` with other parameters. */
const cel_type *cel_type_with(arena *mem, const cel_type *model, const cel_type *first,
                              const cel_type *second);

/* An object whose fields are a table, which ends with a zeroed row. */
typedef struct cel_field {
    const char *name;
    const cel_type *type;
} cel_field;

const cel_type *cel_table_field(const cel_type *object, arena *mem, str name);

#define CEL_OBJECT_INIT(type_name, fields)                                         \
    {                                                                              \
        .kind = CEL_OBJECT, .name = STR_INIT(type_name), .field = cel_table_field, \
        .detail = (fields)                                                         \
    }

/* The same kind, name and parameters. */
bool cel_type_equal(const cel_type *a, const cel_type *b);

/* As the checker's messages show it: "list(string)", "timestamp", "null". */
str cel_type_text(arena *mem, const cel_type *type);

#endif
