/* Roles and their bindings. */
#include "kube/group.h"
#include "kube/syntax/selector.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"

static void check_urls_alone(const site *at)
{
    const site *grant = at->parent;
    if (site_has(grant, "apiGroups") || site_has(grant, "resources") ||
        site_has(grant, "resourceNames")) {
        report_invalid(at, "",
                       "rules cannot apply to both regular resources and non-resource URLs");
    }
}

static const rule grant_rules[] = {
    REQUIRED("verbs", BECAUSE("verbs must contain at least one value")),
    IF_SET("nonResourceURLs", CALL(check_urls_alone)),
    WITHOUT("nonResourceURLs",
            REQUIRED("apiGroups", BECAUSE("resource rules must supply at least one api group")),
            REQUIRED("resources", BECAUSE("resource rules must supply at least one resource"))),
    END_RULES,
};

const rule role_rules[] = {
    EACH("rules", AS(grant_rules)),
    EACH("rules", FIELDS(IF_SET("nonResourceURLs",
                                INVALID("namespaced rules cannot apply to non-resource URLs")))),
    END_RULES,
};

static void check_role_selector(const site *at)
{
    apply_rules(at, label_selector_rules);
    if (selector_compile(site_arena(at), at->value).error.len) {
        report_invalid(at, "", "invalid label selector");
    }
}

const rule cluster_role_rules[] = {
    EACH("rules", AS(grant_rules)),
    IF_SET("aggregationRule", FIELDS(REQUIRED("clusterRoleSelectors"),
                                     EACH("clusterRoleSelectors", CALL(check_role_selector)))),
    END_RULES,
};

static const rule subject_rules[] = {
    REQUIRED("name"),
    ALWAYS("kind", ONE_OF("ServiceAccount", "User", "Group")),
    WHEN("kind", "ServiceAccount", IF_SET("name", SUBDOMAIN), IF_SET("apiGroup", ONE_OF(""))),
    WHEN("kind", "User", ALWAYS("apiGroup", ONE_OF(RBAC_GROUP))),
    WHEN("kind", "Group", ALWAYS("apiGroup", ONE_OF(RBAC_GROUP))),
    END_RULES,
};

static const rule any_binding_rules[] = {
    ALWAYS("roleRef",
           FIELDS(ALWAYS("apiGroup", ONE_OF(RBAC_GROUP)), REQUIRED("name", PATH_SEGMENT))),
    ALWAYS("roleRef", IMMUTABLE),
    EACH("subjects", AS(subject_rules)),
    END_RULES,
};

const rule role_binding_rules[] = {
    WHOLE(AS(any_binding_rules)),
    ALWAYS("roleRef", FIELDS(ALWAYS("kind", ONE_OF("Role", "ClusterRole")))),
    END_RULES,
};

const rule cluster_role_binding_rules[] = {
    WHOLE(AS(any_binding_rules)),
    ALWAYS("roleRef", FIELDS(ALWAYS("kind", ONE_OF("ClusterRole")))),
    EACH("subjects", FIELDS(WHEN("kind", "ServiceAccount", REQUIRED("namespace")))),
    END_RULES,
};
