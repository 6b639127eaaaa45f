/* status.typeChecking: a policy's validations, checked once for each kind that its rules name
 * without a wildcard, with the objects and the parameters typed after their schemas. */
#include "lint/parts.h"

#include "cellib/schema_types.h"

enum {
    MOST_KINDS_OF_A_RULE = 10,      /* a rule that reaches this many is the last to be read */
    UNKNOWN_PARAMS_ARE_DYNAMIC = 36 /* before this release, they are undeclared */
};

typedef struct typed_kind {
    const kube_kind *kind;
    cel_env env;
} typed_kind;

typedef VECTOR(typed_kind) typed_kinds;

/* Sorted. A wildcard among groups or versions spoils them all; a resource spoils only itself. */
static str_list plain_names(arena *mem, value rule, const char *field)
{
    bool of_resources = !strcmp(field, "resources");
    str_list names = {0};
    FOR_EACH_ITEM (item, value_field(rule, field)) {
        str name = value_str(*item);
        if (!str_contains(name, STR("*")) && !(of_resources && str_contains(name, STR("/")))) {
            VECTOR_PUSH(mem, &names, name);
        } else if (!of_resources) {
            return (str_list){0};
        }
    }
    str_list_sort(&names);
    return names;
}

/* False if no more rules are to be read. */
static bool add_rule_kinds(const lint_job *job, value rule, kind_list *kinds)
{
    str_list groups = plain_names(job->mem, rule, "apiGroups");
    str_list versions = plain_names(job->mem, rule, "apiVersions");
    str_list resources = plain_names(job->mem, rule, "resources");
    size_t most = kinds->count + MOST_KINDS_OF_A_RULE;
    for (size_t i = 0; i < groups.count * versions.count && kinds->count < most; i++) {
        group_version within = {groups.items[i / versions.count],
                                versions.items[i % versions.count]};
        for (size_t j = 0; j < resources.count && kinds->count < most; j++) {
            add_kinds_named(job, within, resources.items[j], true, kinds);
        }
    }
    kinds->count = MIN_OF(kinds->count, most);
    return kinds->count < most;
}

static int compare_kinds(const void *a, const void *b)
{
    const kube_kind *left = *(const kube_kind *const *)a;
    const kube_kind *right = *(const kube_kind *const *)b;
    int order = str_compare(left->group, right->group);
    order = order ? order : str_compare(left->version, right->version);
    return order ? order : str_compare(left->kind, right->kind);
}

/* The server ends a type's name with the clock's nanoseconds, so no two are the same type. */
static const cel_type *type_of_kind(const lint_job *job, const kube_kind *kind, str serial)
{
    return kind && kind->schema ? cel_schema_type(job->mem, job->state->release, kind->schema,
                                                  STR_CONCAT(job->mem, kind->kind, serial))
                                : NULL;
}

static const cel_type *params_type(const lint_job *job, const admission_policy *policy)
{
    if (!policy->param_kind.len) {
        return NULL;
    }
    const cel_type *type = type_of_kind(
        job, state_kind(job->state, policy->param_api_version, policy->param_kind), STR("1"));
    return type || job->state->release < UNKNOWN_PARAMS_ARE_DYNAMIC ? type : &cel_dyn;
}

/* Without variables if the kind has no type, or memory has run out. */
static cel_env typed_environment(const lint_job *job, const kube_kind *kind, const cel_type *params)
{
    const variable_list *variables = &job->subject->policy->variables;
    const cel_type *object = type_of_kind(job, kind, STR("0"));
    cel_variable *inputs = ARENA_ARRAY(job->mem, cel_variable, INPUT_COUNT);
    cel_definition *definitions = ARENA_ARRAY(job->mem, cel_definition, variables->bodies.count);
    if (!object || !inputs || !definitions) {
        return (cel_env){0};
    }
    inputs_declare(inputs, true, true);
    inputs[INPUT_OBJECT].type = inputs[INPUT_OLD_OBJECT].type = object;
    inputs[INPUT_PARAMS].type = params;
    inputs[INPUT_REQUEST_AUTHORIZER].type = NULL;
    cel_env env = {job->functions, inputs, INPUT_COUNT, true, .definitions = definitions};
    /* A variable's own issues are never shown: one that has any is dynamic. */
    for (size_t i = 0; i < variables->bodies.count; i++) {
        definitions[i] = (cel_definition){
            .name = variables->definitions.items[i].name,
            .program = cel_compile(job->mem, &env, variables->bodies.items[i].source).program};
        env.definition_count++;
    }
    return env;
}

static typed_kinds kinds_to_check(const lint_job *job, const admission_policy *policy)
{
    kind_list kinds = {0};
    const match_rules *rules = &policy->match.rules;
    for (size_t i = 0; i < rules->count && add_rule_kinds(job, rules->items[i].source, &kinds);) {
        i++;
    }
    VECTOR_SORT(&kinds, compare_kinds);
    const cel_type *params = params_type(job, policy);
    typed_kinds typed = {0};
    for (size_t i = 0; i < kinds.count; i++) {
        const kube_kind *kind = kinds.items[i];
        cel_env env =
            i && kind == kinds.items[i - 1] ? (cel_env){0} : typed_environment(job, kind, params);
        if (env.variables) {
            VECTOR_PUSH(job->mem, &typed, (typed_kind){kind, env});
        }
    }
    return typed;
}

static void check_expression(const lint_job *job, const typed_kinds *kinds, const expression *expr,
                             arena *scratch)
{
    lint_finding finding = {LINT_TYPE_WARNING, .field = expr->field};
    buffer text = buffer_make(job->mem);
    for (size_t i = 0; expr->program && i < kinds->count; i++) {
        const kube_kind *kind = kinds->items[i].kind;
        arena_reset(scratch);
        cel_compilation result = cel_check(scratch, &kinds->items[i].env, expr->source);
        if (!result.error.len) {
            continue;
        }
        if (!text.len && result.issues.list.count) {
            finding.text_line = str_line_at(expr->source, result.issues.list.items[0].at);
        }
        buffer_add_format(&text, "%s%.*s/%.*s, Kind=%.*s: ", text.len ? "\n" : "",
                          STR_ARG(kind->group), STR_ARG(kind->version), STR_ARG(kind->kind));
        buffer_add(&text, result.error);
        buffer_add_byte(&text, '\n');
    }
    if (text.len) {
        finding.message = buffer_str(&text);
        VECTOR_PUSH(job->mem, job->findings, finding);
    }
}

void add_type_warnings(const lint_job *job)
{
    const admission_policy *policy = job->subject->policy;
    if (!policy || !policy->validations.count) {
        return;
    }
    typed_kinds kinds = kinds_to_check(job, policy);
    arena scratch = arena_make(job->mem->limit);
    for (size_t i = 0; i < policy->validations.count; i++) {
        check_expression(job, &kinds, &policy->validations.items[i].test, &scratch);
        check_expression(job, &kinds, &policy->validations.items[i].message_expression, &scratch);
    }
    arena_free(&scratch);
}
