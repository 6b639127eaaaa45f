/* The MutatingAdmissionPolicy step. */
#include "admission/chain/reinvocation.h"
#include "admission/engine_parts.h"
#include "admission/expression/evaluation.h"
#include "admission/expression/patch_types.h"
#include "base/quote.h"
#include "cel/traversal.h"
#include "cel/value.h"
#include "kube/object.h"
#include "kube/patch/merge.h"
#include "value/edit.h"
#include "value/patch.h"

typedef struct mutating {
    const admission_pass *pass;
    value object;
    /* Each version is mutated apart from the others, and the last one touched is kept. */
    VECTOR(request_view) views;
    size_t last_touched; /* from 1 */
    bool patched;
    str first_problem; /* refuses the request once every policy has run */
    const char *first_reason;
} mutating;

static void add_problem(mutating *job, const invocation *call, const char *reason, str problem)
{
    if (!call->policy->fails_closed) {
        return;
    }
    arena *mem = job->pass->mem;
    str name = call->policy->name;
    str binding = call->binding ? call->binding->name : STR("");
    pass_add_finding(job->pass, (admission_finding){.action = FINDING_DENY,
                                                    .policy = name,
                                                    .binding = binding,
                                                    .message = problem});
    if (!job->first_reason) {
        str who = call->binding
                      ? STR_CONCAT(mem, STR("'"), name, STR("' with binding '"), binding, STR("'"))
                      : str_quote(mem, name);
        job->first_problem =
            STR_CONCAT(mem, STR("policy "), who, STR(" denied request: "), problem);
        job->first_reason = reason;
    }
}

static bool holds_a_list(value data)
{
    FOR_EACH_MEMBER (member, data) {
        if (holds_a_list(member->value)) {
            return true;
        }
    }
    return data.kind == VALUE_LIST;
}

/* A Secret's stringData joins its data only after the last policy: later mutations still see it. */
static value with_string_data_apart(arena *mem, const kube_kind *kind, value patched, value decoded)
{
    value text = value_field(patched, "stringData");
    if (!value_count(text) || !value_is_set(decoded) || !kube_kind_is(kind, "", "Secret")) {
        return decoded;
    }
    value data = value_field(patched, "data");
    decoded = value_count(data) ? value_with_field(mem, decoded, "data", data)
                                : value_without(mem, decoded, "data");
    return value_with_field(mem, decoded, "stringData", text);
}

static value with_string_data_joined(const admission_pass *pass, value object)
{
    const kube_kind *kind = pass->request->kind;
    if (pass->as_sent || !kube_kind_is(kind, "", "Secret")) {
        return object;
    }
    field_errors none = {.mem = pass->mem};
    return object_decode(pass->state->release, kind, object, DECODE_LENIENT, &none);
}

/* Both forms of patch give the new object, or absent and a problem. It is decoded and defaulted
 * again, except in a webhook, whose caller does that. */
static value apply_configuration(const evaluation *eval, value result, str *problem)
{
    const admission_pass *pass = eval->pass;
    const request_view *view = eval->view;
    arena *mem = pass->mem;
    const kube_kind *kind = view->kind;
    value patch =
        apply_configuration_from_cel(mem, result, value_list(eval->inputs, INPUT_COUNT), problem);
    if (!value_is_set(patch)) {
        return patch;
    }
    if (!kind_is_known(kind) && (!pass->as_sent || holds_a_list(patch))) {
        pass_give_up(pass, "an ApplyConfiguration needs the schema of %.*s: give its CRD with -p",
                     STR_ARG(kind->kind));
        return view->object;
    }
    value merged = merge_apply_configuration(mem, pass->state->release, kind, view->object,
                                             pass->as_sent, patch, problem);
    field_errors errors = {.mem = mem};
    if (!value_is_set(merged)) {
        *problem = STR_CONCAT(mem, STR("error applying patch: "), *problem);
    } else if (!pass->as_sent) {
        value decoded = object_decode(pass->state->release, kind, merged, DECODE_LENIENT, &errors);
        merged = with_string_data_apart(mem, kind, merged, decoded);
    }
    if (errors.count) {
        *problem = STR_CONCAT(mem, STR("unable to convert unstructured object to "), kind->group,
                              STR("/"), kind->version, STR(", Kind="), kind->kind, STR(": "),
                              errors.items[0].detail);
        return value_absent();
    }
    return merged;
}

static value apply_json_patch(const evaluation *eval, value result, str *problem)
{
    const admission_pass *pass = eval->pass;
    const request_view *view = eval->view;
    arena *mem = pass->mem;
    value operations =
        json_patch_from_cel(mem, result, value_list(eval->inputs, INPUT_COUNT), problem);
    if (!value_is_set(operations)) {
        return operations;
    }
    patch_result patched = json_patch_apply(mem, view->object, operations);
    if (patched.outcome == PATCH_FAILED) {
        *problem = STR_CONCAT(mem, STR("JSON Patch: "), patched.error);
        return value_absent();
    }
    if (pass->as_sent) {
        return patched.document;
    }
    str cause = {0};
    value decoded = object_decode_patched(mem, pass->state->release, view->kind, patched.document,
                                          DECODE_STRICT, &cause);
    if (cause.len) {
        pass_deny(pass, 500, "InternalError",
                  STR_CONCAT(mem, STR("Internal error occurred: "), cause));
    }
    return with_string_data_apart(mem, view->kind, patched.document, decoded);
}

static void run_mutation(mutating *job, const invocation *call, evaluation *eval,
                         request_view *view, const expression *mutation)
{
    const admission_pass *pass = job->pass;
    evaluation_begin(eval, mutation->role, POLICY_COST_BUDGET);
    str problem = STR(BUDGET_SPENT_MESSAGE);
    value result;
    value mutated = value_absent();
    if (evaluation_run(eval, mutation, &result)) {
        if (cel_is_error(result)) {
            problem = evaluation_error_text(pass->mem, mutation, result);
        } else if (cel_require_traversable(pass->mem, result)) {
            mutated = (mutation->role == ROLE_JSON_PATCH ? apply_json_patch : apply_configuration)(
                eval, result, &problem);
        }
    }
    const kube_kind *sent = pass->request->kind;
    if (value_is_set(mutated) && view->kind != sent && !sent->custom) {
        /* The server tries to convert between two built-in versions directly, and cannot. */
        problem = str_format(pass->mem, "converting (%.*s.%.*s) to (%.*s.%.*s): unknown conversion",
                             STR_ARG(view->kind->version), STR_ARG(view->kind->kind),
                             STR_ARG(sent->version), STR_ARG(sent->kind));
        mutated = value_absent();
    }
    if (value_is_set(mutated)) {
        if (pass_is_traced(pass)) {
            journal_add(pass,
                        (journal_entry){EVENT_MUTATION, .before = view->object, .after = mutated});
        }
        view->object = mutated;
        job->patched = pass->memo->patched = true;
    } else {
        add_problem(job, call, "Invalid", problem);
    }
}

/* NULL if the request has been given up. */
static request_view *view_for(mutating *job, const kube_kind *resource)
{
    for (size_t i = 0; i < job->views.count; i++) {
        if (job->views.items[i].resource == resource) {
            return &job->views.items[i];
        }
    }
    request_view view;
    size_t index = job->views.count;
    if (request_view_make(job->pass, resource, job->object, &view)) {
        VECTOR_PUSH(job->pass->mem, &job->views, view);
    }
    return job->views.count > index ? &job->views.items[index] : NULL;
}

static str reinvocation_key(arena *mem, const invocation *call)
{
    return STR_CONCAT(mem, call->binding->name, STR("/"), object_name(call->params));
}

/* The server's cache holds built-in objects without their type, and here it is not put back. */
static value params_as_cached(const admission_pass *pass, const invocation *call)
{
    const admission_policy *policy = call->policy;
    if (!value_is_set(call->params) ||
        !kube_builtin_kind(pass->state->release, policy->param_api_version, policy->param_kind)) {
        return call->params;
    }
    return value_without(pass->mem, value_without(pass->mem, call->params, "kind"), "apiVersion");
}

static void invoke(mutating *job, const invocation *call, request_view *view)
{
    const admission_pass *pass = job->pass;
    const admission_policy *policy = call->policy;
    reinvocation_record *record = &pass->memo->policy_reinvocation;
    evaluation eval;
    invocation_record(pass, call);
    evaluation_start(&eval, pass, view, &policy->variables, params_as_cached(pass, call));
    str problem;
    conditions_outcome outcome = evaluation_conditions(&eval, &policy->conditions, &problem);
    if (outcome == CONDITIONS_FAILED) {
        add_problem(job, call, "Invalid", problem);
    }
    if (outcome != CONDITIONS_MET) {
        return;
    }
    str key = policy->reinvokes ? reinvocation_key(pass->mem, call) : STR("");
    if (!reinvocation_allows(pass, record, key)) {
        return;
    }
    pass_count_judge(pass, policy->name);
    job->last_touched = (size_t)(view - job->views.items) + 1;
    value before = view->object;
    for (size_t i = 0;
         i < policy->mutations.count && pass->decision->allowed && value_is_set(before); i++) {
        run_mutation(job, call, &eval, view, &policy->mutations.items[i]);
    }
    if (record->waiting.count && !value_equal(before, view->object)) {
        reinvocation_note_change(pass, record);
    }
    if (policy->reinvokes) {
        reinvocation_wait(pass, record, key);
    }
}

/* The view's object in the request's version. A conversion knows only admit's fields, so a webhook
 * carries over nothing but what the policies changed. */
static value converted_back(const admission_pass *pass, value sent, const request_view *view)
{
    arena *mem = pass->mem;
    const kube_kind *kind = pass->request->kind;
    value mutated = object_convert(mem, pass->state, view->object, kind);
    if (!pass->as_sent || view->kind == kind) {
        return mutated;
    }
    value untouched =
        object_convert(mem, pass->state, object_convert(mem, pass->state, sent, view->kind), kind);
    patch_result carried = json_patch_apply(mem, sent, json_patch_diff(mem, untouched, mutated));
    if (carried.outcome != PATCH_APPLIED) {
        pass_give_up(pass, "admit cannot convert a mutation of %.*s back to %.*s",
                     STR_ARG(view->kind->api_version), STR_ARG(kind->api_version));
    }
    return carried.document;
}

static value mutate(const admission_pass *pass, value object)
{
    if (pass->request->operation == OPERATION_DELETE) {
        return object;
    }
    invocation_list calls = policy_set_match(&pass->engine->policies[PHASE_MUTATING], pass, object);
    if (!calls.count || !namespace_exists_for_policies(pass)) {
        return object;
    }
    mutating job = {.pass = pass, .object = object};
    for (size_t i = 0; i < calls.count; i++) {
        if (calls.items[i].problem.len) {
            add_problem(&job, &calls.items[i], "Forbidden", calls.items[i].problem);
        }
    }
    reinvocation_record *record = &pass->memo->policy_reinvocation;
    reinvocation_begin(pass, record, object);
    for (size_t i = 0; i < calls.count && pass->decision->allowed; i++) {
        request_view *view =
            calls.items[i].problem.len ? NULL : view_for(&job, calls.items[i].resource);
        if (view) {
            invoke(&job, &calls.items[i], view);
        }
    }
    if (job.patched) {
        reinvocation_note_change(pass, record);
        object = converted_back(pass, object, &job.views.items[job.last_touched - 1]);
        object = with_string_data_joined(pass, object);
    }
    reinvocation_end(record, object);
    if (job.first_reason) {
        pass_refuse(pass, 403, job.first_reason, job.first_problem);
    }
    return object;
}

const admission_step step_mutating_policies = {"MutatingAdmissionPolicy", .mutate = mutate};
