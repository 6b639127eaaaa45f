#include "kube/crd.h"

#include "kube/custom/decode.h"
#include "value/edit.h"

static value versions_of(const kube_crd *crd)
{
    return value_at(crd->definition, "spec.versions");
}

const kube_crd *crd_load(arena *mem, kube_release release, value definition)
{
    kube_crd *crd = ARENA_NEW(mem, kube_crd);
    if (!crd) {
        return NULL;
    }
    value spec = value_field(definition, "spec");
    *crd = (kube_crd){
        .definition = definition,
        .release = release,
        .group = value_field_str(spec, "group"),
        .kind = value_str(value_at(spec, "names.kind")),
        .resource = value_str(value_at(spec, "names.plural")),
        .namespaced = !value_is_text(value_field(spec, "scope"), "Cluster"),
        .converts_by_webhook = value_is_text(value_at(spec, "conversion.strategy"), "Webhook"),
        .pool = lazy_pool_make(mem),
        .rule_functions = ARENA_NEW(mem, lazy_slot),
    };
    crd->kinds = arena_alloc_zeroed(mem, value_count(versions_of(crd)), sizeof(lazy_slot));
    FOR_EACH_ITEM (version, versions_of(crd)) {
        if (value_is_true(value_field(*version, "served"))) {
            VECTOR_PUSH(mem, &crd->served_versions, value_field_str(*version, "name"));
        }
        if (value_is_true(value_field(*version, "storage"))) {
            crd->storage_version = value_field_str(*version, "name");
        }
    }
    return arena_failed(mem) || !crd->pool ? NULL : crd;
}

/* Orders names as the server does: v2 before v1, then betas, alphas, and any other name. */
static int64_t version_rank(str name)
{
    enum { NUMBER_BITS = 24, MOST_DIGITS = 7 };
    int64_t numbers[2] = {0, 0};
    int64_t stability = 3;
    bool known = str_take_prefix(&name, STR("v"));
    for (size_t part = 0; known && part < 2 && (name.len || !part); part++) {
        if (part) {
            stability = str_take_prefix(&name, STR("beta"))    ? 2
                        : str_take_prefix(&name, STR("alpha")) ? 1
                                                               : 0;
        }
        size_t digits = 0;
        for (; digits < MIN_OF(name.len, MOST_DIGITS) && ascii_is_digit(name.data[digits]);
             digits++) {
            numbers[part] = numbers[part] * 10 + ascii_digit_value(name.data[digits]);
        }
        name = str_skip(name, digits);
        known = digits && stability;
    }
    return known && !name.len
               ? (((stability << NUMBER_BITS) + numbers[0]) << NUMBER_BITS) + numbers[1]
               : 0;
}

static str deprecation_warning(arena *mem, const kube_crd *crd, value version)
{
    if (!value_is_true(value_field(version, "deprecated"))) {
        return STR("");
    }
    if (value_has(version, "deprecationWarning")) {
        return value_field_str(version, "deprecationWarning");
    }
    str name = value_field_str(version, "name");
    str successor = name;
    FOR_EACH_ITEM (other, versions_of(crd)) {
        if (value_is_true(value_field(*other, "served")) &&
            !value_is_true(value_field(*other, "deprecated")) &&
            version_rank(value_field_str(*other, "name")) > version_rank(successor)) {
            successor = value_field_str(*other, "name");
        }
    }
    str warning =
        STR_CONCAT(mem, crd->group, STR("/"), name, STR(" "), crd->kind, STR(" is deprecated"));
    return str_equal(successor, name) ? warning
                                      : STR_CONCAT(mem, warning, STR("; use "), crd->group,
                                                   STR("/"), successor, STR(" "), crd->kind);
}

typedef struct crd_version {
    const kube_crd *crd;
    value version;
} crd_version;

static const void *build_kind(arena *mem, const void *context)
{
    const kube_crd *crd = ((const crd_version *)context)->crd;
    value version = ((const crd_version *)context)->version;
    kube_custom custom = {
        .crd = crd,
        .scale = value_at(version, "subresources.scale"),
        .deprecation_warning = deprecation_warning(mem, crd, version),
        .schema =
            custom_schema_read(mem, crd->release, value_at(version, "schema.openAPIV3Schema")),
    };
    str name = value_field_str(version, "name");
    kube_kind kind = {
        .api_version = STR_CONCAT(mem, crd->group, STR("/"), name),
        .group = crd->group,
        .version = name,
        .kind = crd->kind,
        .resource = crd->resource,
        .namespaced = crd->namespaced,
        .schema = custom_shape(mem, custom.schema, true, false),
        .custom = arena_copy(mem, &custom, sizeof custom),
        .subresources =
            (value_is_set(value_at(version, "subresources.status")) ? SUBRESOURCE_STATUS : 0) |
            (value_is_set(custom.scale) ? SUBRESOURCE_SCALE : 0),
    };
    return arena_copy(mem, &kind, sizeof kind);
}

static const kube_kind *kind_of_version(const kube_crd *crd, str name)
{
    value versions = versions_of(crd);
    for (size_t i = 0; i < value_count(versions); i++) {
        crd_version wanted = {crd, value_item(versions, i)};
        if (str_equal(value_field_str(wanted.version, "name"), name)) {
            return lazy_get(crd->pool, &crd->kinds[i], build_kind, &wanted);
        }
    }
    return NULL;
}

const kube_kind *crd_kind(const kube_crd *crd, str version)
{
    return str_list_has(&crd->served_versions, version) ? kind_of_version(crd, version) : NULL;
}

value custom_decode(const kube_kind *kind, value object, bool strict, field_errors *errors)
{
    custom_decoder decoder = {errors, kind->custom->crd->release, strict, .fills_defaults = true};
    return custom_decode_resource(&decoder, kind->custom->schema, object);
}

value custom_decode_patched(const kube_kind *kind, value object, field_errors *errors)
{
    if (value_at(object, "metadata.namespace").kind != VALUE_STRING) {
        object = value_with_at(errors->mem, object, "metadata.namespace", value_absent());
    }
    custom_decoder decoder = {errors, kind->custom->crd->release, .fills_defaults = true,
                              .keeps_unknown = true};
    return custom_decode_resource(&decoder, kind->custom->schema, object);
}

value custom_convert(arena *mem, value object, const kube_kind *to)
{
    if (object.kind != VALUE_MAP ||
        str_equal(value_field_str(object, "apiVersion"), to->api_version)) {
        return object;
    }
    return to->custom->crd->converts_by_webhook
               ? value_absent()
               : value_with_field(mem, object, "apiVersion", value_string(to->api_version));
}

value custom_as_stored(arena *mem, const kube_kind *kind, value object)
{
    const kube_crd *crd = kind->custom->crd;
    const kube_kind *storage = kind_of_version(crd, crd->storage_version);
    if (!storage || (storage != kind && crd->converts_by_webhook)) {
        return object;
    }
    field_errors ignored = {.mem = mem};
    object = custom_decode(storage, object, false, &ignored);
    custom_decoder pruner = {.errors = &ignored, .release = crd->release};
    return storage == kind ? object : custom_decode_resource(&pruner, kind->custom->schema, object);
}
