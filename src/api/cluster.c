/* The library's clusters and decisions. */
#include "api/answer.h"

#include "admission/load.h"
#include "input/split.h"

struct admit_cluster {
    admission_engine *engine; /* whose arena holds this */
    buffer report;
    enum { CLUSTER_LOADING, CLUSTER_SPOILT, CLUSTER_REFUSED, CLUSTER_READY } stage;
};

admit_cluster *admit_cluster_new(unsigned minor, unsigned flags)
{
    engine_options options = {.complete_state = flags & ADMIT_COMPLETE_STATE};
    admit_error err;
    admission_engine *engine =
        release_from_minor(minor, &options.release) ? engine_new(&options, &err) : NULL;
    admit_cluster *cluster = engine ? ARENA_NEW(engine_arena(engine), admit_cluster) : NULL;
    if (!cluster) {
        engine_free(engine);
        return NULL;
    }
    *cluster = (admit_cluster){engine, buffer_make(engine_arena(engine)), CLUSTER_LOADING};
    return cluster;
}

static void note_outcome(admit_cluster *cluster, load_outcome outcome)
{
    cluster->stage = outcome == LOAD_COMPLETE ? cluster->stage : CLUSTER_SPOILT;
}

void admit_cluster_add_path(admit_cluster *cluster, const char *path)
{
    str copy = str_copy(engine_arena(cluster->engine), str_from(path));
    if (cluster->stage < CLUSTER_REFUSED) {
        note_outcome(cluster,
                     load_into_engine(cluster->engine, &(str_list){&copy, 1, 1}, &cluster->report));
    }
}

void admit_cluster_add_text(admit_cluster *cluster, const char *name, const char *text,
                            size_t length)
{
    if (cluster->stage < CLUSTER_REFUSED) {
        note_outcome(cluster, load_text_into_engine(cluster->engine, str_from(name),
                                                    (str){text, length}, &cluster->report));
    }
}

bool admit_cluster_finish(admit_cluster *cluster)
{
    if (cluster->stage < CLUSTER_REFUSED) {
        bool sound = cluster->stage == CLUSTER_LOADING && engine_finish(cluster->engine);
        describe_problems(cluster->engine, &cluster->report);
        buffer_add_byte(&cluster->report, '\0');
        cluster->stage =
            sound && !arena_failed(cluster->report.mem) ? CLUSTER_READY : CLUSTER_REFUSED;
    }
    return cluster->stage == CLUSTER_READY;
}

const char *admit_cluster_report(const admit_cluster *cluster)
{
    if (arena_failed(cluster->report.mem)) {
        return "out of memory\n";
    }
    return cluster->stage < CLUSTER_REFUSED ? "" : cluster->report.data;
}

void admit_cluster_free(admit_cluster *cluster)
{
    engine_free(cluster ? cluster->engine : NULL);
}

/* Absent, after failing the answer, unless `text` is exactly one document. */
static value parse_one(admit_answer *answer, str text)
{
    document_span span = split_document(text, false);
    document_span next = split_document(str_skip(text, span.end), span.is_json);
    if (span.start == span.end || next.start != next.end) {
        answer_fail(answer, STR("expected exactly one document"));
        return value_absent();
    }
    document doc = {.mem = &answer->mem,
                    .line = span.lines_before + 1,
                    .text = str_slice(text, span.start, span.end),
                    .is_json = span.is_json};
    value parsed = document_parse(&doc);
    if (parsed.kind == VALUE_ABSENT) {
        answer_fail(answer,
                    str_format(&answer->mem, "line %u: %.*s", doc.line, STR_ARG(doc.failure)));
    }
    return parsed;
}

static bool decide(const admission_engine *engine, value sent, int64_t now, admit_answer *answer)
{
    static const manifest_options as_kubectl;
    arena *mem = &answer->mem;
    const kube_state *state = engine_state(engine);
    admission_request request;
    admit_error err;
    bool made = request_from_document(mem, state, &as_kubectl, sent, &request, &err);
    if (!made || !engine_decide(engine, mem, state, &request, now, &answer->decision, &err)) {
        return answer_fail(answer, str_from(err.message));
    }
    answer->message = str_to_c(mem, answer->decision.status.message);
    answer->json = NULL;
    return !arena_failed(mem) || answer_fail(answer, STR(""));
}

admit_verdict admit_decide(const admit_cluster *cluster, const char *text, size_t length,
                           int64_t now, admit_answer *answer)
{
    answer_reset(answer);
    if (cluster->stage != CLUSTER_READY) {
        answer_fail(answer, STR("the cluster has not been finished without errors"));
        return ADMIT_NO_VERDICT;
    }
    value sent = parse_one(answer, str_copy(&answer->mem, (str){text, length}));
    if (sent.kind == VALUE_ABSENT || !decide(cluster->engine, sent, now, answer)) {
        return ADMIT_NO_VERDICT;
    }
    return answer->decision.allowed ? ADMIT_ALLOWED : ADMIT_DENIED;
}
