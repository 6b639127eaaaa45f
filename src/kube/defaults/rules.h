/* The defaults that depend on other fields; table.c says which type each belongs to. */
#ifndef ADMIT_KUBE_DEFAULTS_RULES_H
#define ADMIT_KUBE_DEFAULTS_RULES_H

#include "kube/defaults/defaults.h"

/* pods.c */
default_rule default_container, default_ephemeral_container, default_claim_template,
    default_image_volume, default_volume, default_pod_spec, default_pod_template,
    default_pod_status, default_pod;

/* workloads.c */
default_rule default_deployment_strategy, default_daemon_set_strategy, default_daemon_set,
    default_stateful_set_strategy, default_stateful_set_spec, default_replication_controller,
    default_job, default_failure_pattern, default_autoscaler, default_autoscaler_behavior;

/* others.c */
default_rule default_service, default_service_port, default_secret, default_namespace,
    default_node_spec, default_node_status, default_limit_range_item, default_network_policy,
    default_subject, default_csi_driver, default_persistent_volume, default_device_request,
    default_crd, default_crd_spec, default_device_count, default_binding, default_json_schema;

#endif
