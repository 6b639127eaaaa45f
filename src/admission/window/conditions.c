#include "admission/window/conditions.h"

#include "admission/expression/inputs.h"
#include "cellib/environment.h"
#include "value/edit.h"

enum { SLOT_OBJECT, SLOT_OLD_OBJECT, SLOT_REQUEST, SLOT_NAMESPACE, SLOT_COUNT };

static const cel_variable variables[SLOT_COUNT] = {
    [SLOT_OBJECT] = {STR_INIT("object"), &cel_dyn},
    [SLOT_OLD_OBJECT] = {STR_INIT("oldObject"), &cel_dyn},
    [SLOT_REQUEST] = {STR_INIT("request"), &cel_dyn},
    [SLOT_NAMESPACE] = {STR_INIT("namespaceObject"), &cel_dyn},
};

const cel_functions *condition_functions(arena *mem, kube_release release)
{
    /* As for a CRD's rule, every release then charges by size. */
    return cellib_functions(mem, release, CELLIB_SCHEMA_RULE);
}

const cel_program *condition_compile(const cel_functions *functions, str source,
                                     const field_path *path, field_errors *errors)
{
    cel_env env = {.functions = functions, .variables = variables, .variable_count = SLOT_COUNT};
    cel_compilation result = cel_compile(errors->mem, &env, source);
    if (result.program && cel_type_equal(result.type, &cel_bool)) {
        return result.program;
    }
    str problem = result.program
                      ? STR_CONCAT(errors->mem, STR("must evaluate to bool but got "),
                                   cel_type_text(errors->mem, result.type))
                      : STR_CONCAT(errors->mem, STR("compilation failed: "), result.error);
    field_error_add(errors, FIELD_INVALID, path, value_string(source), problem);
    return NULL;
}

static value resolve(cel_run *run, size_t slot)
{
    const admission_pass *pass = run->host;
    if (slot == SLOT_NAMESPACE) {
        return input_namespace(pass, true);
    }
    value request = value_without(pass->mem, input_request(pass), "object");
    request = value_without(pass->mem, request, "oldObject");
    return value_with_field(pass->mem, request, "uid", value_string(pass->request->uid));
}

conditions_result conditions_evaluate(const window_conditions *conditions,
                                      const admission_pass *pass, value object, uint64_t *budget,
                                      str *decisive)
{
    value slots[SLOT_COUNT] = {value_or_null(object), value_or_null(pass->request->old_object)};
    admission_pass host = *pass;
    cel_run run = {.mem = pass->mem,
                   .host = &host,
                   .cost_limit = CONDITION_COST_LIMIT,
                   .slots = slots,
                   .resolve = resolve};
    conditions_result outcome = CONDITIONS_TRUE;
    for (size_t i = 0; i < conditions->count; i++) {
        const window_condition *condition = &conditions->items[i];
        value result = *budget ? cel_eval(condition->program, &run) : value_absent();
        if (!*budget || run.cost > *budget) {
            *budget = 0;
            *decisive = condition->name;
            return CONDITIONS_FAILED;
        }
        *budget -= run.cost;
        if (value_is_false(result)) {
            *decisive = condition->name;
            return CONDITIONS_FALSE;
        }
        if (!value_is_true(result)) {
            *decisive = condition->name;
            outcome = CONDITIONS_FAILED;
        }
    }
    return outcome;
}
