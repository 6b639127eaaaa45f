/* The way of a request through the API server, from decoding to the last validating step. */
#ifndef ADMIT_ADMISSION_CHAIN_CHAIN_H
#define ADMIT_ADMISSION_CHAIN_CHAIN_H

#include "admission/chain/step.h"
#include "admission/engine.h"

typedef VECTOR(const admission_step *) step_list;

/* The steps that are on, in order. Fails for a name that is unknown, or in both lists. */
bool chain_select(arena *mem, const engine_options *options, step_list *steps, admit_error *err);

/* Fills in the pass's decision. */
void chain_run(const step_list *steps, admission_pass pass);

/* Its two phases, which a webhook runs apart. Both work on the decision's object. */
void chain_mutate(const step_list *steps, admission_pass *pass);
void chain_validate(const step_list *steps, admission_pass *pass);

/* The steps that are not plugins. Decoding gives the object that the first mutating step sees, and
 * decodes the old one in place; preparing comes between the phases, and may name the request. */
value chain_decode(const admission_pass *pass, admission_request *request);
value chain_prepare(const admission_pass *pass, admission_request *request, value object);
value chain_finish(const admission_pass *pass, value object);
extern const admission_step step_object_validation;

#endif
