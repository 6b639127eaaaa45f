#include "support/cluster.h"

#include "support/test.h"
#include "support/values.h"

static void free_engine(void *engine)
{
    engine_free(engine);
}

static admission_engine *filled(const char *objects, bool traced)
{
    admit_error err;
    admission_engine *engine = engine_new(&(engine_options){.release = 34, .traced = traced}, &err);
    assert_non_null(engine);
    assert_true(arena_on_release(test_arena(), free_engine, engine));
    uint32_t line = 0;
    FOR_EACH_ITEM (object, test_yaml(objects)) {
        engine_add(engine, *object,
                   (object_source){.file = STR("state.yaml"), .line = ++line, .is_linted = traced});
    }
    return engine;
}

static const admission_engine *finished(admission_engine *engine)
{
    if (!engine_finish(engine)) {
        const engine_problem *first = engine_list_problems(engine)->items;
        fail_msg("%.*s: %.*s: %.*s", STR_ARG(first->subject), STR_ARG(first->field),
                 STR_ARG(first->message));
    }
    return engine;
}

admission_engine *test_engine_unfinished(const char *objects)
{
    return filled(objects, false);
}

const admission_engine *test_engine(const char *objects)
{
    return finished(filled(objects, false));
}

const admission_engine *test_traced_engine(const char *objects)
{
    return finished(filled(objects, true));
}

const admission_engine *test_linted_engine(const char *objects)
{
    admission_engine *engine = filled(objects, true);
    engine_finish(engine);
    return engine;
}

admission_decision test_decide(const admission_engine *engine, const char *document)
{
    static const manifest_options defaults;
    arena *mem = test_arena();
    const kube_state *state = engine_state(engine);
    value parsed = test_yaml(document);
    admission_request request;
    admission_decision decision = {0};
    admit_error err;
    bool made = request_from_document(mem, state, &defaults, parsed, &request, &err);
    if (!made || !engine_decide(engine, mem, state, &request, TEST_NOW, &decision, &err)) {
        fail_msg("%s", err.message);
    }
    return decision;
}
