/* Ingresses, IngressClasses and NetworkPolicies. */
#include "base/ip.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"

name_format service_name_format(kube_release release)
{
    return release >= RELEASE_RELAXED_SERVICE_NAMES ? NAME_DNS_LABEL : NAME_DNS_1035_LABEL;
}

static const rule reference_rules[] = {
    IF_SET("apiGroup", SUBDOMAIN),
    REQUIRED("kind", PATH_SEGMENT),
    REQUIRED("name", PATH_SEGMENT),
    END_RULES,
};

static void check_service_backend(const site *at)
{
    static const rule port_rules[] = {IF_SET("name", NAME(NAME_PORT)),
                                      IF_SET("number", PORT_NUMBER), END_RULES};
    check_name(FIELD(at, "name"), service_name_format(at->job->release));
    if (site_count(at, "port") == 1) {
        apply_rules(FIELD(at, "port"), port_rules);
    } else {
        report_invalid(at->parent, "", "exactly one of port name and port number is required");
    }
}

static void check_backend(const site *at)
{
    if (value_count(at->value) != 1) {
        report_invalid(at, "", "exactly one of a resource and a service backend is required");
    } else if (site_has(at, "service")) {
        check_service_backend(FIELD(at, "service"));
    } else {
        apply_rules(FIELD(at, "resource"), reference_rules);
    }
}

static void check_http_path(const site *at)
{
    static const char *const bad_parts[] = {"//", "/./", "/../", "%2f", "%2F"};
    if (!site_has(at, "pathType")) {
        report_required(at, "pathType", "pathType must be specified");
        return;
    }
    check_backend(FIELD(at, "backend"));
    if (!CHECK_ONE_OF(FIELD(at, "pathType"), "Exact", "ImplementationSpecific", "Prefix")) {
        return;
    }
    str path = site_str(at, "path");
    bool strict = !site_is(at, "pathType", "ImplementationSpecific");
    if ((strict || path.len) && !str_has_prefix(path, STR("/"))) {
        report_invalid(at, "path", "must be an absolute path");
    }
    for (size_t i = 0; strict && i < COUNT_OF(bad_parts); i++) {
        if (str_contains(path, str_from(bad_parts[i]))) {
            report_invalid(at, "path", "must not contain '%s'", bad_parts[i]);
        }
    }
    if (strict && (str_has_suffix(path, STR("/..")) || str_has_suffix(path, STR("/.")))) {
        report_invalid(at, "path", "cannot end with '/.' or '/..'");
    }
}

static void check_tls_host(const site *at)
{
    check_name(at, str_contains(value_str(at->value), STR("*")) ? NAME_DNS_WILDCARD
                                                                : NAME_DNS_SUBDOMAIN);
}

static void check_rule_host(const site *at)
{
    if (str_contains(value_str(at->value), STR("*"))) {
        check_name(at, NAME_DNS_WILDCARD);
    } else {
        check_host_name(at);
    }
}

static void check_class_name(const site *at)
{
    const site *ingress = at->parent->parent;
    value annotation = ANNOTATION(ingress, "kubernetes.io/ingress.class")->value;
    check_name(at, NAME_DNS_SUBDOMAIN);
    if (!site_in_update(at) && value_is_set(annotation) && !value_equal(annotation, at->value)) {
        report_invalid(
            HOLDING(FIELD(ingress, "annotations.kubernetes.io/ingress.class"), annotation), "",
            "must match `ingressClassName` when both are specified");
    }
}

static const rule ingress_rule_rules[] = {
    IF_SET("host", CALL(check_rule_host)),
    IF_SET("http", FIELDS(REQUIRED("paths"), EACH("paths", CALL(check_http_path)))),
    END_RULES,
};

static const rule ingress_spec_rules[] = {
    WITHOUT("rules",
            WITHOUT("defaultBackend",
                    WHOLE(INVALID("either `defaultBackend` or `rules` must be specified")))),
    IF_SET("defaultBackend", CALL(check_backend)),
    EACH("rules", AS(ingress_rule_rules)),
    EACH("tls",
         FIELDS(EACH("hosts", CALL(check_tls_host)), IF_SET("secretName", SUBDOMAIN, RATCHETED))),
    IF_SET("ingressClassName", CALL(check_class_name)),
    END_RULES,
};

const rule ingress_rules[] = {ALWAYS("spec", AS(ingress_spec_rules)), END_RULES};

static const rule balancer_rules[] = {
    EACH("ingress",
         FIELDS(IF_SET("ip", CALL(check_ip)), IF_SET("hostname", CALL(check_host_name)))),
    END_RULES,
};

const rule ingress_status_rules[] = {
    IF_SET("status", FIELDS(IF_SET("loadBalancer", AS(balancer_rules)))), END_RULES};

static const rule class_parameters_rules[] = {
    WHOLE(AS(reference_rules)),
    REQUIRED("scope", ONE_OF("Cluster", "Namespace")),
    WHEN("scope", "Namespace", REQUIRED("namespace", DNS_LABEL)),
    WHEN("scope", "Cluster",
         IF_SET("namespace", FORBIDDEN("`parameters.scope` is set to 'Cluster'"))),
    END_RULES,
};

static const rule class_spec_rules[] = {
    ALWAYS("controller", CALL(check_domain_prefixed_path)),
    ALWAYS("controller", SIZE_UP_TO(250)),
    ALWAYS("controller", IMMUTABLE),
    IF_SET("parameters", AS(class_parameters_rules)),
    END_RULES,
};

const rule ingress_class_rules[] = {ALWAYS("spec", AS(class_spec_rules)), END_RULES};

static void check_end_port(const site *at)
{
    value start = site_get(at->parent, "port");
    if (start.kind != VALUE_INT) {
        report_invalid(at, "", "may only be specified when `port` is a number");
    } else if (value_integer(at->value) < value_integer(start)) {
        report_invalid(at, "", "must be greater than or equal to `port`");
    }
}

static const rule policy_port_rules[] = {
    IF_SET("protocol", PROTOCOL),
    IF_SET("port", CALL(check_port_or_name)),
    IF_SET("endPort", PORT_NUMBER),
    IF_SET("endPort", CALL(check_end_port)),
    END_RULES,
};

static void check_ip_block(const site *at)
{
    ip_prefix block;
    check_cidr(FIELD(at, "cidr"));
    if (!ip_prefix_parse_lenient(site_str(at, "cidr"), &block)) {
        return;
    }
    FOR_EACH_SITE (exception, FIELD(at, "except")) {
        ip_prefix hole;
        check_cidr(exception);
        if (ip_prefix_parse_lenient(value_str(exception->value), &hole) &&
            (!ip_prefix_contains(block, hole.address) || hole.length <= block.length)) {
            report_invalid(exception, "", "must be a strict subset of `cidr`");
        }
    }
}

static void check_peer_kinds(const site *at)
{
    if (!value_count(at->value)) {
        report_required(at, "", "must specify a peer");
    } else if (value_count(at->value) > 1 && site_has(at, "ipBlock")) {
        report_forbidden(at, "", "may not specify both ipBlock and another peer");
    }
}

static const rule peer_rules[] = {
    IF_SET("podSelector", LABEL_SELECTOR),
    IF_SET("namespaceSelector", LABEL_SELECTOR),
    IF_SET("ipBlock", CALL(check_ip_block)),
    WHOLE(CALL(check_peer_kinds)),
    END_RULES,
};

static void check_policy_types(const site *at)
{
    if (value_count(at->value) > 2) {
        report_invalid(at, "", "may not specify more than two policyTypes");
        return;
    }
    FOR_EACH_SITE (type, at) {
        CHECK_ONE_OF(type, "Ingress", "Egress");
    }
}

static const rule policy_spec_rules[] = {
    IF_SET("podSelector", LABEL_SELECTOR),
    EACH("ingress", FIELDS(EACH("ports", AS(policy_port_rules)), EACH("from", AS(peer_rules)))),
    EACH("egress", FIELDS(EACH("ports", AS(policy_port_rules)), EACH("to", AS(peer_rules)))),
    IF_SET("policyTypes", CALL(check_policy_types)),
    END_RULES,
};

const rule network_policy_rules[] = {IF_SET("spec", AS(policy_spec_rules)), END_RULES};
