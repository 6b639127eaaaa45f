/* Services. */
#include "kube/service.h"

#include "base/integer.h"
#include "base/utf8.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"

#define LOAD_BALANCER_ONLY FORBIDDEN("may only be used when `type` is 'LoadBalancer'")
#define NOT_EXTERNAL_NAME FORBIDDEN("may not be set for ExternalName services")

static bool is_headless(value spec)
{
    value addresses = value_field(spec, "clusterIPs");
    return value_count(addresses) == 1 && value_is_text(value_item(addresses, 0), "None");
}

static void check_cluster_ips(const site *at)
{
    const site *spec = at->parent;
    size_t count = value_count(at->value);
    if (!value_equal(value_item(at->value, 0), site_get(spec, "clusterIP"))) {
        report_invalid(at, "", "first value must match `clusterIP`");
    }
    bool valid = true;
    FOR_EACH_SITE (address, at) {
        if (site_index(address) || !value_is_text(address->value, "None")) {
            if (!value_list_has(site_old(at), value_str(address->value))) {
                check_ip(address);
            }
            valid &= address_family(value_str(address->value)) != 0;
        } else if (count > 1) {
            report_invalid(at, "", "'None' must be the first and only value");
            valid = false;
        }
    }
    if (valid || count > 2) {
        check_dual_stack(at, "");
    }
    FOR_EACH_SITE (address,
                   HOLDING(at, valid && !is_headless(spec->value) ? at->value : value_absent())) {
        value family = value_item(site_get(spec, "ipFamilies"), site_index(address));
        if (value_is_text(family,
                          address_family(value_str(address->value)) == 4 ? "IPv6" : "IPv4")) {
            report_invalid(address, "", "expected an %.*s value as indicated by `ipFamilies`",
                           STR_ARG(value_str(family)));
        }
    }
}

static const rule address_rules[] = {
    IF_SET("clusterIPs", CALL(check_cluster_ips)),
    EACH("ipFamilies", ONE_OF("IPv4", "IPv6")),
    IF_SET("ipFamilies", UNIQUE("")),
    IF_SET("ipFamilyPolicy", ONE_OF("PreferDualStack", "RequireDualStack", "SingleStack")),
    END_RULES,
};

static void check_not_reduced(const site *at)
{
    if (value_count(at->value) == 1 && value_count(site_old(at)) > 1) {
        report_invalid(at->parent, "ipFamilyPolicy",
                       "must be 'SingleStack' to release the secondary address or family");
    }
}

/* The server checks these before it allocates addresses, and stops at their errors. */
static void check_allocation(const site *spec)
{
    size_t errors_before = spec->job->errors->count;
    if (service_type_is(spec->value, "ExternalName")) {
        return;
    }
    apply_rules(spec, address_rules);
    if (spec->job->errors->count > errors_before) {
        return;
    }
    if (!site_is(spec, "ipFamilyPolicy", "SingleStack")) {
        check_not_reduced(FIELD(spec, "clusterIPs"));
        check_not_reduced(FIELD(spec, "ipFamilies"));
    } else if (site_count(spec, "clusterIPs") == 2 || site_count(spec, "ipFamilies") == 2) {
        report_invalid(spec, "ipFamilyPolicy",
                       "must be 'RequireDualStack' or 'PreferDualStack' for two IP families");
    }
}

const rule service_allocation_rules[] = {ALWAYS("spec", CALL(check_allocation)), END_RULES};

static const rule port_rules[] = {
    IF_SET("name", DNS_LABEL),        ALWAYS("port", PORT_NUMBER),
    REQUIRED("protocol", PROTOCOL),   ALWAYS("targetPort", CALL(check_port_or_name)),
    IF_SET("appProtocol", QUALIFIED), END_RULES,
};

static bool is_new_port(const site *port, table *seen, const char *field)
{
    arena *mem = site_arena(port);
    return table_add_key(mem, seen,
                         STR_CONCAT(mem, site_str(port, "protocol"), STR("/"),
                                    int_text(mem, site_int(port, field))));
}

static void check_ports(const site *at)
{
    value spec = at->parent->value;
    if (!value_count(at->value) && !is_headless(spec) && !service_type_is(spec, "ExternalName")) {
        report_required(at, "", "");
    }
    table ports = {0};
    table node_ports = {0};
    FOR_EACH_SITE (port, at) {
        apply_rules(port, port_rules);
        if (site_has(port, "nodePort") && service_type_is(spec, "ClusterIP")) {
            report_forbidden(port, "nodePort", "may not be used when `type` is 'ClusterIP'");
        }
        if (value_count(at->value) == 1) {
            return;
        }
        if (!site_has(port, "name")) {
            report_required(port, "name", "when there are several ports");
        }
        if (site_has(port, "nodePort") && !is_new_port(port, &node_ports, "nodePort")) {
            report_duplicate(port, "nodePort");
        }
        if (!is_new_port(port, &ports, "port")) {
            report_duplicate(HOLDING(port, site_get(port, "port")), "");
        }
    }
}

static void check_external_name(const site *at)
{
    str name = value_str(at->value);
    name.len -= str_has_suffix(name, STR("."));
    check_name(HOLDING(at, value_string(name)), NAME_DNS_SUBDOMAIN);
}

static void check_source_range(const site *at)
{
    check_cidr(HOLDING(at, value_string(utf8_trim(value_str(at->value)))));
}

static void check_source_ranges_annotation(const site *spec)
{
    const site *at =
        ANNOTATION(spec->parent, "service.beta.kubernetes.io/load-balancer-source-ranges");
    if (value_is_set(at->value) && !service_type_is(spec->value, "LoadBalancer")) {
        report_forbidden(at, "", "may only be used when `type` is 'LoadBalancer'");
    }
    str rest = utf8_trim(value_str(at->value));
    for (bool more = rest.len && !site_unchanged(at); more;) {
        str range;
        more = str_cut(rest, ',', &range, &rest);
        check_source_range(HOLDING(at, value_string(range)));
    }
}

static void check_exposure(const site *spec)
{
    const site *policy = FIELD(spec, "externalTrafficPolicy");
    if (service_has_node_ports(spec->value) && is_headless(spec->value)) {
        report_invalid(ITEM(FIELD(spec, "clusterIPs"), 0), "",
                       "may not be set to 'None' for NodePort or LoadBalancer services");
    }
    if (service_is_external(spec->value)) {
        CHECK_ONE_OF(policy, "Cluster", "Local");
    } else if (value_is_set(policy->value)) {
        report_invalid(policy, "", "may only be set for externally-accessible services");
    }
    if (site_has(spec, "healthCheckNodePort") && !service_has_health_check_port(spec->value)) {
        report_invalid(
            spec, "healthCheckNodePort",
            "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
    }
}

static void check_kept_items(const site *at, bool blames_first)
{
    value old = site_old(at);
    size_t count = value_count(at->value);
    for (size_t i = 0; i < value_count(old) && (!i || count == value_count(old)); i++) {
        if (!value_equal(value_item(at->value, i), value_item(old, i))) {
            report_invalid(ITEM(at, blames_first ? 0 : i), "", "may not change once set");
        }
    }
}

static void check_changes(const site *spec)
{
    value old = site_old(spec);
    if (!site_in_update(spec)) {
        return;
    }
    if (!service_type_is(spec->value, "ExternalName") && !service_type_is(old, "ExternalName")) {
        check_kept_items(FIELD(spec, "clusterIPs"), false);
        if (!is_headless(spec->value) && !is_headless(old)) {
            check_kept_items(FIELD(spec, "ipFamilies"), true);
        }
    }
    if (service_type_is(spec->value, "LoadBalancer") && service_type_is(old, "LoadBalancer") &&
        site_changed(FIELD(spec, "loadBalancerClass"))) {
        report_invalid(spec, "loadBalancerClass", "may not change once set");
    }
    if (service_has_health_check_port(spec->value) && service_has_health_check_port(old) &&
        site_changed(FIELD(spec, "healthCheckNodePort"))) {
        report_forbidden(spec, "healthCheckNodePort", "field is immutable");
    }
}

static const rule spec_rules[] = {
    REQUIRED("type", ONE_OF("ClusterIP", "ExternalName", "LoadBalancer", "NodePort")),
    WHEN("type", "ExternalName", IF_SET("clusterIPs", NOT_EXTERNAL_NAME),
         IF_SET("ipFamilies", NOT_EXTERNAL_NAME), IF_SET("ipFamilyPolicy", NOT_EXTERNAL_NAME),
         REQUIRED("externalName", CALL(check_external_name))),
    ALWAYS("ports", CALL(check_ports)),
    IF_SET("ports", UNIQUE("name")),
    IF_SET("selector", LABELS),
    REQUIRED("sessionAffinity", ONE_OF("ClientIP", "None")),
    WHEN("sessionAffinity", "ClientIP",
         REQUIRED(
             "sessionAffinityConfig",
             FIELDS(REQUIRED("clientIP", FIELDS(REQUIRED("timeoutSeconds", BETWEEN(1, 86400))))))),
    EACH("externalIPs", CALL(check_endpoint_ip)),
    EACH("loadBalancerSourceRanges", CALL(check_source_range),
         SHOWN_AS("LoadBalancerSourceRanges")),
    WITHOUT("loadBalancerSourceRanges", WHOLE(CALL(check_source_ranges_annotation))),
    WHEN("type", "LoadBalancer", IF_SET("loadBalancerClass", QUALIFIED)),
    UNLESS("type", "LoadBalancer",
           IF_SET("loadBalancerSourceRanges", LOAD_BALANCER_ONLY,
                  SHOWN_AS("LoadBalancerSourceRanges")),
           IF_SET("allocateLoadBalancerNodePorts", LOAD_BALANCER_ONLY),
           IF_SET("loadBalancerClass", LOAD_BALANCER_ONLY)),
    WHOLE(CALL(check_exposure)),
    IF_SET("healthCheckNodePort", PORT_NUMBER),
    IF_SET("internalTrafficPolicy", ONE_OF("Cluster", "Local")),
    IF_SET("trafficDistribution", ONE_OF("PreferClose"), BEFORE(RELEASE_SAME_NODE_TRAFFIC)),
    IF_SET("trafficDistribution", ONE_OF("PreferClose", "PreferSameZone", "PreferSameNode"),
           SINCE(RELEASE_SAME_NODE_TRAFFIC)),
    WHOLE(CALL(check_changes)),
    END_RULES,
};

static void check_topology_annotations(const site *at)
{
    const site *mode = ANNOTATION(at, "service.kubernetes.io/topology-mode");
    value hints = site_get(mode->parent, "service.kubernetes.io/topology-aware-hints");
    if (value_is_set(mode->value) && value_is_set(hints) && !value_equal(mode->value, hints)) {
        report_invalid(mode, "",
                       "must match annotations[service.kubernetes.io/topology-aware-hints] "
                       "when both are specified");
    }
}

const rule service_rules[] = {
    WHOLE(CALL(check_topology_annotations)),
    ALWAYS("spec", AS(spec_rules)),
    END_RULES,
};

static const rule ingress_point_rules[] = {
    IF_SET("ip", CALL(check_ip)),
    IF_SET("hostname", CALL(check_host_name)),
    WITH("ip", IF_SET("ipMode", ONE_OF("Proxy", "VIP"))),
    WITHOUT("ip", IF_SET("ipMode", FORBIDDEN("may not be specified when `ip` is not set"))),
    END_RULES,
};

static void check_balancer_ingress(const site *at)
{
    if (!service_type_is(value_field(at->job->object, "spec"), "LoadBalancer")) {
        report_forbidden(at, "", "may only be used when `spec.type` is 'LoadBalancer'");
        return;
    }
    FOR_EACH_SITE (point, at) {
        apply_rules(point, ingress_point_rules);
    }
}

const rule service_status_rules[] = {
    IF_SET("status",
           FIELDS(IF_SET("loadBalancer", FIELDS(IF_SET("ingress", CALL(check_balancer_ingress)))))),
    END_RULES,
};
