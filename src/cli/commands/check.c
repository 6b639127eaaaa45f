/* `admit check`: what would the API server answer? */
#include "cli/judging/baseline.h"
#include "cli/judging/judging.h"
#include "cli/shared_options.h"

static exit_status run_check(const cli_call *call)
{
    judging_options options = {.expand = option_is_on(call, "expand")};
    if (!read_report_options(call, &text_report, &options.run.report) ||
        !read_time(call, "at", &options.now) || !read_jobs(call, &options.run.jobs)) {
        return EXIT_TROUBLE;
    }
    engine_pair engines;
    bool ready = load_engines(call, load_engine, &engines) &&
                 read_manifest_options(call, engines.own, &options.manifests);
    options.baseline = engines.baseline;
    return close_engines(&engines, ready ? judge_paths(engines.own, &call->operands, &options)
                                         : EXIT_TROUBLE);
}

static const cli_example examples[] = {
    {"Check a folder of manifests against a folder of policies", "check -p policies/ manifests/"},
    {"Check a Helm chart, and the Pods that it would start",
     "helm template shop ./chart | admit check -p policies/ --expand -"},
    {"See what mutating policies and built-in plugins would change",
     "check -p policies/ --diff pod.yaml"},
    {"Judge an update by a given user, on Kubernetes 1.32",
     "check -p policies/ --old live.yaml --as dev --kube-version 1.32 app.yaml"},
    {"See only what a change to the policies would change",
     "check -p policies/ --baseline main/policies/ manifests/"},
    {"List the denials for a script",
     "check -p policies/ -o json manifests/ | jq 'select(.allowed | not)'"},
    {0},
};

const cli_command check_command = {
    .name = "check",
    .operands = "PATH...",
    .summary = "Give the API server's answer to manifests or AdmissionReviews",
    .description =
        "Runs manifests or AdmissionReviews through the API server's admission chain, without a "
        "cluster: decoding and defaults, built-in plugins, mutating policies, validation and "
        "validating policies.\n\n"
        "PATH is a file, a folder (searched for .yaml, .yml, .json and .jsonl) or - for standard "
        "input. As with kubectl apply, what is admitted exists for the manifests that follow.\n\n"
        "The exit status is 0 if everything is allowed, 1 if something is denied, and 2 if "
        "something could not be checked.",
    .examples = examples,
    .groups =
        (const cli_option_group *const[]){&state_options, &baseline_options, &webhook_options,
                                          &release_options, &clock_options, &request_options,
                                          &expand_options, &output_options, &jobs_options, NULL},
    .run = run_check,
};
