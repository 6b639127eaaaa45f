/* Narrows a set of ChangeWindows to the few that are worth matching against a request. */
#ifndef ADMIT_ADMISSION_WINDOW_SET_H
#define ADMIT_ADMISSION_WINDOW_SET_H

#include "admission/window/model.h"

typedef VECTOR(const change_window *) window_list;

/* By name, in the pass's arena: every window that may apply, and perhaps some that do not. */
window_list window_set_candidates(const window_set *set, const admission_pass *pass, value object);

bool window_set_forecasts(const window_set *set);

#endif
