#include "admission/object.h"

#include "admission/window/window.h"
#include "base/quote.h"
#include "base/shortage.h"
#include "kube/crd.h"
#include "kube/decode/convert.h"
#include "kube/object.h"
#include "kube/registry/registry.h"
#include "value/edit.h"

static str usual_plural(arena *mem, str kind)
{
    str lower = str_to_lower(mem, kind);
    if (lower.len > 1 && str_has_suffix(lower, STR("y")) &&
        !strchr("aeiou", lower.data[lower.len - 2])) {
        return STR_CONCAT(mem, str_slice(lower, 0, lower.len - 1), STR("ies"));
    }
    bool hisses = str_has_suffix(lower, STR("s")) || str_has_suffix(lower, STR("x")) ||
                  str_has_suffix(lower, STR("ch")) || str_has_suffix(lower, STR("sh"));
    return STR_CONCAT(mem, lower, hisses ? STR("es") : STR("s"));
}

kube_kind *unknown_kind(arena *mem, str api_version, str kind, bool namespaced)
{
    group_version parts = split_api_version(api_version);
    kube_kind made = {.api_version = api_version,
                      .group = parts.group,
                      .version = parts.version,
                      .kind = kind,
                      .resource = usual_plural(mem, kind),
                      .namespaced = namespaced};
    return arena_copy(mem, &made, sizeof made);
}

const kube_kind *kind_of_manifest(arena *mem, const kube_state *state, value manifest)
{
    str api_version = value_field_str(manifest, "apiVersion");
    str name = value_field_str(manifest, "kind");
    unsigned shortages = shortage_count();
    const kube_kind *known = state_kind(state, api_version, name);
    if (known || shortage_count() != shortages) {
        return known;
    }
    bool namespaced = object_namespace(manifest).len || !str_has_prefix(name, STR("Cluster"));
    return unknown_kind(mem, api_version, name, namespaced);
}

bool kind_is_known(const kube_kind *kind)
{
    return kind->schema || kind->custom || kind == &change_window_kind;
}

value object_decode(kube_release release, const kube_kind *kind, value object, decode_mode mode,
                    field_errors *errors)
{
    if (kind->custom) {
        return custom_decode(kind, object, mode == DECODE_STRICT, errors);
    }
    if (kind == &change_window_kind && mode == DECODE_STRICT) {
        window_check_shape(object, errors);
    }
    return kube_decode(release, kind, object, mode, errors);
}

/* Why the server cannot take a patched object that names another type; otherwise empty. */
static str other_type_problem(arena *mem, kube_release release, const kube_kind *kind,
                              value patched)
{
    str named = value_field_str(patched, "kind");
    str api_version = value_field_str(patched, "apiVersion");
    named = named.len ? named : kind->kind;
    api_version = api_version.len ? api_version : kind->api_version;
    if (str_equal(named, kind->kind) && str_equal(api_version, kind->api_version)) {
        return STR("");
    }
    if (!kube_builtin_kind(release, api_version, named)) {
        return str_format(mem,
                          "no kind %.*s is registered for version %.*s in scheme "
                          "\"pkg/api/legacyscheme/scheme.go:30\"",
                          STR_ARG(str_quote(mem, named)), STR_ARG(str_quote(mem, api_version)));
    }
    str package;
    str rest;
    str_cut(kind->group.len ? kind->group : STR("core"), '.', &package, &rest);
    return str_format(
        mem, "failed to convert object: converting (%.*s.%.*s) to (%.*s.%.*s): unknown conversion",
        STR_ARG(kind->version), STR_ARG(named), STR_ARG(package), STR_ARG(kind->kind));
}

static str unreadable_type_problem(arena *mem, value patched)
{
    FOR_EACH_MEMBER (member, patched) {
        value given = member->value;
        if (STR_IS_ANY(value_str(member->key), "apiVersion", "kind") && value_is_set(given) &&
            given.kind != VALUE_STRING) {
            const char *type = given.kind == VALUE_BOOL    ? "bool"
                               : given.kind < VALUE_STRING ? "number"
                                                           : value_json_type(given);
            return str_format(mem,
                              "couldn't get version/kind; json parse error: json: cannot unmarshal "
                              "%s into Go struct field .%.*s of type string",
                              type, STR_ARG(value_str(member->key)));
        }
    }
    return STR("");
}

static str other_custom_type_problem(arena *mem, const kube_kind *kind, value patched)
{
    str name = value_field_str(patched, "kind");
    str api_version = value_field_str(patched, "apiVersion");
    group_version named = split_api_version(api_version);
    if (!name.len) {
        return STR("Object 'Kind' is missing");
    }
    if (!str_equal(named.group, kind->group)) {
        return str_format(mem,
                          "failed to convert object: %.*s/%.*s, Kind=%.*s is unstructured and is "
                          "not suitable for converting to \"%.*s\"",
                          STR_ARG(named.group), STR_ARG(named.version), STR_ARG(name),
                          STR_ARG(kind->api_version));
    }
    FOR_EACH_ITEM (version, value_at(kind->custom->crd->definition, "spec.versions")) {
        if (str_equal(value_field_str(*version, "name"), named.version)) {
            return STR("");
        }
    }
    return STR_CONCAT(
        mem, STR("failed to convert object: request to convert CR from an invalid group/version: "),
        api_version);
}

value object_decode_patched(arena *mem, kube_release release, const kube_kind *kind, value patched,
                            decode_mode mode, str *cause)
{
    *cause = unreadable_type_problem(mem, patched);
    if (cause->len) {
        return patched;
    }
    field_errors errors = {.mem = mem};
    value decoded = kind->custom ? custom_decode_patched(kind, patched, &errors)
                                 : object_decode(release, kind, patched, mode, &errors);
    if (errors.count) {
        *cause = kube_decode_cause(mem, release, kind, patched);
        *cause = cause->len ? *cause : field_errors_text(&errors);
    } else if (!kind->custom) {
        *cause = other_type_problem(mem, release, kind, patched);
    } else {
        *cause = other_custom_type_problem(mem, kind, patched);
    }
    return decoded;
}

value object_as_stored(arena *mem, kube_release release, const kube_kind *kind, value manifest,
                       str default_namespace, field_errors *errors)
{
    /* Fixed, so that answers do not depend on when the state was read: 2020-01-01. */
    enum { CREATED_AT = 1577836800 };
    value decoded = object_decode(release, kind, manifest, DECODE_STRICT, errors);
    value metadata = value_field(decoded, "metadata");
    str own = value_field_str(metadata, "namespace");
    str home = own.len ? own : default_namespace;
    home = kind->namespaced ? home : STR("");
    if (value_has(metadata, "uid")) {
        if (!value_has(metadata, "resourceVersion")) {
            decoded = value_with_at(mem, decoded, "metadata.resourceVersion", value_text("1"));
        }
        return value_with_at(mem, decoded, "metadata.namespace", value_string_or_absent(home));
    }
    static const kube_user nobody;
    registry_write write = {release, kind, STR(""), home, &nobody, CREATED_AT, value_null()};
    value stored = registry_prepare(mem, &write, registry_receive(mem, &write, decoded));
    stored = registry_finish(mem, &write, stored);
    stored = value_with_at(mem, stored, "metadata.resourceVersion", value_text("1"));
    static const char *const given[] = {"status",
                                        "metadata.resourceVersion",
                                        "metadata.generation",
                                        "metadata.creationTimestamp",
                                        "metadata.deletionTimestamp",
                                        "metadata.deletionGracePeriodSeconds"};
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        if (value_is_set(value_at(manifest, given[i]))) {
            stored = value_with_at(mem, stored, given[i], value_at(decoded, given[i]));
        }
    }
    return stored;
}

void object_store(arena *mem, kube_store *store, kube_release release, const kube_kind *kind,
                  value object, uint64_t sequence)
{
    store_add_object(store, kind, object, sequence);
    if (!kube_kind_is(kind, "apiextensions.k8s.io", "CustomResourceDefinition")) {
        return;
    }
    /* admit knows ChangeWindows better than their CRD does. */
    const kube_crd *crd = crd_load(mem, release, object);
    if (crd && !(str_equal(crd->kind, change_window_kind.kind) &&
                 str_equal(crd->group, change_window_kind.group))) {
        store_add_crd(store, crd, sequence);
    }
}

void object_apply(arena *mem, kube_state *state, const kube_kind *kind, value object)
{
    state->applied = state->applied ? state->applied : store_new(mem, true);
    if (state->applied) {
        object_store(mem, state->applied, state->release, kind, object, state->horizon++);
    }
}

value object_convert(arena *mem, const kube_state *state, value object, const kube_kind *to)
{
    str api_version = value_field_str(object, "apiVersion");
    if (!value_is_set(object) || str_equal(api_version, to->api_version)) {
        return object;
    }
    if (to->custom) {
        return custom_convert(mem, object, to);
    }
    const kube_kind *from = state_kind(state, api_version, to->kind);
    return from ? kube_convert(mem, state->release, from, to, object) : value_absent();
}

kind_list equivalent_resources(arena *mem, const kube_state *state, const kube_kind *resource)
{
    kind_list found = {0};
    if (resource->custom) {
        const kube_crd *crd = resource->custom->crd;
        for (size_t i = 0; i < crd->served_versions.count; i++) {
            const kube_kind *sibling = crd_kind(crd, crd->served_versions.items[i]);
            if (sibling && sibling != resource) {
                VECTOR_PUSH(mem, &found, sibling);
            }
        }
    } else if (resource->schema) {
        const kube_kind *siblings[KUBE_MOST_EQUIVALENTS];
        size_t count = kube_equivalent_kinds(state->release, resource, siblings);
        for (size_t i = 0; i < count; i++) {
            VECTOR_PUSH(mem, &found, siblings[i]);
        }
    }
    return found;
}

str object_identity(arena *mem, state_type type, str namespace_name, str name)
{
    return STR_CONCAT(mem, type.kind, STR("."), type.group, STR("/"), namespace_name, STR("/"),
                      name);
}
