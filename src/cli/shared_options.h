/* Groups of options that several commands take, and what they mean. Each function here tells the
 * user what is wrong before it returns false or NULL. */
#ifndef ADMIT_CLI_SHARED_OPTIONS_H
#define ADMIT_CLI_SHARED_OPTIONS_H

#include "admission/engine.h"
#include "cli/command.h"
#include "net/live.h"

extern const cli_option_group state_options;   /* -p, --live, --complete-state and the plugins */
extern const cli_option_group webhook_options; /* --call-webhooks */
extern const cli_option_group release_options; /* --kube-version */
extern const cli_option_group clock_options;   /* --at */
extern const cli_option_group request_options; /* -n, --as, --operation, --old */
extern const cli_option_group expand_options;  /* --expand */
extern const cli_option_group jobs_options;    /* -j */

/* An empty text is the newest release. This one tells the user nothing. */
bool release_parse(str given, kube_release *release);

bool read_release(const cli_call *call, kube_release *release);

/* An option that holds a time, such as "at", in seconds since the epoch. The default is now. */
bool read_time(const cli_call *call, const char *name, int64_t *seconds);

/* 0 when it is not given. */
bool read_jobs(const cli_call *call, size_t *jobs);

/* A finished engine that holds -p and, with --live, the cluster. Its remarks go to standard error.
 * The caller frees it. `troubled` is set if it can be used, but the command must end with
 * EXIT_TROUBLE. */
admission_engine *load_engine(const cli_call *call, bool *troubled);

/* The same, with a journal in each decision. For `lint` it also holds the operands, and is returned
 * with its problems untold, whatever they are. */
admission_engine *load_traced_engine(const cli_call *call, bool *troubled);

/* The same for stored objects: always live, and with only the policies switched on. */
admission_engine *load_scanning_engine(const cli_call *call, bool *troubled);

/* The result lives in the call's memory and borrows from `engine`. */
bool read_manifest_options(const cli_call *call, const admission_engine *engine,
                           manifest_options *options);

#endif
