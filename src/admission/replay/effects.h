/* What an audit event shows of the objects that the cluster held after it. Only what the server
 * did counts, never what admit would have answered. */
#ifndef ADMIT_ADMISSION_REPLAY_EFFECTS_H
#define ADMIT_ADMISSION_REPLAY_EFFECTS_H

#include "admission/engine.h"
#include "admission/replay/requests.h"

typedef struct object_effect {
    object_address address;
    object_version version;
} object_effect;

typedef VECTOR(object_effect) object_effects;

/* Those that the event shows by itself, in `mem`. False if they depend on the stored objects. */
bool effects_logged(arena *mem, const audit_event *event, object_effects *effects);

/* For such an event, in the view's memory. `plain` is an engine with no policies. */
object_effects effects_rebuilt(const past_cluster *past, const admission_engine *plain,
                               const audit_event *event);

#endif
