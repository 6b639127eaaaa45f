/* Fills an engine from files, and puts what is wrong with them into words. Reports are whole lines
 * that start with file:line, and are safe for a terminal. */
#ifndef ADMIT_ADMISSION_LOAD_H
#define ADMIT_ADMISSION_LOAD_H

#include "admission/engine.h"
#include "input/document.h"

/* Adds the objects under each path to `objects`, reading them into `mem`. False, with every cause
 * in `report`, if anything cannot be read or a path holds no object. */
bool load_objects(arena *mem, const str_list *paths, input_objects *objects, buffer *report);

/* load_objects() into an engine that is not yet finished. Each object's `source.document` is its
 * input_object. */
bool load_into_engine(admission_engine *engine, const str_list *paths, buffer *report);

/* The objects under each path as a state of their own, in `mem`, with the kinds of `cluster`. They
 * are decoded but not validated. NULL, with every cause in `report`, if any cannot be. */
const kube_state *load_stored_objects(arena *mem, const kube_state *cluster, const str_list *paths,
                                      str default_namespace, buffer *report);

/* The line of the problem's field, or else of its object. */
uint32_t problem_line(const engine_problem *problem);

/* Adds the engine's errors and remarks to `report`. */
void describe_problems(const admission_engine *engine, buffer *report);

#endif
