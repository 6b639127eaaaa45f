/* The server's numbers, for Prometheus. Every series is listed here, so no request can add a label.
 * Any thread may change any of them: `metrics->series[METRIC_CONNECTIONS]++`. */
#ifndef ADMIT_SERVER_METRICS_H
#define ADMIT_SERVER_METRICS_H

#include "base/buffer.h"

#include <stdatomic.h>

typedef enum metric {
    METRIC_VALIDATE_ALLOWED,
    METRIC_VALIDATE_DENIED,
    METRIC_VALIDATE_FAILED,
    METRIC_MUTATE_ALLOWED,
    METRIC_MUTATE_DENIED,
    METRIC_MUTATE_FAILED,
    METRIC_PATCHES,
    METRIC_ASSUMPTIONS,
    METRIC_BAD_REQUESTS,
    METRIC_HANDED_OVER,
    METRIC_CONNECTIONS,
    METRIC_DROPPED_FOR_TLS,
    METRIC_DROPPED_FOR_TIME,
    METRIC_DROPPED_FOR_ROOM,
    METRIC_BUFFERED_BYTES,
    METRIC_POLICY_RELOADS,
    METRIC_POLICY_RELOAD_FAILURES,
    METRIC_CERTIFICATE_RELOADS,
    METRIC_CERTIFICATE_RELOAD_FAILURES,
    METRIC_POLICY_STALE,
    METRIC_CERTIFICATE_STALE,
    METRIC_CERTIFICATE_EXPIRY,
    METRIC_WINDOWS_CONNECTED,
    METRIC_NAMESPACES_CONNECTED,
    METRIC_WINDOWS_WATCH_FAILURES,
    METRIC_NAMESPACES_WATCH_FAILURES,
    METRIC_VALID_WINDOWS,
    METRIC_INVALID_WINDOWS,
    METRIC_FETCHES,
    METRIC_FETCH_FAILURES,
    METRIC_LEADER,
    METRIC_ACTIONS_STARTED,
    METRIC_ACTIONS_RESTORED,
    METRIC_ACTIONS_SKIPPED,
    METRIC_ACTIONS_FAILED,
    METRIC_PENDING_OBJECTS,
    METRIC_UNREADY_WINDOWS,
    METRIC_COUNT,
} metric;

enum { LATENCY_BUCKETS = 12 };

/* Starts zeroed. */
typedef struct server_metrics {
    _Atomic int64_t series[METRIC_COUNT];
    _Atomic int64_t latencies[LATENCY_BUCKETS]; /* each counts only what no earlier one does */
    _Atomic int64_t latency_sum;
} server_metrics;

void metrics_add_latency(server_metrics *metrics, int64_t microseconds);

/* In Prometheus' text format. */
void metrics_write(const server_metrics *metrics, buffer *out);

#endif
