#include "admission/window/schedule.h"

/* An answer sees this much further than it must, and so stays true for as long. */
#define EXTRA_SIGHT (46 * DAY_SECONDS)

/* A cron that names only minutes which the clocks skip is given up after this long. */
#define LONGEST_SEARCH (40 * 366 * DAY_SECONDS)

/* The occurrence at `start`, joined with those that follow without a gap in the same hour. That
 * makes an every-minute schedule as cheap as an hourly one. */
static time_span run_from(const window_schedule *schedule, int64_t start, int32_t offset,
                          int64_t clock_change)
{
    time_span run = {start, start + schedule->seconds};
    int64_t minute = (floor_divide(start + offset, MINUTE_SECONDS) % 60 + 60) % 60;
    for (uint64_t later = schedule->cron.minutes >> minute; later; later &= later - 1) {
        int64_t next = start + __builtin_ctzll(later) * MINUTE_SECONDS;
        if (next > run.end || next >= clock_change) {
            break;
        }
        run.end = next + schedule->seconds;
    }
    return run;
}

/* The first run that ends after `after`. Each stretch between two clock changes is searched with
 * its own offset, so a skipped time never comes and a repeated one comes twice. */
static time_span next_run(const window_schedule *schedule, int64_t after)
{
    for (int64_t from = after - schedule->seconds + 1; from < after + LONGEST_SEARCH;) {
        int32_t offset = time_zone_offset(schedule->zone, from);
        int64_t clock_change = time_zone_next_change(schedule->zone, from);
        int64_t local = cron_next(&schedule->cron, from + offset);
        if (local == INT64_MAX) {
            break;
        }
        if (local - offset < clock_change) {
            return run_from(schedule, local - offset, offset, clock_change);
        }
        from = clock_change;
    }
    return (time_span){TIME_FAR_OFF, TIME_FAR_OFF};
}

/* The first window that ends after `after`. Its start is exact if it lies after that too, and its
 * end if it does not pass `latest`. */
static time_span next_window(const schedule_list *schedules, int64_t after, int64_t latest)
{
    time_span runs[MAX_SCHEDULES];
    time_span window = {TIME_FAR_OFF, TIME_FAR_OFF};
    for (size_t i = 0; i < schedules->count; i++) {
        runs[i] = next_run(&schedules->items[i], after);
        if (runs[i].start < window.start) {
            window = runs[i];
        }
    }
    /* Each schedule carries the end as far as it can alone; the next skips what that covered. */
    for (int64_t reached = TIME_LONG_AGO; reached != window.end;) {
        reached = window.end;
        for (size_t i = 0; i < schedules->count; i++) {
            while (window.end <= latest && runs[i].start <= window.end) {
                if (runs[i].end > window.end) {
                    window.end = runs[i].end;
                } else {
                    runs[i] = next_run(&schedules->items[i], window.end);
                }
            }
        }
    }
    return window;
}

/* The start of the window that is open at `at`, sought over ever longer stretches. */
static int64_t find_start(const schedule_list *schedules, int64_t at, int64_t earliest)
{
    for (int64_t stretch = HOUR_SECONDS;; stretch *= 8) {
        int64_t from = MAX_OF(at - stretch, earliest - 1);
        time_span window = {.end = from};
        while (window.end <= at) {
            window = next_window(schedules, window.end, at);
        }
        if (window.start > from) {
            return window.start;
        }
        if (from < earliest) {
            return TIME_LONG_AGO;
        }
    }
}

time_span schedules_find(const schedule_list *schedules, int64_t at, int64_t earliest,
                         int64_t latest)
{
    time_span window = next_window(schedules, at, latest);
    return (time_span){window.start > at ? window.start : find_start(schedules, at, earliest),
                       window.end > latest ? TIME_FAR_OFF : window.end};
}

timetable *timetable_new(arena *mem)
{
    timetable *times = ARENA_NEW(mem, timetable);
    if (times) {
        *times = (timetable){.lock = PTHREAD_MUTEX_INITIALIZER};
    }
    return times;
}

static const timetable_answer *recall(const timetable_memory *memory, int64_t at)
{
    for (size_t i = 0; i < TIMETABLE_MEMORIES; i++) {
        if (memory->answers[i].valid.start <= at && at < memory->answers[i].valid.end) {
            return &memory->answers[i];
        }
    }
    return NULL;
}

static const timetable_answer *expand(const schedule_list *schedules, timetable_memory *memory,
                                      int64_t at)
{
    time_span window =
        schedules_find(schedules, at, at - WINDOW_SIGHT, at + WINDOW_SIGHT + EXTRA_SIGHT);
    timetable_answer *answer = &memory->answers[memory->expansions++ % TIMETABLE_MEMORIES];
    answer->window = window;
    answer->valid.start = window.start == TIME_LONG_AGO ? at : MIN_OF(window.start, at);
    answer->valid.end = window.end == TIME_FAR_OFF ? at + EXTRA_SIGHT : window.end;
    return answer;
}

static timetable_answer find(timetable *times, timetable_memory *memory, int64_t at)
{
    /* Held while expanding, so that requests which arrive together do the work once. */
    pthread_mutex_lock(&times->lock);
    const timetable_answer *known = recall(&times->present, at);
    known = known ? known : recall(&times->future, at);
    timetable_answer answer = known ? *known : *expand(&times->schedules, memory, at);
    pthread_mutex_unlock(&times->lock);
    return answer;
}

timetable_answer timetable_find(timetable *times, int64_t at)
{
    return find(times, &times->present, at);
}

timetable_answer timetable_foresee(timetable *times, int64_t at)
{
    return find(times, &times->future, at);
}
