/* Checks of values that many kinds have. Most are made to be named in a rule's CALL(). */
#ifndef ADMIT_KUBE_VALIDATION_COMMON_H
#define ADMIT_KUBE_VALIDATION_COMMON_H

#include "kube/syntax/quantity.h"
#include "kube/validation/releases.h"
#include "kube/validation/rules.h"

#define DNS_LABEL NAME(NAME_DNS_LABEL)
#define SUBDOMAIN NAME(NAME_DNS_SUBDOMAIN)
#define QUALIFIED NAME(NAME_QUALIFIED)
#define PATH_SEGMENT NAME(NAME_PATH_SEGMENT)
#define NOT_NEGATIVE AT_LEAST(0)
#define POSITIVE AT_LEAST(1)
#define PORT_NUMBER BETWEEN(1, 65535)
#define PROTOCOL ONE_OF("SCTP", "TCP", "UDP")
#define PULL_POLICY ONE_OF("Always", "IfNotPresent", "Never")
#define CONDITION_STATUS ONE_OF("False", "True", "Unknown")
#define TAINT_EFFECT ONE_OF("NoExecute", "NoSchedule", "PreferNoSchedule")
#define PREEMPTION_POLICY ONE_OF("PreemptLowerPriority", "Never")
#define LABELS CALL(check_labels)
#define LABEL_SELECTOR AS(label_selector_rules)

/* In meta.c. */
extern const rule label_selector_rules[];
extern const rule conditions_rules[];            /* of an object with `conditions` */
void check_requirement_operator(const site *at); /* In, NotIn, Exists or DoesNotExist */
void check_labels(const site *at);
void check_annotations(const site *at);
void check_finalizer_domain(const site *at);

/* An annotation of the object being validated, at metadata.annotations[key]. */
#define ANNOTATION(root, key) KEY(FIELD(FIELD(root, "metadata"), "annotations"), STR(key))

/* Where the server blames no field, it prints "[]". */
#define NAMELESS_PATH PATH_KEY(NULL, STR(""))

void check_port_or_name(const site *at);
void check_domain_prefixed_path(const site *at);

/* File paths. */
void check_no_backsteps(const site *at);
void check_descending_path(const site *at);
void check_unreserved_path(const site *at);

/* Addresses. address_family() gives 4, 6, or 0 for what is no address. */
int address_family(str text);
void check_ip(const site *at);
void check_cidr(const site *at);
void check_endpoint_ip(const site *at);
void check_host_name(const site *at);

/* A list of addresses or ranges (or of objects with one under `key`) has one for each family. */
void check_dual_stack(const site *at, const char *key);

/* No integer in an object is negative. */
void check_counts(const site *at);

/* A count or a percentage, such as maxSurge. */
int64_t count_or_percent(value amount);
void check_count_or_percent(const site *at);
void check_count_or_share(const site *at); /* at most 100% */

static inline quantity site_quantity(const site *at)
{
    return quantity_of(site_arena(at), at->value);
}

void check_quantity_not_negative(const site *at);
void check_quantity_positive(const site *at);

#endif
