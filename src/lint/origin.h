/* Where in a policy's inputs a value comes from. Paths form a tree, which grows in an arena. */
#ifndef ADMIT_LINT_ORIGIN_H
#define ADMIT_LINT_ORIGIN_H

#include "admission/expression/inputs.h"

/* An input, or something inside one. Each exists once, so they are compared by address. */
typedef struct input_path {
    struct input_path *parent; /* NULL for the input itself */
    input_slot input;
    str name;         /* a field or key; empty for any item, or the value of any key */
    uint32_t depth;   /* 0 for the input itself */
    table children;   /* by name */
    bool value_used;  /* it is read for more than its presence */
    int64_t size_cap; /* the largest number that its size is compared with, or 0 */
} input_path;

/* "object.spec.containers[*].image" */
str input_path_text(arena *mem, const input_path *path);

/* True if `path` is `outer`, or lies beneath it. */
bool input_path_within(const input_path *path, const input_path *outer);

enum { ORIGIN_PATHS = 8 }; /* any more are forgotten */

/* What an expression may give: any of these paths or, if `collected`, a list of their values. */
typedef struct origin {
    input_path *paths[ORIGIN_PATHS];
    uint32_t count;
    uint32_t literal_size; /* of a list that is written out */
    bool optional;
    bool collected;
    bool filtered; /* a list whose items have passed a test, which may be of any field */
} origin;

/* The field or key `name` of `from`; for an empty name, any of its items. */
origin origin_step(arena *mem, origin from, str name);

/* Either of them, or two lists joined. */
origin origin_union(arena *mem, origin a, origin b);

#endif
