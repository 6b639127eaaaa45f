/* How many threads can really run at once. */
#ifndef ADMIT_BASE_CORES_H
#define ADMIT_BASE_CORES_H

#include <stddef.h>

/* At least 1. Respects the process's CPU affinity and its container's CPU limit. */
size_t usable_cores(void);

#endif
