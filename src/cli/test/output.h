/* Tells the user how each case went, in the format that was asked for. */
#ifndef ADMIT_CLI_TEST_OUTPUT_H
#define ADMIT_CLI_TEST_OUTPUT_H

#include "cli/output/results.h"
#include "cli/test/case.h"

typedef enum case_outcome {
    CASE_PASSED,
    CASE_UPDATED,
    CASE_FAILED,
    CASE_BROKEN, /* admit could not run it */
    CASE_OUTCOMES,
} case_outcome;

typedef struct test_output {
    bool json;
    result_stream stream; /* its format is NULL for text and JSON */
    bool verbose;
    bool colour;
    size_t counts[CASE_OUTCOMES];
    bool troubled; /* by something other than a case */
} test_output;

static inline bool test_output_is_text(const test_output *output)
{
    return !output->json && !output->stream.format;
}

/* `details` is indented lines that are safe for a terminal; `cause` is one line, or empty. */
void test_output_case(test_output *output, arena *mem, const test_case *subject,
                      case_outcome outcome, str cause, str details);

/* A line on standard error. */
void test_output_error(arena *mem, str file, uint32_t line, str cause);

/* The same, and a record, for something that keeps a whole test from running. */
void test_output_trouble(test_output *output, arena *mem, str file, uint32_t line, str cause);

size_t test_output_total(const test_output *output);

/* In text, the totals. */
void test_output_summary(const test_output *output, arena *mem);

#endif
