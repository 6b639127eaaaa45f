#include "admission/chain/chain.h"

#include "admission/chain/memo.h"
#include "admission/engine_parts.h"
#include "admission/plugins/plugins.h"

static void judge_windows(const admission_pass *pass, value object)
{
    window_set_judge(pass->windows, pass, object);
}

static const admission_step step_change_windows = {"ChangeWindow", .validate = judge_windows};

/* A request passes this table twice: through each `mutate`, and then through each `validate`. */
static const admission_step *const chain[] = {
    &step_object_validation,
    &plugin_namespace_lifecycle,
    &plugin_limit_ranger,
    &plugin_service_account,
    &plugin_taint_nodes,
    &plugin_pod_security,
    &plugin_priority,
    &plugin_default_tolerations,
    &plugin_default_storage_class,
    &plugin_storage_protection,
    &plugin_claim_resize,
    &plugin_runtime_class,
    &plugin_certificate_subject,
    &plugin_default_ingress_class,
    &plugin_pod_topology,
    &step_mutating_policies,
    &step_mutating_webhooks,
    &step_validating_policies,
    &step_change_windows,
    &step_validating_webhooks,
    &plugin_resource_quota,
};

static bool is_plugin(const admission_step *step)
{
    return step != &step_object_validation && step != &step_change_windows;
}

static bool check_plugin_names(arena *mem, const str_list *names, admit_error *err)
{
    str_list known = {0};
    for (size_t i = 0; i < COUNT_OF(chain); i++) {
        if (is_plugin(chain[i])) {
            VECTOR_PUSH(mem, &known, str_from(chain[i]->name));
        }
    }
    for (size_t i = 0; i < names->count; i++) {
        if (!str_list_has(&known, names->items[i])) {
            str all = str_join(mem, known.items, known.count, STR(", "));
            return error_set(err, "admit has no admission plugin \"%.*s\"; it has %.*s",
                             STR_ARG(names->items[i]), STR_ARG(all));
        }
    }
    return true;
}

bool chain_select(arena *mem, const engine_options *options, step_list *steps, admit_error *err)
{
    const str_list *enabled = &options->enabled_plugins;
    const str_list *disabled = &options->disabled_plugins;
    if (!check_plugin_names(mem, enabled, err) || !check_plugin_names(mem, disabled, err)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(chain); i++) {
        str name = str_from(chain[i]->name);
        bool is_policy =
            chain[i] == &step_mutating_policies || chain[i] == &step_validating_policies;
        bool on_by_default =
            is_policy || (options->as_webhook ? !is_plugin(chain[i]) : !options->policies_only);
        if (!str_list_has(disabled, name) && (on_by_default || str_list_has(enabled, name))) {
            VECTOR_PUSH(mem, steps, chain[i]);
        } else if (str_list_has(enabled, name)) {
            return error_set(err, "the admission plugin %s is both enabled and disabled",
                             chain[i]->name);
        }
    }
    return true;
}

/* Returns the step's place in the journal, if there is one. */
static size_t begin_step(admission_pass *pass, const char *name)
{
    pass->step = name;
    if (!pass_is_traced(pass)) {
        return 0;
    }
    size_t place = pass->decision->journal->entries.count;
    journal_add(
        pass, (journal_entry){EVENT_STEP, name, pass->reinvoked, .before = pass->decision->object});
    return place;
}

static void end_step(const admission_pass *pass, size_t place, value after)
{
    if (pass_is_traced(pass) && place < pass->decision->journal->entries.count) {
        journal_entry *entry = &pass->decision->journal->entries.items[place];
        entry->after = after;
        entry->refused = !pass->decision->allowed;
    }
}

static void run_mutating(const step_list *steps, admission_pass *pass)
{
    admission_decision *decision = pass->decision;
    for (size_t i = 0; i < steps->count && decision->allowed; i++) {
        if (steps->items[i]->mutate) {
            size_t place = begin_step(pass, steps->items[i]->name);
            decision->object = steps->items[i]->mutate(pass, decision->object);
            end_step(pass, place, decision->object);
        }
    }
}

void chain_mutate(const step_list *steps, admission_pass *pass)
{
    run_mutating(steps, pass);
    if (pass->memo->reinvocation_asked) {
        pass->reinvoked = true;
        run_mutating(steps, pass);
        pass->reinvoked = false;
    }
}

/* A webhook is one step of the server's chain, so its refusal comes with all of its warnings. */
void chain_validate(const step_list *steps, admission_pass *pass)
{
    for (size_t i = 0; i < steps->count && (pass->decision->allowed || pass->as_sent); i++) {
        if (steps->items[i]->validate) {
            size_t place = begin_step(pass, steps->items[i]->name);
            steps->items[i]->validate(pass, pass->decision->object);
            end_step(pass, place, value_absent());
        }
    }
}

void chain_run(const step_list *steps, admission_pass pass)
{
    admission_decision *decision = pass.decision;
    admission_request request = *pass.request;
    pass.request = &request;

    decision->object = request.object;
    size_t place = begin_step(&pass, "Decoding");
    decision->object = decision->decoded = chain_decode(&pass, &request);
    end_step(&pass, place, decision->object);
    chain_mutate(steps, &pass);
    if (decision->allowed) {
        place = begin_step(&pass, "Preparation");
        decision->object = chain_prepare(&pass, &request, decision->object);
        end_step(&pass, place, decision->object);
    }
    chain_validate(steps, &pass);
    if (decision->allowed) {
        decision->object = chain_finish(&pass, decision->object);
    }
    decision_limit_warnings(pass.mem, decision);
}
