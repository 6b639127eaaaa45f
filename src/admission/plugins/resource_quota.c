/* ResourceQuota: what a request adds must fit between a quota's recorded usage and its limits. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/quota_usage.h"
#include "admission/plugins/support.h"
#include "kube/object.h"

/* A quota that bears on the request. */
typedef struct quota_view {
    value object;
    value hard;
    value used;
    str_list names; /* of its limits on this kind of object, sorted */
    bool uncounted; /* no controller has written its status */
    bool charged;
} quota_view;

static bool view_quota(const admission_pass *pass, value quota, value object, quota_view *view)
{
    bool uncounted = !value_is_set(value_at(quota, "status.hard"));
    *view = (quota_view){.object = quota,
                         .hard = value_at(quota, uncounted ? "spec.hard" : "status.hard"),
                         .used = value_at(quota, "status.used"),
                         .uncounted = uncounted};
    FOR_EACH_MEMBER (limit, view->hard) {
        if (quota_tracks(pass->mem, pass->request->resource, value_str(limit->key))) {
            VECTOR_PUSH(pass->mem, &view->names, value_str(limit->key));
        }
    }
    if (!view->names.count || !quota_covers(pass, quota, object)) {
        return false;
    }
    str_list_sort(&view->names);
    /* The server goes by the status alone. In a complete state, no controller has written one. */
    bool ignored = uncounted && pass->state->complete;
    if (uncounted) {
        pass_note(pass, "ResourceQuota \"%.*s\" has no status: %s", STR_ARG(object_name(quota)),
                  ignored ? "the server does not enforce it yet"
                          : "assumed to be unused at the start");
    }
    return !ignored;
}

static void add_unspecified(arena *mem, str_list *names, value containers, const char *side,
                            str resource)
{
    FOR_EACH_ITEM (container, containers) {
        value list = value_field(value_field(*container, "resources"), side);
        if (!value_is_set(value_get(list, resource))) {
            VECTOR_PUSH(mem, names, value_field_str(*container, "name"));
        }
    }
}

/* Under a quota on CPU or memory, each container must state its share, unless the Pod does. */
static str list_unspecified(arena *mem, const quota_view *view, value spec)
{
    if (value_count(value_at(spec, "resources.requests")) ||
        value_count(value_at(spec, "resources.limits"))) {
        return STR("");
    }
    str_list lines = {0};
    for (size_t i = 0; i < view->names.count; i++) {
        str resource = view->names.items[i];
        const char *side = str_take_prefix(&resource, STR("limits.")) ? "limits" : "requests";
        str_take_prefix(&resource, STR("requests."));
        str_list names = {0};
        if (STR_IS_ANY(resource, "cpu", "memory")) {
            add_unspecified(mem, &names, value_field(spec, "containers"), side, resource);
            add_unspecified(mem, &names, value_field(spec, "initContainers"), side, resource);
        }
        if (names.count) {
            str_list_sort(&names);
            VECTOR_PUSH(mem, &lines,
                        STR_CONCAT(mem, view->names.items[i], STR(" for: "),
                                   str_join(mem, names.items, names.count, STR(","))));
        }
    }
    return str_join(mem, lines.items, lines.count, STR("; "));
}

static bool check_countable(const admission_pass *pass, const quota_view *view, value object)
{
    str name = object_name(view->object);
    str missing = list_unspecified(pass->mem, view, value_field(object, "spec"));
    if (missing.len) {
        pass_forbid(pass, "failed quota: %.*s: must specify %.*s", STR_ARG(name), STR_ARG(missing));
        return false;
    }
    for (size_t i = 0; i < view->names.count && !view->uncounted; i++) {
        if (!value_is_set(value_get(view->used, view->names.items[i]))) {
            str all = str_join(pass->mem, view->names.items, view->names.count, STR(","));
            pass_forbid(pass, "status unknown for quota: %.*s, resources: %.*s", STR_ARG(name),
                        STR_ARG(all));
            return false;
        }
    }
    return true;
}

static void add_amount(buffer *out, str name, quantity amount)
{
    buffer_add_c(out, out->len ? "," : "");
    buffer_add(out, name);
    buffer_add_byte(out, '=');
    buffer_add(out, quantity_text(out->mem, amount));
}

/* Adds what the request asks for to the quota's `used`. `before` is what the stored object uses of
 * this quota already. False, with the request refused, if that passes a limit. */
static bool charge(const admission_pass *pass, quota_view *view, const resource_sums *usage,
                   const resource_sums *before)
{
    arena *mem = pass->mem;
    buffer requested = buffer_make(mem);
    buffer used = buffer_make(mem);
    buffer limited = buffer_make(mem);
    for (size_t i = 0; i < view->names.count; i++) {
        str name = view->names.items[i];
        const quantity *wanted = resources_find(usage, name);
        if (!wanted) {
            continue;
        }
        const quantity *held = resources_find(before, name);
        quantity more = held ? quantity_subtract(mem, *wanted, *held) : *wanted;
        if (quantity_sign(more) <= 0) {
            continue;
        }
        quantity in_use = quantity_of(mem, value_get(view->used, name));
        quantity total = quantity_add(mem, in_use, more);
        quantity hard = quantity_of(mem, value_get(view->hard, name));
        if (quantity_compare(total, hard) > 0) {
            add_amount(&requested, name, more);
            add_amount(&used, name, in_use);
            add_amount(&limited, name, hard);
        }
        view->used = value_with(mem, view->used, name, value_string(quantity_text(mem, total)));
        view->charged = true;
    }
    if (requested.len) {
        pass_forbid(pass, "exceeded quota: %.*s, requested: %.*s, used: %.*s, limited: %.*s",
                    STR_ARG(object_name(view->object)), STR_ARG(buffer_str(&requested)),
                    STR_ARG(buffer_str(&used)), STR_ARG(buffer_str(&limited)));
    }
    return !requested.len;
}

static void charge_all(const admission_pass *pass, quota_view *views, size_t count, value object)
{
    value old = pass->request->old_object;
    resource_sums usage = quota_usage(pass, object);
    resource_sums nothing = {0};
    resource_sums before = value_is_set(old) ? quota_usage(pass, old) : nothing;
    for (quota_view *view = views; view < views + count; view++) {
        if (!charge(pass, view, &usage,
                    quota_covers(pass, view->object, old) ? &before : &nothing)) {
            return;
        }
    }
    for (const quota_view *view = views; view < views + count; view++) {
        if (view->charged) {
            VECTOR_PUSH(pass->mem, &pass->decision->side_effects,
                        value_with_at(pass->mem, view->object, "status.used", view->used));
        }
    }
}

static void check_quotas(const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    if (!request->resource->namespaced) {
        return;
    }
    value quotas = state_list(pass->mem, pass->state, STATE_TYPE("", "ResourceQuota"),
                              request->namespace_name);
    if (!value_count(quotas) || !quota_handles(pass, object)) {
        return;
    }
    VECTOR(quota_view) views = {0};
    FOR_EACH_ITEM (quota, quotas) {
        quota_view view;
        if (view_quota(pass, *quota, object, &view)) {
            if (!check_countable(pass, &view, object)) {
                return;
            }
            VECTOR_PUSH(pass->mem, &views, view);
        }
    }
    if (views.count) {
        charge_all(pass, views.items, views.count, object);
    }
}

const admission_step plugin_resource_quota = {.name = "ResourceQuota", .validate = check_quotas};
