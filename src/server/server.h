/* admit as an admission webhook. Its parts share this struct; so may any thread that is added. */
#ifndef ADMIT_SERVER_SERVER_H
#define ADMIT_SERVER_SERVER_H

#include "server/https.h"
#include "server/namespaces.h"
#include "server/rulebook.h"

/* All that it points to is borrowed for the life of the server. */
typedef struct server_options {
    str address;
    size_t loops;
    https_limits limits;
    tls_files tls;
    str_list policy_paths;
    engine_options engine; /* `own_namespace` is where admit runs, and may be empty */
    api_client *cluster;   /* NULL unless it is live */
} server_options;

extern const https_limits server_default_limits;

enum { MOST_BACKGROUND_THREADS = 4 };

/* Files that are read again when they change. */
typedef struct watched_files {
    uint64_t tried; /* their fingerprint when they were last read */
    uint64_t seen;  /* and when they were last looked at */
} watched_files;

typedef struct webhook_server {
    server_options options;
    server_metrics metrics;
    rulebook_shelf shelf;
    namespace_cache namespaces;
    tls_server *tls;
    https_server *https;
    watched_files policy_files;
    watched_files tls_files;

    atomic_bool draining; /* no longer ready, but still answering */
    atomic_bool stopping; /* background threads must end */
    pthread_t background[MOST_BACKGROUND_THREADS];
    size_t background_count;
} webhook_server;

/* NULL on failure. What is wrong, or worth a remark, is added to `report` as lines of text. */
webhook_server *server_start(const server_options *options, buffer *report);

/* Ends readiness, and has clients move elsewhere. Requests are still answered. */
void server_drain(webhook_server *server);

/* Finishes the requests that have begun, and frees the server. */
void server_stop(webhook_server *server);

#endif
