/* -o text: a line for each request with every failure under it, then a summary. */
#include "cli/report/report.h"

#include "base/printable.h"
#include "cli/console.h"
#include "cli/diff.h"
#include "cli/secrets.h"

enum { LABEL_WIDTH = 6, DETAIL_INDENT = 2 + LABEL_WIDTH };

typedef struct label {
    const char *text;
    text_style style;
} label;

static const label verdict_labels[VERDICT_COUNT] = {
    [VERDICT_PASSED] = {"passed", STYLE_GREEN},
    [VERDICT_UNMATCHED] = {"no policy matched", STYLE_FAINT},
    [VERDICT_DENIED] = {"denied", STYLE_RED},
    [VERDICT_FAILED] = {"not checked", STYLE_RED},
};

static const label action_labels[] = {
    [FINDING_DENY] = {"deny", STYLE_RED},
    [FINDING_WARN] = {"warn", STYLE_YELLOW},
    [FINDING_AUDIT] = {"audit", STYLE_CYAN},
};

typedef struct text_writer {
    buffer *out;
    bool colour;
    const judged_request *judged;
    secret_list secrets;
} text_writer;

static void add_heading(const text_writer *writer)
{
    const judged_request *judged = writer->judged;
    const document *doc = judged->source->doc;
    label outcome = verdict_labels[verdict_of(judged->decision)];
    buffer *out = writer->out;
    buffer_add_place(out, doc->file, judged->source->line, 0);
    buffer_add(out, STR(": "));
    buffer_add_styled(out, writer->colour, STYLE_BOLD, judged_title(judged));
    if (judged->parent) {
        buffer_add(out, STR(" of "));
        buffer_add_printable(out, judged_title(judged->parent));
    }
    if (doc->helm_source.len) {
        buffer_add_printable(
            out, STR_CONCAT(judged->scratch, STR(" (from "), doc->helm_source, STR(")")));
    }
    buffer_add(out, STR(": "));
    buffer_add_styled(out, writer->colour, outcome.style, str_from(outcome.text));
    buffer_add_byte(out, '\n');
}

static void add_detail(const text_writer *writer, label sort, str subject, str message)
{
    buffer *out = writer->out;
    buffer_add(out, STR("  "));
    buffer_add_styled(out, writer->colour, sort.style, str_from(sort.text));
    buffer_add_repeated(out, ' ', LABEL_WIDTH - strlen(sort.text));
    buffer_add_printable(out, subject);
    buffer_add_c(out, subject.len ? ": " : "");
    buffer_add_printable_lines(
        out, secrets_masked(writer->judged->scratch, &writer->secrets, message), DETAIL_INDENT);
    buffer_add_byte(out, '\n');
}

/* "replicas (binding prod)", or "Validation: app.yaml:14: spec.replicas". */
static str finding_subject(const judged_request *judged, const admission_finding *finding)
{
    buffer subject = buffer_make(judged->scratch);
    buffer_add(&subject, finding->policy);
    if (finding->binding.len) {
        buffer_add_format(&subject, " (%.*s)", STR_ARG(finding->binding));
    }
    if (finding->field.len) {
        buffer_add(&subject, STR(": "));
        buffer_add_place(&subject, judged->source->doc->file, finding_line(judged, finding), 0);
    }
    if (!str_contains(finding->message, finding->field)) {
        buffer_add_format(&subject, ": %.*s", STR_ARG(finding->field));
    }
    return buffer_str(&subject);
}

static void add_details(const text_writer *writer)
{
    const admission_decision *decision = writer->judged->decision;
    finding_list findings = findings_to_show(writer->judged->scratch, decision);
    for (size_t i = 0; i < findings.count; i++) {
        const admission_finding *finding = &findings.items[i];
        add_detail(writer, action_labels[finding->action], finding_subject(writer->judged, finding),
                   finding->message);
    }
    for (size_t i = 0; i < decision->notes.count; i++) {
        add_detail(writer, (label){"note", STYLE_FAINT}, STR(""), decision->notes.items[i]);
    }
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    const admission_decision *decision = judged->decision;
    text_writer writer = {&sink->out, options->colour, judged,
                          secrets_of(judged->scratch, judged->request)};
    buffer changes = buffer_make(judged->scratch);
    if (options->diff && decision->allowed) {
        diff_write(&changes, decision->decoded, decision->object,
                   (diff_options){.colour = options->colour, .secrets = &writer.secrets});
    }
    if (!options->quiet || !decision->allowed || decision->warnings.count || changes.len) {
        add_heading(&writer);
        add_details(&writer);
        buffer_add(&sink->out, buffer_str(&changes));
    }
}

static void write_summary(const report_options *options, const report_tally *tally,
                          report_sink *sink)
{
    static const verdict order[] = {VERDICT_DENIED, VERDICT_PASSED, VERDICT_UNMATCHED,
                                    VERDICT_FAILED};
    buffer *out = &sink->out;
    size_t total = 0;
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        total += tally->verdicts[i];
    }
    if (options->suggest_expand) {
        buffer_add(out, STR("Only workloads were checked, but policies match Pods: add --expand to "
                            "check the Pods that they would create.\n"));
    }
    buffer_add_format(out, "%zu object%s", total, total == 1 ? "" : "s");
    const char *lead = ": ";
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        label outcome = verdict_labels[order[i]];
        if (tally->verdicts[order[i]]) {
            const char *words =
                order[i] == VERDICT_UNMATCHED ? "with no policy matched" : outcome.text;
            buffer_add_c(out, lead);
            buffer_add_styled(out, options->colour, outcome.style,
                              str_format(out->mem, "%zu %s", tally->verdicts[order[i]], words));
            lead = ", ";
        }
    }
    if (tally->warned) {
        buffer_add_format(out, "; %zu with warnings", tally->warned);
    }
    buffer_add_byte(out, '\n');
}

const report_format text_report = {.name = "text", .request = write_request, .end = write_summary};
