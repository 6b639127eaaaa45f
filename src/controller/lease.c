#include "controller/lease.h"

#include "base/time_text.h"
#include "kube/object.h"
#include "value/edit.h"

enum { LEASE_CALL_MS = 3000, LONGEST_DURATION_SECONDS = 3600 };

static api_reply call(leader_lease *lease, arena *mem, api_verb verb, value body)
{
    const controller_host *host = lease->host;
    api_target target = {STR("coordination.k8s.io"), STR("v1"), STR("leases"), host->namespace,
                         .name = verb == API_CREATE ? STR("") : STR(LEASE_NAME)};
    api_reply reply =
        host->call(host->context, mem,
                   &(api_request){verb, target, .body = body, .timeout_ms = LEASE_CALL_MS});
    bool expected = reply.code == (verb == API_GET ? API_NOT_FOUND : API_CONFLICT);
    if (reply.failure.len && !expected && !lease->failing) {
        host->report(host->context, &(window_event){.is_warning = true,
                                                    .reason = STR("LeaseFailed"),
                                                    .message = reply.failure});
    }
    if (verb != API_GET || (reply.failure.len && !expected)) {
        lease->failing = reply.failure.len && !expected;
    }
    return reply;
}

static bool is_own(const leader_lease *lease, value stored)
{
    return str_equal(value_str(value_at(stored, "spec.holderIdentity")), lease->host->identity);
}

/* A Lease that has been deleted changes nothing here: its holder may not know yet. */
static void observe(leader_lease *lease, value stored)
{
    uint64_t version = str_hash(value_str(object_metadata(stored, "resourceVersion")));
    if (version != lease->seen_version) {
        bool taken = value_at(stored, "spec.holderIdentity").len && !is_own(lease, stored);
        int64_t seconds = value_integer(value_at(stored, "spec.leaseDurationSeconds"));
        seconds = MAX_OF(0, MIN_OF(seconds, LONGEST_DURATION_SECONDS));
        lease->seen_version = version;
        lease->free_at =
            taken ? host_elapsed_ms(lease->host) + MAX_OF(seconds * 1000, LEASE_DURATION_MS) : 0;
    }
}

/* `stored` is absent if there is no Lease yet. */
static value claim(const leader_lease *lease, arena *mem, value stored)
{
    str second = rfc3339_text(mem, lease->host->now(lease->host->context));
    value now = value_string(str_format(mem, "%.19s.000000Z", str_to_c(mem, second)));
    bool own = is_own(lease, stored);
    int64_t transitions = value_integer(value_at(stored, "spec.leaseTransitions"));
    value spec = VALUE_OBJECT(
        mem, {"holderIdentity", value_string(lease->host->identity)},
        {"leaseDurationSeconds", value_int(LEASE_DURATION_MS / 1000)},
        {"acquireTime", own ? value_at(stored, "spec.acquireTime") : now}, {"renewTime", now},
        {"leaseTransitions", value_int(transitions + (value_is_set(stored) && !own))});
    value claimed = value_with_at(mem, stored, "metadata.name", value_text(LEASE_NAME));
    return value_with_field(mem, claimed, "spec", spec);
}

static void try_to_hold(leader_lease *lease, arena *mem)
{
    api_reply found = call(lease, mem, API_GET, value_absent());
    if (found.failure.len && found.code != API_NOT_FOUND) {
        return;
    }
    value stored = found.failure.len ? value_absent() : found.body;
    if (value_is_set(stored)) {
        observe(lease, stored);
    }
    if (!is_own(lease, stored)) {
        lease->acts_until = 0;
    }
    int64_t sent = host_elapsed_ms(lease->host);
    if (sent < lease->free_at) {
        lease->failing = false;
        return;
    }
    api_verb verb = value_is_set(stored) ? API_UPDATE : API_CREATE;
    if (!call(lease, mem, verb, claim(lease, mem, stored)).failure.len) {
        lease->terms += sent >= lease->acts_until;
        lease->acts_until = sent + LEASE_ACTING_MS;
    }
}

bool lease_keep(leader_lease *lease)
{
    if (host_elapsed_ms(lease->host) >= lease->next_try) {
        arena mem = arena_make(0);
        try_to_hold(lease, &mem);
        arena_free(&mem);
        lease->next_try = host_elapsed_ms(lease->host) + LEASE_RETRY_MS;
    }
    return host_elapsed_ms(lease->host) < lease->acts_until;
}

void lease_give_up(leader_lease *lease)
{
    if (host_elapsed_ms(lease->host) >= lease->acts_until) {
        return;
    }
    lease->acts_until = 0;
    arena mem = arena_make(0);
    value stored = call(lease, &mem, API_GET, value_absent()).body;
    if (is_own(lease, stored)) {
        call(lease, &mem, API_UPDATE,
             value_with_at(&mem, stored, "spec.holderIdentity", value_text("")));
    }
    arena_free(&mem);
}

api_reply lease_call(void *lease, arena *mem, const api_request *request)
{
    leader_lease *self = lease;
    int64_t term = self->terms;
    if (host_elapsed_ms(self->host) >= self->acts_until || !lease_keep(self) ||
        self->terms != term) {
        self->acts_until = 0;
    }
    api_request bounded = *request;
    bounded.timeout_ms = self->acts_until - host_elapsed_ms(self->host);
    if (bounded.timeout_ms <= 0) {
        return (api_reply){.failure = STR("this replica no longer holds the Lease")};
    }
    /* The request may have been left incomplete. */
    if (arena_failed(mem)) {
        return (api_reply){.failure = STR("out of memory")};
    }
    return self->host->call(self->host->context, mem, &bounded);
}
