/* The ValidatingAdmissionPolicy step. */
#include "admission/engine_parts.h"
#include "admission/expression/evaluation.h"
#include "base/utf8.h"
#include "cel/value.h"
#include "value/edit.h"
#include "value/json.h"

enum { LONGEST_MESSAGE = 5 * 1024, LONGEST_ANNOTATION = 10 * 1024 };

#define FAILURE_ANNOTATION STR("validation.policy.admission.k8s.io/validation_failure")

typedef struct failure {
    size_t index; /* of the validation */
    str message;
    const policy_validation *broken; /* NULL for an error, which takes no reason from it */
} failure;

/* One invocation being judged. */
typedef struct judging {
    const admission_pass *pass;
    const invocation *call;
    request_view view;
    cel_memo *memos; /* for `view` */
    evaluation eval;
    VECTOR(failure) failures;
    str_list *annotation_values; /* one list for each of the policy's, shared by its bindings */
} judging;

static void add_finding(const admission_pass *pass, const invocation *call, finding_action action,
                        failure what)
{
    bool is_fixed = what.broken && str_equal(what.message, what.broken->message);
    pass_add_finding(pass,
                     (admission_finding){.action = action,
                                         .policy = call->policy->name,
                                         .binding = call->binding ? call->binding->name : STR(""),
                                         .message = what.message,
                                         .is_fixed = is_fixed});
}

static str introduction(arena *mem, const invocation *call)
{
    return STR_CONCAT(mem, STR("ValidatingAdmissionPolicy '"), call->policy->name,
                      call->binding ? STR("' with binding '") : STR(""),
                      call->binding ? call->binding->name : STR(""), STR("'"));
}

static void deny(const admission_pass *pass, const invocation *call, failure what)
{
    add_finding(pass, call, FINDING_DENY, what);
    if (pass->decision->allowed) {
        str cause = STR_CONCAT(pass->mem, introduction(pass->mem, call), STR(" denied request: "),
                               what.message);
        pass_refuse(pass, what.broken ? what.broken->code : 422,
                    what.broken ? what.broken->reason : "Invalid",
                    pass_forbidden_message(pass, cause));
    }
}

static void warn(const admission_pass *pass, const invocation *call, failure what)
{
    add_finding(pass, call, FINDING_WARN, what);
    pass_warn(pass, STR_CONCAT(pass->mem, STR("Validation failed for "),
                               introduction(pass->mem, call), STR(": "), what.message));
}

static void audit(const admission_pass *pass, const invocation *call, failure what)
{
    add_finding(pass, call, FINDING_AUDIT, what);
    if (pass_has_annotation(pass, FAILURE_ANNOTATION)) {
        return;
    }
    buffer text = buffer_make(pass->mem);
    buffer_add_c(&text, "[{\"message\":");
    json_marshal_string(&text, what.message);
    buffer_add_format(&text, ",\"policy\":\"%.*s\",\"binding\":\"%.*s\",\"expressionIndex\":%zu",
                      STR_ARG(call->policy->name), STR_ARG(call->binding->name), what.index);
    buffer_add_c(&text, ",\"validationActions\":");
    json_write(&text, call->binding->actions);
    buffer_add_c(&text, "}]");
    pass_annotate(pass, FAILURE_ANNOTATION, buffer_str(&text));
}

static void (*const actions[])(const admission_pass *, const invocation *, failure) = {
    [FINDING_DENY] = deny, [FINDING_WARN] = warn, [FINDING_AUDIT] = audit};

static void add_error(judging *job, size_t index, str message)
{
    if (job->call->policy->fails_closed) {
        VECTOR_PUSH(job->pass->mem, &job->failures, (failure){index, message, NULL});
    }
}

/* An error of the whole invocation, which replaces whatever it had found. */
static bool fail_as_a_whole(judging *job, str message)
{
    job->failures.count = 0;
    add_error(job, 0, message);
    return false;
}

/* When messages spend the budget, each validation that has no error of its own gets that one. */
static void fail_for_messages(judging *job)
{
    const failure *earlier = job->failures.items;
    size_t earlier_count = job->failures.count;
    memset(&job->failures, 0, sizeof job->failures);
    for (size_t i = 0, next = 0; i < job->call->policy->validations.count; i++) {
        const failure *own =
            next < earlier_count && earlier[next].index == i ? &earlier[next++] : NULL;
        add_error(job, i,
                  own && !own->broken ? own->message
                                      : STR("failed messageExpression: " BUDGET_SPENT_MESSAGE));
    }
}

/* Every messageExpression runs and is charged, also where its validation passed. */
static void run_messages(judging *job)
{
    const admission_policy *policy = job->call->policy;
    evaluation_begin(&job->eval, ROLE_MESSAGE, job->eval.budget);
    for (size_t i = 0, next = 0; i < policy->validations.count; i++) {
        failure *own = next < job->failures.count && job->failures.items[next].index == i
                           ? &job->failures.items[next++]
                           : NULL;
        const expression *message = &policy->validations.items[i].message_expression;
        value result = value_absent();
        if (message->program && !evaluation_run(&job->eval, message, &result)) {
            fail_for_messages(job);
            return;
        }
        str text = own && own->broken && result.kind == VALUE_STRING ? utf8_trim(value_str(result))
                                                                     : STR("");
        if (text.len && text.len <= LONGEST_MESSAGE && str_find_byte(text, '\n') == STR_NOT_FOUND) {
            own->message = text;
        }
    }
}

static bool run_validations(judging *job)
{
    const admission_policy *policy = job->call->policy;
    arena *mem = job->pass->mem;
    evaluation_begin(&job->eval, ROLE_VALIDATION, POLICY_COST_BUDGET);
    for (size_t i = 0; i < policy->validations.count; i++) {
        const policy_validation *rule = &policy->validations.items[i];
        value result;
        if (!evaluation_run(&job->eval, &rule->test, &result)) {
            return fail_as_a_whole(job, STR(BUDGET_SPENT_MESSAGE));
        }
        if (cel_is_error(result)) {
            add_error(job, i, evaluation_error_text(mem, &rule->test, result));
        } else if (!value_is_true(result)) {
            VECTOR_PUSH(mem, &job->failures, (failure){i, rule->message, rule});
        }
    }
    if (policy->has_message_expressions) {
        run_messages(job);
    }
    return true;
}

/* Each annotation's value or error; none if the budget is spent. */
static value run_annotations(judging *job)
{
    const admission_policy *policy = job->call->policy;
    list_builder results = {0};
    evaluation_begin(&job->eval, ROLE_ANNOTATION, POLICY_COST_BUDGET);
    for (size_t i = 0; i < policy->annotations.count; i++) {
        value result;
        if (!evaluation_run(&job->eval, &policy->annotations.items[i].text, &result)) {
            fail_as_a_whole(job, STR(BUDGET_SPENT_MESSAGE));
            return value_absent();
        }
        list_add(job->pass->mem, &results, result);
    }
    return list_finish(&results);
}

/* An annotation's error denies, whatever the binding's actions. */
static void collect_annotation(judging *job, size_t index, value result)
{
    arena *mem = job->pass->mem;
    const admission_policy *policy = job->call->policy;
    const expression *source = &policy->annotations.items[index].text;
    str text = utf8_trim(value_str(result));
    if (cel_is_error(result)) {
        if (policy->fails_closed) {
            deny(job->pass, job->call,
                 (failure){.message = evaluation_error_text(mem, source, result)});
        }
    } else if (result.kind != VALUE_STRING && result.kind != VALUE_NULL) {
        str message =
            STR_CONCAT(mem, STR("valueExpression '"), source->source,
                       STR("' resulted in unsupported return type: "), cel_type_of(result)->name,
                       STR(". Return type must be either string or null."));
        deny(job->pass, job->call, (failure){.message = message});
    } else if (text.len && job->annotation_values) {
        VECTOR_PUSH(mem, &job->annotation_values[index],
                    str_slice(text, 0, MIN_OF(text.len, LONGEST_ANNOTATION)));
    }
}

static bool view_as(judging *job, const kube_kind *resource, value object)
{
    if (job->view.resource == resource) {
        return true;
    }
    job->memos = cel_memos_make(job->pass->mem, &job->pass->engine->sharing);
    return request_view_make(job->pass, resource, object, &job->view);
}

/* False if its match conditions keep the policy away. */
static bool judge(judging *job)
{
    const admission_pass *pass = job->pass;
    const invocation *call = job->call;
    const admission_policy *policy = call->policy;
    invocation_record(pass, call);
    evaluation_start(&job->eval, pass, &job->view, &policy->variables, call->params);
    job->eval.run.memos = job->memos;
    job->failures.count = 0;
    str problem;
    conditions_outcome outcome = evaluation_conditions(&job->eval, &policy->conditions, &problem);
    if (outcome == CONDITIONS_UNMET) {
        return false;
    }
    pass_count_judge(pass, policy->name);
    bool went_on = outcome == CONDITIONS_MET ? run_validations(job) : fail_as_a_whole(job, problem);
    value annotations =
        went_on && policy->annotations.count ? run_annotations(job) : value_absent();
    for (size_t i = 0; i < job->failures.count; i++) {
        for (unsigned action = 0; action < COUNT_OF(actions); action++) {
            if (call->binding->action_set & 1U << action) {
                actions[action](pass, call, job->failures.items[i]);
            }
        }
    }
    for (size_t i = 0; i < value_count(annotations); i++) {
        collect_annotation(job, i, value_item(annotations, i));
    }
    return true;
}

static void publish_annotations(const judging *job, const admission_policy *policy)
{
    arena *mem = job->pass->mem;
    for (size_t i = 0; job->annotation_values && i < policy->annotations.count; i++) {
        str_list values = str_list_distinct(mem, &job->annotation_values[i]);
        if (values.count) {
            pass_annotate(job->pass, policy->annotations.items[i].key,
                          str_join(mem, values.items, values.count, STR(", ")));
        }
    }
}

static void validate(const admission_pass *pass, value object)
{
    invocation_list calls =
        policy_set_match(&pass->engine->policies[PHASE_VALIDATING], pass, object);
    if (calls.count && !namespace_exists_for_policies(pass)) {
        return;
    }
    judging job = {.pass = pass};
    policy_uses *uses = &pass->decision->uses;
    uses->items = ARENA_ARRAY(pass->mem, policy_use, calls.count);
    uses->capacity = uses->items ? calls.count : 0;
    for (size_t i = 0; i < calls.count; i++) {
        job.call = &calls.items[i];
        const admission_policy *policy = job.call->policy;
        if (policy->annotations.count && !job.annotation_values) {
            job.annotation_values =
                arena_alloc_zeroed(pass->mem, policy->annotations.count, sizeof(str_list));
        }
        if (job.call->problem.len) {
            pass_count_judge(pass, policy->name);
            deny(pass, job.call, (failure){.message = job.call->problem});
        } else if (view_as(&job, job.call->resource, object)) {
            bool applied = judge(&job);
            VECTOR_PUSH(pass->mem, uses,
                        (policy_use){&policy->name, applied, job.eval.costliest, job.eval.spent});
        } else {
            return;
        }
        if (i + 1 == calls.count || calls.items[i + 1].policy != policy) {
            publish_annotations(&job, policy);
            job.annotation_values = NULL;
        }
    }
}

const admission_step step_validating_policies = {"ValidatingAdmissionPolicy", .validate = validate};
