/* The API server's default admission plugins, in the order in which it runs them. Each reads and
 * returns objects in decoded form, and does nothing for a request that is not its business. */
#ifndef ADMIT_ADMISSION_PLUGINS_PLUGINS_H
#define ADMIT_ADMISSION_PLUGINS_PLUGINS_H

#include "admission/chain/step.h"

extern const admission_step plugin_namespace_lifecycle;
extern const admission_step plugin_limit_ranger;
extern const admission_step plugin_service_account;
extern const admission_step plugin_taint_nodes;
extern const admission_step plugin_pod_security;
extern const admission_step plugin_priority;
extern const admission_step plugin_default_tolerations;
extern const admission_step plugin_default_storage_class;
extern const admission_step plugin_storage_protection;
extern const admission_step plugin_claim_resize;
extern const admission_step plugin_runtime_class;
extern const admission_step plugin_certificate_subject;
extern const admission_step plugin_default_ingress_class;
extern const admission_step plugin_pod_topology;

/* Runs last of all, after policies and webhooks. */
extern const admission_step plugin_resource_quota;

#endif
