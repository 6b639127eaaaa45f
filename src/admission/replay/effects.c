#include "admission/replay/effects.h"

#include "admission/chain/server_additions.h"
#include "base/integer.h"
#include "base/time_text.h"
#include "kube/object.h"
#include "kube/scale.h"
#include "value/edit.h"
#include "value/json.h"

static bool is_deletion(const audit_event *event)
{
    return event->verb == VERB_DELETE || event->verb == VERB_DELETE_COLLECTION;
}

static bool is_held_back(const audit_event *event, value object)
{
    return value_count(object_metadata(object, "finalizers")) ||
           value_integer(object_metadata(object, "deletionGracePeriodSeconds")) > 0 ||
           (kube_kind_is(event->resource, "", "Namespace") &&
            value_count(value_at(object, "spec.finalizers")));
}

/* `object` is absent if it is lost, or for a deletion, gone. */
static void add_effect(arena *mem, object_effects *effects, const audit_event *event,
                       object_knowledge knowledge, value object)
{
    object_effect effect = {event->address,
                            {.knowledge = value_is_set(object) ? knowledge : OBJECT_LOST}};
    if (value_is_set(object)) {
        str home = object_namespace(object);
        effect.address.namespace_name = home.len ? home : effect.address.namespace_name;
        effect.address.name = object_name(object);
    }
    bool is_marked = value_is_set(object_metadata(object, "deletionTimestamp"));
    bool is_going = is_deletion(event) || (is_marked && event->verb != VERB_READ);
    if (is_going && !is_held_back(event, object)) {
        effect.version.knowledge = OBJECT_DELETED;
    } else if (value_is_set(object)) {
        effect.version.json = json_text(mem, object);
    }
    str uid = value_str(object_metadata(object, "uid"));
    effect.version.uid_hash = uid.len ? str_hash(uid) : 0;
    if (!uint_parse(value_str(object_metadata(object, "resourceVersion")), 10,
                    &effect.version.resource_version)) {
        effect.version.resource_version = 0;
    }
    if (effect.address.name.len) {
        VECTOR_PUSH(mem, effects, effect);
    }
}

bool effects_logged(arena *mem, const audit_event *event, object_effects *effects)
{
    *effects = (object_effects){0};
    bool is_whole = event->kind == event->resource;
    /* Events expire with no request, so nothing would ever remove them. */
    if (event->verb == VERB_OTHER || event->verb == VERB_CONNECT || !event->accepted ||
        event->dry_run || str_is(event->address.resource, "events") ||
        (event->verb == VERB_READ && !is_whole)) {
        return true;
    }
    if (event->verb == VERB_DELETE_COLLECTION || !is_whole) {
        return false;
    }
    FOR_EACH_ITEM (object, event->listed) {
        add_effect(mem, effects, event, OBJECT_LOGGED, *object);
    }
    if (value_is_set(event->returned)) {
        add_effect(mem, effects, event, OBJECT_LOGGED, event->returned);
    }
    return event->verb == VERB_READ || value_is_set(event->returned);
}

/* With what the server sets on an object that it cannot remove at once. */
static value marked_for_deletion(arena *mem, const audit_event *event, value object, value options)
{
    admission_request deletion = {OPERATION_DELETE, event->resource, event->resource,
                                  .old_object = object, .options = options};
    value grace = kube_kind_is(event->resource, "", "Pod")
                      ? value_field(completed_delete_options(mem, &deletion), "gracePeriodSeconds")
                      : value_int(0);
    if (!value_is_set(object)) {
        return object;
    }
    if (value_is_set(grace)) {
        object = value_with_at(mem, object, "metadata.deletionGracePeriodSeconds", grace);
    }
    return value_with_at(mem, object, "metadata.deletionTimestamp",
                         value_string(rfc3339_text(mem, event->time)));
}

/* Absent if it cannot be known. */
static value admitted(const past_cluster *past, const admission_engine *plain,
                      const audit_event *event, const past_request *made)
{
    admission_decision decision;
    admit_error err;
    if (made->gap || !engine_decide(plain, past->view.mem, past->state, &made->request, event->time,
                                    &decision, &err)) {
        return value_absent();
    }
    if (made->request.operation != OPERATION_CREATE) {
        return decision.object;
    }
    /* The log has neither the uid that the server made, nor a name that it generated. */
    value object = value_with_at(past->view.mem, decision.object, "metadata.uid", value_absent());
    object = value_with_at(past->view.mem, object, "metadata.resourceVersion", value_text("1"));
    return made->request.name.len ? object : value_absent();
}

static void add_change_to_parent(const past_cluster *past, const audit_event *event,
                                 const past_request *made, object_effects *effects)
{
    arena *mem = past->view.mem;
    value parent;
    object_knowledge knowledge = past_object(past, event, &parent);
    value sent = value_is_set(event->returned) ? event->returned : made->request.object;
    if (!value_is_set(parent) || !STR_IS_ANY(event->subresource, "scale", "binding", "eviction")) {
        return;
    }
    if (made->gap) {
        parent = value_absent();
    } else if (str_is(event->subresource, "scale")) {
        parent = object_with_scale(mem, event->resource, parent, sent);
    } else if (str_is(event->subresource, "binding")) {
        parent = value_with_at(mem, parent, "spec.nodeName", value_at(sent, "target.name"));
    } else {
        value options = value_field(sent, "deleteOptions");
        parent = marked_for_deletion(mem, event, parent,
                                     value_is_set(options) ? options : value_empty_map());
    }
    add_effect(mem, effects, event, knowledge, parent);
    for (size_t i = 0; i < effects->count; i++) {
        effects->items[i].version.resource_version = 0; /* it is the newest, whatever it carries */
    }
}

object_effects effects_rebuilt(const past_cluster *past, const admission_engine *plain,
                               const audit_event *event)
{
    arena *mem = past->view.mem;
    object_effects effects = {0};
    past_requests all = event_requests(past, event);
    for (size_t i = 0; i < all.count; i++) {
        const admission_request *request = &all.items[i].request;
        if (event->kind != event->resource) {
            add_change_to_parent(past, event, &all.items[i], &effects);
        } else if (is_deletion(event)) {
            add_effect(mem, &effects, event, OBJECT_REBUILT,
                       marked_for_deletion(mem, event, request->old_object, request->options));
        } else {
            add_effect(mem, &effects, event, OBJECT_REBUILT,
                       admitted(past, plain, event, &all.items[i]));
        }
    }
    return effects;
}
