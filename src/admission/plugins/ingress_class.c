/* DefaultIngressClass: a new Ingress that names no class gets the default one. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "kube/object.h"

static value set_default_class(const admission_pass *pass, value ingress)
{
    if (!pass_creates(pass, "networking.k8s.io", "ingresses") ||
        value_is_set(value_at(ingress, "spec.ingressClassName")) ||
        value_is_set(object_annotation(ingress, "kubernetes.io/ingress.class"))) {
        return ingress;
    }
    value class = pass_default_class(pass, STATE_TYPE("networking.k8s.io", "IngressClass"),
                                     "ingressclass.kubernetes.io/is-default-class", NULL);
    return value_with_at(pass->mem, ingress, "spec.ingressClassName",
                         value_string_or_absent(object_name(class)));
}

const admission_step plugin_default_ingress_class = {.name = "DefaultIngressClass",
                                                     .mutate = set_default_class};
