/* The defaults of built-in types, and what else changes when an object passes through the server's
 * internal form. decode.c applies them to each struct, after those of the structs inside it. */
#ifndef ADMIT_KUBE_DEFAULTS_DEFAULTS_H
#define ADMIT_KUBE_DEFAULTS_DEFAULTS_H

#include "kube/release.h"
#include "value/edit.h"

/* The value of a field that is not given. An empty map takes its own type's defaults. */
typedef struct constant_default {
    str field;
    value value;
} constant_default;

typedef struct defaulting {
    arena *mem;
    kube_release release;
    value given; /* the struct before decoding */
} defaulting;

/* Finishes a struct that has been decoded and given its constants. */
typedef value default_rule(const defaulting *run, value object);

typedef struct type_defaults {
    const constant_default *constants;
    size_t count;
    default_rule *rule; /* may be NULL */
} type_defaults;

/* By the constants of gen/types.h. */
extern const type_defaults kube_defaults[];

#endif
