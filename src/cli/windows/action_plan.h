/* `admit windows --plan`: what the actions of ChangeWindows would write. It writes nothing. */
#ifndef ADMIT_CLI_WINDOWS_ACTION_PLAN_H
#define ADMIT_CLI_WINDOWS_ACTION_PLAN_H

#include "admission/engine.h"
#include "admission/window/schedule.h"
#include "cli/command.h"

/* Plans each ChangeWindow's first window in `period`, from the objects as they are now. */
exit_status print_action_plan(const cli_call *call, const admission_engine *engine,
                              time_span period, bool as_json);

#endif
