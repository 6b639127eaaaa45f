#include "admission/engine_parts.h"

#include "admission/chain/memo.h"
#include "admission/trace/journal.h"
#include "base/shortage.h"

#include <stdlib.h>

admission_engine *engine_new(const engine_options *options, admit_error *err)
{
    admission_engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        error_set(err, "out of memory");
        return NULL;
    }
    engine->options = *options;
    engine->state = (kube_state){.release = options->release,
                                 .complete = options->complete_state,
                                 .source = options->source,
                                 .loaded = store_new(&engine->mem, false)};
    bool ready = engine->state.loaded ? chain_select(&engine->mem, options, &engine->steps, err)
                                      : error_set(err, "out of memory");
    if (!ready) {
        engine_free(engine);
        return NULL;
    }
    return engine;
}

arena *engine_arena(admission_engine *engine)
{
    return &engine->mem;
}

void engine_add(admission_engine *engine, value object, object_source source)
{
    VECTOR_PUSH(&engine->mem, &engine->added, (added_object){object, .source = source});
}

const engine_problems *engine_list_problems(const admission_engine *engine)
{
    return &engine->problems;
}

const kube_state *engine_state(const admission_engine *engine)
{
    return &engine->state;
}

const window_set *engine_windows(const admission_engine *engine)
{
    return engine->windows;
}

static bool plugins_read(const kube_kind *kind)
{
    return STR_IS_ANY(kind->kind, "APIService", "CustomResourceDefinition", "IngressClass",
                      "LimitRange", "Namespace", "Node", "PriorityClass", "ResourceQuota",
                      "RuntimeClass", "ServiceAccount", "StorageClass");
}

bool engine_reads(const admission_engine *engine, const kube_kind *kind)
{
    return table_get(&engine->kinds_read, kind->kind) || plugins_read(kind);
}

bool engine_reads_as_parameter(const admission_engine *engine, const kube_kind *kind)
{
    return table_get(&engine->kinds_read, kind->kind) && !plugins_read(kind);
}

bool engine_decide(const admission_engine *engine, arena *mem, const kube_state *state,
                   const admission_request *request, int64_t now, admission_decision *decision,
                   admit_error *err)
{
    admission_memo memo = {0};
    unsigned shortages = shortage_count();
    kube_state watched = state_watched(state, &memo.gave_up);
    *decision = (admission_decision){.allowed = true};
    decision->journal = engine->options.traced ? ARENA_NEW(mem, admission_journal) : NULL;
    chain_run(&engine->steps, (admission_pass){.mem = mem,
                                               .engine = engine,
                                               .state = &watched,
                                               .windows = engine->windows,
                                               .request = request,
                                               .decision = decision,
                                               .now = now,
                                               .memo = &memo});
    if (shortage_count() != shortages) {
        decision->allowed = false;
        return error_set(err, "out of memory");
    }
    if (arena_failed(mem)) {
        decision->allowed = false;
        return error_set(err, "%s", arena_failure(mem));
    }
    return !memo.gave_up.len || error_set(err, "%.*s", STR_ARG(memo.gave_up));
}

void engine_free(admission_engine *engine)
{
    if (engine) {
        arena_free(&engine->mem);
        free(engine);
    }
}
