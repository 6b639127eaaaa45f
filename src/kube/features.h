/* The first release in which a default server does something to an object in a new way. Feature
 * gates that only keep a field are in registry/gated_fields.c. */
#ifndef ADMIT_KUBE_FEATURES_H
#define ADMIT_KUBE_FEATURES_H

enum {
    SINCE_AFFINITY_LABEL_KEYS = 31,
    SINCE_GATED_CONDITION_TIME = 31,
    SINCE_JOB_MANAGED_BY = 32, /* dropped only from a new Job */
    SINCE_KEPT_QOS_CLASS = 32,
    SINCE_POD_GENERATION = 33,
    SINCE_SCALING_TOLERANCE = 33, /* the field, which is gated for longer */
    SINCE_CRON_JOB_PATTERN_DEFAULT = 34,
    SINCE_NO_APPARMOR_ANNOTATIONS = 34,
    SINCE_NO_NULL_TIMESTAMP = 34,
    SINCE_POD_LEVEL_RESOURCES = 34,
    SINCE_SPREAD_LABEL_KEYS = 34,
    SINCE_IMAGE_VOLUME = 35,
    SINCE_POD_LEVEL_RESIZE = 36,
    SINCE_SERVICE_CIDR_STATUS_RESET = 36,
};

#endif
