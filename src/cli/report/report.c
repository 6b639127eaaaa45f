#include "cli/report/report.h"

#include "cli/console.h"
#include "cli/output/diff.h"
#include "kube/object.h"

static const report_format *const formats[] = {&text_report,    &json_report,   &yaml_report,
                                               &summary_report, &policy_report, &html_report};

/* Result formats start with text and json too. */
static const char *format_choice(size_t index)
{
    return index < COUNT_OF(formats) ? formats[index]->name
                                     : result_format_choice(index - COUNT_OF(formats) + 2);
}

static const report_format *chosen_format(const cli_call *call)
{
    const result_format *results = result_format_named(option_text(call, "output"));
    if (!results) {
        return formats[option_choice(call, "output")];
    }
    report_format format = results_report(results);
    return arena_copy(call->mem, &format, sizeof format);
}

const cli_option_group output_options = {
    "Output",
    (const cli_option[]){
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .choice = format_choice,
         .help = "yaml prints the admitted objects; summary and html group findings by policy, "
                 "namespace and "
                 "user. Default: text, and for replay, summary."},
        {.name = "quiet",
         .letter = 'q',
         .help = "In text, leave out what was allowed without a warning."},
        {.name = "diff", .help = "In text, show what admission changed in each object."},
        {.name = "show-objects", .help = "In json, add the admitted object."},
        {0},
    },
};

bool read_report_options(const cli_call *call, const report_format *usual, report_options *options)
{
    *options = (report_options){
        .format = option_text(call, "output").len ? chosen_format(call) : usual,
        .quiet = option_is_on(call, "quiet"),
        .diff = option_is_on(call, "diff"),
        .show_objects = option_is_on(call, "show-objects"),
        .hide_secrets = option_is_on(call, "live"),
        .compares = option_texts(call, "baseline").count > 0,
    };
    if (!options->format) {
        return false;
    }
    options->colour = (options->format == &text_report || options->format == &summary_report) &&
                      console_takes_colour(stdout);
    if (options->diff && options->format != &text_report) {
        return usage_error(call, "--diff needs -o text");
    }
    return !options->show_objects || options->format == &json_report ||
           usage_error(call, "--show-objects needs -o json; -o yaml prints only the objects");
}

verdict verdict_of(const admission_decision *decision)
{
    if (!decision->allowed) {
        return VERDICT_DENIED;
    }
    return decision->policies_applied ? VERDICT_PASSED : VERDICT_UNMATCHED;
}

static bool has_new_warning(const judged_request *judged)
{
    const str_list *warnings = &judged->decision->warnings;
    for (size_t i = 0; i < warnings->count; i++) {
        if (!str_list_has(&judged->baseline->warnings, warnings->items[i])) {
            return true;
        }
    }
    return false;
}

answer_change change_of(const judged_request *judged)
{
    const admission_decision *now = judged->decision;
    const admission_decision *before = judged->baseline;
    if (!before || !(now->allowed || before->allowed)) {
        return CHANGE_NONE;
    }
    if (now->allowed != before->allowed) {
        return now->allowed ? CHANGE_ALLOWED : CHANGE_DENIED;
    }
    if (has_new_warning(judged)) {
        return CHANGE_WARNED;
    }
    return objects_differ(judged->scratch, before->object, now->object) ? CHANGE_MUTATED
                                                                        : CHANGE_NONE;
}

value shown_object(const report_options *options, const judged_request *judged)
{
    value object = judged->decision->object;
    bool hidden = options->hide_secrets && kube_kind_is(judged->request->kind, "", "Secret");
    return hidden ? secret_without_values(judged->scratch, object) : object;
}

str judged_namespace(const judged_request *judged)
{
    return judged->request->resource->namespaced ? judged->request->namespace_name : STR("");
}

str judged_name(const judged_request *judged)
{
    const admission_request *request = judged->request;
    return request->name.len ? request->name : object_name(request->old_object);
}

str judged_title(const judged_request *judged)
{
    const admission_request *request = judged->request;
    buffer title = buffer_make(judged->scratch);
    if (request->operation != OPERATION_CREATE) {
        buffer_add_format(&title, "%s ", operation_name(request->operation));
    }
    buffer_add(&title, request->resource->kind);
    buffer_add_repeated(&title, '/', request->subresource.len > 0);
    buffer_add(&title, request->subresource);
    buffer_add_byte(&title, ' ');
    buffer_add(&title, judged_namespace(judged));
    buffer_add_repeated(&title, '/', judged_namespace(judged).len > 0);
    buffer_add(&title, judged_name(judged));
    if (!judged_name(judged).len) {
        buffer_add(&title, value_str(value_at(request->object, "metadata.generateName")));
        buffer_add_byte(&title, '*');
    }
    return buffer_str(&title);
}

/* True if a finding with this action says what `text`, in the server's framing, says. */
static bool has_finding(const admission_decision *decision, finding_action action, str text)
{
    for (size_t i = 0; i < decision->findings.count; i++) {
        const admission_finding *finding = &decision->findings.items[i];
        if (finding->action == action &&
            (action == FINDING_DENY || str_contains(text, finding->message))) {
            return true;
        }
    }
    return false;
}

finding_list findings_to_show(arena *mem, const admission_decision *decision)
{
    finding_list shown = {0};
    if (!decision->allowed && !has_finding(decision, FINDING_DENY, STR(""))) {
        VECTOR_PUSH(mem, &shown,
                    (admission_finding){FINDING_DENY, .message = decision->status.message});
    }
    for (size_t i = 0; i < decision->findings.count; i++) {
        VECTOR_PUSH(mem, &shown, decision->findings.items[i]);
    }
    for (size_t i = 0; i < decision->warnings.count; i++) {
        str warning = decision->warnings.items[i];
        if (!has_finding(decision, FINDING_WARN, warning)) {
            VECTOR_PUSH(mem, &shown, (admission_finding){FINDING_WARN, .message = warning});
        }
    }
    return shown;
}

static str finding_key(arena *mem, const admission_finding *finding)
{
    return STR_CONCAT(mem, str_from(finding_action_name(finding->action)), finding->policy,
                      STR("\n"), finding->binding, STR("\n"), finding->field, finding->message);
}

finding_list findings_beyond(arena *mem, const admission_decision *decision,
                             const admission_decision *other)
{
    finding_list own = findings_to_show(mem, decision);
    if (!other) {
        return own;
    }
    finding_list theirs = findings_to_show(mem, other);
    table shared = {0};
    for (size_t i = 0; i < theirs.count; i++) {
        table_add_key(mem, &shared, finding_key(mem, &theirs.items[i]));
    }
    finding_list shown = {0};
    for (size_t i = 0; i < own.count; i++) {
        if (!table_get(&shared, finding_key(mem, &own.items[i]))) {
            VECTOR_PUSH(mem, &shown, own.items[i]);
        }
    }
    return shown;
}

uint32_t finding_line(const judged_request *judged, const admission_finding *finding)
{
    if (judged->parent || judged->logged || !finding->field.len) {
        return judged->source->line;
    }
    str around = value_is_set(judged->request->sent_as) ? STR("request.object.") : STR("");
    return object_field_line(judged->source, STR_CONCAT(judged->scratch, around, finding->field));
}
