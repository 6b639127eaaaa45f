/* `admit lint`: would the cluster accept these policies, and do they mean what they say? */
#include "admission/load.h"
#include "base/limits.h"
#include "base/suggestion.h"
#include "cli/console.h"
#include "cli/output/lint_output.h"
#include "cli/shared_options.h"

static bool check_advice_ids(const cli_call *call, const str_list *ids)
{
    for (size_t i = 0; i < ids->count; i++) {
        suggestion nearest = {.typed = ids->items[i]};
        bool known = false;
        for (size_t j = 0; lint_advice_id(j); j++) {
            known |= str_is(nearest.typed, lint_advice_id(j));
            suggest_word(&nearest, lint_advice_id(j));
        }
        if (!known) {
            return usage_error(call, "--ignore: no advice is called \"%.*s\"%.*s",
                               STR_ARG(nearest.typed),
                               STR_ARG(suggestion_text(call->mem, &nearest, "")));
        }
    }
    return true;
}

/* False if any is fatal. */
static bool tell_problems(arena *mem, const engine_problems *problems)
{
    buffer text = buffer_make(mem);
    bool fatal = false;
    for (size_t i = 0; i < problems->count; i++) {
        describe_problem(&problems->items[i], &text);
        fatal |= problems->items[i].fatal;
    }
    console_write(stderr, &text);
    return !fatal;
}

static exit_status lint_and_write(const cli_call *call, arena *mem, const admission_engine *engine,
                                  const str_list *ignored)
{
    engine_problems elsewhere = {0};
    lint_reports reports = lint_engine(mem, engine, ignored, &elsewhere);
    bool sound = tell_problems(mem, &elsewhere);
    bool passed =
        !arena_failed(mem) && write_lint_reports(mem, &reports, option_text(call, "output"),
                                                 option_is_on(call, "strict"));
    if (arena_failed(mem)) {
        sound = console_error("out of memory");
    } else if (sound && !reports.count) {
        sound = console_error("found no policy, binding, webhook configuration or ChangeWindow");
    }
    return !sound ? EXIT_TROUBLE : passed ? EXIT_PASSED : EXIT_REFUSED;
}

static exit_status run_lint(const cli_call *call)
{
    str_list ignored = option_comma_list(call, "ignore");
    bool troubled = false;
    admission_engine *engine =
        check_advice_ids(call, &ignored) ? load_traced_engine(call, &troubled) : NULL;
    arena mem = arena_make(LIMIT_DOCUMENT_MEMORY);
    exit_status status = engine ? lint_and_write(call, &mem, engine, &ignored) : EXIT_TROUBLE;
    arena_free(&mem);
    engine_free(engine);
    return troubled ? EXIT_TROUBLE : status;
}

static const cli_option_group lint_options = {
    "Output",
    (const cli_option[]){
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .choice = result_format_choice,
         .help = "Default: text."},
        {.name = "strict", .help = "Fail on type warnings and advice too, not only on errors."},
        {.name = "ignore",
         .operand = "LIST",
         .help = "The ids of advice not to give, separated by commas. For one object, put them in "
                 "its annotation " LINT_IGNORE_ANNOTATION "."},
        {0},
    },
};

static const cli_example examples[] = {
    {"Lint a folder of policies, for Kubernetes 1.32", "lint --kube-version 1.32 policies/"},
    {"Check types against the CRDs of a live cluster", "lint --live policies/"},
    {"Fail on any finding but one sort of advice",
     "lint --strict --ignore unbound-policy policies/"},
    {0},
};

const cli_command lint_command = {
    .name = "lint",
    .operands = "PATH...",
    .summary = "Find errors, type warnings and likely mistakes in policies",
    .description =
        "Looks at each policy, binding, webhook configuration and ChangeWindow in PATH. Errors are "
        "what the API server would refuse, type warnings what it would put in "
        "status.typeChecking, and advice what only admit notices.\n\n"
        "Other objects in PATH, such as parameters and CRDs, are context, as is all that -p or "
        "--live gives.\n\n"
        "The exit status is 0 if there is no error, 1 if there is, and 2 if something could not "
        "be read.",
    .examples = examples,
    .groups =
        (const cli_option_group *const[]){&state_options, &release_options, &lint_options, NULL},
    .run = run_lint,
};
