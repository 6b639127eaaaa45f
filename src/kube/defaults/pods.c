/* Defaults of Pods and containers that depend on other fields. */
#include "kube/defaults/rules.h"
#include "kube/features.h"
#include "kube/object_edit.h"
#include "kube/pod/pod_resources.h"
#include "kube/syntax/image.h"
#include "value/rewrite.h"

/* Validation refuses some fields even when they are empty, so decoding must not drop them. */
static value keep_when_empty(const defaulting *run, value object, const char *const *paths)
{
    for (; *paths; paths++) {
        value given = value_at(run->given, *paths);
        object = value_is_set(given) && !given.len ? value_with_at(run->mem, object, *paths, given)
                                                   : object;
    }
    return object;
}

static value with_pull_policy(const defaulting *run, value object, const char *name, str image)
{
    if (value_has(object, name)) {
        return object;
    }
    return value_with_field(run->mem, object, name,
                            value_text(image_is_latest(image) ? "Always" : "IfNotPresent"));
}

value default_container(const defaulting *run, value object)
{
    return with_pull_policy(run, object, "imagePullPolicy", value_field_str(object, "image"));
}

value default_image_volume(const defaulting *run, value object)
{
    return run->release < SINCE_IMAGE_VOLUME
               ? object
               : with_pull_policy(run, object, "pullPolicy", value_field_str(object, "reference"));
}

value default_volume(const defaulting *run, value object)
{
    bool has_only_name = object.len == 1;
    return has_only_name ? value_with_field(run->mem, object, "emptyDir", value_empty_map())
                         : object;
}

value default_pod_spec(const defaulting *run, value object)
{
    object = keep_when_empty(run, object, (const char *const[]){"resources.claims", NULL});
    value alias = value_field(object, "serviceAccount");
    value name = value_field(object, "serviceAccountName");
    if (!value_is_set(name)) {
        return value_with_field(run->mem, object, "serviceAccountName", alias);
    }
    return value_equal(name, alias) ? object
                                    : value_with_field(run->mem, object, "serviceAccount", name);
}

value default_pod_template(const defaulting *run, value object)
{
    static const char *const obsolete[] = {"pod.alpha.kubernetes.io/init-containers",
                                           "pod.alpha.kubernetes.io/init-container-statuses",
                                           "pod.beta.kubernetes.io/init-containers",
                                           "pod.beta.kubernetes.io/init-container-statuses", NULL};
    return object_without_annotations(run->mem, object, obsolete);
}

/* `podIP` and the first of `podIPs` are the same; where they differ, the older field wins. */
value default_pod_status(const defaulting *run, value object)
{
    value address = value_field(object, "podIP");
    value first = value_field(value_item(value_field(object, "podIPs"), 0), "ip");
    if (!value_is_set(address) || value_equal(address, first)) {
        return value_with_default(run->mem, object, "podIP",
                                  value_string_or_absent(value_str(first)));
    }
    return value_with_field(run->mem, object, "podIPs",
                            VALUE_ARRAY(run->mem, VALUE_OBJECT(run->mem, {"ip", address})));
}

static value request_the_limits(arena *mem, value resources, const void *context)
{
    (void)context;
    return value_with_fallbacks(mem, resources, "requests", value_field(resources, "limits"));
}

static value expose_on_host(arena *mem, value port, const void *context)
{
    (void)context;
    value number = value_field(port, "containerPort");
    return value_has(port, "hostPort") || !value_integer(number)
               ? port
               : value_with_field(mem, port, "hostPort", number);
}

/* The huge pages, or the other resources that a Pod may set for itself, but those in `except`. */
static value pod_level_part(arena *mem, value amounts, bool huge_pages, value except)
{
    map_builder part = {0};
    FOR_EACH_MEMBER (amount, amounts) {
        str name = value_str(amount->key);
        if (resource_is_pod_level(name) && resource_is_huge_pages(name) == huge_pages &&
            !value_is_set(value_get(except, name))) {
            map_add(mem, &part, name, amount->value);
        }
    }
    return map_finish(&part);
}

static value default_pod_resources(arena *mem, value spec)
{
    value own = value_field(spec, "resources");
    value requests = value_field(own, "requests");
    if (value_is_set(requests) || value_has(own, "limits")) {
        value needed = pod_container_resources(mem, spec, "limits");
        own = value_with_fallbacks(mem, own, "limits", pod_level_part(mem, needed, true, requests));
    }
    value limits = value_field(own, "limits");
    if (!value_is_set(limits)) {
        return spec;
    }
    const value fallbacks[] = {
        pod_level_part(mem, pod_container_resources(mem, spec, "requests"), false, requests),
        pod_level_part(mem, limits, false, requests), pod_level_part(mem, limits, true, requests)};
    for (size_t i = 0; i < COUNT_OF(fallbacks); i++) {
        own = value_with_fallbacks(mem, own, "requests", fallbacks[i]);
    }
    return value_with_field(mem, spec, "resources", own);
}

/* These apply to a Pod, but not to a template. */
value default_pod(const defaulting *run, value object)
{
    arena *mem = run->mem;
    value spec = value_rewrite(mem, value_field(object, "spec"),
                               "containers|initContainers.*.resources", request_the_limits, NULL);
    if (run->release >= SINCE_POD_LEVEL_RESOURCES) {
        spec = default_pod_resources(mem, spec);
    }
    if (value_is_true(value_field(spec, "hostNetwork"))) {
        spec =
            value_rewrite(mem, spec, "containers|initContainers.*.ports.*", expose_on_host, NULL);
    }
    if (value_integer(value_field(spec, "terminationGracePeriodSeconds")) < 0) {
        spec = value_with_field(mem, spec, "terminationGracePeriodSeconds", value_int(1));
    }
    spec = value_with_default(run->mem, spec, "enableServiceLinks", value_bool(true));
    return default_pod_template(run, value_with_field(mem, object, "spec", spec));
}

value default_ephemeral_container(const defaulting *run, value object)
{
    static const char *const paths[] = {
        "ports", "resizePolicy", "resources.limits", "resources.requests", "resources.claims",
        NULL};
    return default_container(run, keep_when_empty(run, object, paths));
}

value default_claim_template(const defaulting *run, value object)
{
    static const char *const paths[] = {"metadata.finalizers", "metadata.managedFields",
                                        "metadata.ownerReferences", NULL};
    return keep_when_empty(run, object, paths);
}
