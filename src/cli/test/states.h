/* The engines that tests run on. Tests that name the same state share one. */
#ifndef ADMIT_CLI_TEST_STATES_H
#define ADMIT_CLI_TEST_STATES_H

#include "admission/trace/coverage.h"
#include "cli/test/case.h"

typedef struct test_state test_state;

/* Set the first three fields; the rest start zeroed. All of it lasts until `mem` is given back. */
typedef struct test_states {
    arena *mem;
    kube_release release; /* for every test; 0 leaves it to each */
    coverage *seen;       /* watches each traced engine; may be NULL */
    table by_settings;
} test_states;

/* NULL, with the cause and its line in `err`, if the test's settings are wrong. */
test_state *test_state_of(test_states *states, const test_document *test, admit_error *err);

/* Loads it when it is first asked for, and tells the user of its problems. NULL if it is broken. */
const admission_engine *test_state_engine(test_state *state, bool traced);

#endif
