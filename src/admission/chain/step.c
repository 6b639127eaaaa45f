#include "admission/chain/step.h"

#include "admission/chain/memo.h"
#include "admission/engine_parts.h"
#include "base/quote.h"
#include "kube/object.h"
#include "value/edit.h"

void pass_refuse(const admission_pass *pass, int code, const char *reason, str message)
{
    admission_decision *decision = pass->decision;
    if (decision->allowed) {
        decision->allowed = false;
        decision->status = (admission_status){code, str_from(reason), message, {.mem = pass->mem}};
    }
}

static str name_in_messages(const admission_pass *pass)
{
    value metadata = value_field(pass->decision->object, "metadata");
    str names[] = {pass->request->name, value_field_str(metadata, "name"),
                   value_field_str(metadata, "generateName")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].len) {
            return names[i];
        }
    }
    return STR("Unknown");
}

str pass_forbidden_message(const admission_pass *pass, str cause)
{
    const kube_kind *resource = pass->request->resource;
    return STR_CONCAT(pass->mem, name_in_group(pass->mem, resource->resource, resource->group),
                      STR(" "), str_quote(pass->mem, name_in_messages(pass)),
                      STR(" is forbidden: "), cause);
}

static void add_denial(const admission_pass *pass, str field, str message)
{
    pass_add_finding(pass, (admission_finding){.action = FINDING_DENY,
                                               .policy = str_from(pass->step),
                                               .message = message,
                                               .field = field});
}

void pass_forbid(const admission_pass *pass, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str cause = str_vformat(pass->mem, format, arguments);
    va_end(arguments);
    pass_refuse(pass, 403, "Forbidden", pass_forbidden_message(pass, cause));
    add_denial(pass, STR(""), cause);
}

void pass_deny(const admission_pass *pass, int code, const char *reason, str message)
{
    pass_refuse(pass, code, reason, message);
    add_denial(pass, STR(""), message);
}

void pass_refuse_fields(const admission_pass *pass, int code, const char *reason, str message,
                        const field_errors *errors)
{
    if (pass->decision->allowed) {
        pass_refuse(pass, code, reason, message);
        pass->decision->status.causes = *errors;
    }
    for (size_t i = 0; i < errors->count; i++) {
        buffer text = buffer_make(pass->mem);
        field_error_describe(&text, &errors->items[i]);
        add_denial(pass, errors->items[i].field, buffer_str(&text));
    }
}

void pass_refuse_invalid(const admission_pass *pass, const field_errors *errors)
{
    if (!errors->count) {
        return;
    }
    arena *mem = pass->mem;
    const kube_kind *kind = pass->request->kind;
    str name = object_name(pass->decision->object);
    str message = STR_CONCAT(mem, name_in_group(mem, kind->kind, kind->group), STR(" "),
                             str_quote(mem, name), STR(" is invalid: "), field_errors_text(errors));
    pass_refuse_fields(pass, 422, "Invalid", message, errors);
}

void pass_add_finding(const admission_pass *pass, admission_finding finding)
{
    VECTOR_PUSH(pass->mem, &pass->decision->findings, finding);
}

void pass_count_judge(const admission_pass *pass, str name)
{
    pass->decision->policies_applied += !pass->reinvoked;
    if (UNLIKELY(pass->engine->options.names_judges) && !pass->reinvoked) {
        VECTOR_PUSH(pass->mem, &pass->decision->judges, name);
    }
}

void pass_warn(const admission_pass *pass, str text)
{
    VECTOR_PUSH(pass->mem, &pass->decision->warnings, text);
}

bool pass_has_annotation(const admission_pass *pass, str key)
{
    return table_get(&pass->memo->annotation_keys, key);
}

void pass_annotate(const admission_pass *pass, str key, str text)
{
    if (table_add_key(pass->mem, &pass->memo->annotation_keys, key)) {
        VECTOR_PUSH(pass->mem, &pass->decision->audit_annotations,
                    (admission_annotation){key, text});
    }
}

void pass_note(const admission_pass *pass, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str note = str_vformat(pass->mem, format, arguments);
    va_end(arguments);
    if (!str_list_has(&pass->decision->notes, note)) {
        VECTOR_PUSH(pass->mem, &pass->decision->notes, note);
    }
}

void pass_give_up(const admission_pass *pass, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str cause = str_vformat(pass->mem, format, arguments);
    va_end(arguments);
    pass->memo->gave_up = pass->memo->gave_up.len ? pass->memo->gave_up : cause;
    pass_refuse(pass, 500, "InternalError", cause);
}

value plain_namespace(arena *mem, str name)
{
    value labels = VALUE_OBJECT(mem, {"kubernetes.io/metadata.name", value_string(name)});
    return VALUE_OBJECT(
        mem, {"apiVersion", value_text("v1")}, {"kind", value_text("Namespace")},
        {"metadata", VALUE_OBJECT(mem, {"name", value_string(name)}, {"labels", labels})},
        {"spec", VALUE_OBJECT(mem, {"finalizers", VALUE_ARRAY(mem, value_text("kubernetes"))})},
        {"status", VALUE_OBJECT(mem, {"phase", value_text("Active")})});
}

value pass_namespace(const admission_pass *pass)
{
    admission_memo *memo = pass->memo;
    str name = pass->request->namespace_name;
    if (memo->namespace_looked_up || !name.len) {
        return memo->namespace_object;
    }
    memo->namespace_looked_up = true;
    memo->namespace_object = state_get(pass->state, STATE_TYPE("", "Namespace"), STR(""), name);
    if (!value_is_set(memo->namespace_object) &&
        (!pass->state->complete ||
         STR_IS_ANY(name, "default", "kube-system", "kube-public", "kube-node-lease"))) {
        memo->namespace_assumed = !pass->state->complete;
        memo->namespace_object = plain_namespace(pass->mem, name);
    }
    return memo->namespace_object;
}

bool pass_namespace_is_assumed(const admission_pass *pass)
{
    pass_namespace(pass);
    return pass->memo->namespace_assumed;
}

void pass_rely_on_namespace(const admission_pass *pass)
{
    if (!pass->memo->assumption_matters && pass_namespace_is_assumed(pass)) {
        pass->memo->assumption_matters = true;
        pass_note(pass,
                  "Namespace \"%.*s\" is not in the state, and is assumed to have no labels or "
                  "annotations; give it with -p",
                  STR_ARG(pass->request->namespace_name));
    }
}
