/* What the server sets when it stores a Pod or one of its subresources. */
#include "base/time_text.h"
#include "kube/features.h"
#include "kube/pod/qos.h"
#include "kube/registry/strategy.h"
#include "value/members.h"
#include "value/rewrite.h"

enum { LONGEST_APPARMOR_PROFILE = 4095 };

/* Of a given status only the QoS class is kept. */
static value first_status(arena *mem, const registry_write *write, value spec, value given)
{
    value class = value_field(given, "qosClass");
    value conditions = value_absent();
    if (value_has(spec, "schedulingGates")) {
        value time = write->release < SINCE_GATED_CONDITION_TIME
                         ? value_null()
                         : value_string(rfc3339_text(mem, write->now));
        conditions = VALUE_ARRAY(
            mem,
            VALUE_OBJECT(mem, {"type", value_text("PodScheduled")}, {"status", value_text("False")},
                         {"lastProbeTime", value_null()}, {"lastTransitionTime", time},
                         {"reason", value_text("SchedulingGated")},
                         {"message",
                          value_text("Scheduling is blocked due to non-empty scheduling gates")}));
    }
    return VALUE_OBJECT(
        mem, {"phase", value_text("Pending")}, {"conditions", conditions},
        {"qosClass", value_is_set(class) ? class : value_text(pod_qos_class(mem, spec))});
}

static void add_requirements(arena *mem, list_builder *requirements, value keys,
                             const char *operator_name, value labels)
{
    FOR_EACH_ITEM (key, keys) {
        value label = value_get(labels, value_str(*key));
        if (value_is_set(label)) {
            list_add(mem, requirements,
                     VALUE_OBJECT(mem, {"key", *key}, {"operator", value_text(operator_name)},
                                  {"values", VALUE_ARRAY(mem, label)}));
        }
    }
}

/* Writes the Pod's own values of matchLabelKeys and mismatchLabelKeys into a term's selector. */
static value with_label_keys(arena *mem, value term, const void *pod_labels)
{
    value labels = *(const value *)pod_labels;
    list_builder requirements = {0};
    FOR_EACH_ITEM (requirement, value_at(term, "labelSelector.matchExpressions")) {
        list_add(mem, &requirements, *requirement);
    }
    add_requirements(mem, &requirements, value_field(term, "matchLabelKeys"), "In", labels);
    add_requirements(mem, &requirements, value_field(term, "mismatchLabelKeys"), "NotIn", labels);
    return value_has(term, "labelSelector") && requirements.count
               ? value_with_at(mem, term, "labelSelector.matchExpressions",
                               list_finish(&requirements))
               : term;
}

#define APPARMOR_FIELD "securityContext.appArmorProfile"

static str apparmor_key(arena *mem, value container)
{
    return STR_CONCAT(mem, STR("container.apparmor.security.beta.kubernetes.io/"),
                      value_field_str(container, "name"));
}

static value profile_of_annotation(arena *mem, str annotation)
{
    if (str_take_prefix(&annotation, STR("localhost/"))) {
        bool valid = annotation.len && annotation.len <= LONGEST_APPARMOR_PROFILE &&
                     !str_has_prefix(annotation, STR(" ")) && !str_has_suffix(annotation, STR(" "));
        return valid ? VALUE_OBJECT(mem, {"type", value_text("Localhost")},
                                    {"localhostProfile", value_string(annotation)})
                     : value_absent();
    }
    if (str_is(annotation, "unconfined")) {
        return VALUE_OBJECT(mem, {"type", value_text("Unconfined")});
    }
    return str_is(annotation, "runtime/default")
               ? VALUE_OBJECT(mem, {"type", value_text("RuntimeDefault")})
               : value_absent();
}

/* Copies the deprecated annotation into the field. */
static value with_apparmor_profile(arena *mem, value container, const void *context)
{
    value pod = *(const value *)context;
    str key = apparmor_key(mem, container);
    value profile =
        profile_of_annotation(mem, value_str(value_get(object_metadata(pod, "annotations"), key)));
    if (!value_is_set(profile) || value_is_set(value_at(container, APPARMOR_FIELD)) ||
        value_equal(profile, value_at(value_field(pod, "spec"), APPARMOR_FIELD))) {
        return container;
    }
    return value_with_at(mem, container, APPARMOR_FIELD, profile);
}

static value annotation_of_profile(arena *mem, value profile)
{
    str type = value_field_str(profile, "type");
    if (str_is(type, "Localhost") && value_has(profile, "localhostProfile")) {
        return value_string(
            STR_CONCAT(mem, STR("localhost/"), value_field_str(profile, "localhostProfile")));
    }
    if (str_is(type, "Unconfined")) {
        return value_text("unconfined");
    }
    return str_is(type, "RuntimeDefault") ? value_text("runtime/default") : value_absent();
}

/* The other way round, for the kubelets of older releases. */
static value with_apparmor_annotations(arena *mem, value pod)
{
    static const char *const lists[] = {"initContainers", "containers", "ephemeralContainers"};
    value spec = value_field(pod, "spec");
    map_builder added = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH_ITEM (container, value_field(spec, lists[i])) {
            value profile = value_at(*container, APPARMOR_FIELD);
            profile = value_is_set(profile) ? profile : value_at(spec, APPARMOR_FIELD);
            if (value_is_set(profile)) {
                map_add(mem, &added, apparmor_key(mem, *container),
                        annotation_of_profile(mem, profile));
            }
        }
    }
    value fallbacks = value_map_last_wins(mem, added.items, added.count);
    return value_with_field(
        mem, pod, "metadata",
        value_with_fallbacks(mem, value_field(pod, "metadata"), "annotations", fallbacks));
}

value prepare_pod(arena *mem, const registry_write *write, value object)
{
    if (!write_is_create(write)) {
        return object;
    }
    value spec = value_field(object, "spec");
    value labels = object_labels(object);
    if (value_has(spec, "affinity")) {
        spec = value_rewrite(mem, spec, REQUIRED_TERMS, with_label_keys, &labels);
        spec = value_rewrite(mem, spec, PREFERRED_TERMS, with_label_keys, &labels);
    }
    if (write->release >= SINCE_SPREAD_LABEL_KEYS) {
        spec = value_rewrite(mem, spec, "topologySpreadConstraints.*", with_label_keys, &labels);
    }
    bool has_apparmor = !value_is_text(value_at(spec, "os.name"), "windows");
    if (has_apparmor && object_metadata(object, "annotations").len) {
        spec = value_rewrite(mem, spec, ALL_CONTAINERS, with_apparmor_profile, &object);
    }
    if (has_apparmor && write->release < SINCE_NO_APPARMOR_ANNOTATIONS) {
        object = with_apparmor_annotations(mem, object);
    }
    object = value_with_field(mem, object, "status",
                              first_status(mem, write, spec, value_field(object, "status")));
    return value_with_field(mem, object, "spec", spec);
}

/* The old containers with the new ones' resources. Reordered ones are left for validation. */
static value resized_containers(arena *mem, value containers, value old_containers)
{
    list_builder resized = {0};
    for (size_t i = 0; i < value_count(containers); i++) {
        value given = value_item(containers, i);
        value kept = value_item(old_containers, i);
        if (!value_equal(value_field(given, "name"), value_field(kept, "name"))) {
            return containers;
        }
        kept = value_with_field(mem, kept, "resources", value_field(given, "resources"));
        list_add(mem, &resized,
                 value_with_field(mem, kept, "resizePolicy", value_field(given, "resizePolicy")));
    }
    return resized.count ? list_finish(&resized) : containers;
}

/* Absent when containers were added or removed, which is left for validation too. */
static value resized_spec(arena *mem, kube_release release, value spec, value old_spec)
{
    static const char *const lists[] = {"containers", "initContainers"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        value given = value_field(spec, lists[i]);
        value old = value_field(old_spec, lists[i]);
        if (value_count(given) != value_count(old)) {
            return value_absent();
        }
        old_spec = value_with_field(mem, old_spec, lists[i], resized_containers(mem, given, old));
    }
    return release < SINCE_POD_LEVEL_RESIZE
               ? old_spec
               : value_with_field(mem, old_spec, "resources", value_field(spec, "resources"));
}

static value prepare_pod_status(arena *mem, const registry_write *write, value object)
{
    object = keep_old(mem, write, object, "spec");
    object = keep_old(mem, write, object, "metadata.deletionTimestamp");
    object = keep_old(mem, write, object, "metadata.ownerReferences");
    if (write->release >= SINCE_KEPT_QOS_CLASS &&
        !value_is_set(value_at(object, "status.qosClass"))) {
        object = keep_old(mem, write, object, "status.qosClass");
    }
    return value_is_set(value_at(object, "status.observedGeneration"))
               ? object
               : keep_old(mem, write, object, "status.observedGeneration");
}

value prepare_pod_subresource(arena *mem, const registry_write *write, value object)
{
    if (str_is(write->subresource, "status")) {
        return prepare_pod_status(mem, write, object);
    }
    value given = value_field(object, "spec");
    value old_spec = value_field(write->old_object, "spec");
    value spec = str_is(write->subresource, "resize")
                     ? resized_spec(mem, write->release, given, old_spec)
                     : value_with_field(mem, old_spec, "ephemeralContainers",
                                        value_field(given, "ephemeralContainers"));
    if (!value_is_set(spec)) {
        return object;
    }
    object = keep_old_metadata(mem, write, keep_old(mem, write, object, "status"));
    return value_with_field(mem, object, "spec", spec);
}
