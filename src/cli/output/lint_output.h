/* Writes the linter's reports to standard output. */
#ifndef ADMIT_CLI_OUTPUT_LINT_OUTPUT_H
#define ADMIT_CLI_OUTPUT_LINT_OUTPUT_H

#include "cli/output/results.h"
#include "lint/lint.h"

/* `format` is one of result_format_choice(), or empty for text. The reports' objects came from
 * load_for_linting(). False if one fails: for an error or, if `strict`, for any finding. */
bool write_lint_reports(arena *mem, const lint_reports *reports, str format, bool strict);

#endif
