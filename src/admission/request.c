#include "admission/request.h"

#include "admission/object.h"
#include "base/shortage.h"
#include "kube/patch/apply.h"
#include "value/edit.h"

static const struct {
    const char *name;
    const char *options_kind;
} operations[] = {
    [OPERATION_CREATE] = {"CREATE", "CreateOptions"},
    [OPERATION_UPDATE] = {"UPDATE", "UpdateOptions"},
    [OPERATION_DELETE] = {"DELETE", "DeleteOptions"},
    [OPERATION_CONNECT] = {"CONNECT", NULL},
};

const char *operation_name(admission_operation operation)
{
    return operations[operation].name;
}

bool operation_parse(str text, admission_operation *operation)
{
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        if (str_equal_ignoring_case(text, str_from(operations[i].name))) {
            *operation = (admission_operation)i;
            return true;
        }
    }
    return false;
}

bool document_is_review(value document)
{
    return value_is_text(value_field(document, "kind"), "AdmissionReview") &&
           str_has_prefix(value_field_str(document, "apiVersion"), STR("admission.k8s.io/"));
}

/* The members of a review's request that are not free text, and what each must be if it is set. */
static const struct {
    const char *name;
    value_kind kind;
    const char *expected;
} review_members[] = {
    {"kind", VALUE_MAP, "an object"},          {"resource", VALUE_MAP, "an object"},
    {"userInfo", VALUE_MAP, "an object"},      {"object", VALUE_MAP, "an object"},
    {"oldObject", VALUE_MAP, "an object"},     {"dryRun", VALUE_BOOL, "true or false"},
    {"name", VALUE_STRING, "a string"},        {"namespace", VALUE_STRING, "a string"},
    {"subResource", VALUE_STRING, "a string"},
};

static bool check_review_members(value sent, admit_error *err)
{
    if (sent.kind != VALUE_MAP) {
        return error_set(err, "this AdmissionReview has no request");
    }
    for (size_t i = 0; i < COUNT_OF(review_members); i++) {
        value member = value_field(sent, review_members[i].name);
        if (value_is_set(member) && member.kind != review_members[i].kind) {
            return error_set(err, "request.%s must be %s", review_members[i].name,
                             review_members[i].expected);
        }
    }
    return true;
}

static str api_version_of(arena *mem, value named)
{
    return join_api_version(mem, value_field_str(named, "group"),
                            value_field_str(named, "version"));
}

static bool resolve_review_kinds(arena *mem, const kube_state *state, admission_request *request,
                                 admit_error *err)
{
    value kind = value_field(request->sent_as, "kind");
    value resource = value_field(request->sent_as, "resource");
    str kind_name = value_field_str(kind, "kind");
    str plural = value_field_str(resource, "resource");
    if (!kind_name.len || !plural.len) {
        return error_set(err, "request.kind.kind and request.resource.resource are required");
    }
    bool namespaced = request->namespace_name.len;
    unsigned shortages = shortage_count();
    request->resource = state_resource(state, value_field_str(resource, "group"),
                                       value_field_str(resource, "version"), plural);
    if (!request->resource) {
        kube_kind *stand_in =
            unknown_kind(mem, api_version_of(mem, resource), kind_name, namespaced);
        if (!stand_in) {
            return error_set(err, "out of memory");
        }
        stand_in->resource = plural;
        request->resource = stand_in;
    }
    request->kind = request->resource;
    if (request->subresource.len || !str_equal(kind_name, request->resource->kind)) {
        str api_version = api_version_of(mem, kind);
        request->kind = state_kind(state, api_version, kind_name);
        request->kind =
            request->kind ? request->kind : unknown_kind(mem, api_version, kind_name, namespaced);
    }
    return (request->kind && shortage_count() == shortages) || error_set(err, "out of memory");
}

bool request_from_review(arena *mem, const kube_state *state, value review,
                         admission_request *request, admit_error *err)
{
    value sent = value_field(review, "request");
    value user = value_field(sent, "userInfo");
    *request = (admission_request){
        .subresource = value_field_str(sent, "subResource"),
        .namespace_name = value_field_str(sent, "namespace"),
        .name = value_field_str(sent, "name"),
        .user = {value_field_str(user, "username"), value_field_str(user, "uid"),
                 value_field(user, "groups"), value_field(user, "extra")},
        .dry_run = value_is_true(value_field(sent, "dryRun")),
        .object = value_or_null(value_field(sent, "object")),
        .old_object = value_or_null(value_field(sent, "oldObject")),
        .options = value_or_null(value_field(sent, "options")),
        .uid = value_field_str(sent, "uid"),
        .sent_as = sent,
    };
    if (!check_review_members(sent, err)) {
        return false;
    }
    if (!operation_parse(value_field_str(sent, "operation"), &request->operation)) {
        return error_set(err, "request.operation must be CREATE, UPDATE, DELETE or CONNECT");
    }
    if (request->operation != OPERATION_DELETE && !value_is_set(request->object)) {
        return error_set(err, "request.object is required for %s",
                         operation_name(request->operation));
    }
    if (request->operation == OPERATION_UPDATE && !value_is_set(request->old_object)) {
        return error_set(err, "request.oldObject is required for UPDATE");
    }
    return resolve_review_kinds(mem, state, request, err);
}

kube_user user_authenticated(arena *mem, kube_user user)
{
    user.name = user.name.len ? user.name : STR("admit");
    str account = user.name;
    str namespace_name;
    if (!value_count(user.groups) && str_take_prefix(&account, STR("system:serviceaccount:")) &&
        str_cut(account, ':', &namespace_name, &account)) {
        str own_group = STR_CONCAT(mem, STR("system:serviceaccounts:"), namespace_name);
        user.groups =
            VALUE_ARRAY(mem, value_text("system:serviceaccounts"), value_string(own_group));
    }
    str everyone = str_is(user.name, "system:anonymous") ? STR("system:unauthenticated")
                                                         : STR("system:authenticated");
    if (!value_list_has(user.groups, everyone) &&
        !value_list_has(user.groups, STR("system:unauthenticated"))) {
        user.groups = value_append(mem, user.groups, value_string(everyone));
    }
    return user;
}

value kubectl_options(arena *mem, admission_operation operation)
{
    value options = VALUE_OBJECT(mem, {"apiVersion", value_text("meta.k8s.io/v1")},
                                 {"kind", value_text(operations[operation].options_kind)});
    if (operation == OPERATION_DELETE) {
        return value_with_field(mem, options, "propagationPolicy", value_text("Background"));
    }
    options =
        value_with_field(mem, options, "fieldManager", value_text("kubectl-client-side-apply"));
    return value_with_field(mem, options, "fieldValidation", value_text("Strict"));
}

bool manifest_check_head(value manifest, admit_error *err)
{
    if (manifest.kind != VALUE_MAP) {
        return error_set(err, "expected a Kubernetes object, but this document is of type %s",
                         value_json_type(manifest));
    }
    bool has_kind = value_field_str(manifest, "kind").len;
    bool has_version = value_field_str(manifest, "apiVersion").len;
    if (!has_kind || !has_version) {
        return error_set(err, "not a Kubernetes object: it has no %s",
                         has_kind      ? "apiVersion"
                         : has_version ? "kind"
                                       : "apiVersion and no kind");
    }
    return true;
}

bool request_address_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                              value manifest, admission_request *request, admit_error *err)
{
    if (!manifest_check_head(manifest, err)) {
        return false;
    }
    const kube_kind *kind = kind_of_manifest(mem, state, manifest);
    if (!kind) {
        return error_set(err, "out of memory");
    }
    value metadata = value_field(manifest, "metadata");
    *request = (admission_request){.kind = kind,
                                   .resource = kind,
                                   .name = value_field_str(metadata, "name"),
                                   .object = manifest,
                                   .old_object = value_null()};
    if (!kind->resource.len) {
        return error_set(err, "a %.*s is sent to a subresource: give it in an AdmissionReview",
                         STR_ARG(kind->kind));
    }
    if (kind->namespaced) {
        str own = value_field_str(metadata, "namespace");
        str given = options->namespace_name.len ? options->namespace_name : STR("default");
        request->namespace_name = own.len ? own : given;
    } else if (kube_kind_is(kind, "", "Namespace")) {
        request->namespace_name = request->name;
    }
    return true;
}

static applied_object find_in(const kube_state *state, const admission_request *request)
{
    str home = request->kind->namespaced ? request->namespace_name : STR("");
    value object = state_get_as(state, request->kind, home, request->name);
    return (applied_object){
        object, value_is_set(object)
                    ? state_manifest(state, state_type_of(request->kind), home, request->name)
                    : object};
}

static bool find_stored(const kube_state *state, const manifest_options *options,
                        const admission_request *request, applied_object *stored, admit_error *err)
{
    if (options->operation_given && options->operation == OPERATION_CREATE) {
        return true;
    }
    if (!value_is_set(stored->object) && options->old_objects) {
        *stored = find_in(options->old_objects, request);
    }
    str unread = {0};
    if (!value_is_set(stored->object)) {
        kube_state watched = state_watched(state, &unread);
        *stored = find_in(&watched, request);
    }
    return !unread.len ||
           error_set(err, "%.*s; --operation CREATE judges it as a new object", STR_ARG(unread));
}

bool request_complete_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                               applied_object stored, admission_request *request, admit_error *err)
{
    if (!find_stored(state, options, request, &stored, err)) {
        return false;
    }
    bool exists = value_is_set(stored.object);
    admission_operation natural = exists ? OPERATION_UPDATE : OPERATION_CREATE;
    request->operation = options->operation_given ? options->operation : natural;
    if (request->operation == OPERATION_CONNECT) {
        return error_set(err,
                         "CONNECT takes a subresource's options: give it in an AdmissionReview");
    }
    request->user = user_authenticated(mem, options->user);
    request->options = kubectl_options(mem, request->operation);
    if (request->operation == OPERATION_CREATE) {
        return true;
    }
    request->old_object =
        exists ? object_convert(mem, state, stored.object, request->kind)
               : object_as_stored(mem, state->release, request->kind, request->object,
                                  request->namespace_name, &(field_errors){.mem = mem});
    if (exists && !value_is_set(request->old_object)) {
        return error_set(err, "admit cannot convert the stored object from %.*s to %.*s",
                         STR_ARG(value_field_str(stored.object, "apiVersion")),
                         STR_ARG(request->kind->api_version));
    }
    request->object = request->operation == OPERATION_DELETE
                          ? value_null()
                          : kubectl_apply(mem, state->release, request->kind, request->old_object,
                                          stored.manifest, request->object);
    return true;
}

bool request_from_manifest(arena *mem, const kube_state *state, const manifest_options *options,
                           value manifest, admission_request *request, admit_error *err)
{
    return request_address_manifest(mem, state, options, manifest, request, err) &&
           request_complete_manifest(mem, state, options, (applied_object){0}, request, err);
}
