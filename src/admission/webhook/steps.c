/* The MutatingAdmissionWebhook and ValidatingAdmissionWebhook steps. */
#include "admission/chain/reinvocation.h"
#include "admission/engine_parts.h"
#include "admission/expression/evaluation.h"
#include "admission/webhook/exchange.h"
#include "kube/syntax/names.h"
#include "value/edit.h"
#include "value/patch.h"

static void remark(const admission_pass *pass, const webhook *hook, bool applies, str text)
{
    if (pass_is_traced(pass)) {
        journal_remark(pass, hook->configuration,
                       STR_CONCAT(pass->mem, STR("webhook "), hook->name), applies, text);
    }
}

static void refuse(const admission_pass *pass, const webhook *hook, int code, str reason,
                   str message, str finding)
{
    pass_refuse(pass, code, str_to_c(pass->mem, reason), message);
    pass_add_finding(pass, (admission_finding){.action = FINDING_DENY,
                                               .policy = hook->configuration,
                                               .binding = hook->name,
                                               .message = finding});
}

static void refuse_as_internal(const admission_pass *pass, const webhook *hook, str cause)
{
    refuse(pass, hook, 500, STR("InternalError"),
           STR_CONCAT(pass->mem, STR("Internal error occurred: "), cause), cause);
}

static bool conditions_hold(const admission_pass *pass, const webhook *hook,
                            const request_view *view)
{
    static const variable_list no_variables;
    evaluation eval;
    evaluation_start(&eval, pass, view, &no_variables, value_null());
    str problem = STR("a match condition is false");
    conditions_outcome outcome = evaluation_conditions(&eval, &hook->conditions, &problem);
    if (outcome == CONDITIONS_FAILED && hook->fails_closed) {
        refuse(pass, hook, 403, STR("Forbidden"), pass_forbidden_message(pass, problem), problem);
    } else if (outcome != CONDITIONS_MET) {
        remark(pass, hook, false, problem);
    }
    return outcome == CONDITIONS_MET;
}

/* Whether the server would call the webhook, and with what. It may refuse the request instead. */
static bool selects(const admission_pass *pass, const webhook *hook, value object,
                    request_view *view)
{
    const kube_kind *resource;
    match_outcome outcome = match_request(&hook->match, pass, object, &resource);
    if (outcome == MATCH_NAMESPACE_MISSING) {
        str message = namespace_missing_message(pass);
        refuse(pass, hook, 404, STR("NotFound"), message, message);
    } else if (outcome != MATCH_FOUND && pass_is_traced(pass)) {
        remark(pass, hook, false, match_reason(&hook->match, pass, object, outcome));
    }
    if (outcome != MATCH_FOUND) {
        return false;
    }
    bool needs_objects = hook->conditions.count || pass->engine->options.webhooks.send;
    return !needs_objects ||
           (request_view_make(pass, resource, object, view) && conditions_hold(pass, hook, view));
}

static bool may_call(const admission_pass *pass, const webhook *hook)
{
    if (hook->has_side_effects && pass->request->dry_run) {
        str message = str_format(pass->mem, "admission webhook \"%.*s\" does not support dry run",
                                 STR_ARG(hook->name));
        refuse(pass, hook, 400, STR("BadRequest"), message, message);
    } else if (!pass->engine->options.webhooks.send) {
        remark(pass, hook, true, STR("not called"));
        pass_note(pass,
                  "the webhook %.*s of %.*s would be called, and might refuse or change this; add "
                  "--call-webhooks",
                  STR_ARG(hook->name), STR_ARG(hook->configuration));
    } else if (hook->has_side_effects || !hook->review_version.len) {
        pass_give_up(pass,
                     "the webhook %.*s takes no dry run or no known version of AdmissionReview, so "
                     "admit will not call it",
                     STR_ARG(hook->name));
    } else {
        pass_count_judge(pass, hook->configuration);
        return true;
    }
    return false;
}

static str annotation_key(const admission_pass *pass, const char *prefix, size_t index)
{
    return str_format(pass->mem, "%s.webhook.admission.k8s.io/round_%d_index_%zu", prefix,
                      pass->reinvoked, index);
}

static void take_failure(const admission_pass *pass, const webhook_exchange *exchange,
                         str failed_open_key)
{
    const webhook *hook = exchange->hook;
    str cause = STR_CONCAT(pass->mem, STR("failed calling webhook \""), hook->name, STR("\": "),
                           exchange->failure);
    if (hook->fails_closed) {
        refuse_as_internal(pass, hook, cause);
    } else {
        pass_annotate(pass, failed_open_key, hook->name);
        pass_note(pass, "%.*s; its failurePolicy ignores that", STR_ARG(cause));
    }
}

static void take_denial(const admission_pass *pass, const webhook *hook, value status)
{
    enum { LOWEST_CODE = 400, HIGHEST_CODE = 999 };
    str reason = value_field_str(status, "reason");
    str words =
        value_field_str(status, "message").len ? value_field_str(status, "message") : reason;
    int64_t code = value_integer(value_field(status, "code"));
    str message =
        STR_CONCAT(pass->mem, STR("admission webhook \""), hook->name, STR("\" denied the request"),
                   words.len ? STR(": ") : STR(" without explanation"), words);
    refuse(pass, hook, (int)MIN_OF(MAX_OF(code, LOWEST_CODE), HIGHEST_CODE), reason, message,
           words.len ? words : message);
}

/* True if the webhook answered, and allowed the request. */
static bool take_answer(const admission_pass *pass, const webhook_call *call, policy_phase phase,
                        size_t index, webhook_exchange *exchange)
{
    const webhook *hook = exchange->hook;
    if (call->unreached.len) {
        pass_give_up(pass, "cannot call the webhook %.*s: %.*s", STR_ARG(hook->name),
                     STR_ARG(call->unreached));
        return false;
    }
    exchange_end(pass->mem, call, phase, exchange);
    if (exchange->failure.len) {
        remark(pass, hook, true, exchange->failure);
        take_failure(pass, exchange,
                     annotation_key(pass,
                                    phase == PHASE_MUTATING ? "failed-open.mutation"
                                                            : "failed-open.validating",
                                    index));
        return false;
    }
    FOR_EACH_MEMBER (note, value_field(exchange->response, "auditAnnotations")) {
        str key = STR_CONCAT(pass->mem, hook->name, STR("/"), value_str(note->key));
        if (name_is_valid(NAME_QUALIFIED, key)) {
            pass_annotate(pass, key, value_str(note->value));
        }
    }
    FOR_EACH_ITEM (warning, value_field(exchange->response, "warnings")) {
        pass_warn(pass, value_str(*warning));
    }
    bool allowed = value_is_true(value_field(exchange->response, "allowed"));
    remark(pass, hook, true, allowed ? STR("allowed it") : STR("denied it"));
    if (!allowed) {
        take_denial(pass, hook, value_field(exchange->response, "status"));
    }
    return allowed;
}

/* The server's library reads a `test` of null as a test of no value. */
static value as_the_server_reads(arena *mem, value patch)
{
    list_builder operations = {0};
    FOR_EACH_ITEM (operation, patch) {
        bool tests_null =
            value_is_text(value_field(*operation, "op"), "test") && !value_has(*operation, "value");
        list_add(mem, &operations,
                 tests_null ? value_without(mem, *operation, "value") : *operation);
    }
    return list_finish(&operations);
}

static value patched_object(const admission_pass *pass, const webhook_exchange *exchange,
                            const request_view *view)
{
    arena *mem = pass->mem;
    if (!value_is_set(view->object)) {
        refuse_as_internal(pass, exchange->hook,
                           str_format(mem,
                                      "admission webhook \"%.*s\" attempted to modify the object, "
                                      "which is not supported for this operation",
                                      STR_ARG(exchange->hook->name)));
        return view->object;
    }
    patch_result result =
        json_patch_apply(mem, view->object, as_the_server_reads(mem, exchange->patch));
    str cause = result.error;
    value object = cause.len ? view->object
                             : object_decode_patched(mem, pass->state->release, view->kind,
                                                     result.document, DECODE_LENIENT, &cause);
    if (cause.len) {
        refuse_as_internal(pass, exchange->hook, cause);
    }
    return cause.len ? view->object : object;
}

static value call_mutating(const admission_pass *pass, const webhook *hook, size_t index,
                           const request_view *view, bool *changed)
{
    const webhook_transport *transport = &pass->engine->options.webhooks;
    webhook_exchange exchange;
    webhook_call call = exchange_begin(pass, hook, view, &exchange);
    transport->send(transport->context, pass->mem, &call, 1);
    bool patches =
        take_answer(pass, &call, PHASE_MUTATING, index, &exchange) && value_is_set(exchange.patch);
    value object = patches ? patched_object(pass, &exchange, view) : view->object;
    /* To the server, the first patch of a built-in object always is a change: the trip through JSON
     * rounds the time in managedFields. */
    bool rounds = patches && pass->decision->allowed && !view->kind->custom && !pass->memo->patched;
    pass->memo->patched |= patches;
    *changed = rounds || !value_equal(object, view->object);
    pass_annotate(
        pass, annotation_key(pass, "mutation", index),
        str_format(pass->mem, "{\"configuration\":\"%.*s\",\"webhook\":\"%.*s\",\"mutated\":%s}",
                   STR_ARG(hook->configuration), STR_ARG(hook->name), *changed ? "true" : "false"));
    return object;
}

static value mutate(const admission_pass *pass, value object)
{
    const webhook_list *hooks = &pass->engine->webhooks[PHASE_MUTATING];
    if (!hooks->count || request_is_admission_configuration(pass->request)) {
        return object;
    }
    reinvocation_record *record = &pass->memo->webhook_reinvocation;
    reinvocation_begin(pass, record, object);
    for (size_t i = 0; i < hooks->count && pass->decision->allowed; i++) {
        const webhook *hook = &hooks->items[i];
        request_view view;
        if (!selects(pass, hook, object, &view)) {
            continue;
        }
        str key = str_format(pass->mem, "%zu", i);
        if (!reinvocation_allows(pass, record, key) || !may_call(pass, hook)) {
            continue;
        }
        bool changed = false;
        value mutated = call_mutating(pass, hook, i, &view, &changed);
        if (changed) {
            object = object_convert(pass->mem, pass->state, mutated, pass->request->kind);
            reinvocation_note_change(pass, record);
        }
        if (hook->reinvokes) {
            reinvocation_wait(pass, record, key);
        }
    }
    reinvocation_end(record, object);
    return object;
}

static void validate(const admission_pass *pass, value object)
{
    const webhook_list *hooks = &pass->engine->webhooks[PHASE_VALIDATING];
    if (!hooks->count || request_is_admission_configuration(pass->request)) {
        return;
    }
    VECTOR(webhook_exchange) exchanges = {0};
    VECTOR(webhook_call) calls = {0};
    for (size_t i = 0; i < hooks->count && pass->decision->allowed; i++) {
        request_view view;
        if (selects(pass, &hooks->items[i], object, &view) && may_call(pass, &hooks->items[i])) {
            webhook_exchange exchange;
            VECTOR_PUSH(pass->mem, &calls,
                        exchange_begin(pass, &hooks->items[i], &view, &exchange));
            VECTOR_PUSH(pass->mem, &exchanges, exchange);
        }
    }
    if (!calls.count || !pass->decision->allowed || arena_failed(pass->mem)) {
        return;
    }
    const webhook_transport *transport = &pass->engine->options.webhooks;
    transport->send(transport->context, pass->mem, calls.items, calls.count);
    for (size_t i = 0; i < exchanges.count; i++) {
        take_answer(pass, &calls.items[i], PHASE_VALIDATING, i, &exchanges.items[i]);
    }
}

const admission_step step_mutating_webhooks = {"MutatingAdmissionWebhook", .mutate = mutate};
const admission_step step_validating_webhooks = {"ValidatingAdmissionWebhook",
                                                 .validate = validate};
