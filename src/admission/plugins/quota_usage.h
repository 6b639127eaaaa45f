/* What objects count for under a ResourceQuota. */
#ifndef ADMIT_ADMISSION_PLUGINS_QUOTA_USAGE_H
#define ADMIT_ADMISSION_PLUGINS_QUOTA_USAGE_H

#include "admission/chain/step.h"
#include "kube/pod/pod_resources.h"

/* True if quota looks at the request at all. */
bool quota_handles(const admission_pass *pass, value object);

/* True if objects of this kind can use the quota resource `name`. */
bool quota_tracks(arena *mem, const kube_kind *kind, str name);

/* The quota resources that an object of the request's kind uses, in the pass's arena. */
resource_sums quota_usage(const admission_pass *pass, value object);

/* True if the object lies within all of the quota's scopes. */
bool quota_covers(const admission_pass *pass, value quota, value object);

#endif
