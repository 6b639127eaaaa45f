/* -o json: one line for each request. */
#include "cli/report.h"

#include "value/json.h"

/* `lead` is a literal that holds everything up to the value: the comma, the key and the colon. */
static inline void add_string(buffer *out, const char *lead, str text)
{
    buffer_add_c(out, lead);
    json_write_string(out, text);
}

static inline void add_string_if_any(buffer *out, const char *lead, str text)
{
    if (text.len) {
        add_string(out, lead, text);
    }
}

static void add_strings(buffer *out, const char *lead, const str_list *texts)
{
    for (size_t i = 0; i < texts->count; i++) {
        add_string(out, i ? "," : lead, texts->items[i]);
    }
    buffer_add_repeated(out, ']', texts->count > 0);
}

static void add_identity(buffer *out, str file, uint32_t line, const admission_request *request)
{
    add_string(out, "{\"source\":", file);
    out->len -= out->len > 0; /* the line goes inside the quotes */
    if (line) {
        buffer_add_byte(out, ':');
        buffer_add_uint(out, line);
    }
    add_string(out, "\",\"kind\":", request->kind->kind);
    if (request->resource->namespaced) {
        add_string_if_any(out, ",\"namespace\":", request->namespace_name);
    }
    add_string(out, ",\"name\":", request->name);
    add_string(out, ",\"operation\":", str_from(operation_name(request->operation)));
    add_string_if_any(out, ",\"subResource\":", request->subresource);
}

static void add_status(buffer *out, arena *scratch, const admission_status *status)
{
    buffer_add(out, STR(",\"status\":{\"code\":"));
    buffer_add_int(out, status->code);
    add_string_if_any(out, ",\"reason\":", status->reason);
    add_string(out, ",\"message\":", status->message);
    for (size_t i = 0; i < status->causes.count; i++) {
        const field_error *cause = &status->causes.items[i];
        buffer message = buffer_make(scratch);
        field_error_describe(&message, cause);
        buffer_add_c(out, i ? "," : ",\"details\":{\"causes\":[");
        add_string(out, "{\"reason\":", str_from(field_fault_reason(cause->fault)));
        add_string(out, ",\"field\":", cause->field);
        add_string(out, ",\"message\":", buffer_str(&message));
        buffer_add_byte(out, '}');
    }
    buffer_add_c(out, status->causes.count ? "]}}" : "}");
}

static void add_annotations(buffer *out, const admission_decision *decision)
{
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        const admission_annotation *annotation = &decision->audit_annotations.items[i];
        add_string(out, i ? "," : ",\"auditAnnotations\":{", annotation->key);
        add_string(out, ":", annotation->value);
    }
    buffer_add_repeated(out, '}', decision->audit_annotations.count > 0);
}

static void add_findings(buffer *out, const admission_decision *decision)
{
    for (size_t i = 0; i < decision->findings.count; i++) {
        const admission_finding *finding = &decision->findings.items[i];
        buffer_add(out, i ? STR(",{\"action\":\"") : STR(",\"findings\":[{\"action\":\""));
        buffer_add_c(out, finding_action_name(finding->action));
        add_string(out, "\",\"policy\":", finding->policy);
        add_string_if_any(out, ",\"binding\":", finding->binding);
        add_string_if_any(out, ",\"field\":", finding->field);
        add_string(out, ",\"message\":", finding->message);
        buffer_add_byte(out, '}');
    }
    buffer_add_repeated(out, ']', decision->findings.count > 0);
}

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    const admission_decision *decision = judged->decision;
    buffer *out = &sink->out;
    add_identity(out, judged->source->doc->file, judged->source->line, judged->request);
    add_string_if_any(out, ",\"template\":", judged->source->doc->helm_source);
    if (judged->parent) {
        add_string(out, ",\"createdFor\":", judged_title(judged->parent));
    }
    buffer_add(out, decision->allowed ? STR(",\"allowed\":true") : STR(",\"allowed\":false"));
    buffer_add(out, STR(",\"policiesApplied\":"));
    buffer_add_uint(out, decision->policies_applied);
    if (!decision->allowed) {
        add_status(out, judged->scratch, &decision->status);
    }
    add_strings(out, ",\"warnings\":[", &decision->warnings);
    add_annotations(out, decision);
    add_findings(out, decision);
    add_strings(out, ",\"notes\":[", &decision->notes);
    if (options->show_objects && decision->allowed && value_is_set(decision->object)) {
        buffer_add(out, STR(",\"object\":"));
        json_write(out, shown_object(options, judged));
    }
    buffer_add(out, STR("}\n"));
}

/* A request keeps its line even without an answer, so that lines and requests can be paired. */
static void write_failure(const report_options *options, const document *doc,
                          const admission_request *request, buffer *out)
{
    (void)options;
    if (request) {
        add_identity(out, doc->file, doc->line, request);
        add_string(out, ",\"allowed\":false,\"error\":", doc->failure);
        buffer_add(out, STR("}\n"));
    }
}

const report_format json_report = {
    .name = "json", .request = write_request, .failure = write_failure};
