/* What a ChangeWindow does, in words. Results live in `mem`, and hold the user's own text. */
#ifndef ADMIT_ADMISSION_WINDOW_SUMMARY_H
#define ADMIT_ADMISSION_WINDOW_SUMMARY_H

#include "admission/window/model.h"

#define ALL_TARGETS (~(target_mask)0)

/* "apps/v1 Deployment (team=shop), v1 Pod" */
str summarise_targets(arena *mem, const change_window *window, target_mask targets);

/* "namespaces with tier=production", or "all namespaces" */
str summarise_namespaces(arena *mem, const change_window *window);

/* "CREATE, UPDATE" */
str summarise_operations(arena *mem, const window_entry *entry);

/* "the object itself, /scale" */
str summarise_subresources(arena *mem, const window_entry *entry);

/* "everyone except group on-call" */
str summarise_audience(arena *mem, const window_entry *entry);

/* "while open", or "from 2h0m0s before it opens" */
str summarise_moment(arena *mem, const window_entry *entry);

/* A sentence for each entry, and then for each action. */
str_list summarise_window(arena *mem, const change_window *window);

#endif
