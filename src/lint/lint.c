#include "lint/parts.h"

#include "base/integer.h"
#include "cellib/environment.h"
#include "kube/object.h"

typedef struct linter {
    arena *mem;
    const admission_engine *engine;
    const cel_functions *functions;
    const str_list *ignored;
    arena scratch;               /* for one object */
    table families[PHASE_COUNT]; /* by the policy's name */
} linter;

static policy_family *family_of(linter *run, const added_object *added)
{
    policy_phase phase;
    bool is_policy = added->kind && kind_is_policy(added->kind, &phase);
    if (!is_policy && !(added->kind && kind_is_binding(added->kind, &phase))) {
        return NULL;
    }
    str name =
        is_policy ? object_name(added->data) : value_str(value_at(added->data, "spec.policyName"));
    policy_family *family = table_get(&run->families[phase], name);
    if (!family && (family = ARENA_NEW(run->mem, policy_family))) {
        table_put(run->mem, &run->families[phase], name, family);
    }
    return family;
}

static void join_family(linter *run, const added_object *added)
{
    policy_family *family = family_of(run, added);
    if (family && added->binding) {
        VECTOR_PUSH(run->mem, &family->bindings, added->binding);
    } else if (family && !family->defined && str_has_suffix(added->kind->kind, STR("Policy"))) {
        family->defined = true;
        family->policy = added->policy;
    }
}

/* Of the first issue in a message of CEL's compiler; 0 for any other. */
static uint32_t first_issue_line(str message)
{
    str rest;
    str digits;
    uint64_t line = 0;
    if (!str_take_prefix(&message, STR("compilation failed: ERROR: <input>:"))) {
        return 0;
    }
    str_cut(message, ':', &digits, &rest);
    return uint_parse(digits, 10, &line) ? (uint32_t)line : 0;
}

static lint_report start_report(linter *run, const added_object *added, table *titles)
{
    lint_report report = {.source = added->source,
                          .kind = value_field_str(added->data, "kind"),
                          .name = object_name(added->data)};
    const engine_problem *problems = run->engine->problems.items + added->first_problem;
    for (size_t i = 0; i < added->problem_count; i++) {
        if (problems[i].fatal) {
            table_add_key(run->mem, titles, problems[i].subject);
            VECTOR_PUSH(run->mem, &report.findings,
                        (lint_finding){LINT_ERROR, .field = problems[i].field,
                                       .message = problems[i].message,
                                       .text_line = first_issue_line(problems[i].message)});
        }
    }
    return report;
}

/* A policy that is linted may be in the state too; its faults are then not told twice. */
static void add_other_problems(linter *run, const added_object *added, const table *titles,
                               engine_problems *elsewhere)
{
    const engine_problem *problems = run->engine->problems.items + added->first_problem;
    for (size_t i = 0; i < added->problem_count; i++) {
        if ((problems[i].fatal || !object_decides_requests(added->data)) &&
            !table_get(titles, problems[i].subject)) {
            VECTOR_PUSH(run->mem, elsewhere, problems[i]);
        }
    }
}

static void examine(linter *run, const added_object *valid, lint_report *report)
{
    lint_findings found = {0};
    lint_job job = {.mem = &run->scratch,
                    .engine = run->engine,
                    .state = &run->engine->state,
                    .functions = run->functions,
                    .ignored = run->ignored,
                    .subject = valid,
                    .family = family_of(run, valid),
                    .findings = &found};
    add_type_warnings(&job);
    add_advice(&job);
    for (size_t i = 0; i < found.count; i++) {
        lint_finding kept = found.items[i];
        kept.field = str_copy(run->mem, kept.field);
        kept.message = str_copy(run->mem, kept.message);
        kept.excerpt = str_copy(run->mem, kept.excerpt);
        VECTOR_PUSH(run->mem, &report->findings, kept);
    }
    run->mem->failed |= arena_failed(&run->scratch);
    arena_reset(&run->scratch);
}

static bool is_subject(const added_object *added)
{
    return added->source.is_linted && object_decides_requests(added->data);
}

lint_reports lint_engine(arena *mem, const admission_engine *engine, const str_list *ignored,
                         engine_problems *elsewhere)
{
    lint_reports reports = {0};
    const cel_functions *functions = cellib_functions(mem, engine->state.release, 0);
    if (!functions || arena_failed(&engine->mem)) {
        *elsewhere = engine->problems;
        return reports;
    }
    linter run = {mem, engine, functions, ignored, .scratch = arena_make(mem->limit)};
    const added_object *objects = engine->added.items;
    for (size_t i = 0; i < engine->added.count; i++) {
        join_family(&run, &objects[i]);
    }
    table faulty = {0};
    for (size_t i = 0; i < engine->added.count; i++) {
        if (!is_subject(&objects[i])) {
            add_other_problems(&run, &objects[i], &faulty, elsewhere);
            continue;
        }
        lint_report report = start_report(&run, &objects[i], &faulty);
        if (!report.findings.count && !arena_failed(mem)) {
            examine(&run, &objects[i], &report);
        }
        VECTOR_PUSH(mem, &reports, report);
    }
    arena_free(&run.scratch);
    return reports;
}
