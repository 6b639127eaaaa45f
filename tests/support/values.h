/* Values for tests, written as YAML (and so also as JSON). */
#ifndef ADMIT_TESTS_SUPPORT_VALUES_H
#define ADMIT_TESTS_SUPPORT_VALUES_H

#include "support/test.h"
#include "value/value.h"

/* Parse into test_arena(), or fail the test. Only JSON keeps 2.0 a double. */
value test_yaml(const char *text);
value test_json(const char *text);

/* Compares as value_equal() does, and prints both sides as JSON when they differ. */
#define assert_value(actual, expected_yaml) \
    test_assert_equal_values(actual, test_yaml(expected_yaml), __FILE__, __LINE__)
#define assert_equal_values(actual, expected) \
    test_assert_equal_values(actual, expected, __FILE__, __LINE__)
void test_assert_equal_values(value actual, value expected, const char *file, int line);

#endif
