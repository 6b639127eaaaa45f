#include "server/review.h"

#include "admission/object.h"
#include "admission/serving.h"
#include "base/clock.h"
#include "base/integer.h"
#include "base/time_text.h"
#include "base/url.h"
#include "server/log.h"
#include "server/lookup.h"
#include "server/response.h"
#include "value/json.h"
#include "value/patch.h"

#include <time.h>

enum {
    LOOP_COST_ALLOWANCE = 20000, /* a few hundred microseconds */
    DEFAULT_TIMEOUT_MS = 10000,
    LONGEST_TIMEOUT_MS = 30000,
};

static const https_reply for_a_worker = {0};
static const https_reply too_large = {413, "text/plain", STR_INIT("the review is too large\n")};

typedef struct review {
    webhook_server *server;
    arena *mem;
    const https_request *sent;
    bool mutating;
    const rulebook *book;
    admission_request request;
    admission_decision decision;
    serving_outcome outcome;
} review;

/* The API server rounds its timeout up, and the answer has yet to reach it. */
static int64_t deadline_of(arena *mem, const https_request *sent)
{
    int64_t timeout_ms = DEFAULT_TIMEOUT_MS;
    str query = sent->query;
    for (str key, text; url_query_next(mem, &query, &key, &text);) {
        int64_t nanos = 0;
        if (str_is(key, "timeout") && duration_parse(text, &nanos) && nanos > 0) {
            timeout_ms = MIN_OF(nanos / 1000000, LONGEST_TIMEOUT_MS);
        }
    }
    return sent->arrived_us / 1000 + timeout_ms * 3 / 4;
}

static void refuse(review *job, int code, const char *message)
{
    str reason = code == 500 ? STR("InternalError") : STR("ServiceUnavailable");
    job->decision = (admission_decision){.status = {code, reason, .message = str_from(message)}};
}

/* A review for a subresource such as scale does not name the kind that it is about. */
static bool needs_parent_kind(const review *job)
{
    const admission_request *request = &job->request;
    return !job->mutating && request->subresource.len && !str_is(request->subresource, "status") &&
           !kind_is_known(request->resource) && window_set_may_touch(job->book->windows, request) &&
           window_set_names_group(job->book->windows, request->resource);
}

/* False if it takes a worker. */
static bool decide(review *job)
{
    bool may_wait = job->sent->may_wait;
    bool live = job->server->options.cluster;
    review_lookup lookup = {job->server, job->mem, &job->request, may_wait,
                            .deadline_ms = may_wait ? deadline_of(job->mem, job->sent) : 0};
    if (may_wait && monotonic_ms() > lookup.deadline_ms) {
        refuse(job, 503, "admit is overloaded: the request's time ran out while it waited");
        return true;
    }
    if (needs_parent_kind(job)) {
        const kube_kind *resource = lookup_resource(&lookup);
        if (!resource) {
            refuse(job, 503,
                   "a ChangeWindow might cover this resource, and admit cannot learn its kind from "
                   "the cluster or from a CRD in -p");
            return !lookup.missed;
        }
        job->request.resource = resource;
    }
    state_source source = lookup_source(&lookup);
    kube_state state = *engine_state(job->book->engine);
    state.source = &source;
    serving_call call = {.mutating = job->mutating,
                         .state = &state,
                         .windows = job->book->windows,
                         .windows_unknown = live && !job->book->windows_listed,
                         .now = time(NULL),
                         .cost_allowance = may_wait ? 0 : LOOP_COST_ALLOWANCE};
    job->outcome = engine_serve(job->book->engine, job->mem, &call, &job->request, &job->decision);
    if (lookup.failed && job->decision.status.code == 404) {
        refuse(job, 503, "admit could not read the request's Namespace");
    }
    return !lookup.missed && job->outcome != SERVING_TOO_COSTLY;
}

/* Messages are not logged: they may show values from the object. */
static void log_refusal(const review *job)
{
    const admission_request *request = &job->request;
    const admission_decision *decision = &job->decision;
    admission_finding first = {0};
    for (size_t i = decision->findings.count; i > 0; i--) {
        admission_finding each = decision->findings.items[i - 1];
        first = each.action == FINDING_DENY ? each : first;
    }
    LOG(INFO, "refused", {"code", int_text(job->mem, decision->status.code)},
        {"policy", first.policy}, {"binding", first.binding},
        {"operation", str_from(operation_name(request->operation))},
        {"resource", request->resource->resource}, {"subresource", request->subresource},
        {"namespace", request->namespace_name}, {"name", request->name},
        {"user", request->user.name}, {"uid", request->uid});
}

static void record(const review *job, bool patched)
{
    static const metric decisions[2][3] = {
        {METRIC_VALIDATE_ALLOWED, METRIC_VALIDATE_DENIED, METRIC_VALIDATE_FAILED},
        {METRIC_MUTATE_ALLOWED, METRIC_MUTATE_DENIED, METRIC_MUTATE_FAILED}};
    server_metrics *metrics = &job->server->metrics;
    const admission_decision *decision = &job->decision;
    metrics
        ->series[decisions[job->mutating][!decision->allowed + (decision->status.code >= 500)]]++;
    metrics_add_latency(metrics, monotonic_us() - job->sent->arrived_us);
    if (patched) {
        metrics->series[METRIC_PATCHES]++;
    }
    if (job->outcome == SERVING_ASSUMED) {
        metrics->series[METRIC_ASSUMPTIONS]++;
    }
    if (!decision->allowed) {
        log_refusal(job);
    }
}

static bool read_request(review *job, admit_error *err)
{
    value document = json_parse(job->mem, job->sent->body, err);
    if (document.kind == VALUE_ABSENT) {
        return false;
    }
    if (!document_is_review(document) ||
        !value_is_text(value_field(document, "apiVersion"), "admission.k8s.io/v1")) {
        error_set(err, "expected an AdmissionReview of admission.k8s.io/v1");
        return false;
    }
    return request_from_review(job->mem, engine_state(job->book->engine), document, &job->request,
                               err) &&
           (job->request.uid.len || error_set(err, "request.uid is required"));
}

/* Starts afresh, to have room for the refusal. */
static https_reply answer_out_of_memory(review *job)
{
    admit_error err;
    const char *cause = arena_failure(job->mem);
    arena_reset(job->mem);
    if (!read_request(job, &err)) {
        return too_large;
    }
    refuse(job, 500, cause);
    record(job, false);
    return (https_reply){200, "application/json",
                         response_text(job->mem, job->request.uid, &job->decision, value_absent())};
}

static https_reply answer(review *job)
{
    arena *mem = job->mem;
    bool may_wait = job->sent->may_wait;
    admit_error err;
    if (!read_request(job, &err)) {
        str cause = STR_CONCAT(mem, str_from(err.message), STR("\n"));
        if (arena_failed(mem)) {
            return may_wait ? too_large : for_a_worker;
        }
        return https_text(400, cause);
    }
    /* Compiling a ChangeWindow has no cost limit. */
    if ((!may_wait && job->request.kind == &change_window_kind) || (!decide(job) && !may_wait)) {
        return for_a_worker;
    }
    value patch = job->mutating && job->decision.allowed
                      ? json_patch_diff(mem, job->request.object, job->decision.object)
                      : value_absent();
    str text = response_text(mem, job->request.uid, &job->decision, patch);
    if (arena_failed(mem)) {
        return may_wait ? answer_out_of_memory(job) : for_a_worker;
    }
    record(job, value_count(patch));
    return (https_reply){200, "application/json", text};
}

https_reply review_answer(webhook_server *server, arena *mem, const https_request *sent,
                          bool mutating)
{
    review job = {server, mem, sent, mutating, .book = rulebook_acquire(&server->shelf)};
    https_reply reply = answer(&job);
    rulebook_release(job.book);
    return reply;
}
