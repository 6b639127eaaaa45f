#include "controller/cycle.h"

#include "kube/object.h"

static bool is_being_deleted(const window_cycle *cycle)
{
    return value_is_set(object_metadata(cycle->object, "deletionTimestamp"));
}

static int64_t generation_of(const window_cycle *cycle)
{
    return value_integer(object_metadata(cycle->object, "generation"));
}

static time_span span_at(const window_cycle *cycle, int64_t now)
{
    return cycle->window ? timetable_find(cycle->window->times, now).window
                         : (time_span){TIME_FAR_OFF, TIME_FAR_OFF};
}

bool cycle_is_open(const window_cycle *cycle, int64_t now)
{
    return span_at(cycle, now).start <= now && !is_being_deleted(cycle);
}

int64_t cycle_next_transition(const window_cycle *cycle, int64_t now)
{
    time_span span = span_at(cycle, now);
    return span.start <= now ? span.end : span.start;
}

action_journal cycle_new_journal(const window_cycle *cycle, int64_t now)
{
    const change_window *window = cycle->window;
    return (action_journal){window->name, window->uid, generation_of(cycle), window->executor,
                            .captured_at = now};
}

static bool is_own_journal(const window_cycle *cycle)
{
    return cycle->window && str_equal(cycle->journal->uid, cycle->window->uid);
}

/* True while the very window in which the journal was captured is open. The replica that captured
 * it may have had a clock that is ahead of this one. */
static bool is_running(const window_cycle *cycle, int64_t now)
{
    const action_journal *journal = cycle->journal;
    return !journal->closed_at && is_own_journal(cycle) && !is_being_deleted(cycle) &&
           journal->generation == generation_of(cycle) &&
           span_at(cycle, MAX_OF(now, journal->captured_at)).start <= journal->captured_at;
}

static bool is_owed(const action_entry *entry)
{
    return entry->progress != ENTRY_FINISHED && value_is_set(entry->end.body);
}

static bool owes_restoring(const action_journal *journal)
{
    for (size_t i = 0; i < journal->entries.count; i++) {
        if (is_owed(&journal->entries.items[i])) {
            return true;
        }
    }
    return false;
}

const action_patch *step_patch(cycle_step step, const action_entry *entry)
{
    if (step == STEP_RESTORE) {
        return entry->progress == ENTRY_FINISHED ? NULL : &entry->end;
    }
    entry_progress due = step == STEP_REHEARSE ? ENTRY_CAPTURED : ENTRY_STARTING;
    return entry->progress == due ? &entry->start : NULL;
}

static bool has_work(const action_journal *journal, cycle_step step)
{
    for (size_t i = 0; i < journal->entries.count; i++) {
        if (step_patch(step, &journal->entries.items[i])) {
            return true;
        }
    }
    return false;
}

bool cycle_wants(const window_cycle *cycle, cycle_step step, int64_t now)
{
    const action_journal *journal = cycle->journal;
    bool held = window_is_held(cycle->object);
    if (!journal && held) {
        /* To capture again would take what the actions wrote for the originals. */
        return step == STEP_NOTE_LOSS;
    }
    if (!journal) {
        return step == STEP_CAPTURE && cycle_is_open(cycle, now) &&
               value_count(value_field(cycle->window->spec, "actions"));
    }
    if (journal->unreadable.len) {
        return false;
    }
    switch (step) {
    case STEP_CLOSE:
        return !journal->closed_at && !is_running(cycle, now);
    case STEP_RESTORE:
        return journal->closed_at && has_work(journal, step);
    case STEP_RELEASE:
        return held && is_own_journal(cycle) && !owes_restoring(journal);
    case STEP_DISCARD:
        return journal->closed_at && !owes_restoring(journal) && !(held && is_own_journal(cycle));
    case STEP_HOLD:
        return is_running(cycle, now) && !held && owes_restoring(journal);
    case STEP_REHEARSE:
    case STEP_START:
        return is_running(cycle, now) && (held || !owes_restoring(journal)) &&
               has_work(journal, step);
    default:
        return false;
    }
}

entry_progress progress_after(const action_journal *journal, const action_entry *entry,
                              cycle_step step, write_outcome outcome, int64_t now)
{
    if (step == STEP_CLOSE) {
        return is_owed(entry) && entry->progress != ENTRY_CAPTURED ? entry->progress
                                                                   : ENTRY_FINISHED;
    }
    if (outcome == WRITE_FAILED || outcome == WRITE_GONE) {
        return outcome == WRITE_GONE ? ENTRY_FINISHED : entry->progress;
    }
    if (step == STEP_RESTORE) {
        /* A start that is still on its way would find the resourceVersion that it names. */
        bool in_doubt = entry->progress == ENTRY_STARTING && outcome == WRITE_UNCHANGED &&
                        now < journal->closed_at + LATE_WRITE_SECONDS;
        return in_doubt ? ENTRY_STARTING : ENTRY_FINISHED;
    }
    return step == STEP_REHEARSE && value_is_set(entry->start.body) ? ENTRY_STARTING
                                                                    : ENTRY_STARTED;
}

/* A list counts as one field. */
static bool share_a_field(value a, value b)
{
    if (a.kind != VALUE_MAP || b.kind != VALUE_MAP) {
        return a.kind != VALUE_ABSENT && b.kind != VALUE_ABSENT;
    }
    FOR_EACH_MEMBER (member, a) {
        if (share_a_field(member->value, value_get(b, value_str(member->key)))) {
            return true;
        }
    }
    return false;
}

bool journal_claims(const action_journal *journal, const action_entry *entry)
{
    for (size_t i = 0; i < journal->entries.count; i++) {
        const action_entry *other = &journal->entries.items[i];
        if (is_owed(other) && other->progress != ENTRY_CAPTURED &&
            str_equal(other->uid, entry->uid) &&
            (share_a_field(other->end.body, entry->start.body) ||
             share_a_field(other->end.body, entry->end.body))) {
            return true;
        }
    }
    return false;
}

size_t journal_pending(arena *mem, const action_journal *journal)
{
    table objects = {0};
    for (size_t i = 0; i < journal->entries.count; i++) {
        const action_entry *entry = &journal->entries.items[i];
        if (is_owed(entry) || entry->progress < ENTRY_STARTED) {
            table_add_key(mem, &objects, entry->uid);
        }
    }
    return objects.count;
}
