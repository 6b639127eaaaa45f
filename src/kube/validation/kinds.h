/* The rules of each kind and subresource, which validate.c lists. Each takes a whole object. */
#ifndef ADMIT_KUBE_VALIDATION_KINDS_H
#define ADMIT_KUBE_VALIDATION_KINDS_H

#include "kube/validation/rules.h"

/* pod_update.c, pod_status.c */
extern const rule pod_rules[], pod_ephemeral_rules[], pod_resize_rules[], pod_status_rules[];

/* workloads.c */
extern const rule pod_template_rules[], replication_controller_rules[], replica_set_rules[],
    deployment_rules[], stateful_set_rules[], daemon_set_rules[], controller_revision_rules[],
    workload_status_rules[];

/* job.c, job_status.c, cron_job.c */
extern const rule job_rules[], job_status_rules[], cron_job_rules[];

/* scaling.c */
extern const rule scale_rules[], autoscaler_rules[], autoscaler_status_rules[],
    disruption_budget_rules[], disruption_budget_status_rules[];

/* service.c, endpoints.c */
extern const rule service_allocation_rules[], service_rules[], service_status_rules[],
    endpoints_rules[], endpoint_slice_rules[];

/* network.c */
extern const rule ingress_rules[], ingress_status_rules[], ingress_class_rules[],
    network_policy_rules[];
name_format service_name_format(kube_release release);

/* config.c */
extern const rule config_map_rules[], secret_rules[];

/* storage.c */
extern const rule volume_claim_rules[], volume_claim_status_rules[], persistent_volume_rules[],
    storage_class_rules[];

/* quota.c */
extern const rule limit_range_rules[], resource_quota_rules[], resource_quota_status_rules[];

/* access.c */
extern const rule role_rules[], cluster_role_rules[], role_binding_rules[],
    cluster_role_binding_rules[];

/* cluster.c */
extern const rule namespace_rules[], namespace_status_rules[], namespace_finalize_rules[],
    node_rules[], priority_class_rules[], runtime_class_rules[], lease_rules[];

#endif
