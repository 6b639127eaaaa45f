/* RuntimeClass: gives a Pod its class's overhead, node selector and tolerations. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "base/quote.h"
#include "kube/syntax/quantity.h"

enum { EMPTY_OVERHEAD_FILLED_SINCE = 31 };

/* Finds the Pod's class, which is absent if it names none. False when there is nothing to hold the
 * Pod against: the class is missing, so the request is refused, or it is assumed. */
static bool find_class(const admission_pass *pass, value spec, value *class)
{
    value name = value_field(spec, "runtimeClassName");
    if (!value_is_set(name)) {
        *class = value_absent();
        return true;
    }
    *class =
        state_get(pass->state, STATE_TYPE("node.k8s.io", "RuntimeClass"), STR(""), value_str(name));
    if (value_is_set(*class)) {
        return true;
    }
    str problem = unusable_name_problem(pass->mem, value_str(name));
    if (problem.len) {
        pass_deny(pass, 500, "", problem);
    } else if (pass->state->complete) {
        str quoted = str_quote(pass->mem, value_str(name));
        pass_forbid(pass, "pod rejected: RuntimeClass %.*s not found", STR_ARG(quoted));
    } else {
        pass_note_assumed(pass, "RuntimeClass", value_str(name), " and to add nothing to the Pod");
    }
    return false;
}

/* Decoding drops `overhead: {}`, but the server still tells it from no overhead, until a
 * mutating policy has rewritten the Pod. */
static bool states_overhead(const admission_pass *pass, value spec)
{
    value sent = value_field(value_field(pass->request->object, "spec"), "overhead");
    return value_has(spec, "overhead") ||
           (sent.kind == VALUE_MAP && !sent.len && !pass->decision->policies_applied);
}

static bool check_same_overhead(const admission_pass *pass, value spec, value class)
{
    value own = value_field(spec, "overhead");
    value fixed = value_at(class, "overhead.podFixed");
    bool same = value_count(own) == value_count(fixed);
    FOR_EACH_MEMBER (resource, own) {
        value amount = value_get(fixed, value_str(resource->key));
        same = same && value_is_set(amount) &&
               !quantity_compare(quantity_of(pass->mem, amount),
                                 quantity_of(pass->mem, resource->value));
    }
    if (!same) {
        pass_forbid(pass,
                    "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    }
    return same;
}

static bool same_text(value a, value b, const char *field)
{
    return str_equal(value_field_str(a, field), value_field_str(b, field));
}

/* True if toleration `wide`, which differs from `narrow`, tolerates all that `narrow` does. */
static bool toleration_covers(value wide, value narrow)
{
    bool any_value = value_is_text(value_field(wide, "operator"), "Exists");
    if ((!same_text(wide, narrow, "key") && (value_has(wide, "key") || !any_value)) ||
        (!same_text(wide, narrow, "effect") && value_has(wide, "effect"))) {
        return false;
    }
    value seconds = value_field(wide, "tolerationSeconds");
    value needed = value_field(narrow, "tolerationSeconds");
    if (value_is_text(value_field(wide, "effect"), "NoExecute") && value_is_set(seconds) &&
        (!value_is_set(needed) || value_integer(needed) > value_integer(seconds))) {
        return false;
    }
    return any_value || (STR_IS_ANY(value_field_str(wide, "operator"), "", "Equal") &&
                         value_is_text(value_field(narrow, "operator"), "Equal") &&
                         same_text(wide, narrow, "value"));
}

/* Both lists, without the tolerations that another one makes needless. */
static value merge_tolerations(arena *mem, value own, value added)
{
    list_builder all = {0};
    FOR_EACH_ITEM (toleration, own) {
        list_add(mem, &all, *toleration);
    }
    FOR_EACH_ITEM (toleration, added) {
        list_add(mem, &all, *toleration);
    }
    list_builder kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        value item = all.items[i];
        bool needless = false;
        for (size_t k = 0; k < kept.count && !needless; k++) {
            needless = value_equal(kept.items[k], item) || toleration_covers(kept.items[k], item);
        }
        for (size_t k = i + 1; k < all.count && !needless; k++) {
            needless = toleration_covers(all.items[k], item) && !value_equal(all.items[k], item);
        }
        if (!needless) {
            list_add(mem, &kept, item);
        }
    }
    return kept.count ? list_finish(&kept) : value_absent();
}

static value add_scheduling(const admission_pass *pass, value spec, value scheduling)
{
    arena *mem = pass->mem;
    value selector = value_field(spec, "nodeSelector");
    FOR_EACH_MEMBER (label, value_field(scheduling, "nodeSelector")) {
        str key = value_str(label->key);
        value own = value_get(selector, key);
        if (value_is_set(own) && !value_equal(own, label->value)) {
            pass_forbid(pass,
                        "conflict: runtimeClass.scheduling.nodeSelector[%.*s] = %.*s; "
                        "pod.spec.nodeSelector[%.*s] = %.*s",
                        STR_ARG(key), STR_ARG(value_str(label->value)), STR_ARG(key),
                        STR_ARG(value_str(own)));
            return spec;
        }
        selector = value_with(mem, selector, key, label->value);
    }
    value tolerations = merge_tolerations(mem, value_field(spec, "tolerations"),
                                          value_field(scheduling, "tolerations"));
    spec = value_with_field(mem, spec, "nodeSelector", selector);
    return value_with_field(mem, spec, "tolerations", tolerations);
}

static value apply_class(const admission_pass *pass, value pod)
{
    if (!pass_creates(pass, "", "pods")) {
        return pod;
    }
    value spec = value_field(pod, "spec");
    value class;
    if (!find_class(pass, spec, &class) || !value_is_set(class)) {
        return pod;
    }
    if (value_has(class, "overhead")) {
        bool stated = pass->state->release < EMPTY_OVERHEAD_FILLED_SINCE
                          ? states_overhead(pass, spec)
                          : value_has(spec, "overhead");
        if (stated && !check_same_overhead(pass, spec, class)) {
            return pod;
        }
        spec = value_with_field(pass->mem, spec, "overhead", value_at(class, "overhead.podFixed"));
    }
    if (value_has(class, "scheduling")) {
        spec = add_scheduling(pass, spec, value_field(class, "scheduling"));
    }
    return value_with_field(pass->mem, pod, "spec", spec);
}

static void check_overhead(const admission_pass *pass, value pod)
{
    if (!pass_creates(pass, "", "pods")) {
        return;
    }
    value spec = value_field(pod, "spec");
    value class;
    if (!find_class(pass, spec, &class)) {
        return;
    }
    if (value_has(class, "overhead")) {
        check_same_overhead(pass, spec, class);
    } else if (states_overhead(pass, spec)) {
        pass_forbid(pass, "pod rejected: Pod Overhead set without corresponding RuntimeClass "
                          "defined Overhead");
    }
}

const admission_step plugin_runtime_class = {
    .name = "RuntimeClass", .mutate = apply_class, .validate = check_overhead};
