#include "lint/fields.h"

#include "kube/crd.h"
#include "kube/custom/schema.h"
#include "kube/defaults/defaults.h"
#include "kube/gen/types.h"

/* Where a path leads in one kind. Without a `schema`, the kind does not have it. */
typedef struct site {
    const kube_schema *schema;
    const kube_schema *owner;
    const kube_field *field;     /* NULL for an item or a map's value */
    const custom_schema *custom; /* in a CRD's own part of the object */
    const custom_schema *custom_owner;
} site;

static site locate(kube_release release, const kube_kind *kind, const input_path *path)
{
    if (!path->parent) {
        return (site){.schema = path->input <= INPUT_OLD_OBJECT ? kind->schema : NULL,
                      .custom = kind->custom ? kind->custom->schema : NULL};
    }
    site above = locate(release, kind, path->parent);
    site here = {.owner = above.schema, .custom_owner = above.custom};
    if (schema_type_of(above.schema) == SCHEMA_LIST) {
        here.schema = path->name.len ? NULL : schema_element(above.schema);
        here.custom = above.custom ? above.custom->items : NULL;
        return here;
    }
    here.field = schema_find_field(above.schema, release, path->name);
    here.schema = here.field ? schema_field_schema(here.field) : schema_element(above.schema);
    here.custom = custom_member_schema(above.custom, path->name);
    return here;
}

/* The smallest object that has `inner` at `path`. */
static value object_around(const lint_job *job, const kube_kind *kind, const input_path *path,
                           value inner)
{
    for (; path->parent; path = path->parent) {
        bool in_list = schema_type_of(locate(job->state->release, kind, path).owner) == SCHEMA_LIST;
        inner = in_list ? VALUE_ARRAY(job->mem, inner)
                        : value_with(job->mem, value_empty_map(), path->name, inner);
    }
    return inner;
}

static value follow(value object, const input_path *path)
{
    if (!path->parent) {
        return object;
    }
    value above = follow(object, path->parent);
    return above.kind == VALUE_LIST ? value_item(above, 0) : value_get(above, path->name);
}

/* What the server makes of `given`, which may be absent, at `path`; null if it refuses that. */
static value decoded_at(const lint_job *job, const kube_kind *kind, const input_path *path,
                        value given)
{
    field_errors errors = {.mem = job->mem};
    value object = object_decode(job->state->release, kind, object_around(job, kind, path, given),
                                 DECODE_LENIENT, &errors);
    return errors.count ? value_null() : follow(object, path);
}

static bool is_optional(const lint_job *job, const kube_kind *kind, const input_path *path, site at)
{
    if (!at.field) {
        return path->name.len && !str_is(path->name, "kubernetes.io/metadata.name");
    }
    /* The top of an object, and fields that validation or a plugin nearly always insists on. */
    if (path->depth == 1
            ? STR_IS_ANY(path->name, "apiVersion", "kind", "metadata", "spec", "status")
            : at.owner->builtin && STR_IS_ANY(path->name, "name", "namespace", "image", "uid",
                                              "creationTimestamp", "generation", "resourceVersion",
                                              "selector", "template", "key", "pathType")) {
        return false;
    }
    if (path->depth == 2 && str_is(path->parent->name, "metadata") &&
        (kube_kind_is(kind, "", "Node") ||
         (kube_kind_is(kind, "", "Namespace") && str_is(path->name, "labels")))) {
        return false;
    }
    if (!at.owner->builtin) {
        return at.custom && !value_is_set(at.custom->fallback) &&
               !value_list_has(at.custom_owner->required, path->name);
    }
    return decoded_at(job, kind, path, value_absent()).kind == VALUE_ABSENT;
}

/* Defaults that depend on other fields do not count. */
static bool is_defaulted(const lint_job *job, const kube_kind *kind, const input_path *path,
                         site at)
{
    if (!at.field || !at.owner->builtin) {
        return at.field && at.custom && value_is_set(at.custom->fallback);
    }
    bool always = schema_type_of(at.schema) == SCHEMA_STRUCT &&
                  !(at.field->flags & SCHEMA_FIELD_POINTER) &&
                  STR_IS_ANY(path->name, "resources", "strategy", "updateStrategy");
    always |= str_is(path->name, "imagePullPolicy");
    const type_defaults *defaults = &kube_defaults[at.owner->go_type];
    for (size_t i = 0; i < defaults->count; i++) {
        always |= str_equal(defaults->constants[i].field, path->name);
    }
    return always && value_is_set(decoded_at(job, kind, path, value_absent()));
}

static bool has_trait(const lint_job *job, const kube_kind *kind, const input_path *path, site at,
                      field_trait trait)
{
    switch (trait) {
    case TRAIT_OPTIONAL:
        return is_optional(job, kind, path, at);
    case TRAIT_DEFAULTED:
        return is_defaulted(job, kind, path, at);
    case TRAIT_QUANTITY:
        return schema_type_of(at.schema) == SCHEMA_QUANTITY;
    default:
        return str_is(path->name, "containers") && at.owner->builtin &&
               at.owner->go_type == GO_CORE_POD_SPEC;
    }
}

bool path_has_trait(const lint_job *job, const kind_list *kinds, const input_path *path,
                    field_trait trait)
{
    bool found = false;
    for (size_t i = 0; path->parent && i < kinds->count; i++) {
        site at = locate(job->state->release, kinds->items[i], path);
        if (at.schema && !has_trait(job, kinds->items[i], path, at, trait)) {
            return false;
        }
        found |= at.schema != NULL;
    }
    return found;
}

bool path_loses_value(const lint_job *job, const kind_list *kinds, const input_path *path,
                      value literal, value *kept)
{
    bool found = false;
    for (size_t i = 0; path->parent && literal.kind < VALUE_LIST && i < kinds->count; i++) {
        site at = locate(job->state->release, kinds->items[i], path);
        if (!at.schema) {
            continue;
        }
        /* Other values may go or change for the sake of a field that the small object lacks. */
        bool is_zero = literal.kind == VALUE_STRING ? !literal.len : !literal.as.integer;
        if (!is_zero && schema_type_of(at.schema) != SCHEMA_QUANTITY) {
            return false;
        }
        *kept = decoded_at(job, kinds->items[i], path, literal);
        if (kept->kind == VALUE_NULL || value_equal(*kept, literal)) {
            return false;
        }
        found = true;
    }
    return found;
}
