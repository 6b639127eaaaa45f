/* A stream of YAML documents: the last is a manifest or an AdmissionReview, and those before it are
 * the state. With and without a journal, the verdict must be the same. */
#include "fuzz/fuzz.h"

#include "admission/engine.h"
#include "input/reader.h"

typedef enum outcome { NO_ANSWER, DENIED, ALLOWED } outcome;

static outcome judge(arena *mem, const input_objects *objects, bool traced)
{
    static const manifest_options defaults;
    admit_error err;
    admission_engine *engine = engine_new(&(engine_options){.release = 34, .traced = traced}, &err);
    for (size_t i = 0; i + 1 < objects->count; i++) {
        engine_add(engine, objects->items[i].data, (object_source){0});
    }
    value sent = objects->items[objects->count - 1].data;
    const kube_state *state = engine_state(engine);
    admission_request request;
    admission_decision decision;
    bool answered = engine_finish(engine) &&
                    request_from_document(mem, state, &defaults, sent, &request, &err) &&
                    engine_decide(engine, mem, state, &request, 1893758400, &decision, &err);
    engine_free(engine);
    return !answered ? NO_ANSWER : decision.allowed ? ALLOWED : DENIED;
}

void fuzz_one(arena *mem, str input)
{
    input_objects objects = {0};
    document_reader reader;
    reader_open_text(&reader, STR("input"), input);
    for (document *doc = reader_next(&reader, mem); doc; doc = reader_next(&reader, mem)) {
        input_objects found = document_objects(doc);
        for (size_t i = 0; i < found.count; i++) {
            VECTOR_PUSH(mem, &objects, found.items[i]);
        }
    }
    reader_close(&reader);
    if (objects.count) {
        outcome plain = judge(mem, &objects, false);
        REQUIRE(mem, objects.count == 1 || judge(mem, &objects, true) == plain);
    }
}
