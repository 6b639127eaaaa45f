/* IP addresses and CIDR ranges. */
#include "base/ip.h"
#include "base/quote.h"
#include "cellib/libraries.h"

/* An address is held as the range of itself alone. */
typedef struct network_object {
    const cel_type *type;
    ip_prefix range;
} network_object;

static ip_prefix range_of(value v)
{
    return ((const network_object *)v.as.pointer)->range;
}

static value ranges_equal(value a, value b)
{
    return value_bool(range_of(a).length == range_of(b).length &&
                      ip_equal(range_of(a).address, range_of(b).address));
}

static uint64_t range_size(value v)
{
    return (range_of(v).length + 7) / 8;
}

static str native_ip(arena *mem, value v)
{
    return STR_CONCAT(mem, STR("(netip.Addr)"), ip_text(mem, range_of(v).address));
}

static str native_cidr(arena *mem, value v)
{
    return STR_CONCAT(mem, STR("(netip.Prefix)"), ip_prefix_text(mem, range_of(v)));
}

#define NETWORK_TYPE(text, native)                                                             \
    {                                                                                          \
        .kind = CEL_OPAQUE, .name = STR_INIT(text), .equal = ranges_equal, .size = range_size, \
        .native_text = (native)                                                                \
    }

static const cel_type ip_type = NETWORK_TYPE("net.IP", native_ip);
static const cel_type cidr_type = NETWORK_TYPE("net.CIDR", native_cidr);

static value box(cel_run *run, const cel_type *type, ip_address address, unsigned length)
{
    return cellib_box(run->mem, &(network_object){type, {address, length}}, sizeof(network_object));
}

static str mapped_problem(arena *mem, str text)
{
    return STR_CONCAT(mem, STR("IPv4-mapped IPv6 address "), str_quote(mem, text),
                      STR(" is not allowed"));
}

static value to_ip(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    ip_address address;
    str problem;
    if (!ip_parse(run->mem, text, &address, &problem)) {
        return cel_error(STR_CONCAT(run->mem, STR("IP Address "), str_quote(run->mem, text),
                                    STR(" parse error during conversion from string: "), problem));
    }
    if (address.zone.len) {
        return cel_error(STR_CONCAT(run->mem, STR("IP address "), str_quote(run->mem, text),
                                    STR(" with zone value is not allowed")));
    }
    return ip_is_mapped(address) ? cel_error(mapped_problem(run->mem, text))
                                 : box(run, &ip_type, address, address.bits);
}

static value to_cidr(cel_run *run, const value *args)
{
    str text = value_str(args[0]);
    str preamble = STR("network address parse error during conversion from string: ");
    ip_prefix range;
    str problem;
    if (!ip_prefix_parse(run->mem, text, &range, &problem)) {
        return cel_error(STR_CONCAT(run->mem, preamble, preamble, problem));
    }
    if (ip_is_mapped(range.address)) {
        return cel_error(STR_CONCAT(run->mem, preamble, mapped_problem(run->mem, text)));
    }
    return box(run, &cidr_type, range.address, range.length);
}

static value is_ip(UNUSED cel_run *run, const value *args)
{
    ip_address address;
    return value_bool(ip_parse(NULL, value_str(args[0]), &address, NULL) && !address.zone.len &&
                      !ip_is_mapped(address));
}

static value is_cidr(UNUSED cel_run *run, const value *args)
{
    ip_prefix range;
    return value_bool(ip_prefix_parse(NULL, value_str(args[0]), &range, NULL) &&
                      !ip_is_mapped(range.address));
}

static value ip_string(cel_run *run, const value *args)
{
    return value_string(ip_text(run->mem, range_of(args[0]).address));
}

static value cidr_string(cel_run *run, const value *args)
{
    return value_string(ip_prefix_text(run->mem, range_of(args[0])));
}

static value is_canonical(cel_run *run, const value *args)
{
    value address = to_ip(run, args);
    return cel_is_error(address) ? address
                                 : value_bool(value_equal(ip_string(run, &address), args[0]));
}

static value family(UNUSED cel_run *run, const value *args)
{
    return value_int(range_of(args[0]).address.bits == 32 ? 4 : 6);
}

#define ADDRESS_TEST(test)                                       \
    static value test(UNUSED cel_run *run, const value *args)    \
    {                                                            \
        return value_bool(ip_##test(range_of(args[0]).address)); \
    }

ADDRESS_TEST(is_unspecified)
ADDRESS_TEST(is_loopback)
ADDRESS_TEST(is_link_local_multicast)
ADDRESS_TEST(is_link_local_unicast)
ADDRESS_TEST(is_global_unicast)

static value contains(UNUSED cel_run *run, const value *args)
{
    ip_prefix outer = range_of(args[0]);
    ip_prefix inner = range_of(args[1]);
    return value_bool(outer.length <= inner.length && ip_prefix_contains(outer, inner.address));
}

/* Here alone, the server loses the reason why a text is no address. */
static value contains_ip_text(cel_run *run, const value *args)
{
    value inner = to_ip(run, args + 1);
    return cel_is_error(inner) ? cel_no_overload() : contains(run, (const value[]){args[0], inner});
}

static value contains_cidr_text(cel_run *run, const value *args)
{
    value inner = to_cidr(run, args + 1);
    return cel_is_error(inner) ? inner : contains(run, (const value[]){args[0], inner});
}

static value cidr_ip(cel_run *run, const value *args)
{
    ip_address address = range_of(args[0]).address;
    return box(run, &ip_type, address, address.bits);
}

static value prefix_length(UNUSED cel_run *run, const value *args)
{
    return value_int(range_of(args[0]).length);
}

static value masked(cel_run *run, const value *args)
{
    ip_prefix range = ip_prefix_masked(range_of(args[0]));
    return box(run, &cidr_type, range.address, range.length);
}

static uint64_t cost_of_ip_text(const value *args, value result)
{
    return cost_of_two_scans(args, result) + cost_of_scan(args + 1, result);
}

static uint64_t cost_of_cidr(const value *args, value result)
{
    return cost_of_two_scans(args, result) + cost_of_scan(args, result) + 1;
}

static uint64_t cost_of_cidr_text(const value *args, value result)
{
    return cost_of_cidr(args, result) + cost_of_scan(args + 1, result);
}

static const cel_overload overloads[] = {
    {FUNCTION("ip", to_ip, &ip_type, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isIP", is_ip, &cel_bool, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("ip.isCanonical", is_canonical, &cel_bool, &cel_string),
     COST_BY_NAME(cost_of_two_scans)},
    {FUNCTION("string", ip_string, &cel_string, &ip_type)},
    {METHOD("family", family, &cel_int, &ip_type)},
    {METHOD("isUnspecified", is_unspecified, &cel_bool, &ip_type)},
    {METHOD("isLoopback", is_loopback, &cel_bool, &ip_type)},
    {METHOD("isLinkLocalMulticast", is_link_local_multicast, &cel_bool, &ip_type)},
    {METHOD("isLinkLocalUnicast", is_link_local_unicast, &cel_bool, &ip_type)},
    {METHOD("isGlobalUnicast", is_global_unicast, &cel_bool, &ip_type)},
    {FUNCTION("cidr", to_cidr, &cidr_type, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isCIDR", is_cidr, &cel_bool, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("string", cidr_string, &cel_string, &cidr_type)},
    {METHOD("containsIP", contains_ip_text, &cel_bool, &cidr_type, &cel_string),
     .cost = cost_of_ip_text, .dynamic_cost = cost_of_two_scans},
    {METHOD("containsIP", contains, &cel_bool, &cidr_type, &ip_type),
     COST_BY_NAME(cost_of_two_scans)},
    {METHOD("containsCIDR", contains_cidr_text, &cel_bool, &cidr_type, &cel_string),
     .cost = cost_of_cidr_text, .dynamic_cost = cost_of_cidr},
    {METHOD("containsCIDR", contains, &cel_bool, &cidr_type, &cidr_type),
     COST_BY_NAME(cost_of_cidr)},
    {METHOD("ip", cidr_ip, &ip_type, &cidr_type)},
    {METHOD("prefixLength", prefix_length, &cel_int, &cidr_type)},
    {METHOD("masked", masked, &cidr_type, &cidr_type)},
};

const cel_library cellib_network = {OVERLOADS(overloads),
                                    .types = (const cel_type *const[]){&ip_type, &cidr_type, NULL}};
