/* The object that a logged patch made. The log has the patch but not its type. */
#ifndef ADMIT_ADMISSION_REPLAY_PATCHING_H
#define ADMIT_ADMISSION_REPLAY_PATCHING_H

#include "admission/replay/event.h"

typedef struct patched_object {
    value object;     /* absent if the patch does not apply */
    const char *note; /* what was assumed, or NULL */
} patched_object;

/* True if the patch looks like a server-side apply, which may also create. */
bool event_applies(const audit_event *event);

/* `stored` is in the version that the patch was sent to. */
patched_object event_patched(arena *mem, kube_release release, const audit_event *event,
                             value stored);

#endif
