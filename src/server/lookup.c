#include "server/lookup.h"

#include "base/clock.h"
#include "server/log.h"

/* Absent if it does not exist, or cannot be had. */
static value fetch(review_lookup *lookup, api_target target)
{
    webhook_server *server = lookup->server;
    if (!server->options.cluster) {
        return value_absent();
    }
    if (!lookup->may_wait) {
        lookup->missed = true;
        return value_absent();
    }
    int64_t left = lookup->deadline_ms - monotonic_ms();
    api_reply reply = api_call(server->options.cluster, lookup->mem,
                               &(api_request){.target = target, .timeout_ms = MAX_OF(left, 1)});
    bool failed = reply.failure.len && reply.code != API_NOT_FOUND;
    server->metrics.series[failed ? METRIC_FETCH_FAILURES : METRIC_FETCHES]++;
    if (failed) {
        lookup->failed = true;
        LOG(ERROR, "fetch failed", {"group", target.group}, {"resource", target.resource},
            {"cause", reply.failure});
    }
    return reply.failure.len ? value_absent() : reply.body;
}

static value read_namespace(review_lookup *lookup, str name)
{
    value cached = namespaces_get(&lookup->server->namespaces, lookup->mem, name);
    api_target target = {.version = STR("v1"), .resource = STR("namespaces"), .name = name};
    return value_is_set(cached) ? cached : fetch(lookup, target);
}

static value read_parent(review_lookup *lookup)
{
    const admission_request *request = lookup->request;
    /* A request to a subresource such as status carries the stored parent with it. */
    if (str_equal(request->kind->kind, request->resource->kind) &&
        value_is_set(request->old_object)) {
        return request->old_object;
    }
    return fetch(lookup, api_target_of(request->resource, request->namespace_name, request->name));
}

/* Anything else, such as a policy's parameters, comes from -p alone. */
static value read_object(void *context, const state_query *query, str *failure)
{
    (void)failure;
    review_lookup *lookup = context;
    const admission_request *request = lookup->request;
    if (!query->name.len) {
        return value_empty_list();
    }
    if (str_is(query->type.kind, "Namespace") && !query->type.group.len) {
        return read_namespace(lookup, query->name);
    }
    bool is_parent = request->subresource.len && str_equal(query->name, request->name) &&
                     str_equal(query->namespace_name, request->namespace_name) &&
                     str_equal(query->type.kind, request->resource->kind) &&
                     str_equal(query->type.group, request->resource->group);
    return is_parent ? read_parent(lookup) : value_absent();
}

static kind_definition define_nothing(void *context, str group, str version, str name,
                                      bool is_plural, str *failure)
{
    (void)context, (void)group, (void)version, (void)name, (void)is_plural, (void)failure;
    return (kind_definition){0};
}

state_source lookup_source(review_lookup *lookup)
{
    return (state_source){lookup, read_object, define_nothing};
}

const kube_kind *lookup_resource(review_lookup *lookup)
{
    kube_kind resource = *lookup->request->resource;
    value served = fetch(lookup, (api_target){resource.group, .version = resource.version});
    FOR_EACH_ITEM (entry, value_field(served, "resources")) {
        if (str_equal(value_field_str(*entry, "name"), resource.resource)) {
            resource.kind = value_field_str(*entry, "kind");
            return arena_copy(lookup->mem, &resource, sizeof resource);
        }
    }
    return NULL;
}
