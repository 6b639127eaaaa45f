/* admit's own advice: the table of rules, and running those that are not silenced. */
#include "lint/advice.h"

#include "base/utf8.h"
#include "cel/issues.h"
#include "kube/object.h"

typedef struct advice_rule {
    const char *id;
    advice_check *check;
    const char *fix;
} advice_rule;

static const advice_rule rules[] = {
    {"unbound-policy", check_unbound_policy,
     "Add a binding whose policyName names it, or give the binding with -p."},
    {"dangling-binding", check_dangling_binding, "Correct policyName, or give the policy with -p."},
    {"dead-rule", check_dead_rules, "Correct the rule's resources, apiGroups or operations."},
    {"missing-params", check_missing_params,
     "Correct paramKind or paramRef, or give what is missing with -p."},
    {"optional-field", check_optional_fields,
     "Test for it first with has() or `in`, or read it with .? and orValue()."},
    {"null-object", check_null_objects,
     "Test request.operation first, or take that operation out of the rules."},
    {"defaulted-value", check_defaulted_values,
     "Test for the value that the field has after defaulting."},
    {"cel-in-message", check_message_text, "Move it to messageExpression."},
    {"quantity-as-number", check_quantities,
     "Compare with quantity(x).compareTo(quantity('2')), or use quantity(x).asApproximateFloat()."},
    {"namespace-in-condition", check_condition_namespace,
     "Use a namespaceSelector or request.namespace, or move the test into a validation."},
    {"other-containers", check_other_containers,
     "Check initContainers too and, for Pods, ephemeralContainers, matching "
     "pods/ephemeralcontainers."},
    {"missing-scale", check_missing_scale,
     "Match the scale subresource too: its object has spec.replicas, which is absent when 0."},
    {"cost-limit", check_cost, "Avoid the loop within a loop, or limit the lists' size() first."},
    {"lockout", check_lockout,
     "Exempt that with a namespaceSelector, a match condition or narrower rules."},
    {"duplicate-variable", check_duplicate_variables, "Rename one of them."},
    {"nested-literal", check_nested_literals,
     "Write the inner one as a typed Object.field{...}, or use a JSONPatch."},
};

const char *lint_advice_id(size_t index)
{
    return index < COUNT_OF(rules) ? rules[index].id : NULL;
}

static void add_finding(advisor *self, lint_finding finding, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void add_finding(advisor *self, lint_finding finding, const char *format, va_list arguments)
{
    arena *mem = self->job->mem;
    finding.severity = LINT_ADVICE;
    finding.rule = str_from(self->rule->id);
    finding.message =
        STR_CONCAT(mem, str_vformat(mem, format, arguments), STR(". "), str_from(self->rule->fix));
    VECTOR_PUSH(mem, self->job->findings, finding);
}

void advise(advisor *self, str field, const char *format, ...)
{
    if (!table_add_key(self->job->mem, &self->advised, field)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    add_finding(self, (lint_finding){.field = field}, format, arguments);
    va_end(arguments);
}

void advise_at(advisor *self, const expression *within, const cel_expr *node, const char *format,
               ...)
{
    if (!table_add_key(self->job->mem, &self->advised, within->field)) {
        return;
    }
    cel_issues mark = {.mem = self->job->mem};
    cel_report(&mark, node->at, "%s", "");
    lint_finding finding = {.field = within->field,
                            .text_line = str_line_at(within->source, node->at)};
    str heading;
    str_cut(cel_issues_text(&mark, within->source), '\n', &heading, &finding.excerpt);
    va_list arguments;
    va_start(arguments, format);
    add_finding(self, finding, format, arguments);
    va_end(arguments);
}

static bool is_silenced(const lint_job *job, str id)
{
    str rest = value_str(object_annotation(job->subject->data, LINT_IGNORE_ANNOTATION));
    while (rest.len) {
        str named;
        str_cut(rest, ',', &named, &rest);
        if (str_equal(utf8_trim(named), id)) {
            return true;
        }
    }
    return str_list_has(job->ignored, id);
}

static bool names(value choices, str text)
{
    return !value_is_set(choices) || value_list_has(choices, text);
}

static void add_pattern_kinds(advisor *self, const match_rule *rule, resource_pattern pattern,
                              table *seen)
{
    const lint_job *job = self->job;
    kind_list named = {0};
    add_kinds_named(job, (group_version){0}, pattern.resource, false, &named);
    for (size_t i = 0; i < named.count; i++) {
        const kube_kind *kind = named.items[i];
        if (!names(rule->groups, kind->group) || !names(rule->versions, kind->version)) {
            continue;
        }
        if (pattern.subresource.len && !str_is(pattern.subresource, "*")) {
            kind = kube_subresource_kind(job->state->release, kind, pattern.subresource);
        }
        if (kind &&
            table_add_key(job->mem, seen, STR_CONCAT(job->mem, kind->api_version, kind->kind))) {
            VECTOR_PUSH(job->mem, &self->kinds, kind);
        }
    }
}

static void find_kinds(advisor *self)
{
    table seen = {0};
    for (size_t i = 0; i < self->policy->match.rules.count; i++) {
        const match_rule *rule = &self->policy->match.rules.items[i];
        for (size_t j = 0; j < rule->resources.count; j++) {
            resource_pattern pattern = rule->resources.items[j];
            /* Any resource has the same metadata, so one kind speaks for them all. */
            if (str_is(pattern.resource, "*")) {
                const kube_kind *any =
                    kube_builtin_kind(self->job->state->release, STR("v1"), STR("Binding"));
                VECTOR_PUSH(self->job->mem, &self->kinds, any);
            } else {
                add_pattern_kinds(self, rule, pattern, &seen);
            }
        }
    }
}

void add_advice(const lint_job *job)
{
    admission_policy of_webhooks = {0};
    const webhook_list *hooks = &job->subject->webhooks;
    for (size_t i = 0; i < hooks->count; i++) {
        for (size_t j = 0; j < hooks->items[i].conditions.count; j++) {
            VECTOR_PUSH(job->mem, &of_webhooks.conditions, hooks->items[i].conditions.items[j]);
        }
    }
    advisor self = {.job = job,
                    .policy = job->subject->policy ? job->subject->policy : &of_webhooks};
    find_kinds(&self);
    self.flow = flow_trace(job->mem, self.policy);
    for (self.rule = rules; self.rule < rules + COUNT_OF(rules); self.rule++) {
        self.advised = (table){0};
        if (!is_silenced(job, str_from(self.rule->id))) {
            self.rule->check(&self);
        }
    }
}
