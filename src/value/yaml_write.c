/* Values to YAML text, through libyaml's emitter. */
#include "value/yaml.h"

#include "base/printable.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "value/json.h"
#include "value/members.h"
#include "value/yaml_scalar.h"

#include <yaml.h>

typedef struct yaml_writer {
    arena *mem;
    yaml_emitter_t emitter;
    yaml_event_t event;
    bool failed;
} yaml_writer;

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is libyaml's. */
static int add_output(void *out, unsigned char *bytes, size_t size)
{
    buffer_add(out, (str){(char *)bytes, size});
    return 1;
}

/* Takes the result of the libyaml call that filled `event`. */
static void emit(yaml_writer *writer, int initialised)
{
    if (initialised && writer->failed) {
        yaml_event_delete(&writer->event);
    }
    writer->failed =
        writer->failed || !initialised || !yaml_emitter_emit(&writer->emitter, &writer->event);
}

/* Other readers of YAML 1.1 take 2030-01-02 for a date and 12:30 for a number. */
static bool may_be_time(str text)
{
    return text.len && ascii_is_digit(text.data[0]) &&
           (str_find_byte(text, ':') != STR_NOT_FOUND || str_find_byte(text, '-') == 4);
}

/* libyaml adds the quotes that syntax needs, but not those that keep a string a string. */
static yaml_scalar_style_t string_style(arena *mem, str text)
{
    bool several_lines = false;
    for (size_t at = 0; at < text.len;) {
        uint32_t code = utf8_next(text, &at);
        several_lines |= code == '\n';
        if (code != '\n' && !code_point_is_printable(code)) {
            return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
        }
    }
    if (several_lines) {
        return YAML_LITERAL_SCALAR_STYLE;
    }
    bool ambiguous = yaml_resolve(mem, text).kind != VALUE_ABSENT || may_be_time(text) ||
                     STR_IS_ANY(text, "<<", "=");
    return ambiguous ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
}

static void write_scalar(yaml_writer *writer, value data)
{
    bool is_string = data.kind == VALUE_STRING;
    str text =
        is_string ? utf8_repaired(writer->mem, value_str(data)) : json_text(writer->mem, data);
    emit(writer, yaml_scalar_event_initialize(
                     &writer->event, NULL, NULL, (const yaml_char_t *)(text.len ? text.data : ""),
                     (int)text.len, 1, 1,
                     is_string ? string_style(writer->mem, text) : YAML_PLAIN_SCALAR_STYLE));
}

static void write_value(yaml_writer *writer, value data)
{
    yaml_event_t *event = &writer->event;
    if (data.kind == VALUE_MAP) {
        emit(writer,
             yaml_mapping_start_event_initialize(event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE));
        FOR_EACH_MEMBER (member, value_map_sorted(writer->mem, data)) {
            write_scalar(writer, member->key);
            write_value(writer, member->value);
        }
        emit(writer, yaml_mapping_end_event_initialize(event));
    } else if (data.kind == VALUE_LIST) {
        emit(writer,
             yaml_sequence_start_event_initialize(event, NULL, NULL, 1, YAML_BLOCK_SEQUENCE_STYLE));
        FOR_EACH_ITEM (item, data) {
            write_value(writer, *item);
        }
        emit(writer, yaml_sequence_end_event_initialize(event));
    } else {
        write_scalar(writer, data);
    }
}

void yaml_write(buffer *out, value data)
{
    yaml_writer writer = {.mem = out->mem};
    writer.failed = !yaml_emitter_initialize(&writer.emitter);
    yaml_emitter_set_output(&writer.emitter, add_output, out);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    yaml_emitter_set_width(&writer.emitter, -1);
    emit(&writer, yaml_stream_start_event_initialize(&writer.event, YAML_UTF8_ENCODING));
    emit(&writer, yaml_document_start_event_initialize(&writer.event, NULL, NULL, NULL, 1));
    write_value(&writer, data);
    emit(&writer, yaml_document_end_event_initialize(&writer.event, 1)); /* which flushes */
    yaml_emitter_delete(&writer.emitter);
    /* libyaml can only have failed for want of memory, which is the arena's to report. */
    out->mem->failed |= writer.failed;
}
