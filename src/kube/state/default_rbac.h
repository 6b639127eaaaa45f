/* The roles and bindings that every cluster starts with, for rbac.c. Each table ends with a zeroed
 * row. A list is its items joined by commas, and NULL stands for nothing. */
#ifndef ADMIT_KUBE_STATE_DEFAULT_RBAC_H
#define ADMIT_KUBE_STATE_DEFAULT_RBAC_H

#include "kube/release.h"

#include <stdbool.h>
#include <stddef.h>

/* The object that a row belongs to, and the releases that have the row. */
typedef struct default_owner {
    kube_release since;
    kube_release until;
    const char *namespace_name;
    const char *name;
} default_owner;

typedef struct default_role {
    default_owner owner;
    const char *aggregates_to; /* "admin", "edit" or "view" */
    bool is_aggregate;
} default_role;

typedef struct default_rule {
    default_owner owner;
    const char *verbs;
    const char *groups;
    const char *resources;
    const char *names;
    const char *paths;
} default_rule;

typedef struct default_binding {
    default_owner owner;
    const char *role_kind;
    const char *role_name;
    const char *subject_kind;
    const char *subject_namespace;
    const char *subject_name;
} default_binding;

extern const default_role default_roles[];
extern const default_rule default_rules[];
extern const default_binding default_bindings[];

#endif
