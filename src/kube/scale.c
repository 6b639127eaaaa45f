#include "kube/scale.h"

#include "kube/crd.h"
#include "kube/object.h"
#include "kube/syntax/selector.h"
#include "value/edit.h"

/* Without the dot that a CRD's paths start with. */
static const char *scale_path(arena *mem, const kube_kind *kind, const char *name,
                              const char *builtin)
{
    str path = kind->custom ? value_field_str(kind->custom->scale, name) : str_from(builtin);
    str_take_prefix(&path, STR("."));
    return str_to_c(mem, path);
}

static const char *replicas_path(arena *mem, const kube_kind *kind)
{
    return scale_path(mem, kind, "specReplicasPath", "spec.replicas");
}

static str requirement_text(arena *mem, const selector_requirement *rule, bool is_label)
{
    str_list values = {0};
    FOR_EACH_ITEM (item, rule->values) {
        VECTOR_PUSH(mem, &values, value_str(*item));
    }
    str_list_sort(&values);
    str joined = str_join(mem, values.items, values.count, STR(","));
    if (is_label) {
        return STR_CONCAT(mem, rule->key, STR("="), joined);
    }
    if (!values.count) {
        return STR_CONCAT(mem, str_from(rule->op == SELECTOR_EXISTS ? "" : "!"), rule->key);
    }
    return STR_CONCAT(mem, rule->key, str_from(rule->op == SELECTOR_IN ? " in (" : " notin ("),
                      joined, STR(")"));
}

static int compare_keys(const void *a, const void *b)
{
    return str_compare(((const selector_requirement *)a)->key,
                       ((const selector_requirement *)b)->key);
}

/* `app=web,tier in (a,b)` */
static value selector_text(arena *mem, const kube_kind *kind, value object)
{
    value selector = value_at(object, scale_path(mem, kind, "labelSelectorPath", "spec.selector"));
    if (kind->custom) {
        return selector;
    }
    if (str_is(kind->kind, "ReplicationController")) {
        selector = VALUE_OBJECT(mem, {"matchLabels", selector});
    }
    kube_selector compiled = selector_compile(mem, selector);
    VECTOR_SORT(&compiled.requirements, compare_keys);
    str_list parts = {0};
    for (size_t i = 0; i < compiled.requirements.count; i++) {
        const selector_requirement *rule = &compiled.requirements.items[i];
        value label = value_get(value_field(selector, "matchLabels"), rule->key);
        bool is_label = rule->op == SELECTOR_IN && value_count(rule->values) == 1 &&
                        value_equal(label, value_item(rule->values, 0));
        VECTOR_PUSH(mem, &parts, requirement_text(mem, rule, is_label));
    }
    return value_string_or_absent(str_join(mem, parts.items, parts.count, STR(",")));
}

value scale_of(arena *mem, const kube_kind *kind, value object)
{
    static const char *const shared[] = {"name", "namespace", "uid", "resourceVersion",
                                         "creationTimestamp"};
    if (!kind->schema && !kind->custom) {
        return value_absent();
    }
    map_builder metadata = {0};
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        map_add(mem, &metadata, str_from(shared[i]), object_metadata(object, shared[i]));
    }
    value observed =
        value_at(object, scale_path(mem, kind, "statusReplicasPath", "status.replicas"));
    return VALUE_OBJECT(
        mem, {"apiVersion", value_text("autoscaling/v1")}, {"kind", value_text("Scale")},
        {"metadata", map_finish(&metadata)},
        {"spec", VALUE_OBJECT(mem, {"replicas", value_at(object, replicas_path(mem, kind))})},
        {"status", VALUE_OBJECT(mem, {"replicas", value_int(value_integer(observed))},
                                {"selector", selector_text(mem, kind, object)})});
}

value object_with_scale(arena *mem, const kube_kind *kind, value object, value scale)
{
    const char *path = replicas_path(mem, kind);
    value replicas = value_int(value_integer(value_at(scale, "spec.replicas")));
    if (value_equal(replicas, value_at(object, path))) {
        return object;
    }
    uint64_t generation = (uint64_t)value_integer(object_metadata(object, "generation")) + 1;
    object = value_with_at(mem, object, "metadata.generation", value_int((int64_t)generation));
    object = value_with_at(mem, object, "metadata.resourceVersion",
                           object_metadata(scale, "resourceVersion"));
    return value_with_at(mem, object, path, replicas);
}
