#include "admission/expression/sandbox.h"

#include "admission/chain/chain.h"
#include "admission/chain/memo.h"
#include "admission/engine_parts.h"
#include "admission/expression/evaluation.h"
#include "admission/expression/patch_types.h"
#include "cel/traversal.h"
#include "cellib/environment.h"

static bool take_params(sandbox *box, arena *mem, const kube_state *state, value params,
                        admit_error *err)
{
    box->inputs[INPUT_PARAMS] = params;
    if (!value_has(params, "kind")) {
        return true;
    }
    const kube_kind *kind = kind_of_manifest(mem, state, params);
    if (!kind) {
        return error_set(err, "out of memory");
    }
    field_errors errors = {.mem = mem};
    box->inputs[INPUT_PARAMS] =
        object_as_stored(mem, state->release, kind, params, STR("default"), &errors);
    str message = errors.count ? kube_decode_message(kind, &errors) : STR("");
    return !errors.count || error_set(err, "the parameters: %.*s", STR_ARG(message));
}

static bool take_request(sandbox *box, admission_pass pass, admit_error *err)
{
    admission_decision answer;
    if (!engine_decide(pass.engine, pass.mem, pass.state, pass.request, pass.now, &answer, err)) {
        return false;
    }
    if (!answer.allowed && answer.status.code == 400) {
        return error_set(err, "the object: %.*s", STR_ARG(answer.status.message));
    }
    /* A decision does not keep the request as the steps saw it, so that is decoded again. */
    admission_request request = *pass.request;
    pass.request = &request;
    pass.decision = &(admission_decision){.allowed = true};
    pass.memo = &(admission_memo){0};
    chain_decode(&pass, &request);
    box->refusal = answer.allowed ? STR("") : answer.status.message;
    box->inputs[INPUT_OBJECT] = answer.object;
    box->inputs[INPUT_OLD_OBJECT] = request.old_object;
    box->inputs[INPUT_REQUEST] = input_request(&pass);
    box->inputs[INPUT_NAMESPACE] = input_namespace(&pass, false);
    box->inputs[INPUT_AUTHORIZER] = input_authorizer(&pass, false);
    box->inputs[INPUT_REQUEST_AUTHORIZER] = input_authorizer(&pass, true);
    return true;
}

bool sandbox_open(sandbox *box, arena *mem, const admission_engine *engine,
                  const admission_request *request, value params, int64_t now, admit_error *err)
{
    const kube_state *state = engine_state(engine);
    *box =
        (sandbox){.functions = cellib_functions(mem, state->release, CELLIB_NEW | CELLIB_MUTATION),
                  .inputs = {[INPUT_OBJECT] = value_null(), [INPUT_OLD_OBJECT] = value_null()}};
    admission_pass pass = {mem, engine, state, .request = request, .now = now, .step = "Decoding"};
    return take_params(box, mem, state, params, err) &&
           (!request || take_request(box, pass, err)) &&
           (!arena_failed(mem) || error_set(err, "out of memory"));
}

bool sandbox_enter_policy(sandbox *box, const admission_engine *engine, str name)
{
    for (size_t phase = 0; phase < PHASE_COUNT; phase++) {
        const policy_set *set = &engine->policies[phase];
        for (size_t i = 0; i < set->policies.count; i++) {
            if (str_equal(set->policies.items[i]->name, name)) {
                box->variables = &set->policies.items[i]->variables;
            }
        }
    }
    return box->variables;
}

sandbox_result sandbox_run(const sandbox *box, arena *mem, str source)
{
    cel_variable variables[INPUT_COUNT];
    inputs_declare(variables, true, true);
    cel_env env = {box->functions, variables, INPUT_COUNT, .find_type = find_patch_type};
    if (box->variables) {
        env.has_definitions = true;
        env.definitions = box->variables->definitions.items;
        env.definition_count = box->variables->definitions.count;
    }
    cel_compilation compiled = cel_compile(mem, &env, source);
    if (!compiled.program) {
        return (sandbox_result){.error =
                                    compiled.error.len ? compiled.error : STR("out of memory")};
    }
    value slots[INPUT_COUNT];
    memcpy(slots, box->inputs, sizeof slots);
    cel_run run = {.mem = mem,
                   .cost_limit = EXPRESSION_COST_LIMIT,
                   .slots = slots,
                   .definitions = env.definitions,
                   .definition_count = env.definition_count,
                   .definition_values =
                       arena_alloc_zeroed(mem, env.definition_count, sizeof(value))};
    value result = run.definition_values ? cel_eval(compiled.program, &run) : cel_out_of_memory();
    uint64_t cost = run.cost + run.definitions_cost;
    if (!cel_is_error(result) && cel_require_traversable(mem, result)) {
        return (sandbox_result){result, .cost = cost};
    }
    return (sandbox_result){.error = arena_failed(mem) ? str_from(arena_failure(mem))
                                                       : cel_error_text(mem, result),
                            .cost = cost,
                            .inputs_used = compiled.slots_used};
}
