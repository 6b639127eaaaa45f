/* Environment variables, and the downward API. */
#include "kube/validation/pod.h"

static void check_pod_field(const site *at, const char *const *supported)
{
    str path = site_str(at, "fieldPath");
    if (!site_is(at, "apiVersion", "v1")) {
        report_invalid(at, "fieldPath", "error converting fieldPath: unsupported pod version: %.*s",
                       STR_ARG(site_str(at, "apiVersion")));
        return;
    }
    str key = path;
    bool is_label = str_take_prefix(&key, STR("metadata.labels['"));
    if ((is_label || str_take_prefix(&key, STR("metadata.annotations['"))) &&
        str_has_suffix(key, STR("']"))) {
        check_name(HOLDING(at, value_string(str_slice(key, 0, key.len - 2))),
                   is_label ? NAME_QUALIFIED : NAME_ANNOTATION_KEY);
    } else {
        value current =
            str_is(path, "spec.host") ? value_text("spec.nodeName") : value_string(path);
        check_choice(HOLDING(FIELD(at, "fieldPath"), current), supported);
    }
}

static void check_env_field(const site *at)
{
    static const char *const supported[] = {
        "metadata.name",
        "metadata.namespace",
        "metadata.uid",
        "spec.nodeName",
        "spec.serviceAccountName",
        "status.hostIP",
        "status.hostIPs",
        "status.podIP",
        "status.podIPs",
        NULL,
    };
    check_pod_field(at, supported);
}

static void check_file_field(const site *at)
{
    static const char *const supported[] = {"metadata.annotations", "metadata.labels",
                                            "metadata.name",        "metadata.namespace",
                                            "metadata.uid",         NULL};
    check_pod_field(at, supported);
}

static bool selects_huge_pages(str resource)
{
    return str_has_prefix(resource, STR("limits.hugepages-")) ||
           str_has_prefix(resource, STR("requests.hugepages-"));
}

static void check_selected_resource(const site *at)
{
    if (!selects_huge_pages(value_str(at->value))) {
        CHECK_ONE_OF(at, "limits.cpu", "limits.ephemeral-storage", "limits.memory", "requests.cpu",
                     "requests.ephemeral-storage", "requests.memory");
    }
}

static void check_divisor(const site *at)
{
    str resource = site_str(at->parent, "resource");
    if (!quantity_sign(site_quantity(at))) {
        return;
    }
    if (STR_IS_ANY(resource, "limits.cpu", "requests.cpu")) {
        CHECK_ONE_OF(at, "1m", "1");
    } else if (selects_huge_pages(resource) ||
               STR_IS_ANY(resource, "limits.memory", "requests.memory", "limits.ephemeral-storage",
                          "requests.ephemeral-storage")) {
        CHECK_ONE_OF(at, "1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi",
                     "1Ei");
    }
}

static const rule file_resource_rules[] = {
    REQUIRED("containerName"),
    WITH("containerName", REQUIRED("resource", CALL(check_selected_resource))),
    IF_SET("divisor", CALL(check_divisor)),
    END_RULES,
};

void check_downward_file(const site *at)
{
    static const rule file_rules[] = {
        REQUIRED("path", CALL(check_unreserved_path)),
        IF_SET("mode", BETWEEN(0, 0777)),
        IF_SET("fieldRef", CALL(check_file_field)),
        END_RULES,
    };
    apply_rules(at, file_rules);
    if (site_has(at, "fieldRef") == site_has(at, "resourceFieldRef")) {
        report_invalid(at, "", "exactly one of fieldRef and resourceFieldRef is required");
    } else if (site_has(at, "resourceFieldRef")) {
        apply_rules(FIELD(at, "resourceFieldRef"), file_resource_rules);
    }
}

static void check_file_volume(const site *at)
{
    const value *volume = table_get(&at->job->pod->volumes, value_str(at->value));
    if (!volume) {
        report_not_found(at, "");
    } else if (!value_has(*volume, "emptyDir")) {
        report_invalid(at, "", "referenced volume must be of type emptyDir");
    }
}

static const rule key_reference_rules[] = {
    ALWAYS("name", SUBDOMAIN),
    REQUIRED("key", NAME(NAME_CONFIG_KEY)),
    END_RULES,
};

static const rule value_source_rules[] = {
    IF_SET("fieldRef", CALL(check_env_field)),
    IF_SET("resourceFieldRef", FIELDS(REQUIRED("resource", CALL(check_selected_resource)),
                                      IF_SET("divisor", CALL(check_divisor)))),
    IF_SET("configMapKeyRef", AS(key_reference_rules)),
    IF_SET("secretKeyRef", AS(key_reference_rules)),
    IF_SET("fileKeyRef", FIELDS(REQUIRED("key", NAME(NAME_ENV_VAR_RELAXED)),
                                REQUIRED("volumeName", CALL(check_file_volume)),
                                REQUIRED("path", CALL(check_no_backsteps)))),
    END_RULES,
};

static void check_value_source(const site *at)
{
    apply_rules(at, value_source_rules);
    if (!value_count(at->value)) {
        report_invalid(at, "",
                       "must specify one of: `fieldRef`, `resourceFieldRef`, "
                       "`configMapKeyRef` or `secretKeyRef`");
    } else if (site_has(at->parent, "value")) {
        report_invalid(at, "", "may not be specified when `value` is not empty");
    } else if (value_count(at->value) > 1) {
        report_invalid(at, "", "may not have more than one field specified at a time");
    }
}

static void check_variable_name(const site *at)
{
    bool relaxed = site_since(at, RELEASE_RELAXED_ENV_NAMES) || site_unchanged(at);
    check_name(at, relaxed ? NAME_ENV_VAR_RELAXED : NAME_ENV_VAR);
}

/* The server checks these names as if they were prefixes. */
static void check_source_name(const site *at)
{
    str name = value_str(at->value);
    if (!name_is_valid(NAME_DNS_SUBDOMAIN, name) &&
        name_prefix_problems(site_arena(at), NAME_DNS_SUBDOMAIN, name).count) {
        check_name(at, NAME_DNS_SUBDOMAIN);
    }
}

static void check_one_source(const site *at)
{
    if (site_has(at, "configMapRef") == site_has(at, "secretRef")) {
        report_invalid(at->parent, "",
                       "must specify exactly one of: `configMapRef` or `secretRef`");
    }
}

static const rule variable_source_rules[] = {
    IF_SET("prefix", CALL(check_variable_name)),
    IF_SET("configMapRef", FIELDS(REQUIRED("name", CALL(check_source_name)))),
    IF_SET("secretRef", FIELDS(REQUIRED("name", CALL(check_source_name)))),
    WHOLE(CALL(check_one_source)),
    END_RULES,
};

const rule environment_rules[] = {
    EACH("env", FIELDS(REQUIRED("name", CALL(check_variable_name)),
                       IF_SET("valueFrom", CALL(check_value_source)))),
    EACH("envFrom", AS(variable_source_rules)),
    END_RULES,
};
