/* Holds a decision against what a case expects. */
#ifndef ADMIT_CLI_TEST_EXPECTATION_H
#define ADMIT_CLI_TEST_EXPECTATION_H

#include "admission/decision.h"

/* What `expect` would have to be for the decision to meet it: equal to it if it does. If the
 * verdict is another, or there was none, it says all that is worth checking. `matched` is left as
 * it is. `policy` is the one under test, or empty. The result borrows from both. */
value expectation_met_by(arena *mem, value expect, str policy, const admission_decision *decision);

/* Why the policy should or should not have matched; empty if all is well. */
str expectation_match_problem(arena *mem, value expect, str policy,
                              const admission_decision *decision);

#endif
