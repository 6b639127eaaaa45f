/* Would the server accept a schema's x-kubernetes-validations? */
#include "admission/custom/estimate.h"
#include "admission/custom/rules.h"
#include "admission/custom/schema_check.h"
#include "base/utf8.h"
#include "cellib/environment.h"

enum { RULE_COST_LIMIT = 10000000, SCHEMA_COST_LIMIT = 100000000, COSTLIEST_SHOWN = 4 };

static bool has_line_break(str text)
{
    return str_contains(text, STR("\n")) || str_contains(text, STR("\r"));
}

static void check_entry(field_errors *errors, const field_path *path, const custom_schema *schema,
                        value entry)
{
    static const char *const reasons[] = {"FieldValueDuplicate", "FieldValueForbidden",
                                          "FieldValueInvalid", "FieldValueRequired", NULL};
    str rule = utf8_trim(value_field_str(entry, "rule"));
    value message = value_field(entry, "message");
    str words = utf8_trim(value_str(message));
    if (!rule.len) {
        field_required(errors, PATH_FIELD(path, "rule"), "rule is not specified");
    } else if (message.len && !words.len) {
        field_invalid(errors, PATH_FIELD(path, "message"), message,
                      "must be non-empty if specified");
    } else if (has_line_break(words)) {
        field_invalid(errors, PATH_FIELD(path, "message"), message, "must not contain line breaks");
    } else if (has_line_break(rule) && !words.len) {
        field_required(errors, PATH_FIELD(path, "message"),
                       "message must be specified if rule contains line breaks");
    }
    str expression = value_field_str(entry, "messageExpression");
    if (expression.len && !utf8_trim(expression).len) {
        field_required(errors, PATH_FIELD(path, "messageExpression"),
                       "messageExpression must be non-empty if specified");
    }
    field_check_choice(errors, PATH_FIELD(path, "reason"), value_field(entry, "reason"), reasons);
    value field = value_field(entry, "fieldPath");
    str problem = has_line_break(value_str(field))
                      ? STR("it has a line break")
                      : custom_follow_path(errors->mem, schema, value_str(field)).problem;
    if (problem.len) {
        field_invalid(errors, PATH_FIELD(path, "fieldPath"), field, "must be a valid path: %.*s",
                      STR_ARG(problem));
    }
}

void check_rule_entries(field_errors *errors, const schema_place *at)
{
    value entries = value_field(at->schema->source, "x-kubernetes-validations");
    for (size_t i = 0; i < value_count(entries); i++) {
        check_entry(errors, PATH_INDEX(PATH_FIELD(at->path, "x-kubernetes-validations"), i),
                    at->schema, value_item(entries, i));
    }
}

static void report_cost(field_errors *errors, const field_path *path, const char *subject,
                        uint64_t cost, uint64_t limit)
{
    double factor = (double)cost / (double)limit;
    str excess = factor > 100 ? STR("more than 100")
                              : str_format(errors->mem, "%.*f", factor < 1.5 ? 6 : 1, factor);
    field_forbidden(errors, path,
                    "%s exceeds budget by factor of %.*sx (try simplifying the rule, or adding "
                    "maxItems, maxProperties, and maxLength where arrays, maps, and strings are "
                    "declared)",
                    subject, STR_ARG(excess));
}

/* An entry's `rule` or `messageExpression`, found at `path`. */
static rule_expression check_expression(schema_check *check, const schema_place *at,
                                        const cel_type *self, value entry, const field_path *path)
{
    arena *mem = check->errors->mem;
    bool is_message = !str_is(path->name, "rule");
    value source = value_get(entry, path->name);
    bool stored = table_get(check->stored_expressions, value_str(source));
    if (!check->functions[stored]) {
        check->functions[stored] = cellib_functions(mem, check->crd->release,
                                                    CELLIB_SCHEMA_RULE | (stored ? 0 : CELLIB_NEW));
    }
    rule_compiler compiler = {mem, check->functions[stored], self, .keeps_trees = true};
    rule_expression compiled = rule_compile(&compiler, entry, is_message);
    if (compiled.error.len) {
        field_error_add(&check->rule_errors, FIELD_INVALID, path, source, compiled.error);
    }
    if (!compiled.program) {
        return compiled;
    }
    uint64_t cost = estimate_cost(mem, compiled.tree, at->schema, at->is_root);
    if (!is_message) {
        bool bounded = at->occurrences != UINT64_MAX;
        cost = cost_product(cost, bounded ? at->occurrences : schema_most_occurrences(at->schema));
    }
    if (cost > RULE_COST_LIMIT && !check->unchanged) {
        report_cost(&check->rule_errors, path,
                    is_message ? "estimated messageExpression cost" : "estimated rule cost", cost,
                    RULE_COST_LIMIT);
    }
    VECTOR_PUSH(mem, &check->costs, (rule_cost){field_path_text(mem, path), cost});
    return compiled;
}

void check_rule_expressions(schema_check *check, const schema_place *at)
{
    field_errors *errors = &check->rule_errors;
    const field_path *list = PATH_FIELD(at->path, "x-kubernetes-validations");
    const cel_type *self =
        rule_self_type(errors->mem, check->crd->release, at->schema, at->is_root);
    if (!self) {
        field_error_add(errors, FIELD_INTERNAL, list, value_absent(),
                        STR("a value of no declared type cannot have rules"));
        return;
    }
    value entries = value_field(at->schema->source, "x-kubernetes-validations");
    for (size_t i = 0; i < value_count(entries); i++) {
        const field_path *path = PATH_INDEX(list, i);
        value entry = value_item(entries, i);
        rule_expression rule = check_expression(check, at, self, entry, PATH_FIELD(path, "rule"));
        if (rule.program) {
            check_expression(check, at, self, entry, PATH_FIELD(path, "messageExpression"));
        }
        if (rule.uses_old_self && at->uncorrelated) {
            field_invalid(
                errors, PATH_FIELD(path, "rule"), value_field(entry, "rule"),
                "oldSelf cannot be used on the uncorrelatable portion of the schema within %.*s",
                STR_ARG(field_path_text(errors->mem, at->uncorrelated)));
        } else if (!rule.uses_old_self && value_has(entry, "optionalOldSelf")) {
            field_invalid(errors, PATH_FIELD(path, "optionalOldSelf"),
                          value_field(entry, "optionalOldSelf"),
                          "may not be set if oldSelf is not used in rule");
        }
    }
}

void check_total_cost(schema_check *check, const field_path *root)
{
    uint64_t total = 0;
    for (size_t i = 0; i < check->costs.count; i++) {
        total = cost_sum(total, check->costs.items[i].cost);
    }
    if (total <= SCHEMA_COST_LIMIT) {
        return;
    }
    for (size_t shown = 0; shown < COSTLIEST_SHOWN; shown++) {
        rule_cost *costliest = check->costs.items;
        for (size_t i = 1; i < check->costs.count; i++) {
            costliest =
                check->costs.items[i].cost > costliest->cost ? &check->costs.items[i] : costliest;
        }
        if (costliest->cost >= SCHEMA_COST_LIMIT / 100) {
            field_forbidden(check->errors, PATH_NAMED(NULL, costliest->field),
                            "contributed to estimated rule cost total exceeding cost limit for "
                            "entire OpenAPIv3 schema");
        }
        costliest->cost = 0;
    }
    report_cost(check->errors, root,
                "x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema",
                total, SCHEMA_COST_LIMIT);
}
