#include "cli/test/states.h"

#include "admission/load.h"
#include "base/file_replace.h"
#include "cli/console.h"
#include "cli/shared_options.h"

struct test_state {
    const test_states *owner;
    str_list paths;
    engine_options options;
    bool tried[2]; /* these two by `traced` */
    const admission_engine *engines[2];
};

static void release_engine(void *engine)
{
    engine_free(engine);
}

static const admission_engine *load(const test_state *state, bool traced, buffer *report)
{
    engine_options options = state->options;
    options.traced = traced;
    admit_error err;
    admission_engine *engine = engine_new(&options, &err);
    if (!engine) {
        console_error("%s", err.message);
        return NULL;
    }
    if (!arena_on_release(state->owner->mem, release_engine, engine)) {
        return NULL;
    }
    bool loaded =
        load_into_engine(engine, &state->paths, report) == LOAD_COMPLETE && engine_finish(engine);
    describe_problems(engine, report);
    if (loaded && traced && state->owner->seen) {
        coverage_watch(state->owner->seen, engine);
    }
    return loaded ? engine : NULL;
}

const admission_engine *test_state_engine(test_state *state, bool traced)
{
    if (!state->tried[traced]) {
        buffer report = buffer_make(state->owner->mem);
        state->tried[traced] = true;
        state->engines[traced] = load(state, traced, &report);
        if (!state->tried[!traced]) {
            console_write(stderr, &report);
        }
    }
    return state->engines[traced];
}

test_state *test_state_of(test_states *states, const test_document *test, admit_error *err)
{
    arena *mem = states->mem;
    value data = test->source.data;
    test_state fresh = {
        .owner = states,
        .options = {.complete_state = value_is_true(value_field(data, "completeState")),
                    .names_judges = true}};
    if (!release_parse(value_field_str(data, "kubeVersion"), &fresh.options.release)) {
        error_set_at(err, object_field_line(&test->source, STR("kubeVersion")), 0,
                     "kubeVersion: must be from 1.%d to 1.%d", KUBE_OLDEST, KUBE_NEWEST);
        return NULL;
    }
    fresh.options.release = states->release ? states->release : fresh.options.release;
    buffer key = buffer_make(mem);
    buffer_add_format(&key, "%d %d", fresh.options.release, fresh.options.complete_state);
    FOR_EACH_ITEM (plugin, value_field(data, "disableAdmissionPlugins")) {
        VECTOR_PUSH(mem, &fresh.options.disabled_plugins, str_copy(mem, value_str(*plugin)));
        buffer_add(&key, STR_CONCAT(mem, STR(" "), value_str(*plugin)));
    }
    FOR_EACH_ITEM (written, value_field(data, "state")) {
        str path = str_copy(mem, test_path(mem, test, value_str(*written)));
        VECTOR_PUSH(mem, &fresh.paths, path);
        buffer_add_byte(&key, '\0');
        buffer_add(&key, file_real_path(mem, path));
    }
    test_state *state = table_get(&states->by_settings, buffer_str(&key));
    if (state) {
        return state;
    }
    state = arena_copy(mem, &fresh, sizeof fresh);
    if (state) {
        table_put(mem, &states->by_settings, buffer_str(&key), state);
    } else {
        error_set(err, "out of memory");
    }
    return state;
}
