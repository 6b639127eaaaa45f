/* What users see of the controller. simulation_test.c has the faults. */
#include "support/simulation.h"

#include "base/base64.h"
#include "kube/object.h"
#include "support/values.h"
#include "value/edit.h"

enum { READY, ACTIVE };
enum { WEB };

static value window_of(const simulation *world)
{
    return fake_get(&world->api, "changewindows", "night");
}

static str reason_of(const simulation *world, size_t condition)
{
    return value_field_str(value_item(value_at(window_of(world), "status.conditions"), condition),
                           "reason");
}

static str event_reasons(const simulation *world)
{
    str_list reasons = {0};
    for (size_t i = 0; i < world->api.records.count; i++) {
        const fake_record *record = &world->api.records.items[i];
        if (str_is(record->resource, "events")) {
            VECTOR_PUSH(test_arena(), &reasons, value_field_str(record->object, "reason"));
        }
    }
    return str_join(test_arena(), reasons.items, reasons.count, STR(" "));
}

TEST(status_and_events_follow_the_window)
{
    simulation world = {0};
    simulation_start(&world);
    simulation_run_until(&world, 0);
    assert_value(
        value_without(test_arena(), value_field(window_of(&world), "status"), "conditions"),
        "{observedGeneration: 1, active: true, pendingResources: 3, windowStart: "
        "'2030-01-01T00:00:00Z', windowEnd: '2030-01-01T00:00:40Z', nextTransition: "
        "'2030-01-01T00:00:40Z'}");
    assert_true(window_is_held(window_of(&world)));

    size_t writes = world.writes;
    simulation_patch_window(&world, "night", "metadata: {labels: {a: b}}");
    simulation_run_until(&world, 38);
    assert_int_equal(world.writes, writes);

    simulation_run_until(&world, 40);
    assert_value(value_at(window_of(&world), "status.nextTransition"), "'2030-01-01T00:01:00Z'");
    assert_false(window_is_held(window_of(&world)));
    assert_str(event_reasons(&world), "Planned Active Finished");
    simulation_finish(&world);
}

TEST(a_window_that_cannot_open_says_why)
{
    static const char *const cases[][3] = {
        {"spec: {schedules: [{name: a, cron: '0 0 30 2 *', duration: 1h}]}", "Ready",
         "Unscheduled"},
        {"spec: {schedules: [{name: a, cron: never, duration: 1h}]}", "Invalid", "Unknown"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        simulation world = {0};
        simulation_start(&world);
        simulation_run_until(&world, 10);
        simulation_patch_window(&world, "night", cases[i][0]);
        simulation_run_until(&world, 12);
        assert_str(reason_of(&world, READY), cases[i][1]);
        assert_str(reason_of(&world, ACTIVE), cases[i][2]);
        assert_int_equal(simulation_size(&world, WEB), 3);
        simulation_finish(&world);
    }
}

TEST(a_journal_of_a_later_release_is_left_alone)
{
    simulation world = {0};
    simulation_start(&world);
    simulation_run_until(&world, 10);
    arena *mem = test_arena();
    value known = VALUE_OBJECT(
        mem, {"data", value_field(fake_get(&world.api, "secrets", "journal.night"), "data")});
    value text = value_string(base64_encode(mem, STR("{\"version\": 2}")));
    fake_patch(&world.api, "secrets", "journal.night",
               VALUE_OBJECT(mem, {"data", VALUE_OBJECT(mem, {"journal.json", text})}));
    value later = fake_get(&world.api, "secrets", "journal.night");
    simulation_delete_window(&world, "night");
    simulation_run_until(&world, 110);
    assert_str(reason_of(&world, READY), "JournalUnreadable");
    assert_equal_values(fake_get(&world.api, "secrets", "journal.night"), later);
    fake_patch(&world.api, "secrets", "journal.night", known);
    simulation_finish(&world);
}

TEST(a_journal_that_is_forced_away_is_not_made_up)
{
    simulation world = {0};
    simulation_start(&world);
    simulation_run_until(&world, 10);
    fake_patch(&world.api, "secrets", "journal.night", test_yaml("metadata: {finalizers: []}"));
    fake_delete(&world.api, "secrets", "journal.night");
    simulation_patch_window(&world, "night", "{}");
    simulation_run_until(&world, 20);
    assert_str(reason_of(&world, READY), "JournalLost");
    assert_false(window_is_held(window_of(&world)));
    for (size_t i = 0; i < SIMULATED_OBJECTS; i++) {
        simulation_resize(&world, i, 8);
    }
    simulation_run_until(&world, 58);
    assert_str(reason_of(&world, READY), "Ready");
    assert_int_equal(simulation_size(&world, WEB), 8);
    simulation_finish(&world);
}

TEST(a_missed_window_is_not_replayed)
{
    simulation world = {0};
    simulation_start(&world);
    world.replicas[0].busy = world.replicas[1].busy = true;
    simulation_run_until(&world, 40);
    world.replicas[0].busy = world.replicas[1].busy = false;
    simulation_run_until(&world, 58);
    simulation_finish(&world);
    assert_int_equal(world.sleeps, 0);
}

static bool leads(simulation *world, size_t replica)
{
    return lease_keep(&world->replicas[replica].controller.lease);
}

TEST(the_lease_passes_on_only_after_its_holder_has_stopped)
{
    simulation world = {0};
    simulation_start(&world);
    simulation_run_until(&world, 0);
    assert_true(leads(&world, 0));
    world.replicas[0].busy = true;
    simulation_run_until(&world, 14);
    assert_false(leads(&world, 1));
    api_request read = {.target = {.resource = STR("secrets")}};
    assert_str_contains(
        lease_call(&world.replicas[0].controller.lease, test_arena(), &read).failure,
        "no longer holds");
    simulation_run_until(&world, 16);
    assert_true(leads(&world, 1));

    world.replicas[0].busy = false;
    lease_give_up(&world.replicas[1].controller.lease);
    simulation_run_until(&world, 18);
    assert_true(leads(&world, 0));
    assert_value(value_at(fake_get(&world.api, "leases", LEASE_NAME), "spec.leaseTransitions"),
                 "2");
    simulation_finish(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(status_and_events_follow_the_window),
        cmocka_unit_test(a_window_that_cannot_open_says_why),
        cmocka_unit_test(a_journal_of_a_later_release_is_left_alone),
        cmocka_unit_test(a_journal_that_is_forced_away_is_not_made_up),
        cmocka_unit_test(a_missed_window_is_not_replayed),
        cmocka_unit_test(the_lease_passes_on_only_after_its_holder_has_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
