/* What the server enforces. A rulebook never changes: each change makes a new edition, and a
 * request keeps the one that it began with. */
#ifndef ADMIT_SERVER_RULEBOOK_H
#define ADMIT_SERVER_RULEBOOK_H

#include "admission/engine.h"
#include "admission/window/window.h"
#include "server/shared.h"

#include <pthread.h>

/* One of the cluster's ChangeWindows. */
typedef struct watched_window {
    str name;
    value object; /* as last seen, with its status, and without managedFields */
    const change_window *compiled;
    str problem;         /* empty if it is valid */
    shared_arena *owner; /* keeps all of this */
    shared_arena
        *compilation; /* keeps `compiled` and `problem`, which outlast a change of status */
} watched_window;

typedef VECTOR(watched_window) watched_windows;

typedef struct rulebook {
    shared_arena *owner;
    const admission_engine *engine; /* what -p holds */
    shared_arena *engine_owner;
    watched_windows watched; /* by name */
    bool windows_listed;     /* the cluster's have been read in full at least once */
    const window_set
        *windows; /* the engine's, and those of the cluster's that they do not replace */
} rulebook;

/* Where the newest edition is found. Threads may share it. */
typedef struct rulebook_shelf {
    str own_namespace;
    pthread_mutex_t editing;
    pthread_mutex_t lock;
    const rulebook *newest;
} rulebook_shelf;

/* It must be given an engine before anything else. */
rulebook_shelf shelf_make(str own_namespace);
void shelf_clear(rulebook_shelf *shelf);

/* Both hold the owners for as long as they need them, and are false when memory has run out. */
bool shelf_set_engine(rulebook_shelf *shelf, const admission_engine *engine, shared_arena *owner);
bool shelf_set_windows(rulebook_shelf *shelf, const watched_windows *windows);

const rulebook *rulebook_acquire(rulebook_shelf *shelf);
void rulebook_release(const rulebook *book);

/* NULL if the cluster has none of that name. */
const watched_window *rulebook_find_watched(const rulebook *book, str name);

#endif
