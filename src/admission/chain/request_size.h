/* The limits that a cluster puts on the size of an object. */
#ifndef ADMIT_ADMISSION_CHAIN_REQUEST_SIZE_H
#define ADMIT_ADMISSION_CHAIN_REQUEST_SIZE_H

#include "admission/chain/step.h"

/* Refuses an object that the server would not read. Notes one that only some clusters, or some ways
 * of sending it, would refuse. */
void check_request_size(const admission_pass *pass, value object);

#endif
