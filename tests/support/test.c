#include "support/test.h"

static arena scratch;

arena *test_arena(void)
{
    return &scratch;
}

__attribute__((destructor)) static void free_scratch(void)
{
    arena_free(&scratch);
}

void test_assert_contains(str actual, const char *part, const char *file, int line)
{
    if (!str_contains(actual, str_from(part))) {
        print_error("\"%s\" is not in \"%.*s\"\n", part, STR_ARG(actual));
        _fail(file, line);
    }
}

uint64_t test_random(uint64_t *seed, uint64_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*seed ^ (*seed >> 32)) * 0x9e3779b97f4a7c15U;
    return (mixed ^ (mixed >> 29)) % bound;
}
