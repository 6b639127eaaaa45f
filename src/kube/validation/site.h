/* A place in the object being validated, and the ways to report an error there. Sites live on the
 * stack and point to their parents; the macros' results last until the end of their block. */
#ifndef ADMIT_KUBE_VALIDATION_SITE_H
#define ADMIT_KUBE_VALIDATION_SITE_H

#include "base/table.h"
#include "kube/release.h"
#include "kube/syntax/names.h"

typedef struct validation {
    field_errors *errors;
    kube_release release;
    value object;
    value old_object;      /* not set on creation */
    struct pod_scope *pod; /* while within a Pod's spec */
} validation;

typedef struct site {
    validation *job;
    const struct site *parent;
    field_path step; /* at the root, only its `parent` counts */
    value value;
} site;

static inline const field_path *site_path(const site *at)
{
    return at->parent ? &at->step : at->step.parent;
}

static inline site site_below(const site *at, int step, str name, value held)
{
    return (site){at->job, at, {site_path(at), step, name}, held};
}

static inline site site_field(const site *at, const char *name)
{
    return site_below(at, PATH_STEP_FIELD, str_from(name), value_field(at->value, name));
}

static inline site site_key(const site *at, str key)
{
    return site_below(at, PATH_STEP_KEY, key, value_get(at->value, key));
}

static inline site site_item(const site *at, size_t index)
{
    return site_below(at, PATH_STEP_INDEX, (str){NULL, index}, value_item(at->value, index));
}

static inline site site_entry(const site *at, size_t index)
{
    if (at->value.kind != VALUE_MAP || index >= at->value.len) {
        return site_item(at, index);
    }
    const value_member *member = &at->value.as.members[index];
    return site_below(at, PATH_STEP_KEY, value_str(member->key), member->value);
}

/* The same place with another value, for where the server's path is not the value's own. */
static inline site site_holding(const site *at, value held)
{
    return (site){at->job, at->parent, at->step, held};
}

#define FIELD(at, name) ((const site[]){site_field(at, name)})
#define KEY(at, key) ((const site[]){site_key(at, key)})
#define ITEM(at, index) ((const site[]){site_item(at, index)})
#define HOLDING(at, held) ((const site[]){site_holding(at, held)})

/* The index of a list's item, and the key of a map's entry. */
static inline size_t site_index(const site *at)
{
    return at->step.name.len;
}

static inline str site_name(const site *at)
{
    return at->step.name;
}

/* Loops with `name` at each item of a list, or each entry of a map. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared. */
#define FOR_EACH_SITE(name, container)                                                      \
    for (const site *name##_in = (container); name##_in; name##_in = NULL)                  \
        for (size_t name##_at = 0; name##_at < value_count(name##_in->value); name##_at++)  \
            for (const site *name = (const site[]){site_entry(name##_in, name##_at)}; name; \
                 name = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline arena *site_arena(const site *at)
{
    return at->job->errors->mem;
}

static inline bool site_since(const site *at, kube_release release)
{
    return at->job->release >= release;
}

static inline bool site_in_update(const site *at)
{
    return value_is_set(at->job->old_object);
}

/* Readers of one field of the value here. */
static inline value site_get(const site *at, const char *name)
{
    return value_field(at->value, name);
}

static inline bool site_has(const site *at, const char *name)
{
    return value_has(at->value, name);
}

static inline str site_str(const site *at, const char *name)
{
    return value_field_str(at->value, name);
}

static inline int64_t site_int(const site *at, const char *name)
{
    return value_integer(site_get(at, name));
}

static inline size_t site_count(const site *at, const char *name)
{
    return value_count(site_get(at, name));
}

static inline bool site_is(const site *at, const char *name, const char *text)
{
    return value_is_text(site_get(at, name), text);
}

/* What the old object has in this place. */
value site_old(const site *at);

/* Equality as the server sees it: null, absent and [] are one, and quantities go by amount. */
bool same_meaning(value a, value b);

static inline bool site_changed(const site *at)
{
    return site_in_update(at) && !same_meaning(at->value, site_old(at));
}

static inline bool site_unchanged(const site *at)
{
    return site_in_update(at) && same_meaning(at->value, site_old(at));
}

/* `map` with the fields at these dotted paths as they are in `model`. */
value restore_fields(arena *mem, value map, value model, const char *const *paths);
#define RESTORE(mem, map, model, ...) \
    restore_fields(mem, map, model, (const char *const[]){__VA_ARGS__, NULL})

/* The items of a list by one of their string fields; each entry points to a value. */
table index_by(arena *mem, value list, const char *name);

/* Errors at `field`, a dotted path below `at`, or at `at` itself for "". */
void report_invalid(const site *at, const char *field, const char *format, ...) PRINTF_LIKE(3, 4);
void report_forbidden(const site *at, const char *field, const char *format, ...) PRINTF_LIKE(3, 4);
void report_required(const site *at, const char *field, const char *detail);
void report_duplicate(const site *at, const char *field);
void report_not_found(const site *at, const char *field);

static inline bool check_name(const site *at, name_format format)
{
    return name_check(at->job->errors, site_path(at), format, value_str(at->value));
}

/* `choices` ends with NULL. */
bool check_choice(const site *at, const char *const *choices);
#define CHECK_ONE_OF(at, ...) check_choice(at, (const char *const[]){__VA_ARGS__, NULL})

#endif
