#include "admission/policy/policy.h"

#include "admission/object.h"
#include "base/utf8.h"
#include "kube/object.h"
#include "kube/syntax/names.h"

enum { MOST_ANNOTATIONS = 20, LONGEST_ANNOTATION_EXPRESSION = 5 * 1024 };

const char *const failure_policies[] = {"Fail", "Ignore", NULL};
const char *const reinvocation_policies[] = {"IfNeeded", "Never", NULL};

/* The first is the default. */
static const char *const reasons[] = {"Invalid", "Forbidden", "RequestEntityTooLarge", NULL};
static const int reason_codes[] = {422, 403, 413};

static const char *const patch_types[] = {"ApplyConfiguration", "JSONPatch", NULL};
static const struct {
    const char *field;
    expression_role role;
} patch_forms[] = {{"applyConfiguration", ROLE_APPLY_CONFIGURATION},
                   {"jsonPatch", ROLE_JSON_PATCH}};

bool kind_has_phase(const kube_kind *kind, str ending, policy_phase *phase)
{
    str name = kind->kind;
    *phase = str_take_prefix(&name, STR("Mutating")) ? PHASE_MUTATING : PHASE_VALIDATING;
    return (*phase == PHASE_MUTATING || str_take_prefix(&name, STR("Validating"))) &&
           str_equal(name, ending) && str_is(kind->group, ADMISSION_GROUP);
}

bool kind_is_policy(const kube_kind *kind, policy_phase *phase)
{
    return kind_has_phase(kind, STR("AdmissionPolicy"), phase);
}

bool kind_is_binding(const kube_kind *kind, policy_phase *phase)
{
    return kind_has_phase(kind, STR("AdmissionPolicyBinding"), phase);
}

void refuse_mutating_deletes(field_errors *errors, const field_path *path, value resources)
{
    static const char *const mutable[] = {"*", "CONNECT", "CREATE", "UPDATE", NULL};
    FOR_EACH_ITEM (rule, value_field(resources, "resourceRules")) {
        FOR_EACH_ITEM (operation, value_field(*rule, "operations")) {
            field_check_choice(errors, PATH_FIELD(path, "resourceRules.operations"), *operation,
                               mutable);
        }
    }
}

static void check_param_kind(field_errors *errors, const field_path *path,
                             const admission_policy *policy)
{
    const field_path *at = PATH_FIELD(path, "apiVersion");
    group_version parts = split_api_version(policy->param_api_version);
    if (!policy->param_api_version.len) {
        field_required(errors, at, "");
    } else if (!parts.version.len) {
        field_invalid(errors, at, value_string(policy->param_api_version),
                      "version must be specified");
    } else if (!parts.group.len || name_check(errors, at, NAME_DNS_SUBDOMAIN, parts.group)) {
        name_check(errors, at, NAME_DNS_1035_LABEL, parts.version);
    }
    if (!policy->param_kind.len) {
        field_required(errors, PATH_FIELD(path, "kind"), "");
    } else if (!name_is_valid(NAME_DNS_1035_LABEL, str_to_lower(errors->mem, policy->param_kind))) {
        field_invalid(errors, PATH_FIELD(path, "kind"), value_string(policy->param_kind),
                      "may have mixed case, but should otherwise be a DNS-1035 label");
    }
}

static void compile_constraints(field_errors *errors, const field_path *path, value constraints,
                                admission_policy *policy)
{
    match_resources_validate(errors, path, constraints);
    if (!value_is_set(constraints)) {
        field_required(errors, path, "");
    } else if (!value_count(value_field(constraints, "resourceRules"))) {
        field_required(errors, PATH_FIELD(path, "resourceRules"), "");
    }
    policy->match = match_compile(errors->mem, constraints, "resourceRules");
}

static str checked_message(field_errors *errors, const field_path *path, value source, str test)
{
    value given = value_field(source, "message");
    str message = utf8_trim(value_str(given));
    if (value_str(given).len && !message.len) {
        field_invalid(errors, path, given, "must be non-empty if specified");
    } else if (str_contains(message, STR("\n")) || str_contains(message, STR("\r"))) {
        field_invalid(errors, path, given, "must not contain line breaks");
    }
    return message.len ? message
                       : STR_CONCAT(errors->mem, STR("failed expression: "), utf8_trim(test));
}

static policy_validation compile_validation(expression_scope *scope, const field_path *path,
                                            value source)
{
    policy_validation rule = {.reason = reasons[0], .code = reason_codes[0]};
    rule.test = expression_compile(scope, ROLE_VALIDATION, PATH_FIELD(path, "expression"),
                                   value_field(source, "expression"));
    if (value_has(source, "messageExpression")) {
        rule.message_expression =
            expression_compile(scope, ROLE_MESSAGE, PATH_FIELD(path, "messageExpression"),
                               value_field(source, "messageExpression"));
    }
    rule.message =
        checked_message(scope->errors, PATH_FIELD(path, "message"), source, rule.test.source);
    value reason = value_field(source, "reason");
    field_check_choice(scope->errors, PATH_FIELD(path, "reason"), reason, reasons);
    for (size_t i = 0; reasons[i]; i++) {
        if (value_is_text(reason, reasons[i])) {
            rule.reason = reasons[i];
            rule.code = reason_codes[i];
        }
    }
    return rule;
}

static policy_annotation compile_annotation(expression_scope *scope, const field_path *path,
                                            str policy_name, value source)
{
    field_errors *errors = scope->errors;
    policy_annotation annotation = {
        .key = STR_CONCAT(errors->mem, policy_name, STR("/"), value_field_str(source, "key"))};
    name_check(errors, PATH_FIELD(path, "key"), NAME_QUALIFIED, annotation.key);
    const field_path *at = PATH_FIELD(path, "valueExpression");
    value text = value_field(source, "valueExpression");
    if (utf8_trim(value_str(text)).len > LONGEST_ANNOTATION_EXPRESSION) {
        field_required(errors, at, "must not exceed 5120 bytes in length");
    } else {
        annotation.text = expression_compile(scope, ROLE_ANNOTATION, at, text);
    }
    return annotation;
}

static void compile_validating(expression_scope *scope, const field_path *path, value spec,
                               admission_policy *policy)
{
    field_errors *errors = scope->errors;
    value validations = value_field(spec, "validations");
    value annotations = value_field(spec, "auditAnnotations");
    const field_path *validations_at = PATH_FIELD(path, "validations");
    const field_path *annotations_at = PATH_FIELD(path, "auditAnnotations");
    if (!value_count(validations) && !value_count(annotations)) {
        const char *detail = "validations or auditAnnotations must contain at least one item";
        field_required(errors, validations_at, detail);
        field_required(errors, annotations_at, detail);
    }
    for (size_t i = 0; i < value_count(validations); i++) {
        policy_validation rule =
            compile_validation(scope, PATH_INDEX(validations_at, i), value_item(validations, i));
        policy->has_message_expressions |= rule.message_expression.program != NULL;
        VECTOR_PUSH(errors->mem, &policy->validations, rule);
    }
    if (value_count(annotations) > MOST_ANNOTATIONS) {
        field_invalid(errors, annotations_at, value_absent(),
                      "must not have more than %d auditAnnotations", MOST_ANNOTATIONS);
    }
    table seen = {0};
    for (size_t i = 0; i < value_count(annotations); i++) {
        const field_path *at = PATH_INDEX(annotations_at, i);
        value source = value_item(annotations, i);
        VECTOR_PUSH(errors->mem, &policy->annotations,
                    compile_annotation(scope, at, policy->name, source));
        field_check_unique(errors, PATH_FIELD(at, "key"), value_field(source, "key"), &seen);
    }
}

static expression compile_mutation(expression_scope *scope, const field_path *path, value source)
{
    field_errors *errors = scope->errors;
    expression mutation = {0};
    value type = value_field(source, "patchType");
    if (!field_require_choice(errors, PATH_FIELD(path, "patchType"), type, patch_types)) {
        return mutation;
    }
    for (size_t i = 0; i < COUNT_OF(patch_forms); i++) {
        const field_path *at = PATH_FIELD(path, patch_forms[i].field);
        value form = value_field(source, patch_forms[i].field);
        bool chosen = value_is_text(type, patch_types[i]);
        if (chosen && value_is_set(form)) {
            mutation = expression_compile(scope, patch_forms[i].role, PATH_FIELD(at, "expression"),
                                          value_field(form, "expression"));
        } else if (chosen || value_is_set(form)) {
            field_error_add(errors, chosen ? FIELD_REQUIRED : FIELD_INVALID, at, value_absent(),
                            STR_CONCAT(errors->mem, chosen ? STR("must") : STR("must not"),
                                       STR(" be specified when patchType is "), value_str(type)));
        }
    }
    return mutation;
}

static void compile_mutating(expression_scope *scope, const field_path *path, value spec,
                             admission_policy *policy)
{
    field_errors *errors = scope->errors;
    refuse_mutating_deletes(errors, PATH_FIELD(path, "matchConstraints"),
                            value_field(spec, "matchConstraints"));
    value mutations = value_field(spec, "mutations");
    const field_path *at = PATH_FIELD(path, "mutations");
    if (!value_count(mutations)) {
        field_required(errors, at, "mutations must contain at least one item");
    }
    for (size_t i = 0; i < value_count(mutations); i++) {
        VECTOR_PUSH(errors->mem, &policy->mutations,
                    compile_mutation(scope, PATH_INDEX(at, i), value_item(mutations, i)));
    }
    value reinvocation = value_field(spec, "reinvocationPolicy");
    field_require_choice(errors, PATH_FIELD(path, "reinvocationPolicy"), reinvocation,
                         reinvocation_policies);
    policy->reinvokes = value_is_text(reinvocation, "IfNeeded");
}

admission_policy *policy_compile(expression_libraries *libraries, policy_phase phase, value object,
                                 value old_object, field_errors *errors)
{
    admission_policy *policy = ARENA_NEW(errors->mem, admission_policy);
    if (!policy) {
        return NULL;
    }
    const field_path *path = PATH_FIELD(NULL, "spec");
    value spec = value_field(object, "spec");
    value failure_policy = value_field(spec, "failurePolicy");
    value param_kind = value_field(spec, "paramKind");
    policy->name = object_name(object);
    policy->fails_closed = !value_is_text(failure_policy, "Ignore");
    policy->param_api_version = value_field_str(param_kind, "apiVersion");
    policy->param_kind = value_field_str(param_kind, "kind");
    field_check_choice(errors, PATH_FIELD(path, "failurePolicy"), failure_policy, failure_policies);
    if (value_is_set(param_kind)) {
        check_param_kind(errors, PATH_FIELD(path, "paramKind"), policy);
    }
    compile_constraints(errors, PATH_FIELD(path, "matchConstraints"),
                        value_field(spec, "matchConstraints"), policy);

    expression_scope scope = {
        .errors = errors,
        .libraries = libraries,
        .has_params = value_is_set(param_kind),
        .has_variables = phase == PHASE_MUTATING || value_has(spec, "variables"),
        .stored = value_field(old_object, "spec"),
    };
    policy->conditions = conditions_compile(&scope, path, spec);
    variables_compile(&scope, path, spec);
    (phase == PHASE_MUTATING ? compile_mutating : compile_validating)(&scope, path, spec, policy);
    policy->variables = scope.variables;
    policy->inputs_used = scope.inputs_used;
    return policy;
}
