#include "cli/test/case.h"

#include "admission/load.h"
#include "admission/object.h"
#include "base/time_text.h"
#include "base/utf8.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/patch.h"

typedef struct building {
    arena *mem;
    const test_case *subject;
    case_request *made;
    admit_error *err;
} building;

str test_path(arena *mem, const test_document *test, str written)
{
    str file = test->source.doc->file;
    str folder = str_slice(file, 0, str_find_last_byte(file, '/') + 1);
    if (str_has_prefix(written, STR("/"))) {
        return written;
    }
    if (str_is(written, ".") && folder.len > 1) {
        return str_slice(folder, 0, folder.len - 1);
    }
    /* A lone - would be standard input. */
    return STR_CONCAT(mem, !folder.len && str_is(written, "-") ? STR("./") : folder, written);
}

value case_setting(const test_case *subject, const char *key)
{
    value own = value_field(subject->data, key);
    return own.kind != VALUE_ABSENT
               ? own
               : value_field(value_field(subject->test->source.data, "defaults"), key);
}

uint32_t case_line(arena *mem, const test_case *subject, const char *field)
{
    return object_field_line(&subject->test->source,
                             str_format(mem, "cases[%zu].%s", subject->index, field));
}

static bool is_given(const building *job, const char *key)
{
    return value_is_set(case_setting(job->subject, key));
}

static bool fail(const building *job, const char *key, str cause)
{
    return error_set_at(job->err, case_line(job->mem, job->subject, key), 0, "%s: %.*s", key,
                        STR_ARG(cause));
}

/* NULL, with the cause in `report`, if it cannot be read. */
static const input_objects *read_file(test_document *test, str written, buffer *report)
{
    arena *mem = test->source.doc->mem;
    input_objects *objects = table_get(&test->files_read, written);
    if (objects) {
        return objects;
    }
    str path = test_path(mem, test, written);
    objects = ARENA_NEW(mem, input_objects);
    if (!objects || load_objects(mem, &(str_list){&path, 1, 1}, objects, report) != LOAD_COMPLETE) {
        return NULL;
    }
    table_put(mem, &test->files_read, written, objects);
    return objects;
}

/* `written` is an object or a path. */
static bool read_objects(const building *job, const char *key, value written, value *list)
{
    if (written.kind == VALUE_MAP) {
        *list = VALUE_ARRAY(job->mem, written);
        return true;
    }
    buffer report = buffer_make(job->mem);
    const input_objects *objects = read_file(job->subject->test, value_str(written), &report);
    list_builder found = {0};
    for (size_t i = 0; objects && i < objects->count; i++) {
        list_add(job->mem, &found, objects->items[i].data);
    }
    *list = list_finish(&found);
    return objects || fail(job, key, utf8_trim(buffer_str(&report)));
}

static bool read_patched(const building *job, const char *key, const char *patch_key, value *object)
{
    value list;
    if (!read_objects(job, key, case_setting(job->subject, key), &list)) {
        return false;
    }
    if (list.len != 1) {
        return fail(job, key, str_format(job->mem, "must be one object, not %u", list.len));
    }
    *object = value_item(list, 0);
    value patch = case_setting(job->subject, patch_key);
    if (patch.kind != VALUE_LIST) {
        *object = value_is_set(patch) ? merge_patch_apply(job->mem, *object, patch) : *object;
        return true;
    }
    patch_result result = json_patch_apply(job->mem, *object, patch);
    *object = result.document;
    return result.outcome == PATCH_APPLIED || fail(job, patch_key, result.error);
}

static bool as_stored(const building *job, const char *key, const kube_kind *kind, value manifest,
                      value *stored)
{
    str home = value_str(case_setting(job->subject, "namespace"));
    field_errors errors = {.mem = job->mem};
    *stored = object_as_stored(job->mem, job->made->state.release, kind, manifest,
                               home.len ? home : STR("default"), &errors);
    return !errors.count || fail(job, key, kube_decode_message(kind, &errors));
}

static bool add_given_object(const building *job, value manifest)
{
    admit_error problem;
    if (!manifest_check_head(manifest, &problem)) {
        return fail(job, "given", str_from(problem.message));
    }
    const kube_kind *kind = kind_of_manifest(job->mem, &job->made->state, manifest);
    /* An engine compiles these when it loads. */
    if (kind && (str_is(kind->kind, "ChangeWindow") ||
                 STR_IS_ANY(kind->group, ADMISSION_GROUP, RBAC_GROUP))) {
        return fail(job, "given",
                    STR_CONCAT(job->mem, STR("a "), kind->kind, STR(" must be in `state`")));
    }
    value stored;
    if (!kind || !as_stored(job, "given", kind, manifest, &stored)) {
        return false;
    }
    object_apply(job->mem, &job->made->state, kind, stored);
    return true;
}

static bool add_given(const building *job)
{
    FOR_EACH_ITEM (written, case_setting(job->subject, "given")) {
        value manifests;
        if (!read_objects(job, "given", *written, &manifests)) {
            return false;
        }
        FOR_EACH_ITEM (manifest, manifests) {
            if (!add_given_object(job, *manifest)) {
                return false;
            }
        }
    }
    return true;
}

static bool take_review(const building *job, value review)
{
    static const char *const its_own[] = {"oldObject", "oldPatch", "operation", "subResource",
                                          "body",      "user",     "dryRun",    "options"};
    for (size_t i = 0; i < COUNT_OF(its_own); i++) {
        if (value_has(job->subject->data, its_own[i])) {
            return fail(job, its_own[i], STR("an AdmissionReview has its own; use `patch`"));
        }
    }
    admit_error problem;
    return request_from_review(job->mem, &job->made->state, review, &job->made->request,
                               &problem) ||
           fail(job, "object", str_from(problem.message));
}

/* What is sent to a subresource that has a kind of its own, before the case's `body`. */
static value plain_body(arena *mem, const admission_request *request, value parent)
{
    const kube_kind *kind = request->kind;
    value body = VALUE_OBJECT(mem, {"apiVersion", value_string(kind->api_version)},
                              {"kind", value_string(kind->kind)});
    if (str_has_suffix(kind->kind, STR("Options"))) {
        return body;
    }
    value metadata = VALUE_OBJECT(mem, {"name", value_string(request->name)},
                                  {"namespace", value_string_or_absent(request->namespace_name)});
    body = value_with_field(mem, body, "metadata", metadata);
    return str_is(kind->kind, "Scale")
               ? value_with_at(mem, body, "spec.replicas", value_at(parent, "spec.replicas"))
               : body;
}

/* Turns an UPDATE of an object into a request to one of its subresources. */
static bool address_subresource(const building *job, str subresource)
{
    admission_request *request = &job->made->request;
    request->subresource = subresource;
    request->kind = kube_subresource_kind(job->made->state.release, request->resource, subresource);
    if (!request->kind) {
        return fail(job, "subResource",
                    STR_CONCAT(job->mem, STR("a "), request->resource->kind,
                               STR(" has no such subresource")));
    }
    object_apply(job->mem, &job->made->state, request->resource, request->old_object);
    if (request->kind == request->resource) {
        return true;
    }
    request->object = plain_body(job->mem, request, request->object);
    if (is_given(job, "body")) {
        request->object =
            merge_patch_apply(job->mem, request->object, case_setting(job->subject, "body"));
    }
    if (str_is(subresource, "scale")) {
        request->old_object = plain_body(job->mem, request, request->old_object);
        return true;
    }
    bool connects = str_has_suffix(request->kind->kind, STR("Options"));
    request->operation = connects ? OPERATION_CONNECT : OPERATION_CREATE;
    request->options = connects ? value_null() : kubectl_options(job->mem, OPERATION_CREATE);
    request->old_object = value_null();
    return true;
}

/* The object that is stored when the request comes, unless that is a CREATE. */
static bool find_stored(const building *job, admission_operation operation, value manifest,
                        applied_object *stored)
{
    if (operation == OPERATION_CREATE) {
        return true;
    }
    const char *key = is_given(job, "oldObject") ? "oldObject" : "object";
    bool described = is_given(job, "oldObject") || is_given(job, "oldPatch");
    stored->manifest = manifest;
    return ((operation == OPERATION_DELETE && !described) ||
            read_patched(job, key, "oldPatch", &stored->manifest)) &&
           as_stored(job, key, job->made->request.kind, stored->manifest, &stored->object);
}

static bool take_manifest(const building *job, value manifest)
{
    const test_case *subject = job->subject;
    const kube_state *state = &job->made->state;
    admission_request *request = &job->made->request;
    value user = case_setting(subject, "user");
    str subresource = value_str(case_setting(subject, "subResource"));
    bool updates = is_given(job, "oldObject") || is_given(job, "oldPatch");
    admission_operation asked = updates ? OPERATION_UPDATE : OPERATION_CREATE;
    bool named = operation_parse(value_str(case_setting(subject, "operation")), &asked);
    manifest_options options = {.namespace_name = value_str(case_setting(subject, "namespace")),
                                .user = {value_field_str(user, "username"),
                                         value_field_str(user, "uid"), value_field(user, "groups"),
                                         value_field(user, "extra")},
                                .operation_given = true,
                                .operation = subresource.len ? OPERATION_UPDATE : asked};
    if (options.operation == OPERATION_CONNECT) {
        return fail(job, "operation", STR("CONNECT needs a subResource, such as exec"));
    }
    applied_object stored = {0};
    admit_error problem;
    if (!request_address_manifest(job->mem, state, &options, manifest, request, &problem)) {
        return fail(job, "object", str_from(problem.message));
    }
    if (!find_stored(job, options.operation, manifest, &stored)) {
        return false;
    }
    if (!request_complete_manifest(job->mem, state, &options, stored, request, &problem)) {
        return fail(job, "object", str_from(problem.message));
    }
    if (subresource.len && !address_subresource(job, subresource)) {
        return false;
    }
    if (named && request->operation != asked) {
        return fail(job, "operation",
                    STR_CONCAT(job->mem, subresource, STR(" takes "),
                               str_from(operation_name(request->operation))));
    }
    if (value_has(subject->data, "body") && request->kind == request->resource) {
        return fail(job, "body", STR("only a subResource with a kind of its own takes one"));
    }
    request->dry_run = value_is_true(case_setting(subject, "dryRun"));
    if (is_given(job, "options")) {
        request->options =
            merge_patch_apply(job->mem, request->options, case_setting(subject, "options"));
    }
    return true;
}

bool case_make_request(arena *mem, const test_case *subject, case_request *made, admit_error *err)
{
    building job = {mem, subject, made, err};
    error_set(err, "out of memory");
    instant moment = {.seconds = made->now};
    if (is_given(&job, "at") && !rfc3339_parse(value_str(case_setting(subject, "at")), &moment)) {
        return fail(&job, "at", STR("must be an RFC 3339 time such as 2030-01-02T15:04:05Z"));
    }
    made->now = moment.seconds;
    if (!is_given(&job, "object")) {
        return fail(&job, "object", STR("is required, in the case or in `defaults`"));
    }
    value object = value_absent();
    return add_given(&job) && read_patched(&job, "object", "patch", &object) &&
           (document_is_review(object) ? take_review : take_manifest)(&job, object);
}

input_object case_source(arena *mem, const test_case *subject)
{
    const char *key = case_setting(subject, "patch").kind == VALUE_MAP ? "patch" : "object";
    value written = case_setting(subject, key);
    const input_objects *file = table_get(&subject->test->files_read, value_str(written));
    if (file) {
        return file->items[0];
    }
    input_object source = subject->test->source;
    source.path = value_has(subject->data, key)
                      ? str_format(mem, ".cases[%zu].%s", subject->index, key)
                      : str_format(mem, ".defaults.%s", key);
    return source;
}
