#include "admission/expression/inputs.h"

#include "admission/chain/memo.h"
#include "cellib/authorizer.h"
#include "value/edit.h"

#define STRINGS CEL_LIST_OF(&cel_string)
#define OBJECT(name, ...) \
    (&(const cel_type)CEL_OBJECT_INIT(name, ((const cel_field[]){__VA_ARGS__, {0}})))

static const cel_field kind_fields[] = {
    {"group", &cel_string}, {"version", &cel_string}, {"kind", &cel_string}, {0}};
static const cel_type kind_type = CEL_OBJECT_INIT("kubernetes.GroupVersionKind", kind_fields);

static const cel_field resource_fields[] = {
    {"group", &cel_string}, {"version", &cel_string}, {"resource", &cel_string}, {0}};
static const cel_type resource_type =
    CEL_OBJECT_INIT("kubernetes.GroupVersionResource", resource_fields);

static const cel_field request_fields[] = {
    {"kind", &kind_type},
    {"resource", &resource_type},
    {"subResource", &cel_string},
    {"requestKind", &kind_type},
    {"requestResource", &resource_type},
    {"requestSubResource", &cel_string},
    {"name", &cel_string},
    {"namespace", &cel_string},
    {"operation", &cel_string},
    {"userInfo", OBJECT("kubernetes.UserInfo", {"username", &cel_string}, {"uid", &cel_string},
                        {"groups", STRINGS}, {"extra", CEL_MAP_OF(&cel_string, STRINGS)})},
    {"dryRun", &cel_bool},
    {"options", &cel_dyn},
    {0},
};
static const cel_type request_type = CEL_OBJECT_INIT("kubernetes.AdmissionRequest", request_fields);

static const cel_field namespace_metadata_fields[] = {
    {"name", &cel_string},
    {"generateName", &cel_string},
    {"namespace", &cel_string},
    {"labels", CEL_MAP_OF(&cel_string, &cel_string)},
    {"annotations", CEL_MAP_OF(&cel_string, &cel_string)},
    {"UID", &cel_string}, /* declared so, though the value has only `uid` */
    {"creationTimestamp", &cel_timestamp},
    {"deletionGracePeriodSeconds", &cel_int},
    {"deletionTimestamp", &cel_timestamp},
    {"generation", &cel_int},
    {"resourceVersion", &cel_string},
    {"finalizers", STRINGS},
    {0},
};
static const cel_type namespace_metadata_type =
    CEL_OBJECT_INIT("kubernetes.NamespaceMetadata", namespace_metadata_fields);

static const cel_field condition_fields[] = {
    {"status", &cel_string},  {"type", &cel_string},   {"lastTransitionTime", &cel_timestamp},
    {"message", &cel_string}, {"reason", &cel_string}, {0}};
static const cel_type condition_type =
    CEL_OBJECT_INIT("kubernetes.NamespaceCondition", condition_fields);

static const cel_field namespace_fields[] = {
    {"metadata", &namespace_metadata_type},
    {"spec", OBJECT("kubernetes.NamespaceSpec", {"finalizers", STRINGS})},
    {"status", OBJECT("kubernetes.NamespaceStatus", {"conditions", CEL_LIST_OF(&condition_type)},
                      {"phase", &cel_string})},
    {0},
};
static const cel_type namespace_type = CEL_OBJECT_INIT("kubernetes.Namespace", namespace_fields);

void inputs_declare(cel_variable variables[INPUT_COUNT], bool has_params, bool has_authorizer)
{
    variables[INPUT_OBJECT] = (cel_variable){STR("object"), &cel_dyn};
    variables[INPUT_OLD_OBJECT] = (cel_variable){STR("oldObject"), &cel_dyn};
    variables[INPUT_PARAMS] = (cel_variable){STR("params"), has_params ? &cel_dyn : NULL};
    variables[INPUT_REQUEST] = (cel_variable){STR("request"), &request_type};
    variables[INPUT_NAMESPACE] = (cel_variable){STR("namespaceObject"), &namespace_type};
    variables[INPUT_AUTHORIZER] =
        (cel_variable){STR("authorizer"), has_authorizer ? &cel_authorizer_type : NULL};
    variables[INPUT_REQUEST_AUTHORIZER] = (cel_variable){
        STR("authorizer.requestResource"), has_authorizer ? &cel_resource_check_type : NULL};
}

bool request_view_make(const admission_pass *pass, const kube_kind *resource, value object,
                       request_view *view)
{
    const admission_request *request = pass->request;
    *view = (request_view){resource, request->kind, object, request->old_object};
    if (resource == request->resource || !str_equal(request->kind->kind, request->resource->kind)) {
        return true;
    }
    view->kind = resource;
    view->object = object_convert(pass->mem, pass->state, object, resource);
    view->old_object = object_convert(pass->mem, pass->state, request->old_object, resource);
    if (view->object.kind == VALUE_ABSENT || view->old_object.kind == VALUE_ABSENT) {
        pass_give_up(pass, "a rule asks for this %.*s as %.*s, and admit cannot convert it%s",
                     STR_ARG(resource->kind), STR_ARG(resource->api_version),
                     resource->custom ? ": that takes the CRD's conversion webhook" : "");
        return false;
    }
    return true;
}

static value group_version_and(arena *mem, const kube_kind *kind, const char *field, str name)
{
    return VALUE_OBJECT(mem, {"group", value_string(kind->group)},
                        {"version", value_string(kind->version)}, {field, value_string(name)});
}

/* A review that was converted for a webhook says what the client really asked for. */
static value as_first_sent(const admission_request *request, const char *field, value otherwise)
{
    value sent = value_field(request->sent_as, field);
    return sent.kind == VALUE_MAP ? sent : otherwise;
}

static value make_request(const admission_pass *pass)
{
    arena *mem = pass->mem;
    const admission_request *request = pass->request;
    const kube_user *user = &request->user;
    value kind = group_version_and(mem, request->kind, "kind", request->kind->kind);
    value resource =
        group_version_and(mem, request->resource, "resource", request->resource->resource);
    value user_info = VALUE_OBJECT(mem, {"username", value_string_or_absent(user->name)},
                                   {"uid", value_string_or_absent(user->uid)},
                                   {"groups", value_unless_empty(user->groups)},
                                   {"extra", value_unless_empty(user->extra)});
    return VALUE_OBJECT(
        mem, {"operation", value_text(operation_name(request->operation))}, {"userInfo", user_info},
        {"name", value_string_or_absent(request->name)},
        {"namespace", value_string_or_absent(request->namespace_name)}, {"kind", kind},
        {"resource", resource}, {"subResource", value_string_or_absent(request->subresource)},
        {"requestKind", as_first_sent(request, "requestKind", kind)},
        {"requestResource", as_first_sent(request, "requestResource", resource)},
        {"requestSubResource", value_string_or_absent(request->subresource)},
        {"dryRun", value_bool(request->dry_run)}, {"options", request->options},
        {"uid", value_text("")}, {"object", value_null()}, {"oldObject", value_null()});
}

value input_request(const admission_pass *pass)
{
    if (!value_is_set(pass->memo->request_input)) {
        pass->memo->request_input = make_request(pass);
    }
    return pass->memo->request_input;
}

value input_request_as(const admission_pass *pass, const kube_kind *resource, const kube_kind *kind)
{
    arena *mem = pass->mem;
    value request = input_request(pass);
    if (resource != pass->request->resource) {
        request =
            value_with_field(mem, request, "resource",
                             group_version_and(mem, resource, "resource", resource->resource));
    }
    if (kind != pass->request->kind) {
        request = value_with_field(mem, request, "kind",
                                   group_version_and(mem, kind, "kind", kind->kind));
    }
    return request;
}

value input_namespace(const admission_pass *pass, bool whole)
{
    if (!pass->request->namespace_name.len || kube_kind_is(pass->request->kind, "", "Namespace")) {
        return value_null();
    }
    value stored = pass_namespace(pass);
    if (!value_is_set(stored)) {
        return stored;
    }
    pass_rely_on_namespace(pass);
    value metadata = value_field(stored, "metadata");
    if (!whole) {
        metadata = value_without(pass->mem, metadata, "managedFields");
        metadata = value_without(pass->mem, metadata, "ownerReferences");
    }
    return VALUE_OBJECT(pass->mem, {"metadata", metadata}, {"spec", value_field(stored, "spec")},
                        {"status", value_field(stored, "status")});
}

value input_authorizer(const admission_pass *pass, bool for_request)
{
    const admission_request *request = pass->request;
    if (!pass->memo->rbac) {
        pass->memo->rbac =
            pass->state->rbac ? pass->state->rbac : rbac_load(pass->mem, pass->state);
    }
    if (!pass->memo->rbac) {
        return value_absent();
    }
    if (!for_request) {
        return cel_authorizer(pass->mem, pass->memo->rbac, request->user);
    }
    rbac_question about = {.user = request->user,
                           .group = request->resource->group,
                           .resource = request->resource->resource,
                           .subresource = request->subresource,
                           .namespace_name = request->namespace_name,
                           .name = request->name};
    return cel_resource_check(pass->mem, pass->memo->rbac, about);
}
