/* The format of test files, as one table that both the checker and the JSON Schema read. Keys may
 * be added to admit/v1, but none may be removed or change its meaning. */
#ifndef ADMIT_CLI_TEST_FORMAT_H
#define ADMIT_CLI_TEST_FORMAT_H

#include "kube/field_error.h"

/* Adds what keeps `data` from being a test. Each error's `detail` says it all. */
void test_format_check(value data, field_errors *errors);

value test_format_schema(arena *mem);

#endif
