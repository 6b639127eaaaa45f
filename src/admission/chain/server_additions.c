#include "admission/chain/server_additions.h"

#include "base/time_text.h"
#include "kube/object.h"
#include "value/edit.h"

static int64_t pod_grace_period(value pod, value asked)
{
    str phase = value_str(value_at(pod, "status.phase"));
    if (!value_is_set(value_at(pod, "spec.nodeName")) || STR_IS_ANY(phase, "Failed", "Succeeded")) {
        return 0;
    }
    int64_t seconds = value_integer(
        value_is_set(asked) ? asked : value_at(pod, "spec.terminationGracePeriodSeconds"));
    return seconds < 0 ? 1 : seconds;
}

value completed_delete_options(arena *mem, const admission_request *request)
{
    value options = request->options;
    value asked = value_field(options, "gracePeriodSeconds");
    if (!value_is_set(options) || !value_is_set(request->old_object)) {
        return options;
    }
    if (request_is_for(request, "", "namespaces")) {
        return value_with_at(mem, options, "preconditions.uid",
                             object_metadata(request->old_object, "uid"));
    }
    if (request_is_for(request, "", "pods") &&
        !value_is_set(object_metadata(request->old_object, "deletionTimestamp"))) {
        return value_with_field(mem, options, "gracePeriodSeconds",
                                value_int(pod_grace_period(request->old_object, asked)));
    }
    return value_integer(asked) < 0
               ? value_with_field(mem, options, "gracePeriodSeconds", value_int(1))
               : options;
}

static bool same_managed_metadata(value object, value old_object)
{
    static const char *const managed[] = {"annotations", "finalizers", "generateName", "labels",
                                          "ownerReferences"};
    for (size_t i = 0; i < COUNT_OF(managed); i++) {
        if (!value_equal(object_metadata(object, managed[i]),
                         object_metadata(old_object, managed[i]))) {
            return false;
        }
    }
    return true;
}

static bool changes_managed_field(value object, value old_object, bool on_status)
{
    FOR_EACH_MEMBER (member, object) {
        str name = value_str(member->key);
        if (!STR_IS_ANY(name, "apiVersion", "kind", "metadata") &&
            str_is(name, "status") == on_status &&
            !value_equal(member->value, value_get(old_object, name))) {
            return true;
        }
    }
    return !same_managed_metadata(object, old_object);
}

value with_managed_fields(const admission_pass *pass, value object)
{
    arena *mem = pass->mem;
    const admission_request *request = pass->request;
    if (request->kind != request->resource &&
        !str_equal(request->kind->kind, request->resource->kind)) {
        return object;
    }
    if (value_is_set(object_metadata(object, "managedFields"))) {
        return object;
    }
    value entries = object_metadata(request->old_object, "managedFields");
    if (changes_managed_field(object, request->old_object,
                              str_is(request->subresource, "status"))) {
        value named = value_field(request->options, "fieldManager");
        value manager = value_is_set(named) ? named : value_text("kubectl");
        list_builder kept = {0};
        FOR_EACH_ITEM (entry, entries) {
            if (!value_equal(value_field(*entry, "manager"), manager) ||
                !str_equal(value_field_str(*entry, "subresource"), request->subresource)) {
                list_add(mem, &kept, *entry);
            }
        }
        list_add(mem, &kept,
                 VALUE_OBJECT(mem, {"manager", manager}, {"operation", value_text("Update")},
                              {"apiVersion", value_string(request->kind->api_version)},
                              {"time", value_string(rfc3339_text(mem, pass->now))},
                              {"fieldsType", value_text("FieldsV1")},
                              {"subresource", value_string_or_absent(request->subresource)}));
        entries = list_finish(&kept);
    }
    return value_with_at(mem, object, "metadata.managedFields", entries);
}
