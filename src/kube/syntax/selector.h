/* Label selectors. One borrows its source and lives in the arena that it was made in; it
 * never changes, so threads may share it. A zeroed selector matches everything. */
#ifndef ADMIT_KUBE_SYNTAX_SELECTOR_H
#define ADMIT_KUBE_SYNTAX_SELECTOR_H

#include "value/value.h"

typedef enum selector_operator {
    SELECTOR_IN, /* also = and == */
    SELECTOR_NOT_IN,
    SELECTOR_EXISTS,
    SELECTOR_DOES_NOT_EXIST,
    SELECTOR_GREATER,
    SELECTOR_LESS,
} selector_operator;

typedef struct selector_requirement {
    str key;
    selector_operator op;
    value values; /* a list of strings, or absent */
} selector_requirement;

typedef struct kube_selector {
    VECTOR(selector_requirement) requirements;
    bool matches_nothing;
    str error; /* the server's words, if the source was invalid; it then matches nothing */
} kube_selector;

/* From a LabelSelector. Absent or null matches nothing, and {} everything. */
kube_selector selector_compile(arena *mem, value label_selector);

/* From text: `app=web,tier in (a,b),!legacy`. */
kube_selector selector_parse_labels(arena *mem, str text);

static inline bool selector_is_empty(const kube_selector *selector)
{
    return !selector->requirements.count && !selector->matches_nothing;
}

/* `labels` is a map of strings, or absent. */
bool selector_matches(const kube_selector *selector, value labels);

#endif
