/* What a Service's `spec` calls for. */
#ifndef ADMIT_KUBE_SERVICE_H
#define ADMIT_KUBE_SERVICE_H

#include "value/value.h"

static inline bool service_type_is(value spec, const char *type)
{
    return value_is_text(value_field(spec, "type"), type);
}

static inline bool service_has_node_ports(value spec)
{
    return service_type_is(spec, "NodePort") || service_type_is(spec, "LoadBalancer");
}

/* True if it can be reached from outside the cluster. */
static inline bool service_is_external(value spec)
{
    return service_has_node_ports(spec) ||
           (service_type_is(spec, "ClusterIP") && value_has(spec, "externalIPs"));
}

static inline bool service_has_health_check_port(value spec)
{
    return service_type_is(spec, "LoadBalancer") &&
           value_is_text(value_field(spec, "externalTrafficPolicy"), "Local");
}

#endif
