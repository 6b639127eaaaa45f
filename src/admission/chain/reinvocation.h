/* The server's rule for running a mutating policy or webhook again: once, and only if it asked for
 * that and something changed the object after it ran. */
#ifndef ADMIT_ADMISSION_CHAIN_REINVOCATION_H
#define ADMIT_ADMISSION_CHAIN_REINVOCATION_H

#include "admission/chain/memo.h"
#include "admission/chain/step.h"

/* Call these around a step's work, with the object before it and after it. */
void reinvocation_begin(const admission_pass *pass, reinvocation_record *record, value object);
void reinvocation_end(reinvocation_record *record, value object);

/* Whether the policy or webhook known as `key` runs in this pass. */
bool reinvocation_allows(const admission_pass *pass, const reinvocation_record *record, str key);

/* The object has changed: all that is waiting becomes due. */
void reinvocation_note_change(const admission_pass *pass, reinvocation_record *record);

/* `key` has run, and wants to see later changes. */
void reinvocation_wait(const admission_pass *pass, reinvocation_record *record, str key);

#endif
