/* A stream of documents judged as one `kubectl apply`: what is admitted exists for the manifests
 * that follow. Many threads may work on one batch, and the answers are those of one thread. */
#ifndef ADMIT_ADMISSION_BATCH_H
#define ADMIT_ADMISSION_BATCH_H

#include "admission/engine.h"

typedef struct admission_batch admission_batch;

/* One document on its way through a batch. The caller reads the first four fields at the end. */
typedef struct batch_item {
    admission_request request;
    admission_decision decision;
    kube_state state;    /* as this document saw it */
    const char *failure; /* why there is no decision, or NULL */
    value document;
    struct batch_entry *entry;
    bool judged;
} batch_item;

/* `engine` and `options` are borrowed. NULL when memory has run out. */
admission_batch *batch_new(const admission_engine *engine, const manifest_options *options,
                           int64_t now);

/* Gives a manifest or AdmissionReview its place. Call it in input order, one call at a time. It is
 * quick, except for objects that admission itself reads, which it judges at once into `mem`. */
void batch_enter(admission_batch *batch, arena *mem, value document, batch_item *item);

/* Finishes an item, from any thread. It may wait for an earlier item with the same name, so every
 * item that was entered must get this call, and a thread must take its own items in order. */
void batch_judge(admission_batch *batch, arena *mem, batch_item *item);

/* Accepts NULL. */
void batch_free(admission_batch *batch);

#endif
