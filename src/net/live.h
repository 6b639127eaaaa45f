/* A running cluster as the source of a state. Each thing is fetched when it is first needed, and
 * only once, so that a command sees one version of it. Threads may share one. */
#ifndef ADMIT_NET_LIVE_H
#define ADMIT_NET_LIVE_H

#include "kube/state/state_source.h"
#include "net/discovery.h"

typedef struct live_cluster live_cluster;

/* Discovers the cluster's kinds. `client` is borrowed. The result lasts until `mem` is given back;
 * it is NULL, with the cause in `err`, on failure. */
live_cluster *live_open(arena *mem, api_client *client, kube_release release, admit_error *err);

const state_source *live_source(const live_cluster *cluster);
const live_cluster *live_cluster_of(const state_source *source); /* one from live_source() */
const api_catalog *live_catalog(const live_cluster *cluster);
api_client *live_client(const live_cluster *cluster);

/* An object from the server, less the fields that admit's release does not have. */
value live_decode(const live_cluster *cluster, arena *mem, value object);

/* `cannot read secrets in shop: CAUSE` */
str live_read_failure(arena *mem, api_target target, str cause);

#endif
