/* Priority: turns a Pod's PriorityClass into a number, and allows only one default class. */
#include "admission/plugins/plugins.h"
#include "admission/plugins/support.h"
#include "kube/object.h"

#include <inttypes.h>

#define PRIORITY_CLASS STATE_TYPE("scheduling.k8s.io", "PriorityClass")

typedef struct priority_class {
    str name;
    int64_t number;
    str preemption;
} priority_class;

#define PREEMPTS STR_INIT("PreemptLowerPriority")

/* The server makes these itself. */
static const priority_class system_classes[] = {
    {STR_INIT("system-node-critical"), 2000001000, PREEMPTS},
    {STR_INIT("system-cluster-critical"), 2000000000, PREEMPTS},
};

static priority_class read_class(value object)
{
    return (priority_class){object_name(object), value_integer(value_field(object, "value")),
                            value_field_str(object, "preemptionPolicy")};
}

/* The lowest of the default classes. Without one, the result has no name. */
static priority_class default_class(const admission_pass *pass)
{
    priority_class lowest = {.preemption = PREEMPTS};
    FOR_EACH_ITEM (object, state_list(pass->mem, pass->state, PRIORITY_CLASS, STR(""))) {
        if (value_is_true(value_field(*object, "globalDefault"))) {
            priority_class class = read_class(*object);
            lowest = !lowest.name.len || class.number < lowest.number ? class : lowest;
        }
    }
    return lowest;
}

/* False, with the request refused, when the Pod's class does not exist. */
static bool find_class(const admission_pass *pass, value spec, priority_class *class)
{
    str name = value_field_str(spec, "priorityClassName");
    if (!name.len) {
        *class = default_class(pass);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(system_classes); i++) {
        if (str_equal(name, system_classes[i].name)) {
            *class = system_classes[i];
            return true;
        }
    }
    value object = state_get(pass->state, PRIORITY_CLASS, STR(""), name);
    if (value_is_set(object)) {
        *class = read_class(object);
        return true;
    }
    if (pass->state->complete) {
        pass_forbid(pass, "no PriorityClass with name %.*s was found", STR_ARG(name));
        return false;
    }
    pass_note_assumed(pass, "PriorityClass", name, ", with the Pod's own priority or else 0");
    *class = (priority_class){name, value_integer(value_field(spec, "priority")), PREEMPTS};
    if (value_has(spec, "preemptionPolicy")) {
        class->preemption = value_field_str(spec, "preemptionPolicy");
    }
    return true;
}

static value resolve_priority(const admission_pass *pass, value spec)
{
    priority_class class;
    if (!find_class(pass, spec, &class)) {
        return spec;
    }
    value number = value_field(spec, "priority");
    value preemption = value_field(spec, "preemptionPolicy");
    if (value_is_set(number) && value_integer(number) != class.number) {
        pass_forbid(pass,
                    "the integer value of priority (%" PRId64 ") must not be provided in pod spec; "
                    "priority admission controller computed %" PRId64
                    " from the given PriorityClass name",
                    value_integer(number), class.number);
        return spec;
    }
    if (value_is_set(preemption) && !str_equal(value_str(preemption), class.preemption)) {
        pass_forbid(pass,
                    "the string value of PreemptionPolicy (%.*s) must not be provided in pod spec; "
                    "priority admission controller computed %.*s from the given PriorityClass name",
                    STR_ARG(value_str(preemption)), STR_ARG(class.preemption));
        return spec;
    }
    if (class.name.len) {
        spec = value_with_field(pass->mem, spec, "priorityClassName", value_string(class.name));
    }
    spec = value_with_field(pass->mem, spec, "priority", value_int(class.number));
    return value_with_field(pass->mem, spec, "preemptionPolicy", value_string(class.preemption));
}

static value keep_if_omitted(const admission_pass *pass, value pod, const char *path)
{
    return value_with_default(pass->mem, pod, path, value_at(pass->request->old_object, path));
}

static value set_priority(const admission_pass *pass, value pod)
{
    if (pass_creates(pass, "", "pods")) {
        return value_with_field(pass->mem, pod, "spec",
                                resolve_priority(pass, value_field(pod, "spec")));
    }
    if (pass_updates(pass, "", "pods")) {
        pod = keep_if_omitted(pass, pod, "spec.priority");
        return keep_if_omitted(pass, pod, "spec.preemptionPolicy");
    }
    return pod;
}

static void check_single_default(const admission_pass *pass, value object)
{
    if (!pass_writes(pass, "scheduling.k8s.io", "priorityclasses") ||
        !value_is_true(value_field(object, "globalDefault"))) {
        return;
    }
    str current = default_class(pass).name;
    if (current.len && (pass->request->operation == OPERATION_CREATE ||
                        !str_equal(current, object_name(object)))) {
        pass_forbid(pass,
                    "PriorityClass %.*s is already marked as default. Only one default can exist",
                    STR_ARG(current));
    }
}

const admission_step plugin_priority = {
    .name = "Priority", .mutate = set_priority, .validate = check_single_default};
