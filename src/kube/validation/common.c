#include "kube/validation/common.h"

#include "base/integer.h"
#include "base/ip.h"

void check_port_or_name(const site *at)
{
    static const rule number[] = {WHOLE(PORT_NUMBER), END_RULES};
    if (at->value.kind == VALUE_STRING) {
        check_name(at, NAME_PORT);
    } else {
        apply_rules(at, number);
    }
}

void check_domain_prefixed_path(const site *at)
{
    name_check_domain_prefixed_path(at->job->errors, site_path(at), value_str(at->value));
}

static bool path_has_backstep(str path)
{
    for (bool more = true; more;) {
        str segment;
        more = str_cut(path, '/', &segment, &path);
        if (str_is(segment, "..")) {
            return true;
        }
    }
    return false;
}

void check_no_backsteps(const site *at)
{
    if (path_has_backstep(value_str(at->value))) {
        report_invalid(at, "", "must not contain '..'");
    }
}

void check_descending_path(const site *at)
{
    if (str_has_prefix(value_str(at->value), STR("/"))) {
        report_invalid(at, "", "must be a relative path");
    }
    check_no_backsteps(at);
}

void check_unreserved_path(const site *at)
{
    str path = value_str(at->value);
    check_descending_path(at);
    if (str_has_prefix(path, STR("..")) && !str_has_prefix(path, STR("../"))) {
        report_invalid(at, "", "must not start with '..'");
    }
}

int address_family(str text)
{
    ip_address address;
    if (!ip_parse_lenient(text, &address)) {
        return 0;
    }
    return ip_unmapped(address).bits == 32 ? 4 : 6;
}

static bool is_strict(const site *at)
{
    return site_since(at, RELEASE_STRICT_ADDRESSES) && !site_unchanged(at);
}

void check_ip(const site *at)
{
    str text = value_str(at->value);
    ip_address address;
    if (!ip_parse_lenient(text, &address)) {
        report_invalid(at, "", "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)");
    } else if (is_strict(at) && !ip_parse(NULL, text, &address, NULL)) {
        report_invalid(at, "", "must not have leading 0s");
    } else if (is_strict(at) && ip_is_mapped(address)) {
        report_invalid(at, "", "must not be an IPv4-mapped IPv6 address");
    }
}

void check_cidr(const site *at)
{
    str text = value_str(at->value);
    ip_prefix range;
    if (!ip_prefix_parse_lenient(text, &range)) {
        report_invalid(at, "", "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)");
    } else if (!is_strict(at)) {
        return;
    } else if (!ip_prefix_parse(NULL, text, &range, NULL)) {
        report_invalid(at, "", "must not have leading 0s in IP or prefix length");
    } else if (ip_is_mapped(range.address)) {
        report_invalid(at, "", "must not have an IPv4-mapped IPv6 address");
    } else if (!ip_equal(range.address, ip_prefix_masked(range).address)) {
        report_invalid(at, "", "must not have bits set beyond the prefix length");
    }
}

void check_endpoint_ip(const site *at)
{
    static const struct {
        bool (*test)(ip_address address);
        const char *what;
    } special[] = {
        {ip_is_unspecified, "unspecified"},
        {ip_is_loopback, "in the loopback range (127.0.0.0/8, ::1/128)"},
        {ip_is_link_local_unicast, "in the link-local range (169.254.0.0/16, fe80::/10)"},
        {ip_is_link_local_multicast, "in the link-local multicast range (224.0.0.0/24, ff02::/10)"},
    };
    ip_address address;
    check_ip(at);
    if (!ip_parse_lenient(value_str(at->value), &address)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(special); i++) {
        if (special[i].test(ip_unmapped(address))) {
            report_invalid(at, "", "may not be %s", special[i].what);
        }
    }
}

void check_host_name(const site *at)
{
    check_name(at, NAME_DNS_SUBDOMAIN);
    if (address_family(value_str(at->value))) {
        report_invalid(at, "", "must be a DNS name, not an IP address");
    }
}

void check_dual_stack(const site *at, const char *key)
{
    int families = 0;
    FOR_EACH_ITEM (item, at->value) {
        str address;
        str length;
        str_cut(value_str(*key ? value_field(*item, key) : *item), '/', &address, &length);
        families += address_family(address);
    }
    table seen = {0};
    FOR_EACH_SITE (item, HOLDING(at, site_since(at, RELEASE_REPEATED_ADDRESSES_UNREPORTED) ||
                                             str_is(site_name(at), "clusterIPs")
                                         ? value_absent()
                                         : at->value)) {
        if (!table_add_key(site_arena(at), &seen,
                           value_str(*key ? site_get(item, key) : item->value))) {
            report_duplicate(item, "");
        }
    }
    size_t count = value_count(at->value);
    if (count > 2 || (count == 2 && families != 4 + 6)) {
        report_invalid(at, "", "may specify no more than one IP for each IP family");
    }
}

int64_t count_or_percent(value amount)
{
    str text = value_str(amount);
    int64_t number = value_integer(amount);
    if (name_is_valid(NAME_PERCENT, text)) {
        return int_parse(str_slice(text, 0, text.len - 1), 10, &number) ? number : INT64_MAX;
    }
    return !text.len || int_parse(text, 10, &number) ? number : 0;
}

void check_count_or_percent(const site *at)
{
    if (at->value.kind == VALUE_STRING) {
        check_name(at, NAME_PERCENT);
    } else if (value_integer(at->value) < 0) {
        report_invalid(at, "", "must be greater than or equal to 0");
    }
}

void check_count_or_share(const site *at)
{
    check_count_or_percent(at);
    if (str_has_suffix(value_str(at->value), STR("%")) && count_or_percent(at->value) > 100) {
        report_invalid(at, "", "must not be greater than 100%%");
    }
}

void check_quantity_not_negative(const site *at)
{
    if (quantity_sign(site_quantity(at)) < 0) {
        report_invalid(at, "", "must be greater than or equal to 0");
    }
}

void check_quantity_positive(const site *at)
{
    if (quantity_sign(site_quantity(at)) <= 0) {
        report_invalid(at, "", "must be greater than zero");
    }
}

void check_counts(const site *at)
{
    FOR_EACH_MEMBER (member, at->value) {
        if (value_integer(member->value) < 0) {
            report_invalid(at, str_to_c(site_arena(at), value_str(member->key)),
                           "must be greater than or equal to 0");
        }
    }
}
