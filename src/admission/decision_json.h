/* A decision in the form of `admit check -o json`. */
#ifndef ADMIT_ADMISSION_DECISION_JSON_H
#define ADMIT_ADMISSION_DECISION_JSON_H

#include "admission/decision.h"

/* Adds the members from "allowed" on, without the braces around them. `object`, which may be
 * absent, is shown as the admitted one. */
void decision_write_json(buffer *out, arena *scratch, const admission_decision *decision,
                         value object);

#endif
