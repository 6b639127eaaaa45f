/* Whether a ChangeWindow and its entries apply to a request, and if not, why not. */
#ifndef ADMIT_ADMISSION_WINDOW_MATCH_H
#define ADMIT_ADMISSION_WINDOW_MATCH_H

#include "admission/window/model.h"

typedef enum window_match {
    WINDOW_APPLIES,
    /* It might apply, so the request must not pass. */
    WINDOW_BROKEN,
    WINDOW_NAMESPACE_UNREADABLE,
    WINDOW_PARENT_UNREADABLE,
    WINDOW_CONDITION_FAILED,
    /* The filter that excluded it. */
    WINDOW_NEVER_TOUCHED,
    WINDOW_OTHER_KIND,
    WINDOW_OTHER_NAMESPACE,
    WINDOW_BY_EXECUTOR,
    WINDOW_OTHER_OPERATION,
    WINDOW_OTHER_SUBRESOURCE,
    WINDOW_OTHER_AUDIENCE,
    WINDOW_OTHER_TIME,
    WINDOW_OTHER_LABELS,
    WINDOW_CONDITION_FALSE,
} window_match;

static inline bool match_is_excluded(window_match match)
{
    return match >= WINDOW_NEVER_TOUCHED;
}

/* True if the entry looked at the request, even if it then let it pass. */
static inline bool match_concerns_request(window_match match)
{
    return !match_is_excluded(match) || match == WINDOW_OTHER_AUDIENCE ||
           match == WINDOW_OTHER_TIME || match == WINDOW_CONDITION_FALSE;
}

/* A request as windows see it, with what they have read and spent so far. */
typedef struct window_request {
    const admission_pass *pass;
    value object;
    value parent; /* absent until it is read; null if that failed */
    uint64_t denial_budget;
    uint64_t warning_budget;
    str decisive_condition; /* the last that was false or failed */
} window_request;

window_request window_request_make(const admission_pass *pass, value object);

/* What a message calls `.target`: the object, the old one on DELETE, or a subresource's parent,
 * which is read on the first call. Null if it cannot be read. */
value window_request_target(window_request *request);

/* What a window's entries have in common for one request. */
typedef struct window_selection {
    const change_window *window;
    window_match match;  /* by kind, namespace and executor; for a broken window, labels too */
    target_mask targets; /* those that select the request's kind */
} window_selection;

window_selection window_select(window_request *request, const change_window *window);

/* Applies the filters, cheapest first, at the pass's time; or with `at_any_time`, all but `when`.
 */
window_match window_match_entry(window_request *request, const window_selection *selection,
                                const window_entry *entry, bool at_any_time);

#endif
