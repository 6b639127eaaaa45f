/* The rules of the Pod Security Standards, as the table that pod_standards.c runs. */
#ifndef ADMIT_ADMISSION_PLUGINS_POD_RULES_H
#define ADMIT_ADMISSION_PLUGINS_POD_RULES_H

#include "admission/plugins/pod_standards.h"

/* One rule looking at one Pod. */
typedef struct pod_scan {
    arena *mem;
    kube_release version;
    value annotations;
    value spec;
    value pod_context;
    struct pod_offence {
        bool by_pod;
        str_list names;   /* of the containers or volumes at fault */
        str other_source; /* what is at fault besides */
        str_list values;  /* what they set */
        bool selinux_user;
        bool selinux_role;
    } found;
} pod_scan;

typedef struct pod_rule {
    /* In these two, {who} is the offenders and {use} their verb; {quoted}, {values} and {clauses}
     * list what they set, and {s} is its plural. */
    const char *reason;
    const char *detail;
    pod_level level;
    kube_release since;
    kube_release before; /* 0: still in force */
    enum { NEVER, WINDOWS, USER_NAMESPACE } waived_for;
    bool (*offends)(pod_scan *look, value subject);
    /* What `offends` is given: each container, or this field of each one's security context. */
    str setting;
    bool pod_too;  /* and the same field of the Pod's */
    bool volumes;  /* each volume instead */
    bool fallback; /* reported only if the rule before found nothing */
    bool replaced; /* at the restricted level, by one of its own rules */
    kube_release replaced_since;
    void (*finish)(pod_scan *look);
} pod_rule;

/* In the order of the server's messages. Neighbours with one reason share a violation. */
extern const pod_rule pod_standard_rules[];
extern const size_t pod_standard_rule_count;

static inline str quoted_list(arena *mem, const str_list *texts)
{
    return STR_CONCAT(mem, STR("\""), str_join(mem, texts->items, texts->count, STR("\", \"")),
                      STR("\""));
}

#endif
