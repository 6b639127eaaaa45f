/* Validates and compiles the bindings of both kinds of policy. */
#include "admission/policy/policy.h"

#include "kube/object.h"
#include "kube/validation/meta.h"

static const char *const missing_actions[] = {"Deny", "Allow", NULL};
static const char *const validation_actions[] = {"Audit", "Deny", "Warn", NULL};

static param_ref compile_param_ref(field_errors *errors, const field_path *path, value source)
{
    value selector = value_field(source, "selector");
    value when_missing = value_field(source, "parameterNotFoundAction");
    param_ref ref = {.given = true,
                     .name = value_field_str(source, "name"),
                     .namespace_name = value_field_str(source, "namespace"),
                     .selector = selector_compile(errors->mem, selector),
                     .deny_when_missing = value_is_text(when_missing, "Deny")};
    name_check(errors, PATH_FIELD(path, "name"), NAME_PATH_SEGMENT, ref.name);
    validate_label_selector(errors, PATH_FIELD(path, "selector"), selector);
    if (ref.name.len && value_is_set(selector)) {
        field_forbidden(errors, PATH_FIELD(path, "name"),
                        "name and selector are mutually exclusive");
        field_forbidden(errors, PATH_FIELD(path, "selector"),
                        "name and selector are mutually exclusive");
    } else if (!ref.name.len && !value_is_set(selector)) {
        field_required(errors, path, "one of name or selector must be specified");
    }
    field_require_choice(errors, PATH_FIELD(path, "parameterNotFoundAction"), when_missing,
                         missing_actions);
    return ref;
}

static unsigned compile_actions(field_errors *errors, const field_path *path, value actions)
{
    table seen = {0};
    for (size_t i = 0; i < value_count(actions); i++) {
        field_check_choice(errors, PATH_INDEX(path, i), value_item(actions, i), validation_actions);
        field_check_unique(errors, PATH_INDEX(path, i), value_item(actions, i), &seen);
    }
    unsigned set = 0;
    for (finding_action action = FINDING_DENY; action <= FINDING_AUDIT; action++) {
        set |= (unsigned)value_list_has(actions, str_from(finding_action_name(action))) << action;
    }
    if (!value_count(actions)) {
        field_required(errors, path, "at least one validation action is required");
    } else if (set & 1U << FINDING_DENY && set & 1U << FINDING_WARN) {
        field_invalid(errors, path, actions,
                      "must not contain both Deny and Warn (repeating the same validation failure "
                      "information in the API response and headers serves no purpose)");
    }
    return set;
}

policy_binding *binding_compile(kube_release release, policy_phase phase, value object,
                                field_errors *errors)
{
    const field_path *path = PATH_FIELD(NULL, "spec");
    value spec = value_field(object, "spec");
    value resources = value_field(spec, "matchResources");
    policy_binding binding = {.name = object_name(object),
                              .policy_name = value_field_str(spec, "policyName"),
                              .match = match_compile(errors->mem, resources, "resourceRules"),
                              .actions = value_field(spec, "validationActions")};
    if (binding.policy_name.len) {
        name_check(errors, PATH_FIELD(path, "policyName"), NAME_DNS_SUBDOMAIN, binding.policy_name);
    } else {
        field_required(errors, PATH_FIELD(path, "policyName"), "");
    }
    if (value_has(spec, "paramRef")) {
        binding.params =
            compile_param_ref(errors, PATH_FIELD(path, "paramRef"), value_field(spec, "paramRef"));
    }
    enum { SPELLED_RIGHT_SINCE = 32 };
    match_resources_validate(
        errors,
        PATH_FIELD(path, release < SPELLED_RIGHT_SINCE ? "matchResouces" : "matchResources"),
        resources);
    if (phase == PHASE_MUTATING) {
        refuse_mutating_deletes(errors, PATH_FIELD(path, "matchResources"), resources);
    } else {
        binding.action_set =
            compile_actions(errors, PATH_FIELD(path, "validationActions"), binding.actions);
    }
    return arena_copy(errors->mem, &binding, sizeof binding);
}
