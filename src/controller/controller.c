#include "controller/controller.h"

#include "kube/object.h"
#include "net/list.h"
#include "net/live.h"
#include "value/edit.h"

enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 30000, IDLE_ROUND_MS = 60000 };

static bool list_all(leader_lease *lease, arena *mem, api_request request, list_builder *objects)
{
    api_pager pager = {.request = request, .mem = mem, .call = lease_call, .context = lease};
    for (value page; value_is_set(page = api_next_page(&pager, mem));) {
        FOR_EACH_ITEM (object, page) {
            list_add(mem, objects, *object);
        }
    }
    if (pager.failure.len) {
        window_event event = {.is_warning = true,
                              .reason = STR("ListFailed"),
                              .message = live_read_failure(mem, request.target, pager.failure)};
        lease->host->report(lease->host->context, &event);
    }
    return !pager.failure.len;
}

/* Journals are read first, so one whose ChangeWindow is missing has surely outlived it. They come
 * first in the result too, so that restoring goes before capturing. */
static bool read_cycles(leader_lease *lease, arena *mem, cycle_list *cycles)
{
    api_request for_secrets = {
        .target = {.version = STR("v1"), STR("secrets"), .namespace = lease->host->namespace},
        .query = STR("fieldSelector=type=" JOURNAL_SECRET_TYPE)};
    api_request for_windows = {.target = api_target_of(&change_window_kind, STR(""), STR(""))};
    list_builder secrets = {0};
    list_builder windows = {0};
    if (!list_all(lease, mem, for_secrets, &secrets) ||
        !list_all(lease, mem, for_windows, &windows)) {
        return false;
    }
    table unpaired = {0};
    for (size_t i = 0; i < windows.count; i++) {
        table_put(mem, &unpaired, object_name(windows.items[i]), &windows.items[i]);
    }
    for (size_t i = 0; i < secrets.count; i++) {
        action_journal journal = journal_from_secret(mem, secrets.items[i]);
        window_cycle cycle = {.journal = arena_copy(mem, &journal, sizeof journal)};
        value *object = table_get(&unpaired, journal.window);
        if (object) {
            cycle.object = *object;
            *object = value_absent();
        }
        VECTOR_PUSH(mem, cycles, cycle);
    }
    for (size_t i = 0; i < windows.count; i++) {
        if (value_is_set(windows.items[i])) {
            VECTOR_PUSH(mem, cycles, (window_cycle){.object = windows.items[i]});
        }
    }
    return !arena_failed(mem);
}

/* Returns how long to wait for the next round, unless a window opens or closes first. */
static int64_t run_round(window_controller *controller)
{
    turn_totals *totals = &controller->totals;
    arena mem = arena_make(0);
    cycle_list cycles = {0};
    totals->next_transition = TIME_FAR_OFF;
    totals->unfinished = !read_cycles(&controller->lease, &mem, &cycles);
    if (!totals->unfinished) {
        totals->pending = totals->troubled = 0;
        for (size_t i = 0; i < cycles.count; i++) {
            take_turn(&controller->lease, &mem, &cycles, &cycles.items[i], totals);
        }
    }
    arena_free(&mem);
    int64_t longer = MAX_OF(FIRST_RETRY_MS, MIN_OF(2 * controller->retry_ms, LONGEST_RETRY_MS));
    controller->retry_ms = totals->unfinished ? longer : 0;
    return totals->unfinished ? longer : IDLE_ROUND_MS;
}

bool controller_tick(window_controller *controller)
{
    const controller_host *host = controller->lease.host;
    if (!lease_keep(&controller->lease)) {
        controller->totals.pending = controller->totals.troubled = 0;
        return false;
    }
    if (controller->term != controller->lease.terms ||
        host->now(host->context) >= controller->totals.next_transition) {
        controller->term = controller->lease.terms;
        controller_wake(controller);
    }
    if (host_elapsed_ms(host) >= controller->next_round) {
        int64_t wait_ms = run_round(controller);
        controller->next_round = host_elapsed_ms(host) + wait_ms;
    }
    return true;
}
