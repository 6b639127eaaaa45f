#include "admission/expression/expression.h"

#include "admission/expression/patch_types.h"
#include "base/utf8.h"
#include "cellib/environment.h"
#include "kube/syntax/names.h"

enum { MOST_CONDITIONS = 64 };

static const struct {
    const cel_type *results[2]; /* none: anything */
    const char *when_blank;
    bool no_authorizer;
    bool no_variables;
    bool patch_types;
} roles[] = {
    [ROLE_CONDITION] = {.results = {&cel_bool}, .when_blank = "", .no_variables = true},
    [ROLE_VARIABLE] = {.when_blank = "expression is not specified"},
    [ROLE_VALIDATION] = {.results = {&cel_bool}, .when_blank = "expression is not specified"},
    [ROLE_MESSAGE] = {.results = {&cel_string},
                      .when_blank = "must be non-empty if specified",
                      .no_authorizer = true},
    [ROLE_ANNOTATION] = {.results = {&cel_string, &cel_null},
                         .when_blank = "valueExpression is not specified"},
    [ROLE_APPLY_CONFIGURATION] = {.results = {&patch_object_type},
                                  .when_blank = "",
                                  .patch_types = true},
    [ROLE_JSON_PATCH] = {.results = {CEL_LIST_OF(&json_patch_type)},
                         .when_blank = "",
                         .patch_types = true},
};

static const cel_functions *functions_for(const expression_scope *scope, expression_role role,
                                          bool stored)
{
    expression_libraries *libraries = scope->libraries;
    unsigned flags = (stored ? 0 : CELLIB_NEW) | (roles[role].patch_types ? CELLIB_MUTATION : 0);
    if (!libraries->by_flags[flags]) {
        libraries->by_flags[flags] = cellib_functions(libraries->mem, libraries->release, flags);
    }
    return libraries->by_flags[flags];
}

static cel_compilation compile_in(const expression_scope *scope, expression_role role, str source,
                                  bool stored)
{
    cel_variable inputs[INPUT_COUNT];
    inputs_declare(inputs, scope->has_params, !roles[role].no_authorizer);
    cel_env env = {
        .functions = functions_for(scope, role, stored),
        .variables = inputs,
        .variable_count = INPUT_COUNT,
        .has_definitions = scope->has_variables && !roles[role].no_variables,
        .definitions = scope->variables.definitions.items,
        .definition_count = scope->variables.definitions.count,
        .traced = scope->libraries->traced,
        .sharing = scope->libraries->sharing,
        .find_type = roles[role].patch_types ? find_patch_type : NULL,
    };
    return env.functions ? cel_compile(scope->errors->mem, &env, source)
                         : (cel_compilation){.error = STR("out of memory")};
}

static bool holds_text(value tree, str text)
{
    FOR_EACH_ITEM (item, tree) {
        if (holds_text(*item, text)) {
            return true;
        }
    }
    FOR_EACH_MEMBER (member, tree) {
        if (holds_text(member->value, text)) {
            return true;
        }
    }
    return tree.kind == VALUE_STRING && str_equal(value_str(tree), text);
}

/* Empty if the role takes this result. */
static str result_problem(arena *mem, expression_role role, const cel_type *result)
{
    const cel_type *const *wanted = roles[role].results;
    if (!wanted[0] || cel_type_equal(result, wanted[0]) ||
        (wanted[1] && cel_type_equal(result, wanted[1]))) {
        return STR("");
    }
    str choices = cel_type_text(mem, wanted[0]);
    choices = wanted[1] ? STR_CONCAT(mem, STR("one of ["), choices, STR(" null_type]")) : choices;
    return STR_CONCAT(mem, STR("must evaluate to "), choices, STR(" but got "),
                      cel_type_text(mem, result));
}

expression expression_compile(expression_scope *scope, expression_role role, const field_path *path,
                              value source)
{
    field_errors *errors = scope->errors;
    expression compiled = {.role = role, .source = value_str(source)};
    if (!utf8_trim(compiled.source).len) {
        field_required(errors, path, roles[role].when_blank);
        return compiled;
    }
    bool stored = value_is_set(scope->stored) && holds_text(scope->stored, compiled.source);
    cel_compilation result = compile_in(scope, role, compiled.source, stored);
    str problem = result.stage < CEL_STAGE_PLAN
                      ? STR_CONCAT(errors->mem, STR("compilation failed: "), result.error)
                      : result_problem(errors->mem, role, result.type);
    if (problem.len) {
        field_error_add(errors, FIELD_INVALID, path, source, problem);
    } else if (!result.program) {
        field_error_add(
            errors, FIELD_INTERNAL, path, value_absent(),
            STR_CONCAT(errors->mem, STR("program instantiation failed: "), result.error));
    } else {
        compiled.program = result.program;
        compiled.tree = result.tree;
        compiled.field = result.tree ? field_path_text(errors->mem, path) : STR("");
        scope->inputs_used |= result.slots_used;
    }
    return compiled;
}

condition_list conditions_compile(expression_scope *scope, const field_path *path, value parent)
{
    field_errors *errors = scope->errors;
    value sources = value_field(parent, "matchConditions");
    path = PATH_FIELD(path, "matchConditions");
    if (value_count(sources) > MOST_CONDITIONS) {
        field_too_many(errors, path, value_count(sources), MOST_CONDITIONS);
    }
    condition_list conditions = {0};
    table seen = {0};
    for (size_t i = 0; i < value_count(sources); i++) {
        const field_path *at = PATH_INDEX(path, i);
        value name = value_field(value_item(sources, i), "name");
        expression test = expression_compile(scope, ROLE_CONDITION, PATH_FIELD(at, "expression"),
                                             value_field(value_item(sources, i), "expression"));
        VECTOR_PUSH(errors->mem, &conditions, (match_condition){value_str(name), test});
        if (!value_str(name).len) {
            field_required(errors, PATH_FIELD(at, "name"), "");
        } else {
            name_check(errors, PATH_FIELD(at, "name"), NAME_QUALIFIED, value_str(name));
            field_check_unique(errors, PATH_FIELD(at, "name"), name, &seen);
        }
    }
    return conditions;
}

static bool is_cel_identifier(str name)
{
    return name_is_valid(NAME_C_IDENTIFIER, name) &&
           !STR_IS_ANY(name, "as", "break", "const", "continue", "else", "false", "for", "function",
                       "if", "import", "in", "let", "loop", "namespace", "null", "package",
                       "return", "true", "var", "void", "while");
}

void variables_compile(expression_scope *scope, const field_path *path, value parent)
{
    field_errors *errors = scope->errors;
    value sources = value_field(parent, "variables");
    for (size_t i = 0; i < value_count(sources); i++) {
        const field_path *at = PATH_INDEX(PATH_FIELD(path, "variables"), i);
        value name = value_field(value_item(sources, i), "name");
        if (!utf8_trim(value_str(name)).len) {
            field_required(errors, PATH_FIELD(at, "name"), "name is not specified");
        } else if (!is_cel_identifier(value_str(name))) {
            field_invalid(errors, PATH_FIELD(at, "name"), name, "must be a valid CEL identifier");
        }
        expression body = expression_compile(scope, ROLE_VARIABLE, PATH_FIELD(at, "expression"),
                                             value_field(value_item(sources, i), "expression"));
        VECTOR_PUSH(errors->mem, &scope->variables.bodies, body);
        VECTOR_PUSH(errors->mem, &scope->variables.definitions,
                    (cel_definition){.name = value_str(name), .program = body.program});
    }
}
