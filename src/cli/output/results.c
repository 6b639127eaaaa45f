#include "cli/output/results.h"

#include "base/printable.h"
#include "base/url.h"
#include "cli/console.h"
#include "value/edit.h"
#include "value/json.h"

static const struct {
    const char *name; /* SARIF's */
    const char *github;
} levels[] = {
    [REMARK_NOTE] = {"note", "notice"},
    [REMARK_WARNING] = {"warning", "warning"},
    [REMARK_ERROR] = {"error", "error"},
};

typedef struct escape {
    const char *text;
    const char *written;
} escape;

/* Makes `text` printable, then replaces what `escapes`, which ends with a zeroed row, lists. */
static void add_escaped(buffer *out, str text, const escape *escapes)
{
    buffer printable = buffer_make(out->mem);
    buffer_add_printable_lines(&printable, text, 0);
    for (str rest = buffer_str(&printable); rest.len;) {
        const escape *found = escapes;
        while (found->text && !str_take_prefix(&rest, str_from(found->text))) {
            found++;
        }
        if (found->text) {
            buffer_add_c(out, found->written);
        } else {
            buffer_add_byte(out, rest.data[0]);
            rest = str_skip(rest, 1);
        }
    }
}

static uint32_t line_of(const result_record *record, const result_remark *remark)
{
    return remark->line ? remark->line : record->line;
}

/* "Deployment shop/web: at most five". */
static str named_message(arena *mem, const result_record *record, const result_remark *remark)
{
    return record->troubled && !record->name.len
               ? remark->message
               : STR_CONCAT(mem, record->name, STR(": "), remark->message);
}

static void add_xml(buffer *out, const char *lead, str text)
{
    static const escape escapes[] = {
        {"&", "&amp;"},
        {"<", "&lt;"},
        {">", "&gt;"},
        {"\"", "&quot;"},
        {"\n", "&#10;"},
        {"\xEF\xBF\xBE", "\\ufffe"},
        {"\xEF\xBF\xBF", "\\uffff"},
        {0},
    };
    buffer_add_c(out, lead);
    add_escaped(out, text, escapes);
}

/* One element for all the errors, or one for all the other remarks; nothing if there are none. */
static void add_junit_remarks(buffer *out, const result_record *record, bool errors)
{
    const char *element = !errors ? "system-out" : record->troubled ? "error" : "failure";
    size_t count = 0;
    for (size_t i = 0; i < record->remarks.count; i++) {
        const result_remark *remark = &record->remarks.items[i];
        if ((remark->level == REMARK_ERROR) != errors) {
            continue;
        }
        if (!count++) {
            buffer_add_format(out, "\n      <%s", element);
            if (errors) {
                size_t first_line = str_find_byte(remark->message, '\n');
                add_xml(out, " type=\"", remark->rule);
                add_xml(out, "\" message=\"",
                        str_slice(remark->message, 0, MIN_OF(first_line, remark->message.len)));
            }
            buffer_add_c(out, errors ? "\">" : ">");
        }
        add_xml(out, "", record->file);
        buffer_add_format(out, ":%u: %s", MAX_OF(line_of(record, remark), 1),
                          levels[remark->level].name);
        add_xml(out, ": ", remark->rule);
        add_xml(out, ": ", remark->message);
        buffer_add_byte(out, '\n');
    }
    if (count) {
        buffer_add_format(out, "</%s>", element);
    }
}

static void write_junit(buffer *out, const result_record *record)
{
    add_xml(out, "    <testcase classname=\"", record->file);
    add_xml(out, "\" name=\"", record->name.len ? record->name : record->file);
    add_xml(out, "\" file=\"", record->file);
    buffer_add_format(out, "\" line=\"%u\">", MAX_OF(record->line, 1));
    add_junit_remarks(out, record, true);
    add_junit_remarks(out, record, false);
    buffer_add_c(out, record->remarks.count ? "\n    </testcase>\n" : "</testcase>\n");
}

static str file_uri(arena *mem, str file)
{
    buffer uri = buffer_make(mem);
    buffer_add_c(&uri, str_has_prefix(file, STR("/")) ? "file://" : "");
    for (bool more = true; more;) {
        str segment;
        more = str_cut(file, '/', &segment, &file);
        buffer_add_url_escaped(&uri, segment);
        buffer_add_repeated(&uri, '/', more);
    }
    return buffer_str(&uri);
}

/* CI systems know a file by its path from the root of the repository. */
static str without_dot_folder(str file)
{
    str_take_prefix(&file, STR("./"));
    return file;
}

static void write_sarif(buffer *out, const result_record *record)
{
    /* In a message, {0} would be a placeholder and [text](target) a link. */
    static const escape escapes[] = {{"{", "{{"}, {"}", "}}"}, {"](", "\\]\\("}, {0}};
    arena *mem = out->mem;
    for (size_t i = 0; i < record->remarks.count; i++) {
        const result_remark *remark = &record->remarks.items[i];
        buffer message = buffer_make(mem);
        add_escaped(&message, named_message(mem, record, remark), escapes);
        value uri = value_string(file_uri(mem, without_dot_folder(record->file)));
        value line = value_int(MAX_OF(line_of(record, remark), 1));
        value place = VALUE_OBJECT(mem, {"artifactLocation", VALUE_OBJECT(mem, {"uri", uri})},
                                   {"region", VALUE_OBJECT(mem, {"startLine", line})});
        value result = VALUE_OBJECT(
            mem, {"ruleId", value_string(utf8_repaired(mem, remark->rule))},
            {"level", value_text(levels[remark->level].name)},
            {"message", VALUE_OBJECT(mem, {"text", value_string(buffer_str(&message))})},
            {"locations", VALUE_ARRAY(mem, VALUE_OBJECT(mem, {"physicalLocation", place}))});
        buffer_add_c(out, i ? ",\n" : "\n");
        json_write(out, result);
    }
}

static void write_github(buffer *out, const result_record *record)
{
    static const escape in_property[] = {
        {":", "%3A"}, {",", "%2C"}, {"%", "%25"}, {"\n", "%0A"}, {0}};
    static const escape in_message[] = {{"%", "%25"}, {"\n", "%0A"}, {0}};
    for (size_t i = 0; i < record->remarks.count; i++) {
        const result_remark *remark = &record->remarks.items[i];
        buffer_add_format(out, "::%s file=", levels[remark->level].github);
        add_escaped(out, without_dot_folder(record->file), in_property);
        buffer_add_format(out, ",line=%u,title=", MAX_OF(line_of(record, remark), 1));
        add_escaped(out, remark->rule, in_property);
        buffer_add_c(out, "::");
        add_escaped(out, named_message(out->mem, record, remark), in_message);
        buffer_add_byte(out, '\n');
    }
}

static const result_format formats[] = {
    {.name = "junit",
     .opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<testsuites>\n  <testsuite name=\"admit\">\n",
     .separator = "",
     .closing = "  </testsuite>\n</testsuites>\n",
     .write = write_junit},
    {.name = "sarif",
     .opening = "{\"$schema\":\"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                "sarif-schema-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{\"tool\":{\"driver\":"
                "{\"name\":\"admit\",\"version\":\"" ADMIT_VERSION "\"}},\"results\":[",
     .separator = ",",
     .closing = "\n]}]}\n",
     .write = write_sarif},
    {.name = "github", .opening = "", .separator = "", .closing = "", .write = write_github},
};

const result_format *result_format_named(str name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (str_equal_ignoring_case(name, str_from(formats[i].name))) {
            return &formats[i];
        }
    }
    return NULL;
}

static const char *const plain_formats[] = {"text", "json"};

const char *plain_format_choice(size_t index)
{
    return index < COUNT_OF(plain_formats) ? plain_formats[index] : NULL;
}

const char *result_format_choice(size_t index)
{
    if (index < COUNT_OF(plain_formats)) {
        return plain_formats[index];
    }
    index -= COUNT_OF(plain_formats);
    return index < COUNT_OF(formats) ? formats[index].name : NULL;
}

result_record trouble_record(arena *mem, str file, uint32_t line, str cause)
{
    result_record record = {.file = file, .line = line, .troubled = true};
    VECTOR_PUSH(mem, &record.remarks,
                (result_remark){REMARK_ERROR, STR("admit"), .message = cause});
    return record;
}

result_stream result_stream_open(const result_format *format)
{
    fputs(format->opening, stdout);
    return (result_stream){.format = format};
}

void result_stream_add(result_stream *stream, arena *scratch, const result_record *record)
{
    buffer out = buffer_make(scratch);
    buffer_add_c(&out, stream->wrote_any ? stream->format->separator : "");
    size_t start = out.len;
    stream->format->write(&out, record);
    if (out.len > start) {
        stream->wrote_any = true;
        console_write(stdout, &out);
    }
}

void result_stream_close(const result_stream *stream)
{
    fputs(stream->format->closing, stdout);
}
