/* PersistentVolumeClaims, PersistentVolumes and StorageClasses. */
#include "kube/pod/resource_name.h"
#include "kube/validation/kinds.h"
#include "kube/validation/pod.h"
#include "value/edit.h"
#include "value/json.h"

#define CLASS_ANNOTATION "volume.beta.kubernetes.io/storage-class"
#define VOLUME_MODE ONE_OF("Block", "Filesystem")

static void check_access_modes(const site *at)
{
    bool has_other = false;
    FOR_EACH_ITEM (mode, at->value) {
        has_other |= CHECK_ONE_OF(HOLDING(at, *mode), "ReadOnlyMany", "ReadWriteMany",
                                  "ReadWriteOnce", "ReadWriteOncePod") &&
                     !value_is_text(*mode, "ReadWriteOncePod");
    }
    if (has_other && value_list_has(at->value, STR("ReadWriteOncePod"))) {
        report_forbidden(at, "", "may not use ReadWriteOncePod with other access modes");
    }
}

static void check_storage_request(const site *at)
{
    const site *size = KEY(HOLDING(at, site_get(at, "requests")), STR("storage"));
    if (value_is_set(size->value)) {
        check_quantity_positive(size);
    } else {
        report_required(size, "", "");
    }
}

static void check_source_group(const site *at)
{
    if (!site_str(at, "apiGroup").len && !site_is(at, "kind", "PersistentVolumeClaim")) {
        report_invalid(HOLDING(at, site_get(at, "kind")), "",
                       "must be 'PersistentVolumeClaim' when referencing the default apiGroup");
    }
    if (site_str(at, "apiGroup").len && !value_has(site_old(at), "apiGroup")) {
        check_name(FIELD(at, "apiGroup"), NAME_DNS_SUBDOMAIN);
    }
}

static const rule data_source_rules[] = {
    REQUIRED("name"),
    REQUIRED("kind"),
    WHOLE(CALL(check_source_group)),

    END_RULES,
};

static void check_sources_agree(const site *at)
{
    value local = site_str(at, "namespace").len
                      ? at->value
                      : value_without(site_arena(at), at->value, "namespace");
    if (site_has(at->parent, "dataSource") &&
        !value_equal(local, site_get(at->parent, "dataSource"))) {
        report_invalid(at->parent, "", "dataSource must match dataSourceRef");
    }
}

const rule claim_spec_rules[] = {
    REQUIRED("accessModes", CALL(check_access_modes),
             BECAUSE("at least 1 access mode is required")),
    IF_SET("selector", LABEL_SELECTOR),
    ALWAYS("resources", CALL(check_storage_request)),
    IF_FILLED("storageClassName", SUBDOMAIN),
    IF_FILLED("volumeAttributesClassName", SUBDOMAIN, SINCE(RELEASE_ATTRIBUTES_CLASSES)),
    IF_SET("volumeMode", VOLUME_MODE),
    IF_SET("dataSource", AS(data_source_rules)),
    IF_SET("dataSourceRef", AS(data_source_rules)),
    IF_SET("dataSourceRef", FIELDS(IF_FILLED("namespace", DNS_LABEL))),
    IF_SET("dataSourceRef", CALL(check_sources_agree)),
    END_RULES,
};

/* The server's path for some fields of a spec leaves out `spec`. */
static void check_immutable_at_root(const site *spec, const char *field)
{
    if (site_changed(FIELD(spec, field))) {
        report_invalid(HOLDING(spec->parent, spec->value), field, "field is immutable");
    }
}

/* A class may be given once, or move from its annotation to the field. True if one was. */
static bool check_class_change(const site *spec)
{
    const site *annotation =
        FIELD(FIELD(FIELD(spec->parent, "metadata"), "annotations"), CLASS_ANNOTATION);
    const site *class = FIELD(spec, "storageClassName");
    value annotated = site_old(annotation);
    bool given = value_is_set(class->value) && !value_is_set(site_old(class)) &&
                 (!value_is_set(annotated) || value_equal(annotated, class->value));
    if (!str_equal(value_str(annotated), value_str(annotation->value)) &&
        !(given && !value_is_set(annotation->value))) {
        report_invalid(annotation, "", "field is immutable");
    }
    return given;
}

static void check_size_change(const site *size)
{
    arena *mem = site_arena(size);
    if (quantity_compare(site_quantity(size), quantity_of(mem, site_old(size))) >= 0) {
        return;
    }
    value capacity = value_at(size->job->old_object, "status.capacity.storage");
    if (!site_since(size, RELEASE_CLAIMS_MAY_SHRINK)) {
        report_forbidden(size, "", "field can not be less than previous value");
    } else if (quantity_compare(site_quantity(size), quantity_of(mem, capacity)) <= 0) {
        report_forbidden(size, "", "field can not be less than status.capacity");
    }
}

static void check_claim_changes(const site *spec)
{
    if (!site_in_update(spec)) {
        return;
    }
    arena *mem = site_arena(spec);
    value old = site_old(spec);
    value rest = spec->value;
    if (!value_has(old, "volumeName")) {
        rest = RESTORE(mem, rest, old, "volumeName");
    }
    if (check_class_change(spec)) {
        rest = RESTORE(mem, rest, old, "storageClassName");
    }
    if (value_is_text(value_at(spec->job->object, "status.phase"), "Bound")) {
        rest = RESTORE(mem, rest, old, "resources.requests.storage", "volumeAttributesClassName");
    }
    if (!same_meaning(rest, old)) {
        report_forbidden(spec, "",
                         "spec is immutable after creation except resources.requests and "
                         "volumeAttributesClassName for bound claims");
    }
    check_size_change(FIELD(FIELD(FIELD(spec, "resources"), "requests"), "storage"));
    check_immutable_at_root(spec, "volumeMode");
    const site *attributes = FIELD(spec, "volumeAttributesClassName");
    if (site_changed(attributes) && !value_str(attributes->value).len &&
        value_is_set(value_at(spec->job->old_object, "status.currentVolumeAttributesClassName"))) {
        report_forbidden(attributes, "", "may not be removed once a class is in force");
    }
}

const rule volume_claim_rules[] = {
    ALWAYS("spec", AS(claim_spec_rules)),
    ALWAYS("spec", CALL(check_claim_changes)),
    END_RULES,
};

/* The resource is `storage`, or one outside the domains of Kubernetes. */
static bool check_allocated_name(const site *entry)
{
    str name = site_name(entry);
    const site *shown = HOLDING(entry->parent, value_string(name));
    return check_name(shown, NAME_QUALIFIED) &&
           (!resource_is_native(name) || CHECK_ONE_OF(shown, "storage"));
}

static void check_allocation(const site *entry)
{
    if (check_allocated_name(entry)) {
        check_quantity_not_negative(entry);
    }
}

static void check_resize_status(const site *entry)
{
    check_allocated_name(entry);
    CHECK_ONE_OF(HOLDING(entry->parent, entry->value), "ControllerResizeInProgress",
                 "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible",
                 "NodeResizePending");
}

const rule volume_claim_status_rules[] = {
    IF_SET("status", FIELDS(EACH("capacity", CALL(check_quantity_not_negative)),
                            EACH("allocatedResources", CALL(check_allocation)),
                            EACH("allocatedResourceStatuses", CALL(check_resize_status)))),
    END_RULES,
};

static void check_capacity(const site *at)
{
    if (value_count(at->value) != 1 || !site_has(at, "storage")) {
        report_invalid(at, "", "must hold `storage` and nothing else");
    }
}

static void check_not_root(const site *at)
{
    str path = value_str(value_at(at->value, "hostPath.path"));
    bool is_root = str_has_prefix(path, STR("/"));
    for (size_t i = 0; i < path.len; i++) {
        is_root &= path.data[i] == '/' || path.data[i] == '.';
    }
    if (is_root) {
        report_forbidden(at, "persistentVolumeReclaimPolicy",
                         "may not be 'recycle' for a hostPath mount of '/'");
    }
}

/* The stable name of a node's beta label; empty for any other label. */
static str stable_label(str key)
{
    static const char *const names[][2] = {
        {"failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"},
        {"failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"},
        {"beta.kubernetes.io/os", "kubernetes.io/os"},
        {"beta.kubernetes.io/arch", "kubernetes.io/arch"},
        {"beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (str_is(key, names[i][0])) {
            return str_from(names[i][1]);
        }
    }
    return STR("");
}

/* Equality of node affinities, where a beta label may have taken its stable name. */
static bool same_affinity(value now, value old)
{
    bool same = now.kind == old.kind && now.len == old.len;
    for (size_t i = 0; same && now.kind == VALUE_LIST && i < now.len; i++) {
        same = same_affinity(value_item(now, i), value_item(old, i));
    }
    FOR_EACH_MEMBER (member, now) {
        value before = value_get(old, value_str(member->key));
        same = same && (same_affinity(member->value, before) ||
                        (value_is_text(member->key, "key") &&
                         str_equal(value_str(member->value), stable_label(value_str(before)))));
    }
    return value_count(now) ? same : same_meaning(now, old);
}

static void check_volume_changes(const site *spec)
{
    if (!site_in_update(spec)) {
        return;
    }
    value old = site_old(spec);
    value current = spec->value;
    if (!value_is_set(value_at(old, "csi.controllerExpandSecretRef"))) {
        current = RESTORE(site_arena(spec), current, old, "csi.controllerExpandSecretRef");
    }
    for (const rule *source = persistent_source_rules; source->scope != SCOPE_END; source++) {
        if (!same_meaning(value_get(current, source->field), value_get(old, source->field))) {
            report_forbidden(spec, "persistentvolumesource", "is immutable after creation");
            break;
        }
    }
    check_immutable_at_root(spec, "volumeMode");
    if (value_has(old, "nodeAffinity") &&
        !same_affinity(site_get(spec, "nodeAffinity"), value_field(old, "nodeAffinity"))) {
        check_immutable_at_root(spec, "nodeAffinity");
    }
    const site *attributes = FIELD(spec, "volumeAttributesClassName");
    if (site_changed(attributes) &&
        !(value_is_set(attributes->value) && site_since(spec, RELEASE_ATTRIBUTES_CLASSES))) {
        report_forbidden(attributes, "",
                         "may not be removed, nor changed while its feature is off");
    }
}

static const rule volume_spec_rules[] = {
    REQUIRED("accessModes", CALL(check_access_modes)),
    REQUIRED("capacity", CALL(check_capacity)),
    EACH("capacity", CALL(check_quantity_positive)),
    IF_SET("persistentVolumeReclaimPolicy", ONE_OF("Delete", "Recycle", "Retain")),
    WHEN("persistentVolumeReclaimPolicy", "Recycle", WHOLE(CALL(check_not_root))),
    IF_SET("nodeAffinity", FIELDS(REQUIRED("required", AS(node_selector_rules)))),
    WHOLE(UNION(persistent_source_rules, "volume type")),

    IF_SET("storageClassName", SUBDOMAIN),
    IF_SET("volumeMode", VOLUME_MODE),
    IF_SET("volumeAttributesClassName", SUBDOMAIN, SINCE(RELEASE_ATTRIBUTES_CLASSES)),
    WITH("volumeAttributesClassName",
         REQUIRED("csi", BECAUSE("when using volumeAttributesClassName"),
                  SINCE(RELEASE_ATTRIBUTES_CLASSES))),
    WHOLE(CALL(check_volume_changes)),
    END_RULES,
};

const rule persistent_volume_rules[] = {ALWAYS("spec", AS(volume_spec_rules)), END_RULES};

static void check_parameters(const site *at)
{
    size_t bytes = 0;
    FOR_EACH_MEMBER (parameter, at->value) {
        bytes += parameter->key.len + value_str(parameter->value).len;
        if (!parameter->key.len) {
            report_invalid(at, "", "a key can not be empty");
        }
    }
    if (bytes > 256 * 1024) {
        field_too_long(at->job->errors, site_path(at), 256 * 1024);
    }
}

/* To the server an empty term repeats another. */
static void check_terms_differ(const site *at)
{
    table seen = {0};
    FOR_EACH_SITE (term, at) {
        buffer text = buffer_make(site_arena(at));
        json_write(&text, term->value);
        if (!value_count(term->value) || !table_add_key(site_arena(at), &seen, buffer_str(&text))) {
            report_duplicate(term, "matchLabelExpressions");
        }
    }
}

static const rule topology_rules[] = {
    IF_SET("matchLabelExpressions", UNIQUE("key")),
    EACH("matchLabelExpressions",
         FIELDS(ALWAYS("key", QUALIFIED), REQUIRED("values"), IF_SET("values", UNIQUE("")))),
    END_RULES,
};

const rule storage_class_rules[] = {
    REQUIRED("provisioner", NAME(NAME_ANNOTATION_KEY)),
    IF_SET("parameters", SIZE_UP_TO(512)),
    IF_SET("parameters", CALL(check_parameters)),
    IF_SET("reclaimPolicy", ONE_OF("", "Delete", "Retain")),
    REQUIRED("volumeBindingMode", ONE_OF("Immediate", "WaitForFirstConsumer")),
    EACH("allowedTopologies", AS(topology_rules)),
    IF_SET("allowedTopologies", CALL(check_terms_differ)),
    ALWAYS("provisioner", IMMUTABLE),
    ALWAYS("parameters", IMMUTABLE),
    ALWAYS("reclaimPolicy", IMMUTABLE),
    ALWAYS("volumeBindingMode", IMMUTABLE),
    END_RULES,
};
