/* A HorizontalPodAutoscaler in autoscaling/v1 and v2. v1 keeps what it has no fields for as JSON in
 * annotations. Objects are decoded ones; results live in `mem` and are not defaulted again. */
#ifndef ADMIT_KUBE_DECODE_AUTOSCALER_H
#define ADMIT_KUBE_DECODE_AUTOSCALER_H

#include "kube/release.h"
#include "value/value.h"

/* An annotation that cannot be read is dropped, as on the server. */
value autoscaler_to_v2(arena *mem, kube_release release, value v1);
value autoscaler_to_v1(arena *mem, kube_release release, value v2);

/* Drops v1's annotations, and scales on the CPU where no metric is named. */
value autoscaler_normalize_v2(arena *mem, value v2);

#endif
