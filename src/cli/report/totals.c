/* The closing lines that say how many requests had each outcome. */
#include "cli/report/digest.h"

const outcome_label verdict_labels[VERDICT_COUNT] = {
    [VERDICT_DENIED] = {"denied", STYLE_RED},
    [VERDICT_PASSED] = {"passed", STYLE_GREEN},
    [VERDICT_UNMATCHED] = {"no policy matched", STYLE_FAINT},
    [VERDICT_FAILED] = {"not checked", STYLE_RED},
};

const outcome_label change_labels[CHANGE_COUNT] = {
    [CHANGE_DENIED] = {"newly denied", STYLE_RED},
    [CHANGE_ALLOWED] = {"newly allowed", STYLE_GREEN},
    [CHANGE_WARNED] = {"newly warned", STYLE_YELLOW},
    [CHANGE_MUTATED] = {"differently mutated", STYLE_CYAN},
    [CHANGE_NONE] = {"unchanged", STYLE_FAINT},
};

outcome_counts outcomes_of(arena *mem, const report_options *options, const report_tally *tally)
{
    outcome_counts found = {0};
    for (size_t i = 0; options->compares && i < CHANGE_COUNT; i++) {
        if (tally->changes[i]) {
            VECTOR_PUSH(mem, &found, (outcome_count){change_labels[i], tally->changes[i]});
        }
    }
    for (size_t i = options->compares ? VERDICT_FAILED : 0; i < VERDICT_COUNT; i++) {
        if (tally->verdicts[i]) {
            VECTOR_PUSH(mem, &found, (outcome_count){verdict_labels[i], tally->verdicts[i]});
        }
    }
    return found;
}

void buffer_add_totals(buffer *out, const report_options *options, const report_tally *tally)
{
    size_t total = 0;
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        total += tally->verdicts[i];
    }
    if (options->suggest_expand) {
        buffer_add(out, STR("Only workloads were checked, but policies match Pods: add --expand to "
                            "check the Pods that they would create.\n"));
    }
    buffer_add_format(out, "%zu %s%s", total, options->replays ? "request" : "object",
                      plural_ending(total));
    outcome_counts outcomes = outcomes_of(out->mem, options, tally);
    for (size_t i = 0; i < outcomes.count; i++) {
        outcome_label label = outcomes.items[i].label;
        bool is_phrase = label.text == verdict_labels[VERDICT_UNMATCHED].text;
        buffer_add_c(out, i ? ", " : ": ");
        buffer_add_styled(out, options->colour, label.style,
                          str_format(out->mem, "%zu %s%s", outcomes.items[i].count,
                                     is_phrase ? "with " : "", label.text));
    }
    if (tally->warned && !options->compares) {
        buffer_add_format(out, "; %zu with warnings", tally->warned);
    }
    buffer_add_byte(out, '\n');
    if (tally->overturned) {
        buffer_add_format(out, "The server had accepted %zu of the denied.\n", tally->overturned);
    }
    if (tally->turned_off) {
        buffer_add_format(out, "The server had refused %zu more before admission.\n",
                          tally->turned_off);
    }
    if (options->interrupted) {
        buffer_add(out, STR("Interrupted: the rest of the input was not read.\n"));
    }
}
