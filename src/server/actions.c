#include "server/actions.h"

#include "base/clock.h"
#include "controller/controller.h"
#include "kube/object.h"
#include "server/log.h"
#include "server/server.h"

#include <inttypes.h>
#include <limits.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { TICK_MS = 200 };

typedef struct cluster_link {
    api_client *client;
    const atomic_bool *cancel;
} cluster_link;

static api_reply call_cluster(void *context, arena *mem, const api_request *request)
{
    const cluster_link *link = context;
    api_request cancellable = *request;
    cancellable.cancel = link->cancel;
    return api_call(link->client, mem, &cancellable);
}

static int64_t read_elapsed(void *context)
{
    (void)context;
    return monotonic_ms();
}

static int64_t read_now(void *context)
{
    (void)context;
    return time(NULL);
}

static void log_event(void *context, const window_event *event)
{
    (void)context;
    const log_field fields[] = {
        {"name", event->window}, {"reason", event->reason}, {"detail", event->message}};
    log_write(event->is_warning ? LOG_LEVEL_WARNING : LOG_LEVEL_INFO,
              event->window.len ? "ChangeWindow status" : "cannot run actions", fields,
              COUNT_OF(fields));
}

/* A Pod keeps its name when its container restarts. Empty on failure. */
static str make_identity(arena *mem)
{
    char name[HOST_NAME_MAX + 1] = "";
    uint64_t unique = 0;
    return gethostname(name, HOST_NAME_MAX) || getentropy(&unique, sizeof unique)
               ? STR("")
               : str_format(mem, "%s_%016" PRIx64, name, unique);
}

/* Changes with what the controller acts on, and not with the status that it writes. */
static uint64_t fingerprint_windows(rulebook_shelf *shelf)
{
    const rulebook *book = rulebook_acquire(shelf);
    uint64_t print = 0;
    for (size_t i = 0; i < book->watched.count; i++) {
        value object = book->watched.items[i].object;
        uint64_t generation = (uint64_t)value_integer(object_metadata(object, "generation"));
        uint64_t uid = str_hash(value_str(object_metadata(object, "uid")));
        print += (uid | 1) * (2 * generation + window_is_held(object));
    }
    rulebook_release(book);
    return print;
}

static void record(server_metrics *metrics, const controller_host *host, const turn_totals *totals,
                   bool leads)
{
    if (atomic_exchange(&metrics->series[METRIC_LEADER], leads) != leads) {
        LOG(INFO, leads ? "leading" : "no longer leading", {"identity", host->identity});
    }
    metrics->series[METRIC_ACTIONS_STARTED] = totals->started;
    metrics->series[METRIC_ACTIONS_RESTORED] = totals->restored;
    metrics->series[METRIC_ACTIONS_SKIPPED] = totals->skipped;
    metrics->series[METRIC_ACTIONS_FAILED] = totals->failed;
    metrics->series[METRIC_PENDING_OBJECTS] = totals->pending;
    metrics->series[METRIC_UNREADY_WINDOWS] = totals->troubled;
}

static void run_until_stopping(webhook_server *server, const controller_host *host)
{
    window_controller controller = controller_make(host);
    uint64_t seen = 0;
    do {
        uint64_t print = fingerprint_windows(&server->shelf);
        if (print != seen) {
            seen = print;
            controller_wake(&controller);
        }
        bool leads = controller_tick(&controller);
        record(&server->metrics, host, &controller.totals, leads);
    } while (sleep_ms(TICK_MS, &server->stopping));
    ((cluster_link *)host->context)->cancel = NULL;
    lease_give_up(&controller.lease);
}

void *run_actions(void *server)
{
    webhook_server *self = server;
    arena mem = arena_make(0);
    controller_host host = {.namespace = self->options.engine.own_namespace,
                            .identity = make_identity(&mem),
                            .release = self->options.engine.release,
                            .context = &(cluster_link){self->options.cluster, &self->stopping},
                            .call = call_cluster,
                            .elapsed_ms = read_elapsed,
                            .now = read_now,
                            .report = log_event};
    if (!host.namespace.len) {
        LOG(WARNING, "actions and status are off", {"hint", STR("give --namespace")});
    } else if (!host.identity.len) {
        LOG(ERROR, "actions and status are off", {"cause", STR("cannot make a unique identity")});
    } else {
        run_until_stopping(self, &host);
    }
    arena_free(&mem);
    return NULL;
}
