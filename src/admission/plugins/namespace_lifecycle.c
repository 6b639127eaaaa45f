/* NamespaceLifecycle: objects need a namespace that exists and is not on its way out. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "base/quote.h"

static void check_request(const admission_pass *pass)
{
    const admission_request *request = pass->request;
    if (kube_kind_is(request->kind, "", "Namespace")) {
        if (request->operation == OPERATION_DELETE &&
            STR_IS_ANY(request->name, "default", "kube-system", "kube-public")) {
            pass_forbid(pass, "this namespace may not be deleted");
        }
        return;
    }
    bool creates = request->operation == OPERATION_CREATE;
    if (!request->namespace_name.len || (!creates && request->operation != OPERATION_UPDATE) ||
        request_is_for(request, "authorization.k8s.io", "localsubjectaccessreviews")) {
        return;
    }
    value namespace_object = pass_namespace(pass);
    if (!value_is_set(namespace_object)) {
        str message = STR_CONCAT(pass->mem, STR("namespaces "),
                                 str_quote(pass->mem, request->namespace_name), STR(" not found"));
        pass_deny(pass, 404, "NotFound", message);
    } else if (creates &&
               value_is_text(value_field(value_field(namespace_object, "status"), "phase"),
                             "Terminating")) {
        pass_forbid(pass,
                    "unable to create new content in namespace %.*s because it is being terminated",
                    STR_ARG(request->namespace_name));
    }
}

/* It changes nothing, but the server runs it in the mutating phase, ahead of validation. */
static value check_namespace(const admission_pass *pass, value object)
{
    check_request(pass);
    return object;
}

const admission_step plugin_namespace_lifecycle = {.name = "NamespaceLifecycle",
                                                   .mutate = check_namespace};
