#include "admission/chain/subresources.h"

#include "admission/custom/custom.h"
#include "admission/object.h"
#include "kube/object.h"
#include "kube/validation/validate.h"
#include "value/edit.h"

/* A custom resource's Scale has no rules of its own: its parent is updated, and validated. */
static void validate_scaled_parent(const admission_pass *pass, value scale)
{
    arena *mem = pass->mem;
    const admission_request *request = pass->request;
    const kube_kind *kind = request->resource;
    str path = value_field_str(kind->custom->scale, "specReplicasPath");
    value replicas = value_int(value_integer(value_at(scale, "spec.replicas")));
    value stored = object_convert(
        mem, pass->state, state_get_as(pass->state, kind, request->namespace_name, request->name),
        kind);
    field_errors errors = {.mem = mem};
    if (value_is_set(stored) && path.len) {
        stored = custom_as_stored(mem, kind, stored);
        value scaled = value_with_at(mem, stored, str_to_c(mem, str_skip(path, 1)), replicas);
        custom_validate(kind, STR(""), scaled, stored, &errors, &pass->decision->warnings);
    } else if (value_integer(replicas) < 0) {
        field_invalid(&errors, PATH_NAMED(NULL, path), replicas,
                      "should be a non-negative integer");
    } else {
        pass_note(pass, "%.*s \"%.*s\" is not in the state, so it is not validated at its new size",
                  STR_ARG(kind->kind), STR_ARG(request->name));
    }
    pass_refuse_invalid(pass, &errors);
}

static bool names_its_pod(const admission_pass *pass, value body)
{
    const admission_request *request = pass->request;
    if (request->subresource.len && !str_equal(object_name(body), request->name)) {
        pass_deny(pass, 400, "BadRequest",
                  STR_CONCAT(pass->mem, STR("name in URL does not match name in "),
                             request->kind->kind, STR(" object")));
    }
    return pass->decision->allowed;
}

static void validate_binding(const admission_pass *pass, value binding)
{
    static const char *const kinds[] = {"Node", "<empty>", NULL};
    if (!names_its_pod(pass, binding)) {
        return;
    }
    field_errors errors = {.mem = pass->mem};
    value kind = value_at(binding, "target.kind");
    if (kind.len && !value_is_text(kind, "Node")) {
        field_not_supported(&errors, PATH_FIELD(NULL, "target.kind"), kind, kinds);
    }
    if (!value_at(binding, "target.name").len) {
        field_required(&errors, PATH_FIELD(NULL, "target.name"), "");
    }
    if (errors.count) {
        pass_deny(pass, 500, "", field_errors_text(&errors));
    }
}

static str go_list_text(arena *mem, value list)
{
    str_list words = {0};
    FOR_EACH_ITEM (word, list) {
        VECTOR_PUSH(mem, &words, value_str(*word));
    }
    return STR_CONCAT(mem, STR("["), str_join(mem, words.items, words.count, STR(" ")), STR("]"));
}

static void validate_eviction(const admission_pass *pass, value eviction)
{
    static const char forced[] = "deleteOptions.ignoreStoreReadErrorWithClusterBreakingPotential";
    if (!names_its_pod(pass, eviction)) {
        return;
    }
    arena *mem = pass->mem;
    value own = value_at(eviction, "deleteOptions.dryRun");
    value asked = value_field(pass->request->options, "dryRun");
    field_errors errors = {.mem = mem};
    if (value_is_true(value_at(eviction, forced))) {
        field_invalid(&errors, PATH_FIELD(NULL, forced), value_bool(true),
                      "can not be set for pod eviction, try after removing the option");
        pass_refuse_invalid(pass, &errors);
    } else if (own.len && asked.len && !value_equal(own, asked)) {
        pass_deny(pass, 500, "",
                  STR_CONCAT(mem, STR("Non-matching dry-run options in request and content: "),
                             go_list_text(mem, asked), STR(" and "), go_list_text(mem, own)));
    }
}

static void validate_scale(const admission_pass *pass, value scale)
{
    field_errors errors = {.mem = pass->mem};
    validate_object(&errors, pass->state->release, pass->request->kind, STR(""), scale,
                    value_absent());
    pass_refuse_invalid(pass, &errors);
}

static void check_token_name(const admission_pass *pass, value token_request)
{
    field_errors errors = {.mem = pass->mem};
    str name = object_name(token_request);
    if (name.len && !str_equal(name, pass->request->name)) {
        field_invalid(&errors, PATH_FIELD(NULL, "metadata.name"), value_string(name),
                      "must match the service account name if specified");
    }
    pass_refuse_invalid(pass, &errors);
}

bool validate_subresource_body(const admission_pass *pass, value body)
{
    const kube_kind *kind = pass->request->kind;
    if (kube_kind_is(kind, "autoscaling", "Scale")) {
        (pass->request->resource->custom ? validate_scaled_parent : validate_scale)(pass, body);
    } else if (kube_kind_is(kind, "", "Binding")) {
        validate_binding(pass, body);
    } else if (kube_kind_is(kind, "policy", "Eviction")) {
        validate_eviction(pass, body);
    } else if (kube_kind_is(kind, "authentication.k8s.io", "TokenRequest")) {
        check_token_name(pass, body);
        return !pass->decision->allowed;
    } else {
        return false;
    }
    return true;
}

void validate_delete_options(const admission_pass *pass, value options)
{
    static const char *const policies[] = {"Foreground", "Background", "Orphan", NULL};
    static const char *const dry_runs[] = {"All", NULL};
    const field_path *path = PATH_FIELD(NULL, "propagationPolicy");
    value policy = value_field(options, "propagationPolicy");
    field_errors errors = {.mem = pass->mem};
    if (value_is_set(policy) && value_has(options, "orphanDependents")) {
        field_invalid(&errors, path, policy,
                      "orphanDependents and deletionPropagation cannot be both set");
    }
    field_check_choice(&errors, path, policy, policies);
    FOR_EACH_ITEM (mode, value_field(options, "dryRun")) {
        field_check_choice(&errors, PATH_FIELD(NULL, "dryRun"), *mode, dry_runs);
    }
    if (errors.count) {
        pass_refuse_fields(pass, 422, "Invalid",
                           STR_CONCAT(pass->mem, STR("DeleteOptions.meta.k8s.io \"\" is invalid: "),
                                      field_errors_text(&errors)),
                           &errors);
    }
}
