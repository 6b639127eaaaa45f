/* A line on standard error that shows how far a long run has come, if that is a terminal. */
#ifndef ADMIT_CLI_REPORT_PROGRESS_H
#define ADMIT_CLI_REPORT_PROGRESS_H

#include "cli/report/report.h"

/* Starts zeroed. */
typedef struct progress_line {
    int64_t due_ms;
    bool is_off;
    bool is_shown;
} progress_line;

void progress_update(progress_line *line, const report_tally *tally);

/* Call it before anything else is written to the terminal. */
void progress_erase(progress_line *line);

#endif
