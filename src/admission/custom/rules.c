#include "admission/custom/rules.h"

#include "admission/custom/typed_value.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "cellib/environment.h"
#include "cellib/schema_types.h"
#include "kube/custom/correlation.h"

enum {
    EXPRESSION_COST_LIMIT = 1000000,
    OBJECT_COST_BUDGET = 10000000,
    LONGEST_MESSAGE = 5120,
};

static bool has_optional_old_self(value entry)
{
    return value_is_true(value_field(entry, "optionalOldSelf"));
}

const cel_type *rule_self_type(arena *mem, kube_release release, const custom_schema *schema,
                               bool is_root)
{
    return cel_schema_type(mem, release, custom_shape(mem, schema, is_root, true), STR("selfType"));
}

rule_expression rule_compile(const rule_compiler *compiler, value entry, bool is_message)
{
    arena *mem = compiler->mem;
    str source = value_field_str(entry, is_message ? "messageExpression" : "rule");
    if (!utf8_trim(source).len) {
        return (rule_expression){0};
    }
    if (!compiler->self || !compiler->functions) {
        return (rule_expression){.error = STR("a value of no declared type cannot have rules")};
    }
    const cel_variable variables[RULE_SLOTS] = {
        [SLOT_SELF] = {STR("self"), compiler->self},
        [SLOT_OLD_SELF] = {STR("oldSelf"), has_optional_old_self(entry)
                                               ? cel_optional_of(mem, compiler->self)
                                               : compiler->self},
    };
    cel_env env = {.functions = compiler->functions,
                   .variables = variables,
                   .variable_count = RULE_SLOTS,
                   .traced = compiler->keeps_trees};
    cel_compilation compiled = cel_compile(mem, &env, source);
    str prefix = is_message ? STR("messageExpression ") : STR("");
    if (compiled.stage < CEL_STAGE_PLAN) {
        return (rule_expression){
            .error = STR_CONCAT(mem, prefix, STR("compilation failed: "), compiled.error)};
    }
    if (compiled.type->kind != (is_message ? CEL_STRING : CEL_BOOL)) {
        return (rule_expression){.error = is_message
                                              ? STR("messageExpression must evaluate to a string")
                                              : STR("cel expression must evaluate to a bool")};
    }
    rule_expression result = {.program = compiled.program,
                              .uses_old_self = compiled.slots_used & (1U << SLOT_OLD_SELF),
                              .tree = compiled.tree};
    if (!compiled.program) {
        result.error = STR_CONCAT(mem, is_message ? prefix : STR("program "),
                                  STR("instantiation failed: "), compiled.error);
    }
    return result;
}

typedef struct rule {
    value entry;
    rule_expression condition;
    const cel_program *message; /* or NULL */
} rule;

typedef struct rule_set {
    VECTOR(rule) rules;
    bool uses_old_self;
} rule_set;

typedef struct rule_source {
    const kube_crd *crd;
    const cel_functions *functions;
    const custom_schema *schema;
    bool is_root;
} rule_source;

static const void *index_functions(arena *mem, const void *crd)
{
    return cellib_functions(mem, ((const kube_crd *)crd)->release, CELLIB_SCHEMA_RULE);
}

static const void *compile_rules(arena *mem, const void *context)
{
    const rule_source *source = context;
    rule_compiler compiler = {
        .mem = mem,
        .functions = source->functions,
        .self = rule_self_type(mem, source->crd->release, source->schema, source->is_root),
    };
    rule_set set = {0};
    FOR_EACH_ITEM (entry, value_field(source->schema->source, "x-kubernetes-validations")) {
        rule compiled = {*entry, rule_compile(&compiler, *entry, false),
                         rule_compile(&compiler, *entry, true).program};
        VECTOR_PUSH(mem, &set.rules, compiled);
        set.uses_old_self = set.uses_old_self || compiled.condition.uses_old_self;
    }
    return arena_copy(mem, &set, sizeof set);
}

typedef struct rule_runner {
    field_errors *errors;
    str_list *warnings;
    const kube_crd *crd;
    int64_t budget; /* negative once no more rules may run */
} rule_runner;

/* A value whose schema has rules. */
typedef struct rule_site {
    const field_path *path;
    correlation *pair;
    correlation *ratchet; /* the nearest value, here or above, with a counterpart; or NULL */
    value self;
    value old_self; /* absent if there is none */
} rule_site;

static void report(const rule_runner *runner, const rule_site *site, const field_path *path,
                   field_fault fault, str detail)
{
    value type = value_string(value_field_str(site->pair->schema->source, "type"));
    bool shows_type = fault == FIELD_INVALID || fault == FIELD_DUPLICATE;
    field_error_add(runner->errors, fault, path, shows_type ? type : value_absent(), detail);
}

static void stop(rule_runner *runner, const rule_site *site, str detail)
{
    report(runner, site, site->path, FIELD_INVALID, detail);
    runner->budget = -1;
}

/* Absent when the budget is spent. */
static value evaluate(rule_runner *runner, const cel_program *program, value self, value old_self)
{
    value slots[RULE_SLOTS] = {[SLOT_SELF] = self, [SLOT_OLD_SELF] = old_self};
    cel_run run = {.mem = runner->errors->mem, .cost_limit = EXPRESSION_COST_LIMIT, .slots = slots};
    value result = cel_eval(program, &run);
    if (run.cost > (uint64_t)runner->budget) {
        return value_absent();
    }
    runner->budget -= (int64_t)run.cost;
    return result;
}

static bool passed_cost_limit(arena *mem, value result)
{
    return cel_is_error(result) && str_has_prefix(cel_error_text(mem, result),
                                                  STR("operation cancelled: actual cost limit"));
}

static str rule_description(value entry)
{
    str message = value_field_str(entry, "message");
    return utf8_trim(message.len ? message : value_field_str(entry, "rule"));
}

static field_fault fault_of(value entry)
{
    static const field_fault faults[] = {FIELD_FORBIDDEN, FIELD_REQUIRED, FIELD_DUPLICATE};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        if (value_is_text(value_field(entry, "reason"), field_fault_reason(faults[i]))) {
            return faults[i];
        }
    }
    return FIELD_INVALID;
}

/* A message expression that runs too long ends the validation; any other failure is passed over. */
static str failure_message(rule_runner *runner, const rule_site *site, const rule *failed)
{
    arena *mem = runner->errors->mem;
    value result = failed->message ? evaluate(runner, failed->message, site->self, site->old_self)
                                   : value_null();
    if (result.kind == VALUE_ABSENT) {
        runner->budget = -1;
        return STR("messageExpression evaluation failed due to running out of cost budget, no "
                   "further validation rules will be run");
    }
    if (passed_cost_limit(mem, result)) {
        runner->budget = -1;
        return STR_CONCAT(mem,
                          STR("no further validation rules will be run due to call cost exceeds "
                              "limit for messageExpression: "),
                          str_quote(mem, value_field_str(failed->entry, "messageExpression")));
    }
    str message = utf8_trim(value_str(result));
    if (message.len && message.len <= LONGEST_MESSAGE && !str_contains(message, STR("\n"))) {
        return message;
    }
    return STR_CONCAT(
        mem, value_field_str(failed->entry, "message").len ? STR("") : STR("failed rule: "),
        rule_description(failed->entry));
}

static void report_failure(rule_runner *runner, const rule_site *site, const rule *failed)
{
    field_errors *errors = runner->errors;
    str message = failure_message(runner, site, failed);
    str field = custom_follow_path(errors->mem, site->pair->schema,
                                   value_field_str(failed->entry, "fieldPath"))
                    .field;
    size_t count = errors->count;
    report(runner, site, field.len ? PATH_NAMED(site->path, field) : site->path,
           runner->budget < 0 ? FIELD_INVALID : fault_of(failed->entry), message);
    if (errors->count == count) {
        return;
    }
    field_error *error = &errors->items[count];
    if (runner->crd->release >= 35 && error->shown.kind != VALUE_ABSENT && runner->budget >= 0) {
        value now = site->pair->now;
        error->shown = now.kind == VALUE_MAP || now.kind == VALUE_LIST ? value_absent() : now;
    }
    if (runner->warnings && !failed->condition.uses_old_self &&
        correlation_is_unchanged(errors->mem, site->ratchet)) {
        errors->count = count;
        error->detail = error->fault == FIELD_DUPLICATE ? STR("") : error->detail;
        field_errors forgiven = {errors->mem, error, 1, 1};
        VECTOR_PUSH(errors->mem, runner->warnings, field_errors_text(&forgiven));
    }
}

static void report_error(rule_runner *runner, const rule_site *site, value entry, value error)
{
    arena *mem = runner->errors->mem;
    str text = cel_error_text(mem, error);
    const char *cause = " evaluating rule: ";
    bool quoted = true;
    if (passed_cost_limit(mem, error)) {
        cause =
            ": no further validation rules will be run due to call cost exceeds limit for rule: ";
        runner->budget = -1;
    } else if (str_has_prefix(text, STR("no such overload"))) {
        cause = ": call arguments did not match a supported operator, function or macro signature "
                "for rule: ";
    } else {
        quoted = false;
    }
    str quote = quoted ? STR("'") : STR("");
    report(runner, site, site->path, FIELD_INVALID,
           STR_CONCAT(mem, quote, text, quote, str_from(cause), rule_description(entry)));
}

static void run_rule(rule_runner *runner, const rule_site *site, const rule *current)
{
    arena *mem = runner->errors->mem;
    if (current->condition.error.len) {
        report(runner, site, site->path, FIELD_INVALID,
               STR_CONCAT(mem, STR("rule compile error: "), current->condition.error));
        return;
    }
    value old_self = site->old_self;
    if (current->condition.uses_old_self && has_optional_old_self(current->entry)) {
        old_self = old_self.kind == VALUE_ABSENT
                       ? cel_none()
                       : cel_some(mem, custom_optional_content(mem, site->pair->schema,
                                                               site->pair->before));
    }
    if (!current->condition.program ||
        (current->condition.uses_old_self && old_self.kind == VALUE_ABSENT)) {
        return;
    }
    value result = evaluate(runner, current->condition.program, site->self, old_self);
    if (result.kind == VALUE_ABSENT) {
        stop(runner, site,
             STR("validation failed due to running out of cost budget, no further validation rules "
                 "will be run"));
    } else if (cel_is_error(result)) {
        report_error(runner, site, current->entry, result);
    } else if (!value_is_true(result)) {
        report_failure(runner, site, current);
    }
}

static void run_rules(rule_runner *runner, rule_site site)
{
    arena *mem = runner->errors->mem;
    const kube_crd *crd = runner->crd;
    const custom_schema *schema = site.pair->schema;
    rule_source source = {crd, lazy_get(crd->pool, crd->rule_functions, index_functions, crd),
                          schema, .is_root = !site.path};
    const rule_set *set = lazy_get(crd->pool, &schema->slots->rules, compile_rules, &source);
    if (!set) {
        stop(runner, &site, STR("rule compiler initialization error: out of memory"));
        return;
    }
    site.self = custom_typed_value(mem, schema, site.pair->now);
    if (set->uses_old_self && value_is_set(site.pair->before)) {
        site.old_self = custom_typed_value(mem, schema, site.pair->before);
    }
    for (size_t i = 0; i < set->rules.count && runner->budget >= 0; i++) {
        run_rule(runner, &site, &set->rules.items[i]);
    }
}

static bool has_rules_within(const custom_schema *schema)
{
    return schema && (schema->within & CUSTOM_RULES);
}

static void visit(rule_runner *runner, const field_path *path, correlation *pair,
                  correlation *ratchet)
{
    if (!has_rules_within(pair->schema) || !value_is_set(pair->now) || runner->budget < 0) {
        return;
    }
    if (pair->before.kind != VALUE_ABSENT) {
        ratchet = pair;
    }
    if (custom_has(pair->schema, CUSTOM_RULES)) {
        run_rules(runner, (rule_site){.path = path, .pair = pair, .ratchet = ratchet});
    }
    if (pair->now.kind == VALUE_LIST && has_rules_within(pair->schema->items)) {
        for (size_t i = 0; i < pair->now.len; i++) {
            correlation item = correlate_item(runner->errors->mem, pair, i);
            visit(runner, PATH_INDEX(path, i), &item, ratchet);
        }
    }
    FOR_EACH_MEMBER (member, pair->now) {
        field_path step = custom_member_path(path, pair->schema, value_str(member->key));
        correlation part = correlate_member(pair, member);
        visit(runner, &step, &part, ratchet);
    }
}

void rules_check(field_errors *errors, const field_path *path, const kube_crd *crd,
                 const custom_schema *schema, value data, value old_data, str_list *warnings)
{
    rule_runner runner = {errors, warnings, crd, OBJECT_COST_BUDGET};
    correlation pair = {.schema = schema, .now = data, .before = old_data};
    visit(&runner, path, &pair, NULL);
}
