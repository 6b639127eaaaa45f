/* The shape of an object: its fields, their types, and how lists and maps are merged.
 *
 * Built-in schemas are constant tables (gen/) that cover every release at once, so a field is
 * looked up for one release. A CRD's schema is built in an arena with the makers at the end.
 * Schemas never change, and built-in ones may be cyclic. Readers accept NULL as "anything". */
#ifndef ADMIT_KUBE_SCHEMA_H
#define ADMIT_KUBE_SCHEMA_H

#include "kube/release.h"
#include "value/value.h"

typedef enum schema_type {
    SCHEMA_ANY, /* any JSON: a RawExtension, or unknown fields that a CRD preserves */
    SCHEMA_BOOL,
    SCHEMA_INT32,
    SCHEMA_INT64,
    SCHEMA_DOUBLE,
    SCHEMA_STRING,
    SCHEMA_BYTES, /* base64 text */
    SCHEMA_TIME,  /* format date-time */
    SCHEMA_MICRO_TIME,
    SCHEMA_DATE,     /* only in CRDs */
    SCHEMA_DURATION, /* in a built-in kind, a plain string to OpenAPI */
    SCHEMA_QUANTITY,
    SCHEMA_INT_OR_STRING,
    SCHEMA_LIST,
    SCHEMA_MAP,
    SCHEMA_STRUCT,
} schema_type;

/* What an ApplyConfiguration does with a list, map or struct. */
typedef enum schema_merge {
    MERGE_ATOMIC,   /* replaced whole */
    MERGE_GRANULAR, /* a map or struct, key by key */
    MERGE_SET,      /* a list of scalars */
    MERGE_BY_KEYS,  /* a list of structs, identified by schema_key() */
} schema_merge;

/* An index in the built-in tables, which then need no relocation at start-up, or else a pointer. */
typedef union schema_link {
    uintptr_t index;
    const void *pointer;
} schema_link;

typedef struct kube_schema {
    uint8_t type;  /* a schema_type */
    uint8_t merge; /* a schema_merge */
    bool builtin;
    bool open;        /* a struct that also keeps fields that it does not name */
    uint16_t go_type; /* a built-in struct's name in gen/types.h */
    uint16_t go_name; /* a built-in type's name in Go's messages; 0 for a plain list */
    uint32_t count;   /* of a struct's fields, or a list's keys */
    schema_link fields;
    union {
        schema_link element; /* of a list or map */
        uint64_t filled;     /* a bit for each field of a built-in struct that is never absent */
    };
} kube_schema;

enum {
    SCHEMA_FIELD_POINTER = 1,   /* keeps a zero value */
    SCHEMA_FIELD_OMITEMPTY = 2, /* left out when empty */
    SCHEMA_FIELD_BUILTIN = 4,
};

typedef struct kube_field {
    schema_link name;
    schema_link schema;
    schema_link fallback;
    uint32_t name_len;
    char initial; /* of the name, so that a search seldom has to read it */
    uint8_t flags;
    uint8_t first; /* the releases that have it */
    uint8_t last;
} kube_field;

static inline schema_type schema_type_of(const kube_schema *schema)
{
    return schema ? (schema_type)schema->type : SCHEMA_ANY;
}

/* The items of a list, or the values of a map; NULL for any other type. */
const kube_schema *schema_element(const kube_schema *schema);

/* A struct's field; NULL when it has none of that name, or is no struct. */
const kube_field *schema_find_field(const kube_schema *schema, kube_release release, str name);

/* The `count` fields of a struct, of all releases, or the `count` keys of a list. */
const kube_field *schema_fields(const kube_schema *schema);

static inline bool schema_field_exists(const kube_field *field, kube_release release)
{
    return release >= field->first && release <= field->last;
}

str schema_field_name(const kube_field *field);
const kube_schema *schema_field_schema(const kube_field *field);

/* A scalar field's OpenAPI default, which stands in for a list key that is left out; or absent. */
value schema_field_default(const kube_field *field);

/* The name of a key of a MERGE_BY_KEYS list; `index` is below its `count`. */
str schema_key(const kube_schema *list, size_t index);

/* The built-in schema of `metadata`. */
const kube_schema *schema_object_meta(void);

/* The makers borrow their arguments, and return NULL when memory has run out. */
typedef struct schema_property {
    str name;
    const kube_schema *schema;
    value fallback; /* its default, or absent */
} schema_property;

/* For any type before SCHEMA_LIST; lasts for ever. */
const kube_schema *schema_scalar(schema_type type);

/* `keys` is a list of strings, or absent. */
const kube_schema *schema_make_list(arena *mem, const kube_schema *items, schema_merge merge,
                                    value keys);
const kube_schema *schema_make_map(arena *mem, const kube_schema *values, schema_merge merge);
const kube_schema *schema_make_struct(arena *mem, const schema_property *properties, size_t count,
                                      schema_merge merge, bool open);

#endif
