/* Tells the journal of a traced pass how a ChangeWindow, or one of its entries, met the request. */
#ifndef ADMIT_ADMISSION_WINDOW_REMARK_H
#define ADMIT_ADMISSION_WINDOW_REMARK_H

#include "admission/window/match.h"

void remark_on_window(const window_request *request, const change_window *window,
                      window_match match);
void remark_on_entry(const window_request *request, const change_window *window,
                     const window_entry *entry, window_match match);

#endif
