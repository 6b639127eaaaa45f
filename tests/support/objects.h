/* Built-in objects for tests, written as YAML with their apiVersion and kind. */
#ifndef ADMIT_TESTS_SUPPORT_OBJECTS_H
#define ADMIT_TESTS_SUPPORT_OBJECTS_H

#include "kube/kind.h"
#include "support/values.h"

/* Both fail the test for a kind that the release lacks, or an object that does not decode. */
const kube_kind *test_kind_of(kube_release release, value object);
value test_decoded(kube_release release, const char *yaml);

/* Compares what is at a dotted path; "absent" stands for nothing. */
#define assert_value_at(object, path, expected_yaml)                                 \
    assert_equal_values(value_at(object, path), strcmp(expected_yaml, "absent") != 0 \
                                                    ? test_yaml(expected_yaml)       \
                                                    : value_absent())

#endif
