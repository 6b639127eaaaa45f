/* A fuzz target is one file that defines fuzz_one(). `make fuzz` runs it under libFuzzer, and `make
 * test` on the seeds and past findings in inputs/. */
#ifndef ADMIT_TESTS_FUZZ_FUZZ_H
#define ADMIT_TESTS_FUZZ_FUZZ_H

#include "base/str.h"

/* `mem` is empty, and small enough to run out. */
void fuzz_one(arena *mem, str input);

/* Ends the program if a property does not hold, unless memory has run out. */
#define REQUIRE(mem, property) fuzz_require(mem, property, #property)
void fuzz_require(const arena *mem, bool holds, const char *property);

/* Takes the first line from `input`. */
str fuzz_line(str *input);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
