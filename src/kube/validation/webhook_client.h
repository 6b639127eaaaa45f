/* The `clientConfig` of an admission webhook, or of a CRD's conversion webhook. */
#ifndef ADMIT_KUBE_VALIDATION_WEBHOOK_CLIENT_H
#define ADMIT_KUBE_VALIDATION_WEBHOOK_CLIENT_H

#include "kube/field_error.h"

/* `client` is decoded and defaulted. */
void validate_webhook_client(field_errors *errors, const field_path *path, value client);

#endif
