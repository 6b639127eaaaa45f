/* What the controllers would ask for once a workload exists: a Deployment's ReplicaSet, that
 * ReplicaSet's Pod, a StatefulSet's claims, and so on. */
#ifndef ADMIT_ADMISSION_EXPAND_H
#define ADMIT_ADMISSION_EXPAND_H

#include "admission/request.h"

typedef VECTOR(admission_request) request_list;

/* True for a kind whose controller makes Pods, directly or through another workload. */
bool kind_is_workload(const kube_kind *kind);

/* The requests that the controller of `admitted`, the result of `request`, makes next, in order;
 * none for anything but a created or updated workload. One Pod stands for all replicas. Judge each,
 * and expand those that are admitted in their turn: the depth is at most two. They live in `mem`
 * and borrow from `admitted`. `now` names a CronJob's Job. */
request_list expand_workload(arena *mem, const kube_state *state, const admission_request *request,
                             value admitted, int64_t now);

#endif
