#include "controller/status.h"

#include "base/utf8.h"
#include "kube/object.h"
#include "value/edit.h"

enum { LONGEST_MESSAGE = 1024 };

typedef enum window_state {
    STATE_PLANNED,
    STATE_ACTIVE,
    STATE_FINISHING,
    STATE_FINISHED,
    STATE_UNSCHEDULED,
    STATE_UNKNOWN,
} window_state;

typedef struct condition {
    const char *status;
    const char *reason;
    str message;
} condition;

/* The condition Active. */
static const condition states[] = {
    [STATE_PLANNED] = {"False", "Planned", STR_INIT("The window has yet to open.")},
    [STATE_ACTIVE] = {"True", "Active", STR_INIT("The window is open.")},
    [STATE_FINISHING] = {"False", "Finishing", STR_INIT("Objects are being restored.")},
    [STATE_FINISHED] = {"False", "Finished", STR_INIT("The window has closed.")},
    [STATE_UNSCHEDULED] = {"False", "Unscheduled", STR_INIT("No schedule ever comes due.")},
    [STATE_UNKNOWN] = {"Unknown", "Unknown", STR_INIT("The ChangeWindow is invalid.")},
};

static value stored_condition(value object, const char *type)
{
    FOR_EACH_ITEM (stored, value_at(object, "status.conditions")) {
        if (value_is_text(value_field(*stored, "type"), type)) {
            return *stored;
        }
    }
    return value_absent();
}

static window_state state_of(const window_cycle *cycle, size_t pending, int64_t now)
{
    if (pending && cycle->journal->closed_at) {
        return STATE_FINISHING;
    }
    if (cycle->window->broken) {
        return STATE_UNKNOWN;
    }
    if (cycle_is_open(cycle, now)) {
        return STATE_ACTIVE;
    }
    value before = stored_condition(cycle->object, "Active");
    bool has_run = STR_IS_ANY(value_field_str(before, "reason"), "Active", "Finishing", "Finished");
    if (has_run && value_equal(value_field(before, "observedGeneration"),
                               object_metadata(cycle->object, "generation"))) {
        return STATE_FINISHED;
    }
    return cycle_next_transition(cycle, now) == TIME_FAR_OFF ? STATE_UNSCHEDULED : STATE_PLANNED;
}

static condition readiness(window_trouble trouble)
{
    if (trouble.reason) {
        return (condition){"False", trouble.reason,
                           utf8_truncate(trouble.message, LONGEST_MESSAGE)};
    }
    return (condition){"True", "Ready", STR("Nothing has failed.")};
}

/* Adds an Event if the reason is new, except for a ChangeWindow that starts out ready. */
static value condition_value(arena *mem, const window_cycle *cycle, const char *type,
                             condition current, int64_t now, status_update *update)
{
    value before = stored_condition(cycle->object, type);
    bool is_readiness = !strcmp(type, "Ready");
    if (!value_is_text(value_field(before, "reason"), current.reason) &&
        (value_is_set(before) || !is_readiness || !update->ready)) {
        VECTOR_PUSH(mem, &update->events,
                    (window_event){cycle->window->name, is_readiness && !update->ready,
                                   str_from(current.reason), current.message});
    }
    value since = value_is_text(value_field(before, "status"), current.status)
                      ? value_field(before, "lastTransitionTime")
                      : value_string(rfc3339_text(mem, now));
    return VALUE_OBJECT(mem, {"type", value_text(type)}, {"status", value_text(current.status)},
                        {"reason", value_text(current.reason)},
                        {"message", value_string(current.message)}, {"lastTransitionTime", since},
                        {"observedGeneration", object_metadata(cycle->object, "generation")});
}

status_update status_work_out(arena *mem, const window_cycle *cycle, window_trouble trouble,
                              int64_t now)
{
    condition ready = readiness(trouble);
    status_update update = {.pending = cycle->journal ? journal_pending(mem, cycle->journal) : 0,
                            .ready = !trouble.reason};
    condition active = states[state_of(cycle, update.pending, now)];
    value conditions[2];
    conditions[0] = condition_value(mem, cycle, "Ready", ready, now, &update);
    conditions[1] = condition_value(mem, cycle, "Active", active, now, &update);

    value times = window_describe(mem, cycle->window, now);
    value start = value_string_or_absent(value_field_str(times, "start"));
    value end = value_string_or_absent(value_field_str(times, "end"));
    bool open = value_is_text(value_field(times, "phase"), "Active");
    value status =
        VALUE_OBJECT(mem, {"observedGeneration", object_metadata(cycle->object, "generation")},
                     {"active", value_bool(cycle_is_open(cycle, now))}, {"windowStart", start},
                     {"windowEnd", end}, {"nextTransition", open ? end : start},
                     {"pendingResources", value_int((int64_t)update.pending)},
                     {"conditions", value_array(mem, conditions, COUNT_OF(conditions))});
    if (!value_equal(status, value_field(cycle->object, "status"))) {
        update.status = status;
    }
    return update;
}

value event_object(arena *mem, const window_cycle *cycle, const window_event *event, int64_t now)
{
    value time = value_string(rfc3339_text(mem, now));
    value subject = VALUE_OBJECT(mem, {"apiVersion", value_string(change_window_kind.api_version)},
                                 {"kind", value_string(change_window_kind.kind)},
                                 {"name", value_string(cycle->window->name)},
                                 {"uid", value_string(cycle->window->uid)});
    return VALUE_OBJECT(
        mem, {"metadata", VALUE_OBJECT(mem, {"generateName", value_text("changewindow-")})},
        {"involvedObject", subject}, {"type", value_text(event->is_warning ? "Warning" : "Normal")},
        {"reason", value_string(event->reason)}, {"message", value_string(event->message)},
        {"source", VALUE_OBJECT(mem, {"component", value_text("admit")})}, {"count", value_int(1)},
        {"firstTimestamp", time}, {"lastTimestamp", time});
}
