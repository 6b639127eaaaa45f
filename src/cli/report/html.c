/* -o html: page.html, followed by the data that its script draws. Users' text is only ever inside
 * JSON strings, with <, > and & escaped, and the script sets it as text. */
#include "cli/report/digest.h"
#include "cli/report/page.h"
#include "value/edit.h"
#include "value/json.h"

/* Keeps the page within what a browser opens in a second or two. The charts count all findings. */
enum {
    MOST_ROWS = 200000,
    MOST_ROWS_BEFORE_A_FAILURE = 50000, /* so that a log's gaps cannot crowd out its denials */
};

typedef struct page_rows {
    table texts; /* to each one's number, from 0 in the order of first use */
    size_t written;
    size_t left_out;
} page_rows;

/* A text that has been written before is written as its number. */
static void add_text(report_digest *digest, buffer *out, str text)
{
    page_rows *rows = digest->own;
    size_t *number = table_get(&rows->texts, text);
    buffer_add_byte(out, ',');
    if (number) {
        buffer_add_uint(out, *number);
        return;
    }
    json_marshal_string(out, text);
    number = arena_copy(&digest->mem, &rows->texts.count, sizeof *number);
    if (number) {
        table_put(&digest->mem, &rows->texts, str_copy(&digest->mem, text), number);
    }
}

static void collect(report_digest *digest, const report_entry *entry, buffer *out)
{
    page_rows *rows = digest->own = digest->own ? digest->own : ARENA_NEW(&digest->mem, page_rows);
    for (size_t i = 0; rows && i < entry->findings.count; i++) {
        const entry_finding *finding = &entry->findings.items[i];
        if (rows->written >=
            (finding->mark == MARK_FAILED ? MOST_ROWS_BEFORE_A_FAILURE : MOST_ROWS)) {
            rows->left_out++;
            continue;
        }
        buffer_add_c(out, rows->written++ ? ",\n[" : "[");
        buffer_add_uint(out, finding->mark);
        buffer_add_byte(out, ',');
        buffer_add_int(out, entry->time);
        const str texts[] = {finding->policy, finding->binding, entry->namespace_name, entry->user,
                             entry->title,    entry->place,     finding->message};
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            add_text(digest, out, texts[j]);
        }
        buffer_add_byte(out, ']');
    }
}

static value count_value(uint64_t count)
{
    return value_int((int64_t)MIN_OF(count, INT64_MAX));
}

static value groups_value(arena *mem, group_list groups)
{
    list_builder all = {0};
    for (size_t i = 0; i < groups.count; i++) {
        const digest_group *group = groups.items[i];
        list_builder marked = {0};
        for (size_t mark = 0; mark < MARK_COUNT; mark++) {
            list_add(mem, &marked, count_value(group->marked[mark]));
        }
        list_add(mem, &all,
                 VALUE_OBJECT(mem, {"name", value_string(group->name)},
                              {"requests", count_value(group->requests)},
                              {"marked", list_finish(&marked)}));
    }
    return list_finish(&all);
}

static value costs_value(arena *mem, group_list policies)
{
    list_builder all = {0};
    for (size_t i = 0; i < policies.count; i++) {
        const digest_group *policy = policies.items[i];
        list_add(mem, &all,
                 VALUE_OBJECT(
                     mem, {"name", value_string(policy->name)},
                     {"headroom", value_double((double)group_headroom(policy) / WHOLE_HEADROOM)},
                     {"costliest", count_value(policy->costliest)},
                     {"mostSpent", count_value(policy->most_spent)},
                     {"evaluations", count_value(policy->evaluations)},
                     {"mostAtOnce", count_value(policy->most_evaluations)}));
    }
    return list_finish(&all);
}

static void write_digest(const report_options *options, report_digest *digest, report_sink *sink)
{
    arena *mem = &digest->mem;
    const page_rows *rows = digest->own;
    buffer totals = buffer_make(mem);
    buffer_add_totals(&totals, options, &digest->tally);
    list_builder outcomes = {0};
    outcome_counts counts = outcomes_of(mem, options, &digest->tally);
    for (size_t i = 0; i < counts.count; i++) {
        list_add(mem, &outcomes,
                 VALUE_OBJECT(mem, {"name", value_text(counts.items[i].label.text)},
                              {"count", count_value(counts.items[i].count)}));
    }
    list_builder marks = {0};
    for (entry_mark mark = 0; mark < MARK_COUNT; mark++) {
        list_add(mem, &marks, value_text(mark_name(mark)));
    }
    buffer_add_c(&sink->out, "]</script>\n<script type=\"application/json\" id=\"digest\">");
    json_marshal(
        &sink->out,
        VALUE_OBJECT(mem, {"totals", value_string(buffer_str(&totals))},
                     {"outcomes", list_finish(&outcomes)}, {"marks", list_finish(&marks)},
                     {"policy", groups_value(mem, digest_ranking(digest, BY_POLICY))},
                     {"namespace", groups_value(mem, digest_ranking(digest, BY_NAMESPACE))},
                     {"user", groups_value(mem, digest_ranking(digest, BY_USER))},
                     {"message", groups_value(mem, digest_ranking(digest, BY_CAUSE))},
                     {"costs", costs_value(mem, digest_costs(digest))},
                     {"leftOut", count_value(rows ? rows->left_out : 0)}));
    buffer_add_c(&sink->out, "</script>\n");
}

const report_format html_report = {
    .name = "html",
    .opening = REPORT_PAGE "<script type=\"application/json\" id=\"rows\">[",
    .collect = collect,
    .end = write_digest,
};
