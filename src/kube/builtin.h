/* The generated tables of built-in kinds. Others read them through schema.h and kind.h. */
#ifndef ADMIT_KUBE_BUILTIN_H
#define ADMIT_KUBE_BUILTIN_H

#include "kube/kind.h"
#include "kube/schema.h"

/* What a schema_link's index refers to. A struct's fields are in order of length, then of name. */
extern const char builtin_names[];
extern const kube_field builtin_fields[];
extern const kube_schema builtin_schemas[];

/* In order of the kind's length and name, then of group, then from the preferred version down. */
extern const kube_kind builtin_kinds[];
extern const size_t builtin_kind_count;

/* Indexes in builtin_kinds, in order of the resource's length and name. */
extern const uint8_t builtin_kinds_by_resource[];

/* A kind that was gone before the oldest release. */
typedef struct removed_kind {
    char api_version[40];
    char kind[40];
    uint8_t removed_in;
} removed_kind;

extern const removed_kind removed_kinds[];
extern const size_t removed_kind_count;

/* The order of these tables, which settles most comparisons without reading the text. */
static inline int builtin_name_compare(str a, str b)
{
    if (a.len != b.len) {
        return a.len < b.len ? -1 : 1;
    }
    if (!a.len) {
        return 0;
    }
    int first = (unsigned char)a.data[0] - (unsigned char)b.data[0];
    return first ? first : memcmp(a.data, b.data, a.len);
}

#endif
