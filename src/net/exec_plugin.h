/* Runs the program that a kubeconfig's user names under `exec`, as EKS, GKE and AKS do. */
#ifndef ADMIT_NET_EXEC_PLUGIN_H
#define ADMIT_NET_EXEC_PLUGIN_H

#include "net/kubeconfig.h"

/* The `status` of the ExecCredential that it prints, in `mem`; absent on failure. The program
 * shares admit's standard error, and its terminal if there is one, to ask the user to log in. */
value exec_plugin_run(arena *mem, const api_config *config, const atomic_bool *cancel,
                      admit_error *err);

#endif
