/* -o summary: tables by policy, namespace and user, in place of a line for each request. */
#include "base/printable.h"
#include "base/utf8.h"
#include "cli/report/digest.h"

enum {
    MOST_ROWS = 20, /* but every policy that has findings gets one */
    MOST_COST_ROWS = 10,
    COLUMN_WIDTH = 12,
    LONGEST_EXAMPLE = 200,
};

static const char *const grouping_titles[GROUPING_COUNT] = {
    [BY_POLICY] = "policy", [BY_NAMESPACE] = "namespace", [BY_USER] = "user", [BY_CAUSE] = "cause"};

static void add_heading(buffer *out, const report_options *options, str text)
{
    buffer_add_styled(out, options->colour, STYLE_BOLD, text);
    buffer_add_byte(out, '\n');
}

/* Names come last in a row, so that a long one moves no number. */
static void add_name(buffer *out, const digest_group *group)
{
    buffer_add(out, STR("  "));
    buffer_add_printable(out, group->name.len ? group->name : STR("(cluster-scoped)"));
    buffer_add_byte(out, '\n');
}

static void end_table(buffer *out, size_t shown, size_t count)
{
    if (count > shown) {
        buffer_add_format(out, "%*s and %zu more; -o html lists them all\n", COLUMN_WIDTH, "...",
                          count - shown);
    }
    buffer_add_byte(out, '\n');
}

static void add_ranking(buffer *out, const report_options *options, const group_list *groups,
                        grouping by)
{
    bool used[MARK_COUNT] = {false};
    buffer heading = buffer_make(out->mem);
    for (entry_mark mark = 0; mark < MARK_COUNT; mark++) {
        for (size_t i = 0; i < groups->count; i++) {
            used[mark] |= groups->items[i]->marked[mark] > 0;
        }
        if (used[mark]) {
            buffer_add_format(&heading, "%*s", COLUMN_WIDTH, mark_name(mark));
        }
    }
    if (by != BY_CAUSE) {
        buffer_add_format(&heading, "%*s", COLUMN_WIDTH, "out of");
    }
    buffer_add_format(&heading, "  %s", grouping_titles[by]);
    add_heading(out, options, buffer_str(&heading));
    size_t shown = by == BY_POLICY ? groups->count : MIN_OF(groups->count, MOST_ROWS);
    for (size_t i = 0; i < shown; i++) {
        for (entry_mark mark = 0; mark < MARK_COUNT; mark++) {
            if (used[mark]) {
                buffer_add_format(out, "%*zu", COLUMN_WIDTH, groups->items[i]->marked[mark]);
            }
        }
        if (by != BY_CAUSE) {
            buffer_add_format(out, "%*zu", COLUMN_WIDTH, groups->items[i]->requests);
        }
        add_name(out, groups->items[i]);
    }
    end_table(out, shown, groups->count);
}

static void add_example(buffer *out, const group_example *example)
{
    buffer_add_format(out, "  %.*s%s", STR_ARG(example->place), example->title.len ? ": " : "");
    buffer_add_printable(out, example->title);
    if (example->mark != MARK_FAILED) {
        str message = utf8_trim(example->message);
        str start = str_slice(message, 0, MIN_OF(message.len, LONGEST_EXAMPLE));
        buffer_add_format(out, ": %s: ", mark_name(example->mark));
        buffer_add_printable_lines(out, utf8_repaired(out->mem, start), 4);
        buffer_add_c(out, start.len < message.len ? "..." : "");
    }
    buffer_add_byte(out, '\n');
}

static void add_examples(buffer *out, const report_options *options, const group_list *groups)
{
    for (size_t i = 0; i < groups->count; i++) {
        const digest_group *group = groups->items[i];
        add_heading(out, options, group->name);
        for (size_t j = 0; j < group->examples.count; j++) {
            add_example(out, &group->examples.items[j]);
        }
    }
    buffer_add_repeated(out, '\n', groups->count > 0);
}

static void add_costs(buffer *out, const report_options *options, const group_list *policies)
{
    size_t evaluations = 0;
    for (size_t i = 0; i < policies->count; i++) {
        evaluations += policies->items[i]->evaluations;
    }
    add_heading(out, options,
                str_format(out->mem,
                           "    headroom   costliest  most spent evaluations most at once"
                           "  policy (%zu evaluations in all)",
                           evaluations));
    size_t shown = MIN_OF(policies->count, MOST_COST_ROWS);
    for (size_t i = 0; i < shown; i++) {
        const digest_group *policy = policies->items[i];
        buffer_add_format(
            out, "%11.2f%%%12llu%12llu%12zu%13zu", 100.0 * group_headroom(policy) / WHOLE_HEADROOM,
            (unsigned long long)policy->costliest, (unsigned long long)policy->most_spent,
            policy->evaluations, policy->most_evaluations);
        add_name(out, policy);
    }
    end_table(out, shown, policies->count);
}

static void write_summary(const report_options *options, report_digest *digest, report_sink *sink)
{
    buffer *out = &sink->out;
    group_list rankings[GROUPING_COUNT];
    for (grouping by = 0; by < GROUPING_COUNT; by++) {
        rankings[by] = digest_ranking(digest, by);
        add_examples(out, options,
                     by == BY_POLICY || by == BY_CAUSE ? &rankings[by] : &(group_list){0});
    }
    group_list costs = digest_costs(digest);
    if (costs.count) {
        add_costs(out, options, &costs);
    }
    for (grouping by = 0; by < GROUPING_COUNT; by++) {
        if (rankings[by].count) {
            add_ranking(out, options, &rankings[by], by);
        }
    }
    buffer_add_totals(out, options, &digest->tally);
}

const report_format summary_report = {.name = "summary", .end = write_summary};
