/* Engines and decisions for tests, from YAML text. All of it lasts until the program ends. */
#ifndef ADMIT_TESTS_SUPPORT_CLUSTER_H
#define ADMIT_TESTS_SUPPORT_CLUSTER_H

#include "admission/engine.h"

/* 2030-01-04T12:00:00Z, a Friday. */
#define TEST_NOW INT64_C(1893758400)

/* An engine for 1.34 that has been given a YAML list of objects, but is not finished. */
admission_engine *test_engine_unfinished(const char *objects);

/* The same, finished. Fails the test if the state is refused. */
const admission_engine *test_engine(const char *objects);

/* The same, with a journal in each decision. */
const admission_engine *test_traced_engine(const char *objects);

/* A traced one, finished whatever its problems, with all its objects to be linted. */
const admission_engine *test_linted_engine(const char *objects);

/* The answer to a manifest or an AdmissionReview. Fails the test if there is none. */
admission_decision test_decide(const admission_engine *engine, const char *document);

#endif
