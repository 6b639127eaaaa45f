/* `admit scan`: what does the cluster already hold that its policies, or new ones, would refuse? */
#include "cli/judging/baseline.h"
#include "cli/judging/judging.h"
#include "cli/judging/stored_reviews.h"
#include "cli/shared_options.h"

static exit_status run_scan(const cli_call *call)
{
    judging_options options = {0};
    if (!read_report_options(call, &text_report, &options.run.report) ||
        !read_time(call, "at", &options.now) || !read_jobs(call, &options.run.jobs)) {
        return EXIT_TROUBLE;
    }
    if (option_is_on(call, "call-webhooks")) {
        usage_error(call, "scan does not call webhooks");
        return EXIT_TROUBLE;
    }
    options.run.report.hide_secrets = true;
    options.run.when_empty = "no policy can match anything that the cluster holds";
    engine_pair engines;
    if (!load_engines(call, load_scanning_engine, &engines) ||
        !read_manifest_options(call, engines.own, &options.manifests)) {
        return close_engines(&engines, EXIT_TROUBLE);
    }
    options.baseline = engines.baseline;
    stored_reviews reviews = {.cluster = live_cluster_of(engine_state(engines.own)->source),
                              .engines = {engines.own, engines.baseline},
                              .options = &options.manifests};
    exit_status status = judge_documents(engines.own, stored_reviews_source(&reviews), &options);
    stored_reviews_free(&reviews);
    return close_engines(&engines, status);
}

static const char *operation_choice(size_t index)
{
    return index <= OPERATION_DELETE ? operation_name((admission_operation)index) : NULL;
}

static const cli_option_group scan_options = {
    "What is judged",
    (const cli_option[]){
        {.name = "namespace",
         .letter = 'n',
         .operand = "NAME",
         .help = "Only the objects in this namespace. Default: the whole cluster."},
        {.name = "as", .operand = "USER", .help = "Who is taken to send them. Default: admit."},
        {.name = "as-group", .operand = "GROUP", .help = "A group of that user. Repeatable."},
        {.name = "operation",
         .operand = "OP",
         .choice = operation_choice,
         .help = "Default: CREATE, and UPDATE for policies that judge only updates."},
        {0},
    },
};

static const cli_example examples[] = {
    {"List what already violates the cluster's policies", "scan --quiet"},
    {"See what a new policy would refuse in production",
     "scan --context production -p candidate.yaml --baseline none"},
    {0},
};

const cli_command scan_command = {
    .name = "scan",
    .summary = "Judge what a cluster already holds",
    .description =
        "Judges every stored object that the cluster's policies, or candidates in -p, can match, "
        "as if it were being created. It needs only read access, and lists only those kinds. "
        "Built-in plugins, ChangeWindows and webhooks are left out; --enable-admission-plugins "
        "adds a plugin, such as PodSecurity, for the kinds that are listed.\n\n"
        "The exit status is 0 if everything is allowed, 1 if something is denied, and 2 if "
        "something could not be read or judged.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&state_options, &baseline_options, &release_options,
                                                &clock_options, &scan_options, &output_options,
                                                &jobs_options, NULL},
    .run = run_scan,
};
