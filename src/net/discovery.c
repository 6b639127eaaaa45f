#include "net/discovery.h"

#include "base/integer.h"
#include "kube/object.h"

bool api_server_release(api_client *client, arena *mem, kube_release *release, admit_error *err)
{
    api_reply reply = api_call(client, mem, &(api_request){.path = STR("/version")});
    if (reply.failure.len) {
        return error_set(err, "cannot read the cluster: %.*s", STR_ARG(reply.failure));
    }
    str minor = value_field_str(reply.body, "emulationMinor");
    minor = minor.len ? minor : value_field_str(reply.body, "minor");
    str rest;
    str_cut(minor, '+', &minor, &rest); /* providers write "34+" */
    uint64_t number = 0;
    if (!uint_parse(minor, 10, &number) || number > UINT8_MAX) {
        return error_set(err, "the server does not say which release of Kubernetes it is");
    }
    *release = (kube_release)number;
    return true;
}

static void add_version(arena *mem, api_catalog *catalog, str group, value served)
{
    str version = value_field_str(served, "version");
    str api_version = join_api_version(mem, group, version);
    if (value_is_text(value_field(served, "freshness"), "Stale")) {
        VECTOR_PUSH(mem, &catalog->unavailable, api_version);
    }
    FOR_EACH_ITEM (entry, value_field(served, "resources")) {
        value verbs = value_field(*entry, "verbs");
        api_resource resource = {
            {api_version, group, version, value_str(value_at(*entry, "responseKind.kind")),
             value_field_str(*entry, "resource"),
             .namespaced = value_is_text(value_field(*entry, "scope"), "Namespaced")},
            value_list_has(verbs, STR("list")) &&
                (value_list_has(verbs, STR("create")) || value_list_has(verbs, STR("update")))};
        VECTOR_PUSH(mem, &catalog->resources, resource);
    }
}

static bool discover_under(api_client *client, arena *mem, str root, api_catalog *catalog,
                           admit_error *err)
{
    api_request request = {
        .path = root,
        .accept = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"};
    api_reply reply = api_call(client, mem, &request);
    if (!reply.failure.len &&
        !value_is_text(value_field(reply.body, "kind"), "APIGroupDiscoveryList")) {
        reply.failure = STR("the server lacks aggregated discovery");
    }
    if (reply.failure.len) {
        return error_set(err, "cannot read the cluster's kinds: %.*s", STR_ARG(reply.failure));
    }
    FOR_EACH_ITEM (group, value_field(reply.body, "items")) {
        FOR_EACH_ITEM (version, value_field(*group, "versions")) {
            add_version(mem, catalog, object_name(*group), *version);
        }
    }
    return true;
}

bool api_discover(api_client *client, arena *mem, api_catalog *catalog, admit_error *err)
{
    *catalog = (api_catalog){0};
    return discover_under(client, mem, STR("/api"), catalog, err) &&
           discover_under(client, mem, STR("/apis"), catalog, err);
}
