/* Nothing is lost, whatever fails. support/simulation.h says what every run is checked for. */
#include "support/simulation.h"

#include "support/test.h"

#include <stdlib.h>

enum { WEB, IDLE, WORKER };

/* One whole window, in which an object is replaced; then a deletion during the next. */
static simulation live_a_life(call_fault fault, size_t faulty_call)
{
    simulation world = {fault, faulty_call, .seed = faulty_call};
    simulation_start(&world);
    simulation_run_until(&world, 24);
    simulation_replace(&world, WORKER, 7);
    simulation_run_until(&world, 82);
    simulation_finish(&world);
    return world;
}

TEST(each_fault_at_each_step)
{
    simulation faultless = live_a_life(FAULT_NONE, 0);
    assert_int_equal(faultless.sleeps, 4);
    for (call_fault fault = FAULT_REFUSED; fault < FAULT_COUNT; fault++) {
        for (size_t call = 1; call <= faultless.calls; call++) {
            simulation world = live_a_life(fault, call);
            assert_true(world.calls >= call);
            assert_true(world.sleeps >= 2 || fault == FAULT_STALLED);
        }
    }
}

/* The restoring changes nothing here, since the same manager already wrote the same value. */
TEST(a_start_that_arrives_after_its_restoring_is_undone)
{
    simulation world = {0};
    simulation_start(&world);
    simulation_run_until(&world, 58);
    size_t first = world.calls;
    simulation_run_until(&world, 60);
    size_t last = world.calls;
    simulation_finish(&world);
    for (size_t call = first + 1; call <= last; call++) {
        world = (simulation){FAULT_DELAYED, call, .seed = call};
        simulation_start(&world);
        simulation_run_until(&world, 60);
        simulation_finish(&world);
    }
}

static bool is_idle(const simulation *world)
{
    int64_t second = world->second % MINUTE_SECONDS;
    return second > 46 && second < 54 &&
           !value_is_set(fake_get(&world->api, "secrets", "journal.night")) &&
           !value_is_set(fake_get(&world->api, "secrets", "journal.rival"));
}

static void meddle(simulation *world)
{
    size_t object = test_random(&world->seed, SIMULATED_OBJECTS);
    int64_t size = (int64_t)test_random(&world->seed, 9);
    if (is_idle(world)) {
        simulation_resize(world, object, size);
    }
    switch (test_random(&world->seed, 16)) {
    case 0:
        simulation_replace(world, object, size);
        break;
    case 1:
        fake_delete(&world->api, "deployments", simulated_names[object]);
        break;
    case 2:
        fake_delete(&world->api, "secrets", "journal.night");
        break;
    case 3:
        simulation_patch_window(world, "night", "metadata: {finalizers: []}");
        break;
    case 4:
        simulation_patch_window(world, "night", "spec: {namespaceSelectors: [{}, {}]}");
        break;
    case 5:
        simulation_delete_window(world, "night");
        simulation_add_window(world, "night");
        break;
    case 6:
        simulation_add_window(world, "rival");
        break;
    default:
        break;
    }
}

/* $ADMIT_SIMULATIONS asks for more runs. */
TEST(many_faults_and_meddling_users)
{
    const char *asked = getenv("ADMIT_SIMULATIONS");
    uint64_t runs = asked ? strtoull(asked, NULL, 10) : 60;
    size_t sleeps = 0;
    for (uint64_t seed = 1; seed <= runs; seed++) {
        simulation world = {.fault_odds = 10 + seed % 40, .seed = seed};
        world.replicas[1].skew = (int64_t)(seed % 7) - 3;
        simulation_start(&world);
        while (world.second < 3 * MINUTE_SECONDS) {
            simulation_run_until(&world, world.second + 6);
            meddle(&world);
        }
        simulation_finish(&world);
        sleeps += world.sleeps;
    }
    assert_true(sleeps > runs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_at_each_step),
        cmocka_unit_test(a_start_that_arrives_after_its_restoring_is_undone),
        cmocka_unit_test(many_faults_and_meddling_users),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
