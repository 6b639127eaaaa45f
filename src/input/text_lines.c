#include "input/text_lines.h"

#include "base/utf8.h"

/* The document's text from the value of the member whose key is `name`, on `*line`. Empty if that
 * is not where it was written, as for an alias. */
static str written_value(const document *doc, str name, uint32_t *line)
{
    str rest = doc->text;
    str passed;
    for (uint32_t number = doc->line; number < *line; number++) {
        str_cut(rest, '\n', &passed, &rest);
    }
    str first_line;
    str below;
    str_cut(rest, '\n', &first_line, &below);
    size_t key = str_find(first_line, name);
    if (key == STR_NOT_FOUND || !str_cut(str_skip(first_line, key), ':', &passed, &first_line)) {
        return STR("");
    }
    str start = utf8_trim(first_line);
    if (!start.len || strchr("|>#", start.data[0])) {
        ++*line;
        return below;
    }
    return start.data[0] == '*' ? STR("") : str_skip(rest, (size_t)(start.data - rest.data));
}

const uint32_t *object_text_lines(arena *mem, const input_object *object, str field, str text)
{
    uint32_t *lines = ARENA_ARRAY(mem, uint32_t, text.len + 1);
    uint32_t line = object_field_line(object, field);
    str name = str_skip(field, str_find_last_byte(field, '.') + 1);
    str written = object->doc->is_json ? STR("") : written_value(object->doc, name, &line);
    /* Quoting and folding only add to what is not white space, so that is matched in order. */
    size_t at = 0;
    for (size_t i = 0; lines && i <= text.len; i++) {
        if (i < text.len && text.data[i] > ' ') {
            while (at < written.len && written.data[at++] != text.data[i]) {
                line += written.data[at - 1] == '\n';
            }
        }
        lines[i] = line;
    }
    return lines;
}
