#include "cli/judging.h"

#include "admission/batch.h"
#include "admission/expand.h"
#include "cli/console.h"
#include "cli/pipeline.h"
#include "input/reader.h"

typedef struct judging {
    const admission_engine *engine;
    const judging_options *options;
    admission_batch *batch;
    str separator;
    /* Only the last stage touches these. */
    report_tally tally;
    bool wrote_any;
} judging;

/* What is known of one document. Each piece of `sink.out` has the format's separator in front. */
typedef struct judged_document {
    input_objects objects;
    batch_item *items;
    report_sink sink;
    report_tally tally;
} judged_document;

static size_t start_piece(const judging *run, buffer *out)
{
    buffer_add(out, run->separator);
    return out->len;
}

static void end_piece(const judging *run, buffer *out, size_t start)
{
    if (out->len == start) {
        out->len -= MIN_OF(out->len, run->separator.len);
    }
}

static void report_failure(const judging *run, judged_document *results, const document *doc,
                           const admission_request *request)
{
    const report_format *format = run->options->report.format;
    results->tally.verdicts[VERDICT_FAILED]++;
    buffer_add_failure(&results->sink.errors, doc);
    if (format->failure) {
        size_t start = start_piece(run, &results->sink.out);
        format->failure(&run->options->report, doc, request, &results->sink.out);
        end_piece(run, &results->sink.out, start);
    }
}

static void report_unjudged(const judging *run, judged_document *results,
                            const judged_request *judged, const char *cause)
{
    document place = *judged->source->doc;
    place.line = judged->source->line;
    place.failure = str_from(cause);
    const admission_request *request = judged->request;
    report_failure(run, results, &place, request->kind && request->resource ? request : NULL);
}

static void report_decision(const judging *run, judged_document *results,
                            const judged_request *judged)
{
    const report_options *options = &run->options->report;
    size_t start = start_piece(run, &results->sink.out);
    options->format->request(options, judged, &results->sink);
    end_piece(run, &results->sink.out, start);
    results->tally.verdicts[verdict_of(judged->decision)]++;
    results->tally.warned += judged->decision->warnings.count > 0;
    results->tally.workloads += kind_is_workload(judged->request->kind);
    results->tally.pods += kube_kind_is(judged->request->kind, "", "Pod");
    if (arena_failed(judged->scratch)) {
        report_unjudged(run, results, judged, "not enough memory to describe the answer");
    }
}

static void judge_children(const judging *run, judged_document *results, const kube_state *state,
                           const judged_request *parent)
{
    if (!run->options->expand || !parent->decision->allowed) {
        return;
    }
    int64_t now = run->options->now;
    str unread = {0};
    kube_state watched = state_watched(state, &unread);
    request_list children =
        expand_workload(parent->scratch, &watched, parent->request, parent->decision->object, now);
    if (unread.len) {
        report_unjudged(run, results, parent, str_to_c(parent->scratch, unread));
        return;
    }
    for (size_t i = 0; i < children.count; i++) {
        admission_decision decision;
        admit_error err;
        judged_request child = {parent->scratch, parent->source, &children.items[i], &decision,
                                parent};
        if (engine_decide(run->engine, child.scratch, state, child.request, now, &decision, &err)) {
            report_decision(run, results, &child);
            judge_children(run, results, state, &child);
        } else {
            report_unjudged(run, results, &child, err.message);
        }
    }
}

static void parse_document(void *context, pipeline_job *job)
{
    (void)context;
    input_objects objects = document_objects(job->doc);
    judged_document *results = ARENA_NEW(&job->mem, judged_document);
    batch_item *items = arena_alloc_zeroed(&job->mem, objects.count, sizeof *items);
    job->data = items ? results : NULL;
    if (results && items) {
        *results = (judged_document){.objects = objects,
                                     .items = items,
                                     .sink = {buffer_make(&job->mem), buffer_make(&job->mem)}};
    }
}

static void enter_document(void *context, pipeline_job *job)
{
    const judging *run = context;
    judged_document *results = job->data;
    for (size_t i = 0; results && i < results->objects.count; i++) {
        batch_enter(run->batch, &job->mem, results->objects.items[i].data, &results->items[i]);
    }
}

static void judge_document(void *context, pipeline_job *job, arena *scratch)
{
    const judging *run = context;
    judged_document *results = job->data;
    if (results && job->doc->failure.len) {
        report_failure(run, results, job->doc, NULL);
    }
    for (size_t i = 0; results && i < results->objects.count; i++) {
        batch_item *item = &results->items[i];
        batch_judge(run->batch, scratch, item);
        judged_request judged = {scratch, &results->objects.items[i], &item->request,
                                 &item->decision, NULL};
        if (item->failure) {
            report_unjudged(run, results, &judged, item->failure);
        } else {
            report_decision(run, results, &judged);
            judge_children(run, results, &item->state, &judged);
        }
        arena_reset(scratch);
    }
}

static void add_tally(report_tally *total, const report_tally *part)
{
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        total->verdicts[i] += part->verdicts[i];
    }
    total->warned += part->warned;
    total->workloads += part->workloads;
    total->pods += part->pods;
}

static bool print_document(void *context, pipeline_job *job)
{
    judging *run = context;
    const judged_document *results = job->data;
    if (!results || arena_failed(&job->mem)) {
        run->tally.verdicts[VERDICT_FAILED]++;
        console_error("%.*s:%u: the document needs too much memory", STR_ARG(job->doc->file),
                      job->doc->line);
        return true;
    }
    add_tally(&run->tally, &results->tally);
    buffer out = results->sink.out;
    if (out.len && !run->wrote_any) {
        out.data += run->separator.len;
        out.len -= run->separator.len;
        run->wrote_any = true;
    }
    bool written = console_write(stdout, &out);
    console_write(stderr, &results->sink.errors);
    return written;
}

static bool policies_match_pods(arena *mem, const kube_state *state, str kind)
{
    state_type type = {STR("admissionregistration.k8s.io"), kind};
    FOR_EACH_ITEM (policy, state_list(mem, state, type, STR(""))) {
        FOR_EACH_ITEM (rule, value_at(*policy, "spec.matchConstraints.resourceRules")) {
            value resources = value_field(*rule, "resources");
            if (value_list_has(resources, STR("pods")) ||
                value_list_has(resources, STR("pods/*"))) {
                return true;
            }
        }
    }
    return false;
}

static void print_ending(const judging *run)
{
    arena mem = arena_make(0);
    const kube_state *state = engine_state(run->engine);
    report_options options = run->options->report;
    report_sink sink = {buffer_make(&mem), buffer_make(&mem)};
    options.suggest_expand = !run->options->expand && run->tally.workloads && !run->tally.pods &&
                             (policies_match_pods(&mem, state, STR("ValidatingAdmissionPolicy")) ||
                              policies_match_pods(&mem, state, STR("MutatingAdmissionPolicy")));
    options.format->end(&options, &run->tally, &sink);
    console_write(stdout, &sink.out);
    console_write(stderr, &sink.errors);
    arena_free(&mem);
}

static exit_status status_of(const report_tally *tally, const char *when_empty)
{
    const size_t *count = tally->verdicts;
    if (count[VERDICT_FAILED]) {
        return EXIT_TROUBLE;
    }
    if (!count[VERDICT_DENIED] && !count[VERDICT_PASSED] && !count[VERDICT_UNMATCHED]) {
        console_error("nothing to check: %s",
                      when_empty ? when_empty : "the input holds no objects");
        return EXIT_TROUBLE;
    }
    return count[VERDICT_DENIED] ? EXIT_REFUSED : EXIT_PASSED;
}

exit_status judge_documents(const admission_engine *engine, document_source source,
                            const judging_options *options)
{
    static const pipeline_stages stages = {parse_document, enter_document, judge_document,
                                           print_document};
    const report_format *format = options->report.format;
    judging run = {
        .engine = engine,
        .options = options,
        .batch = batch_new(engine, &options->manifests, options->now),
        .separator = format->separator ? str_from(format->separator) : STR(""),
    };
    if (!run.batch) {
        console_error("out of memory");
        return EXIT_TROUBLE;
    }
    fputs(format->opening ? format->opening : "", stdout);
    bool complete = pipeline_run(source, options->jobs, &stages, &run);
    batch_free(run.batch);
    if (format->end) {
        print_ending(&run);
    }
    return complete ? status_of(&run.tally, options->when_empty) : EXIT_TROUBLE;
}

exit_status judge_paths(const admission_engine *engine, const str_list *paths,
                        const judging_options *options)
{
    document_reader reader;
    reader_open(&reader, paths->items, paths->count);
    exit_status status = judge_documents(engine, reader_source(&reader), options);
    return reader_close(&reader) || console_error("out of memory") ? status : EXIT_TROUBLE;
}
