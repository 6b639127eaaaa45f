/* The parts of a Pod's spec, which other kinds share. Each group names the file that defines it. */
#ifndef ADMIT_KUBE_VALIDATION_POD_H
#define ADMIT_KUBE_VALIDATION_POD_H

#include "kube/validation/common.h"

#define MIRROR_ANNOTATION "kubernetes.io/config.mirror"
#define APPARMOR_ANNOTATION "container.apparmor.security.beta.kubernetes.io/"
#define REQUIRED_TERMS "requiredDuringSchedulingIgnoredDuringExecution"

/* What the rules within one spec know of the whole. */
typedef struct pod_scope {
    value spec;
    value annotations;
    str name;      /* empty in a template */
    bool is_pod;   /* not a template */
    str os;        /* empty when not stated */
    table volumes; /* the valid ones, by name; each entry points to a value */
    table claims;  /* resource claims, likewise */
    size_t containers;
    size_t host_process_containers;
} pod_scope;

/* pod.c. A template's site holds its `metadata` and `spec`. */
void check_pod(const site *at);
void check_pod_template(const site *at);
void check_pod_annotations(const site *owner);
void check_template_metadata(const site *at);

/* pod_update.c. The last two give `spec` with some fields as they were. */
void check_annotation_changes(const site *pod);
value restore_node_affinity(arena *mem, value spec, value old_spec);
value restore_in_containers(arena *mem, value spec, value old_spec, const char *field);

/* workloads.c: the `selector` of a spec, already checked, must match its `template`. */
void check_selects_template(const site *spec);

/* container.c */
extern const rule container_lists_rules[];
table container_names(arena *mem, value spec);

/* environment.c */
extern const rule environment_rules[];
void check_downward_file(const site *at);

/* volume.c */
extern const rule persistent_source_rules[];
void check_volumes(const site *at);

/* storage.c */
extern const rule claim_spec_rules[];

/* security.c */
extern const rule pod_security_rules[];       /* of a spec, after its containers */
extern const rule container_security_rules[]; /* of a container */
void check_security_annotations(const site *annotations, value spec);

/* scheduling.c */
extern const rule scheduling_rules[];
extern const rule node_selector_rules[];
extern const rule toleration_rules[];

/* resources.c. The checks of names and amounts take an entry of a resource list. */
bool resource_may_overcommit(str name);
bool resource_is_quota_standard(str name);
void check_resource_name(const site *at, str name);
void check_container_resource_name(const site *at, str name);
void check_resource_amount(const site *entry);
void check_container_resources(const site *at);
void check_pod_resources(const site *at);
void check_overhead(const site *at);

#endif
