/* What a ChangeWindow's actions write in one window, and how far that has come. It is kept in a
 * Secret, in a format that every later release must read: docs/actions.md describes it. */
#ifndef ADMIT_CONTROLLER_JOURNAL_H
#define ADMIT_CONTROLLER_JOURNAL_H

#include "value/value.h"

#define JOURNAL_SECRET_TYPE "admit/journal"
#define JOURNAL_SECRET_PREFIX "journal."

enum { JOURNAL_VERSION = 1, MAX_JOURNAL_BYTES = 512 << 10 };

typedef struct action_patch {
    value body; /* absent if the action has no such step; without the object's type and name */
    str subresource;
    bool force;
} action_patch;

typedef enum entry_progress {
    ENTRY_CAPTURED, /* nothing has been sent */
    ENTRY_STARTING, /* the start may have been sent, and may yet arrive */
    ENTRY_STARTED,
    ENTRY_FINISHED, /* restored, or gone, or nothing was owed */
} entry_progress;

/* One action on one object. */
typedef struct action_entry {
    str action;
    str api_version;
    str kind;
    str resource;
    str namespace;
    str name;
    str uid;
    str field_manager;
    value captured;
    action_patch start;
    action_patch end;
    entry_progress progress;
} action_entry;

typedef struct action_journal {
    str window; /* the ChangeWindow's name */
    str uid;
    int64_t generation;
    str executor; /* a user name */
    int64_t captured_at;
    int64_t closed_at; /* when restoring began; 0 until then */
    bool lost;         /* it stands in for a journal that was removed, and has no entries */
    VECTOR(action_entry) entries;

    value secret;   /* as last stored; absent for a new journal */
    str unreadable; /* why it must not be touched; then only `window` and `secret` are set */
} action_journal;

static inline bool entry_is_secret(const action_entry *entry)
{
    return str_is(entry->kind, "Secret") && str_is(entry->api_version, "v1");
}

/* `Deployment shop/web` */
str entry_object_text(arena *mem, const action_entry *entry);

/* The entry as the journal holds it. */
value entry_as_value(arena *mem, const action_entry *entry);

/* The journal as JSON. */
str journal_text(arena *mem, const action_journal *journal);

/* The Secret to store: `journal->secret` with new data, or a new one. */
value journal_to_secret(arena *mem, const action_journal *journal);

/* The result borrows from `secret`. */
action_journal journal_from_secret(arena *mem, value secret);

#endif
