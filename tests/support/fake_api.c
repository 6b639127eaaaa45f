#include "support/fake_api.h"

#include "base/integer.h"
#include "kube/object.h"
#include "value/edit.h"
#include "value/patch.h"

static fake_record *find(const fake_api *api, str resource, str name)
{
    for (size_t i = 0; i < api->records.count; i++) {
        fake_record *record = &api->records.items[i];
        if (str_equal(record->resource, resource) && str_equal(object_name(record->object), name)) {
            return record;
        }
    }
    return NULL;
}

static api_reply answer(value body)
{
    return (api_reply){.code = 200, .body = body};
}

static api_reply conflict(void)
{
    return (api_reply){API_CONFLICT, .failure = STR("the object has been modified")};
}

static value stamped(fake_api *api, value object, const char *path)
{
    return value_with_at(&api->mem, object, path,
                         value_string(int_text(&api->mem, ++api->revision)));
}

static value next_generation(fake_api *api, value object)
{
    int64_t generation = value_integer(object_metadata(object, "generation"));
    return value_with_at(&api->mem, object, "metadata.generation", value_int(generation + 1));
}

static api_reply create(fake_api *api, str resource, value object)
{
    if (!object_name(object).len) {
        object = stamped(api, object, "metadata.name");
    } else if (find(api, resource, object_name(object))) {
        return conflict();
    }
    object = stamped(api, stamped(api, object, "metadata.uid"), "metadata.resourceVersion");
    object = next_generation(api, object);
    VECTOR_PUSH(&api->mem, &api->records, (fake_record){str_copy(&api->mem, resource), object});
    return answer(object);
}

static api_reply list(fake_api *api, const api_target *target)
{
    list_builder items = {0};
    for (size_t i = 0; i < api->records.count; i++) {
        const fake_record *record = &api->records.items[i];
        value home = object_metadata(record->object, "namespace");
        if (str_equal(record->resource, target->resource) &&
            (!value_is_set(home) || str_equal(value_str(home), target->namespace))) {
            list_add(&api->mem, &items, record->object);
        }
    }
    return answer(VALUE_OBJECT(&api->mem, {"items", list_finish(&items)}));
}

static bool meets(value object, value preconditions)
{
    value uid = value_field(preconditions, "uid");
    value version = value_field(preconditions, "resourceVersion");
    return (!value_is_set(uid) || value_equal(uid, object_metadata(object, "uid"))) &&
           (!value_is_set(version) ||
            value_equal(version, object_metadata(object, "resourceVersion")));
}

static value changed(fake_api *api, const api_request *request, value object, value body)
{
    arena *mem = &api->mem;
    switch (request->verb) {
    case API_UPDATE:
        return request->target.subresource.len
                   ? value_with_field(mem, object, "status", value_field(body, "status"))
                   : body;
    case API_DELETE:
        return value_with_at(mem, object, "metadata.deletionTimestamp", value_text("now"));
    case API_APPLY: {
        /* A manager's first apply changes the object, even if it changes no value. */
        str manager;
        str rest;
        str_cut(str_copy(mem, request->query), '&', &manager, &rest);
        value managers =
            value_with(mem, value_field(object, "managers"), manager, value_bool(true));
        value patch =
            VALUE_OBJECT(mem, {"spec", value_field(body, "spec")}, {"managers", managers});
        return merge_patch_apply(mem, object, patch);
    }
    default:
        return merge_patch_apply(mem, object, body);
    }
}

static api_reply change(fake_api *api, const api_request *request, fake_record *record, value body)
{
    value before = record->object;
    if (!meets(before,
               value_field(body, request->verb == API_DELETE ? "preconditions" : "metadata"))) {
        return conflict();
    }
    value after = changed(api, request, before, body);
    if (value_equal(before, after) || str_contains(request->query, STR("dryRun=All"))) {
        return answer(after);
    }
    if (request->verb == API_DELETE ||
        !value_equal(value_field(before, "spec"), value_field(after, "spec"))) {
        after = next_generation(api, after);
    }
    after = stamped(api, after, "metadata.resourceVersion");
    bool ends = value_is_set(object_metadata(after, "deletionTimestamp")) &&
                !value_count(object_metadata(after, "finalizers"));
    record->object = ends ? value_absent() : after;
    return answer(ends ? before : after);
}

api_reply fake_call(fake_api *api, const api_request *request)
{
    arena *mem = &api->mem;
    const api_target *target = &request->target;
    if (request->path.len) {
        value served =
            VALUE_OBJECT(mem, {"name", value_text("deployments")},
                         {"kind", value_text("Deployment")}, {"namespaced", value_bool(true)});
        return answer(VALUE_OBJECT(mem, {"resources", VALUE_ARRAY(mem, served)}));
    }
    value body = value_copy(mem, request->body);
    if (!target->name.len) {
        return request->verb == API_CREATE ? create(api, target->resource, body)
                                           : list(api, target);
    }
    fake_record *record = find(api, target->resource, target->name);
    if (!record) {
        value name = value_string(str_copy(mem, target->name));
        return (api_reply){API_NOT_FOUND, value_with_at(mem, value_absent(), "details.name", name),
                           .failure = STR("not found")};
    }
    if (request->verb != API_GET) {
        return change(api, request, record, body);
    }
    bool omits = str_is(target->subresource, "scale") &&
                 !value_integer(value_at(record->object, "spec.replicas"));
    return answer(omits ? value_without(mem, record->object, "spec") : record->object);
}

value fake_get(const fake_api *api, const char *resource, const char *name)
{
    const fake_record *record = find(api, str_from(resource), str_from(name));
    return record ? record->object : value_absent();
}

void fake_create(fake_api *api, const char *resource, value object)
{
    create(api, str_from(resource), object);
}

void fake_patch(fake_api *api, const char *resource, const char *name, value merge_patch)
{
    api_target target = {.resource = str_from(resource), .name = str_from(name)};
    fake_call(api, &(api_request){API_MERGE_PATCH, target, .body = merge_patch});
}

void fake_delete(fake_api *api, const char *resource, const char *name)
{
    api_target target = {.resource = str_from(resource), .name = str_from(name)};
    fake_call(api, &(api_request){API_DELETE, .target = target});
}
