#include "admission/window/forecast.h"

#include "admission/window/match.h"

enum { MAX_FORECAST_ROUNDS = 400 };
#define FORECAST_REACH (366 * DAY_SECONDS)

/* A window that refuses the request at some times. */
typedef struct holder {
    timetable *times;
    bool when_open;
    bool when_closed;
} holder;

static holder find_hold(window_request *request, const change_window *window)
{
    window_selection selection = window_select(request, window);
    bool always = selection.match == WINDOW_BROKEN;
    holder hold = {window->times, always, always};
    for (size_t i = 0; i < window->entries.count; i++) {
        const window_entry *entry = &window->entries.items[i];
        bool *holds = entry->when == WHEN_ACTIVE ? &hold.when_open : &hold.when_closed;
        if (entry->action == FINDING_DENY && !*holds) {
            *holds = !match_is_excluded(window_match_entry(request, &selection, entry, true));
        }
    }
    return hold;
}

/* `at` if the window lets the request through then; else a time before which it does not. */
static int64_t held_until(const holder *hold, int64_t at)
{
    if (hold->when_open && hold->when_closed) {
        return TIME_FAR_OFF;
    }
    timetable_answer answer = timetable_foresee(hold->times, at);
    if (answer.window.start > at) {
        return hold->when_closed ? answer.window.start : at;
    }
    return hold->when_open ? answer.valid.end + (answer.window.end == TIME_FAR_OFF) * WINDOW_SIGHT
                           : at;
}

window_forecast window_next_allowed(const window_list *windows, const admission_pass *pass,
                                    value object)
{
    window_request request = window_request_make(pass, object);
    VECTOR(holder) holders = {0};
    for (size_t i = 0; i < windows->count; i++) {
        holder hold = find_hold(&request, windows->items[i]);
        if (hold.when_open || hold.when_closed) {
            VECTOR_PUSH(pass->mem, &holders, hold);
        }
    }
    int64_t at = pass->now;
    for (size_t round = 0; round < MAX_FORECAST_ROUNDS; round++) {
        int64_t until = at;
        for (size_t i = 0; i < holders.count; i++) {
            int64_t own = held_until(&holders.items[i], at);
            until = MAX_OF(until, own);
        }
        if (until == at || until == TIME_FAR_OFF) {
            return (window_forecast){until == at ? FORECAST_AT : FORECAST_NEVER, until};
        }
        if (at > pass->now + FORECAST_REACH) {
            break;
        }
        at = until;
    }
    return (window_forecast){FORECAST_NOT_BEFORE, at};
}
