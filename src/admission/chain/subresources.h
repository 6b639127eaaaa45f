/* What the server checks of the bodies that it acts on but does not store: a Scale, a Binding, an
 * Eviction, and DeleteOptions. */
#ifndef ADMIT_ADMISSION_CHAIN_SUBRESOURCES_H
#define ADMIT_ADMISSION_CHAIN_SUBRESOURCES_H

#include "admission/chain/step.h"

/* Refuses an invalid body, as the mutating steps left it. False for a kind that is stored. */
bool validate_subresource_body(const admission_pass *pass, value body);

/* Refuses invalid DeleteOptions. */
void validate_delete_options(const admission_pass *pass, value options);

#endif
