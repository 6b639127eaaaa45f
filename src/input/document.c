#include "input/document.h"

#include "base/limits.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "input/outline.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/yaml.h"
#include "value/yaml_scalar.h"

/* Causes of syntax errors that are hard to see, or that the parser's message does not name. */
static const struct {
    const char *text;
    const char *hint;
} suspects[] = {
    {"```", "; remove the Markdown fence"},
    {"<<<<<<<", "; there is an unresolved merge conflict"},
    {"{{", "; is this a template that has not been rendered?"},
    {"\xC2\xA0", "; there is a no-break space on or just above this line"},
    {"\n\t", "; YAML is indented with spaces, not tabs"},
    {"// ", "; a comment starts with #"},
};

/* Looks at the line of the error and the two above it. */
static str syntax_hint(const document *doc, uint32_t error_line)
{
    if (str_contains(doc->text, STR("\r---"))) {
        return STR("; lines must end with LF or CRLF, not CR");
    }
    if (str_contains(doc->text, STR("\0"))) {
        return STR("; is this UTF-16 without a byte order mark?");
    }
    if (!utf8_is_valid(doc->text)) {
        return STR("; save the file as UTF-8");
    }
    buffer near = buffer_make(doc->mem);
    str rest = doc->text;
    for (uint32_t number = 1; number <= error_line && rest.len; number++) {
        str line;
        str_cut(rest, '\n', &line, &rest);
        if (number + 2 >= error_line) {
            buffer_add_byte(&near, '\n');
            buffer_add(&near, line);
        }
    }
    for (size_t i = 0; !doc->is_json && i < COUNT_OF(suspects); i++) {
        if (str_contains(buffer_str(&near), str_from(suspects[i].text))) {
            return str_from(suspects[i].hint);
        }
    }
    return STR("");
}

value document_parse(document *doc)
{
    if (doc->failure.len) {
        return value_absent();
    }
    admit_error err;
    value data = (doc->is_json ? json_parse : yaml_parse)(doc->mem, doc->text, &err);
    if (data.kind == VALUE_ABSENT && doc->is_json) {
        /* Like kubectl, take what only looks like JSON (with a trailing comma, say) as YAML. */
        admit_error ignored;
        data = yaml_parse(doc->mem, doc->text, &ignored);
    }
    if (data.kind == VALUE_ABSENT) {
        str cause = STR_CONCAT(doc->mem, str_from(err.message), syntax_hint(doc, err.line));
        doc->failure = cause.len ? cause : STR("not enough memory to read the document");
        doc->line += err.line ? err.line - 1 : 0;
        doc->column = err.column;
    }
    return data;
}

/* kubectl writes a manifest out again before sending it, which turns 2.0 into 2. The data is fresh
 * from the parser and not yet shared, so it is changed in place. */
static void rewrite_doubles(arena *mem, value *data)
{
    if (data->kind == VALUE_DOUBLE) {
        *data = yaml_scalar_as_json(mem, *data);
    }
    FOR_EACH_ITEM (item, *data) {
        rewrite_doubles(mem, (value *)item);
    }
    FOR_EACH_MEMBER (member, *data) {
        rewrite_doubles(mem, (value *)&member->value);
    }
}

static bool is_list(value data)
{
    str kind = value_field_str(data, "kind");
    value_kind items = value_field(data, "items").kind;
    return str_has_suffix(kind, STR("List")) && (items == VALUE_LIST || items == VALUE_NULL ||
                                                 (items == VALUE_ABSENT && str_is(kind, "List")));
}

/* The items of a PodList, as the server sends it, do not say what they are. */
static value with_list_type(arena *mem, value item, value list)
{
    str kind = value_field_str(list, "kind");
    kind.len -= strlen("List");
    if (item.kind != VALUE_MAP || !kind.len || value_has(item, "kind") ||
        value_has(item, "apiVersion")) {
        return item;
    }
    item = value_with_field(mem, item, "apiVersion", value_field(list, "apiVersion"));
    return value_with_field(mem, item, "kind", value_string(kind));
}

/* `places` says where `object` was written, for a List; it may be NULL. */
static void add_object(input_objects *objects, const input_object *object, const outline *places)
{
    document *doc = object->doc;
    if (object->data.kind != VALUE_MAP) {
        doc->failure = str_format(doc->mem, "expected an object with apiVersion and kind, found %s",
                                  value_json_type(object->data));
        doc->line = object->line;
    } else if (!is_list(object->data)) {
        VECTOR_PUSH(doc->mem, objects, *object);
    } else {
        value items = value_field(object->data, "items");
        for (size_t i = 0; i < value_count(items) && !doc->failure.len; i++) {
            str step = str_format(doc->mem, "items[%zu]", i);
            const outline *place = outline_find(places, step);
            input_object item = {with_list_type(doc->mem, value_item(items, i), object->data), doc,
                                 place ? doc->line + place->line : object->line,
                                 STR_CONCAT(doc->mem, object->path, STR("."), step)};
            add_object(objects, &item, NULL);
        }
    }
}

bool document_is_test(value data)
{
    return value_is_text(value_field(data, "kind"), TEST_KIND) &&
           str_has_prefix(value_field_str(data, "apiVersion"), STR(TEST_API_GROUP "/"));
}

/* Files of other tools that lie among manifests. kubectl refuses them too, without saying why. */
static str tool_file_failure(const document *doc, value data)
{
    str api_version = value_field_str(data, "apiVersion");
    if (api_version.len && value_has(data, "kind") &&
        !str_has_prefix(api_version, STR("kustomize.config.k8s.io/"))) {
        return STR("");
    }
    str name = str_to_lower(doc->mem, str_from(basename(str_to_c(doc->mem, doc->file))));
    if (str_has_prefix(name, STR("kustomization.")) ||
        str_has_prefix(api_version, STR("kustomize."))) {
        return STR("this is input for kustomize, not a Kubernetes object: give admit the output of "
                   "`kubectl kustomize FOLDER`");
    }
    return str_is(name, "chart.yaml") || str_has_prefix(name, STR("values."))
               ? STR("this is part of a Helm chart, not a Kubernetes object: give admit the output "
                     "of `helm template CHART`")
               : STR("");
}

input_objects document_objects(document *doc)
{
    input_objects objects = {0};
    value data = document_parse(doc);
    if (!value_is_set(data) || document_is_test(data)) {
        return objects;
    }
    doc->failure = tool_file_failure(doc, data);
    if (doc->failure.len) {
        return objects;
    }
    if (doc->is_json && !value_is_text(value_field(data, "kind"), "AdmissionReview")) {
        rewrite_doubles(doc->mem, &data);
    }
    size_t items = is_list(data) ? value_count(value_field(data, "items")) : 0;
    add_object(&objects, &(input_object){data, doc, doc->line, STR("")},
               items ? outline_of_list(doc->mem, doc->text, items) : NULL);
    if (arena_failed(doc->mem)) {
        doc->failure = STR("not enough memory to read the document");
    }
    return doc->failure.len ? (input_objects){0} : objects;
}

uint32_t object_field_line(const input_object *object, str field)
{
    document *doc = object->doc;
    if (!field.len || !doc->text.len) {
        return object->line;
    }
    if (!doc->outline) {
        doc->outline = outline_read(doc->mem, doc->text, LIMIT_NESTING_DEPTH);
    }
    const outline *place = outline_find(outline_find(doc->outline, object->path), field);
    return place ? MAX_OF(doc->line + place->line, object->line) : object->line;
}

void buffer_add_place(buffer *out, str file, uint32_t line, uint32_t column)
{
    buffer_add_printable(out, file);
    if (line) {
        buffer_add_byte(out, ':');
        buffer_add_uint(out, line);
    }
    if (line && column) {
        buffer_add_byte(out, ':');
        buffer_add_uint(out, column);
    }
}

void buffer_add_failure(buffer *out, const document *doc)
{
    buffer_add_place(out, doc->file, doc->line, doc->column);
    buffer_add(out, STR(": error: "));
    buffer_add_printable(out, doc->failure);
    if (doc->helm_source.len) {
        buffer_add_printable(out, STR_CONCAT(out->mem, STR(" (from "), doc->helm_source, STR(")")));
    }
    buffer_add_byte(out, '\n');
}
