/* -o text: a line for each request with every failure under it, then a summary. */
#include "base/printable.h"
#include "base/time_text.h"
#include "cli/output/diff.h"
#include "cli/report/digest.h"

enum { LABEL_WIDTH = 6, DETAIL_INDENT = 2 + LABEL_WIDTH };

static const outcome_label action_labels[] = {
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
    outcome_label outcome = judged->baseline ? change_labels[change_of(judged)]
                                             : verdict_labels[verdict_of(judged->decision)];
    buffer *out = writer->out;
    buffer_add_place(out, doc->file, judged->source->line, 0);
    buffer_add(out, STR(": "));
    buffer_add_styled(out, writer->colour, STYLE_BOLD, judged_title(judged));
    if (judged->parent) {
        buffer_add(out, STR(" of "));
        buffer_add_printable(out, judged_title(judged->parent));
    }
    if (judged->logged) {
        buffer_add_printable(out, STR_CONCAT(judged->scratch, STR(" by "),
                                             judged->request->user.name, STR(" at "),
                                             rfc3339_text(judged->scratch, judged->logged->time)));
    }
    if (doc->helm_source.len) {
        buffer_add_printable(
            out, STR_CONCAT(judged->scratch, STR(" (from "), doc->helm_source, STR(")")));
    }
    buffer_add(out, STR(": "));
    buffer_add_styled(out, writer->colour, outcome.style, str_from(outcome.text));
    if (judged->logged && judged->logged->code) {
        buffer_add_format(out, " (the server answered %d)", judged->logged->code);
    }
    buffer_add_byte(out, '\n');
}

static void add_detail(const text_writer *writer, outcome_label sort, str subject, str message)
{
    buffer *out = writer->out;
    buffer_add(out, STR("  "));
    buffer_add_styled(out, writer->colour, sort.style, str_from(sort.text));
    buffer_add_repeated(out, ' ', LABEL_WIDTH - strlen(sort.text));
    buffer_add_printable(out, subject);
    buffer_add_c(out, subject.len ? ": " : "");
    buffer_add_printable_lines(out, message, DETAIL_INDENT);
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
    const judged_request *judged = writer->judged;
    const admission_decision *decision = judged->decision;
    finding_list lifted = change_of(judged) == CHANGE_ALLOWED
                              ? findings_beyond(judged->scratch, judged->baseline, decision)
                              : (finding_list){0};
    for (size_t i = 0; i < lifted.count; i++) {
        if (lifted.items[i].action == FINDING_DENY) {
            add_detail(writer, (outcome_label){"was", STYLE_FAINT},
                       finding_subject(judged, &lifted.items[i]), lifted.items[i].message);
        }
    }
    finding_list findings = findings_beyond(judged->scratch, decision, judged->baseline);
    for (size_t i = 0; i < findings.count; i++) {
        const admission_finding *finding = &findings.items[i];
        add_detail(writer, action_labels[finding->action], finding_subject(writer->judged, finding),
                   finding_masked(writer->judged->scratch, &writer->secrets, finding));
    }
    for (size_t i = 0; i < decision->notes.count; i++) {
        add_detail(
            writer, (outcome_label){"note", STYLE_FAINT}, STR(""),
            secrets_masked(writer->judged->scratch, &writer->secrets, decision->notes.items[i]));
    }
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    const admission_decision *decision = judged->decision;
    text_writer writer = {&sink->out, options->colour, judged,
                          secrets_of(judged->scratch, judged->request, decision)};
    buffer changes = buffer_make(judged->scratch);
    const admission_decision *baseline = judged->baseline;
    bool compares_objects = baseline && baseline->allowed;
    if ((options->diff || compares_objects) && decision->allowed) {
        diff_write(&changes, compares_objects ? baseline->object : decision->decoded,
                   decision->object,
                   (diff_options){.colour = options->colour, .secrets = &writer.secrets});
    }
    if (!options->quiet || baseline || !decision->allowed || decision->warnings.count ||
        changes.len) {
        add_heading(&writer);
        add_details(&writer);
        buffer_add(&sink->out, buffer_str(&changes));
    }
}

static void write_totals(const report_options *options, report_digest *digest, report_sink *sink)
{
    buffer_add_totals(&sink->out, options, &digest->tally);
}

const report_format text_report = {.name = "text", .request = write_request, .end = write_totals};
