#include "server/watches.h"

#include "server/log.h"
#include "server/server.h"
#include "server/window_feed.h"

#include <stdlib.h>

static void record_state(server_metrics *metrics, const watch_event *event, str resource,
                         metric connected, metric failures)
{
    if (event->type == WATCH_FAILED) {
        metrics->series[connected] = 0;
        metrics->series[failures]++;
        LOG(WARNING, "watch failed", {"resource", resource}, {"cause", event->failure});
    } else if (event->type == WATCH_CONNECTED && !atomic_exchange(&metrics->series[connected], 1)) {
        LOG(INFO, "watching", {"resource", resource});
    }
}

static void on_window_event(void *context, const watch_event *event)
{
    window_feed *feed = context;
    record_state(feed->metrics, event, change_window_kind.resource, METRIC_WINDOWS_CONNECTED,
                 METRIC_WINDOWS_WATCH_FAILURES);
    if (!window_feed_apply(feed, event)) {
        /* Going on would let through what a lost window forbids. */
        LOG(ERROR, "out of memory", {"resource", change_window_kind.resource});
        abort();
    }
}

void *watch_windows(void *server)
{
    webhook_server *self = server;
    window_feed feed = {&self->shelf, .metrics = &self->metrics};
    api_watch(self->options.cluster, api_target_of(&change_window_kind, STR(""), STR("")),
              on_window_event, &feed, &self->stopping);
    window_feed_clear(&feed);
    return NULL;
}

static void on_namespace_event(void *context, const watch_event *event)
{
    webhook_server *server = context;
    record_state(&server->metrics, event, STR("namespaces"), METRIC_NAMESPACES_CONNECTED,
                 METRIC_NAMESPACES_WATCH_FAILURES);
    namespaces_apply(&server->namespaces, event);
}

void *watch_namespaces(void *server)
{
    webhook_server *self = server;
    api_watch(self->options.cluster,
              (api_target){.version = STR("v1"), .resource = STR("namespaces")}, on_namespace_event,
              self, &self->stopping);
    return NULL;
}
