/* A clock for timeouts, which never goes back. */
#ifndef ADMIT_BASE_CLOCK_H
#define ADMIT_BASE_CLOCK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* How often a wait looks at its cancel flag. */
enum { CANCEL_POLL_MS = 100 };

int64_t monotonic_us(void);

static inline int64_t monotonic_ms(void)
{
    return monotonic_us() / 1000;
}

static inline bool is_cancelled(const atomic_bool *cancel)
{
    return cancel && *cancel;
}

/* False if `cancel`, which may be NULL, cut the sleep short. */
bool sleep_ms(int64_t duration, const atomic_bool *cancel);

#endif
