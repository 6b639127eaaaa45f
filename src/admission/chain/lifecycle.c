/* What the server does to a request's object before, between and after the admission plugins. */
#include "admission/chain/chain.h"

#include "admission/chain/memo.h"
#include "admission/chain/request_size.h"
#include "admission/chain/server_additions.h"
#include "admission/chain/subresources.h"
#include "admission/custom/custom.h"
#include "admission/engine_parts.h"
#include "admission/policy/policy.h"
#include "admission/window/window.h"
#include "kube/object.h"
#include "kube/registry/registry.h"
#include "kube/service.h"
#include "kube/validation/validate.h"
#include "value/edit.h"

static bool writes(const admission_request *request)
{
    return request->operation == OPERATION_CREATE || request->operation == OPERATION_UPDATE;
}

static registry_write write_of(const admission_pass *pass)
{
    const admission_request *request = pass->request;
    bool in_namespace = !kube_kind_is(request->resource, "", "Namespace");
    return (registry_write){.release = pass->state->release,
                            .kind = request->kind,
                            .subresource = request->subresource,
                            .namespace_name = in_namespace ? request->namespace_name : STR(""),
                            .user = &request->user,
                            .now = pass->now,
                            .old_object = request->old_object};
}

/* Why the cluster cannot be serving a kind that admit does not know; empty if it might be. */
static str why_not_served(const admission_pass *pass, const kube_kind *kind)
{
    arena *mem = pass->mem;
    const kube_state *state = pass->state;
    str reason = kube_missing_kind_reason(mem, state->release, kind->api_version, kind->kind);
    if (reason.len) {
        return reason;
    }
    if (state_crd(state, kind->group, kind->kind)) {
        return STR("its CustomResourceDefinition does not serve that version");
    }
    value aggregated = state_get(state, STATE_TYPE("apiregistration.k8s.io", "APIService"), STR(""),
                                 name_in_group(mem, kind->version, kind->group));
    return state->complete && !state_kind(state, kind->api_version, kind->kind) &&
                   !value_is_set(value_at(aggregated, "spec.service"))
               ? STR("the cluster has no CustomResourceDefinition for it")
               : STR("");
}

static void check_kind(const admission_pass *pass)
{
    const admission_request *request = pass->request;
    const kube_kind *kind = request->resource;
    if (kind->custom && kind->custom->deprecation_warning.len) {
        pass_warn(pass, kind->custom->deprecation_warning);
    }
    if (kind->off_by_default) {
        pass_note(pass, "%.*s is served only by clusters that have switched it on",
                  STR_ARG(kind->api_version));
    }
    if (kind_is_known(kind)) {
        return;
    }
    str reason = value_is_set(request->sent_as) ? STR("") : why_not_served(pass, kind);
    if (reason.len) {
        pass_deny(pass, 404, "NotFound",
                  str_format(pass->mem, "no matches for kind \"%.*s\" in version \"%.*s\": %.*s",
                             STR_ARG(kind->kind), STR_ARG(kind->api_version), STR_ARG(reason)));
    } else {
        pass_note(pass,
                  "no schema is known for %.*s %.*s, so it is judged as it stands, as the %s "
                  "resource \"%.*s\"; give its CRD with -p",
                  STR_ARG(kind->api_version), STR_ARG(kind->kind),
                  kind->namespaced ? "namespaced" : "cluster-scoped", STR_ARG(kind->resource));
    }
}

static bool check_namespace(const admission_pass *pass, const registry_write *write, value object)
{
    str own = object_namespace(object);
    if (own.len && write->namespace_name.len && !str_equal(own, write->namespace_name)) {
        pass_deny(pass, 400, "BadRequest",
                  STR("the namespace of the provided object does not match the namespace sent on "
                      "the request"));
    }
    return pass->decision->allowed;
}

value chain_decode(const admission_pass *pass, admission_request *request)
{
    kube_release release = pass->state->release;
    check_kind(pass);
    check_request_size(pass, request->object);
    if (value_is_set(request->old_object)) {
        request->old_object =
            request->kind->custom
                ? custom_as_stored(pass->mem, request->kind, request->old_object)
                : object_decode(release, request->kind, request->old_object, DECODE_LENIENT,
                                &(field_errors){.mem = pass->mem});
    }
    if (request->operation == OPERATION_DELETE) {
        validate_delete_options(pass, request->options);
        request->options = completed_delete_options(pass->mem, request);
    }
    if (!pass->decision->allowed || !value_is_set(request->object)) {
        return request->object;
    }
    field_errors errors = {.mem = pass->mem};
    value object = object_decode(release, request->kind, request->object, DECODE_STRICT, &errors);
    if (errors.count) {
        pass_refuse_fields(pass, 400, "BadRequest", kube_decode_message(request->kind, &errors),
                           &errors);
        return object;
    }
    registry_write write = write_of(pass);
    if (!writes(request) || !check_namespace(pass, &write, object)) {
        return object;
    }
    object = registry_receive(pass->mem, &write, object);
    return pass->engine->sees_managed_fields ? with_managed_fields(pass, object) : object;
}

/* The server's five characters are random; these are from its alphabet, but never change. */
static str generated_name(arena *mem, str prefix)
{
    enum { LONGEST_PREFIX = 58 };
    return STR_CONCAT(mem, str_slice(prefix, 0, MIN_OF(prefix.len, LONGEST_PREFIX)), STR("x7k2q"));
}

value chain_prepare(const admission_pass *pass, admission_request *request, value object)
{
    registry_write write = write_of(pass);
    if (!writes(request) || !check_namespace(pass, &write, object)) {
        return object;
    }
    str prefix = value_str(object_metadata(object, "generateName"));
    if (request->operation == OPERATION_CREATE && prefix.len && !object_name(object).len) {
        object = value_with_at(pass->mem, object, "metadata.name",
                               value_string(generated_name(pass->mem, prefix)));
    }
    request->name = request->name.len ? request->name : object_name(object);
    pass->memo->request_input = value_absent();
    pass->memo->mutated = object;
    return registry_prepare(pass->mem, &write, object);
}

value chain_finish(const admission_pass *pass, value object)
{
    if (!writes(pass->request)) {
        return object;
    }
    if (kube_kind_is(pass->request->kind, "policy", "Eviction")) {
        validate_delete_options(pass, value_field(object, "deleteOptions"));
    }
    registry_write write = write_of(pass);
    object = registry_finish(pass->mem, &write, object);
    if (pass->engine->sees_managed_fields) {
        object = value_with_at(pass->mem, object, "metadata.managedFields", value_absent());
    }
    return write.kind->custom ? custom_as_stored(pass->mem, write.kind, object) : object;
}

/* For the kinds that admit itself compiles. False for any other. */
static bool validate_by_compiling(const admission_pass *pass, value object, field_errors *errors)
{
    const admission_request *request = pass->request;
    kube_release release = pass->state->release;
    policy_phase phase;
    if (request->subresource.len) {
        return false;
    }
    expression_libraries libraries = {.mem = pass->mem, .release = release};
    if (kind_is_webhook_configuration(request->kind, &phase)) {
        webhooks_compile(&libraries, object, request->old_object, errors, &(webhook_list){0});
        return true;
    }
    if (kind_is_policy(request->kind, &phase)) {
        return policy_compile(&libraries, phase, object, request->old_object, errors);
    }
    if (kind_is_binding(request->kind, &phase)) {
        return binding_compile(release, phase, object, errors);
    }
    if (request->kind == &change_window_kind) {
        window_validate(release, object, request->old_object, errors);
    }
    return request->kind == &change_window_kind;
}

/* The allocator of node ports runs before validation. */
static void check_node_ports(const admission_pass *pass, value service)
{
    enum { FIRST_USUAL_PORT = 30000, LAST_USUAL_PORT = 32767 };
    value spec = value_field(service, "spec");
    table seen = {0};
    FOR_EACH_ITEM (port,
                   service_has_node_ports(spec) ? value_field(spec, "ports") : value_absent()) {
        int number = (int)value_integer(value_field(*port, "nodePort"));
        if (number && (number < FIRST_USUAL_PORT || number > LAST_USUAL_PORT)) {
            pass_note(pass,
                      "node port %d is outside the default range, %d-%d: a dry run passes, but "
                      "only a cluster with a wider range stores it",
                      number, FIRST_USUAL_PORT, LAST_USUAL_PORT);
        }
        if (!number || pass->request->operation != OPERATION_UPDATE) {
            continue;
        }
        str claim = str_format(pass->mem, "duplicate nodePort: {%.*s %d}",
                               STR_ARG(value_field_str(*port, "protocol")), number);
        if (!table_add_key(pass->mem, &seen, claim)) {
            pass_deny(pass, 500, "", claim);
        }
    }
}

static void validate(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    const kube_kind *kind = request->kind;
    kube_release release = pass->state->release;
    field_errors errors = {.mem = pass->mem};
    if (!writes(request) || validate_subresource_body(pass, pass->memo->mutated)) {
        return;
    }
    if (kube_kind_is(kind, "", "Service") && !request->subresource.len) {
        check_node_ports(pass, object);
    }
    if (kind->custom) {
        custom_validate(kind, request->subresource, object, request->old_object, &errors,
                        &pass->decision->warnings);
    } else if (kube_kind_is(kind, "apiextensions.k8s.io", "CustomResourceDefinition")) {
        crd_validate(release, object, request->old_object, &errors);
    } else if (!validate_object(&errors, release, kind, request->subresource, object,
                                request->old_object) &&
               !validate_by_compiling(pass, object, &errors) && kind->schema) {
        pass_note(pass,
                  "of a %.*s%s%.*s, admit validates the metadata and the types of fields, but not "
                  "their values",
                  STR_ARG(kind->kind), request->subresource.len ? "'s " : "",
                  STR_ARG(request->subresource));
    }
    pass_refuse_invalid(pass, &errors);
}

/* The server that calls a webhook has validated all but the rules of a ChangeWindow. */
static void validate_what_is_left(const admission_pass *pass, value object)
{
    if (!pass->as_sent) {
        validate(pass, object);
    } else if (pass->request->kind == &change_window_kind && writes(pass->request)) {
        field_errors errors = {.mem = pass->mem};
        validate_by_compiling(pass, object, &errors);
        pass_refuse_invalid(pass, &errors);
    }
}

const admission_step step_object_validation = {"Validation", .validate = validate_what_is_left};
