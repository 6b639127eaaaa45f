/* A Service's addresses and node ports. admit cannot know what is free, so it hands out the
 * address that the dry run of a usual IPv4 cluster does, and ports from the top of the range. */
#include "kube/service.h"

#include "base/integer.h"
#include "base/table.h"
#include "kube/registry/strategy.h"
#include "value/members.h"
#include "value/rewrite.h"

enum { LAST_NODE_PORT = 32767 };

static bool has_cluster_ip(value spec)
{
    return !service_type_is(spec, "ExternalName");
}

static bool is_load_balancer(value spec)
{
    return service_type_is(spec, "LoadBalancer");
}

static bool is_unchanged(value spec, value old, const char *name)
{
    return value_equal(value_field(spec, name), value_field(old, name));
}

static value or_old(arena *mem, value spec, value old, const char *name)
{
    return value_has(spec, name) ? spec : value_with_field(mem, spec, name, value_field(old, name));
}

static str port_key(arena *mem, value port, const char *number)
{
    return int_text(mem, value_integer(value_field(port, number)));
}

static table node_ports_of(arena *mem, value spec)
{
    table used = {0};
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        if (value_has(*port, "nodePort")) {
            table_add_key(mem, &used, port_key(mem, *port, "nodePort"));
        }
    }
    return used;
}

/* Ports that leave out their node port keep the one that the old port of their name had. */
static value with_old_node_ports(arena *mem, value spec, value old)
{
    table used = node_ports_of(mem, spec);
    map_builder by_name = {0};
    FOR_EACH_ITEM (port, value_field(old, "ports")) {
        if (!table_get(&used, port_key(mem, *port, "nodePort"))) {
            map_add(mem, &by_name, value_field_str(*port, "name"), *port);
        }
    }
    value old_ports = value_map_last_wins(mem, by_name.items, by_name.count);
    list_builder ports = {0};
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        list_add(
            mem, &ports,
            or_old(mem, *port, value_get(old_ports, value_field_str(*port, "name")), "nodePort"));
    }
    return ports.count ? value_with_field(mem, spec, "ports", list_finish(&ports)) : spec;
}

/* An update may leave out what was allocated, or change only one of clusterIP and clusterIPs. */
static value with_old_allocations(arena *mem, value spec, value old)
{
    if (has_cluster_ip(spec) && has_cluster_ip(old)) {
        spec = or_old(mem, or_old(mem, spec, old, "clusterIP"), old, "clusterIPs");
        spec = or_old(mem, spec, old, "ipFamilyPolicy");
    }
    if (is_unchanged(spec, old, "clusterIP")) {
        spec = or_old(mem, spec, old, "clusterIPs");
    } else if (is_unchanged(spec, old, "clusterIPs")) {
        spec = value_without(mem, spec, "clusterIPs");
    }
    if (service_has_node_ports(spec) && service_has_node_ports(old)) {
        spec = with_old_node_ports(mem, spec, old);
    }
    return service_has_health_check_port(spec) && service_has_health_check_port(old)
               ? or_old(mem, spec, old, "healthCheckNodePort")
               : spec;
}

static bool has_new_node_port(arena *mem, value spec, value old)
{
    table known = node_ports_of(mem, old);
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        if (value_has(*port, "nodePort") && !table_get(&known, port_key(mem, *port, "nodePort"))) {
            return true;
        }
    }
    return false;
}

/* A change of type clears what only the old type needed, unless the update changed that too. */
static value without_leftovers(arena *mem, value spec, value old)
{
    static const struct {
        const char *field;
        bool (*needed_by)(value spec);
    } leftovers[] = {
        {"clusterIP", has_cluster_ip},
        {"clusterIPs", has_cluster_ip},
        {"ipFamilies", has_cluster_ip},
        {"ipFamilyPolicy", has_cluster_ip},
        {"healthCheckNodePort", service_has_health_check_port},
        {"allocateLoadBalancerNodePorts", is_load_balancer},
        {"loadBalancerClass", is_load_balancer},
        {"externalTrafficPolicy", service_is_external},
    };
    for (size_t i = 0; i < COUNT_OF(leftovers); i++) {
        if (leftovers[i].needed_by(old) && !leftovers[i].needed_by(spec) &&
            is_unchanged(spec, old, leftovers[i].field)) {
            spec = value_without(mem, spec, leftovers[i].field);
        }
    }
    bool frees_ports = service_has_node_ports(old) && !service_has_node_ports(spec) &&
                       !has_new_node_port(mem, spec, old);
    return frees_ports ? value_remove_all(mem, spec, "ports.*.nodePort") : spec;
}

/* A change to SingleStack releases the second address and family. */
static value without_second_family(arena *mem, value spec, value old)
{
    static const char *const lists[] = {"clusterIPs", "ipFamilies"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        value list = value_field(spec, lists[i]);
        if (value_count(list) > 1 && is_unchanged(spec, old, lists[i])) {
            spec = value_with_field(mem, spec, lists[i], value_list(list.as.items, 1));
        }
    }
    return spec;
}

static value with_ip_families(arena *mem, value spec, value old)
{
    bool is_headless = value_is_text(value_field(spec, "clusterIP"), "None");
    bool takes_both = is_headless && !value_has(spec, "selector");
    if (!value_has(spec, "ipFamilyPolicy")) {
        spec = value_with_field(mem, spec, "ipFamilyPolicy",
                                value_text(takes_both ? "RequireDualStack" : "SingleStack"));
    }
    if (value_is_text(value_field(spec, "ipFamilyPolicy"), "SingleStack")) {
        takes_both = false;
        spec = without_second_family(mem, spec, old);
    }
    value families = value_field(spec, "ipFamilies");
    takes_both = takes_both &&
                 !(value_count(families) == 1 && value_count(value_field(old, "ipFamilies")) == 2);
    value addresses = is_headless ? value_absent() : value_field(spec, "clusterIPs");
    for (size_t i = value_count(families); i < MAX_OF(MIN_OF(value_count(addresses), 2), 1); i++) {
        str family =
            str_from(str_contains(value_str(value_item(addresses, i)), STR(":")) ? "IPv6" : "IPv4");
        if (!value_list_has(families, family)) {
            families = value_append(mem, families, value_string(family));
        }
    }
    if (takes_both && value_count(families) == 1) {
        bool has_v4 = value_list_has(families, STR("IPv4"));
        families = value_append(mem, families, value_text(has_v4 ? "IPv6" : "IPv4"));
    }
    return value_with_field(mem, spec, "ipFamilies", families);
}

static value with_cluster_ip(arena *mem, value spec)
{
    if (value_has(spec, "clusterIP") || value_has(spec, "clusterIPs")) {
        return spec;
    }
    bool is_v6 = value_is_text(value_item(value_field(spec, "ipFamilies"), 0), "IPv6");
    value address = value_text(is_v6 ? "fd00:10:96::" : "10.96.0.0");
    spec = value_with_field(mem, spec, "clusterIP", address);
    return value_with_field(mem, spec, "clusterIPs", VALUE_ARRAY(mem, address));
}

static value free_node_port(arena *mem, const table *used, int64_t *next)
{
    while (table_get(used, int_text(mem, *next))) {
        --*next;
    }
    return value_int((*next)--);
}

static void remember_first(arena *mem, table *by_number, value port)
{
    str number = port_key(mem, port, "port");
    value *kept = table_get(by_number, number) ? NULL : arena_copy(mem, &port, sizeof port);
    if (kept) {
        table_put(mem, by_number, number, kept);
    }
}

static value with_node_ports(arena *mem, value spec, bool is_new)
{
    table used = node_ports_of(mem, spec);
    table_add_key(mem, &used, port_key(mem, spec, "healthCheckNodePort"));
    int64_t next = LAST_NODE_PORT;
    bool allocates = !is_load_balancer(spec) ||
                     !value_is_false(value_field(spec, "allocateLoadBalancerNodePorts"));
    table first_of_number = {0}; /* one number in several protocols has one node port */
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        if (value_has(*port, "nodePort")) {
            remember_first(mem, &first_of_number, *port);
        }
    }
    list_builder ports = {0};
    FOR_EACH_ITEM (port, value_field(spec, "ports")) {
        value assigned = *port;
        if (allocates && !value_has(*port, "nodePort")) {
            const value *twin =
                is_new ? table_get(&first_of_number, port_key(mem, *port, "port")) : NULL;
            assigned = value_with_field(mem, *port, "nodePort",
                                        twin ? value_field(*twin, "nodePort")
                                             : free_node_port(mem, &used, &next));
            remember_first(mem, &first_of_number, assigned);
        }
        list_add(mem, &ports, assigned);
    }
    if (service_has_health_check_port(spec) && !value_has(spec, "healthCheckNodePort")) {
        spec =
            value_with_field(mem, spec, "healthCheckNodePort", free_node_port(mem, &used, &next));
    }
    return ports.count ? value_with_field(mem, spec, "ports", list_finish(&ports)) : spec;
}

value prepare_service(arena *mem, const registry_write *write, value object)
{
    value spec = value_field(object, "spec");
    value old = value_field(write->old_object, "spec");
    if (!write_is_create(write)) {
        spec = with_old_allocations(mem, spec, old);
    }
    if (value_has(spec, "clusterIP") && !value_has(spec, "clusterIPs")) {
        spec = value_with_field(mem, spec, "clusterIPs",
                                VALUE_ARRAY(mem, value_field(spec, "clusterIP")));
    }
    if (has_cluster_ip(spec)) {
        spec = with_cluster_ip(mem, with_ip_families(mem, spec, old));
    }
    if (service_has_node_ports(spec)) {
        spec = with_node_ports(mem, spec, write_is_create(write));
    }
    if (!write_is_create(write)) {
        spec = without_leftovers(mem, spec, old);
    }
    if (!is_load_balancer(spec)) {
        object = value_with_at(mem, object, "status.loadBalancer", value_empty_map());
    }
    return value_with_field(mem, object, "spec", spec);
}
