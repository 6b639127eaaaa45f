/* Feature gates that change what the server does to an object, by the release from which each is on
 * by default. Gates that only keep a field are in registry/gated_fields.c. */
#ifndef ADMIT_KUBE_FEATURES_H
#define ADMIT_KUBE_FEATURES_H

enum {
    GATE_OFF = 255, /* in every release that admit knows */
    GATE_AFFINITY_LABEL_KEYS = 31,
    GATE_POD_GENERATION = 33,
    GATE_POD_LEVEL_RESOURCES = 34,
    GATE_SPREAD_LABEL_KEYS = 34,
    GATE_IMAGE_VOLUME = 35,
    GATE_POD_LEVEL_RESIZE = 36,
};

#endif
