#include "controller/turn.h"

#include "controller/executor.h"
#include "controller/status.h"
#include "kube/object.h"
#include "value/edit.h"

/* After this long a step stores its progress and lets the other ChangeWindows have their turns. */
enum { STEP_BUDGET_MS = 10000 };

typedef struct window_turn {
    leader_lease *lease;
    arena *mem;
    const cycle_list *all;
    window_cycle *cycle;
    turn_totals *totals;
    window_trouble trouble; /* the first */
} window_turn;

static int64_t now_of(const window_turn *turn)
{
    return turn->lease->host->now(turn->lease->host->context);
}

static bool fail(window_turn *turn, const char *reason, str message)
{
    if (!turn->trouble.reason) {
        turn->trouble = (window_trouble){reason, message};
    }
    return false;
}

static api_reply send(const window_turn *turn, api_verb verb, api_target target, value body)
{
    return lease_call(turn->lease, turn->mem, &(api_request){verb, target, .body = body});
}

static api_target secret_target(const window_turn *turn, value secret)
{
    return (api_target){.version = STR("v1"),
                        .resource = STR("secrets"),
                        .namespace = turn->lease->host->namespace,
                        .name = object_name(secret)};
}

static api_target window_target_of(const window_turn *turn, str subresource)
{
    api_target target = api_target_of(&change_window_kind, STR(""), turn->cycle->window->name);
    target.subresource = subresource;
    return target;
}

/* Others' admission policies see the journal too, and a refusal of theirs may quote it. */
static bool fail_at_journal(window_turn *turn, const action_journal *journal,
                            const api_reply *reply)
{
    str cause = reply->failure;
    for (size_t i = 0; reply->code && i < journal->entries.count; i++) {
        if (entry_is_secret(&journal->entries.items[i])) {
            cause = str_format(turn->mem, "the server answered with HTTP %d", reply->code);
            break;
        }
    }
    return fail(turn, "JournalFailed",
                STR_CONCAT(turn->mem, STR("cannot write the journal: "), cause));
}

/* The cycle has the journal only once the cluster does. */
static bool store(window_turn *turn, action_journal journal)
{
    api_verb verb = value_is_set(journal.secret) ? API_UPDATE : API_CREATE;
    action_journal *kept = ARENA_NEW(turn->mem, action_journal);
    api_reply reply = send(turn, verb, secret_target(turn, journal.secret),
                           journal_to_secret(turn->mem, &journal));
    if (!kept || reply.failure.len) {
        return fail_at_journal(turn, &journal, &reply);
    }
    *kept = journal;
    kept->secret = reply.body;
    turn->cycle->journal = kept;
    return true;
}

/* A copy of the cycle's journal, to change and store. */
static action_journal draft_journal(const window_turn *turn)
{
    const action_journal *stored = turn->cycle->journal;
    action_journal draft = *stored;
    draft.entries.count = draft.entries.capacity = 0;
    draft.entries.items = NULL;
    for (size_t i = 0; i < stored->entries.count; i++) {
        VECTOR_PUSH(turn->mem, &draft.entries, stored->entries.items[i]);
    }
    return draft;
}

/* A merge patch that sets or removes the finalizer of an object that has not changed since. */
static value finalizer_patch(arena *mem, value object, bool wanted)
{
    list_builder finalizers = {0};
    FOR_EACH_ITEM (finalizer, object_metadata(object, "finalizers")) {
        if (!value_is_text(*finalizer, RESTORE_FINALIZER)) {
            list_add(mem, &finalizers, *finalizer);
        }
    }
    list_add(mem, &finalizers, wanted ? value_text(RESTORE_FINALIZER) : value_absent());
    value metadata = VALUE_OBJECT(mem, {"finalizers", list_finish(&finalizers)},
                                  {"resourceVersion", object_metadata(object, "resourceVersion")});
    return VALUE_OBJECT(mem, {"metadata", metadata});
}

static bool set_finalizer(window_turn *turn, cycle_step step)
{
    arena *mem = turn->mem;
    value patch = finalizer_patch(mem, turn->cycle->object, step == STEP_HOLD);
    api_reply reply = send(turn, API_MERGE_PATCH, window_target_of(turn, STR("")), patch);
    if (reply.failure.len) {
        return fail(turn, "FinalizerFailed", reply.failure);
    }
    /* When this ends a deletion, the answer is the object as it was before. */
    turn->cycle->object =
        value_with_at(mem, reply.body, "metadata.finalizers", object_metadata(patch, "finalizers"));
    return true;
}

static bool discard_journal(window_turn *turn, cycle_step step)
{
    (void)step;
    arena *mem = turn->mem;
    value secret = turn->cycle->journal->secret;
    api_target target = secret_target(turn, secret);
    api_reply reply = send(turn, API_MERGE_PATCH, target, finalizer_patch(mem, secret, false));
    if (!reply.failure.len) {
        value same = VALUE_OBJECT(mem, {"uid", object_metadata(secret, "uid")});
        reply = send(turn, API_DELETE, target, VALUE_OBJECT(mem, {"preconditions", same}));
    }
    if (reply.failure.len && reply.code != API_NOT_FOUND) {
        return fail_at_journal(turn, turn->cycle->journal, &reply);
    }
    turn->cycle->journal = NULL;
    return true;
}

static bool close_journal(window_turn *turn, cycle_step step)
{
    action_journal journal = draft_journal(turn);
    journal.closed_at = now_of(turn);
    for (size_t i = 0; i < journal.entries.count; i++) {
        action_entry *entry = &journal.entries.items[i];
        entry->progress = progress_after(&journal, entry, step, WRITE_UNCHANGED, journal.closed_at);
    }
    return store(turn, journal);
}

static bool note_loss(window_turn *turn, cycle_step step)
{
    (void)step;
    action_journal journal = cycle_new_journal(turn->cycle, now_of(turn));
    journal.lost = true;
    return store(turn, journal);
}

/* While another ChangeWindow owes a field, that field does not hold its original value. */
static window_trouble find_claim(const window_turn *turn, const action_entry *entry)
{
    for (size_t i = 0; i < turn->all->count; i++) {
        const action_journal *other = turn->all->items[i].journal;
        if (other && other != turn->cycle->journal && journal_claims(other, entry)) {
            return (window_trouble){"Waiting",
                                    STR_CONCAT(turn->mem, STR("ChangeWindow "), other->window,
                                               STR(" has yet to restore it"))};
        }
    }
    return (window_trouble){0};
}

static bool fail_at_entry(window_turn *turn, const action_entry *entry, window_trouble trouble)
{
    return fail(turn, trouble.reason,
                STR_CONCAT(turn->mem, STR("action "), entry->action, STR(": "),
                           entry_object_text(turn->mem, entry), STR(": "), trouble.message));
}

static bool capture(window_turn *turn, cycle_step step)
{
    (void)step;
    action_journal journal = cycle_new_journal(turn->cycle, now_of(turn));
    str failure = executor_capture(turn->lease, turn->mem, turn->cycle->window, &journal);
    if (failure.len) {
        return fail(turn, "CaptureFailed", failure);
    }
    for (size_t i = 0; i < journal.entries.count; i++) {
        window_trouble claim = find_claim(turn, &journal.entries.items[i]);
        if (claim.reason) {
            return fail_at_entry(turn, &journal.entries.items[i], claim);
        }
    }
    return store(turn, journal);
}

static write_result write_entry(const window_turn *turn, cycle_step step, const action_entry *entry,
                                const action_patch *patch)
{
    bool dry_run = step == STEP_REHEARSE;
    window_trouble claim = dry_run ? find_claim(turn, entry) : (window_trouble){0};
    if (claim.reason || !value_is_set(patch->body)) {
        return (write_result){claim.reason ? WRITE_FAILED : WRITE_UNCHANGED, claim};
    }
    arena scratch = arena_make(0);
    write_result result =
        executor_write(turn->lease, &scratch, turn->cycle->journal, entry, patch, dry_run);
    result.trouble.message = str_copy(turn->mem, result.trouble.message);
    arena_free(&scratch);

    turn_totals *totals = turn->totals;
    bool applied = result.outcome == WRITE_CHANGED || result.outcome == WRITE_UNCHANGED;
    totals->started += applied && step == STEP_START;
    totals->restored += applied && step == STEP_RESTORE;
    totals->skipped += result.outcome == WRITE_GONE;
    totals->failed += result.outcome == WRITE_FAILED;
    return result;
}

/* An entry that fails does not hold up the others. Each turn begins at another one, so that neither
 * can slow ones; the failure that is reported is the first in the journal, so that it stays put. */
static bool write_entries(window_turn *turn, cycle_step step)
{
    action_journal journal = draft_journal(turn);
    size_t count = journal.entries.count;
    size_t begin = (size_t)now_of(turn);
    int64_t deadline = host_elapsed_ms(turn->lease->host) + STEP_BUDGET_MS;
    const action_entry *failed = NULL;
    window_trouble trouble = {0};
    bool advanced = false;
    for (size_t i = 0;
         i < count && host_elapsed_ms(turn->lease->host) < deadline && !arena_failed(turn->mem);
         i++) {
        action_entry *entry = &journal.entries.items[(begin + i) % count];
        const action_patch *patch = step_patch(step, entry);
        if (!patch) {
            continue;
        }
        int64_t now = now_of(turn);
        write_result result = write_entry(turn, step, entry, patch);
        entry_progress progress = progress_after(&journal, entry, step, result.outcome, now);
        advanced |= progress != entry->progress;
        entry->progress = progress;
        if (result.outcome == WRITE_FAILED && (!failed || entry < failed)) {
            failed = entry;
            trouble = result.trouble;
        }
    }
    if (failed) {
        fail_at_entry(turn, failed, trouble);
    }
    return !advanced || store(turn, journal);
}

/* Each is false if what the cluster holds is no longer known, or nothing more can be done. */
static bool (*const steps[STEP_COUNT])(window_turn *turn, cycle_step step) = {
    [STEP_CLOSE] = close_journal,   [STEP_RESTORE] = write_entries,
    [STEP_RELEASE] = set_finalizer, [STEP_DISCARD] = discard_journal,
    [STEP_NOTE_LOSS] = note_loss,   [STEP_CAPTURE] = capture,
    [STEP_HOLD] = set_finalizer,    [STEP_REHEARSE] = write_entries,
    [STEP_START] = write_entries,
};

/* Events follow the status that they tell of, so that none is sent twice. */
static bool publish(const window_turn *turn, const status_update *update)
{
    const controller_host *host = turn->lease->host;
    arena *mem = turn->mem;
    api_reply reply = send(turn, API_UPDATE, window_target_of(turn, STR("status")),
                           value_with_field(mem, turn->cycle->object, "status", update->status));
    if (reply.failure.len) {
        if (reply.code != API_NOT_FOUND && reply.code != API_CONFLICT) {
            host->report(host->context, &(window_event){turn->cycle->window->name, true,
                                                        STR("StatusFailed"), reply.failure});
        }
        return false;
    }
    api_target events = {.version = STR("v1"), STR("events"), .namespace = STR("default")};
    for (size_t i = 0; i < update->events.count; i++) {
        const window_event *event = &update->events.items[i];
        host->report(host->context, event);
        send(turn, API_CREATE, events, event_object(mem, turn->cycle, event, now_of(turn)));
    }
    return true;
}

/* What is wrong even though no step has failed. */
static void find_lasting_trouble(window_turn *turn, const field_errors *errors)
{
    const action_journal *journal = turn->cycle->journal;
    if (journal && (journal->lost || journal->unreadable.len)) {
        str cause = journal->lost ? STR("was removed, so what it held cannot be restored")
                                  : journal->unreadable;
        fail(turn, journal->lost ? "JournalLost" : "JournalUnreadable",
             STR_CONCAT(turn->mem, STR("the Secret "), object_name(journal->secret), STR(" "),
                        cause));
    }
    if (errors->count) {
        fail(turn, "Invalid", field_errors_text(errors));
    }
}

static void report(const window_turn *turn, int64_t now)
{
    const window_cycle *cycle = turn->cycle;
    turn_totals *totals = turn->totals;
    if (cycle->window) {
        status_update update = status_work_out(turn->mem, cycle, turn->trouble, now);
        bool published = !value_is_set(update.status) || publish(turn, &update);
        totals->troubled += !update.ready;
        totals->unfinished |= !published;
    } else if (turn->trouble.reason) {
        const controller_host *host = turn->lease->host;
        host->report(host->context,
                     &(window_event){cycle->journal->window, true, str_from(turn->trouble.reason),
                                     turn->trouble.message});
        totals->troubled++;
    }
    totals->pending += cycle->journal ? (int64_t)journal_pending(turn->mem, cycle->journal) : 0;
}

void take_turn(leader_lease *lease, arena *mem, const cycle_list *all, window_cycle *cycle,
               turn_totals *totals)
{
    arena compilation = arena_make(0);
    field_errors errors = {.mem = &compilation};
    bool exists = value_is_set(cycle->object);
    cycle->window = exists ? window_compile(lease->host->release, cycle->object, &errors) : NULL;
    window_turn turn = {lease, mem, all, cycle, .totals = totals};
    if (cycle->window || !exists) {
        for (cycle_step step = 0; step < STEP_COUNT; step++) {
            if (cycle_wants(cycle, step, now_of(&turn)) && !steps[step](&turn, step)) {
                break;
            }
        }
        find_lasting_trouble(&turn, &errors);
        int64_t now = now_of(&turn);
        report(&turn, now);
        for (cycle_step step = 0; step < STEP_COUNT; step++) {
            totals->unfinished |= cycle_wants(cycle, step, now);
        }
        totals->next_transition =
            MIN_OF(totals->next_transition, cycle_next_transition(cycle, now));
    }
    cycle->window = NULL;
    arena_free(&compilation);
}
