/* What every unit test includes: cmocka, a scratch arena and seeded random numbers. */
#ifndef ADMIT_TESTS_SUPPORT_TEST_H
#define ADMIT_TESTS_SUPPORT_TEST_H

#include "base/str.h"

#include <setjmp.h>

#include <cmocka.h>

/* Declares a test. List it in main() with cmocka_unit_test(). */
#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

/* An arena that lasts until the program ends. */
arena *test_arena(void);

#define assert_str(actual, expected) assert_string_equal(str_to_c(test_arena(), actual), expected)
#define assert_str_contains(actual, part) test_assert_contains(actual, part, __FILE__, __LINE__)
void test_assert_contains(str actual, const char *part, const char *file, int line);

/* The next number below `bound` in the sequence that `seed` stands for. */
uint64_t test_random(uint64_t *seed, uint64_t bound);

#endif
