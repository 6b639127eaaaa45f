#include "admission/replay/requests.h"

#include "admission/object.h"
#include "admission/replay/patching.h"
#include "base/time_text.h"
#include "kube/object.h"
#include "kube/scale.h"
#include "kube/syntax/selector.h"
#include "value/edit.h"

#define NO_BODY "the log lacks the request's body: its level is Metadata, or it was truncated"
#define NOT_SEEN "the log has not shown the stored object yet"
#define LOST "the log does not show an earlier change to the stored object"

object_knowledge past_object(const past_cluster *past, const audit_event *event, value *object)
{
    const object_address *address = &event->address;
    object_knowledge knowledge = history_get(&past->view, *address, object);
    if (knowledge == OBJECT_UNSEEN && past->old_objects) {
        *object = state_get(past->old_objects, state_type_of(event->resource),
                            address->namespace_name, address->name);
        knowledge = value_is_set(*object) ? OBJECT_LOGGED : knowledge;
    }
    if (!value_is_set(*object)) {
        return knowledge;
    }
    *object = object_convert(past->view.mem, past->state, *object, event->resource);
    return value_is_set(*object) ? knowledge : OBJECT_LOST;
}

static past_request addressed(arena *mem, const audit_event *event, admission_operation operation)
{
    bool is_namespace = kube_kind_is(event->resource, "", "Namespace");
    bool connects = operation == OPERATION_CONNECT;
    value options = event_options(mem, event, operation);
    return (past_request){
        .request = {
            .operation = operation,
            .kind = event->kind,
            .resource = event->resource,
            .subresource = event->subresource,
            .namespace_name = is_namespace ? event->address.name : event->address.namespace_name,
            .name = event->address.name,
            .user = event->user,
            .dry_run = event->dry_run,
            .object = connects ? options : value_null(),
            .old_object = value_null(),
            .options = connects ? value_null() : options,
            .uid = event->id,
            .sent_as = value_empty_map(), /* a server did serve its kind */
        }};
}

static void set_old_object(arena *mem, past_request *made, object_knowledge knowledge, value stored)
{
    admission_request *request = &made->request;
    if (value_is_set(stored) && str_is(request->subresource, "scale")) {
        stored = scale_of(mem, request->resource, stored);
        made->gap =
            value_is_set(stored) ? NULL : "the Scale of a custom resource needs its CRD in -p";
    } else if (!value_is_set(stored)) {
        made->gap = knowledge == OBJECT_LOST ? LOST : NOT_SEEN;
    }
    request->old_object = value_or_null(stored);
    if (knowledge == OBJECT_REBUILT) {
        made->note = "the stored object is rebuilt from requests, so it lacks what the cluster's "
                     "own policies and webhooks added";
    }
}

/* The log would have shown any object in a namespace that was made after it began. */
static bool is_in_new_namespace(const past_cluster *past, const audit_event *event)
{
    value space;
    instant made;
    history_get(
        &past->view,
        (object_address){STR(""), STR("namespaces"), STR(""), event->address.namespace_name},
        &space);
    return rfc3339_parse(value_str(object_metadata(space, "creationTimestamp")), &made) &&
           made.seconds >= past->log_start;
}

/* An apply, and for a few kinds a PUT, creates what is not there. */
static bool creates(const past_cluster *past, const audit_event *event, object_knowledge knowledge)
{
    if (event->accepted || event->subresource.len) {
        return event->code == 201 && !event->subresource.len;
    }
    return event_applies(event) &&
           (knowledge == OBJECT_DELETED ||
            (knowledge == OBJECT_UNSEEN && is_in_new_namespace(past, event)));
}

static void apply_patch(const past_cluster *past, const audit_event *event, past_request *made)
{
    patched_object patched =
        event_patched(past->view.mem, past->state->release, event, made->request.old_object);
    made->request.object = value_is_set(patched.object) ? patched.object : event->returned;
    made->note = patched.note ? patched.note : made->note;
    if (!value_is_set(made->request.object)) {
        made->turned_off = !event->accepted;
        made->gap = "the patch does not apply to the object that the log last showed";
    }
}

static past_request write_request(const past_cluster *past, const audit_event *event)
{
    arena *mem = past->view.mem;
    value stored = value_absent();
    object_knowledge knowledge =
        event->verb == VERB_CREATE ? OBJECT_UNSEEN : past_object(past, event, &stored);
    bool is_new = event->verb == VERB_CREATE || creates(past, event, knowledge);
    past_request made = addressed(mem, event, is_new ? OPERATION_CREATE : OPERATION_UPDATE);
    if (!value_is_set(event->sent)) {
        made.gap = NO_BODY;
        return made;
    }
    made.request.object = event->sent;
    if (knowledge == OBJECT_REBUILT && !value_is_set(object_metadata(stored, "uid"))) {
        stored = value_with_at(mem, stored, "metadata.uid", object_metadata(event->sent, "uid"));
    }
    if (!is_new) {
        set_old_object(mem, &made, knowledge, stored);
    }
    if (!is_new && !made.gap && event->verb == VERB_PATCH) {
        apply_patch(past, event, &made);
    }
    return made;
}

static past_request delete_request(const past_cluster *past, const audit_event *event)
{
    past_request made = addressed(past->view.mem, event, OPERATION_DELETE);
    value stored;
    object_knowledge knowledge = past_object(past, event, &stored);
    set_old_object(past->view.mem, &made, knowledge,
                   value_is_set(stored) ? stored : event->returned);
    made.gap = event->lacks_body ? NO_BODY : made.gap;
    return made;
}

static void add_collection(const past_cluster *past, const audit_event *event, past_requests *all)
{
    arena *mem = past->view.mem;
    past_request made = addressed(mem, event, OPERATION_DELETE);
    if (value_is_set(event->listed)) {
        FOR_EACH_ITEM (object, event->listed) {
            made.request.old_object = *object;
            VECTOR_PUSH(mem, all, made);
        }
        return;
    }
    if (event->lacks_body || event_parameter(event, "fieldSelector").len ||
        !is_in_new_namespace(past, event)) {
        made.gap =
            event->lacks_body ? NO_BODY : "the log may not show every object of the collection";
        VECTOR_PUSH(mem, all, made);
    }
    if (event->lacks_body || event_parameter(event, "fieldSelector").len) {
        return;
    }
    made.gap = NULL;
    kube_selector selector = selector_parse_labels(mem, event_parameter(event, "labelSelector"));
    FOR_EACH_ITEM (object, history_list(&past->view, event->address)) {
        if (selector_matches(&selector, object_labels(*object))) {
            value stored = object_convert(mem, past->state, *object, event->resource);
            made.request.old_object = value_is_set(stored) ? stored : *object;
            VECTOR_PUSH(mem, all, made);
        }
    }
}

past_requests event_requests(const past_cluster *past, const audit_event *event)
{
    arena *mem = past->view.mem;
    past_requests all = {0};
    if (event->verb == VERB_OTHER || event->verb == VERB_READ) {
        return all;
    }
    if (event->turned_off) {
        VECTOR_PUSH(mem, &all, (past_request){.turned_off = true});
    } else if (event->verb == VERB_DELETE_COLLECTION) {
        add_collection(past, event, &all);
    } else if (event->verb == VERB_CONNECT) {
        VECTOR_PUSH(mem, &all, addressed(mem, event, OPERATION_CONNECT));
    } else {
        VECTOR_PUSH(mem, &all,
                    (event->verb == VERB_DELETE ? delete_request : write_request)(past, event));
    }
    return all;
}
