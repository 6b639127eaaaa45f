/* `admit test`: runs policy tests, with coverage. */
#include "cli/console.h"
#include "cli/shared_options.h"
#include "cli/test/coverage_report.h"
#include "cli/test/format.h"
#include "cli/test/runner.h"
#include "value/double_text.h"
#include "value/json.h"

#include <errno.h>

static exit_status print_schema(const cli_call *call)
{
    buffer out = buffer_make(call->mem);
    json_write_pretty(&out, test_format_schema(call->mem));
    buffer_add_byte(&out, '\n');
    console_write(stdout, &out);
    return EXIT_PASSED;
}

static bool read_options(const cli_call *call, test_runner *runner, double *threshold)
{
    str least = option_text(call, "min-coverage");
    if (least.len && !(double_parse(least, threshold) && *threshold >= 0 && *threshold <= 100)) {
        return usage_error(call, "--min-coverage must be from 0 to 100, not \"%.*s\"",
                           STR_ARG(least));
    }
    str pattern = option_text(call, "run");
    str problem = {0};
    runner->filter = pattern.len ? regex_compile(call->mem, pattern, &problem) : NULL;
    if (pattern.len && !runner->filter) {
        return usage_error(call, "--run: %.*s", STR_ARG(problem));
    }
    return read_time(call, "at", &runner->now) &&
           (!option_text(call, "kube-version").len || read_release(call, &runner->states.release));
}

static bool write_lcov(arena *mem, str path, const coverage *seen)
{
    buffer text = buffer_make(mem);
    coverage_write_lcov(&text, seen);
    FILE *file = fopen(str_to_c(mem, path), "we");
    bool written = file && console_write(file, &text);
    return (file && !fclose(file) && written) ||
           console_error("cannot write %.*s: %s", STR_ARG(path), strerror(errno));
}

/* Each gap is a warning, or an error if coverage is `too_low`. */
static void record_gaps(result_stream *stream, const coverage *seen, bool too_low)
{
    for (size_t i = 0; i < seen->points.count; i++) {
        const coverage_point *point = seen->points.items[i];
        result_remark gap = {too_low ? REMARK_ERROR : REMARK_WARNING, STR("coverage"),
                             .message = coverage_gap(seen->mem, point)};
        result_record record = {point->file, point->line, point->policy, .remarks = {&gap, 1, 1}};
        if (gap.message.len) {
            result_stream_add(stream, seen->mem, &record);
        }
    }
}

static exit_status report_coverage(const cli_call *call, test_output *output, coverage *seen,
                                   double threshold)
{
    buffer text = buffer_make(call->mem);
    coverage_sort_points(seen);
    coverage_write_text(&text, seen);
    console_write(test_output_is_text(output) ? stdout : stderr, &text);
    bool too_low = coverage_percent(seen) < threshold;
    if (too_low) {
        console_error("coverage is below %g%%", threshold);
    }
    if (output->stream.format) {
        record_gaps(&output->stream, seen, too_low);
    }
    str lcov = option_text(call, "lcov");
    if (lcov.len && !write_lcov(call->mem, lcov, seen)) {
        return EXIT_TROUBLE;
    }
    return too_low ? EXIT_REFUSED : EXIT_PASSED;
}

static exit_status status_of(const test_runner *runner)
{
    const test_output *output = &runner->output;
    if (output->troubled || output->counts[CASE_BROKEN]) {
        return EXIT_TROUBLE;
    }
    if (!test_output_total(output)) {
        console_error("nothing to test: %s",
                      runner->filter ? "no case has a name that --run matches"
                                     : "found no document with apiVersion " TEST_API_VERSION);
        return EXIT_TROUBLE;
    }
    return output->counts[CASE_FAILED] ? EXIT_REFUSED : EXIT_PASSED;
}

static exit_status run_test(const cli_call *call)
{
    if (option_is_on(call, "schema")) {
        return print_schema(call);
    }
    coverage seen = {.mem = call->mem};
    bool measures = option_is_on(call, "coverage") || option_text(call, "min-coverage").len ||
                    option_text(call, "lcov").len;
    str format = option_text(call, "output");
    test_runner runner = {.states = {.mem = call->mem, .seen = measures ? &seen : NULL},
                          .output = {.json = str_equal_ignoring_case(format, STR("json")),
                                     .verbose = option_is_on(call, "verbose")},
                          .update = option_is_on(call, "update")};
    double threshold = 0;
    if (!read_options(call, &runner, &threshold)) {
        return EXIT_TROUBLE;
    }
    test_output *output = &runner.output;
    if (result_format_named(format)) {
        output->stream = result_stream_open(result_format_named(format));
    }
    output->colour = test_output_is_text(output) && console_takes_colour(stdout);
    str_list here = {&STR("."), 1, 1};
    if (!run_tests(&runner, call->operands.count ? &call->operands : &here)) {
        output->troubled = !console_error("out of memory");
    }
    test_output_summary(output, call->mem);
    exit_status status = status_of(&runner);
    if (measures && test_output_total(output)) {
        exit_status of_coverage = report_coverage(call, output, &seen, threshold);
        status = MAX_OF(status, of_coverage);
    }
    if (output->stream.format) {
        result_stream_close(&output->stream);
    }
    return status;
}

static const cli_option_group running_options = {
    "Running",
    (const cli_option[]){
        {.name = "run", .operand = "REGEX", .help = "Run only the cases whose names match."},
        {.name = "update",
         .help = "Write the answers into the files as what is expected. Comments and layout stay."},
        {.name = "kube-version",
         .operand = "X.Y",
         .help = "The Kubernetes release to behave as, whatever the tests say."},
        {.name = "at",
         .operand = "TIME",
         .help = "The clock of cases that set none, in RFC 3339. Default: now."},
        {0},
    },
};

static const cli_option_group coverage_options = {
    "Coverage",
    (const cli_option[]){
        {.name = "coverage",
         .help = "List the policies that never matched, and the validations and CEL branches that "
                 "were not seen both true and false."},
        {.name = "min-coverage",
         .operand = "PERCENT",
         .help = "Fail below this coverage. Implies --coverage."},
        {.name = "lcov",
         .operand = "FILE",
         .help = "Write an lcov trace file. Implies --coverage."},
        {0},
    },
};

static const cli_option_group test_output_options = {
    "Output",
    (const cli_option[]){
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .choice = result_format_choice,
         .help = "Default: text."},
        {.name = "verbose", .letter = 'v', .help = "In text, list the cases that passed too."},
        {.name = "schema", .help = "Print the JSON Schema of test files, and run nothing."},
        {0},
    },
};

static const cli_example examples[] = {
    {"Run every test under this folder", "test"},
    {"Fail unless every branch of every policy is tested", "test --min-coverage 100 policies/"},
    {"Write the expectations of new cases", "test --update --run sidecar policies/"},
    {0},
};

const cli_command test_command = {
    .name = "test",
    .operands = "[PATH...]",
    .summary = "Run policy tests, with coverage",
    .description =
        "Runs the documents of kind Test under each PATH, or under this folder. A test names the "
        "policies, and lists requests with the answers that they should get. A case fails if the "
        "policy that it names never matched, unless it expects that.\n\n"
        "The exit status is 0 if every case passed, 1 if one failed or coverage is too low, and 2 "
        "if one could not be run or none was found.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&running_options, &coverage_options,
                                                &test_output_options, NULL},
    .run = run_test,
};
