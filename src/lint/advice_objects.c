/* Advice on how policies, bindings and parameters fit together, and on what they match. */
#include "lint/advice.h"

#include "kube/object.h"
#include "value/edit.h"

/* For an object without labels, in a Namespace that has only the label with its name. */
static bool criteria_take(arena *mem, const match_criteria *criteria,
                          const admission_request *request)
{
    value labels =
        VALUE_OBJECT(mem, {"kubernetes.io/metadata.name", value_string(request->namespace_name)});
    return criteria_may_match(criteria, request, RULE_MATCHED) &&
           selector_matches(&criteria->objects, value_absent()) &&
           (!request->namespace_name.len || selector_matches(&criteria->namespaces, labels));
}

static admission_request request_for(admission_operation operation, const kube_kind *resource,
                                     str namespace_name)
{
    return (admission_request){operation, resource, resource,
                               .namespace_name = resource->namespaced ? namespace_name : STR("")};
}

bool advisor_matches(const advisor *self, admission_operation operation, const kube_kind *resource,
                     str subresource)
{
    const policy_family *family = self->job->family;
    admission_request request = request_for(operation, resource, STR("any"));
    request.subresource = subresource;
    bool bound = !family || !family->bindings.count;
    for (size_t i = 0; !bound && i < family->bindings.count; i++) {
        bound = criteria_may_match(&family->bindings.items[i]->match, &request, RULE_MATCHED);
    }
    return bound && criteria_may_match(&self->policy->match, &request, RULE_MATCHED);
}

void check_unbound_policy(advisor *self)
{
    if (self->job->subject->policy && !self->job->family->bindings.count) {
        advise(self, STR("metadata.name"), "no binding names this policy, so it judges nothing");
    }
}

void check_dangling_binding(advisor *self)
{
    const policy_binding *binding = self->job->subject->binding;
    if (binding && !self->job->family->defined) {
        advise(self, STR("spec.policyName"),
               "there is no policy \"%.*s\", so this binding does nothing",
               STR_ARG(binding->policy_name));
    }
}

/* NULL unless the cluster serves it. */
static const kube_kind *param_kind_of(const lint_job *job, const admission_policy *policy)
{
    const kube_kind *kind =
        policy && policy->param_kind.len
            ? state_kind(job->state, policy->param_api_version, policy->param_kind)
            : NULL;
    return kind && kind->resource.len ? kind : NULL;
}

static bool params_exist(const lint_job *job, const kube_kind *kind, const param_ref *ref)
{
    value candidates = ref->namespace_name.len
                           ? state_list_as(job->mem, job->state, kind, ref->namespace_name)
                           : state_list_all(job->mem, job->state, state_type_of(kind));
    FOR_EACH_ITEM (params, candidates) {
        if (ref->name.len ? str_equal(object_name(*params), ref->name)
                          : selector_matches(&ref->selector, object_labels(*params))) {
            return true;
        }
    }
    return false;
}

static void check_param_ref(advisor *self, const param_ref *ref, const admission_policy *policy)
{
    const kube_kind *kind = param_kind_of(self->job, policy);
    str field = STR("spec.paramRef");
    if (kind && ref->given && !kind->namespaced && ref->namespace_name.len) {
        advise(self, field, "a %.*s has no namespace, so naming one is an error on each request",
               STR_ARG(kind->kind));
    } else if (kind && ref->given && !params_exist(self->job, kind, ref)) {
        advise(self, field, "there is no %.*s %s%.*s%s%.*s, so %s", STR_ARG(kind->kind),
               ref->name.len ? "named " : "that the selector takes", STR_ARG(ref->name),
               ref->namespace_name.len ? " in namespace " : "", STR_ARG(ref->namespace_name),
               ref->deny_when_missing && policy->fails_closed
                   ? "each request that matches is denied"
                   : "the policy judges nothing");
    } else if (policy->param_kind.len && !ref->given) {
        policy_flow flow = flow_trace(self->job->mem, policy);
        for (size_t i = 0; i < flow.uses.count; i++) {
            const input_use *use = &flow.uses.items[i];
            if (use->kind == USE_READ && use->path->input == INPUT_PARAMS && use->may_be_null) {
                advise(self, STR("spec"), "there is no paramRef, so params is null in %.*s",
                       STR_ARG(use->within->field));
            }
        }
    }
}

void check_missing_params(advisor *self)
{
    const lint_job *job = self->job;
    const admission_policy *policy = self->policy;
    if (policy->param_kind.len && !param_kind_of(job, policy)) {
        advise(self, STR("spec.paramKind"), "the cluster has no kind %.*s in %.*s, so %s",
               STR_ARG(policy->param_kind), STR_ARG(policy->param_api_version),
               policy->fails_closed ? "each request that the policy's rules take is denied"
                                    : "the policy judges nothing");
    }
    if (job->subject->binding && job->family->policy) {
        check_param_ref(self, &job->subject->binding->params, job->family->policy);
    }
}

static bool any_policy_sees_scale(const lint_job *job, const kube_kind *kind)
{
    admission_request request = request_for(OPERATION_UPDATE, kind, STR("any"));
    request.subresource = STR("scale");
    const policy_set *set = &job->engine->policies[PHASE_VALIDATING];
    for (size_t i = 0; i < set->policies.count; i++) {
        const admission_policy *policy = set->policies.items[i];
        /* One that takes every resource is hardly about replicas. */
        if (criteria_may_match(&policy->match, &request, RULE_MATCHED) &&
            (policy == job->subject->policy ||
             !str_is(policy->match.rules.items[0].resources.items[0].resource, "*"))) {
            return true;
        }
    }
    return false;
}

void check_missing_scale(advisor *self)
{
    for (size_t i = 0; self->policy->validations.count && i < self->flow.uses.count; i++) {
        const input_use *use = &self->flow.uses.items[i];
        const input_path *path = use->path;
        if (use->kind != USE_ORDER || path->input != INPUT_OBJECT || path->depth != 2 ||
            !str_is(path->name, "replicas") || !str_is(path->parent->name, "spec")) {
            continue;
        }
        for (size_t j = 0; j < self->kinds.count; j++) {
            const kube_kind *kind = self->kinds.items[j];
            if (kind->subresources & SUBRESOURCE_SCALE && !any_policy_sees_scale(self->job, kind)) {
                advise_at(self, use->within, use->node,
                          "kubectl scale and autoscalers change replicas through %.*s/scale, which "
                          "the rules do not take",
                          STR_ARG(kind->resource));
            }
        }
        return;
    }
}

static admission_request lease_renewal(const lint_job *job)
{
    const kube_kind *lease =
        kube_builtin_kind(job->state->release, STR("coordination.k8s.io/v1"), STR("Lease"));
    return request_for(OPERATION_UPDATE, lease, STR("kube-system"));
}

static void check_webhook_lockout(advisor *self, const webhook *hook)
{
    const lint_job *job = self->job;
    str field = str_format(job->mem, "webhooks[%zu]", hook->place);
    const kube_kind *pod = kube_builtin_kind(job->state->release, STR("v1"), STR("Pod"));
    str home = hook->address.service_namespace;
    admission_request own_pod = request_for(OPERATION_CREATE, pod, home);
    admission_request renewal = lease_renewal(job);
    /* The labels of the webhook's own Namespace and Pods are not known here. */
    if (home.len && selector_is_empty(&hook->match.objects) &&
        selector_is_empty(&hook->match.namespaces) &&
        criteria_may_match(&hook->match, &own_pod, RULE_MATCHED)) {
        advise(self, field,
               "while this webhook is down, no Pod can be made in %.*s to bring it back",
               STR_ARG(home));
    } else if (criteria_take(job->mem, &hook->match, &renewal)) {
        advise(
            self, field,
            "while this webhook is down, the control plane cannot renew its Leases in kube-system");
    }
}

static void check_binding_lockout(advisor *self, const policy_binding *binding,
                                  const admission_policy *policy)
{
    const lint_job *job = self->job;
    const param_ref *ref = &binding->params;
    const kube_kind *kind = param_kind_of(job, policy);
    if (kind && ref->deny_when_missing) {
        admission_request repair = request_for(
            OPERATION_CREATE, kind, ref->namespace_name.len ? ref->namespace_name : STR("default"));
        repair.name = ref->name;
        if (criteria_take(job->mem, &policy->match, &repair) &&
            criteria_take(job->mem, &binding->match, &repair)) {
            advise(self, STR("spec.paramRef"),
                   "while the %.*s of parameters is missing, this binding denies its creation too",
                   STR_ARG(kind->kind));
        }
    }
    admission_request renewal = lease_renewal(job);
    bool denies = binding->action_set & 1U << FINDING_DENY || policy->mutations.count;
    if (denies && !policy->conditions.count && criteria_take(job->mem, &policy->match, &renewal) &&
        criteria_take(job->mem, &binding->match, &renewal)) {
        advise(self, STR("spec.matchResources"),
               "the policy fails closed and takes the control plane's Leases in kube-system, so a "
               "mistake in it can stop the cluster");
    }
}

void check_lockout(advisor *self)
{
    const added_object *subject = self->job->subject;
    for (size_t i = 0; i < subject->webhooks.count; i++) {
        const webhook *hook = &subject->webhooks.items[i];
        if (hook->fails_closed && !hook->conditions.count) {
            check_webhook_lockout(self, hook);
        }
    }
    const admission_policy *policy = subject->binding ? self->job->family->policy : NULL;
    if (policy && policy->fails_closed) {
        check_binding_lockout(self, subject->binding, policy);
    }
}

void check_duplicate_variables(advisor *self)
{
    arena *mem = self->job->mem;
    table seen = {0};
    for (size_t i = 0; i < self->policy->variables.definitions.count; i++) {
        str name = self->policy->variables.definitions.items[i].name;
        if (!table_add_key(mem, &seen, name)) {
            advise(self, str_format(mem, "spec.variables[%zu].name", i),
                   "an earlier variable is also called %.*s, and this one takes its place",
                   STR_ARG(name));
        }
    }
}

/* Naming a field is ordinary prose; joining it to a string, or a placeholder, is not. */
static bool looks_like_cel(str text)
{
    static const char *const inputs[] = {"object.",  "oldObject.",       "params.",
                                         "request.", "namespaceObject.", "variables."};
    static const char *const signs[] = {"' +", "\" +", "+ '", "+ \"",      "'+",
                                        "\"+", "${",   "{{",  ".format([", "string("};
    bool has_input = false;
    bool has_sign = false;
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        size_t at = str_find(text, str_from(inputs[i]));
        has_input |= at != STR_NOT_FOUND;
        has_sign |= at != STR_NOT_FOUND && at > 0 && text.data[at - 1] == '{';
    }
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        has_sign |= str_contains(text, str_from(signs[i]));
    }
    return has_input && has_sign;
}

void check_message_text(advisor *self)
{
    value validations = value_at(self->job->subject->data, "spec.validations");
    for (size_t i = 0; i < self->policy->validations.count; i++) {
        if (looks_like_cel(value_field_str(value_item(validations, i), "message"))) {
            advise(self, str_format(self->job->mem, "spec.validations[%zu].message", i),
                   "this looks like CEL, but a message is shown as it is written");
        }
    }
}
