/* JSON Patch (RFC 6902), JSON merge patch (RFC 7386) and JSON pointers. Results are made in `mem`
 * and share what is unchanged with the inputs. */
#ifndef ADMIT_VALUE_PATCH_H
#define ADMIT_VALUE_PATCH_H

#include "value/value.h"

typedef enum patch_outcome { PATCH_APPLIED, PATCH_TEST_FAILED, PATCH_FAILED } patch_outcome;

typedef struct patch_result {
    patch_outcome outcome;
    value document; /* the original, unless the whole patch applied */
    str error;      /* in the words of the server's library */
} patch_result;

/* Applies a list of {op, path, from, value} maps as the server does, which is laxer than the RFC:
 * indexes may be negative, `replace` adds a missing key, and a missing key is copied as null.
 * A `test` of a missing or null member passes only if it has no `value` at all; the server reads
 * a webhook's `"value": null` as none, but not a policy's. */
patch_result json_patch_apply(arena *mem, value document, value operations);

/* A list of add, remove and replace operations that turns `before` into `after`. */
value json_patch_diff(arena *mem, value before, value after);

value merge_patch_apply(arena *mem, value document, value patch);

/* A key as one step of a pointer: ~ becomes ~0 and / becomes ~1. */
str json_pointer_escape(arena *mem, str key);

/* What a pointer such as /spec/ports/0 names, or absent. */
value json_pointer_get(arena *mem, value document, str pointer);

#endif
