/* Coverage for people and for tools. Each way that a point should go is one outcome. */
#ifndef ADMIT_CLI_TEST_COVERAGE_REPORT_H
#define ADMIT_CLI_TEST_COVERAGE_REPORT_H

#include "admission/trace/coverage.h"

/* Rounded down to a tenth, so that only full coverage gives 100. With no points it is 0. */
double coverage_percent(const coverage *seen);

/* "never false: c.image != ''"; empty for a point that is covered. */
str coverage_gap(arena *mem, const coverage_point *point);

/* Puts the points in order of file and line, as the writers need them. */
void coverage_sort_points(coverage *seen);

/* A line for each gap, then the totals. */
void coverage_write_text(buffer *out, const coverage *seen);

void coverage_write_lcov(buffer *out, const coverage *seen);

#endif
