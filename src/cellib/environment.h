/* The CEL functions that each Kubernetes release offers. */
#ifndef ADMIT_CELLIB_ENVIRONMENT_H
#define ADMIT_CELLIB_ENVIRONMENT_H

#include "cel/library.h"
#include "kube/release.h"

/* Flags that say where an expression stands. With none, it is in a stored policy or webhook. */
enum {
    /* It is being stored now, so it may use only what the previous release also has. */
    CELLIB_NEW = 1,
    /* It is a mutation, which also has jsonpatch.escapeKey(). */
    CELLIB_MUTATION = 2,
    /* It is a CRD's rule. Before 1.32, only those pay for Kubernetes' functions by size. */
    CELLIB_SCHEMA_RULE = 4,
};

/* Lives in `mem`. NULL when memory has run out. */
const cel_functions *cellib_functions(arena *mem, kube_release release, unsigned flags);

#endif
