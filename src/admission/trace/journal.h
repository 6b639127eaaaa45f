/* What happened to a request, in order: the ground for explanations and coverage. Only an engine
 * that was made `traced` keeps one. It lives in the request's arena. */
#ifndef ADMIT_ADMISSION_TRACE_JOURNAL_H
#define ADMIT_ADMISSION_TRACE_JOURNAL_H

#include "admission/chain/step.h"

typedef enum journal_event {
    EVENT_STEP,       /* a step of the chain; what follows, up to the next, happened in it */
    EVENT_REMARK,     /* how a policy, binding, window or webhook did or did not apply */
    EVENT_INVOCATION, /* a policy starts on the request, through one binding with one parameter */
    EVENT_EXPRESSION, /* one of the last invocation's expressions ran */
    EVENT_MUTATION,   /* the last expression's patch was applied */
} journal_event;

/* A part of an expression and its value. Parts come before the whole; constants are left out, and
 * a chain of field selections is one part. */
typedef struct trace_point {
    const struct cel_expr *expr;
    value result;
} trace_point;

typedef VECTOR(trace_point) expression_trace;

typedef struct journal_entry {
    journal_event event;

    /* EVENT_STEP. A validating step has no `after`; EVENT_MUTATION has these two as well. */
    const char *step;
    bool reinvoked;
    bool refused;
    value before;
    value after;

    /* EVENT_REMARK */
    str owner; /* the name of the policy, window or webhook */
    str part;  /* `binding prod`, `entry no-rollouts`, or empty */
    bool applies;
    str text;

    /* EVENT_INVOCATION */
    const struct admission_policy *policy;
    const struct policy_binding *binding;
    value params;

    /* EVENT_EXPRESSION; `before` is the `object` that it saw */
    const struct expression *expr;
    value result;
    uint64_t cost;   /* with that of the variables that it made run */
    uint64_t budget; /* what was left before */
    expression_trace trace;
} journal_entry;

typedef struct admission_journal {
    VECTOR(journal_entry) entries;
} admission_journal;

static inline bool pass_is_traced(const admission_pass *pass)
{
    return UNLIKELY(pass->decision->journal);
}

/* Only for a traced pass. */
static inline void journal_add(const admission_pass *pass, journal_entry entry)
{
    VECTOR_PUSH(pass->mem, &pass->decision->journal->entries, entry);
}

static inline void journal_remark(const admission_pass *pass, str owner, str part, bool applies,
                                  str text)
{
    journal_add(pass, (journal_entry){EVENT_REMARK, .owner = owner, .part = part,
                                      .applies = applies, .text = text});
}

#endif
