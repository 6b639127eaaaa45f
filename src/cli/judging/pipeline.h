/* Works through a stream of documents on several threads, with the results of one: what must happen
 * in input order does. Memory is bounded by the documents in hand. Small input starts no thread. */
#ifndef ADMIT_CLI_JUDGING_PIPELINE_H
#define ADMIT_CLI_JUDGING_PIPELINE_H

#include "input/document.h"

typedef struct pipeline_job {
    arena mem; /* holds the document; emptied after `finish` */
    document *doc;
    void *data; /* the stages' own */
} pipeline_job;

/* Every job goes through all four, on one thread, which takes its jobs in input order. */
typedef struct pipeline_stages {
    void (*parse)(void *context, pipeline_job *job);                /* in parallel */
    void (*enter)(void *context, pipeline_job *job);                /* in order, one at a time */
    void (*work)(void *context, pipeline_job *job, arena *scratch); /* in parallel */
    bool (*finish)(void *context, pipeline_job *job); /* in order; false stops the reading */
} pipeline_stages;

/* `threads` is 0 for the usable cores. `scratch` is the thread's own, has the limit of one request,
 * and is for `work` to reset. False if it stopped before the end of the input. */
bool pipeline_run(document_source source, size_t threads, const pipeline_stages *stages,
                  void *context);

#endif
