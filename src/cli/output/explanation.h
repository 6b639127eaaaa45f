/* A decision step by step, from its journal, as text for people. */
#ifndef ADMIT_CLI_OUTPUT_EXPLANATION_H
#define ADMIT_CLI_OUTPUT_EXPLANATION_H

#include "cli/report/report.h"

typedef struct explanation_options {
    bool colour;
    str_list only; /* policies, windows and webhooks to show; empty for all, and the other steps */
} explanation_options;

/* True if the state has a policy, window or webhook configuration of this name. */
bool state_has_judge(const kube_state *state, str name);

/* Adds indented lines. The decision must come from a traced engine. Nothing of a Secret is shown
 * but its metadata and type. */
void explanation_write(buffer *out, const judged_request *judged, explanation_options options);

#endif
