/* Judges every document under some paths as one batch, and reports on each in input order. */
#ifndef ADMIT_CLI_JUDGING_JUDGING_H
#define ADMIT_CLI_JUDGING_JUDGING_H

#include "admission/engine.h"
#include "cli/report/run.h"

typedef struct judging_options {
    run_options run;
    manifest_options manifests;
    const admission_engine *baseline; /* to compare with, or NULL */
    int64_t now;
    bool expand; /* also judge what workloads would create */
} judging_options;

exit_status judge_paths(const admission_engine *engine, const str_list *paths,
                        const judging_options *options);

/* The same for documents from anywhere. */
exit_status judge_documents(const admission_engine *engine, document_source source,
                            const judging_options *options);

#endif
