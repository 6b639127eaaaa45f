#include "admission/serving.h"

#include "admission/chain/memo.h"
#include "admission/engine_parts.h"
#include "base/shortage.h"

serving_outcome engine_serve(const admission_engine *engine, arena *mem, const serving_call *call,
                             const admission_request *request, admission_decision *decision)
{
    admission_memo memo = {0};
    unsigned shortages = shortage_count();
    *decision = (admission_decision){.allowed = true, .object = request->object};
    admission_pass pass = {.mem = mem,
                           .engine = engine,
                           .state = call->state,
                           .windows = call->windows,
                           .request = request,
                           .decision = decision,
                           .now = call->now,
                           .as_sent = true,
                           .cost_allowance = call->cost_allowance,
                           .memo = &memo};
    if (call->mutating) {
        chain_mutate(&engine->steps, &pass);
    } else if (call->windows_unknown && window_set_may_touch(call->windows, request)) {
        pass_refuse(&pass, 503, "ServiceUnavailable",
                    STR("admit has not read the cluster's ChangeWindows yet"));
    } else {
        chain_validate(&engine->steps, &pass);
    }
    if (memo.assumption_matters) {
        pass_warn(&pass,
                  STR_CONCAT(mem, STR("admit has not been given the Namespace "),
                             request->namespace_name, STR(", and assumed that it has no labels")));
    }
    decision_limit_warnings(mem, decision);
    if (shortage_count() != shortages) {
        arena_abandon(mem, "out of memory");
    }
    if (arena_failed(mem) || memo.cost_so_far > call->cost_allowance) {
        return SERVING_TOO_COSTLY;
    }
    return memo.assumption_matters ? SERVING_ASSUMED : SERVING_DECIDED;
}
