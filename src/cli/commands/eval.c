/* `admit eval`: the value and cost of CEL expressions. */
#include "admission/expression/sandbox.h"
#include "admission/load.h"
#include "base/limits.h"
#include "base/printable.h"
#include "cel/literal.h"
#include "cli/console.h"
#include "cli/output/results.h"
#include "cli/prompt.h"
#include "cli/shared_options.h"
#include "value/edit.h"
#include "value/json.h"

#include <inttypes.h>
#include <math.h>

/* The object in the file that an option names; null if it was not given. */
static bool read_object(const cli_call *call, const char *option, value *object)
{
    str path = option_text(call, option);
    *object = value_null();
    if (!path.len) {
        return true;
    }
    if (str_is(path, "-") && !call->operands.count) {
        return usage_error(call, "standard input can be read only once");
    }
    input_objects objects = {0};
    buffer report = buffer_make(call->mem);
    if (load_objects(call->mem, &(str_list){&path, 1, 1}, &objects, &report) != LOAD_COMPLETE) {
        console_write(stderr, &report);
        return false;
    }
    *object = objects.items[0].data;
    return objects.count == 1 || console_error("--%s takes one object, but %.*s holds %zu", option,
                                               STR_ARG(path), objects.count);
}

static bool make_request(const cli_call *call, const admission_engine *engine, value object,
                         admission_request *request)
{
    const kube_state *state = engine_state(engine);
    manifest_options options;
    admit_error err;
    if (!read_manifest_options(call, engine, &options)) {
        return false;
    }
    if (document_is_review(object)
            ? !request_from_review(call->mem, state, object, request, &err)
            : !request_from_manifest(call->mem, state, &options, object, request, &err)) {
        return console_error("%.*s: %s", STR_ARG(option_text(call, "object")), err.message);
    }
    return !options.old_objects || value_is_set(request->old_object) ||
           console_error("--old holds no %.*s named \"%.*s\" for the object to update",
                         STR_ARG(request->kind->kind), STR_ARG(request->name));
}

static bool open_sandbox(const cli_call *call, const admission_engine *engine, sandbox *box)
{
    value object;
    value params;
    int64_t now = 0;
    if (!read_object(call, "object", &object) || !read_object(call, "params", &params) ||
        !read_time(call, "at", &now)) {
        return false;
    }
    admission_request request;
    bool has_request = value_is_set(object);
    if (!has_request && option_text(call, "old").len) {
        return usage_error(call, "--old needs --object; for a deletion, give --object and "
                                 "--operation DELETE");
    }
    if (has_request && !make_request(call, engine, object, &request)) {
        return false;
    }
    admit_error err;
    if (!sandbox_open(box, call->mem, engine, has_request ? &request : NULL, params, now, &err)) {
        return console_error("%s", err.message);
    }
    str policy = option_text(call, "within");
    if (policy.len && !sandbox_enter_policy(box, engine, policy)) {
        return usage_error(call, "--within: the state has no policy named \"%.*s\"",
                           STR_ARG(policy));
    }
    if (box->refusal.len) {
        console_error("note: the server would refuse this request: %.*s", STR_ARG(box->refusal));
    }
    return true;
}

static bool fits_json(value v)
{
    bool fits = v.kind <= VALUE_MAP && (v.kind != VALUE_DOUBLE || isfinite(v.as.real));
    FOR_EACH_ITEM (item, v) {
        fits = fits && fits_json(*item);
    }
    FOR_EACH_MEMBER (member, v) {
        fits = fits && member->key.kind == VALUE_STRING && fits_json(member->value);
    }
    return fits;
}

static void add_json(buffer *out, const sandbox_result *outcome, str literal)
{
    value result = outcome->result;
    value type = outcome->error.len ? value_absent() : value_string(cel_type_of(result)->name);
    json_write(out, VALUE_OBJECT(out->mem, {"value", fits_json(result) ? result : value_absent()},
                                 {"text", value_string_or_absent(literal)}, {"type", type},
                                 {"error", value_string_or_absent(outcome->error)},
                                 {"cost", value_int((int64_t)MIN_OF(outcome->cost, INT64_MAX))}));
    buffer_add_byte(out, '\n');
}

/* CEL's message for a field of null blames the field, and that for `variables` names no cure. */
static void hint_at_options(const sandbox *box, const sandbox_result *outcome)
{
    static const struct {
        input_slot slot;
        const char *hint;
    } hints[] = {
        {INPUT_OBJECT, "object is null, as on a DELETE or without -f"},
        {INPUT_OLD_OBJECT, "oldObject is null, as on a CREATE; --old gives one"},
        {INPUT_PARAMS, "params is null; --params gives them"},
    };
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        if (outcome->inputs_used >> hints[i].slot & 1 &&
            !value_is_set(box->inputs[hints[i].slot])) {
            console_error("note: %s", hints[i].hint);
        }
    }
    if (str_contains(outcome->error, STR("undeclared reference to 'variables'"))) {
        console_error("note: -p PATH --within POLICY gives a policy's variables");
    }
}

/* False if the expression has no value. */
static bool evaluate(const cli_call *call, const sandbox *box, arena *mem, str source)
{
    sandbox_result outcome = sandbox_run(box, mem, source);
    buffer literal = buffer_make(mem);
    buffer out = buffer_make(mem);
    if (!outcome.error.len) {
        cel_write_literal(&literal, outcome.result);
    }
    if (option_choice(call, "output")) {
        add_json(&out, &outcome, buffer_str(&literal));
    } else if (outcome.error.len) {
        buffer_add_c(&out, str_has_prefix(outcome.error, STR("ERROR: ")) ? "" : "ERROR: ");
        buffer_add_printable_lines(&out, outcome.error, 0);
        buffer_add_byte(&out, '\n');
    } else {
        buffer_add_printable(&out, buffer_str(&literal));
        buffer_add_styled(&out, console_takes_colour(stdout), STYLE_FAINT,
                          str_format(mem, "  // cost %" PRIu64, outcome.cost));
        buffer_add_byte(&out, '\n');
    }
    if (arena_failed(mem)) {
        return console_error("%s", arena_failure(mem));
    }
    console_write(stdout, &out);
    hint_at_options(box, &outcome);
    return !outcome.error.len;
}

static exit_status evaluate_lines(const cli_call *call, const sandbox *box, arena *mem)
{
    prompt input;
    if (!prompt_open(&input)) {
        return EXIT_TROUBLE;
    }
    size_t count = 0;
    bool failed = false;
    /* Each answer is flushed, as another program may be waiting for it. */
    for (str line; console_finish() && prompt_read(&input, mem, &line); arena_reset(mem)) {
        if (line.len && !str_has_prefix(line, STR("//"))) {
            failed |= !evaluate(call, box, mem, line);
            count++;
        }
    }
    if (prompt_is_interactive(&input)) {
        putchar('\n');
        return EXIT_PASSED;
    }
    if (!count) {
        console_error("nothing to evaluate: give an expression, or some on standard input");
        return EXIT_TROUBLE;
    }
    return failed ? EXIT_REFUSED : EXIT_PASSED;
}

static exit_status run_eval(const cli_call *call)
{
    bool troubled = false;
    admission_engine *engine = load_engine(call, &troubled);
    arena scratch = arena_make(LIMIT_REQUEST_MEMORY);
    exit_status status = EXIT_TROUBLE;
    sandbox box;
    if (engine && open_sandbox(call, engine, &box)) {
        status = !call->operands.count ? evaluate_lines(call, &box, &scratch)
                 : evaluate(call, &box, &scratch, call->operands.items[0]) ? EXIT_PASSED
                                                                           : EXIT_REFUSED;
    }
    arena_free(&scratch);
    engine_free(engine);
    return troubled ? EXIT_TROUBLE : status;
}

static const cli_option_group eval_options = {
    "Evaluation",
    (const cli_option[]){
        {.name = "object",
         .letter = 'f',
         .operand = "FILE",
         .help = "A manifest or an AdmissionReview, for object, request, namespaceObject and "
                 "authorizer."},
        {.name = "params", .operand = "FILE", .help = "The object that is params."},
        {.name = "within",
         .operand = "POLICY",
         .help = "The policy in -p whose variables may be used."},
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .help = "Default: text.",
         .choice = plain_format_choice},
        {0},
    },
};

static const cli_example examples[] = {
    {"Try a function", "eval \"quantity('1Gi').isGreaterThan(quantity('500M'))\""},
    {"See a default that a policy would see", "eval -f web.yaml object.spec.strategy"},
    {"Explore an update at a prompt", "eval -f new.yaml --old old.yaml --params limits.yaml"},
    {0},
};

const cli_command eval_command = {
    .name = "eval",
    .operands = "[EXPRESSION]",
    .summary = "Print the value and cost of a CEL expression",
    .description =
        "Evaluates CEL as a policy's validation would: object is decoded, defaulted and mutated, "
        "and oldObject is the object of the same name in --old. With no EXPRESSION, it reads one "
        "from each line of standard input, with a prompt on a terminal.\n\n"
        "The exit status is 0 if every expression has a value, even false, and 1 if one does not "
        "compile or fails.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&eval_options, &request_options, &state_options,
                                                &release_options, &clock_options, NULL},
    .run = run_eval,
};
