#include "base/clock.h"

#include "base/macros.h"

#include <poll.h>
#include <stddef.h>
#include <time.h>

int64_t monotonic_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

bool sleep_ms(int64_t duration, const atomic_bool *cancel)
{
    int64_t end = monotonic_ms() + duration;
    for (int64_t left = duration; left > 0 && !is_cancelled(cancel); left = end - monotonic_ms()) {
        poll(NULL, 0, (int)MIN_OF(left, CANCEL_POLL_MS));
    }
    return !is_cancelled(cancel);
}
