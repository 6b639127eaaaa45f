/* -o junit, sarif and github: each request as a result record. */
#include "cli/output/secrets.h"
#include "cli/report/digest.h"

static const remark_level action_levels[] = {
    [FINDING_DENY] = REMARK_ERROR,
    [FINDING_WARN] = REMARK_WARNING,
    [FINDING_AUDIT] = REMARK_NOTE,
};

static result_remark remark_of(const judged_request *judged, const admission_finding *finding)
{
    result_remark remark = {action_levels[finding->action],
                            finding->policy.len ? finding->policy : STR("admission"),
                            finding->message, finding_line(judged, finding)};
    if (!str_contains(finding->message, finding->field)) {
        remark.message = STR_CONCAT(judged->scratch, finding->field, STR(": "), finding->message);
    }
    return remark;
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    arena *mem = judged->scratch;
    const document *doc = judged->source->doc;
    result_record record = {doc->file, judged->source->line, .name = judged_title(judged)};
    if (judged->parent) {
        record.name = STR_CONCAT(mem, record.name, STR(" of "), judged_title(judged->parent));
    }
    if (doc->helm_source.len) {
        record.name = STR_CONCAT(mem, record.name, STR(" (from "), doc->helm_source, STR(")"));
    }
    secret_list secrets = secrets_of(mem, judged->request, judged->decision);
    finding_list findings = findings_beyond(mem, judged->decision, judged->baseline);
    for (size_t i = 0; i < findings.count; i++) {
        findings.items[i].message = finding_masked(mem, &secrets, &findings.items[i]);
        VECTOR_PUSH(mem, &record.remarks, remark_of(judged, &findings.items[i]));
    }
    for (size_t i = 0; i < judged->decision->notes.count; i++) {
        str note = secrets_masked(mem, &secrets, judged->decision->notes.items[i]);
        VECTOR_PUSH(mem, &record.remarks,
                    (result_remark){REMARK_NOTE, STR("admit"), .message = note});
    }
    answer_change change = change_of(judged);
    if (change == CHANGE_ALLOWED || change == CHANGE_MUTATED) {
        VECTOR_PUSH(mem, &record.remarks,
                    (result_remark){REMARK_NOTE, STR("baseline"),
                                    .message = str_from(change_labels[change].text)});
    }
    options->format->results->write(&sink->out, &record);
}

static void write_failure(const report_options *options, const document *doc,
                          const judged_request *judged, buffer *out)
{
    (void)judged;
    result_record record = trouble_record(out->mem, doc->file, doc->line, doc->failure);
    options->format->results->write(out, &record);
}

static void write_closing(const report_options *options, struct report_digest *digest,
                          report_sink *sink)
{
    (void)digest;
    buffer_add_c(&sink->out, options->format->results->closing);
}

report_format results_report(const result_format *results)
{
    return (report_format){.name = results->name,
                           .opening = results->opening,
                           .separator = results->separator,
                           .request = write_request,
                           .failure = write_failure,
                           .end = write_closing,
                           .results = results};
}
