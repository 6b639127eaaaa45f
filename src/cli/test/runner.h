/* Finds tests, runs their cases and, if asked, writes the answers back into their files. */
#ifndef ADMIT_CLI_TEST_RUNNER_H
#define ADMIT_CLI_TEST_RUNNER_H

#include "cli/test/output.h"
#include "cli/test/states.h"
#include "shim/regex.h"

typedef struct test_runner {
    test_states states;
    test_output output;
    const regex *filter; /* on the names of cases; NULL for all */
    int64_t now;
    bool update;
} test_runner;

/* False when memory has run out. */
bool run_tests(test_runner *runner, const str_list *paths);

#endif
