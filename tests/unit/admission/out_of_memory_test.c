/* Memory runs out at every point of loading a state and of judging requests. Each time, the outcome
 * must be an error or the right answer. */
#include "admission/decision_json.h"
#include "admission/load.h"
#include "support/cluster.h"
#include "support/starvation.h"
#include "support/test.h"

#define FOLDER ADMIT_SOURCE_DIR "/tests/e2e/whole-chain/"

/* Smaller than any allocation with the gap that follows it under ASan, so none is passed over. */
enum { STEP = 16, UNLIMITED = 4 << 20 };

static input_objects read_objects(const char *path)
{
    input_objects objects = {0};
    buffer report = buffer_make(test_arena());
    str name = str_from(path);
    assert_int_equal(load_objects(test_arena(), &(str_list){&name, 1, 1}, &objects, &report),
                     LOAD_COMPLETE);
    return objects;
}

/* NULL if `bytes` are too few. */
static admission_engine *load_within(const input_objects *state, size_t bytes)
{
    admit_error err;
    admission_engine *engine = engine_new(&(engine_options){.release = 34}, &err);
    starve(engine_arena(engine), bytes);
    for (size_t i = 0; i < state->count; i++) {
        engine_add(engine, state->items[i].data, (object_source){0});
    }
    if (engine_finish(engine)) {
        return engine;
    }
    assert_str(engine_list_problems(engine)->items[0].message, "out of memory");
    engine_free(engine);
    return NULL;
}

/* The answer as JSON, or nothing if `bytes` are too few. */
static str answer_within(const admission_engine *engine, value sent, size_t bytes)
{
    static const manifest_options defaults;
    arena mem = arena_make(0);
    starve(&mem, bytes);
    const kube_state *state = engine_state(engine);
    admission_request request;
    admission_decision decision;
    admit_error err;
    buffer answer = buffer_make(test_arena());
    if (request_from_document(&mem, state, &defaults, sent, &request, &err) &&
        engine_decide(engine, &mem, state, &request, TEST_NOW, &decision, &err)) {
        decision_write_json(&answer, test_arena(), &decision, decision.object);
    }
    arena_free(&mem);
    return buffer_str(&answer);
}

static void assert_same(str actual, str expected)
{
    assert_str(actual, str_to_c(test_arena(), expected));
}

TEST(a_request_has_no_answer_until_it_has_enough)
{
    input_objects state = read_objects(FOLDER "state.yaml");
    input_objects requests = read_objects(FOLDER "requests.yaml");
    admission_engine *engine = load_within(&state, UNLIMITED);
    for (size_t i = 0; i < requests.count; i++) {
        str right = answer_within(engine, requests.items[i].data, UNLIMITED);
        assert_true(right.len);
        str answer = {0};
        for (size_t bytes = 0; !answer.len; bytes += STEP) {
            answer = answer_within(engine, requests.items[i].data, bytes);
        }
        assert_same(answer, right);
    }
    engine_free(engine);
}

TEST(a_state_is_refused_until_it_has_enough)
{
    input_objects state = read_objects(FOLDER "state.yaml");
    input_objects requests = read_objects(FOLDER "requests.yaml");
    admission_engine *whole = load_within(&state, UNLIMITED);
    admission_engine *barely = NULL;
    for (size_t bytes = 0; !barely; bytes += STEP) {
        barely = load_within(&state, bytes);
    }
    for (size_t i = 0; i < requests.count; i++) {
        value sent = requests.items[i].data;
        assert_same(answer_within(barely, sent, UNLIMITED), answer_within(whole, sent, UNLIMITED));
    }
    engine_free(barely);
    engine_free(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_has_no_answer_until_it_has_enough),
        cmocka_unit_test(a_state_is_refused_until_it_has_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
