/* -o json: one line for each request. */
#include "cli/report/report.h"

#include "admission/decision_json.h"
#include "base/time_text.h"
#include "cli/output/secrets.h"
#include "value/json.h"

static void add_identity(buffer *out, str file, uint32_t line, const judged_request *judged)
{
    const admission_request *request = judged->request;
    json_add_member(out, "{\"source\":", file);
    out->len -= out->len > 0; /* the line goes inside the quotes */
    if (line) {
        buffer_add_byte(out, ':');
        buffer_add_uint(out, line);
    }
    json_add_member(out, "\",\"kind\":", request->kind->kind);
    if (request->resource->namespaced) {
        json_add_member_if_any(out, ",\"namespace\":", request->namespace_name);
    }
    json_add_member(out, ",\"name\":", judged_name(judged));
    json_add_member(out, ",\"operation\":", str_from(operation_name(request->operation)));
    json_add_member_if_any(out, ",\"subResource\":", request->subresource);
    const logged_request *logged = judged->logged;
    if (logged) {
        json_add_member(out, ",\"user\":", request->user.name);
        json_add_member(out, ",\"time\":", rfc3339_text(judged->scratch, logged->time));
        json_add_member(out, ",\"auditID\":", logged->audit_id);
        buffer_add_c(out, request->dry_run ? ",\"dryRun\":true" : "");
        buffer_add(out, STR(",\"loggedCode\":"));
        buffer_add_int(out, logged->code);
    }
}

static void add_decision(buffer *out, const report_options *options, const judged_request *judged)
{
    admission_decision decision =
        decision_with_findings_masked(judged->scratch, judged->request, judged->decision);
    decision_write_json(out, judged->scratch, &decision,
                        options->show_objects ? shown_object(options, judged) : value_absent());
    buffer_add_byte(out, '}');
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    static const char *const changes[] = {[CHANGE_DENIED] = "newlyDenied",
                                          [CHANGE_ALLOWED] = "newlyAllowed",
                                          [CHANGE_WARNED] = "newlyWarned",
                                          [CHANGE_MUTATED] = "differentlyMutated",
                                          [CHANGE_NONE] = "none"};
    buffer *out = &sink->out;
    add_identity(out, judged->source->doc->file, judged->source->line, judged);
    json_add_member_if_any(out, ",\"template\":", judged->source->doc->helm_source);
    if (judged->parent) {
        json_add_member(out, ",\"createdFor\":", judged_title(judged->parent));
    }
    if (judged->baseline) {
        judged_request before = *judged;
        before.decision = judged->baseline;
        json_add_member(out, ",\"change\":", str_from(changes[change_of(judged)]));
        buffer_add(out, STR(",\"baseline\":{"));
        add_decision(out, options, &before);
    }
    buffer_add_byte(out, ',');
    add_decision(out, options, judged);
    buffer_add_byte(out, '\n');
}

/* A request keeps its line even without an answer, so that lines and requests can be paired. */
static void write_failure(const report_options *options, const document *doc,
                          const judged_request *judged, buffer *out)
{
    (void)options;
    if (judged) {
        add_identity(out, doc->file, doc->line, judged);
        json_add_member(out, ",\"allowed\":false,\"error\":", doc->failure);
        buffer_add(out, STR("}\n"));
    }
}

const report_format json_report = {
    .name = "json", .request = write_request, .failure = write_failure};
