#include "kube/validation/meta.h"

#include "kube/group.h"
#include "kube/validation/common.h"

enum { ANNOTATIONS_MOST_BYTES = 256 * 1024 };

void check_labels(const site *at)
{
    const field_path *path = site_path(at);
    FOR_EACH_MEMBER (label, at->value) {
        name_check(at->job->errors, path, NAME_QUALIFIED, value_str(label->key));
        name_check(at->job->errors, path, NAME_LABEL_VALUE, value_str(label->value));
    }
}

void check_annotations(const site *at)
{
    const field_path *path = site_path(at);
    size_t bytes = 0;
    FOR_EACH_MEMBER (annotation, at->value) {
        name_check(at->job->errors, path, NAME_ANNOTATION_KEY, value_str(annotation->key));
        bytes += annotation->key.len + value_str(annotation->value).len;
    }
    if (bytes > ANNOTATIONS_MOST_BYTES) {
        field_too_long(at->job->errors, path, ANNOTATIONS_MOST_BYTES);
    }
}

static const rule owner_rules[] = {
    REQUIRED("kind"),
    REQUIRED("name"),
    REQUIRED("uid"),
    WHEN("apiVersion", "v1",
         WHEN("kind", "Event", WHOLE(INVALID("an Event is disallowed from being an owner")))),
    END_RULES,
};

static void check_owners(const site *at)
{
    size_t controllers = 0;
    FOR_EACH_ITEM (reference, at->value) {
        const site *owner = HOLDING(at, *reference);
        str version = split_api_version(site_str(owner, "apiVersion")).version;
        if (!version.len || str_contains(version, STR("/"))) {
            report_invalid(owner, "apiVersion", "version must not be empty");
        }
        apply_rules(owner, owner_rules);
        controllers += value_is_true(site_get(owner, "controller"));
    }
    if (controllers > 1) {
        report_invalid(at, "", "Only one reference can have Controller set to true");
    }
}

static void check_finalizers(const site *at)
{
    FOR_EACH_ITEM (finalizer, at->value) {
        check_name(HOLDING(at, *finalizer), NAME_QUALIFIED);
    }
    if (value_list_has(at->value, STR("orphan")) &&
        value_list_has(at->value, STR("foregroundDeletion"))) {
        report_invalid(at, "", "finalizer orphan and foregroundDeletion cannot be both set");
    }
}

void check_finalizer_domain(const site *at)
{
    str name = value_str(at->value);
    if (!str_contains(name, STR("/")) &&
        !STR_IS_ANY(name, "kubernetes", "orphan", "foregroundDeletion")) {
        report_invalid(at, "",
                       "name is neither a standard finalizer name nor is it fully qualified");
    }
}

static const rule metadata_rules[] = {
    IF_SET("generation", NOT_NEGATIVE),
    IF_SET("labels", LABELS),
    IF_SET("annotations", CALL(check_annotations)),
    IF_SET("ownerReferences", CALL(check_owners)),
    IF_SET("finalizers", CALL(check_finalizers)),
    END_RULES,
};

static void check_no_new_finalizers(const site *at)
{
    if (!value_has(at->job->old_object, "deletionTimestamp")) {
        return;
    }
    table known = {0};
    FOR_EACH_ITEM (finalizer, site_old(at)) {
        table_add_key(site_arena(at), &known, value_str(*finalizer));
    }
    FOR_EACH_ITEM (finalizer, at->value) {
        if (!table_get(&known, value_str(*finalizer))) {
            report_forbidden(at, "",
                             "no new finalizers can be added if the object is being deleted");
            return;
        }
    }
}

static const rule metadata_update_rules[] = {
    ALWAYS("name", IMMUTABLE),
    ALWAYS("namespace", IMMUTABLE),
    IF_SET("uid", IMMUTABLE),
    IF_SET("deletionTimestamp", IMMUTABLE),
    IF_SET("deletionGracePeriodSeconds", IMMUTABLE),
    IF_SET("finalizers", CALL(check_no_new_finalizers)),
    END_RULES,
};

void check_requirement_operator(const site *at)
{
    str name = site_str(at, "operator");
    bool takes_values = STR_IS_ANY(name, "In", "NotIn");
    if (!takes_values && !STR_IS_ANY(name, "Exists", "DoesNotExist")) {
        report_invalid(at, "operator", "not a valid selector operator");
    } else if (takes_values && !site_count(at, "values")) {
        report_required(at, "values", "must be specified when `operator` is 'In' or 'NotIn'");
    } else if (!takes_values && site_count(at, "values")) {
        report_forbidden(at, "values",
                         "may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    }
}

const rule label_selector_rules[] = {
    IF_SET("matchLabels", LABELS),
    EACH("matchExpressions",
         FIELDS(WHOLE(CALL(check_requirement_operator)), ALWAYS("key", QUALIFIED),
                EACH("values", NAME(NAME_LABEL_VALUE), RATCHETED))),
    END_RULES,
};

static const rule condition_rules[] = {
    ALWAYS("type", QUALIFIED),
    ALWAYS("status", CONDITION_STATUS),
    IF_SET("observedGeneration", NOT_NEGATIVE),
    REQUIRED("lastTransitionTime"),
    REQUIRED("reason", FIELDS(WHOLE(NAME(NAME_CONDITION_REASON)), WHOLE(SIZE_UP_TO(1024)))),
    IF_SET("message", SIZE_UP_TO(32 * 1024)),
    END_RULES,
};

const rule conditions_rules[] = {
    IF_SET("conditions", UNIQUE("type")),
    EACH("conditions", AS(condition_rules)),
    END_RULES,
};

static void apply_at(field_errors *errors, const field_path *path, value held, value old,
                     const rule *rules)
{
    validation job = {.errors = errors, .object = held, .old_object = old};
    apply_rules(&(site){.job = &job, .step.parent = path, .value = held}, rules);
}

void validate_metadata(field_errors *errors, const field_path *path, value metadata,
                       bool namespaced, name_format name)
{
    value prefix = value_field(metadata, "generateName");
    if (value_str(prefix).len) {
        str_list problems = name_prefix_problems(errors->mem, name, value_str(prefix));
        for (size_t i = 0; i < problems.count; i++) {
            field_error_add(errors, FIELD_INVALID, PATH_FIELD(path, "generateName"), prefix,
                            problems.items[i]);
        }
    }
    str own_name = value_field_str(metadata, "name");
    if (own_name.len) {
        name_check(errors, PATH_FIELD(path, "name"), name, own_name);
    } else {
        field_required(errors, PATH_FIELD(path, "name"), "name or generateName is required");
    }
    str namespace_name = value_field_str(metadata, "namespace");
    const field_path *namespace_path = PATH_FIELD(path, "namespace");
    if (namespaced && namespace_name.len) {
        name_check(errors, namespace_path, NAME_DNS_LABEL, namespace_name);
    } else if (namespaced) {
        field_required(errors, namespace_path, "");
    } else if (namespace_name.len) {
        field_forbidden(errors, namespace_path, "not allowed on this type");
    }
    apply_at(errors, path, metadata, value_absent(), metadata_rules);
}

void validate_metadata_update(field_errors *errors, const field_path *path, value metadata,
                              value old_metadata)
{
    apply_at(errors, path, metadata, old_metadata, metadata_update_rules);
}

void validate_label_selector(field_errors *errors, const field_path *path, value selector)
{
    apply_at(errors, path, selector, value_absent(), label_selector_rules);
}
