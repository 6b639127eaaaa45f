/* The output formats of the commands that judge requests. A format is one row in report.c. */
#ifndef ADMIT_CLI_REPORT_REPORT_H
#define ADMIT_CLI_REPORT_REPORT_H

#include "admission/decision.h"
#include "admission/request.h"
#include "cli/command.h"
#include "cli/output/results.h"
#include "input/document.h"

typedef enum verdict {
    VERDICT_DENIED,
    VERDICT_PASSED,
    VERDICT_UNMATCHED, /* allowed, but no policy looked at it */
    VERDICT_FAILED,    /* admit could not read or judge it */
    VERDICT_COUNT,
} verdict;

/* How an answer differs from the baseline's. Of several, the first counts. */
typedef enum answer_change {
    CHANGE_DENIED,
    CHANGE_ALLOWED,
    CHANGE_WARNED,
    CHANGE_MUTATED,
    CHANGE_NONE,
    CHANGE_COUNT,
} answer_change;

/* What an audit log says of a request. */
typedef struct logged_request {
    str audit_id;
    int64_t time;
    int code; /* of the server's answer; 0 if the log has none */
    bool accepted;
} logged_request;

/* One request and its answer. It is borrowed for the length of a call. */
typedef struct judged_request {
    arena *scratch;
    const input_object *source; /* for a controller's request, the workload */
    const admission_request *request;
    const admission_decision *decision;  /* NULL for a request that could not be judged */
    const struct judged_request *parent; /* what the controller was acting on, or NULL */
    const admission_decision *baseline;  /* the answer to compare with, or NULL */
    const logged_request *logged;        /* NULL unless it is replayed */
} judged_request;

verdict verdict_of(const admission_decision *decision);

/* CHANGE_NONE without a baseline. */
answer_change change_of(const judged_request *judged);

/* Empty for a cluster-scoped object. */
str judged_namespace(const judged_request *judged);

/* That of the stored object, if the request has none because it deletes a whole collection. */
str judged_name(const judged_request *judged);

/* "Deployment shop/web", or "UPDATE Deployment/scale shop/web". */
str judged_title(const judged_request *judged);

/* The line of a finding's field, or else of the object. */
uint32_t finding_line(const judged_request *judged, const admission_finding *finding);

typedef VECTOR(admission_finding) finding_list;

/* The findings, and as findings with no policy, any denial or warning that none of them says. */
finding_list findings_to_show(arena *mem, const admission_decision *decision);

/* Those of them that `other`, which may be NULL, does not have. */
finding_list findings_beyond(arena *mem, const admission_decision *decision,
                             const admission_decision *other);

typedef struct report_tally {
    size_t verdicts[VERDICT_COUNT];
    size_t changes[CHANGE_COUNT];
    size_t warned;
    size_t workloads;
    size_t pods;
    size_t gaps;       /* of those that failed: the log lacks what they need */
    size_t turned_off; /* logged writes that the server refused before admission; in no verdict */
    size_t overturned; /* of those that are reported as denied: the server had accepted them */
} report_tally;

typedef struct report_options {
    const struct report_format *format;
    bool colour;
    bool quiet;
    bool diff;
    bool show_objects;
    bool hide_secrets; /* objects may hold a cluster's own Secret values */
    bool compares;     /* with a baseline */
    bool replays;
    str_list only;       /* what an explanation is narrowed to */
    bool suggest_expand; /* set before `end`: Pod policies met only workloads */
    bool interrupted;    /* likewise */
} report_options;

/* Where a format writes: standard output and standard error, by way of buffers. */
typedef struct report_sink {
    buffer out;
    buffer errors;
} report_sink;

struct report_digest;
struct report_entry;

/* A format has `request`, or it sums up: then it has `collect`, or only an `end` that reads the
 * digest. `request` and `failure` are called from many threads, in any order; what they write is
 * put in input order. */
typedef struct report_format {
    const char *name;
    const char *opening;
    const char *separator; /* between the outputs of two calls, unless one wrote nothing */
    void (*request)(const report_options *options, const judged_request *judged, report_sink *sink);
    /* `judged` is NULL if the document made no request. */
    void (*failure)(const report_options *options, const document *doc,
                    const judged_request *judged, buffer *out);
    /* In input order, one call at a time. */
    void (*collect)(struct report_digest *digest, const struct report_entry *entry, buffer *out);
    void (*end)(const report_options *options, struct report_digest *digest, report_sink *sink);
    const result_format *results; /* of a format for CI systems */
} report_format;

extern const report_format text_report;
extern const report_format json_report;
extern const report_format yaml_report;
extern const report_format summary_report;
extern const report_format policy_report;
extern const report_format html_report;
report_format results_report(const result_format *results);

/* The admitted object, as it may be printed. */
value shown_object(const report_options *options, const judged_request *judged);

/* -o, --quiet, --diff and --show-objects. `usual` is the format without -o. */
extern const cli_option_group output_options;
bool read_report_options(const cli_call *call, const report_format *usual, report_options *options);

#endif
