/* From the resources that a rule names to their kinds. */
#include "lint/parts.h"

#include "kube/crd.h"

static bool fits(str wanted, str text)
{
    return !wanted.len || str_equal(wanted, text);
}

/* Beta mutating policies are taken to be switched on; other alpha and beta versions are not. */
static bool is_served(const kube_kind *builtin)
{
    return !builtin->off_by_default || (str_has_prefix(builtin->kind, STR("MutatingAdmission")) &&
                                        str_is(builtin->version, "v1beta1"));
}

static void add_custom_kinds(const lint_job *job, group_version within, str name, bool loosely,
                             kind_list *kinds)
{
    state_type definitions = STATE_TYPE("apiextensions.k8s.io", "CustomResourceDefinition");
    FOR_EACH_ITEM (definition, state_list(job->mem, job->state, definitions, STR(""))) {
        str group = value_str(value_at(*definition, "spec.group"));
        value names = value_at(*definition, "spec.names");
        bool named = str_equal(value_field_str(names, "plural"), name) ||
                     (loosely && str_equal(value_field_str(names, "singular"), name));
        const kube_crd *crd = named && fits(within.group, group)
                                  ? state_crd(job->state, group, value_field_str(names, "kind"))
                                  : NULL;
        for (size_t i = 0; crd && i < crd->served_versions.count; i++) {
            str version = crd->served_versions.items[i];
            const kube_kind *kind = fits(within.version, version) ? crd_kind(crd, version) : NULL;
            if (kind) {
                VECTOR_PUSH(job->mem, kinds, kind);
            }
        }
    }
}

void add_kinds_named(const lint_job *job, group_version within, str name, bool loosely,
                     kind_list *kinds)
{
    name = loosely ? str_to_lower(job->mem, name) : name;
    size_t count = 0;
    size_t before = kinds->count;
    const kube_kind *builtins = kube_builtin_kinds(&count);
    for (const kube_kind *kind = builtins; kind < builtins + count; kind++) {
        bool named = str_equal(kind->resource, name) ||
                     (loosely && str_equal_ignoring_case(kind->kind, name));
        if (named && kind->resource.len && is_served(kind) &&
            kube_kind_exists(kind, job->state->release) && fits(within.group, kind->group) &&
            fits(within.version, kind->version)) {
            VECTOR_PUSH(job->mem, kinds, kind);
        }
    }
    if (!within.group.len || kinds->count == before) {
        add_custom_kinds(job, within, name, loosely, kinds);
    }
}
