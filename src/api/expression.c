/* The library's CEL. */
#include "api/answer.h"

#include "admission/expression/evaluation.h"
#include "base/shortage.h"
#include "cel/traversal.h"
#include "cellib/environment.h"
#include "value/edit.h"
#include "value/json.h"

#include <math.h>
#include <stdlib.h>

struct admit_expression {
    arena mem;
    const cel_program *program;
    size_t variable_count;
};

static bool compile(admit_expression *compiled, kube_release release, str source,
                    const char *const *names, admit_answer *answer)
{
    arena *mem = &compiled->mem;
    cel_variable variables[CEL_MAX_VARIABLES];
    for (size_t i = 0; i < compiled->variable_count; i++) {
        variables[i] = (cel_variable){str_copy(mem, str_from(names[i])), &cel_dyn};
    }
    cel_env env = {.functions = cellib_functions(mem, release, 0),
                   .variables = variables,
                   .variable_count = compiled->variable_count};
    cel_compilation result = env.functions ? cel_compile(mem, &env, source) : (cel_compilation){0};
    compiled->program = result.program;
    if (arena_failed(mem)) {
        return answer_fail(answer, STR("out of memory"));
    }
    return compiled->program || answer_fail(answer, result.error);
}

admit_expression *admit_expression_compile(unsigned minor, const char *source,
                                           const char *const *variables, size_t variable_count,
                                           admit_answer *answer)
{
    answer_reset(answer);
    kube_release release;
    if (!release_from_minor(minor, &release) || variable_count > CEL_MAX_VARIABLES) {
        answer_fail(answer, variable_count > CEL_MAX_VARIABLES ? STR("too many variables")
                                                               : STR("unknown Kubernetes release"));
        return NULL;
    }
    admit_expression *compiled = calloc(1, sizeof *compiled);
    if (!compiled) {
        answer_fail(answer, STR("out of memory"));
        return NULL;
    }
    compiled->variable_count = variable_count;
    if (!compile(compiled, release, str_from(source), variables, answer)) {
        admit_expression_free(compiled);
        return NULL;
    }
    return compiled;
}

static value as_json(arena *mem, value v)
{
    list_builder items = {0};
    map_builder members = {0};
    switch (v.kind) {
    case VALUE_LIST:
        FOR_EACH_ITEM (item, v) {
            list_add(mem, &items, as_json(mem, *item));
        }
        return list_finish(&items);
    case VALUE_MAP:
        FOR_EACH_MEMBER (member, v) {
            map_add(mem, &members, cel_value_text(mem, member->key), as_json(mem, member->value));
        }
        return map_finish(&members);
    case VALUE_OPTIONAL:
        return v.as.items ? as_json(mem, cel_held(v)) : value_null();
    case VALUE_DOUBLE:
        return isfinite(v.as.real) ? v : value_string(cel_value_text(mem, v));
    default:
        return v.kind <= VALUE_UINT ? v : value_string(cel_value_text(mem, v));
    }
}

bool admit_evaluate(const admit_expression *compiled, const char *const *values,
                    admit_answer *answer)
{
    answer_reset(answer);
    arena *mem = &answer->mem;
    value slots[CEL_MAX_VARIABLES];
    for (size_t i = 0; i < compiled->variable_count; i++) {
        admit_error err;
        slots[i] = json_parse(mem, str_from(values[i]), &err);
        if (slots[i].kind == VALUE_ABSENT) {
            return answer_fail(answer, str_format(mem, "value %zu: %s", i, err.message));
        }
    }
    cel_run run = {.mem = mem, .cost_limit = EXPRESSION_COST_LIMIT, .slots = slots};
    unsigned shortages = shortage_count();
    value result = cel_eval(compiled->program, &run);
    result = shortage_count() == shortages ? result : cel_error(STR("out of memory"));
    answer->cost = run.cost;
    if (cel_is_error(result)) {
        return answer_fail(answer, cel_error_text(mem, result));
    }
    if (cel_require_traversable(mem, result)) {
        answer->json = str_to_c(mem, json_text(mem, as_json(mem, result)));
    }
    return !arena_failed(mem) || answer_fail(answer, STR(""));
}

void admit_expression_free(admit_expression *compiled)
{
    if (compiled) {
        arena_free(&compiled->mem);
        free(compiled);
    }
}
