/* The output formats of the commands that judge requests. A format is one row in report.c. */
#ifndef ADMIT_CLI_REPORT_H
#define ADMIT_CLI_REPORT_H

#include "admission/decision.h"
#include "admission/request.h"
#include "cli/command.h"
#include "cli/results.h"
#include "input/document.h"

typedef enum verdict {
    VERDICT_PASSED,
    VERDICT_UNMATCHED, /* allowed, but no policy looked at it */
    VERDICT_DENIED,
    VERDICT_FAILED, /* admit could not read or judge it */
    VERDICT_COUNT,
} verdict;

/* One request and its answer. It is borrowed for the length of a call. */
typedef struct judged_request {
    arena *scratch;
    const input_object *source; /* for a controller's request, the workload */
    const admission_request *request;
    const admission_decision *decision;
    const struct judged_request *parent; /* what the controller was acting on, or NULL */
} judged_request;

verdict verdict_of(const admission_decision *decision);

/* Empty for a cluster-scoped object. */
str judged_namespace(const judged_request *judged);

/* "Deployment shop/web", or "UPDATE Deployment/scale shop/web". */
str judged_title(const judged_request *judged);

/* The line of a finding's field, or else of the object. */
uint32_t finding_line(const judged_request *judged, const admission_finding *finding);

typedef VECTOR(admission_finding) finding_list;

/* The findings, and as findings with no policy, any denial or warning that none of them says. */
finding_list findings_to_show(arena *mem, const admission_decision *decision);

typedef struct report_tally {
    size_t verdicts[VERDICT_COUNT];
    size_t warned;
    size_t workloads;
    size_t pods;
} report_tally;

typedef struct report_options {
    const struct report_format *format;
    bool colour;
    bool quiet;
    bool diff;
    bool show_objects;
    bool hide_secrets;   /* objects may hold a cluster's own Secret values */
    str_list only;       /* what an explanation is narrowed to */
    bool suggest_expand; /* set before `end`: Pod policies met only workloads */
} report_options;

/* Where a format writes: standard output and standard error, by way of buffers. */
typedef struct report_sink {
    buffer out;
    buffer errors;
} report_sink;

/* `request` and `failure` are called from many threads, in any order; what they write is put in
 * input order. Only `request` is required. */
typedef struct report_format {
    const char *name;
    const char *opening;
    const char *separator; /* between the outputs of two calls, unless one wrote nothing */
    void (*request)(const report_options *options, const judged_request *judged, report_sink *sink);
    /* Standard error has been told already. `request` is NULL if the document did not make one. */
    void (*failure)(const report_options *options, const document *doc,
                    const admission_request *request, buffer *out);
    void (*end)(const report_options *options, const report_tally *tally, report_sink *sink);
    const result_format *results; /* of a format for CI systems */
} report_format;

extern const report_format text_report;
extern const report_format json_report;
extern const report_format yaml_report;
report_format results_report(const result_format *results);

/* The admitted object, as it may be printed. */
value shown_object(const report_options *options, const judged_request *judged);

/* -o, --quiet, --diff and --show-objects. */
extern const cli_option_group output_options;
bool read_report_options(const cli_call *call, report_options *options);

#endif
