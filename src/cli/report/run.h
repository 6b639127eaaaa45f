/* One run of check, explain, scan or replay: answers go in from many threads, and the report and
 * the exit status come out. It shows progress on a terminal, and ends early on Ctrl-C. */
#ifndef ADMIT_CLI_REPORT_RUN_H
#define ADMIT_CLI_REPORT_RUN_H

#include "cli/judging/pipeline.h"
#include "cli/report/digest.h"

typedef struct run_options {
    report_options report;
    size_t jobs;            /* 0 for the usable cores */
    bool allow_gaps;        /* they do not affect the exit status */
    const char *when_empty; /* why there was nothing to judge; NULL if the input was empty */
} run_options;

/* One document's share of the report. */
typedef struct report_part {
    arena *mem; /* the document's */
    document *doc;
    void *data; /* the stages' own */
    report_tally tally;

    const report_options *options;
    report_sink sink; /* each piece of `out` has the format's separator in front */
    VECTOR(report_entry) entries;
} report_part;

void part_add_answer(report_part *part, const judged_request *judged);

/* `doc` has the cause. `judged` is NULL if it made no request. */
void part_add_failure(report_part *part, const document *doc, const judged_request *judged,
                      bool is_gap);

/* For a request that has no answer. A gap is one whose cause lies in an audit log. */
void part_add_unjudged(report_part *part, const judged_request *judged, str cause, bool is_gap);

/* As in a pipeline. A document that has a `failure` after `parse` is reported here, and the other
 * stages still get it. None gets one whose memory ran out in `parse`. */
typedef struct run_stages {
    void (*parse)(void *context, report_part *part);
    void (*enter)(void *context, report_part *part);
    void (*work)(void *context, report_part *part, arena *scratch);
    void (*leave)(void *context, report_part *part); /* in order; may be NULL */
    /* Asked at the end if there were workloads but no Pods; may be NULL. */
    bool (*misses_pods)(void *context, arena *scratch);
} run_stages;

/* Finding nothing to judge is trouble, not a pass. */
exit_status report_run(document_source source, const run_options *options, const run_stages *stages,
                       void *context);

#endif
