#include "admission/trace/coverage.h"

#include "admission/engine_parts.h"
#include "admission/trace/journal.h"
#include "admission/window/model.h"
#include "base/file_replace.h"
#include "input/text_lines.h"
#include "kube/object.h"

/* One policy or window whose points are being added. */
typedef struct survey {
    coverage *seen;
    const admission_engine *engine;
    const input_object *object;
    str file;
    str name;
    size_t count; /* of its points so far */
    const expression *within;
    const uint32_t *lines; /* of each byte of `within` */
} survey;

#define ADDRESS_KEY(pointer) ((str){(const char *)&(pointer), sizeof(pointer)})

static str named_key(arena *mem, const admission_engine *engine, str name, str part)
{
    return STR_CONCAT(mem, ADDRESS_KEY(engine), name, STR("/"), part);
}

static str entry_key(arena *mem, finding_action action, str name)
{
    return STR_CONCAT(mem, str_from(finding_action_name(action)), STR(" "), name);
}

static void add_point(survey *job, str identity, coverage_point fresh)
{
    coverage *seen = job->seen;
    fresh.file = job->file;
    fresh.policy = job->name;
    fresh.number = job->count++;
    str place = str_format(seen->mem, "%.*s:%u:%.*s:%zu", STR_ARG(job->file), job->object->line,
                           STR_ARG(job->name), fresh.number);
    coverage_point *point = table_get(&seen->by_place, place);
    if (!point) {
        point = arena_copy(seen->mem, &fresh, sizeof fresh);
        if (!point) {
            return;
        }
        table_put(seen->mem, &seen->by_place, place, point);
        VECTOR_PUSH(seen->mem, &seen->points, point);
    }
    table_put(seen->mem, &seen->by_identity, str_copy(seen->mem, identity), point);
}

static void add_test(survey *job, coverage_sort sort, const cel_expr *expr)
{
    bool constant = expr->kind == CEL_EXPR_LITERAL;
    add_point(job, ADDRESS_KEY(expr),
              (coverage_point){.sort = sort,
                               .line = job->lines[expr->start],
                               .text = str_slice(job->within->source, expr->start, expr->end),
                               .wanted = {!constant || value_is_false(expr->constant),
                                          !constant || value_is_true(expr->constant)}});
}

static bool is_logic(const cel_expr *expr)
{
    return expr->op == CEL_OP_AND || expr->op == CEL_OP_OR;
}

/* True if the way that `expr` goes on depends on whether this argument is true. */
static bool branches_on(const cel_expr *expr, size_t argument)
{
    if (expr->kind != CEL_EXPR_LOOP) {
        return is_logic(expr) || (expr->op == CEL_OP_CONDITIONAL && argument == 0);
    }
    bool tests_its_body = expr->loop == CEL_LOOP_ALL || expr->loop == CEL_LOOP_EXISTS ||
                          expr->loop == CEL_LOOP_EXISTS_ONE || expr->loop == CEL_LOOP_FILTER;
    return argument == CEL_LOOP_CONDITION || (argument == CEL_LOOP_BODY && tests_its_body);
}

static void add_branches(survey *job, const cel_expr *expr)
{
    for (size_t i = 0; i < expr->count; i++) {
        const cel_expr *part = expr->args[i];
        if (branches_on(expr, i) && !is_logic(part) && part->kind != CEL_EXPR_LITERAL) {
            add_test(job, COVERAGE_BRANCH, part);
        }
        add_branches(job, part);
    }
}

static void add_expression(survey *job, const expression *expr)
{
    job->within = expr;
    job->lines = expr->tree
                     ? object_text_lines(job->seen->mem, job->object, expr->field, expr->source)
                     : NULL;
    if (!job->lines) {
        return;
    }
    if (expr->role == ROLE_VALIDATION || expr->role == ROLE_CONDITION) {
        add_test(job, expr->role == ROLE_VALIDATION ? COVERAGE_RULE : COVERAGE_BRANCH, expr->tree);
    }
    add_branches(job, expr->tree);
}

static void add_policy(survey *job, const admission_policy *policy)
{
    for (size_t i = 0; i < policy->conditions.count; i++) {
        add_expression(job, &policy->conditions.items[i].test);
    }
    for (size_t i = 0; i < policy->variables.bodies.count; i++) {
        add_expression(job, &policy->variables.bodies.items[i]);
    }
    for (size_t i = 0; i < policy->validations.count; i++) {
        add_expression(job, &policy->validations.items[i].test);
        add_expression(job, &policy->validations.items[i].message_expression);
    }
    for (size_t i = 0; i < policy->annotations.count; i++) {
        add_expression(job, &policy->annotations.items[i].text);
    }
    for (size_t i = 0; i < policy->mutations.count; i++) {
        add_expression(job, &policy->mutations.items[i]);
    }
}

static void add_window(survey *job, const change_window *window)
{
    arena *mem = job->seen->mem;
    size_t denials = 0;
    for (size_t i = 0; i < window->entries.count; i++) {
        const window_entry *entry = &window->entries.items[i];
        str field = entry->action == FINDING_DENY
                        ? str_format(mem, "spec.admission[%zu]", denials++)
                        : str_format(mem, "spec.config.admission.warnings[%zu]", i - denials);
        add_point(
            job, named_key(mem, job->engine, job->name, entry_key(mem, entry->action, entry->name)),
            (coverage_point){.sort = COVERAGE_RULE,
                             .line = object_field_line(job->object, field),
                             .text = STR_CONCAT(mem, STR("entry "), entry->name),
                             .wanted = {true, true}});
    }
}

static const change_window *find_window(const admission_engine *engine, str name)
{
    size_t count = 0;
    const change_window *const *windows = window_set_list(engine->windows, &count);
    for (size_t i = 0; i < count; i++) {
        if (str_equal(windows[i]->name, name)) {
            return windows[i];
        }
    }
    return NULL;
}

/* One name for a file, however tests reach it: from the current folder, if it lies within that. */
static str plain_name(arena *mem, str file)
{
    str name = file_real_path(mem, file);
    str_take_prefix(&name, STR_CONCAT(mem, file_real_path(mem, STR(".")), STR("/")));
    return name;
}

static void add_object(coverage *seen, const admission_engine *engine, const added_object *added)
{
    const kube_kind *kind = state_kind(&engine->state, value_field_str(added->data, "apiVersion"),
                                       value_field_str(added->data, "kind"));
    str name = object_name(added->data);
    policy_phase phase;
    const admission_policy *policy = kind && kind_is_policy(kind, &phase)
                                         ? table_get(&engine->policies[phase].by_name, name)
                                         : NULL;
    const change_window *window = kind == &change_window_kind ? find_window(engine, name) : NULL;
    if (!policy && !window) {
        return;
    }
    survey job = {seen, engine, added->source.document, plain_name(seen->mem, added->source.file),
                  .name = name};
    add_point(&job, policy ? ADDRESS_KEY(policy) : named_key(seen->mem, engine, name, STR("")),
              (coverage_point){COVERAGE_POLICY, .line = added->source.line, .wanted[true] = true});
    if (policy) {
        add_policy(&job, policy);
    } else if (window) {
        add_window(&job, window);
    }
}

void coverage_watch(coverage *seen, const admission_engine *engine)
{
    for (size_t i = 0; i < engine->added.count; i++) {
        add_object(seen, engine, &engine->added.items[i]);
    }
}

static void count(const coverage *seen, str identity, value result)
{
    coverage_point *point =
        result.kind == VALUE_BOOL ? table_get(&seen->by_identity, identity) : NULL;
    if (point) {
        point->seen[value_is_true(result)]++;
    }
}

static void record_window(const coverage *seen, arena *mem, const admission_engine *engine,
                          const change_window *window, const admission_decision *decision)
{
    count(seen, named_key(mem, engine, window->name, STR("")), value_bool(true));
    for (size_t i = 0; i < window->entries.count; i++) {
        const window_entry *entry = &window->entries.items[i];
        bool applied = false;
        for (size_t j = 0; j < decision->findings.count; j++) {
            const admission_finding *finding = &decision->findings.items[j];
            applied |= finding->action == entry->action &&
                       str_equal(finding->policy, window->name) &&
                       str_equal(finding->binding, entry->name);
        }
        count(seen,
              named_key(mem, engine, window->name, entry_key(mem, entry->action, entry->name)),
              value_bool(applied));
    }
}

void coverage_record(coverage *seen, arena *scratch, const admission_engine *engine,
                     const admission_decision *decision)
{
    for (size_t i = 0; i < decision->journal->entries.count; i++) {
        const journal_entry *entry = &decision->journal->entries.items[i];
        if (entry->event == EVENT_INVOCATION &&
            str_list_has(&decision->judges, entry->policy->name)) {
            count(seen, ADDRESS_KEY(entry->policy), value_bool(true));
        } else if (entry->event == EVENT_EXPRESSION) {
            /* A constant leaves no trace, so the whole is counted from its result. */
            count(seen, ADDRESS_KEY(entry->expr->tree), entry->result);
            for (size_t j = 0; j < entry->trace.count; j++) {
                const trace_point *point = &entry->trace.items[j];
                if (point->expr != entry->expr->tree) {
                    count(seen, ADDRESS_KEY(point->expr), point->result);
                }
            }
        }
    }
    for (size_t i = 0; i < decision->judges.count; i++) {
        const change_window *window = find_window(engine, decision->judges.items[i]);
        if (window) {
            record_window(seen, scratch, engine, window, decision);
        }
    }
}
