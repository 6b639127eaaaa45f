#include "admission/window/conditions.h"

#include "admission/inputs.h"
#include "cel/program.h"
#include "cellib/environment.h"
#include "value/edit.h"

enum { SLOT_OBJECT, SLOT_OLD_OBJECT, SLOT_REQUEST, SLOT_NAMESPACE, SLOT_COUNT };

static const cel_variable variables[SLOT_COUNT] = {
    [SLOT_OBJECT] = {STR_INIT("object"), &cel_dyn},
    [SLOT_OLD_OBJECT] = {STR_INIT("oldObject"), &cel_dyn},
    [SLOT_REQUEST] = {STR_INIT("request"), &cel_dyn},
    [SLOT_NAMESPACE] = {STR_INIT("namespaceObject"), &cel_dyn},
};

void conditions_add(window_conditions *conditions, kube_release release, str source,
                    const field_path *path, field_errors *errors)
{
    arena *mem = errors->mem;
    cel_env env = {.functions = cellib_functions(mem, release, CELLIB_SCHEMA_RULE),
                   .variables = variables,
                   .variable_count = SLOT_COUNT};
    if (!env.functions) {
        return;
    }
    cel_compilation result = cel_compile(mem, &env, source);
    if (!result.program) {
        field_invalid(errors, path, value_string(source), "compilation failed: %.*s",
                      STR_ARG(result.error));
    } else if (!cel_type_equal(result.type, &cel_bool)) {
        str type = cel_type_text(mem, result.type);
        field_invalid(errors, path, value_string(source), "must evaluate to bool but got %.*s",
                      STR_ARG(type));
    } else {
        VECTOR_PUSH(mem, conditions, result.program);
    }
}

static value resolve(cel_run *run, size_t slot)
{
    const admission_pass *pass = run->host;
    if (slot == SLOT_NAMESPACE) {
        return input_namespace(pass, true);
    }
    value request = value_without(pass->mem, input_request(pass), "object");
    return value_without(pass->mem, request, "oldObject");
}

static value or_null(value object)
{
    return value_is_set(object) ? object : value_null();
}

conditions_result conditions_evaluate(const window_conditions *conditions,
                                      const admission_pass *pass, value object, uint64_t *budget)
{
    value slots[SLOT_COUNT] = {or_null(object), or_null(pass->request->old_object)};
    admission_pass host = *pass;
    cel_run run = {.mem = pass->mem,
                   .host = &host,
                   .cost_limit = CONDITION_COST_LIMIT,
                   .slots = slots,
                   .resolve = resolve};
    conditions_result outcome = CONDITIONS_TRUE;
    for (size_t i = 0; i < conditions->count; i++) {
        if (!*budget) {
            return CONDITIONS_FAILED;
        }
        value result = cel_eval(conditions->items[i], &run);
        if (run.cost > *budget) {
            *budget = 0;
            return CONDITIONS_FAILED;
        }
        *budget -= run.cost;
        if (result.kind != VALUE_BOOL) {
            outcome = CONDITIONS_FAILED;
        } else if (!value_is_true(result)) {
            return CONDITIONS_FALSE;
        }
    }
    return outcome;
}
