/* Endpoints and EndpointSlices. */
#include "base/ip.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"

static const rule address_rules[] = {
    ALWAYS("ip", CALL(check_endpoint_ip)),
    IF_SET("hostname", DNS_LABEL),
    IF_SET("nodeName", SUBDOMAIN),
    END_RULES,
};

static const rule port_rules[] = {
    IF_FILLED("name", DNS_LABEL),
    REQUIRED("protocol", PROTOCOL),
    IF_SET("appProtocol", QUALIFIED),
    END_RULES,
};

static void check_subset_port(const site *at)
{
    if (value_count(at->parent->value) > 1 && !site_has(at, "name")) {
        report_required(at, "name", "when there are several ports");
    }
}

static const rule subset_rules[] = {
    WITHOUT("addresses",
            WITHOUT("notReadyAddresses",
                    WHOLE(INVALID("must specify `addresses` or `notReadyAddresses`")))),
    EACH("addresses", AS(address_rules)),
    EACH("notReadyAddresses", AS(address_rules)),
    EACH("ports", FIELDS(WHOLE(AS(port_rules)), ALWAYS("port", PORT_NUMBER),
                         WHOLE(CALL(check_subset_port)))),
    END_RULES,
};

const rule endpoints_rules[] = {EACH("subsets", AS(subset_rules), RATCHETED), END_RULES};

static void check_domain_address(const site *at)
{
    str name = value_str(at->value);
    name.len -= str_has_suffix(name, STR("."));
    if (check_name(HOLDING(at, value_string(name)), NAME_DNS_SUBDOMAIN) &&
        !str_contains(name, STR("."))) {
        report_invalid(at, "", "should be a domain with at least two segments separated by dots");
    }
}

static void check_slice_address(const site *at)
{
    str type = value_field_str(at->job->object, "addressType");
    str text = value_str(at->value);
    ip_address address;
    if (str_is(type, "FQDN")) {
        check_domain_address(at);
    }
    if (!STR_IS_ANY(type, "IPv4", "IPv6")) {
        return;
    }
    int family = str_is(type, "IPv4") ? 4 : 6;
    check_endpoint_ip(at);
    if (address_family(text) && address_family(text) != family) {
        report_invalid(site_since(at, RELEASE_CANONICAL_SLICES) ? HOLDING(at->parent, at->value)
                                                                : at,
                       "", "must be an IPv%d address", family);
    } else if (family == 6 && site_since(at, RELEASE_CANONICAL_SLICES) &&
               ip_parse_lenient(text, &address) &&
               !str_equal(text, ip_text(site_arena(at), address))) {
        report_invalid(at, "", "must be in canonical form");
    }
}

static const rule hints_rules[] = {
    IF_SET("forZones", SIZE_UP_TO(8)),
    IF_SET("forZones", UNIQUE("name")),
    EACH("forZones", FIELDS(ALWAYS("name", NAME(NAME_LABEL_VALUE)))),
    IF_SET("forNodes", SIZE_UP_TO(8)),
    IF_SET("forNodes", UNIQUE("name")),
    EACH("forNodes", FIELDS(ALWAYS("name", SUBDOMAIN))),
    END_RULES,
};

static const rule endpoint_rules[] = {
    REQUIRED("addresses", SIZE_UP_TO(100)), EACH("addresses", CALL(check_slice_address)),
    IF_SET("nodeName", SUBDOMAIN),          IF_SET("hostname", DNS_LABEL),
    IF_SET("hints", AS(hints_rules)),       END_RULES,
};

const rule endpoint_slice_rules[] = {
    REQUIRED("addressType", ONE_OF("FQDN", "IPv4", "IPv6")),
    ALWAYS("addressType", IMMUTABLE),
    IF_SET("ports", SIZE_UP_TO(20000)),
    IF_SET("ports", UNIQUE("name")),
    EACH("ports", AS(port_rules)),
    IF_SET("endpoints", SIZE_UP_TO(1000)),
    EACH("endpoints", AS(endpoint_rules), RATCHETED),
    END_RULES,
};
