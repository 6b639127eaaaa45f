/* A CRD's OpenAPI schema, read into a tree. It borrows the definition, and never changes apart from
 * its lazy slots. Reading never fails: whether a schema is valid is a separate question. */
#ifndef ADMIT_KUBE_CUSTOM_SCHEMA_H
#define ADMIT_KUBE_CUSTOM_SCHEMA_H

#include "base/lazy.h"
#include "base/table.h"
#include "kube/field_error.h"
#include "kube/schema.h"
#include "kube/syntax/formats.h"

typedef struct custom_schema custom_schema;

typedef struct custom_property {
    str name;
    const custom_schema *schema;
} custom_property;

typedef VECTOR(custom_property) custom_properties;
typedef VECTOR(const custom_schema *) custom_branches;

typedef struct custom_junctors {
    custom_branches all_of;
    custom_branches any_of;
    custom_branches one_of;
    const custom_schema *negated;
} custom_junctors;

/* What is rare enough to stay in `source` until it is needed. */
enum {
    CUSTOM_NUMBER_BOUNDS = 1 << 0, /* minimum, maximum or multipleOf */
    CUSTOM_SIZE_BOUNDS = 1 << 1,   /* on length, items or properties */
    CUSTOM_ENUM = 1 << 2,
    CUSTOM_PATTERN = 1 << 3,
    CUSTOM_RULES = 1 << 4,
    CUSTOM_LIST_TYPE = 1 << 5, /* set or map */
    CUSTOM_EMBEDDED = 1 << 6,
    CUSTOM_NULLABLE = 1 << 7,
    CUSTOM_PRESERVES_UNKNOWN = 1 << 8,
    CUSTOM_INT_OR_STRING = 1 << 9,
    CUSTOM_ANY_ADDITIONAL = 1 << 10, /* additionalProperties: true */
    CUSTOM_NO_ADDITIONAL = 1 << 11,  /* additionalProperties: false */
    CUSTOM_UNSUPPORTED = 1 << 12,    /* a keyword that no CRD may have */
};

struct custom_schema {
    value source;
    value_kind type;   /* of the JSON that it takes; VALUE_ABSENT without a `type` */
    unsigned features; /* its own CUSTOM_ bits */
    unsigned within;   /* those, and the bits of all properties and items beneath it */
    format_check format;
    value fallback;          /* its default, decoded; or absent */
    value required;          /* a list of names, or absent */
    value list_keys;         /* of a list of type map; else absent */
    bool finds_stored_items; /* before 1.37, CEL looks in a set for JSON values, not typed ones */
    custom_properties properties;
    custom_properties defaulted; /* those of them that have a default */
    table by_name;
    const custom_schema *items;
    const custom_schema *additional;
    const custom_junctors *junctors; /* or NULL */
    struct custom_slots {
        lazy_slot pattern;
        lazy_slot rules;
    } * slots; /* if it has either */
};

/* NULL when memory has run out. */
const custom_schema *custom_schema_read(arena *mem, kube_release release, value source);

/* The schema of a map's member: a property, or `additional`; a valid schema never has both.
 * The argument and the result may be NULL. */
static inline const custom_schema *custom_member_schema(const custom_schema *schema, str key)
{
    if (!schema) {
        return NULL;
    }
    enum { FASTER_IN_ORDER = 12 };
    if (schema->properties.count > FASTER_IN_ORDER) {
        return table_get(&schema->by_name, key);
    }
    for (size_t i = 0; i < schema->properties.count; i++) {
        if (str_equal(schema->properties.items[i].name, key)) {
            return schema->properties.items[i].schema;
        }
    }
    return schema->additional;
}

/* A member's path, as most errors write it: spec.name for a property, else spec.labels[name]. */
static inline field_path custom_member_path(const field_path *map, const custom_schema *schema,
                                            str key)
{
    return (field_path){map, schema->additional ? PATH_STEP_KEY : PATH_STEP_FIELD, key};
}

/* Neither absent, null, false nor empty: Go's idea of a keyword that is given. */
static inline bool keyword_is_given(value setting)
{
    return setting.len || value_is_true(setting) || setting.kind == VALUE_INT ||
           setting.kind == VALUE_DOUBLE;
}

/* $ref, definitions and the like. */
bool keyword_is_unsupported(str keyword);

static inline bool custom_has(const custom_schema *schema, unsigned features)
{
    return schema && (schema->features & features);
}

typedef struct custom_branch {
    const char *keyword;
    size_t index; /* SIZE_MAX for `not` */
    const custom_schema *schema;
} custom_branch;

/* The branches of allOf, anyOf, oneOf and not, numbered as one. Past the end, `schema` is NULL. */
custom_branch custom_branch_at(const custom_schema *schema, size_t number);

#define CUSTOM_BRANCH_PATH(path, branch)                             \
    ((branch).index == SIZE_MAX ? PATH_FIELD(path, (branch).keyword) \
                                : PATH_INDEX(PATH_FIELD(path, (branch).keyword), (branch).index))

typedef struct custom_target {
    const custom_schema *schema; /* NULL for an untyped map's values */
    str field;                   /* in the form of an error's field */
    str problem;                 /* empty if the path is valid */
} custom_target;

/* Follows a path such as .spec.labels['a.b'], as a rule's `fieldPath` has it. */
custom_target custom_follow_path(arena *mem, const custom_schema *schema, str path);

/* Rules see a resource's own schema of its metadata only if it spells out all of apiVersion, kind,
 * metadata.name and metadata.generateName. */
bool custom_declares_resource_fields(const custom_schema *schema);

/* The schema as a kube_schema. A resource (an embedded one, or `schema` itself if `is_resource`)
 * gains apiVersion, kind and metadata; with `for_rules`, only the metadata that rules may read. */
const kube_schema *custom_shape(arena *mem, const custom_schema *schema, bool is_resource,
                                bool for_rules);

#endif
