/* Judges every document under some paths as one batch, and reports on each in input order. */
#ifndef ADMIT_CLI_JUDGING_H
#define ADMIT_CLI_JUDGING_H

#include "admission/engine.h"
#include "cli/report/report.h"

typedef struct judging_options {
    manifest_options manifests;
    report_options report;
    int64_t now;
    size_t jobs;            /* 0 for the usable cores */
    bool expand;            /* also judge what workloads would create */
    const char *when_empty; /* why there was nothing to judge; NULL if the input was empty */
} judging_options;

/* Finding nothing to judge is trouble, not a pass. */
exit_status judge_paths(const admission_engine *engine, const str_list *paths,
                        const judging_options *options);

/* The same for documents from anywhere. */
exit_status judge_documents(const admission_engine *engine, document_source source,
                            const judging_options *options);

#endif
