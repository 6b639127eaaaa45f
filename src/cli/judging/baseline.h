/* --baseline: a second set of policies, whose answers are compared with those of -p. */
#ifndef ADMIT_CLI_JUDGING_BASELINE_H
#define ADMIT_CLI_JUDGING_BASELINE_H

#include "admission/engine.h"
#include "cli/command.h"

extern const cli_option_group baseline_options;

typedef struct engine_pair {
    admission_engine *own;
    admission_engine *baseline; /* NULL without --baseline */
    bool troubled;
} engine_pair;

/* As load_engine(). */
typedef admission_engine *engine_loader(const cli_call *call, bool *troubled);

/* False, after telling the user, if they cannot be used. Close them either way. */
bool load_engines(const cli_call *call, engine_loader *load, engine_pair *engines);

/* Frees them. Returns `status`, or trouble if there was some in loading. */
exit_status close_engines(engine_pair *engines, exit_status status);

#endif
