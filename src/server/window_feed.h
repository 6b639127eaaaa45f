/* Turns a watch of ChangeWindows into editions of the rulebook. One thread at a time. */
#ifndef ADMIT_SERVER_WINDOW_FEED_H
#define ADMIT_SERVER_WINDOW_FEED_H

#include "net/watch.h"
#include "server/metrics.h"
#include "server/rulebook.h"

/* Set the first two members; the rest starts zeroed. */
typedef struct window_feed {
    rulebook_shelf *shelf;
    server_metrics *metrics;

    arena mem;
    watched_windows draft; /* the next edition's */
    bool listing;
} window_feed;

/* False when memory has run out, so that a change has been lost. */
bool window_feed_apply(window_feed *feed, const watch_event *event);

void window_feed_clear(window_feed *feed);

#endif
