/* A Pod's quality of service. */
#ifndef ADMIT_KUBE_POD_QOS_H
#define ADMIT_KUBE_POD_QOS_H

#include "value/value.h"

/* "Guaranteed", "Burstable" or "BestEffort", from the CPU and memory in a decoded `spec`. */
const char *pod_qos_class(arena *mem, value spec);

#endif
