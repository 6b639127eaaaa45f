/* What watches make of the rulebook and of the Namespace cache. */
#include "server/namespaces.h"
#include "server/window_feed.h"
#include "support/cluster.h"
#include "support/test.h"
#include "support/values.h"

#define WINDOW_FORMAT                                                                \
    "{apiVersion: addons.projectcapsule.dev/v1alpha1, kind: ChangeWindow,"           \
    " metadata: {name: %s, uid: u, generation: %d}, status: {pendingResources: %d}," \
    " spec: {schedules: [{name: s, cron: '%s', duration: 1h}], targets: [{name: t, kind: Node}]}}"

static const char *window_text(const char *name, int generation, int pending, const char *cron)
{
    return str_to_c(test_arena(),
                    str_format(test_arena(), WINDOW_FORMAT, name, generation, pending, cron));
}

static value window(const char *name, int generation, int pending)
{
    return test_yaml(window_text(name, generation, pending, "0 0 * * *"));
}

typedef struct fixture {
    rulebook_shelf shelf;
    server_metrics metrics;
    window_feed feed;
} fixture;

static void set_up(fixture *made, const char *given)
{
    *made = (fixture){shelf_make(STR("")), .feed = {&made->shelf, .metrics = &made->metrics}};
    shared_arena *owner = shared_new();
    assert_true(shelf_set_engine(&made->shelf, test_engine(given), owner));
    shared_release(owner);
}

static void feed(fixture *to, watch_event_type type, value object)
{
    assert_true(window_feed_apply(&to->feed, &(watch_event){type, .object = object}));
}

static str watched_names(fixture *of)
{
    buffer names = buffer_make(test_arena());
    const rulebook *book = rulebook_acquire(&of->shelf);
    for (size_t i = 0; i < book->watched.count; i++) {
        buffer_add(&names, book->watched.items[i].name);
    }
    rulebook_release(book);
    return buffer_str(&names);
}

TEST(a_list_counts_only_once_it_has_ended)
{
    static const struct {
        watch_event_type type;
        const char *name;
        const char *held; /* afterwards */
    } steps[] = {
        {WATCH_LIST_STARTED, "", ""}, {WATCH_PUT, "b", ""},        {WATCH_PUT, "a", ""},
        {WATCH_LIST_ENDED, "", "ab"}, {WATCH_CONNECTED, "", "ab"}, {WATCH_PUT, "c", "abc"},
        {WATCH_PUT, "c", "abc"},      {WATCH_DELETED, "a", "bc"},  {WATCH_LIST_STARTED, "", "bc"},
        {WATCH_PUT, "a", "bc"},       {WATCH_FAILED, "", "bc"},    {WATCH_LIST_STARTED, "", "bc"},
        {WATCH_PUT, "c", "bc"},       {WATCH_LIST_ENDED, "", "c"},
    };
    fixture server;
    set_up(&server, "[]");
    namespace_cache cache = namespaces_make();
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        value object = window(steps[i].name[0] ? steps[i].name : "none", 1, 0);
        feed(&server, steps[i].type, object);
        assert_str(watched_names(&server), steps[i].held);
        namespaces_apply(&cache, &(watch_event){steps[i].type, .object = object});
        for (const char *name = "abc"; *name; name++) {
            assert_int_equal(value_is_set(namespaces_get(&cache, test_arena(), (str){name, 1})),
                             strchr(steps[i].held, *name) != NULL);
        }
    }
    namespaces_clear(&cache);
    shelf_clear(&server.shelf);
}

TEST(a_window_is_compiled_once_a_generation_and_outlives_its_edition)
{
    fixture server;
    set_up(&server, "[]");
    const value versions[] = {window("a", 1, 0), window("a", 1, 7),
                              test_yaml(window_text("a", 2, 7, "never"))};
    const rulebook *books[COUNT_OF(versions)];
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        feed(&server, WATCH_PUT, versions[i]);
        books[i] = rulebook_acquire(&server.shelf);
    }
    shelf_clear(&server.shelf);
    const watched_window *second = rulebook_find_watched(books[1], STR("a"));
    const watched_window *third = rulebook_find_watched(books[2], STR("a"));
    assert_ptr_equal(books[0]->watched.items[0].compiled, second->compiled);
    rulebook_release(books[0]);
    assert_int_equal(value_integer(value_at(second->object, "status.pendingResources")), 7);
    assert_ptr_not_equal(second->compiled, third->compiled);
    assert_str_contains(third->problem, "spec.schedules[0].cron");
    assert_int_equal(server.metrics.series[METRIC_INVALID_WINDOWS], 1);
    rulebook_release(books[1]);
    rulebook_release(books[2]);
}

TEST(a_given_window_replaces_the_clusters)
{
    fixture server;
    set_up(&server, str_to_c(test_arena(), str_format(test_arena(), "[%s]",
                                                      window_text("a", 1, 0, "0 0 * * *"))));
    feed(&server, WATCH_PUT, window("a", 1, 0));
    feed(&server, WATCH_PUT, window("b", 1, 0));
    const rulebook *book = rulebook_acquire(&server.shelf);
    size_t count = 0;
    const change_window *const *enforced = window_set_list(book->windows, &count);
    assert_int_equal(count, 2);
    assert_ptr_not_equal(enforced[0], book->watched.items[0].compiled);
    assert_ptr_equal(enforced[1], book->watched.items[1].compiled);
    rulebook_release(book);
    shelf_clear(&server.shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_counts_only_once_it_has_ended),
        cmocka_unit_test(a_window_is_compiled_once_a_generation_and_outlives_its_edition),
        cmocka_unit_test(a_given_window_replaces_the_clusters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
