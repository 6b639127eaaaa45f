/* Creating a Pod, and the few ways in which one may change. */
#include "kube/pod/qos.h"
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"
#include "value/edit.h"

static const char *const container_lists[] = {"containers", "initContainers"};

static bool is_mirror(value pod)
{
    return value_has(value_at(pod, "metadata.annotations"), MIRROR_ANNOTATION);
}

static void check_kept(const site *annotations, value one, value other)
{
    FOR_EACH_MEMBER (annotation, one) {
        str key = value_str(annotation->key);
        if ((str_has_prefix(key, STR(APPARMOR_ANNOTATION)) || str_is(key, MIRROR_ANNOTATION)) &&
            !value_equal(annotation->value, value_get(other, key))) {
            report_forbidden(KEY(annotations, key), "", "may not be added, removed or updated");
        }
    }
}

void check_annotation_changes(const site *pod)
{
    const site *annotations = FIELD(FIELD(pod, "metadata"), "annotations");
    check_kept(annotations, annotations->value, site_old(annotations));
    check_kept(annotations, site_old(annotations), annotations->value);
}

/* False when the server would look no further. */
static bool check_deadline_change(const site *at)
{
    value old = site_old(at);
    int64_t seconds = value_integer(at->value);
    if (!value_is_set(at->value) && value_is_set(old)) {
        report_invalid(at, "", "must not update from a positive integer to nil value");
    } else if (value_is_set(old) && seconds > value_integer(old)) {
        report_invalid(at, "", "must be less than or equal to previous value");
        return false;
    }
    return seconds >= 0 && seconds <= INT32_MAX;
}

static str toleration_identity(arena *mem, value toleration)
{
    const str parts[] = {
        value_field_str(toleration, "key"), value_field_str(toleration, "operator"),
        value_field_str(toleration, "value"), value_field_str(toleration, "effect")};
    return str_join(mem, parts, COUNT_OF(parts), STR(" "));
}

static void check_tolerations_kept(const site *at)
{
    arena *mem = site_arena(at);
    table kept = {0};
    FOR_EACH_ITEM (toleration, at->value) {
        table_add_key(mem, &kept, toleration_identity(mem, *toleration));
    }
    FOR_EACH_ITEM (toleration, site_old(at)) {
        if (!table_get(&kept, toleration_identity(mem, *toleration))) {
            report_forbidden(
                at, "", "existing toleration can not be modified except its tolerationSeconds");
            return;
        }
    }
}

static void check_no_new_gates(const site *at)
{
    table known = index_by(site_arena(at), site_old(at), "name");
    FOR_EACH_SITE (gate, at) {
        if (!table_get(&known, site_str(gate, "name"))) {
            report_forbidden(gate, "name",
                             "only deletion is allowed, but found a new scheduling gate");
        }
    }
}

static bool starts_with_items(value list, value start)
{
    bool same = true;
    for (size_t i = 0; same && i < value_count(start); i++) {
        same = same_meaning(value_item(list, i), value_item(start, i));
    }
    return same;
}

/* While a Pod is gated, where it may run can be narrowed. */
static void check_only_narrowed(const site *spec)
{
    const site *selector = FIELD(spec, "nodeSelector");
    FOR_EACH_MEMBER (label, site_old(selector)) {
        if (!value_equal(label->value, value_get(selector->value, value_str(label->key)))) {
            report_invalid(selector, "", "only additions are allowed (no mutations or deletions)");
            break;
        }
    }
    const site *terms = FIELD(FIELD(FIELD(FIELD(spec, "affinity"), "nodeAffinity"), REQUIRED_TERMS),
                              "nodeSelectorTerms");
    size_t old_count = value_count(site_old(terms));
    if (old_count != value_count(terms->value)) {
        if (old_count) {
            report_invalid(
                terms, "",
                "no additions/deletions to non-empty NodeSelectorTerms list are allowed");
        }
        return;
    }
    FOR_EACH_SITE (term, terms) {
        value old = site_old(term);
        if ((!value_count(old) && value_count(term->value)) ||
            !starts_with_items(site_get(term, "matchExpressions"),
                               value_field(old, "matchExpressions")) ||
            !starts_with_items(site_get(term, "matchFields"), value_field(old, "matchFields"))) {
            report_invalid(term, "", "only additions are allowed (no mutations or deletions)");
        }
    }
}

value restore_node_affinity(arena *mem, value spec, value old_spec)
{
    spec = RESTORE(mem, spec, old_spec, "nodeSelector", "affinity.nodeAffinity");
    bool both_empty = !value_count(value_field(spec, "affinity")) &&
                      !value_count(value_field(old_spec, "affinity"));
    return both_empty ? RESTORE(mem, spec, old_spec, "affinity") : spec;
}

value restore_in_containers(arena *mem, value spec, value old_spec, const char *field)
{
    for (size_t i = 0; i < COUNT_OF(container_lists); i++) {
        value old = value_field(old_spec, container_lists[i]);
        list_builder restored = {0};
        FOR_EACH_ITEM (container, value_field(spec, container_lists[i])) {
            value model = value_item(old, restored.count);
            list_add(mem, &restored, RESTORE(mem, *container, model, field));
        }
        spec = value_with_field(mem, spec, container_lists[i], list_finish(&restored));
    }
    return spec;
}

static bool check_same_count(const site *containers)
{
    bool same = value_count(containers->value) == value_count(site_old(containers));
    if (!same) {
        report_forbidden(containers, "", "pod updates may not add or remove containers");
    }
    return same;
}

static bool changes_qos_class(const site *spec)
{
    arena *mem = site_arena(spec);
    str stated = value_str(value_at(spec->job->old_object, "status.qosClass"));
    return !str_is(stated.len ? stated : str_from(pod_qos_class(mem, site_old(spec))),
                   pod_qos_class(mem, spec->value));
}

static void check_spec_changes(const site *at)
{
    if (!check_same_count(FIELD(at, "containers")) ||
        !check_same_count(FIELD(at, "initContainers")) ||
        !check_deadline_change(FIELD(at, "activeDeadlineSeconds"))) {
        return;
    }
    check_tolerations_kept(FIELD(at, "tolerations"));
    check_no_new_gates(FIELD(at, "schedulingGates"));
    if (!site_since(at, RELEASE_QOS_CHECKED_ON_RESIZE) && changes_qos_class(at)) {
        report_invalid(at->parent, "metadata", "Pod QoS is immutable");
    }
    arena *mem = site_arena(at);
    value old = site_old(at);
    value rest =
        RESTORE(mem, at->value, old, "activeDeadlineSeconds", "tolerations", "schedulingGates");
    rest = restore_in_containers(mem, rest, old, "image");
    if (value_integer(value_field(old, "terminationGracePeriodSeconds")) < 0 &&
        site_int(at, "terminationGracePeriodSeconds") == 1) {
        rest = RESTORE(mem, rest, old, "terminationGracePeriodSeconds");
    }
    if (value_has(old, "schedulingGates")) {
        check_only_narrowed(at);
        rest = restore_node_affinity(mem, rest, old);
    }
    if (!same_meaning(rest, old)) {
        report_forbidden(
            at, "",
            "pod updates may not change fields other than "
            "`spec.containers[*].image`,`spec.initContainers[*].image`,"
            "`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing "
            "tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 "
            "if it was previously negative)");
    }
}

static const rule creation_rules[] = {
    IF_SET("ephemeralContainers", FORBIDDEN("cannot be set on create")),
    WITH(
        "schedulingGates",
        IF_SET("nodeName", FORBIDDEN("cannot be set until all schedulingGates have been cleared"))),
    END_RULES,
};

static void check_pod_write(const site *at)
{
    const site *spec = FIELD(at, "spec");
    if (!site_in_update(at)) {
        apply_rules(spec, creation_rules);
        return;
    }
    check_annotation_changes(at);
    if (site_changed(spec)) {
        check_spec_changes(spec);
    }
}

const rule pod_rules[] = {WHOLE(CALL(check_pod)), WHOLE(CALL(check_pod_write)), END_RULES};

/* The server gives this one error alone. */
static void refuse_outright(const site *pod, const char *why)
{
    pod->job->errors->count = 0;
    field_forbidden(pod->job->errors, NAMELESS_PATH, "%s", why);
}

static void check_ephemeral_changes(const site *at)
{
    const site *containers = FIELD(FIELD(at, "spec"), "ephemeralContainers");
    table current = index_by(site_arena(at), containers->value, "name");
    FOR_EACH_ITEM (old, site_old(containers)) {
        str name = value_field_str(*old, "name");
        const value *container = table_get(&current, name);
        if (!container || !same_meaning(*container, *old)) {
            report_forbidden(containers, "", "existing ephemeral containers \"%.*s\" may not be %s",
                             STR_ARG(name), container ? "changed" : "removed");
        }
    }
    if (is_mirror(at->job->old_object)) {
        refuse_outright(at, "static pods do not support ephemeral containers");
    }
}

const rule pod_ephemeral_rules[] = {
    WHOLE(CALL(check_pod)),
    WHOLE(CALL(check_annotation_changes)),
    WHOLE(CALL(check_ephemeral_changes)),
    END_RULES,
};

static bool check_same_containers(const site *containers)
{
    if (!check_same_count(containers)) {
        return false;
    }
    size_t errors_before = containers->job->errors->count;
    FOR_EACH_SITE (container, containers) {
        if (site_changed(FIELD(container, "name"))) {
            report_forbidden(container, "name",
                             "containers may not be renamed or reordered on resize");
        }
    }
    return containers->job->errors->count == errors_before;
}

static void check_none_removed(const site *amounts)
{
    FOR_EACH_MEMBER (old, site_old(amounts)) {
        if (!value_is_set(value_get(amounts->value, value_str(old->key)))) {
            report_forbidden(amounts, "", "resources cannot be removed");
            return;
        }
    }
}

static void check_memory_not_lowered(const site *container)
{
    const site *limit = KEY(FIELD(FIELD(container, "resources"), "limits"), STR("memory"));
    FOR_EACH_ITEM (policy, site_get(container, "resizePolicy")) {
        if (value_is_text(value_field(*policy, "resourceName"), "memory") &&
            value_is_text(value_field(*policy, "restartPolicy"), "RestartContainer")) {
            return;
        }
    }
    value old = site_old(limit);
    if (value_is_set(limit->value) &&
        (!value_is_set(old) ||
         quantity_compare(site_quantity(limit), quantity_of(site_arena(limit), old)) < 0)) {
        report_forbidden(
            limit, "",
            "memory limits cannot be added or decreased unless resizePolicy is RestartContainer");
    }
}

static void check_container_resize(const site *spec, const site *container, bool resizable)
{
    const site *resources = FIELD(container, "resources");
    if (!resizable) {
        if (site_changed(container)) {
            report_forbidden(spec, "", "resources for non-sidecar init containers are immutable");
        }
        return;
    }
    value rest = RESTORE(site_arena(spec), container->value, value_absent(), "resources.claims");
    value old = site_old(container);
    static const char *const sides[][3] = {
        {"resources.limits", "resources.limits.cpu", "resources.limits.memory"},
        {"resources.requests", "resources.requests.cpu", "resources.requests.memory"},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        rest = value_is_set(value_at(old, sides[i][0]))
                   ? RESTORE(site_arena(spec), rest, old, sides[i][1], sides[i][2])
                   : RESTORE(site_arena(spec), rest, old, sides[i][0]);
    }
    if (!site_since(spec, RELEASE_MEMORY_LIMITS_MAY_SHRINK)) {
        check_memory_not_lowered(container);
    }
    check_none_removed(FIELD(resources, "limits"));
    check_none_removed(FIELD(resources, "requests"));
    if (!same_meaning(rest, old)) {
        report_forbidden(spec, "", "only cpu and memory resources are mutable");
    }
}

static bool node_can_resize(value pod)
{
    FOR_EACH_ITEM (status, value_at(pod, "status.containerStatuses")) {
        if (value_is_set(value_at(*status, "state.running"))) {
            return value_has(*status, "resources");
        }
    }
    return true;
}

static void check_resize(const site *at)
{
    const site *spec = FIELD(at, "spec");
    value old = site_old(spec);
    bool whole_pod = site_since(at, RELEASE_WHOLE_POD_RESIZE);
    if (!whole_pod &&
        (site_count(spec, "resources") || value_count(value_field(old, "resources")))) {
        refuse_outright(at, "pods with pod-level resources cannot be resized");
        return;
    }
    if (is_mirror(at->job->old_object) || value_is_text(value_at(old, "os.name"), "windows")) {
        refuse_outright(at, "static pods and windows pods cannot be resized");
        return;
    }
    if (changes_qos_class(spec)) {
        report_invalid(spec, "", "Pod QOS Class may not change as a result of resizing");
    }
    if (!node_can_resize(at->job->old_object)) {
        report_forbidden(spec, "", "Pod running on node without support for resize");
    }
    bool aligned = check_same_containers(FIELD(spec, "containers"));
    if (!check_same_containers(FIELD(spec, "initContainers")) || !aligned) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(container_lists); i++) {
        FOR_EACH_SITE (container, FIELD(spec, container_lists[i])) {
            check_container_resize(
                spec, container, !i || whole_pod || site_is(container, "restartPolicy", "Always"));
        }
    }
}

const rule pod_resize_rules[] = {WHOLE(CALL(check_pod)), WHOLE(CALL(check_resize)), END_RULES};
