/* What the parts of the linter share. Everything that they make is in the job's arena. */
#ifndef ADMIT_LINT_PARTS_H
#define ADMIT_LINT_PARTS_H

#include "admission/engine_parts.h"
#include "admission/object.h"
#include "lint/lint.h"

/* The policies of one name, of which there is at most one, and the bindings that name it. */
typedef struct policy_family {
    bool defined;
    const admission_policy *policy; /* NULL if it cannot be decoded */
    VECTOR(const policy_binding *) bindings;
} policy_family;

/* The linting of one object, which is valid. */
typedef struct lint_job {
    arena *mem;
    const admission_engine *engine;
    const kube_state *state;
    const cel_functions *functions; /* those of a stored policy */
    const str_list *ignored;
    const added_object *subject;
    const policy_family *family; /* NULL unless the subject is a policy or a binding */
    lint_findings *findings;
} lint_job;

/* The kinds whose resource has this name, in a group ("" is any) and version ("" is any). With
 * `loosely`, as the server's type checker finds them: also by the singular, and in any case. */
void add_kinds_named(const lint_job *job, group_version within, str name, bool loosely,
                     kind_list *kinds);

/* Adds the warnings of a ValidatingAdmissionPolicy's status.typeChecking. */
void add_type_warnings(const lint_job *job);

void add_advice(const lint_job *job);

#endif
