/* About Nodes: TaintNodesByCondition, DefaultTolerationSeconds and PodTopologyLabels. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "kube/object.h"
#include "value/constant.h"

#define NOT_READY "node.kubernetes.io/not-ready"
#define UNREACHABLE "node.kubernetes.io/unreachable"

enum { TOLERATION_SECONDS = 300, TOPOLOGY_LABELS_SINCE = 35 };

static value taint_new_node(const admission_pass *pass, value node)
{
    if (!pass_creates(pass, "", "nodes")) {
        return node;
    }
    value taints = value_at(node, "spec.taints");
    FOR_EACH_ITEM (taint, taints) {
        if (value_is_text(value_field(*taint, "key"), NOT_READY) &&
            value_is_text(value_field(*taint, "effect"), "NoSchedule")) {
            return node;
        }
    }
    arena *mem = pass->mem;
    value taint =
        VALUE_OBJECT(mem, {"key", value_text(NOT_READY)}, {"effect", value_text("NoSchedule")});
    return value_with_at(mem, node, "spec.taints", value_append(mem, taints, taint));
}

const admission_step plugin_taint_nodes = {.name = "TaintNodesByCondition",
                                           .mutate = taint_new_node};

#define BRIEF_TOLERATION(taint)                                                    \
    {                                                                              \
        CONSTANT_MEMBER("key", CONSTANT_TEXT(taint)),                              \
            CONSTANT_MEMBER("operator", CONSTANT_TEXT("Exists")),                  \
            CONSTANT_MEMBER("effect", CONSTANT_TEXT("NoExecute")),                 \
            CONSTANT_MEMBER("tolerationSeconds", CONSTANT_INT(TOLERATION_SECONDS)) \
    }

static const value_member not_ready[] = BRIEF_TOLERATION(NOT_READY);
static const value_member unreachable[] = BRIEF_TOLERATION(UNREACHABLE);
static const value default_tolerations[] = {CONSTANT_MAP(not_ready), CONSTANT_MAP(unreachable)};

static value add_unless_tolerated(arena *mem, value tolerations, value added)
{
    str taint = value_field_str(added, "key");
    FOR_EACH_ITEM (toleration, tolerations) {
        str key = value_field_str(*toleration, "key");
        str effect = value_field_str(*toleration, "effect");
        if ((!key.len || str_equal(key, taint)) && (!effect.len || str_is(effect, "NoExecute"))) {
            return tolerations;
        }
    }
    return value_append(mem, tolerations, added);
}

static value add_tolerations(const admission_pass *pass, value pod)
{
    if (!pass_writes(pass, "", "pods")) {
        return pod;
    }
    arena *mem = pass->mem;
    value spec = value_field(pod, "spec");
    value tolerations = value_field(spec, "tolerations");
    if (value_is_set(tolerations)) {
        for (size_t i = 0; i < COUNT_OF(default_tolerations); i++) {
            tolerations = add_unless_tolerated(mem, tolerations, default_tolerations[i]);
        }
    } else {
        tolerations = (value)CONSTANT_LIST(default_tolerations);
    }
    return value_with_field(mem, pod, "spec",
                            value_with_field(mem, spec, "tolerations", tolerations));
}

const admission_step plugin_default_tolerations = {.name = "DefaultTolerationSeconds",
                                                   .mutate = add_tolerations};

/* The Node that a new Pod or its Binding names, if any. */
static str assigned_node(const admission_pass *pass, value object)
{
    if (pass_creates(pass, "", "pods")) {
        return value_field_str(value_field(object, "spec"), "nodeName");
    }
    bool binds = pass_is_for_subresource(pass, "pods", "binding") &&
                 value_is_text(value_at(object, "target.kind"), "Node");
    return binds ? value_str(value_at(object, "target.name")) : STR("");
}

static value copy_topology(const admission_pass *pass, value object)
{
    str name = assigned_node(pass, object);
    if (!name.len || pass->state->release < TOPOLOGY_LABELS_SINCE) {
        return object;
    }
    value node = state_get(pass->state, STATE_TYPE("", "Node"), STR(""), name);
    value labels = object_labels(object);
    FOR_EACH_MEMBER (label, object_labels(node)) {
        str key = value_str(label->key);
        if (STR_IS_ANY(key, "topology.kubernetes.io/zone", "topology.kubernetes.io/region")) {
            labels = value_with(pass->mem, labels, key, label->value);
        }
    }
    return value_with_at(pass->mem, object, "metadata.labels", labels);
}

const admission_step plugin_pod_topology = {.name = "PodTopologyLabels", .mutate = copy_topology};
