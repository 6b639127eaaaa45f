#include "cli/report/progress.h"

#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

enum { QUIET_START_MS = 500, REDRAW_MS = 200 };

#define ERASE_LINE "\r\x1b[K"

void progress_update(progress_line *line, const report_tally *tally)
{
    if (line->is_off) {
        return;
    }
    int64_t now = monotonic_ms();
    if (!line->due_ms) {
        line->due_ms = now + QUIET_START_MS;
    }
    if (now < line->due_ms) {
        return;
    }
    line->due_ms = now + REDRAW_MS;
    line->is_off = !isatty(STDERR_FILENO);
    line->is_shown = !line->is_off;
    const size_t *count = tally->verdicts;
    if (line->is_shown) {
        fprintf(stderr, ERASE_LINE "%zu judged, %zu denied, %zu not checked (Ctrl-C ends early)",
                count[VERDICT_DENIED] + count[VERDICT_PASSED] + count[VERDICT_UNMATCHED],
                count[VERDICT_DENIED], count[VERDICT_FAILED]);
    }
}

void progress_erase(progress_line *line)
{
    if (line->is_shown) {
        fputs(ERASE_LINE, stderr);
    }
    line->is_shown = false;
}
