#include "cli/test/runner.h"

#include "base/file.h"
#include "base/file_replace.h"
#include "base/limits.h"
#include "cli/output/diff.h"
#include "cli/output/explanation.h"
#include "cli/test/expectation.h"
#include "cli/test/format.h"
#include "input/reader.h"
#include "input/yaml_edit.h"
#include "value/edit.h"

/* One case on one engine. */
typedef struct trial {
    const test_case *subject;
    case_request made;
    admission_decision decision;
    str policy;
    value expect;
    value observed;
    str match_problem;
} trial;

static bool attempt(const test_runner *runner, arena *mem, const admission_engine *engine,
                    const test_case *subject, trial *run, admit_error *err)
{
    if (!engine) {
        return error_set(err, "its state could not be read again");
    }
    *run = (trial){.subject = subject,
                   .made = {.state = *engine_state(engine), .now = runner->now},
                   .policy = value_str(case_setting(subject, "policy")),
                   .expect = value_field(subject->data, "expect")};
    if (!case_make_request(mem, subject, &run->made, err) ||
        !engine_decide(engine, mem, &run->made.state, &run->made.request, run->made.now,
                       &run->decision, err)) {
        return false;
    }
    bool is_known = !run->policy.len || str_list_has(&run->decision.judges, run->policy) ||
                    state_has_judge(engine_state(engine), run->policy);
    if (!is_known) {
        return error_set_at(err, case_line(mem, subject, "policy"), 0,
                            "policy: the state has no policy or ChangeWindow named \"%.*s\"",
                            STR_ARG(run->policy));
    }
    run->observed = expectation_met_by(mem, run->expect, run->policy, &run->decision);
    run->match_problem = expectation_match_problem(mem, run->expect, run->policy, &run->decision);
    return !arena_failed(mem) || error_set(err, "out of memory");
}

static bool passed(const trial *run)
{
    return !run->match_problem.len && value_equal(run->expect, run->observed);
}

static void add_diff(buffer *out, const trial *run, bool colour)
{
    arena *mem = out->mem;
    secret_list secrets = secrets_of(mem, &run->made.request, &run->decision);
    diff_options options = {colour, &secrets};
    value expect = value_is_set(run->expect) ? run->expect : value_empty_map();
    if (!secrets.is_secret) {
        diff_write(out, expect, run->observed, options);
        return;
    }
    /* A diff masks a Secret's data only when the Secret is its root. */
    diff_write(out, value_without(mem, expect, "object"),
               value_without(mem, run->observed, "object"), options);
    diff_write(out, value_field(expect, "object"), value_field(run->observed, "object"), options);
}

static void add_explanation(buffer *out, const trial *run, bool colour)
{
    arena *mem = out->mem;
    input_object source = case_source(mem, run->subject);
    judged_request judged = {.scratch = mem,
                             .source = &source,
                             .request = &run->made.request,
                             .decision = &run->decision};
    explanation_options options = {.colour = colour};
    /* The other steps matter only if one of them denied the request. */
    if (run->policy.len && (run->decision.allowed ||
                            (!run->match_problem.len && !value_has(run->observed, "deniedBy")))) {
        VECTOR_PUSH(mem, &options.only, run->policy);
    }
    explanation_write(out, &judged, options);
}

static void report_failure(test_runner *runner, arena *mem, const trial *run)
{
    buffer details = buffer_make(mem);
    add_diff(&details, run, runner->output.colour);
    add_explanation(&details, run, runner->output.colour);
    str cause = run->match_problem.len ? run->match_problem
                : value_has(run->expect, "allowed")
                    ? STR("expected (-), but got (+)")
                    : STR("`expect.allowed` is missing; --update writes it");
    test_output_case(&runner->output, mem, run->subject, CASE_FAILED, cause, buffer_str(&details));
}

/* Returns the case as it should be written. */
static value run_case(test_runner *runner, arena *mem, test_state *state, const test_case *subject)
{
    coverage *seen = runner->states.seen;
    const admission_engine *engine = test_state_engine(state, seen);
    trial run = {0};
    admit_error err;
    bool answered = attempt(runner, mem, engine, subject, &run, &err);
    if (answered && seen) {
        coverage_record(seen, mem, engine, &run.decision);
    } else if (answered && !passed(&run)) {
        answered = attempt(runner, mem, test_state_engine(state, true), subject, &run, &err);
    }
    document *doc = subject->test->source.doc;
    if (!answered) {
        arena_reset(mem);
        str cause = str_from(err.message);
        test_output_error(mem, doc->file, err.line ? err.line : case_line(mem, subject, ""), cause);
        test_output_case(&runner->output, mem, subject, CASE_BROKEN, cause, STR(""));
    } else if (passed(&run)) {
        test_output_case(&runner->output, mem, subject, CASE_PASSED, STR(""), STR(""));
    } else if (runner->update && !run.match_problem.len) {
        buffer diff = buffer_make(mem);
        add_diff(&diff, &run, runner->output.colour);
        test_output_case(&runner->output, mem, subject, CASE_UPDATED, STR(""), buffer_str(&diff));
        return value_with_field(doc->mem, subject->data, "expect",
                                value_copy(doc->mem, run.observed));
    } else {
        report_failure(runner, mem, &run);
    }
    return subject->data;
}

static bool rewrite(const test_document *test, value cases, admit_error *err)
{
    const document *doc = test->source.doc;
    value before = test->source.data;
    value after = value_with_field(doc->mem, before, "cases", cases);
    str content;
    str edited;
    if (!file_read(doc->mem, doc->file, &content, err)) {
        return false;
    }
    size_t start = str_find(content, doc->text);
    if (doc->is_json || start == STR_NOT_FOUND) {
        return error_set(err, "not updated: it must be YAML in UTF-8, and not change meanwhile");
    }
    if (!yaml_edit(doc->mem, doc->text, before, after, &edited)) {
        return error_set(err, "not updated: an expectation that must change is shared by an alias");
    }
    content = STR_CONCAT(doc->mem, str_slice(content, 0, start), edited,
                         str_skip(content, start + doc->text.len));
    return arena_failed(doc->mem) ? error_set(err, "out of memory")
                                  : file_replace(doc->mem, doc->file, content, err);
}

static bool run_cases(test_runner *runner, test_document *test, admit_error *err)
{
    test_state *state = test_state_of(&runner->states, test, err);
    if (!state) {
        return false;
    }
    value cases = value_field(test->source.data, "cases");
    list_builder written = {0};
    arena scratch = arena_make(LIMIT_REQUEST_MEMORY);
    for (size_t i = 0; i < cases.len; i++) {
        test_case subject = {test, i, cases.as.items[i]};
        bool wanted =
            !runner->filter || regex_matches(runner->filter, value_field_str(subject.data, "name"));
        if (wanted && !test_state_engine(state, runner->states.seen)) {
            return error_set_at(err, object_field_line(&test->source, STR("state")), 0,
                                "state: it cannot be loaded, so no case was run");
        }
        list_add(test->source.doc->mem, &written,
                 wanted ? run_case(runner, &scratch, state, &subject) : subject.data);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return !runner->update || value_equal(cases, list_finish(&written)) ||
           rewrite(test, list_finish(&written), err);
}

static bool has_test_name(str file)
{
    return str_has_suffix(file, STR(".test.yaml")) || str_has_suffix(file, STR(".test.yml"));
}

/* Other documents, which may not even be YAML, are not parsed. */
static void run_document(test_runner *runner, document *doc)
{
    bool must_be_test = has_test_name(doc->file);
    bool unreadable = doc->failure.len && !doc->text.len;
    if (!must_be_test && !unreadable && !str_contains(doc->text, STR(TEST_API_GROUP "/v"))) {
        return;
    }
    test_document test = {.source = {document_parse(doc), doc, doc->line, STR("")}};
    if (doc->failure.len) {
        test_output_trouble(&runner->output, doc->mem, doc->file, doc->line, doc->failure);
        return;
    }
    if (!must_be_test &&
        !str_has_prefix(value_field_str(test.source.data, "apiVersion"), STR(TEST_API_GROUP "/"))) {
        return;
    }
    field_errors errors = {.mem = doc->mem};
    test_format_check(test.source.data, &errors);
    for (size_t i = 0; i < errors.count; i++) {
        const field_error *error = &errors.items[i];
        test_output_trouble(&runner->output, doc->mem, doc->file,
                            object_field_line(&test.source, error->field),
                            STR_CONCAT(doc->mem, error->field, STR(": "), error->detail));
    }
    admit_error err;
    if (!errors.count && !run_cases(runner, &test, &err)) {
        test_output_trouble(&runner->output, doc->mem, doc->file, err.line, str_from(err.message));
    }
}

bool run_tests(test_runner *runner, const str_list *paths)
{
    document_reader reader;
    reader_open(&reader, paths->items, paths->count);
    arena mem = arena_make(LIMIT_DOCUMENT_MEMORY);
    bool complete = true;
    for (document *doc = reader_next(&reader, &mem); doc; doc = reader_next(&reader, &mem)) {
        run_document(runner, doc);
        complete &= !arena_failed(&mem);
        arena_reset(&mem);
    }
    arena_free(&mem);
    return reader_close(&reader) && complete;
}
