#include "admission/serving.h"

#include "admission/engine_parts.h"
#include "admission/memo.h"

static void mutate(admission_pass *pass)
{
    admission_decision *decision = pass->decision;
    pass->step = step_mutating_policies.name;
    decision->object = step_mutating_policies.mutate(pass, decision->object);
    if (pass->memo->reinvocation_asked && decision->allowed) {
        pass->reinvoked = true;
        decision->object = step_mutating_policies.mutate(pass, decision->object);
    }
}

static void validate_window(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    if (request->kind == &change_window_kind && !request->subresource.len && value_is_set(object)) {
        field_errors errors = {.mem = pass->mem};
        window_validate(pass->state->release, object, request->old_object, &errors);
        pass_refuse_invalid(pass, &errors);
    }
}

static void validate(admission_pass *pass, const serving_call *call)
{
    value object = pass->request->object;
    pass->step = "ChangeWindow";
    validate_window(pass, object);
    if (call->windows_unknown && window_set_may_touch(call->windows, pass->request)) {
        pass_deny(pass, 503, "ServiceUnavailable",
                  STR("admit has not read the cluster's ChangeWindows yet"));
    }
    step_validating_policies.validate(pass, object);
    window_set_judge(call->windows, pass, object);
}

serving_outcome engine_serve(const admission_engine *engine, arena *mem, const serving_call *call,
                             const admission_request *request, admission_decision *decision)
{
    admission_memo memo = {0};
    *decision = (admission_decision){.allowed = true, .object = request->object};
    admission_pass pass = {.mem = mem,
                           .engine = engine,
                           .state = call->state,
                           .request = request,
                           .decision = decision,
                           .now = call->now,
                           .as_sent = true,
                           .cost_allowance = call->cost_allowance,
                           .memo = &memo};
    if (call->mutating) {
        mutate(&pass);
    } else {
        validate(&pass, call);
    }
    if (memo.assumption_matters) {
        pass_warn(&pass,
                  STR_CONCAT(mem, STR("admit has not been given the Namespace "),
                             request->namespace_name, STR(", and assumed that it has no labels")));
    }
    decision_limit_warnings(mem, decision);
    if (arena_failed(mem) || memo.cost_so_far > call->cost_allowance) {
        return SERVING_TOO_COSTLY;
    }
    return memo.assumption_matters ? SERVING_ASSUMED : SERVING_DECIDED;
}
