/* Fills an engine from files, and puts what is wrong with them into words. Reports are whole lines
 * that start with file:line, and are safe for a terminal. */
#ifndef ADMIT_ADMISSION_LOAD_H
#define ADMIT_ADMISSION_LOAD_H

#include "admission/engine.h"
#include "input/document.h"

/* From best to worst. Any but the first has its causes in the report. */
typedef enum load_outcome {
    LOAD_COMPLETE,
    LOAD_SOME_EMPTY, /* a path held no object, but others did: usable, though never a pass */
    LOAD_FAILED,
} load_outcome;

/* Adds the objects under each path to `objects`, reading them into `mem`. */
load_outcome load_objects(arena *mem, const str_list *paths, input_objects *objects,
                          buffer *report);

/* load_objects() into an engine that is not yet finished. Each object's `source.document` is its
 * input_object. */
load_outcome load_into_engine(admission_engine *engine, const str_list *paths, buffer *report);

/* The same for documents in memory, which are copied. `name` stands for their file. */
load_outcome load_text_into_engine(admission_engine *engine, str name, str text, buffer *report);

/* load_into_engine(), with `source.is_linted` set. */
load_outcome load_for_linting(admission_engine *engine, const str_list *paths, buffer *report);

/* The objects under each path as a state of their own, in `mem`, with the kinds of `cluster`. They
 * are decoded but not validated. NULL, with every cause in `report`, if any cannot be. */
const kube_state *load_stored_objects(arena *mem, const kube_state *cluster, const str_list *paths,
                                      str default_namespace, buffer *report);

/* Add one problem, or all of the engine's errors and remarks, to `report`. */
void describe_problem(const engine_problem *problem, buffer *report);
void describe_problems(const admission_engine *engine, buffer *report);

#endif
