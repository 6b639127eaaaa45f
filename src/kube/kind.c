#include "kube/kind.h"

#include "base/suggestion.h"
#include "kube/builtin.h"

/* The subresources other than status and scale. All but `approval` are of core kinds. */
static const struct {
    char parent[28];
    char name[20];
    char api_version[28]; /* empty when the parent itself is sent */
    char kind[24];
    uint8_t first;
} other_subresources[] = {
    {"Pod", "attach", "v1", "PodAttachOptions", 0},
    {"Pod", "binding", "v1", "Binding", 0},
    {"Pod", "ephemeralcontainers", "", "", 0},
    {"Pod", "eviction", "policy/v1", "Eviction", 0},
    {"Pod", "exec", "v1", "PodExecOptions", 0},
    {"Pod", "portforward", "v1", "PodPortForwardOptions", 0},
    {"Pod", "proxy", "v1", "PodProxyOptions", 0},
    {"Pod", "resize", "", "", 33},
    {"Namespace", "finalize", "", "", 0},
    {"Node", "proxy", "v1", "NodeProxyOptions", 0},
    {"Service", "proxy", "v1", "ServiceProxyOptions", 0},
    {"ServiceAccount", "token", "authentication.k8s.io/v1", "TokenRequest", 0},
    {"CertificateSigningRequest", "approval", "", "", 0},
};

const kube_kind *kube_builtin_kinds(size_t *count)
{
    *count = builtin_kind_count;
    return builtin_kinds;
}

static str kind_at(size_t place)
{
    return builtin_kinds[place].kind;
}

static str resource_at(size_t place)
{
    return builtin_kinds[builtin_kinds_by_resource[place]].resource;
}

/* The first place whose name does not come before `name`. */
static size_t first_place(str (*name_at)(size_t place), str name)
{
    size_t low = 0;
    for (size_t high = builtin_kind_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (builtin_name_compare(name_at(middle), name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const kube_kind *kube_builtin_versions(str kind, size_t *count)
{
    size_t first = first_place(kind_at, kind);
    for (*count = 0; first + *count < builtin_kind_count; ++*count) {
        if (!str_equal(kind_at(first + *count), kind)) {
            break;
        }
    }
    return &builtin_kinds[first];
}

const kube_kind *kube_builtin_kind(kube_release release, str api_version, str kind)
{
    size_t count = 0;
    const kube_kind *versions = kube_builtin_versions(kind, &count);
    for (size_t i = 0; i < count; i++) {
        if (str_equal(versions[i].api_version, api_version)) {
            return kube_kind_exists(&versions[i], release) ? &versions[i] : NULL;
        }
    }
    return NULL;
}

const kube_kind *kube_builtin_resource(kube_release release, str group, str version, str resource)
{
    for (size_t i = first_place(resource_at, resource);
         resource.len && i < builtin_kind_count && str_equal(resource_at(i), resource); i++) {
        const kube_kind *kind = &builtin_kinds[builtin_kinds_by_resource[i]];
        if (str_equal(kind->group, group) && str_equal(kind->version, version)) {
            return kube_kind_exists(kind, release) ? kind : NULL;
        }
    }
    return NULL;
}

const kube_kind *kube_subresource_kind(kube_release release, const kube_kind *parent,
                                       str subresource)
{
    if (!subresource.len ||
        (str_is(subresource, "status") && parent->subresources & SUBRESOURCE_STATUS)) {
        return parent;
    }
    if (str_is(subresource, "scale") && parent->subresources & SUBRESOURCE_SCALE) {
        return kube_builtin_kind(release, STR("autoscaling/v1"), STR("Scale"));
    }
    for (size_t i = 0; kube_kind_is_builtin(parent) && i < COUNT_OF(other_subresources); i++) {
        if (str_is(parent->kind, other_subresources[i].parent) &&
            str_is(subresource, other_subresources[i].name) &&
            release >= other_subresources[i].first) {
            str kind = str_from(other_subresources[i].kind);
            str api_version = str_from(other_subresources[i].api_version);
            return kind.len ? kube_builtin_kind(release, api_version, kind) : parent;
        }
    }
    return NULL;
}

/* `; use apps/v1`, for the preferred version of a kind that the release has. */
static str replacement_advice(arena *mem, kube_release release, str kind)
{
    size_t count = 0;
    const kube_kind *versions = kube_builtin_versions(kind, &count);
    for (size_t i = 0; i < count; i++) {
        if (kube_kind_exists(&versions[i], release)) {
            return STR_CONCAT(
                mem, STR("; use "), versions[i].api_version,
                str_from(versions[i].off_by_default ? ", which is off by default" : ""));
        }
    }
    return STR("");
}

/* When a kind in exactly this version came or went; empty if it never existed. */
static str history(arena *mem, kube_release release, str api_version, str kind)
{
    for (size_t i = 0; i < removed_kind_count; i++) {
        if (str_is(api_version, removed_kinds[i].api_version) &&
            str_is(kind, removed_kinds[i].kind)) {
            return str_format(mem, "was removed in Kubernetes 1.%d", removed_kinds[i].removed_in);
        }
    }
    size_t count = 0;
    const kube_kind *versions = kube_builtin_versions(kind, &count);
    for (size_t i = 0; i < count; i++) {
        if (str_equal(versions[i].api_version, api_version)) {
            return release < versions[i].first
                       ? str_format(mem, "needs Kubernetes 1.%d", versions[i].first)
                       : str_format(mem, "was removed in Kubernetes 1.%d", versions[i].last + 1);
        }
    }
    return STR("");
}

str kube_missing_kind_reason(arena *mem, kube_release release, str api_version, str kind)
{
    str group = split_api_version(api_version).group;
    str fate = history(mem, release, api_version, kind);
    str advice = replacement_advice(mem, release, kind);
    bool in_builtin_group = false;
    for (size_t i = 0; i < builtin_kind_count; i++) {
        const kube_kind *other = &builtin_kinds[i];
        in_builtin_group |= str_equal(other->group, group);
        if (!fate.len && !advice.len && str_equal(other->api_version, api_version) &&
            kube_kind_exists(other, release) && str_edit_distance(other->kind, kind) <= 2) {
            advice = STR_CONCAT(mem, STR("; did you mean "), other->kind, STR("?"));
        }
    }
    if (!fate.len && !in_builtin_group) {
        return STR("");
    }
    return STR_CONCAT(mem, api_version, STR(" "), kind, STR(" "),
                      fate.len ? fate : STR("is not a kind of Kubernetes"), advice);
}
