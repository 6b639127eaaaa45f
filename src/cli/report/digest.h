/* What a run adds up to: its outcomes, and its findings by policy, namespace and user. It grows
 * with the number of those, not with the number of requests. One thread at a time. */
#ifndef ADMIT_CLI_REPORT_DIGEST_H
#define ADMIT_CLI_REPORT_DIGEST_H

#include "base/table.h"
#include "cli/console.h"
#include "cli/report/report.h"

/* The first three are the finding actions. */
typedef enum entry_mark {
    MARK_DENIED,
    MARK_WARNED,
    MARK_AUDITED,
    MARK_LIFTED,  /* only the baseline denies it */
    MARK_MUTATED, /* otherwise than by the baseline */
    MARK_FAILED,
    MARK_COUNT,
} entry_mark;

/* "denied" and so on. */
const char *mark_name(entry_mark mark);

typedef struct entry_finding {
    entry_mark mark;
    str policy; /* empty if it is not known */
    str binding;
    str message;
} entry_finding;

/* One request, or a document that could not be read, with no Secret value in it. */
typedef struct report_entry {
    str place; /* "app.yaml:12". This and the next four are set only if there are findings. */
    str title;
    str api_version;
    str kind;
    str name;
    str namespace_name;
    str user;
    int64_t time;     /* 0 unless it is replayed */
    bool is_compared; /* with a baseline, so the findings are only what differs */
    VECTOR(entry_finding) findings;
    policy_uses uses;
} report_entry;

/* Both copy what they need into `mem`. `judged` may be NULL for a failure. */
report_entry entry_of_answer(arena *mem, const judged_request *judged);
report_entry entry_of_failure(arena *mem, const document *doc, const judged_request *judged);

enum { GROUP_EXAMPLES = 3 };

typedef struct group_example {
    str place;
    str title;
    entry_mark mark;
    str message;
} group_example;

/* The requests that one policy judged, of one namespace or user, or that failed for one cause. */
typedef struct digest_group {
    str name;
    size_t requests;
    size_t marked[MARK_COUNT];      /* requests that have such a finding */
    VECTOR(group_example) examples; /* of a policy or a cause */
    size_t evaluations;             /* this and the next three are a policy's */
    size_t most_evaluations;        /* for one request */
    uint64_t costliest;
    uint64_t most_spent;
    size_t last_counted[MARK_COUNT + 1]; /* the digest's own */
    void *own;                           /* the format's */
} digest_group;

typedef enum grouping { BY_POLICY, BY_NAMESPACE, BY_USER, BY_CAUSE, GROUPING_COUNT } grouping;

typedef VECTOR(digest_group *) group_list;

/* Starts zeroed. Free `mem` at the end. */
typedef struct report_digest {
    arena mem;
    report_tally tally;
    size_t entries;
    table by_name[GROUPING_COUNT];
    group_list groups[GROUPING_COUNT];
    void *own; /* the format's */
} report_digest;

void digest_add(report_digest *digest, const report_entry *entry);

/* Makes the group if it is new. NULL when memory has run out. */
digest_group *digest_group_named(report_digest *digest, grouping by, str name);

/* The groups that have findings, the most denials first. */
group_list digest_ranking(report_digest *digest, grouping by);

/* The policies that were evaluated, the nearest to a cost limit first. */
group_list digest_costs(report_digest *digest);

/* What is left of the nearer of a policy's two cost limits, in hundredths of a percent. */
enum { WHOLE_HEADROOM = 10000 };
unsigned group_headroom(const digest_group *policy);

typedef struct outcome_label {
    const char *text;
    text_style style;
} outcome_label;

extern const outcome_label verdict_labels[VERDICT_COUNT];
extern const outcome_label change_labels[CHANGE_COUNT];

typedef struct outcome_count {
    outcome_label label;
    size_t count;
} outcome_count;

typedef VECTOR(outcome_count) outcome_counts;

/* The verdicts, or with a baseline the changes, that some request had. Each request is in one. */
outcome_counts outcomes_of(arena *mem, const report_options *options, const report_tally *tally);

/* "3 objects: 1 denied, 2 passed", and what else a reader must know, each as a line. */
void buffer_add_totals(buffer *out, const report_options *options, const report_tally *tally);

#endif
