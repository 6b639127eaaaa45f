/* A compiled ChangeWindow. It lives in one arena and borrows from its object. */
#ifndef ADMIT_ADMISSION_WINDOW_MODEL_H
#define ADMIT_ADMISSION_WINDOW_MODEL_H

#include "admission/window/schedule.h"
#include "admission/window/window.h"
#include "kube/syntax/selector.h"
#include "template/template.h"

/* The kinds that a target names. In either part, * stands for any run of characters. */
typedef struct kind_pattern {
    str api_version; /* "v1", a group, or group/version; never empty */
    str kind;
} kind_pattern;

static inline bool pattern_is_node(kind_pattern pattern)
{
    return str_is(pattern.api_version, "v1") && str_is(pattern.kind, "Node");
}

bool pattern_selects_group(kind_pattern pattern, const kube_kind *kind);
bool pattern_selects(kind_pattern pattern, const kube_kind *kind);

typedef struct window_target {
    str name;
    kind_pattern pattern;
    kube_selector selector;
} window_target;

/* A bit for each of a window's targets. */
typedef uint32_t target_mask;
enum { MAX_TARGETS = 32 };

typedef struct window_audience {
    str_list users; /* service accounts too, by their user names */
    str_list groups;
} window_audience;

typedef struct window_condition {
    str name;
    const struct cel_program *program;
} window_condition;

typedef VECTOR(window_condition) window_conditions;

typedef enum entry_moment {
    WHEN_ACTIVE,
    WHEN_INACTIVE,
    WHEN_BEFORE_START,
    WHEN_BEFORE_END,
} entry_moment;

/* A denial or a warning. */
typedef struct window_entry {
    str name;
    finding_action action;
    target_mask targets;
    unsigned operations; /* a bit for each admission_operation */
    value subresources;  /* a list of strings, or absent */
    window_audience include;
    window_audience exclude;
    entry_moment when;
    int64_t within; /* seconds */
    window_conditions conditions;
    const text_template *message;
} window_entry;

struct change_window {
    str name;
    str uid;
    value spec;       /* validated, its `actions` too, unless the window is broken */
    bool broken;      /* then it has no entries, and its targets are all that it might cover */
    str executor;     /* the user name of spec.serviceAccount, or empty */
    timetable *times; /* the one part that changes */
    VECTOR(kube_selector) namespaces;
    VECTOR(window_target) targets;
    VECTOR(window_entry) entries; /* the denials, then the warnings */
};

/* What templates see as `.window`. */
value window_describe(arena *mem, const change_window *window, int64_t now);

/* True for the namespaces that no window ever touches. */
static inline bool namespace_is_exempt(str name, str own_namespace)
{
    return STR_IS_ANY(name, "kube-system", "kube-public", "kube-node-lease") ||
           str_equal(name, own_namespace);
}

#endif
