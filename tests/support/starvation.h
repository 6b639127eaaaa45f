/* Makes an arena run out at a chosen point, to test what happens then. */
#ifndef ADMIT_TESTS_SUPPORT_STARVATION_H
#define ADMIT_TESTS_SUPPORT_STARVATION_H

#include "base/arena.h"

/* From now on `mem` gives out only `bytes` more, until it is freed. */
void starve(arena *mem, size_t bytes);

#endif
