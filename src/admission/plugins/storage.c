/* The plugins about volumes: DefaultStorageClass, StorageObjectInUseProtection and
 * PersistentVolumeClaimResize. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "kube/object.h"
#include "kube/syntax/quantity.h"

#define STORAGE_CLASS STATE_TYPE("storage.k8s.io", "StorageClass")

static value set_default_class(const admission_pass *pass, value claim)
{
    if (!pass_creates(pass, "", "persistentvolumeclaims") ||
        value_is_set(claim_storage_class(claim))) {
        return claim;
    }
    value class =
        pass_default_class(pass, STORAGE_CLASS, "storageclass.kubernetes.io/is-default-class",
                           "storageclass.beta.kubernetes.io/is-default-class");
    return value_with_at(pass->mem, claim, "spec.storageClassName",
                         value_string_or_absent(object_name(class)));
}

const admission_step plugin_default_storage_class = {.name = "DefaultStorageClass",
                                                     .mutate = set_default_class};

static const char *protection_for(const admission_pass *pass)
{
    if (pass_creates(pass, "", "persistentvolumeclaims")) {
        return "kubernetes.io/pvc-protection";
    }
    if (pass_creates(pass, "", "persistentvolumes")) {
        return "kubernetes.io/pv-protection";
    }
    if (pass_creates(pass, "storage.k8s.io", "volumeattributesclasses")) {
        return "kubernetes.io/vac-protection";
    }
    return NULL;
}

static value add_protection(const admission_pass *pass, value object)
{
    const char *finalizer = protection_for(pass);
    if (!finalizer) {
        return object;
    }
    value finalizers = value_at(object, "metadata.finalizers");
    if (value_list_has(finalizers, str_from(finalizer))) {
        return object;
    }
    return value_with_at(pass->mem, object, "metadata.finalizers",
                         value_append(pass->mem, finalizers, value_text(finalizer)));
}

const admission_step plugin_storage_protection = {.name = "StorageObjectInUseProtection",
                                                  .mutate = add_protection};

static bool class_allows_growth(const admission_pass *pass, value claim, value old_claim)
{
    str name = value_str(claim_storage_class(claim));
    if (!name.len || !str_equal(name, value_str(claim_storage_class(old_claim)))) {
        return false;
    }
    value class = state_get(pass->state, STORAGE_CLASS, STR(""), name);
    if (!value_is_set(class) && !pass->state->complete) {
        pass_note(pass, "StorageClass \"%.*s\" is not in the state, so its claims cannot grow",
                  STR_ARG(name));
    }
    return value_is_true(value_field(class, "allowVolumeExpansion"));
}

static quantity requested_size(const admission_pass *pass, value claim)
{
    return quantity_of(pass->mem, value_at(claim, "spec.resources.requests.storage"));
}

static void check_growth(const admission_pass *pass, value claim)
{
    value old_claim = pass->request->old_object;
    if (!pass_updates(pass, "", "persistentvolumeclaims") ||
        quantity_compare(requested_size(pass, claim), requested_size(pass, old_claim)) <= 0) {
        return;
    }
    if (!value_is_text(value_at(old_claim, "status.phase"), "Bound")) {
        pass_forbid(pass, "Only bound persistent volume claims can be expanded");
    } else if (!class_allows_growth(pass, claim, old_claim)) {
        pass_forbid(pass, "only dynamically provisioned pvc can be resized and the storageclass "
                          "that provisions the pvc must support resize");
    }
}

const admission_step plugin_claim_resize = {.name = "PersistentVolumeClaimResize",
                                            .validate = check_growth};
