/* An expression. Tracing it must change neither its value nor its cost. */
#include "fuzz/fuzz.h"

#include "admission/expression/patch_types.h"
#include "cel/program.h"
#include "cellib/environment.h"
#include "value/yaml.h"

static const char data[] =
    "{s: héllo, q: 1.5Gi, i: 3, d: 0.5, t: true, z: null, l: [1, 2, 3], w: [b, a],"
    " m: {a: {b: [{c: 1}]}}, ip: '10.0.0.1', when: '2030-01-01T00:00:00Z'}";

static value evaluate(arena *mem, const cel_env *env, str source, uint64_t *cost)
{
    enum { COST_LIMIT = 3000 };
    cel_compilation compiled = cel_compile(mem, env, source);
    if (!compiled.program) {
        return value_absent();
    }
    admit_error err;
    value object = yaml_parse(mem, str_from(data), &err);
    cel_run run = {.mem = mem, .cost_limit = COST_LIMIT, .slots = &object};
    value result = cel_eval(compiled.program, &run);
    *cost = MIN_OF(run.cost, COST_LIMIT);
    return result;
}

void fuzz_one(arena *mem, str input)
{
    static arena lasting;
    static const cel_functions *functions;
    functions = functions ? functions : cellib_functions(&lasting, KUBE_NEWEST, CELLIB_MUTATION);
    cel_env env = {.functions = functions,
                   .variables = &(cel_variable){STR("o"), &cel_dyn},
                   .variable_count = 1,
                   .find_type = find_patch_type};
    uint64_t cost = 0;
    uint64_t traced_cost = 0;
    value result = evaluate(mem, &env, input, &cost);
    if (result.kind != VALUE_ABSENT) {
        env.traced = true;
        value traced = evaluate(mem, &env, input, &traced_cost);
        REQUIRE(mem, traced.kind == result.kind && traced_cost == cost);
        cel_is_error(result) ? cel_error_text(mem, result) : cel_value_text(mem, result);
    }
}
