/* Advice on what expressions do with the fields that they read. */
#include "lint/advice.h"

#include "admission/expression/evaluation.h"
#include "value/json.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `use` is being declared. */
#define FOR_EACH_USE(use, self)                          \
    for (const input_use *use = (self)->flow.uses.items; \
         use && use < (self)->flow.uses.items + (self)->flow.uses.count; use++)
/* NOLINTEND(bugprone-macro-parentheses) */

static const char *path_text(const advisor *self, const input_use *use)
{
    return str_to_c(self->job->mem, input_path_text(self->job->mem, use->path));
}

static bool has_trait(const advisor *self, const input_path *path, field_trait trait)
{
    return path_has_trait(self->job, &self->kinds, path, trait);
}

/* A messageExpression that fails only gives way to the message. */
static bool can_fail_request(const input_use *use)
{
    return use->kind == USE_READ && use->root->role != ROLE_MESSAGE;
}

static bool request_may_lack(const advisor *self, const input_path *path)
{
    bool only_subresources = true;
    for (size_t i = 0; i < self->policy->match.rules.count; i++) {
        const match_rule *rule = &self->policy->match.rules.items[i];
        for (size_t j = 0; j < rule->resources.count; j++) {
            str subresource = rule->resources.items[j].subresource;
            only_subresources &= subresource.len && !str_is(subresource, "*");
        }
    }
    return path->input == INPUT_REQUEST &&
           ((path->depth == 1 && str_is(path->name, "subResource") && !only_subresources) ||
            (path->depth == 2 && str_is(path->name, "extra") && !self->policy->conditions.count));
}

void check_optional_fields(advisor *self)
{
    FOR_EACH_USE (use, self) {
        if (can_fail_request(use) && !use->guarded &&
            (request_may_lack(self, use->path) || has_trait(self, use->path, TRAIT_OPTIONAL))) {
            advise_at(self, use->within, use->node,
                      "%s may be absent, and reading it is then an error", path_text(self, use));
        }
    }
}

static unsigned operations_of(const match_criteria *criteria)
{
    unsigned operations = criteria->any_resource ? ~0U : 0;
    for (size_t i = 0; i < criteria->rules.count; i++) {
        operations |= criteria->rules.items[i].operations;
    }
    return operations;
}

static bool takes_operation(const advisor *self, admission_operation operation)
{
    const policy_family *family = self->job->family;
    unsigned of_bindings = family && family->bindings.count ? 0 : ~0U;
    for (size_t i = 0; family && i < family->bindings.count; i++) {
        of_bindings |= operations_of(&family->bindings.items[i]->match);
    }
    return operations_of(&self->policy->match) & of_bindings & 1U << operation;
}

void check_null_objects(advisor *self)
{
    static const admission_operation null_on[] = {
        [INPUT_OBJECT] = OPERATION_DELETE, [INPUT_OLD_OBJECT] = OPERATION_CREATE};
    for (input_slot input = INPUT_OBJECT; input <= INPUT_OLD_OBJECT; input++) {
        /* Mutations never run for a DELETE. */
        if (!takes_operation(self, null_on[input]) ||
            (input == INPUT_OBJECT && self->policy->mutations.count)) {
            continue;
        }
        FOR_EACH_USE (use, self) {
            if (can_fail_request(use) && use->path->input == input && use->path->depth == 1 &&
                use->may_be_null) {
                advise_at(self, use->within, use->node,
                          "the rules take %s, on which %.*s is null and reading it is an error",
                          operation_name(null_on[input]), STR_ARG(use->path->parent->name));
                break;
            }
        }
    }
}

static void check_compared_value(advisor *self, const input_use *use)
{
    arena *mem = self->job->mem;
    value kept;
    if (!path_loses_value(self->job, &self->kinds, use->path, use->literal, &kept)) {
        return;
    }
    const char *literal = str_to_c(mem, json_text(mem, use->literal));
    if (value_is_set(kept) && (use->demanded || !use->guarded || use->literal.len)) {
        advise_at(self, use->within, use->node, "%s is never %s: the server makes that %s",
                  path_text(self, use), literal, str_to_c(mem, json_text(mem, kept)));
    } else if (use->demanded) {
        advise_at(self, use->within, use->node,
                  "%s is never both present and %s: the server drops that value",
                  path_text(self, use), literal);
    }
}

void check_defaulted_values(advisor *self)
{
    FOR_EACH_USE (use, self) {
        if (use->kind == USE_EQUAL) {
            check_compared_value(self, use);
        } else if (use->kind == USE_TEST && !use->path->value_used && !use->path->children.count &&
                   has_trait(self, use->path, TRAIT_DEFAULTED)) {
            advise_at(self, use->within, use->node,
                      "%s is filled in before any policy runs, so has() is always true",
                      path_text(self, use));
        }
    }
}

void check_quantities(advisor *self)
{
    FOR_EACH_USE (use, self) {
        if ((use->kind == USE_NUMBER || use->kind == USE_ORDER) &&
            has_trait(self, use->path, TRAIT_QUANTITY)) {
            advise_at(self, use->within, use->node, "%s is text such as \"500m\", %s",
                      path_text(self, use),
                      use->kind == USE_NUMBER ? "which this cannot convert"
                                              : "which does not sort as a number");
        }
    }
}

void check_condition_namespace(advisor *self)
{
    FOR_EACH_USE (use, self) {
        if (use->kind == USE_MENTION && use->path->input == INPUT_NAMESPACE &&
            use->within->role == ROLE_CONDITION) {
            advise_at(self, use->within, use->node,
                      "namespaceObject is always null in a match condition");
        }
    }
}

/* Whether the items of `containers` are read for something that any container can do harm with. */
static bool guards_containers(const input_path *containers)
{
    const input_path *item = table_get(&containers->children, STR(""));
    return item && (table_get(&item->children, STR("image")) ||
                    table_get(&item->children, STR("securityContext")));
}

void check_other_containers(advisor *self)
{
    FOR_EACH_USE (use, self) {
        const input_path *path = use->path;
        if (use->kind != USE_LOOP || use->root->role != ROLE_VALIDATION ||
            path->input != INPUT_OBJECT || !guards_containers(path) ||
            !has_trait(self, path, TRAIT_CONTAINERS)) {
            continue;
        }
        const kube_kind *pod = kube_builtin_kind(self->job->state->release, STR("v1"), STR("Pod"));
        bool misses_init = !table_get(&path->parent->children, STR("initContainers"));
        bool of_pod = path->depth == 2 && advisor_matches(self, OPERATION_CREATE, pod, STR(""));
        if (misses_init ||
            (of_pod && !table_get(&path->parent->children, STR("ephemeralContainers")))) {
            advise_at(self, use->within, use->node, "this checks containers, but nothing checks %s",
                      misses_init ? "initContainers" : "the ephemeralContainers of kubectl debug");
            return;
        }
        if (of_pod && !advisor_matches(self, OPERATION_UPDATE, pod, STR("ephemeralcontainers"))) {
            advise(self, STR("spec.matchConstraints"),
                   "ephemeralContainers are added only by an UPDATE of pods/ephemeralcontainers, "
                   "which the rules do not take");
            return;
        }
    }
}

void check_cost(advisor *self)
{
    for (size_t i = 0; i < self->flow.costs.count; i++) {
        const expression_cost *estimate = &self->flow.costs.items[i];
        if (estimate->cost > EXPRESSION_COST_LIMIT && estimate->dearest) {
            advise_at(self, estimate->of, estimate->dearest,
                      "with %d entries in each of the object's lists this may cost about %.0f "
                      "million, and "
                      "past %d the policy %s",
                      LARGE_LIST, estimate->cost / 1e6, EXPRESSION_COST_LIMIT,
                      self->policy->fails_closed ? "denies the request" : "is skipped");
        }
    }
}

static bool is_plain_literal(const cel_expr *expr)
{
    return expr->kind == CEL_EXPR_LIST || expr->kind == CEL_EXPR_MAP;
}

/* `in_value` says that `expr` is itself part of what an Object literal holds. */
static void find_nested_literal(advisor *self, const expression *within, const cel_expr *expr,
                                bool in_value)
{
    bool is_object = expr->kind == CEL_EXPR_OBJECT && str_has_prefix(expr->name, STR("Object"));
    for (size_t i = 0; i < expr->count; i++) {
        if (in_value && is_plain_literal(expr) && is_plain_literal(expr->args[i])) {
            advise_at(
                self, within, expr->args[i],
                "the server fails on a plain list or map directly inside another in an Object");
        }
        find_nested_literal(self, within, expr->args[i], is_object);
    }
}

void check_nested_literals(advisor *self)
{
    for (size_t i = 0; i < self->policy->mutations.count; i++) {
        const expression *mutation = &self->policy->mutations.items[i];
        if (mutation->tree) {
            find_nested_literal(self, mutation, mutation->tree, false);
        }
    }
}
