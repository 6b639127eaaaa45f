/* Which requests a policy, a binding or a webhook is about: resource rules and selectors.
 * Criteria borrow their source, live in an arena and never change. */
#ifndef ADMIT_ADMISSION_MATCH_MATCH_H
#define ADMIT_ADMISSION_MATCH_MATCH_H

#include "admission/chain/step.h"
#include "kube/syntax/selector.h"

typedef struct resource_pattern {
    str resource;    /* or "*" */
    str subresource; /* empty, or "*" */
} resource_pattern;

typedef struct match_rule {
    unsigned operations; /* a bit for each admission_operation */
    bool namespaced;     /* the scopes that it takes */
    bool cluster_scoped;
    value groups; /* lists of strings; absent for any */
    value versions;
    value names;
    VECTOR(resource_pattern) resources;
    value source;
} match_rule;

typedef VECTOR(match_rule) match_rules;

typedef struct match_criteria {
    match_rules rules;
    match_rules exclusions;
    bool any_resource;      /* a binding without rules */
    bool equivalent;        /* matchPolicy */
    bool by_namespace_name; /* `namespaces` reads no other label */
    kube_selector namespaces;
    kube_selector objects;
} match_criteria;

/* Adds what the server would refuse in a MatchResources. */
void match_resources_validate(field_errors *errors, const field_path *path, value resources);

/* From a MatchResources, which may be absent; or from a webhook, whose list is called "rules". */
match_criteria match_compile(arena *mem, value resources, const char *rules_field);

/* A rule's fields, from the one that says most about what it is for. */
typedef enum rule_field {
    RULE_RESOURCES,
    RULE_GROUPS,
    RULE_OPERATIONS,
    RULE_VERSIONS,
    RULE_SCOPE,
    RULE_NAMES,
    RULE_MATCHED
} rule_field;

/* The first that does not take the request, if that were for `resource`. */
rule_field rule_first_miss(const match_rule *rule, const admission_request *request,
                           const kube_kind *resource);

/* True if no exclusion takes the request, and a rule takes it in every field before `enough`.
 * Selectors and equivalent versions are left aside. */
bool criteria_may_match(const match_criteria *criteria, const admission_request *request,
                        rule_field enough);

typedef enum match_outcome {
    MATCH_FOUND,
    MATCH_NO_RULE,
    MATCH_EXCLUDED,
    MATCH_OTHER_NAMESPACE,
    MATCH_OTHER_LABELS,
    MATCH_NAMESPACE_MISSING, /* an error: the selector has nothing to look at */
} match_outcome;

/* On a match, `resource` is the version of the resource that a rule named. */
match_outcome match_request(const match_criteria *criteria, const admission_pass *pass,
                            value object, const kube_kind **resource);

/* The rule or selector behind an outcome, for people. */
str match_reason(const match_criteria *criteria, const admission_pass *pass, value object,
                 match_outcome outcome);

/* `namespaces "shop" not found` */
str namespace_missing_message(const admission_pass *pass);

/* True for what policies and webhooks may never see: their own configuration. */
bool request_is_admission_configuration(const admission_request *request);

#endif
