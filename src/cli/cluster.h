/* The running cluster that a command reads. Each function here tells the user what is wrong before
 * it returns false or NULL. */
#ifndef ADMIT_CLI_CLUSTER_H
#define ADMIT_CLI_CLUSTER_H

#include "admission/engine.h"
#include "cli/command.h"
#include "net/live.h"

/* Rows for a group of options. */
#define CONNECTION_OPTIONS                                                                   \
    {.name = "kubeconfig",                                                                   \
     .operand = "FILE",                                                                      \
     .help = "How to reach the cluster. Default: $KUBECONFIG, ~/.kube/config, or the Pod's " \
             "own account."},                                                                \
    {                                                                                        \
        .name = "context", .operand = "NAME", .help = "The kubeconfig's context to use."     \
    }

/* Those rows alone. */
extern const cli_option_group connection_options;

/* By --kubeconfig and --context. It lasts as long as the call's memory. */
api_client *open_cluster(const cli_call *call);

/* The same, with its kinds. Unless --kube-version was given, `release` becomes the cluster's. */
live_cluster *open_live_cluster(const cli_call *call, kube_release *release);

/* The cluster's answer to a query. `complete` is cleared if it could not give one. */
value read_cluster(const live_cluster *cluster, state_query query, bool *complete);

/* The objects that decide requests: policies and their bindings, then unless `policies_only` the
 * webhook configurations and ChangeWindows. `complete` is cleared if some could not be read. */
value read_deciding_objects(arena *mem, const live_cluster *cluster, bool policies_only,
                            bool *complete);

#endif
