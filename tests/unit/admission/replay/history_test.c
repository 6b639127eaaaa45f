#include "admission/replay/history.h"

#include "support/values.h"

enum { POINTS = 6000, NAMES = 40, MOST_LAG = 50 };

static object_address address_of(uint64_t number)
{
    return (object_address){STR(""), STR("configmaps"), str_from(number % 2 ? "odd" : "even"),
                            str_format(test_arena(), "%02d", (int)number)};
}

static object_version logged(uint64_t resource_version)
{
    return (object_version){OBJECT_LOGGED, str_format(test_arena(), "%d", (int)resource_version),
                            resource_version, .uid_hash = 7};
}

TEST(a_reader_sees_its_own_point_while_old_ones_are_released)
{
    static int64_t held[POINTS + 1][NAMES]; /* after each point; 0 for nothing */
    object_history *history = history_new();
    uint64_t seed = 1;
    for (uint64_t point = 1; point <= POINTS; point++) {
        uint64_t changed = test_random(&seed, point % 3000 < 1500 ? NAMES : 2);
        bool deletes = !test_random(&seed, 3);
        object_version version =
            deletes ? (object_version){.knowledge = OBJECT_DELETED} : logged(point);
        version.uid_hash = 0;
        memcpy(held[point], held[point - 1], sizeof *held);
        held[point][changed] = deletes ? 0 : (int64_t)point;
        assert_true(history_put(history, point, address_of(changed), STR("ConfigMap"), version));
        history_release(history, point - MIN_OF(point, MOST_LAG));

        history_view view = {history, point - test_random(&seed, MIN_OF(point, MOST_LAG)),
                             .mem = test_arena()};
        uint64_t asked = test_random(&seed, NAMES);
        size_t alive = 0;
        value found;
        history_get(&view, address_of(asked), &found);
        assert_int_equal(value_integer(found), held[view.point - 1][asked]);
        for (size_t i = asked % 2; i < NAMES; i += 2) {
            alive += held[view.point - 1][i] > 0;
        }
        assert_int_equal(value_count(history_list(&view, address_of(asked))), alive);
    }
    history_free(history);
}

TEST(what_is_logged_late_is_ignored_and_a_deletion_is_forgotten_in_the_end)
{
    object_history *history = history_new();
    history_view view = {history, POINTS, .mem = test_arena()};
    object_address address = address_of(0);
    value found;
    history_put(history, 1, address, STR(""), logged(20));
    history_put(history, 2, address, STR(""), logged(10));
    history_get(&view, address, &found);
    assert_value(found, "20");
    history_put(history, 3, address, STR(""), (object_version){.knowledge = OBJECT_DELETED});
    history_put(history, 4, address, STR(""), logged(30));
    assert_int_equal(history_get(&view, address, &found), OBJECT_DELETED);
    history_release(history, POINTS - 1);
    assert_int_equal(history_get(&view, address, &found), OBJECT_UNSEEN);
    history_free(history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_sees_its_own_point_while_old_ones_are_released),
        cmocka_unit_test(what_is_logged_late_is_ignored_and_a_deletion_is_forgotten_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
