/* What the threads that judge add to a document's share of the report. */
#include "admission/expand.h"
#include "cli/output/secrets.h"
#include "cli/report/run.h"

static size_t start_piece(report_part *part)
{
    const char *separator = part->options->format->separator;
    buffer_add_c(&part->sink.out, separator ? separator : "");
    return part->sink.out.len;
}

static void end_piece(report_part *part, size_t start)
{
    const char *separator = part->options->format->separator;
    buffer *out = &part->sink.out;
    if (separator && out->len == start) {
        out->len -= MIN_OF(out->len, strlen(separator));
    }
}

void part_add_failure(report_part *part, const document *doc, const judged_request *judged,
                      bool is_gap)
{
    const report_format *format = part->options->format;
    part->tally.verdicts[VERDICT_FAILED]++;
    part->tally.gaps += is_gap;
    /* A log may have millions of gaps: they are named once, in the report if it has a place. */
    if (!is_gap || (format->request && !format->failure)) {
        buffer_add_failure(&part->sink.errors, doc);
    }
    if (!format->request) {
        VECTOR_PUSH(part->mem, &part->entries, entry_of_failure(part->mem, doc, judged));
    } else if (format->failure) {
        size_t start = start_piece(part);
        format->failure(part->options, doc, judged, &part->sink.out);
        end_piece(part, start);
    }
}

void part_add_unjudged(report_part *part, const judged_request *judged, str cause, bool is_gap)
{
    document place = *judged->source->doc;
    place.line = judged->source->line;
    place.failure = cause;
    bool addressed = judged->request->kind && judged->request->resource;
    if (is_gap && part->options->format == &text_report) {
        place.failure = STR_CONCAT(judged->scratch, judged_title(judged), STR(": "), cause);
    }
    part_add_failure(part, &place, addressed ? judged : NULL, is_gap);
}

static void write_answer(report_part *part, judged_request judged)
{
    const report_options *options = part->options;
    admission_decision masked[2];
    if (options->hide_secrets) {
        masked[0] = decision_masked(judged.scratch, judged.request, judged.decision);
        judged.decision = &masked[0];
        if (judged.baseline) {
            masked[1] = decision_masked(judged.scratch, judged.request, judged.baseline);
            judged.baseline = &masked[1];
        }
    }
    size_t start = start_piece(part);
    options->format->request(options, &judged, &part->sink);
    if (arena_failed(judged.scratch)) {
        part->sink.out.len = start;
    }
    end_piece(part, start);
}

void part_add_answer(report_part *part, const judged_request *judged)
{
    answer_change change = change_of(judged);
    bool is_shown = !judged->baseline || change != CHANGE_NONE;
    bool sums_up = !part->options->format->request;
    report_entry entry = {0};
    if (sums_up) {
        entry = entry_of_answer(part->mem, judged);
    } else if (is_shown) {
        write_answer(part, *judged);
    }
    if (arena_failed(judged->scratch)) {
        part_add_unjudged(part, judged, STR("not enough memory to describe the answer"), false);
        return;
    }
    if (sums_up) {
        VECTOR_PUSH(part->mem, &part->entries, entry);
    }
    const admission_decision *decision = judged->decision;
    report_tally *tally = &part->tally;
    tally->verdicts[verdict_of(decision)]++;
    tally->changes[change]++;
    tally->warned += decision->warnings.count > 0;
    tally->workloads += kind_is_workload(judged->request->kind);
    tally->pods += kube_kind_is(judged->request->kind, "", "Pod");
    tally->overturned +=
        is_shown && !decision->allowed && judged->logged && judged->logged->accepted;
}
