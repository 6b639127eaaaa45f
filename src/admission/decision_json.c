#include "admission/decision_json.h"

#include "value/json.h"

static void add_strings(buffer *out, const char *lead, const str_list *texts)
{
    for (size_t i = 0; i < texts->count; i++) {
        json_add_member(out, i ? "," : lead, texts->items[i]);
    }
    buffer_add_repeated(out, ']', texts->count > 0);
}

static void add_status(buffer *out, arena *scratch, const admission_status *status)
{
    buffer_add(out, STR(",\"status\":{\"code\":"));
    buffer_add_int(out, status->code);
    json_add_member_if_any(out, ",\"reason\":", status->reason);
    json_add_member(out, ",\"message\":", status->message);
    for (size_t i = 0; i < status->causes.count; i++) {
        const field_error *cause = &status->causes.items[i];
        buffer message = buffer_make(scratch);
        field_error_describe(&message, cause);
        buffer_add_c(out, i ? "," : ",\"details\":{\"causes\":[");
        json_add_member(out, "{\"reason\":", str_from(field_fault_reason(cause->fault)));
        json_add_member(out, ",\"field\":", cause->field);
        json_add_member(out, ",\"message\":", buffer_str(&message));
        buffer_add_byte(out, '}');
    }
    buffer_add_c(out, status->causes.count ? "]}}" : "}");
}

static void add_annotations(buffer *out, const admission_decision *decision)
{
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        const admission_annotation *annotation = &decision->audit_annotations.items[i];
        json_add_member(out, i ? "," : ",\"auditAnnotations\":{", annotation->key);
        json_add_member(out, ":", annotation->value);
    }
    buffer_add_repeated(out, '}', decision->audit_annotations.count > 0);
}

static void add_findings(buffer *out, const admission_decision *decision)
{
    for (size_t i = 0; i < decision->findings.count; i++) {
        const admission_finding *finding = &decision->findings.items[i];
        buffer_add(out, i ? STR(",{\"action\":\"") : STR(",\"findings\":[{\"action\":\""));
        buffer_add_c(out, finding_action_name(finding->action));
        json_add_member(out, "\",\"policy\":", finding->policy);
        json_add_member_if_any(out, ",\"binding\":", finding->binding);
        json_add_member_if_any(out, ",\"field\":", finding->field);
        json_add_member(out, ",\"message\":", finding->message);
        buffer_add_byte(out, '}');
    }
    buffer_add_repeated(out, ']', decision->findings.count > 0);
}

void decision_write_json(buffer *out, arena *scratch, const admission_decision *decision,
                         value object)
{
    buffer_add(out, decision->allowed ? STR("\"allowed\":true") : STR("\"allowed\":false"));
    buffer_add(out, STR(",\"policiesApplied\":"));
    buffer_add_uint(out, decision->policies_applied);
    if (!decision->allowed) {
        add_status(out, scratch, &decision->status);
    }
    add_strings(out, ",\"warnings\":[", &decision->warnings);
    add_annotations(out, decision);
    add_findings(out, decision);
    add_strings(out, ",\"notes\":[", &decision->notes);
    if (decision->allowed && value_is_set(object)) {
        buffer_add(out, STR(",\"object\":"));
        json_write(out, object);
    }
}
