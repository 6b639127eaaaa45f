/* `admit replay`: what would these policies have answered to the requests in an audit log? */
#include "admission/replay/effects.h"
#include "cli/judging/baseline.h"
#include "cli/report/run.h"
#include "cli/shared_options.h"
#include "input/audit_log.h"
#include "value/json.h"

#include <stdatomic.h>

typedef struct replaying {
    engine_pair engines;
    admission_engine *plain; /* with no policies, to rebuild what the log does not show */
    const kube_state *old_objects;
    object_history *history;
    uint64_t entered; /* these two belong to the ordered stage */
    int64_t log_start;
    atomic_uint_fast64_t finished;
} replaying;

typedef struct replayed_event {
    audit_event event;
    object_effects effects;
    bool needs_rebuilding;
    past_cluster past;
} replayed_event;

static void parse_event(void *context, report_part *part)
{
    const replaying *run = context;
    document *doc = part->doc;
    replayed_event *item = part->data = ARENA_NEW(part->mem, replayed_event);
    if (!item || doc->failure.len) {
        return;
    }
    admit_error err = {0};
    value data = json_parse(part->mem, doc->text, &err);
    if (data.kind == VALUE_ABSENT ||
        !event_read(part->mem, engine_state(run->engines.own), data, &item->event, &err)) {
        item->event.verb = VERB_OTHER;
        doc->failure = str_copy(part->mem, str_from(err.message));
        doc->column = err.column;
    }
    item->needs_rebuilding = !effects_logged(part->mem, &item->event, &item->effects);
}

/* An engine's state, and behind it what the log has shown. */
typedef struct past_state {
    history_view view;
    state_source source;
    kube_state state;
} past_state;

static void look_back(past_state *then, const admission_engine *engine, history_view view)
{
    then->state = *engine_state(engine);
    then->view = view;
    then->view.fallback = then->state.source;
    then->source = history_source(&then->view);
    then->state.source = &then->source;
}

static void enter_event(void *context, report_part *part)
{
    replaying *run = context;
    replayed_event *item = part->data;
    const audit_event *event = &item->event;
    run->log_start = run->log_start ? run->log_start : event->time;
    item->past = (past_cluster){{run->history, ++run->entered, .mem = part->mem},
                                engine_state(run->engines.own),
                                run->old_objects,
                                run->log_start};
    if (item->needs_rebuilding) {
        past_state then;
        look_back(&then, run->engines.own, item->past.view);
        past_cluster past = item->past;
        past.state = &then.state;
        item->effects = effects_rebuilt(&past, run->plain, event);
    }
    for (size_t i = 0; i < item->effects.count; i++) {
        const object_effect *effect = &item->effects.items[i];
        part->mem->failed |= !history_put(run->history, run->entered, effect->address,
                                          event->resource->kind, effect->version);
    }
    history_release(run->history, run->finished);
}

static bool decide(const admission_engine *engine, const replayed_event *item,
                   const past_request *made, admission_decision *decision, admit_error *err)
{
    past_state then;
    look_back(&then, engine, item->past.view);
    if (!engine_decide(engine, then.view.mem, &then.state, &made->request, item->event.time,
                       decision, err)) {
        return false;
    }
    if (made->note) {
        VECTOR_PUSH(then.view.mem, &decision->notes, str_from(made->note));
    }
    return true;
}

static void judge_request(const replaying *run, report_part *part, const past_request *made)
{
    const replayed_event *item = part->data;
    const audit_event *event = &item->event;
    const admission_engine *baseline = run->engines.baseline;
    admission_decision own;
    admission_decision before;
    admit_error err;
    judged_request judged = {
        .scratch = item->past.view.mem,
        .source = &(input_object){.doc = part->doc, .line = part->doc->line},
        .request = &made->request,
        .logged = &(logged_request){event->id, event->time, event->code, event->accepted},
    };
    if (made->turned_off) {
        part->tally.turned_off++;
    } else if (made->gap) {
        part_add_unjudged(part, &judged, str_from(made->gap), true);
    } else if (!decide(run->engines.own, item, made, &own, &err) ||
               (baseline && !decide(baseline, item, made, &before, &err))) {
        part_add_unjudged(part, &judged, str_from(err.message), false);
    } else {
        judged.decision = &own;
        judged.baseline = baseline ? &before : NULL;
        part_add_answer(part, &judged);
    }
}

static void judge_event(void *context, report_part *part, arena *scratch)
{
    replayed_event *item = part->data;
    item->past.view.mem = scratch;
    past_requests all = event_requests(&item->past, &item->event);
    part->mem->failed |= arena_failed(scratch);
    arena_mark made = arena_position(scratch);
    for (size_t i = 0; i < all.count; i++) {
        judge_request(context, part, &all.items[i]);
        arena_rewind(scratch, made);
    }
    arena_reset(scratch);
}

static void leave_event(void *context, report_part *part)
{
    replaying *run = context;
    run->finished = ((const replayed_event *)part->data)->past.view.point;
}

/* What a quota had left at the time cannot be known: its own update is logged first. */
static admission_engine *load_without_quotas(const cli_call *call, bool *troubled)
{
    static const cli_option disable = {.name = "disable-admission-plugins"};
    const str quotas = STR("ResourceQuota");
    str_list enabled = option_comma_list(call, "enable-admission-plugins");
    cli_call changed = *call;
    changed.uses.capacity = changed.uses.count; /* so that adding makes a copy */
    if (!str_list_has(&enabled, quotas)) {
        VECTOR_PUSH(call->mem, &changed.uses, (option_use){&disable, quotas});
    }
    return load_engine(&changed, troubled);
}

static exit_status replay_logs(const cli_call *call, replaying *run, const run_options *options)
{
    static const run_stages stages = {parse_event, enter_event, judge_event, .leave = leave_event};
    admit_error err;
    run->plain =
        engine_new(&(engine_options){.release = engine_state(run->engines.own)->release}, &err);
    run->history = history_new();
    audit_log *log = audit_log_open(call->mem, &call->operands);
    bool ready = (run->plain && engine_finish(run->plain) && run->history && log) ||
                 console_error("out of memory");
    exit_status status =
        ready ? report_run(audit_log_source(log), options, &stages, run) : EXIT_TROUBLE;
    history_free(run->history);
    engine_free(run->plain);
    return status;
}

static exit_status run_replay(const cli_call *call)
{
    run_options options = {.allow_gaps = option_is_on(call, "allow-gaps"),
                           .when_empty = "the log holds no write that can be judged"};
    if (!read_report_options(call, &summary_report, &options.report) ||
        !read_jobs(call, &options.jobs)) {
        return EXIT_TROUBLE;
    }
    options.report.hide_secrets = options.report.replays = true;
    replaying run = {0};
    manifest_options manifests = {0};
    bool ready = load_engines(call, load_without_quotas, &run.engines) &&
                 read_manifest_options(call, run.engines.own, &manifests);
    run.old_objects = manifests.old_objects;
    return close_engines(&run.engines, ready ? replay_logs(call, &run, &options) : EXIT_TROUBLE);
}

static const cli_option_group log_options = {
    "The log",
    (const cli_option[]){
        {.name = "old",
         .operand = "PATH",
         .help = "Objects as they were when the log began, for the first update or deletion of "
                 "each. Repeatable."},
        {.name = "allow-gaps",
         .help = "Requests for which the log lacks something are still counted and named, but do "
                 "not make the exit status 2."},
        {0},
    },
};

static const cli_example examples[] = {
    {"See whom a new policy would have stopped",
     "replay -p candidate.yaml /var/log/kubernetes/audit/"},
    {"Make a page of what an edit would have changed",
     "replay -p policies/ --baseline main/policies/ -o html audit.log.gz > report.html"},
    {0},
};

const cli_command replay_command = {
    .name = "replay",
    .operands = "AUDIT_LOG...",
    .summary = "Judge past requests from audit logs",
    .description =
        "Judges the writes in Kubernetes audit logs again, each with its own user, time and stored "
        "object. AUDIT_LOG is a file of JSON Lines, gzipped or not, a folder of such files, or - "
        "for standard input; several are merged by time. The log should be at the level "
        "RequestResponse.\n\n"
        "The exit status is 0 if everything is allowed, 1 if something is denied, and 2 if "
        "something could not be read, or the log lacks what a request needs.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&state_options, &baseline_options, &release_options,
                                                &log_options, &output_options, &jobs_options, NULL},
    .run = run_replay,
};
