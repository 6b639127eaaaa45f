/* Audit events, a line each. Their requests are rebuilt from the earlier ones, and judged. */
#include "fuzz/fuzz.h"

#include "admission/replay/effects.h"
#include "value/json.h"

static void replay_event(const past_cluster *past, const admission_engine *engine,
                         const audit_event *event)
{
    arena *mem = past->view.mem;
    past_requests made = event_requests(past, event);
    for (size_t i = 0; i < made.count; i++) {
        admission_decision decision;
        admit_error err;
        if (!made.items[i].gap && !made.items[i].turned_off) {
            engine_decide(engine, mem, past->state, &made.items[i].request, event->time, &decision,
                          &err);
        }
    }
    object_effects effects = {0};
    if (!effects_logged(mem, event, &effects)) {
        effects = effects_rebuilt(past, engine, event);
    }
    for (size_t i = 0; i < effects.count; i++) {
        REQUIRE(mem, history_put(past->view.history, past->view.point, effects.items[i].address,
                                 event->resource->kind, effects.items[i].version));
    }
}

void fuzz_one(arena *mem, str input)
{
    admit_error err;
    admission_engine *engine = engine_new(&(engine_options){.release = 34}, &err);
    REQUIRE(mem, engine_finish(engine));
    past_cluster past = {.view = {.history = history_new(), .mem = mem},
                         .state = engine_state(engine)};
    while (input.len) {
        audit_event event;
        if (event_read(mem, past.state, json_parse(mem, fuzz_line(&input), &err), &event, &err) &&
            event.verb != VERB_OTHER) {
            past.view.point++;
            replay_event(&past, engine, &event);
        }
    }
    history_free(past.view.history);
    engine_free(engine);
}
