/* When a ChangeWindow is open. Instants are seconds since the epoch. */
#ifndef ADMIT_ADMISSION_WINDOW_SCHEDULE_H
#define ADMIT_ADMISSION_WINDOW_SCHEDULE_H

#include "base/time_text.h"
#include "kube/syntax/cron.h"
#include "shim/time_zone.h"

#include <pthread.h>

enum { MAX_SCHEDULES = 16, TIMETABLE_MEMORIES = 8 };

/* How far back a start, and how far ahead an end, counts as known. */
#define WINDOW_SIGHT (14 * DAY_SECONDS)

#define TIME_LONG_AGO INT64_MIN
#define TIME_FAR_OFF INT64_MAX

typedef struct window_schedule {
    cron_fields cron;
    time_zone zone;
    int64_t seconds; /* that each occurrence lasts; above 0 */
} window_schedule;

/* At most MAX_SCHEDULES. */
typedef VECTOR(window_schedule) schedule_list;

/* Occurrences that overlap or touch, as one window. It includes `start` and excludes `end`. */
typedef struct time_span {
    int64_t start;
    int64_t end;
} time_span;

/* The window that is open at `at`, or else the next, however far off. A start before `earliest` is
 * given as TIME_LONG_AGO, and an end after `latest` as TIME_FAR_OFF. If no window ever comes, its
 * start is TIME_FAR_OFF too. */
time_span schedules_find(const schedule_list *schedules, int64_t at, int64_t earliest,
                         int64_t latest);

/* A window that was found, and the instants for which it is the answer. */
typedef struct timetable_answer {
    time_span window;
    time_span valid;
} timetable_answer;

typedef struct timetable_memory {
    size_t expansions; /* answers that were worked out, not remembered */
    timetable_answer answers[TIMETABLE_MEMORIES];
} timetable_memory;

/* Schedules that remember their last few answers. Threads may share one. */
typedef struct timetable {
    schedule_list schedules;
    pthread_mutex_t lock;
    timetable_memory present;
    timetable_memory future;
} timetable;

/* One with no schedules yet, or NULL when memory has run out. */
timetable *timetable_new(arena *mem);

/* schedules_find(), seeing at least WINDOW_SIGHT either way. An end that is TIME_FAR_OFF lies more
 * than that after `valid.end`. */
timetable_answer timetable_find(timetable *times, int64_t at);

/* The same for a search through times to come, which must not crowd out the present. */
timetable_answer timetable_foresee(timetable *times, int64_t at);

#endif
