#include "cli/report/run.h"

#include "cli/report/progress.h"

#include <signal.h>
#include <stdatomic.h>

typedef struct running {
    const run_options *options;
    const run_stages *stages;
    void *context;
    document_source source;
    bool catches_interrupt; /* only the reading touches it */
    /* Only the last stage touches these. */
    report_digest digest;
    progress_line progress;
    bool wrote_any;
} running;

/* A signal handler can reach nothing but a global. */
static atomic_bool interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

/* Until there is something to report, and again the second time, Ctrl-C just ends the program. */
static document *next_document(void *context, arena *mem)
{
    running *run = context;
    document *doc = interrupted ? NULL : run->source.next(run->source.context, mem);
    if (!run->catches_interrupt) {
        struct sigaction once = {.sa_handler = note_interrupt,
                                 .sa_flags = SA_RESTART | SA_RESETHAND};
        run->catches_interrupt = !sigaction(SIGINT, &once, NULL);
    }
    return doc;
}

static void parse_part(void *context, pipeline_job *job)
{
    const running *run = context;
    report_part *part = ARENA_NEW(&job->mem, report_part);
    if (part) {
        part->mem = &job->mem;
        part->doc = job->doc;
        part->options = &run->options->report;
        part->sink = (report_sink){buffer_make(&job->mem), buffer_make(&job->mem)};
        run->stages->parse(run->context, part);
    }
    job->data = arena_failed(&job->mem) ? NULL : part;
    if (job->data && job->doc->failure.len) {
        part_add_failure(part, job->doc, NULL, false);
    }
}

static void enter_part(void *context, pipeline_job *job)
{
    const running *run = context;
    if (job->data) {
        run->stages->enter(run->context, job->data);
    }
}

static void work_on_part(void *context, pipeline_job *job, arena *scratch)
{
    const running *run = context;
    if (job->data) {
        run->stages->work(run->context, job->data, scratch);
    }
}

static void add_tally(report_tally *total, const report_tally *part)
{
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        total->verdicts[i] += part->verdicts[i];
    }
    for (size_t i = 0; i < CHANGE_COUNT; i++) {
        total->changes[i] += part->changes[i];
    }
    total->warned += part->warned;
    total->workloads += part->workloads;
    total->pods += part->pods;
    total->gaps += part->gaps;
    total->turned_off += part->turned_off;
    total->overturned += part->overturned;
}

static bool print_part(running *run, report_part *part)
{
    const report_format *format = part->options->format;
    for (size_t i = 0; i < part->entries.count; i++) {
        digest_add(&run->digest, &part->entries.items[i]);
        if (format->collect) {
            format->collect(&run->digest, &part->entries.items[i], &part->sink.out);
        }
    }
    add_tally(&run->digest.tally, &part->tally);
    buffer out = part->sink.out;
    if (out.len && !run->wrote_any && format->separator) {
        out.data += strlen(format->separator);
        out.len -= strlen(format->separator);
        run->wrote_any = true;
    }
    if (out.len || part->sink.errors.len) {
        progress_erase(&run->progress);
    }
    bool written = console_write(stdout, &out);
    console_write(stderr, &part->sink.errors);
    progress_update(&run->progress, &run->digest.tally);
    return written;
}

static bool finish_part(void *context, pipeline_job *job)
{
    running *run = context;
    report_part *part = job->data;
    bool written = !part || arena_failed(&job->mem) || print_part(run, part);
    if (arena_failed(&job->mem)) {
        run->digest.tally.verdicts[VERDICT_FAILED]++;
        progress_erase(&run->progress);
        console_error("%.*s:%u: the document needs too much memory", STR_ARG(job->doc->file),
                      job->doc->line);
    }
    if (part && run->stages->leave) {
        run->stages->leave(run->context, part);
    }
    return written;
}

/* False if memory ran out, so that the report is not whole. */
static bool print_ending(running *run)
{
    arena *mem = &run->digest.mem;
    const report_tally *tally = &run->digest.tally;
    report_options options = run->options->report;
    report_sink sink = {buffer_make(mem), buffer_make(mem)};
    options.interrupted = interrupted;
    options.suggest_expand = tally->workloads && !tally->pods && run->stages->misses_pods &&
                             run->stages->misses_pods(run->context, mem);
    progress_erase(&run->progress);
    if (options.format->end) {
        options.format->end(&options, &run->digest, &sink);
    }
    console_write(stdout, &sink.out);
    console_write(stderr, &sink.errors);
    return !arena_failed(mem) || console_error("out of memory");
}

static exit_status status_of(const report_tally *tally, const run_options *options)
{
    const size_t *count = tally->verdicts;
    if (interrupted) {
        console_error("interrupted: the report is only of what had been read");
        return EXIT_TROUBLE;
    }
    if (tally->gaps) {
        console_error("the log lacks what %zu request%s; %s", tally->gaps,
                      tally->gaps == 1 ? " needs" : "s need",
                      options->allow_gaps ? "the exit status is that of the rest"
                                          : "with --allow-gaps, that is not an error");
    }
    if (count[VERDICT_FAILED] > (options->allow_gaps ? tally->gaps : 0)) {
        return EXIT_TROUBLE;
    }
    if (!count[VERDICT_DENIED] && !count[VERDICT_PASSED] && !count[VERDICT_UNMATCHED]) {
        console_error("nothing to check: %s",
                      options->when_empty ? options->when_empty : "the input holds no objects");
        return EXIT_TROUBLE;
    }
    size_t denials =
        options->report.compares ? tally->changes[CHANGE_DENIED] : count[VERDICT_DENIED];
    return denials ? EXIT_REFUSED : EXIT_PASSED;
}

exit_status report_run(document_source source, const run_options *options, const run_stages *stages,
                       void *context)
{
    static const pipeline_stages steps = {parse_part, enter_part, work_on_part, finish_part};
    const char *opening = options->report.format->opening;
    running run = {.options = options, .stages = stages, .context = context, .source = source};
    fputs(opening ? opening : "", stdout);
    bool complete =
        pipeline_run((document_source){next_document, &run}, options->jobs, &steps, &run);
    complete &= print_ending(&run);
    arena_free(&run.digest.mem);
    return complete ? status_of(&run.digest.tally, options) : EXIT_TROUBLE;
}
