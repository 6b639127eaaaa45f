/* -o json: one line for each request. */
#include "cli/report/report.h"

#include "admission/decision_json.h"
#include "value/json.h"

static void add_identity(buffer *out, str file, uint32_t line, const admission_request *request)
{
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
    json_add_member(out, ",\"name\":", request->name);
    json_add_member(out, ",\"operation\":", str_from(operation_name(request->operation)));
    json_add_member_if_any(out, ",\"subResource\":", request->subresource);
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    const admission_decision *decision = judged->decision;
    buffer *out = &sink->out;
    add_identity(out, judged->source->doc->file, judged->source->line, judged->request);
    json_add_member_if_any(out, ",\"template\":", judged->source->doc->helm_source);
    if (judged->parent) {
        json_add_member(out, ",\"createdFor\":", judged_title(judged->parent));
    }
    buffer_add_byte(out, ',');
    decision_write_json(out, judged->scratch, decision,
                        options->show_objects ? shown_object(options, judged) : value_absent());
    buffer_add(out, STR("}\n"));
}

/* A request keeps its line even without an answer, so that lines and requests can be paired. */
static void write_failure(const report_options *options, const document *doc,
                          const admission_request *request, buffer *out)
{
    (void)options;
    if (request) {
        add_identity(out, doc->file, doc->line, request);
        json_add_member(out, ",\"allowed\":false,\"error\":", doc->failure);
        buffer_add(out, STR("}\n"));
    }
}

const report_format json_report = {
    .name = "json", .request = write_request, .failure = write_failure};
