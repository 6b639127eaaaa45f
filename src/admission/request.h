/* One request to the API server, as admission sees it. It borrows everything. */
#ifndef ADMIT_ADMISSION_REQUEST_H
#define ADMIT_ADMISSION_REQUEST_H

#include "base/error.h"
#include "kube/state/state.h"
#include "kube/user.h"

typedef enum admission_operation {
    OPERATION_CREATE,
    OPERATION_UPDATE,
    OPERATION_DELETE,
    OPERATION_CONNECT,
} admission_operation;

typedef struct admission_request {
    admission_operation operation;
    const kube_kind *kind;     /* of the object sent: Scale for deployments/scale. Never NULL. */
    const kube_kind *resource; /* of the resource addressed: Deployment. Never NULL. */
    str subresource;
    str namespace_name; /* empty for a cluster-scoped resource, but a Namespace has its own name */
    str name;           /* empty until a generateName has been resolved */
    kube_user user;
    bool dry_run;
    value object; /* as sent, before decoding; null for DELETE. Steps are given the current one. */
    value old_object; /* null for CREATE and CONNECT; steps see it decoded */
    value options;
    str uid;       /* of an AdmissionReview */
    value sent_as; /* an AdmissionReview's own `request`, or absent for a manifest */
} admission_request;

/* "CREATE" and so on. Parsing ignores case. */
const char *operation_name(admission_operation operation);
bool operation_parse(str text, admission_operation *operation);

/* True for a request to this resource itself, not to one of its subresources. */
static inline bool request_is_for(const admission_request *request, const char *group,
                                  const char *resource)
{
    return str_is(request->resource->resource, resource) && !request->subresource.len &&
           str_is(request->resource->group, group);
}

/* How manifests become requests. A zeroed one is kubectl's defaults. */
typedef struct manifest_options {
    str namespace_name; /* for manifests that name none; empty for "default" */
    kube_user user;     /* as given; the groups that authentication adds are added */
    bool operation_given;
    admission_operation operation;
    const kube_state *old_objects; /* stored objects that are not part of the state, or NULL */
} manifest_options;

/* An object that exists, and the manifest that it was made from if admit saw that happen. */
typedef struct applied_object {
    value object;
    value manifest;
} applied_object;

/* The user after impersonation, which adds the groups that such a user always has. */
kube_user user_authenticated(arena *mem, kube_user user);

/* The CreateOptions, UpdateOptions or DeleteOptions that kubectl sends. */
value kubectl_options(arena *mem, admission_operation operation);

bool document_is_review(value document);

/* Both fail, with the cause in `err`, for a document that is not what they take. */
bool request_from_review(arena *mem, const kube_state *state, value review,
                         admission_request *request, admit_error *err);
bool request_from_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                           value manifest, admission_request *request, admit_error *err);

/* Whichever of the two fits the document. */
static inline bool request_from_document(arena *mem, const kube_state *state,
                                         const manifest_options *options, value sent,
                                         admission_request *request, admit_error *err)
{
    return document_is_review(sent)
               ? request_from_review(mem, state, sent, request, err)
               : request_from_manifest(mem, state, options, sent, request, err);
}

/* request_from_manifest() in two halves: where the manifest goes; then the rest, given the object
 * that is stored there, or a zeroed one to look it up. An UPDATE is what `kubectl apply` would
 * send. If the object is nowhere to be found, it and a DELETE take the manifest itself for it. */
bool request_address_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                              value manifest, admission_request *request, admit_error *err);
bool request_complete_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                               applied_object stored, admission_request *request, admit_error *err);

/* Fails unless the document is a map with an apiVersion and a kind. */
bool manifest_check_head(value manifest, admit_error *err);

#endif
