/* The answer to a request. All of it lives in the request's arena or in the engine. */
#ifndef ADMIT_ADMISSION_DECISION_H
#define ADMIT_ADMISSION_DECISION_H

#include "kube/field_error.h"

typedef enum finding_action { FINDING_DENY, FINDING_WARN, FINDING_AUDIT } finding_action;

/* One failure. The server reports only the first denial. */
typedef struct admission_finding {
    finding_action action;
    str policy;    /* a policy, ChangeWindow or webhook; else the step, such as PodSecurity */
    str binding;   /* or a ChangeWindow's entry; may be empty */
    str message;   /* without the server's framing */
    str field;     /* the path in the object, when the failure has one */
    bool is_fixed; /* the message stands in the policy, so it quotes nothing of the request */
} admission_finding;

typedef struct admission_status {
    int code;
    str reason;
    str message;
    field_errors causes; /* for an object that is undecodable (400) or invalid (422) */
} admission_status;

typedef struct admission_annotation {
    str key;
    str value;
} admission_annotation;

/* One evaluation of a validating policy: through one binding, with one parameter. */
typedef struct policy_use {
    const str *policy;  /* its name, in the engine */
    bool applied;       /* its match conditions were met */
    uint64_t costliest; /* the most that one expression, or the variables that it read, cost */
    uint64_t spent;     /* by all of them */
} policy_use;

typedef VECTOR(policy_use) policy_uses;

typedef struct admission_decision {
    bool allowed;
    admission_status status; /* when not allowed */
    str_list warnings;
    VECTOR(admission_annotation) audit_annotations;
    VECTOR(admission_finding) findings;
    str_list notes;              /* what admit assumed, did not model or did not call */
    size_t policies_applied;     /* bindings and windows that judged it: 0 is "no policy matched" */
    str_list judges;             /* the name behind each of those, if the engine is to name them */
    policy_uses uses;            /* a policy's are next to each other */
    value decoded;               /* the object as admission received it: decoded and defaulted */
    value object;                /* the admitted object, or the one that was refused */
    VECTOR(value) side_effects;  /* other objects as the request would leave them: quotas */
    VECTOR(value) secret_params; /* the Secrets that policies took as parameters */
    struct admission_journal *journal; /* NULL unless the engine is traced */
} admission_decision;

const char *finding_action_name(finding_action action);

/* Leaves the warnings that the server would send: no repeats, none with control characters, and
 * past 4,096 characters in all, each cut to 256 and the rest dropped. */
void decision_limit_warnings(arena *mem, admission_decision *decision);

#endif
