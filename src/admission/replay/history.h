/* The objects that a cluster held at each point of its audit log. One thread writes, in the order
 * of the log, while others read the points that they have reached. It keeps the objects that are
 * alive, and those that were replaced or deleted only for as long as a reader may ask for them. */
#ifndef ADMIT_ADMISSION_REPLAY_HISTORY_H
#define ADMIT_ADMISSION_REPLAY_HISTORY_H

#include "kube/state/state_source.h"

typedef struct object_history object_history;

typedef struct object_address {
    str group;
    str resource;
    str namespace_name; /* empty for a cluster-scoped object */
    str name;
} object_address;

typedef enum object_knowledge {
    OBJECT_UNSEEN,
    OBJECT_LOGGED,  /* as the server returned it */
    OBJECT_REBUILT, /* worked out from requests */
    OBJECT_LOST,    /* changed in a way that the log does not show */
    OBJECT_DELETED,
} object_knowledge;

typedef struct object_version {
    object_knowledge knowledge;
    str json;                  /* empty if it is lost or deleted */
    uint64_t resource_version; /* 0 if it is not known */
    uint64_t uid_hash;         /* likewise */
} object_version;

/* NULL when memory has run out. */
object_history *history_new(void);

/* Copies a version in as of `point`, unless a newer one is there already. Points start at 1 and do
 * not fall. `kind` may be empty. False when memory has run out. */
bool history_put(object_history *history, uint64_t point, object_address address, str kind,
                 object_version version);

/* Nothing up to `point` will be read again. Call it from the thread that writes. */
void history_release(object_history *history, uint64_t point);

/* What one reader sees: everything before `point`. What it reads is put in `mem`. */
typedef struct history_view {
    object_history *history;
    uint64_t point;
    arena *mem;
    const state_source *fallback; /* for objects that the log has not shown, or NULL */
} history_view;

/* `object` is absent unless it is logged or rebuilt. */
object_knowledge history_get(const history_view *view, object_address address, value *object);

/* The objects of the address's resource and namespace, by name. */
value history_list(const history_view *view, object_address address);

/* For a state. `view` is borrowed. */
state_source history_source(history_view *view);

/* Accepts NULL. */
void history_free(object_history *history);

#endif
