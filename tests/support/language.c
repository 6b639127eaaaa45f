#include "support/language.h"

#include "cellib/environment.h"
#include "support/values.h"

cel_env test_language_env(void)
{
    static const cel_variable variables[] = {{STR_INIT("object"), &cel_dyn},
                                             {STR_INIT("lazy.value"), &cel_dyn}};
    return (cel_env){.functions = cellib_functions(test_arena(), 34, 0),
                     .variables = variables,
                     .variable_count = COUNT_OF(variables)};
}

cel_run test_language_run(void)
{
    value *slots = arena_alloc_zeroed(test_arena(), TEST_SLOT_COUNT, sizeof *slots);
    slots[TEST_SLOT_OBJECT] =
        test_yaml("{'yes': true, 'no': false, none: null, key: a, ints: [1, 2, 3], map: {a: 1}, "
                  "text: thirty characters of some text, accents: ééééééééééé}");
    return (cel_run){.mem = test_arena(), .cost_limit = 1000000, .slots = slots};
}

const cel_program *test_language_compile(const cel_env *env, const char *source)
{
    cel_compilation compiled = cel_compile(test_arena(), env, str_from(source));
    assert_str(compiled.error, "");
    return compiled.program;
}

str test_language_result(const cel_program *program, cel_run *run)
{
    value result = cel_eval(program, run);
    if (cel_is_error(result)) {
        return STR_CONCAT(test_arena(), STR("error: "), cel_error_text(test_arena(), result));
    }
    return cel_value_text(test_arena(), result);
}

str test_language_refusal(const char *source)
{
    cel_env env = test_language_env();
    return cel_compile(test_arena(), &env, str_from(source)).error;
}

const char *test_nested(const char *open, const char *middle, const char *close, size_t count)
{
    buffer text = buffer_make(test_arena());
    for (size_t i = 0; i <= 2 * count; i++) {
        buffer_add_c(&text, i < count ? open : i == count ? middle : close);
    }
    return str_to_c(test_arena(), buffer_str(&text));
}
