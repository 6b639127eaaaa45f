#include "support/simulation.h"

#include "base/integer.h"
#include "kube/object.h"
#include "support/values.h"
#include "value/edit.h"
#include "value/yaml.h"

enum { TICK_SECONDS = 2, FIRST_OPENING = 1893456000, LONGEST_FINISH = 600 };

const char *const simulated_names[SIMULATED_OBJECTS] = {"web", "idle", "worker"};
static const char *const window_names[] = {"night", "rival"};

static const char window_text[] =
    "spec:\n"
    "  namespaceSelectors: [{}]\n"
    "  schedules: [{name: often, cron: '* * * * *', duration: 40s}]\n"
    "  targets: [{name: all, apiVersion: apps/v1, kind: Deployment}]\n"
    "  serviceAccount: {namespace: ops, name: sleeper}\n"
    "  actions:\n"
    "  - name: sleep\n"
    "    targets: [all]\n"
    "    capture: {size: {subresource: scale, path: /spec/replicas}}\n"
    "    onStart: {apply: {subresource: scale, template: 'spec: {replicas: 0}'}}\n"
    "    onEnd: {apply: {subresource: scale, template: 'spec: {replicas: {{.captured.size}}}'}}\n";

#define REQUIRE(world, condition)                                                           \
    do {                                                                                    \
        if (!(condition)) {                                                                 \
            fail_msg("not %s, at second %d, with fault %d at call %d", #condition,          \
                     (int)(world)->second, (int)(world)->fault, (int)(world)->faulty_call); \
        }                                                                                   \
    } while (0)

static value parse(simulation *world, const char *yaml)
{
    admit_error err;
    return yaml_parse(&world->api.mem, str_from(yaml), &err);
}

int64_t simulation_size(const simulation *world, size_t object)
{
    value stored = fake_get(&world->api, "deployments", simulated_names[object]);
    return value_is_set(stored) ? value_integer(value_at(stored, "spec.replicas")) : -1;
}

static value journal_secret(simulation *world, const char *window)
{
    arena *mem = &world->api.mem;
    return fake_get(&world->api, "secrets",
                    str_to_c(mem, STR_CONCAT(mem, STR(JOURNAL_SECRET_PREFIX), str_from(window))));
}

/* True if the writer's journal, as it is stored now, would restore the object to its size. */
static bool is_covered(simulation *world, size_t object, const kube_user *writer)
{
    value stored = fake_get(&world->api, "deployments", simulated_names[object]);
    for (size_t w = 0; writer && w < COUNT_OF(window_names); w++) {
        action_journal journal =
            journal_from_secret(&world->api.mem, journal_secret(world, window_names[w]));
        for (size_t i = 0; i < journal.entries.count; i++) {
            const action_entry *entry = &journal.entries.items[i];
            if (str_equal(entry->uid, value_str(object_metadata(stored, "uid"))) &&
                str_is(writer->name, "system:serviceaccount:ops:sleeper") &&
                value_list_has(value_field(writer->extra, EXECUTION_EXTRA), journal.uid)) {
                return (entry->progress == ENTRY_STARTING || entry->progress == ENTRY_STARTED) &&
                       value_integer(value_at(entry->end.body, "spec.replicas")) ==
                           world->sizes[object];
            }
        }
    }
    return false;
}

static bool is_held(const simulation *world, const kube_user *writer)
{
    for (size_t i = 0; writer && i < COUNT_OF(window_names); i++) {
        value window = fake_get(&world->api, "changewindows", window_names[i]);
        if (value_list_has(value_field(writer->extra, EXECUTION_EXTRA),
                           value_str(object_metadata(window, "uid")))) {
            return window_is_held(window);
        }
    }
    return false;
}

static api_reply deliver(simulation *world, const api_request *request)
{
    for (size_t i = 0; request->verb == API_APPLY && i < SIMULATED_OBJECTS; i++) {
        if (str_is(request->target.name, simulated_names[i])) {
            int64_t before = simulation_size(world, i);
            api_reply reply = fake_call(&world->api, request);
            if (simulation_size(world, i) != before) {
                REQUIRE(world, is_covered(world, i, request->as));
                world->sleeps += !simulation_size(world, i);
            }
            return reply;
        }
    }
    return fake_call(&world->api, request);
}

static void delay(simulation *world, const api_request *request)
{
    arena *mem = &world->api.mem;
    api_request kept = {request->verb, .query = str_copy(mem, request->query),
                        .body = value_copy(mem, request->body)};
    kept.target = (api_target){.resource = str_copy(mem, request->target.resource),
                               .name = str_copy(mem, request->target.name),
                               .subresource = str_copy(mem, request->target.subresource)};
    if (request->as) {
        kube_user user = {str_copy(mem, request->as->name),
                          .extra = value_copy(mem, request->as->extra)};
        kept.as = arena_copy(mem, &user, sizeof user);
    }
    int64_t due = world->second + 1 + (int64_t)test_random(&world->seed, 100);
    if (request->verb != API_GET) {
        VECTOR_PUSH(mem, &world->delayed, (delayed_call){due, kept});
    }
}

static call_fault pick_fault(simulation *world, bool numbered)
{
    world->calls += numbered;
    if (numbered && world->calls == world->faulty_call) {
        return world->fault;
    }
    bool strikes = world->fault_odds && !test_random(&world->seed, world->fault_odds);
    return strikes ? (call_fault)test_random(&world->seed, FAULT_COUNT) : FAULT_NONE;
}

static api_reply call(void *context, arena *mem, const api_request *request)
{
    (void)mem;
    simulated_replica *replica = context;
    simulation *world = replica->world;
    const api_reply silence = {.failure = STR("no answer")};
    if (replica->killed) {
        return silence;
    }
    bool acts = !str_is(request->target.resource, "leases");
    value holder = value_at(fake_get(&world->api, "leases", LEASE_NAME), "spec.holderIdentity");
    REQUIRE(world, !acts || str_equal(value_str(holder), replica->host.identity));
    REQUIRE(world, request->verb != API_APPLY || world->forced || is_held(world, request->as));
    world->writes += acts && request->verb != API_GET;

    call_fault fault = pick_fault(world, acts);
    replica->killed = fault == FAULT_KILLED_BEFORE || fault == FAULT_KILLED_AFTER;
    switch (fault) {
    case FAULT_REFUSED:
        return (api_reply){500, .failure = STR("etcd is busy")};
    case FAULT_KILLED_BEFORE:
        return silence;
    case FAULT_DELAYED:
        delay(world, request);
        return silence;
    case FAULT_STALLED:
        simulation_run_until(world, world->second + 20 + (int64_t)test_random(&world->seed, 50));
        return deliver(world, request);
    case FAULT_NONE:
        return deliver(world, request);
    default:
        deliver(world, request);
        return silence;
    }
}

static int64_t read_elapsed(void *context)
{
    return (((simulated_replica *)context)->world->second + 1000) * 1000;
}

static int64_t read_now(void *context)
{
    const simulated_replica *replica = context;
    return FIRST_OPENING + replica->world->second + replica->skew;
}

static void ignore_event(void *context, const window_event *event)
{
    (void)context;
    (void)event;
}

static void start_replica(simulation *world, simulated_replica *replica)
{
    str identity = int_text(&world->api.mem, (int64_t)++world->lives);
    *replica = (simulated_replica){
        world,
        {STR("admit"), identity, KUBE_NEWEST, replica, call, read_elapsed, read_now, ignore_event},
        controller_make(&replica->host),
        .skew = replica->skew,
    };
}

static void deliver_what_is_due(simulation *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->delayed.count; i++) {
        delayed_call late = world->delayed.items[i];
        if (late.due <= world->second) {
            deliver(world, &late.request);
        } else {
            world->delayed.items[kept++] = late;
        }
    }
    world->delayed.count = kept;
}

void simulation_run_until(simulation *world, int64_t second)
{
    while (world->second < second) {
        world->second += TICK_SECONDS;
        deliver_what_is_due(world);
        for (size_t i = 0; i < SIMULATED_REPLICAS; i++) {
            simulated_replica *replica = &world->replicas[i];
            if (replica->busy) {
                continue;
            }
            if (replica->killed) {
                start_replica(world, replica);
            }
            replica->busy = true;
            controller_tick(&replica->controller);
            replica->busy = false;
        }
    }
}

static void wake_replicas(simulation *world)
{
    for (size_t i = 0; i < SIMULATED_REPLICAS; i++) {
        controller_wake(&world->replicas[i].controller);
    }
}

void simulation_add_window(simulation *world, const char *name)
{
    fake_create(&world->api, "changewindows",
                value_with_at(&world->api.mem, parse(world, window_text), "metadata.name",
                              value_text(name)));
    wake_replicas(world);
}

void simulation_patch_window(simulation *world, const char *name, const char *yaml)
{
    value patch = parse(world, yaml);
    world->forced |= value_is_set(object_metadata(patch, "finalizers"));
    fake_patch(&world->api, "changewindows", name, patch);
    wake_replicas(world);
}

void simulation_delete_window(simulation *world, const char *name)
{
    fake_delete(&world->api, "changewindows", name);
    wake_replicas(world);
}

void simulation_resize(simulation *world, size_t object, int64_t size)
{
    world->sizes[object] = size;
    fake_patch(&world->api, "deployments", simulated_names[object],
               value_with_at(&world->api.mem, value_absent(), "spec.replicas", value_int(size)));
}

void simulation_replace(simulation *world, size_t object, int64_t size)
{
    const char *name = simulated_names[object];
    fake_delete(&world->api, "deployments", name);
    value made = parse(world, "metadata: {namespace: shop}");
    fake_create(&world->api, "deployments",
                value_with_at(&world->api.mem, made, "metadata.name", value_text(name)));
    simulation_resize(world, object, size);
}

void simulation_start(simulation *world)
{
    world->second = -3 * TICK_SECONDS;
    for (size_t i = 0; i < SIMULATED_REPLICAS; i++) {
        start_replica(world, &world->replicas[i]);
    }
    fake_create(&world->api, "namespaces", parse(world, "metadata: {name: shop}"));
    const int64_t sizes[SIMULATED_OBJECTS] = {3, 0, 5};
    for (size_t i = 0; i < SIMULATED_OBJECTS; i++) {
        simulation_replace(world, i, sizes[i]);
    }
    simulation_add_window(world, "night");
}

static bool is_quiet(simulation *world)
{
    bool quiet = !world->delayed.count;
    for (size_t i = 0; i < COUNT_OF(window_names); i++) {
        quiet &= !value_is_set(fake_get(&world->api, "changewindows", window_names[i])) &&
                 !value_is_set(journal_secret(world, window_names[i]));
    }
    return quiet;
}

void simulation_finish(simulation *world)
{
    for (size_t i = 0; i < COUNT_OF(window_names); i++) {
        simulation_delete_window(world, window_names[i]);
    }
    int64_t deleted = world->second;
    while (!is_quiet(world)) {
        world->fault_odds = world->second < deleted + MINUTE_SECONDS ? world->fault_odds : 0;
        REQUIRE(world, world->second < deleted + LONGEST_FINISH);
        simulation_run_until(world, world->second + TICK_SECONDS);
    }
    for (size_t i = 0; i < SIMULATED_OBJECTS; i++) {
        int64_t size = simulation_size(world, i);
        REQUIRE(world, size == world->sizes[i] || size == -1);
    }
    arena_free(&world->api.mem);
}
