#include "cli/output/lint_output.h"

#include "base/printable.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "cli/console.h"
#include "input/document.h"
#include "value/edit.h"
#include "value/json.h"

enum { INDENT = 2, LONGEST_QUOTED_LINE = 200 };

static const struct {
    const char *label;
    text_style style;
    remark_level level;
    const char *rule; /* for CI systems, unless the finding has its own */
    const char *json_field;
    const char *json_message;
} severities[LINT_SEVERITY_COUNT] = {
    [LINT_ERROR] = {"error", STYLE_RED, REMARK_ERROR, "invalid", "field", "message"},
    [LINT_TYPE_WARNING] = {"type warning", STYLE_YELLOW, REMARK_WARNING, "type-checking",
                           "fieldRef", "warning"},
    [LINT_ADVICE] = {"advice", STYLE_CYAN, REMARK_NOTE, "", "field", "message"},
};

typedef struct lint_writer {
    arena *mem;
    arena scratch;           /* for one report */
    const document *indexed; /* the last one whose lines were wanted */
    str_list lines;
} lint_writer;

/* A line of the file, as it was written. */
static str written_line(lint_writer *writer, const document *doc, uint32_t number)
{
    size_t index = number - doc->line;
    if (writer->indexed != doc) {
        writer->indexed = doc;
        writer->lines.count = 0;
        for (str line, rest = doc->text; rest.len;) {
            str_cut(rest, '\n', &line, &rest);
            VECTOR_PUSH(writer->mem, &writer->lines, utf8_trim(line));
        }
    }
    return index < writer->lines.count ? writer->lines.items[index] : STR("");
}

/* Only in a literal block are an expression's lines those of the file. */
static uint32_t line_of(lint_writer *writer, const lint_report *report, const lint_finding *finding)
{
    const input_object *object = report->source.document;
    uint32_t line = object_field_line(object, finding->field);
    str text = finding->text_line ? written_line(writer, object->doc, line) : STR("");
    bool is_block = str_has_suffix(text, STR(": |")) || str_has_suffix(text, STR(": |-")) ||
                    str_has_suffix(text, STR(": |+"));
    return is_block ? line + finding->text_line : line;
}

static str title_of(arena *mem, const lint_report *report)
{
    return STR_CONCAT(mem, report->kind, STR(" "), str_quote(mem, report->name));
}

static str statement_of(arena *mem, const lint_finding *finding)
{
    return STR_CONCAT(mem, finding->field, finding->field.len ? STR(": ") : STR(""),
                      utf8_trim(finding->message), finding->excerpt.len ? STR("\n") : STR(""),
                      finding->excerpt);
}

/* For a finding that brings no caret of its own. */
static void add_quoted_line(buffer *out, str line, str field)
{
    if (!line.len || line.len > LONGEST_QUOTED_LINE) {
        return;
    }
    size_t dot = str_find_last_byte(field, '.');
    size_t column = str_find(line, dot == STR_NOT_FOUND ? field : str_skip(field, dot + 1));
    buffer_add_c(out, "   | ");
    buffer_add_printable(out, line);
    buffer_add_c(out, "\n   | ");
    buffer_add_repeated(out, '.', column == STR_NOT_FOUND ? 0 : column);
    buffer_add_c(out, "^\n");
}

static void add_text(lint_writer *writer, buffer *out, const lint_report *report, bool colour)
{
    const input_object *object = report->source.document;
    for (size_t i = 0; i < report->findings.count; i++) {
        const lint_finding *finding = &report->findings.items[i];
        uint32_t line = line_of(writer, report, finding);
        buffer_add_place(out, report->source.file, line, 0);
        buffer_add_c(out, ": ");
        buffer_add_styled(out, colour, severities[finding->severity].style,
                          str_from(severities[finding->severity].label));
        if (finding->rule.len) {
            buffer_add_format(out, " [%.*s]", STR_ARG(finding->rule));
        }
        buffer_add_c(out, ": ");
        buffer_add_styled(out, colour, STYLE_BOLD, title_of(out->mem, report));
        buffer_add_c(out, "\n  ");
        buffer_add_printable_lines(out, statement_of(out->mem, finding), INDENT);
        buffer_add_byte(out, '\n');
        /* In a List, the first line may hold other objects too, and so a Secret. */
        bool is_own_line = !object->path.len || line != object->line;
        if (finding->severity == LINT_ERROR && !finding->text_line && is_own_line) {
            add_quoted_line(out, written_line(writer, object->doc, line), finding->field);
        }
    }
}

static void add_json(buffer *out, const lint_report *report)
{
    arena *mem = out->mem;
    list_builder lists[LINT_SEVERITY_COUNT] = {0};
    for (size_t i = 0; i < report->findings.count; i++) {
        const lint_finding *finding = &report->findings.items[i];
        lint_severity severity = finding->severity;
        list_add(mem, &lists[severity],
                 VALUE_OBJECT(mem, {"rule", value_string_or_absent(finding->rule)},
                              {severities[severity].json_field, value_string(finding->field)},
                              {severities[severity].json_message, value_string(finding->message)}));
    }
    str source = str_format(mem, "%.*s:%u", STR_ARG(report->source.file), report->source.line);
    json_write(out, VALUE_OBJECT(mem, {"source", value_string(utf8_repaired(mem, source))},
                                 {"kind", value_string(report->kind)},
                                 {"name", value_string(report->name)},
                                 {"valid", value_bool(!lists[LINT_ERROR].count)},
                                 {"errors", list_finish(&lists[LINT_ERROR])},
                                 {"typeWarnings", list_finish(&lists[LINT_TYPE_WARNING])},
                                 {"advice", list_finish(&lists[LINT_ADVICE])}));
    buffer_add_byte(out, '\n');
}

static result_record record_of(lint_writer *writer, const lint_report *report, bool strict)
{
    arena *mem = &writer->scratch;
    result_record record = {report->source.file, report->source.line,
                            .name = title_of(mem, report)};
    for (size_t i = 0; i < report->findings.count; i++) {
        const lint_finding *finding = &report->findings.items[i];
        VECTOR_PUSH(mem, &record.remarks,
                    (result_remark){strict ? REMARK_ERROR : severities[finding->severity].level,
                                    finding->rule.len
                                        ? finding->rule
                                        : str_from(severities[finding->severity].rule),
                                    statement_of(mem, finding), line_of(writer, report, finding)});
    }
    return record;
}

static void add_count(buffer *out, size_t count, const char *one, const char *several)
{
    buffer_add_format(out, "%zu %s", count, count == 1 ? one : several);
}

static void write_summary(arena *mem, size_t objects, const size_t *counts)
{
    buffer out = buffer_make(mem);
    add_count(&out, objects, "object: ", "objects: ");
    add_count(&out, counts[LINT_ERROR], "error, ", "errors, ");
    add_count(&out, counts[LINT_TYPE_WARNING], "type warning, ", "type warnings, ");
    add_count(&out, counts[LINT_ADVICE], "piece of advice\n", "pieces of advice\n");
    console_write(stdout, &out);
}

bool write_lint_reports(arena *mem, const lint_reports *reports, str format, bool strict)
{
    lint_writer writer = {.mem = mem, .scratch = arena_make(mem->limit)};
    const result_format *for_ci = result_format_named(format);
    result_stream stream = for_ci ? result_stream_open(for_ci) : (result_stream){0};
    size_t counts[LINT_SEVERITY_COUNT] = {0};
    for (size_t i = 0; i < reports->count; i++) {
        const lint_report *report = &reports->items[i];
        buffer out = buffer_make(&writer.scratch);
        if (for_ci) {
            result_record record = record_of(&writer, report, strict);
            result_stream_add(&stream, &writer.scratch, &record);
        } else if (str_is(format, "json")) {
            add_json(&out, report);
        } else {
            add_text(&writer, &out, report, console_takes_colour(stdout));
        }
        console_write(stdout, &out);
        for (size_t j = 0; j < report->findings.count; j++) {
            counts[report->findings.items[j].severity]++;
        }
        mem->failed |= arena_failed(&writer.scratch);
        arena_reset(&writer.scratch);
    }
    arena_free(&writer.scratch);
    if (for_ci) {
        result_stream_close(&stream);
    } else if (reports->count && !str_is(format, "json")) {
        write_summary(mem, reports->count, counts);
    }
    return !counts[LINT_ERROR] && !(strict && (counts[LINT_TYPE_WARNING] || counts[LINT_ADVICE]));
}
