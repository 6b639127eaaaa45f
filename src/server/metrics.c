#include "server/metrics.h"

#include <inttypes.h>

/* A row without a name is another series of the row above. A name that ends in _total is a counter.
 */
static const struct {
    const char *labels;
    const char *name;
    const char *help;
} rows[METRIC_COUNT] = {
    [METRIC_VALIDATE_ALLOWED] = {"{webhook=\"validate\",decision=\"allowed\"}", "decisions_total",
                                 "Reviews answered. A failed one was refused with a 5xx status."},
    [METRIC_VALIDATE_DENIED] = {.labels = "{webhook=\"validate\",decision=\"denied\"}"},
    [METRIC_VALIDATE_FAILED] = {.labels = "{webhook=\"validate\",decision=\"failed\"}"},
    [METRIC_MUTATE_ALLOWED] = {.labels = "{webhook=\"mutate\",decision=\"allowed\"}"},
    [METRIC_MUTATE_DENIED] = {.labels = "{webhook=\"mutate\",decision=\"denied\"}"},
    [METRIC_MUTATE_FAILED] = {.labels = "{webhook=\"mutate\",decision=\"failed\"}"},
    [METRIC_PATCHES] = {"", "patches_total", "Reviews answered with a patch."},
    [METRIC_ASSUMPTIONS] = {"", "assumed_namespaces_total",
                            "Answers that rest on the labels of a Namespace that admit lacks."},
    [METRIC_BAD_REQUESTS] = {"", "bad_requests_total", "Requests answered with an HTTP 4xx."},
    [METRIC_HANDED_OVER] = {"", "slow_requests_total", "Requests finished on a worker thread."},
    [METRIC_CONNECTIONS] = {"", "connections", "Open connections."},
    [METRIC_DROPPED_FOR_TLS] = {"{reason=\"tls\"}", "dropped_connections_total",
                                "Connections that admit closed against the client's will."},
    [METRIC_DROPPED_FOR_TIME] = {.labels = "{reason=\"timeout\"}"},
    [METRIC_DROPPED_FOR_ROOM] = {.labels = "{reason=\"limit\"}"},
    [METRIC_BUFFERED_BYTES] = {"", "buffered_bytes", "Bytes of request bodies in memory."},
    [METRIC_POLICY_RELOADS] = {"{source=\"policy\",result=\"success\"}", "reloads_total",
                               "Times that changed files were read."},
    [METRIC_POLICY_RELOAD_FAILURES] = {.labels = "{source=\"policy\",result=\"failure\"}"},
    [METRIC_CERTIFICATE_RELOADS] = {.labels = "{source=\"certificate\",result=\"success\"}"},
    [METRIC_CERTIFICATE_RELOAD_FAILURES] = {.labels =
                                                "{source=\"certificate\",result=\"failure\"}"},
    [METRIC_POLICY_STALE] = {"{source=\"policy\"}", "stale",
                             "1 while the files are unusable and older ones stay in force."},
    [METRIC_CERTIFICATE_STALE] = {.labels = "{source=\"certificate\"}"},
    [METRIC_CERTIFICATE_EXPIRY] = {"", "certificate_expiry_timestamp_seconds",
                                   "When the certificate that is being served expires."},
    [METRIC_WINDOWS_CONNECTED] = {"{resource=\"changewindows\"}", "watch_connected",
                                  "1 while the API server is sending changes."},
    [METRIC_NAMESPACES_CONNECTED] = {.labels = "{resource=\"namespaces\"}"},
    [METRIC_WINDOWS_WATCH_FAILURES] = {"{resource=\"changewindows\"}", "watch_failures_total",
                                       "Lists and watches that failed."},
    [METRIC_NAMESPACES_WATCH_FAILURES] = {.labels = "{resource=\"namespaces\"}"},
    [METRIC_VALID_WINDOWS] = {"{state=\"valid\"}", "change_windows",
                              "The cluster's ChangeWindows."},
    [METRIC_INVALID_WINDOWS] = {.labels = "{state=\"invalid\"}"},
    [METRIC_FETCHES] = {"{result=\"success\"}", "fetches_total",
                        "Namespaces, parents and kinds that a review had to ask the cluster for."},
    [METRIC_FETCH_FAILURES] = {.labels = "{result=\"failure\"}"},
    [METRIC_LEADER] = {"", "leader", "1 while this replica holds the Lease, and so runs actions."},
    [METRIC_ACTIONS_STARTED] = {"{result=\"started\"}", "action_writes_total",
                                "Tries to write an object for an action."},
    [METRIC_ACTIONS_RESTORED] = {.labels = "{result=\"restored\"}"},
    [METRIC_ACTIONS_SKIPPED] = {.labels = "{result=\"gone\"}"},
    [METRIC_ACTIONS_FAILED] = {.labels = "{result=\"failed\"}"},
    [METRIC_PENDING_OBJECTS] = {"", "action_pending_objects",
                                "Objects that actions have yet to write or restore."},
    [METRIC_UNREADY_WINDOWS] = {"", "unready_change_windows",
                                "ChangeWindows whose condition Ready is False."},
};

/* In microseconds. The last bucket has no bound. */
static const int64_t bounds[LATENCY_BUCKETS - 1] = {25,    50,     100,    250,     1000,    5000,
                                                    25000, 100000, 500000, 2500000, 10000000};

void metrics_add_latency(server_metrics *metrics, int64_t microseconds)
{
    size_t bucket = 0;
    while (bucket < COUNT_OF(bounds) && microseconds > bounds[bucket]) {
        bucket++;
    }
    metrics->latencies[bucket]++;
    metrics->latency_sum += microseconds;
}

static void add_heading(buffer *out, const char *name, const char *type, const char *help)
{
    buffer_add_format(out, "# HELP admit_%s %s\n# TYPE admit_%s %s\n", name, help, name, type);
}

static void add_latencies(const server_metrics *metrics, buffer *out)
{
    const char *name = "decision_duration_seconds";
    add_heading(out, name, "histogram", "From a review's last byte to its answer.");
    int64_t count = 0;
    for (size_t i = 0; i < LATENCY_BUCKETS; i++) {
        count += metrics->latencies[i];
        str bound = i < COUNT_OF(bounds) ? str_format(out->mem, "%g", (double)bounds[i] / 1e6)
                                         : STR("+Inf");
        buffer_add_format(out, "admit_%s_bucket{le=\"%.*s\"} %" PRId64 "\n", name, STR_ARG(bound),
                          count);
    }
    buffer_add_format(out, "admit_%s_sum %.6f\nadmit_%s_count %" PRId64 "\n", name,
                      (double)metrics->latency_sum / 1e6, name, count);
}

void metrics_write(const server_metrics *metrics, buffer *out)
{
    const char *name = "";
    for (size_t i = 0; i < METRIC_COUNT; i++) {
        if (rows[i].name) {
            name = rows[i].name;
            bool counts = str_has_suffix(str_from(name), STR("_total"));
            add_heading(out, name, counts ? "counter" : "gauge", rows[i].help);
        }
        buffer_add_format(out, "admit_%s%s %" PRId64 "\n", name, rows[i].labels,
                          (int64_t)metrics->series[i]);
    }
    add_latencies(metrics, out);
}
