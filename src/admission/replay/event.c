#include "admission/replay/event.h"

#include "admission/object.h"
#include "base/integer.h"
#include "base/time_text.h"
#include "base/url.h"
#include "kube/object.h"
#include "value/edit.h"

enum { MOST_PARAMETERS = 1000 };

static event_verb verb_of(value data, value target)
{
    static const struct {
        const char *name;
        event_verb verb;
    } verbs[] = {
        {"get", VERB_READ},
        {"list", VERB_READ},
        {"create", VERB_CREATE},
        {"update", VERB_UPDATE},
        {"patch", VERB_PATCH},
        {"delete", VERB_DELETE},
        {"deletecollection", VERB_DELETE_COLLECTION},
    };
    /* Policies never see reviews of tokens or of access. */
    if (!STR_IS_ANY(value_field_str(data, "stage"), "ResponseComplete", "Panic") ||
        !value_field_str(target, "resource").len ||
        STR_IS_ANY(value_field_str(target, "apiGroup"), "authentication.k8s.io",
                   "authorization.k8s.io")) {
        return VERB_OTHER;
    }
    if (!value_field_str(target, "apiGroup").len &&
        STR_IS_ANY(value_field_str(target, "subresource"), "exec", "attach", "portforward",
                   "proxy")) {
        return VERB_CONNECT;
    }
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (value_is_text(value_field(data, "verb"), verbs[i].name)) {
            return verbs[i].verb != VERB_READ || value_has(data, "responseObject") ? verbs[i].verb
                                                                                   : VERB_OTHER;
        }
    }
    return VERB_OTHER;
}

static value query_of(arena *mem, str uri)
{
    str path;
    str rest;
    str key;
    str item;
    value query = value_empty_map();
    str_cut(uri, '?', &path, &rest);
    for (size_t i = 0; i < MOST_PARAMETERS && url_query_next(mem, &rest, &key, &item); i++) {
        query = value_with(mem, query, key,
                           value_append(mem, value_get(query, key), value_string(item)));
    }
    return query;
}

static bool was_turned_off(const audit_event *event, value data)
{
    str message = value_str(value_at(data, "responseStatus.message"));
    value annotations = value_field(data, "annotations");
    if (event->accepted || !event->code || str_has_prefix(message, STR("admission webhook "))) {
        return false;
    }
    if (event->code == 401 || event->code == 429 ||
        value_is_text(value_field(annotations, "authorization.k8s.io/decision"), "forbid") ||
        (event->code == 403 && str_contains(message, STR("\" cannot impersonate resource \"")))) {
        return true;
    }
    switch (event->verb) {
    case VERB_CONNECT:
        return false;
    case VERB_CREATE: /* a missing namespace is found by admission, and a name in use after it */
        return !event->lacks_body && !value_is_set(event->sent);
    default: /* undecodable, not found, in conflict, or in the wrong form */
        return event->code == 400 || (event->code >= 404 && event->code <= 415);
    }
}

/* The name of a kind that admit does not know is taken from a body, or else it is the plural. */
static const kube_kind *stand_in(arena *mem, const audit_event *event, value data, str version)
{
    const object_address *address = &event->address;
    str api_version =
        address->group.len ? STR_CONCAT(mem, address->group, STR("/"), version) : version;
    str name = address->resource;
    const value bodies[] = {event->sent, value_field(data, "responseObject")};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        str kind = value_field_str(bodies[i], "kind");
        if (kind.len && str_equal(value_field_str(bodies[i], "apiVersion"), api_version)) {
            bool is_list = value_has(bodies[i], "items") && str_has_suffix(kind, STR("List"));
            name = str_slice(kind, 0, kind.len - (is_list ? strlen("List") : 0));
        }
    }
    kube_kind *kind = unknown_kind(mem, api_version, name, address->namespace_name.len);
    if (kind) {
        kind->resource = address->resource;
        kind->subresources =
            SUBRESOURCE_SCALE | (str_is(event->subresource, "status") ? SUBRESOURCE_STATUS : 0);
    }
    return kind;
}

static void read_response(arena *mem, audit_event *event, value response)
{
    const kube_kind *resource = event->resource;
    str kind = value_field_str(response, "kind");
    if (str_equal(kind, event->kind->kind) && object_name(response).len) {
        event->returned = response;
    } else if (str_take_prefix(&kind, resource->kind) && str_is(kind, "List")) {
        list_builder items = {0};
        FOR_EACH_ITEM (item, value_field(response, "items")) {
            value whole = value_with_field(mem, *item, "kind", value_string(resource->kind));
            list_add(
                mem, &items,
                value_with_field(mem, whole, "apiVersion", value_string(resource->api_version)));
        }
        event->listed = list_finish(&items);
    }
}

static bool read_target(arena *mem, const kube_state *state, value data, audit_event *event)
{
    value target = value_field(data, "objectRef");
    str version = value_field_str(target, "apiVersion");
    object_address *address = &event->address;
    *address =
        (object_address){value_field_str(target, "apiGroup"), value_field_str(target, "resource"),
                         value_field_str(target, "namespace"), value_field_str(target, "name")};
    event->subresource = value_field_str(target, "subresource");
    event->resource = state_resource(state, address->group, version, address->resource);
    event->resource = event->resource ? event->resource : stand_in(mem, event, data, version);
    if (!event->resource) {
        return false;
    }
    event->kind = kube_subresource_kind(state->release, event->resource, event->subresource);
    event->kind = event->kind ? event->kind : event->resource;
    address->namespace_name = event->resource->namespaced ? address->namespace_name : STR("");
    return true;
}

bool event_read(arena *mem, const kube_state *state, value data, audit_event *event,
                admit_error *err)
{
    if (!value_field_str(data, "stage").len || !value_field_str(data, "verb").len) {
        return error_set(err, "not a Kubernetes audit event: it has no stage and verb");
    }
    *event = (audit_event){.verb = verb_of(data, value_field(data, "objectRef"))};
    if (event->verb == VERB_OTHER) {
        return true;
    }
    instant received;
    if (!rfc3339_parse(value_field_str(data, "requestReceivedTimestamp"), &received)) {
        return error_set(err, "the event's requestReceivedTimestamp is not an RFC 3339 time");
    }
    value user =
        value_field(data, value_has(data, "impersonatedUser") ? "impersonatedUser" : "user");
    event->user = (kube_user){value_field_str(user, "username"), value_field_str(user, "uid"),
                              value_field(user, "groups"), value_field(user, "extra")};
    event->id = value_field_str(data, "auditID");
    event->time = received.seconds;
    event->code = (int)value_integer(value_at(data, "responseStatus.code"));
    event->accepted = event->code >= 100 && event->code < 300;
    event->lacks_body = !STR_IS_ANY(value_field_str(data, "level"), "Request", "RequestResponse") ||
                        value_has(value_field(data, "annotations"), "audit.k8s.io/truncated");
    event->sent = value_field(data, "requestObject");
    event->query = query_of(mem, value_field_str(data, "requestURI"));
    event->turned_off = was_turned_off(event, data);
    if (!read_target(mem, state, data, event)) {
        return error_set(err, "out of memory");
    }
    bool deletes = event->verb == VERB_DELETE || event->verb == VERB_DELETE_COLLECTION;
    value delete_options = deletes ? event->sent : value_field(event->sent, "deleteOptions");
    event->dry_run =
        value_has(event->query, "dryRun") || value_count(value_field(delete_options, "dryRun"));
    read_response(mem, event, value_field(data, "responseObject"));
    return true;
}

typedef enum parameter_type { AS_TEXT, AS_TEXTS, AS_SWITCH, AS_NUMBER, AS_NUMBERS } parameter_type;

static const struct {
    const char *name;
    parameter_type type;
    const char *taken_by; /* kinds of options */
} parameters[] = {
    {"dryRun", AS_TEXTS, "CreateOptions UpdateOptions DeleteOptions"},
    {"fieldManager", AS_TEXT, "CreateOptions UpdateOptions"},
    {"fieldValidation", AS_TEXT, "CreateOptions UpdateOptions"},
    {"gracePeriodSeconds", AS_NUMBER, "DeleteOptions"},
    {"propagationPolicy", AS_TEXT, "DeleteOptions"},
    {"stdin", AS_SWITCH, "PodExecOptions PodAttachOptions"},
    {"stdout", AS_SWITCH, "PodExecOptions PodAttachOptions"},
    {"stderr", AS_SWITCH, "PodExecOptions PodAttachOptions"},
    {"tty", AS_SWITCH, "PodExecOptions PodAttachOptions"},
    {"container", AS_TEXT, "PodExecOptions PodAttachOptions"},
    {"command", AS_TEXTS, "PodExecOptions"},
    {"ports", AS_NUMBERS, "PodPortForwardOptions"},
};

static value number_of(str text)
{
    uint64_t number = 0;
    return uint_parse(text, 10, &number) && number <= INT32_MAX ? value_int((int64_t)number)
                                                                : value_absent();
}

static value parameter_value(arena *mem, parameter_type type, value texts)
{
    str first = value_str(value_item(texts, 0));
    list_builder numbers = {0};
    switch (type) {
    case AS_TEXT:
        return value_string_or_absent(first);
    case AS_TEXTS:
        return texts;
    case AS_SWITCH:
        return value_bool(!str_is(first, "0") && !str_equal_ignoring_case(first, STR("false")));
    case AS_NUMBER:
        return number_of(first);
    default:
        FOR_EACH_ITEM (text, texts) {
            for (str rest = value_str(*text); rest.len;) {
                str_cut(rest, ',', &first, &rest);
                list_add(mem, &numbers, number_of(first));
            }
        }
        return list_finish(&numbers);
    }
}

value event_options(arena *mem, const audit_event *event, admission_operation operation)
{
    bool connects = operation == OPERATION_CONNECT;
    bool in_body = operation == OPERATION_DELETE && event->sent.kind == VALUE_MAP;
    str kind =
        connects ? event->kind->kind : value_field_str(kubectl_options(mem, operation), "kind");
    value options = in_body ? event->sent : value_empty_map();
    options = value_with_field(mem, options, "apiVersion",
                               value_text(connects ? "v1" : "meta.k8s.io/v1"));
    options = value_with_field(mem, options, "kind", value_string(kind));
    for (size_t i = 0; !in_body && i < COUNT_OF(parameters); i++) {
        value texts = value_field(event->query, parameters[i].name);
        if (value_is_set(texts) && str_contains(str_from(parameters[i].taken_by), kind)) {
            options = value_with_field(mem, options, parameters[i].name,
                                       parameter_value(mem, parameters[i].type, texts));
        }
    }
    return options;
}
