/* What the rules of a Job, its status and a CronJob share. */
#ifndef ADMIT_KUBE_VALIDATION_JOB_H
#define ADMIT_KUBE_VALIDATION_JOB_H

#include "kube/validation/common.h"

/* For a Job's spec and a CronJob's template alike. */
extern const rule job_spec_rules[];

typedef struct index_range {
    int64_t first;
    int64_t last;
} index_range;

/* Takes the first range from a text such as "1,3-5". False if there is none, or a bad one. */
bool take_index_range(str *rest, index_range *range);

/* The number of indexes in such a text; 0 after reporting a bad one. */
int64_t count_indexes(const site *at, int64_t completions);

#endif
