/* The Pod Security Standards: what each level forbids, version by version. */
#ifndef ADMIT_ADMISSION_PLUGINS_POD_STANDARDS_H
#define ADMIT_ADMISSION_PLUGINS_POD_STANDARDS_H

#include "kube/release.h"
#include "value/value.h"

/* From the loosest to the strictest. */
typedef enum pod_level { POD_PRIVILEGED, POD_BASELINE, POD_RESTRICTED } pod_level;

typedef struct pod_violation {
    str reason; /* "host namespaces" */
    str detail; /* "hostPID=true" */
} pod_violation;

typedef VECTOR(pod_violation) pod_violations;

/* How a Pod or Pod template breaks `level` as release `version` defined it, in the server's words
 * and order. The results live in `mem`. */
pod_violations pod_standards_check(arena *mem, pod_level level, kube_release version, value pod);

#endif
