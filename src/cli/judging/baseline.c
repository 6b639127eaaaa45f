#include "cli/judging/baseline.h"

const cli_option_group baseline_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "baseline",
         .operand = "PATH",
         .help = "Also judge with this in place of -p, report only what differs, and exit with 1 "
                 "only if something is newly denied. Repeatable. `none` stands for no files: the "
                 "live cluster as it is, or else no policies."},
        {0},
    },
};

/* The same call, with the paths of --baseline in place of those of -p. */
static cli_call baseline_call(const cli_call *call)
{
    static const cli_option policy = {.name = "policy"};
    cli_call other = {call->mem, call->program, call->command, .operands = call->operands};
    for (size_t i = 0; i < call->uses.count; i++) {
        option_use use = call->uses.items[i];
        str name = str_from(use.option->name);
        bool is_baseline = str_is(name, "baseline");
        use.option = is_baseline ? &policy : use.option;
        if (is_baseline ? !str_is(use.text, "none") : !str_is(name, policy.name)) {
            VECTOR_PUSH(call->mem, &other.uses, use);
        }
    }
    return other;
}

bool load_engines(const cli_call *call, engine_loader *load, engine_pair *engines)
{
    *engines = (engine_pair){0};
    engines->own = load(call, &engines->troubled);
    if (!engines->own || !option_texts(call, "baseline").count) {
        return engines->own;
    }
    cli_call other = baseline_call(call);
    bool troubled = false;
    engines->baseline = load(&other, &troubled);
    engines->troubled |= troubled;
    return engines->baseline;
}

exit_status close_engines(engine_pair *engines, exit_status status)
{
    engine_free(engines->own);
    engine_free(engines->baseline);
    return engines->troubled ? EXIT_TROUBLE : status;
}
