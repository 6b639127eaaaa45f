/* The times in a period at which ChangeWindows are open, and the ways to print them. */
#ifndef ADMIT_CLI_WINDOWS_AGENDA_H
#define ADMIT_CLI_WINDOWS_AGENDA_H

#include "admission/window/model.h"

/* A start or end that lies more than WINDOW_SIGHT outside the period is TIME_LONG_AGO or
 * TIME_FAR_OFF. */
typedef struct window_opening {
    size_t window; /* its place in the agenda's `windows` */
    time_span span;
} window_opening;

typedef struct window_agenda {
    time_span period;
    time_zone zone;
    str zone_name;
    const change_window *const *windows; /* by name */
    size_t window_count;
    VECTOR(window_opening) openings; /* by window, and then by start */
} window_agenda;

/* A timeline, and then what each window does and when. */
void agenda_write_text(buffer *out, const window_agenda *agenda, bool colour);

/* An iCalendar (RFC 5545) with an event for each opening, stamped `now`. */
void agenda_write_ics(buffer *out, const window_agenda *agenda, int64_t now);

#endif
