#include "base/buffer.h"
#include "support/test.h"

TEST(running_out_is_sticky_until_a_reset)
{
    arena mem = arena_make(1 << 16);
    assert_non_null(arena_alloc(&mem, 100));
    assert_null(arena_alloc(&mem, 1 << 17));
    assert_true(arena_failed(&mem));
    arena_reset(&mem);
    assert_false(arena_failed(&mem));
    assert_null(arena_alloc_array(&mem, SIZE_MAX / 2, 4));
    arena_free(&mem);
}

static void count_release(void *counter)
{
    ++*(int *)counter;
}

TEST(a_rewind_releases_only_what_came_after_the_mark)
{
    arena mem = arena_make(0);
    int early = 0;
    int late = 0;
    arena_on_release(&mem, count_release, &early);
    str kept = str_copy(&mem, STR("kept"));
    arena_mark mark = arena_position(&mem);
    arena_on_release(&mem, count_release, &late);
    assert_non_null(arena_alloc(&mem, 1 << 21));
    arena_rewind(&mem, mark);
    assert_true(early == 0 && late == 1);
    assert_str(kept, "kept");
    arena_free(&mem);
    assert_true(early == 1 && late == 1);
}

TEST(interleaved_buffers_keep_their_text)
{
    buffer buffers[2] = {buffer_make(test_arena()), buffer_make(test_arena())};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        size_t which = test_random(&seed, 2);
        buffer_add_repeated(&buffers[which], "ab"[which], test_random(&seed, 300));
    }
    assert_true(buffers[0].len > 100000);
    assert_int_equal(str_find_byte(buffer_str(&buffers[0]), 'b'), STR_NOT_FOUND);
    assert_int_equal(str_find_byte(buffer_str(&buffers[1]), 'a'), STR_NOT_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_is_sticky_until_a_reset),
        cmocka_unit_test(a_rewind_releases_only_what_came_after_the_mark),
        cmocka_unit_test(interleaved_buffers_keep_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
