/* When ChangeWindows would next let a request through. */
#ifndef ADMIT_ADMISSION_WINDOW_FORECAST_H
#define ADMIT_ADMISSION_WINDOW_FORECAST_H

#include "admission/window/set.h"

typedef struct window_forecast {
    enum {
        FORECAST_AT,
        FORECAST_NOT_BEFORE, /* the search ended at `time` */
        FORECAST_NEVER,
    } outcome;
    int64_t time;
} window_forecast;

/* The first time, from the pass's on, at which no denial of these windows would refuse this same
 * request. It looks at least a year ahead, unless the windows open and close very often. */
window_forecast window_next_allowed(const window_list *windows, const admission_pass *pass,
                                    value object);

#endif
