/* The cluster's Namespaces, kept as compact JSON. One thread feeds it; any number may read. */
#ifndef ADMIT_SERVER_NAMESPACES_H
#define ADMIT_SERVER_NAMESPACES_H

#include "net/watch.h"

#include <pthread.h>

typedef struct namespace_cache {
    pthread_mutex_t lock;
    void *tree;  /* for tsearch() */
    void *draft; /* what a list that has not ended has brought */
    bool listing;
    atomic_bool listed; /* in full, at least once */
} namespace_cache;

namespace_cache namespaces_make(void);
void namespaces_clear(namespace_cache *cache);

void namespaces_apply(namespace_cache *cache, const watch_event *event);

/* A copy in `mem`, or absent. */
value namespaces_get(namespace_cache *cache, arena *mem, str name);

#endif
