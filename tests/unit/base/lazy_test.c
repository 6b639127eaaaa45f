#include "base/lazy.h"

#include "support/test.h"

#include <pthread.h>

typedef struct shared {
    lazy_pool *pool;
    lazy_slot slot;
    int *builds;
} shared;

static const void *build(arena *mem, const void *context)
{
    const shared *thing = context;
    ++*thing->builds;
    return arena_alloc(mem, 1);
}

static void *get(void *context)
{
    shared *thing = context;
    return (void *)lazy_get(thing->pool, &thing->slot, build, thing);
}

TEST(threads_share_one_build)
{
    int builds = 0;
    shared thing = {.pool = lazy_pool_make(test_arena()), .builds = &builds};
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, get, &thing), 0);
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *built = NULL;
        pthread_join(threads[i], &built);
        assert_non_null(built);
        assert_ptr_equal(built, get(&thing));
    }
    assert_int_equal(builds, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_one_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
