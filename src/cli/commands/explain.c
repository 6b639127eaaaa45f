/* `admit explain`: the same decision as `check`, with every step that led to it. */
#include "cli/console.h"
#include "cli/judging/judging.h"
#include "cli/output/explanation.h"
#include "cli/shared_options.h"
#include "value/json.h"

static void write_text(const report_options *options, const judged_request *judged,
                       report_sink *sink)
{
    text_report.request(options, judged, sink);
    buffer_add_byte(&sink->out, '\n');
    explanation_write(&sink->out, judged, (explanation_options){options->colour, options->only});
}

static void write_json(const report_options *options, const judged_request *judged,
                       report_sink *sink)
{
    buffer text = buffer_make(judged->scratch);
    explanation_write(&text, judged, (explanation_options){.only = options->only});
    json_report.request(options, judged, sink);
    sink->out.len -= MIN_OF(sink->out.len, strlen("}\n"));
    buffer_add_c(&sink->out, ",\"explanation\":");
    json_write_string(&sink->out, buffer_str(&text));
    buffer_add_c(&sink->out, "}\n");
}

static bool check_only(const cli_call *call, const admission_engine *engine, const str_list *names)
{
    for (size_t i = 0; i < names->count; i++) {
        if (!state_has_judge(engine_state(engine), names->items[i])) {
            return usage_error(call,
                               "--only: the state has no policy, ChangeWindow or webhook "
                               "configuration named \"%.*s\"",
                               STR_ARG(names->items[i]));
        }
    }
    return true;
}

static exit_status run_explain(const cli_call *call)
{
    bool as_json = option_choice(call, "output");
    report_format format = as_json ? json_report : text_report;
    format.request = as_json ? write_json : write_text;
    format.separator = as_json ? NULL : "\n";
    judging_options options = {.expand = option_is_on(call, "expand"),
                               .run.report = {.format = &format,
                                              .colour = !as_json && console_takes_colour(stdout),
                                              .only = option_texts(call, "only")}};
    if (!read_time(call, "at", &options.now) || !read_jobs(call, &options.run.jobs)) {
        return EXIT_TROUBLE;
    }
    bool troubled = false;
    admission_engine *engine = load_traced_engine(call, &troubled);
    exit_status status = engine && check_only(call, engine, &options.run.report.only) &&
                                 read_manifest_options(call, engine, &options.manifests)
                             ? judge_paths(engine, &call->operands, &options)
                             : EXIT_TROUBLE;
    engine_free(engine);
    return troubled ? EXIT_TROUBLE : status;
}

static const cli_option_group explain_options = {
    "Output",
    (const cli_option[]){
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .help = "The form of the output.",
         .choice = plain_format_choice},
        {.name = "only",
         .operand = "POLICY",
         .help = "Explain only this policy, ChangeWindow or webhook configuration. Repeatable. The "
                 "verdict is still that of the whole chain."},
        {0},
    },
};

static const cli_example examples[] = {
    {"See why a manifest is denied", "explain -p policies/ deployment.yaml"},
    {"See why one policy does not catch it",
     "explain -p policies/ --only replica-limit deployment.yaml"},
    {0},
};

const cli_command explain_command = {
    .name = "explain",
    .operands = "PATH...",
    .summary = "Show every step that leads to the answer",
    .description =
        "Judges as check does, and shows the chain step by step: what defaults and each mutation "
        "changed; which rule, selector or condition kept each policy away; where parameters were "
        "looked for; and for a failed expression, the part that was false, the values that it saw "
        "and their lines in the manifest.\n\n"
        "The exit status is that of check.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&state_options, &webhook_options, &release_options,
                                                &clock_options, &request_options, &expand_options,
                                                &explain_options, &jobs_options, NULL},
    .run = run_explain,
};
