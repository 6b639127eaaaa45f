/* Works out all that a ChangeWindow's actions will write, from objects as they are now. It only
 * reads, so it serves a plan as well as the controller. */
#ifndef ADMIT_CONTROLLER_CAPTURE_H
#define ADMIT_CONTROLLER_CAPTURE_H

#include "admission/window/model.h"
#include "controller/journal.h"
#include "value/edit.h"

enum { MAX_CAPTURED_OBJECTS = 256 };

/* Where objects come from. Each call returns why it failed, or nothing. */
typedef struct capture_source {
    void *context;
    /* Gives the plural of the target's kind, and the objects that capture_selects() in the
     * Namespaces that capture_enters(). It may stop once they are too many. */
    str (*select)(void *context, const window_target *target, str *resource, list_builder *objects);
    str (*read)(void *context, const action_entry *entry, value object, str subresource,
                value *read);
} capture_source;

bool capture_enters(const change_window *window, str own_namespace, value namespace_object);
bool capture_selects(const window_target *target, value object);

/* Adds the entries of a valid window's actions to `journal`, as of its `captured_at`. They borrow
 * from the window's object. Returns why that failed, or nothing; no value of a Secret is shown. */
str capture_entries(arena *mem, const change_window *window, const capture_source *source,
                    action_journal *journal);

/* What is sent for a patch: its body, with the type and name of the entry's object. */
value patch_document(arena *mem, const action_entry *entry, const action_patch *patch);

#endif
