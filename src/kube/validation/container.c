/* Containers, init containers and ephemeral containers. */
#include "base/utf8.h"
#include "kube/validation/pod.h"

#include <inttypes.h>

static const rule port_rules[] = {
    IF_SET("name", NAME(NAME_PORT)),
    ALWAYS("containerPort", PORT_NUMBER),
    IF_SET("hostPort", PORT_NUMBER),
    REQUIRED("protocol", PROTOCOL),
    END_RULES,
};

static void check_header_names(const site *at)
{
    FOR_EACH_ITEM (header, at->value) {
        check_name(HOLDING(at, value_field(*header, "name")), NAME_HTTP_HEADER);
    }
}

static void check_sleep(const site *at)
{
    int64_t seconds = site_int(at, "seconds");
    int64_t least = site_since(at, RELEASE_ZERO_SLEEP) || site_unchanged(at) ? 0 : 1;
    int64_t most = value_integer(value_field(at->job->pod->spec, "terminationGracePeriodSeconds"));
    if (seconds < least || seconds > most) {
        report_invalid(HOLDING(at, value_int(seconds)), "",
                       "must be between %" PRId64 " and terminationGracePeriodSeconds (%" PRId64
                       ")",
                       least, most);
    }
}

static const rule http_get_rules[] = {
    REQUIRED("path"),
    ALWAYS("port", CALL(check_port_or_name)),
    ALWAYS("scheme", ONE_OF("HTTP", "HTTPS")),
    IF_SET("httpHeaders", CALL(check_header_names)),
    END_RULES,
};

static const rule handlers[] = {
    IF_SET("exec", FIELDS(REQUIRED("command"))),
    IF_SET("httpGet", AS(http_get_rules)),
    IF_SET("tcpSocket", FIELDS(ALWAYS("port", CALL(check_port_or_name)))),
    IF_SET("grpc", FIELDS(ALWAYS("port", PORT_NUMBER))),
    IF_SET("sleep", CALL(check_sleep)),
    END_RULES,
};

#define HANDLER UNION(handlers, "handler type")

static const rule probe_rules[] = {
    WHOLE(HANDLER),
    IF_SET("initialDelaySeconds", NOT_NEGATIVE),
    IF_SET("timeoutSeconds", NOT_NEGATIVE),
    IF_SET("periodSeconds", NOT_NEGATIVE),
    IF_SET("successThreshold", NOT_NEGATIVE),
    IF_SET("failureThreshold", NOT_NEGATIVE),
    IF_SET("terminationGracePeriodSeconds", POSITIVE),
    END_RULES,
};

static void check_probe(const site *at)
{
    apply_rules(at, probe_rules);
    if (!str_is(site_name(at), "readinessProbe")) {
        if (site_int(at, "successThreshold") != 1) {
            report_invalid(at, "successThreshold", "must be 1");
        }
    } else if (site_has(at, "terminationGracePeriodSeconds")) {
        report_invalid(at, "terminationGracePeriodSeconds", "must not be set for readinessProbes");
    }
}

static const rule long_running_rules[] = {
    IF_SET("lifecycle", FIELDS(IF_SET("postStart", HANDLER), IF_SET("preStop", HANDLER))),
    IF_SET("livenessProbe", CALL(check_probe)),
    IF_SET("readinessProbe", CALL(check_probe)),
    IF_SET("startupProbe", CALL(check_probe)),
    END_RULES,
};

static void check_propagation(const site *at)
{
    value container = at->parent->parent->value;
    if (CHECK_ONE_OF(at, "Bidirectional", "HostToContainer", "None") &&
        value_is_text(at->value, "Bidirectional") &&
        !value_is_true(value_at(container, "securityContext.privileged"))) {
        report_forbidden(
            at, "", "Bidirectional mount propagation is available only to privileged containers");
    }
}

static void check_recursive_read_only(const site *at)
{
    const site *mount = at->parent;
    if (!CHECK_ONE_OF(at, "Disabled", "Enabled", "IfPossible") ||
        value_is_text(at->value, "Disabled")) {
        return;
    }
    if (!site_has(mount, "readOnly")) {
        report_forbidden(at, "", "may only be specified when readOnly is true");
    }
    if (site_has(mount, "mountPropagation") && !site_is(mount, "mountPropagation", "None")) {
        report_forbidden(at, "",
                         "may only be specified when mountPropagation is None or not specified");
    }
}

static void check_volume_exists(const site *at)
{
    if (!table_get(&at->job->pod->volumes, value_str(at->value))) {
        report_not_found(at, "");
    }
}

static const rule mount_rules[] = {
    REQUIRED("name", CALL(check_volume_exists)),
    REQUIRED("mountPath"),
    WITH("subPath",
         IF_SET("subPathExpr", INVALID("subPathExpr and subPath are mutually exclusive"))),
    END_RULES,
};

/* The server's paths for these leave out the mount's index. */
static const rule unindexed_mount_rules[] = {
    IF_SET("subPath", CALL(check_descending_path)),
    IF_SET("subPathExpr", CALL(check_descending_path)),
    IF_SET("mountPropagation", CALL(check_propagation)),
    IF_SET("recursiveReadOnly", CALL(check_recursive_read_only)),
    END_RULES,
};

static void check_mount(const site *at)
{
    apply_rules(at, mount_rules);
    apply_rules(HOLDING(at->parent, at->value), unindexed_mount_rules);
}

static void check_block_volume(const site *at)
{
    const value *volume = table_get(&at->job->pod->volumes, value_str(at->value));
    check_volume_exists(at);
    if (volume && !value_has(*volume, "persistentVolumeClaim") &&
        !value_has(*volume, "ephemeral")) {
        report_invalid(at, "",
                       "can only use volume source type of PersistentVolumeClaim or "
                       "Ephemeral for block mode");
    }
}

/* No item of `list` has the name or the path of one in the container's `other` list. */
static void check_apart(const site *list, const char *path, const char *other,
                        const char *other_path)
{
    arena *mem = site_arena(list);
    value others = site_get(list->parent, other);
    table by_name = index_by(mem, others, "name");
    table by_path = index_by(mem, others, other_path);
    FOR_EACH_SITE (item, list) {
        if (table_get(&by_name, site_str(item, "name"))) {
            report_invalid(item, "name", "must not already exist in %s", other);
        }
        if (table_get(&by_path, site_str(item, path))) {
            report_invalid(item, path, "must not already exist as a path in %s", other);
        }
    }
}

static void check_devices(const site *at)
{
    check_apart(at, "devicePath", "volumeMounts", "mountPath");
    check_apart(FIELD(at->parent, "volumeMounts"), "mountPath", "volumeDevices", "devicePath");
    if (site_since(at, RELEASE_USER_NAMESPACE_DEVICES_REFUSED) && !site_unchanged(at) &&
        value_is_false(value_field(at->job->pod->spec, "hostUsers"))) {
        report_forbidden(at, "", "when `hostUsers` is false");
    }
}

static const rule device_list_rules[] = {
    IF_SET("volumeDevices", UNIQUE("name")),
    IF_SET("volumeDevices", UNIQUE("devicePath")),
    EACH("volumeDevices", FIELDS(REQUIRED("name", CALL(check_block_volume)),
                                 REQUIRED("devicePath", CALL(check_no_backsteps)))),
    IF_SET("volumeDevices", CALL(check_devices)),
    END_RULES,
};

static void check_resize_policies(const site *at)
{
    bool never_restarts = value_is_text(value_field(at->job->pod->spec, "restartPolicy"), "Never");
    table seen = {0};
    FOR_EACH_SITE (policy, at) {
        const site *restart = HOLDING(at, site_get(policy, "restartPolicy"));
        value resource = site_get(policy, "resourceName");
        if (!table_add_key(site_arena(at), &seen, value_str(resource))) {
            report_duplicate(HOLDING(policy, resource), "");
        }
        CHECK_ONE_OF(HOLDING(at, resource), "cpu", "memory");
        CHECK_ONE_OF(restart, "NotRequired", "RestartContainer");
        if (never_restarts && !value_is_text(restart->value, "NotRequired")) {
            report_invalid(restart, "", "must be 'NotRequired' when `restartPolicy` is 'Never'");
        }
    }
}

static void check_image(const site *at)
{
    str image = value_str(at->value);
    if (at->job->pod->is_pod && utf8_trim(image).len != image.len) {
        report_invalid(at, "", "must not have leading or trailing whitespace");
    }
}

static const rule any_container_rules[] = {
    REQUIRED("name", DNS_LABEL),
    REQUIRED("image", CALL(check_image)),
    REQUIRED("imagePullPolicy", PULL_POLICY),
    REQUIRED("terminationMessagePolicy", ONE_OF("File", "FallbackToLogsOnError")),
    EACH("ports", AS(port_rules)),
    IF_SET("ports", UNIQUE("name")),
    WHOLE(AS(environment_rules)),
    EACH("volumeMounts", CALL(check_mount)),
    IF_SET("volumeMounts", UNIQUE("mountPath")),
    WITH("volumeDevices", WHOLE(AS(device_list_rules))),
    IF_SET("resources", CALL(check_container_resources)),
    IF_SET("resizePolicy", CALL(check_resize_policies)),
    WHOLE(AS(container_security_rules)),
    END_RULES,
};

static const rule restart_rule_rules[] = {
    ALWAYS("action", ONE_OF("Restart"), BEFORE(RELEASE_RESTART_ALL_CONTAINERS)),
    ALWAYS("action", ONE_OF("Restart", "RestartAllContainers"),
           SINCE(RELEASE_RESTART_ALL_CONTAINERS)),
    REQUIRED("exitCodes",
             FIELDS(ALWAYS("operator", ONE_OF("In", "NotIn")), IF_SET("values", SIZE_UP_TO(255)))),
    END_RULES,
};

static const rule restart_rules[] = {
    IF_SET("restartPolicy", ONE_OF("Always", "Never", "OnFailure")),
    WITH("restartPolicyRules", REQUIRED("restartPolicy", BECAUSE("when restart rules are used"))),
    IF_SET("restartPolicyRules", SIZE_UP_TO(20)),
    EACH("restartPolicyRules", AS(restart_rule_rules)),
    END_RULES,
};

static void check_host_network_port(const site *at)
{
    const pod_scope *pod = at->job->pod;
    int64_t host_port = site_int(at, "hostPort");
    if (value_has(pod->spec, "hostNetwork") && (pod->is_pod || host_port) &&
        host_port != site_int(at, "containerPort")) {
        report_invalid(at, "hostPort", "must match `containerPort` when `hostNetwork` is true");
    }
}

static const rule container_rules[] = {
    WHOLE(AS(any_container_rules)),
    WHOLE(AS(long_running_rules)),
    EACH("ports", CALL(check_host_network_port)),
    IF_SET("restartPolicy", FORBIDDEN("may not be set for non-init containers"),
           BEFORE(RELEASE_CONTAINER_RESTART_RULES)),
    WHOLE(AS(restart_rules), SINCE(RELEASE_CONTAINER_RESTART_RULES)),
    END_RULES,
};

#define SIDECARS_ONLY FORBIDDEN("may not be set for init containers without restartPolicy=Always")

static const rule init_container_rules[] = {
    WHOLE(AS(any_container_rules)),
    IF_SET("restartPolicy", ONE_OF("Always"), BEFORE(RELEASE_CONTAINER_RESTART_RULES)),
    WHOLE(AS(restart_rules), SINCE(RELEASE_CONTAINER_RESTART_RULES)),
    WHEN("restartPolicy", "Always", WHOLE(AS(long_running_rules)),
         IF_SET("restartPolicyRules", FORBIDDEN("not allowed for restart policy Always"),
                BEFORE(RELEASE_RESTART_ALL_CONTAINERS))),
    UNLESS("restartPolicy", "Always", IF_SET("lifecycle", SIDECARS_ONLY),
           IF_SET("livenessProbe", SIDECARS_ONLY), IF_SET("readinessProbe", SIDECARS_ONLY),
           IF_SET("startupProbe", SIDECARS_ONLY)),
    END_RULES,
};

#define NOT_EPHEMERAL FORBIDDEN("cannot be set for an Ephemeral Container")

static void check_no_resources(const site *at)
{
    if (value_count(at->value)) {
        report_forbidden(at, "", "cannot be set for an Ephemeral Container");
    }
}

static const rule ephemeral_container_rules[] = {
    WHOLE(AS(any_container_rules)),
    IF_SET("resources", CALL(check_no_resources)),
    IF_SET("ports", NOT_EPHEMERAL),
    IF_SET("resizePolicy", NOT_EPHEMERAL),
    IF_SET("restartPolicy", NOT_EPHEMERAL),
    IF_SET("restartPolicyRules", NOT_EPHEMERAL),
    IF_SET("livenessProbe", NOT_EPHEMERAL),
    IF_SET("readinessProbe", NOT_EPHEMERAL),
    IF_SET("startupProbe", NOT_EPHEMERAL),
    IF_SET("lifecycle", NOT_EPHEMERAL),
    EACH("volumeMounts",
         FIELDS(IF_SET("subPath", NOT_EPHEMERAL), IF_SET("subPathExpr", NOT_EPHEMERAL))),
    END_RULES,
};

static void claim_host_ports(const site *container, table *taken)
{
    arena *mem = site_arena(container);
    FOR_EACH_SITE (port, FIELD(container, "ports")) {
        if (site_has(port, "hostPort") &&
            !table_add_key(
                mem, taken,
                str_format(mem, "%.*s/%.*s/%" PRId64, STR_ARG(site_str(port, "protocol")),
                           STR_ARG(site_str(port, "hostIP")), site_int(port, "hostPort")))) {
            report_duplicate(port, "hostPort");
        }
    }
}

static void check_host_ports(const site *containers)
{
    table taken = {0};
    FOR_EACH_SITE (container, containers) {
        claim_host_ports(container, &taken);
    }
}

/* Init containers run one at a time. The server's path has index 0 for each. */
static void check_init_host_ports(const site *container)
{
    table taken = {0};
    claim_host_ports(HOLDING(ITEM(container->parent, 0), container->value), &taken);
}

static void claim_names(const site *containers, table *taken)
{
    FOR_EACH_SITE (container, containers) {
        if (!table_add_key(site_arena(container), taken, site_str(container, "name"))) {
            report_duplicate(container, "name");
        }
    }
}

static void check_names(const site *spec)
{
    if (spec->job->pod->containers < 2 && !site_has(spec, "ephemeralContainers")) {
        return;
    }
    table taken = {0};
    claim_names(FIELD(spec, "containers"), &taken);
    claim_names(FIELD(spec, "initContainers"), &taken);
    FOR_EACH_SITE (container, FIELD(spec, "ephemeralContainers")) {
        str target = site_str(container, "targetContainerName");
        if (target.len && !table_get(&taken, target)) {
            report_not_found(container, "targetContainerName");
        }
    }
    claim_names(FIELD(spec, "ephemeralContainers"), &taken);
}

const rule container_lists_rules[] = {
    REQUIRED("containers", CALL(check_host_ports)),
    EACH("containers", AS(container_rules)),
    EACH("initContainers", AS(init_container_rules)),
    EACH("initContainers", CALL(check_init_host_ports)),
    EACH("ephemeralContainers", AS(ephemeral_container_rules)),
    WHOLE(CALL(check_names)),
    END_RULES,
};

table container_names(arena *mem, value spec)
{
    static const char *const lists[] = {"containers", "initContainers", "ephemeralContainers"};
    table names = {0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH_ITEM (container, value_field(spec, lists[i])) {
            table_add_key(mem, &names, value_field_str(*container, "name"));
        }
    }
    return names;
}
