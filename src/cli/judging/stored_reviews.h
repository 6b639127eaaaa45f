/* The objects that a cluster holds and an engine's policies can match, each as an AdmissionReview.
 * It holds one page of them in memory. What cannot be listed comes as a document's failure. */
#ifndef ADMIT_CLI_JUDGING_STORED_REVIEWS_H
#define ADMIT_CLI_JUDGING_STORED_REVIEWS_H

#include "admission/engine.h"
#include "input/document.h"
#include "net/list.h"
#include "net/live.h"

/* Set the first three fields; the rest start zeroed. One thread at a time. */
typedef struct stored_reviews {
    const live_cluster *cluster;
    const admission_engine *engines[2]; /* the second, a baseline, may be NULL */
    const manifest_options *options;    /* a namespace narrows the search */

    arena mem;
    arena page_memory;
    table resources_done;
    size_t next_unavailable;
    size_t next_resource;
    const kube_kind *kind; /* being listed, or NULL */
    admission_operation operation;
    bool also_update; /* some policy sees this kind only when it is updated */
    api_pager pager;
    value page;
    size_t next_item;
} stored_reviews;

document_source stored_reviews_source(stored_reviews *reviews);
void stored_reviews_free(stored_reviews *reviews);

#endif
