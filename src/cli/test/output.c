#include "cli/test/output.h"

#include "base/printable.h"
#include "cli/console.h"
#include "value/edit.h"
#include "value/json.h"

static const struct {
    const char *text;
    text_style style;
} labels[CASE_OUTCOMES] = {
    [CASE_PASSED] = {"passed", STYLE_GREEN},
    [CASE_UPDATED] = {"updated", STYLE_YELLOW},
    [CASE_FAILED] = {"failed", STYLE_RED},
    [CASE_BROKEN] = {"not run", STYLE_RED},
};

static void add_text(const test_output *output, buffer *out, const result_record *record,
                     case_outcome outcome, str cause)
{
    buffer_add_place(out, record->file, record->line, 0);
    buffer_add_c(out, ": ");
    buffer_add_styled(out, output->colour, STYLE_BOLD, record->name);
    buffer_add_c(out, ": ");
    buffer_add_styled(out, output->colour, labels[outcome].style, str_from(labels[outcome].text));
    buffer_add_c(out, cause.len ? ": " : "");
    buffer_add_printable(out, cause);
    buffer_add_byte(out, '\n');
}

static void add_json(buffer *out, const result_record *record, case_outcome outcome, str cause,
                     str details)
{
    arena *mem = out->mem;
    str source = str_format(mem, "%.*s:%u", STR_ARG(record->file), record->line);
    json_write(out, VALUE_OBJECT(mem, {"source", value_string(source)},
                                 {"name", value_string(record->name)},
                                 {"passed", value_bool(outcome < CASE_FAILED)},
                                 {"outcome", value_text(labels[outcome].text)},
                                 {"cause", value_string_or_absent(cause)},
                                 {"details", value_string_or_absent(details)}));
    buffer_add_byte(out, '\n');
}

void test_output_case(test_output *output, arena *mem, const test_case *subject,
                      case_outcome outcome, str cause, str details)
{
    output->counts[outcome]++;
    if (test_output_is_text(output) && !output->verbose &&
        (outcome == CASE_PASSED || outcome == CASE_BROKEN)) {
        return;
    }
    result_record record = {subject->test->source.doc->file, case_line(mem, subject, ""),
                            value_field_str(subject->data, "name"),
                            .troubled = outcome == CASE_BROKEN};
    buffer out = buffer_make(mem);
    if (output->stream.format) {
        if (outcome >= CASE_FAILED) {
            VECTOR_PUSH(mem, &record.remarks,
                        (result_remark){REMARK_ERROR, STR("test"),
                                        .message = STR_CONCAT(mem, cause, STR("\n"), details)});
        }
        result_stream_add(&output->stream, mem, &record);
    } else if (output->json) {
        add_json(&out, &record, outcome, cause, details);
    } else {
        add_text(output, &out, &record, outcome, cause);
        buffer_add(&out, details);
    }
    console_write(stdout, &out);
}

void test_output_error(arena *mem, str file, uint32_t line, str cause)
{
    buffer text = buffer_make(mem);
    buffer_add_failure(&text, &(document){.file = file, .line = line, .failure = cause});
    console_write(stderr, &text);
}

void test_output_trouble(test_output *output, arena *mem, str file, uint32_t line, str cause)
{
    output->troubled = true;
    test_output_error(mem, file, line, cause);
    if (output->stream.format) {
        result_record record = trouble_record(mem, file, line, cause);
        result_stream_add(&output->stream, mem, &record);
    }
}

size_t test_output_total(const test_output *output)
{
    size_t total = 0;
    for (size_t i = 0; i < CASE_OUTCOMES; i++) {
        total += output->counts[i];
    }
    return total;
}

void test_output_summary(const test_output *output, arena *mem)
{
    size_t total = test_output_total(output);
    if (!test_output_is_text(output) || !total) {
        return;
    }
    buffer out = buffer_make(mem);
    buffer_add_format(&out, "%zu case%s", total, plural_ending(total));
    const char *lead = ": ";
    for (size_t i = 0; i < CASE_OUTCOMES; i++) {
        if (output->counts[i]) {
            buffer_add_c(&out, lead);
            buffer_add_styled(&out, output->colour, labels[i].style,
                              str_format(mem, "%zu %s", output->counts[i], labels[i].text));
            lead = ", ";
        }
    }
    buffer_add_byte(&out, '\n');
    console_write(stdout, &out);
}
