/* A decision as the AdmissionReview that a webhook answers with. */
#ifndef ADMIT_SERVER_RESPONSE_H
#define ADMIT_SERVER_RESPONSE_H

#include "admission/decision.h"

/* `patch` is a list of JSON Patch operations, and may be empty or absent. */
str response_text(arena *mem, str uid, const admission_decision *decision, value patch);

#endif
