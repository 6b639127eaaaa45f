/* Two replicas of the controller on a fake cluster and a fake clock, with faults in their calls.
 *
 * The cluster starts with the Deployments of `simulated_names` and the ChangeWindow `night`, which
 * scales them to zero for the first 40 seconds of every minute. Every call is checked: only the
 * holder of the Lease makes one, and an object changes only as its executor, with its true size
 * stored in a journal and the finalizer set. */
#ifndef ADMIT_TESTS_SUPPORT_SIMULATION_H
#define ADMIT_TESTS_SUPPORT_SIMULATION_H

#include "controller/controller.h"
#include "support/fake_api.h"

enum { SIMULATED_OBJECTS = 3, SIMULATED_REPLICAS = 2 };
extern const char *const simulated_names[SIMULATED_OBJECTS];

typedef enum call_fault {
    FAULT_NONE,
    FAULT_REFUSED,
    FAULT_REPLY_LOST,
    FAULT_KILLED_BEFORE,
    FAULT_KILLED_AFTER,
    FAULT_DELAYED, /* no answer comes, and the call arrives up to 100 seconds later */
    FAULT_STALLED, /* the replica freezes just before it sends, for longer than the Lease lasts */
    FAULT_COUNT,
} call_fault;

typedef struct simulated_replica {
    struct simulation *world;
    controller_host host;
    window_controller controller;
    int64_t skew; /* of its wall clock, in seconds */
    bool killed;  /* it starts afresh on its next tick */
    bool busy;
} simulated_replica;

typedef struct delayed_call {
    int64_t due;
    api_request request;
} delayed_call;

typedef struct simulation {
    /* Which calls fail. Those for the Lease are not numbered. */
    call_fault fault;
    size_t faulty_call;  /* from 1 */
    uint64_t fault_odds; /* unless 0, one in this many calls has some fault */
    uint64_t seed;

    fake_api api;
    int64_t second; /* the first window opens at 0 */
    simulated_replica replicas[SIMULATED_REPLICAS];
    VECTOR(delayed_call) delayed;
    int64_t sizes[SIMULATED_OBJECTS]; /* that their owners last gave them */
    size_t calls;
    size_t writes; /* calls other than reads, whether or not they changed anything */
    size_t sleeps; /* times that an object was scaled to zero */
    size_t lives;  /* replicas started */
    bool forced;   /* a user has removed a finalizer */
} simulation;

/* `world` has its faults set and the rest zeroed, and must not move. */
void simulation_start(simulation *world);
void simulation_run_until(simulation *world, int64_t second);

/* Deletes the ChangeWindows, runs until all is quiet, checks each object's size, and frees it. */
void simulation_finish(simulation *world);

/* What users do. A change to a ChangeWindow wakes the replicas, as a watch would. */
void simulation_add_window(simulation *world, const char *name);
void simulation_patch_window(simulation *world, const char *name, const char *yaml);
void simulation_delete_window(simulation *world, const char *name);
void simulation_resize(simulation *world, size_t object, int64_t size);
void simulation_replace(simulation *world, size_t object, int64_t size);

/* -1 if it does not exist. */
int64_t simulation_size(const simulation *world, size_t object);

#endif
