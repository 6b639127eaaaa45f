/* What the schemas and defaults of a policy's kinds say about a path into the object. Each answer
 * holds for all the kinds that have the path, and is false if none has. */
#ifndef ADMIT_LINT_FIELDS_H
#define ADMIT_LINT_FIELDS_H

#include "lint/flow.h"
#include "lint/parts.h"

typedef enum field_trait {
    TRAIT_OPTIONAL,  /* legal objects often lack it, though they have its parent */
    TRAIT_DEFAULTED, /* it is filled in wherever its parent is */
    TRAIT_QUANTITY,
    TRAIT_CONTAINERS, /* a Pod's or a template's `containers` */
} field_trait;

bool path_has_trait(const lint_job *job, const kind_list *kinds, const input_path *path,
                    field_trait trait);

/* True if decoding turns `literal` into something else there, which is put in `kept`. That is
 * absent for a value that is dropped. */
bool path_loses_value(const lint_job *job, const kind_list *kinds, const input_path *path,
                      value literal, value *kept);

#endif
