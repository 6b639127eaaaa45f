/* The inside of the library's answer, which decisions and evaluations both fill in. */
#ifndef ADMIT_API_ANSWER_H
#define ADMIT_API_ANSWER_H

#include "admission/decision.h"
#include "admit/admit.h"
#include "kube/release.h"

struct admit_answer {
    arena mem;
    const char *message;
    const char *json; /* NULL while a decision's is not yet written */
    admission_decision decision;
    uint64_t cost;
};

/* Forgets the last call. */
void answer_reset(admit_answer *answer);

/* Sets the message; or, if memory has run out, says that. Returns false. */
bool answer_fail(admit_answer *answer, str message);

/* The release that a caller's `minor` stands for; false if there is none. */
bool release_from_minor(unsigned minor, kube_release *release);

#endif
