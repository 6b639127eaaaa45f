/* Compiles and runs CEL for the tests of the language itself. Everything is in test_arena(). */
#ifndef ADMIT_TESTS_SUPPORT_LANGUAGE_H
#define ADMIT_TESTS_SUPPORT_LANGUAGE_H

#include "cel/program.h"
#include "support/test.h"

enum { TEST_SLOT_OBJECT, TEST_SLOT_LAZY, TEST_SLOT_COUNT };

/* Declares `object` and `lazy.value`, both dyn. */
cel_env test_language_env(void);

/* A run with a limit of 1,000,000, a sample `object`, and nothing for `lazy.value`. */
cel_run test_language_run(void);

/* Fails the test unless `source` compiles. */
const cel_program *test_language_compile(const cel_env *env, const char *source);

/* The value as Go prints it, or "error: " and the message. */
str test_language_result(const cel_program *program, cel_run *run);

/* The text of the failure to compile, or an empty string. */
str test_language_refusal(const char *source);

/* `open` so many times, `middle`, then `close` so many times. */
const char *test_nested(const char *open, const char *middle, const char *close, size_t count);

#endif
