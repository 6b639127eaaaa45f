/* API groups, and the names that hold one. Results borrow from the arguments or live in `mem`. */
#ifndef ADMIT_KUBE_GROUP_H
#define ADMIT_KUBE_GROUP_H

#include "base/str.h"

#define ADMISSION_GROUP "admissionregistration.k8s.io"
#define RBAC_GROUP "rbac.authorization.k8s.io"

typedef struct group_version {
    str group; /* empty for the core group */
    str version;
} group_version;

static inline group_version split_api_version(str api_version)
{
    group_version parts;
    if (!str_cut(api_version, '/', &parts.group, &parts.version)) {
        parts = (group_version){STR(""), api_version};
    }
    return parts;
}

static inline str join_api_version(arena *mem, str group, str version)
{
    return group.len ? STR_CONCAT(mem, group, STR("/"), version) : version;
}

/* `deployments.apps`, `Deployment.apps`, `pods`: a name as the server's messages qualify it. */
static inline str name_in_group(arena *mem, str name, str group)
{
    return group.len ? STR_CONCAT(mem, name, STR("."), group) : name;
}

#endif
