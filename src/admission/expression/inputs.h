/* What expressions see of a request: the CEL variables, their types and their values. */
#ifndef ADMIT_ADMISSION_EXPRESSION_INPUTS_H
#define ADMIT_ADMISSION_EXPRESSION_INPUTS_H

#include "admission/chain/step.h"
#include "cel/env.h"

typedef enum input_slot {
    INPUT_OBJECT,
    INPUT_OLD_OBJECT,
    INPUT_PARAMS,
    INPUT_REQUEST,
    INPUT_NAMESPACE,
    INPUT_AUTHORIZER,
    INPUT_REQUEST_AUTHORIZER,
    INPUT_COUNT,
} input_slot;

/* Fills in the declarations of a policy's expression. The objects and parameters are dynamic. */
void inputs_declare(cel_variable variables[INPUT_COUNT], bool has_params, bool has_authorizer);

/* A request in the version that a rule asked for. */
typedef struct request_view {
    const kube_kind *resource;
    const kube_kind *kind;
    value object;
    value old_object;
} request_view;

/* Converts the objects to `resource`'s version. If admit cannot, it gives the request up. */
bool request_view_make(const admission_pass *pass, const kube_kind *resource, value object,
                       request_view *view);

/* `request`: an AdmissionRequest whose uid is empty and whose objects are null. */
value input_request(const admission_pass *pass);

/* The same, as if the request had been made for this resource and kind. */
value input_request_as(const admission_pass *pass, const kube_kind *resource,
                       const kube_kind *kind);

/* `namespaceObject`: null for a cluster-scoped resource and for a Namespace itself, and absent if
 * the Namespace does not exist. Validations see less of its metadata than is `whole`. */
value input_namespace(const admission_pass *pass, bool whole);

/* `authorizer`, or `authorizer.requestResource`. */
value input_authorizer(const admission_pass *pass, bool for_request);

#endif
