#include "admission/webhook/exchange.h"

#include "base/base64.h"
#include "base/quote.h"
#include "value/edit.h"
#include "value/json.h"

#include <stdlib.h>

static str random_uid(arena *mem)
{
    return str_format(mem, "%08x-%04x-4%03x-8%03x-%04x%08x", arc4random(), arc4random() >> 16,
                      arc4random() >> 20, arc4random() >> 20, arc4random() >> 16, arc4random());
}

webhook_call exchange_begin(const admission_pass *pass, const webhook *hook,
                            const request_view *view, webhook_exchange *exchange)
{
    arena *mem = pass->mem;
    *exchange = (webhook_exchange){.hook = hook, .uid = random_uid(mem)};
    value request = input_request_as(pass, view->resource, view->kind);
    request = value_with_field(mem, request, "uid", value_string(exchange->uid));
    request = value_with_field(mem, request, "object", view->object);
    request = value_with_field(mem, request, "oldObject", view->old_object);
    request = value_with_field(mem, request, "dryRun", value_bool(true));
    if (value_has(request, "options")) {
        request =
            value_with_at(mem, request, "options.dryRun", VALUE_ARRAY(mem, value_text("All")));
    }
    str version = STR_CONCAT(mem, STR("admission.k8s.io/"), hook->review_version);
    value review = VALUE_OBJECT(mem, {"kind", value_text("AdmissionReview")},
                                {"apiVersion", value_string(version)}, {"request", request});
    return (webhook_call){.address = &hook->address, .review = json_text(mem, review)};
}

/* The first member of a response that Go could not have decoded; NULL if there is none. */
static const char *mistyped_member(value response)
{
    static const struct {
        const char *path;
        value_kind kind;
    } members[] = {
        {"uid", VALUE_STRING},
        {"allowed", VALUE_BOOL},
        {"patch", VALUE_STRING},
        {"patchType", VALUE_STRING},
        {"warnings", VALUE_LIST},
        {"auditAnnotations", VALUE_MAP},
        {"status", VALUE_MAP},
        {"status.code", VALUE_INT},
        {"status.message", VALUE_STRING},
        {"status.reason", VALUE_STRING},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        value member = value_at(response, members[i].path);
        if (value_is_set(member) && member.kind != members[i].kind) {
            return members[i].path;
        }
    }
    return NULL;
}

/* v1beta1 is checked for none of this. */
static str v1_fault(arena *mem, value review, policy_phase phase, str uid)
{
    value response = value_field(review, "response");
    str answered = value_field_str(response, "uid");
    if (!str_equal(answered, uid)) {
        return STR_CONCAT(mem, STR("expected response.uid="), str_quote(mem, uid), STR(", got "),
                          str_quote(mem, answered));
    }
    str api_version = value_field_str(review, "apiVersion");
    str kind = value_field_str(review, "kind");
    if (!str_is(api_version, "admission.k8s.io/v1") || !str_is(kind, "AdmissionReview")) {
        return STR_CONCAT(
            mem,
            STR("expected webhook response of admission.k8s.io/v1, Kind=AdmissionReview, got "),
            str_contains(api_version, STR("/")) ? STR("") : STR("/"), api_version, STR(", Kind="),
            kind);
    }
    bool has_patch = value_field_str(response, "patch").len;
    bool has_type = value_has(response, "patchType");
    if (phase == PHASE_VALIDATING && (has_patch || has_type)) {
        return has_patch ? STR("validating webhook may not return response.patch")
                         : STR("validating webhook may not return response.patchType");
    }
    if (has_patch != has_type) {
        return has_patch ? STR("webhook returned response.patch but not response.patchType")
                         : STR("webhook returned response.patchType but not response.patch");
    }
    return STR("");
}

static void read_patch(arena *mem, webhook_exchange *exchange)
{
    str encoded = value_field_str(exchange->response, "patch");
    if (!encoded.len || !value_is_true(value_field(exchange->response, "allowed"))) {
        return;
    }
    str text;
    admit_error err;
    value patch =
        base64_decode(mem, encoded, &text, NULL) ? json_parse(mem, text, &err) : value_absent();
    value type = value_field(exchange->response, "patchType");
    if (patch.kind != VALUE_LIST && patch.kind != VALUE_NULL) {
        exchange->failure =
            STR("received undecodable patch in webhook response: it is not a JSON list in Base64");
    } else if (value_count(patch) && str_is(exchange->hook->review_version, "v1") &&
               !value_is_text(type, "JSONPatch")) {
        exchange->failure =
            STR_CONCAT(mem, STR("unsupported patch type "), str_quote(mem, value_str(type)));
    } else if (value_count(patch)) {
        exchange->patch = patch;
    }
}

void exchange_end(arena *mem, const webhook_call *call, policy_phase phase,
                  webhook_exchange *exchange)
{
    admit_error err;
    value review = call->failure.len ? value_absent() : json_parse(mem, call->reply, &err);
    exchange->response = value_field(review, "response");
    const char *mistyped = mistyped_member(exchange->response);
    if (review.kind != VALUE_MAP || mistyped) {
        str cause = mistyped ? str_format(mem, "response.%s has the wrong type", mistyped)
                             : STR("the answer is not an AdmissionReview in JSON");
        exchange->failure = STR_CONCAT(mem, STR("failed to call webhook: "),
                                       call->failure.len ? call->failure : cause);
        return;
    }
    str fault = exchange->response.kind != VALUE_MAP ? STR("webhook response was absent")
                : str_is(exchange->hook->review_version, "v1")
                    ? v1_fault(mem, review, phase, exchange->uid)
                    : STR("");
    if (fault.len) {
        exchange->failure = STR_CONCAT(mem, STR("received invalid webhook response: "), fault);
    } else if (phase == PHASE_MUTATING) {
        read_patch(mem, exchange);
    }
}
