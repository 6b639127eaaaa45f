/* IANA time zones, from the system's database. A zone lasts for ever, and threads may share it.
 * Instants are seconds since the epoch. */
#ifndef ADMIT_SHIM_TIME_ZONE_H
#define ADMIT_SHIM_TIME_ZONE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A zeroed one is UTC. */
typedef struct time_zone {
    const void *rules;
} time_zone;

/* "Europe/Berlin"; an empty name is UTC. False for anything that is not a zone's name, such as a
 * path or "Local". Names that fail are not remembered, so they may come from a request. */
bool time_zone_find(const char *name, size_t name_len, time_zone *zone);

/* Seconds east of UTC at an instant. */
int32_t time_zone_offset(time_zone zone, int64_t at);

/* The first instant after `at` at which the offset may differ, or INT64_MAX. */
int64_t time_zone_next_change(time_zone zone, int64_t at);

#ifdef __cplusplus
}
#endif

#endif
