/* Would the server accept this schema in a CRD? The parts of that question, for definition.c. */
#ifndef ADMIT_ADMISSION_CUSTOM_SCHEMA_CHECK_H
#define ADMIT_ADMISSION_CUSTOM_SCHEMA_CHECK_H

#include "cel/library.h"
#include "kube/crd.h"
#include "kube/custom/schema.h"

typedef struct rule_cost {
    str field;
    uint64_t cost;
} rule_cost;

/* The check of one version's schema. */
typedef struct schema_check {
    field_errors *errors;
    const kube_crd *crd;
    const table *stored_expressions; /* those in the CRD that is being updated */
    bool unchanged;                  /* that CRD has this very schema */

    /* For the rules; start them zeroed. */
    bool sound; /* its structure and defaults have passed */
    field_errors rule_errors;
    VECTOR(rule_cost) costs;
    const cel_functions *functions[2]; /* for new expressions, and for stored ones */
} schema_check;

/* Where a schema stands in the tree. */
typedef struct schema_place {
    const field_path *path;
    const custom_schema *schema;
    bool is_root;
    bool in_metadata;               /* of a resource, or in its apiVersion or kind */
    const char *defaults_forbidden; /* where, in the server's words; or NULL */
    const field_path *uncorrelated; /* the outermost list above whose items have no old value */
    uint64_t occurrences;           /* in one object; UINT64_MAX if nothing bounds them */
} schema_place;

/* Everything below, in the server's order. */
void check_schema(schema_check *check, const field_path *path, const custom_schema *root,
                  bool has_status);

/* That every field has a type, and that anyOf and the like only add constraints. */
void check_structure(field_errors *errors, const field_path *path, const custom_schema *root);

/* The form of one schema's x-kubernetes-validations; then whether they compile and what they cost,
 * which goes to `rule_errors`; and at the end, the cost of them all. */
void check_rule_entries(field_errors *errors, const schema_place *at);
void check_rule_expressions(schema_check *check, const schema_place *at);
void check_total_cost(schema_check *check, const field_path *root);

/* Reports a `type` that is not `expected`, as missing or as invalid. */
void require_type(field_errors *errors, const field_path *path, const custom_schema *schema,
                  const char *expected, const char *detail);

#endif
