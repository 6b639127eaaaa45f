/* A user's credentials, kept until they expire, may have been rotated, or are refused. Threads may
 * share a cache. */
#ifndef ADMIT_NET_CREDENTIALS_H
#define ADMIT_NET_CREDENTIALS_H

#include "net/kubeconfig.h"

#include <pthread.h>

typedef struct credentials {
    str authorization; /* the header's value; may be empty, as may the next two */
    str certificate;
    str key;
    uint64_t generation; /* from 1 */
} credentials;

/* Start one with credential_cache_init(); the fields are its own. */
typedef struct credential_cache {
    const api_config *config;
    pthread_mutex_t lock;
    arena mem;
    credentials current;
    int64_t expiry; /* in seconds since the epoch */
} credential_cache;

/* `config` is borrowed. */
void credential_cache_init(credential_cache *cache, const api_config *config);
void credential_cache_free(credential_cache *cache);

/* Copies the credentials into `mem`. `*held` starts zeroed; passing back what the server refused
 * gets newer ones. */
bool credentials_get(credential_cache *cache, arena *mem, const atomic_bool *cancel,
                     credentials *held, admit_error *err);

#endif
