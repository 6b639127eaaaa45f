#include "kube/field_error.h"

#include "base/quote.h"
#include "value/json.h"

static const struct {
    const char *reason;
    const char *words;
} faults[] = {
    [FIELD_REQUIRED] = {"FieldValueRequired", "Required value"},
    [FIELD_INVALID] = {"FieldValueInvalid", "Invalid value"},
    [FIELD_TYPE_INVALID] = {"FieldValueTypeInvalid", "Invalid value"},
    [FIELD_FORBIDDEN] = {"FieldValueForbidden", "Forbidden"},
    [FIELD_NOT_SUPPORTED] = {"FieldValueNotSupported", "Unsupported value"},
    [FIELD_DUPLICATE] = {"FieldValueDuplicate", "Duplicate value"},
    [FIELD_NOT_FOUND] = {"FieldValueNotFound", "Not found"},
    [FIELD_TOO_LONG] = {"FieldValueTooLong", "Too long"},
    [FIELD_TOO_MANY] = {"FieldValueTooMany", "Too many"},
    [FIELD_INTERNAL] = {"InternalError", "Internal error"},
};

static void add_path(buffer *out, const field_path *path)
{
    if (!path) {
        return;
    }
    add_path(out, path->parent);
    if (path->step == PATH_STEP_FIELD) {
        buffer_add_c(out, path->parent ? "." : "");
        buffer_add(out, path->name);
        return;
    }
    buffer_add_byte(out, '[');
    if (path->step == PATH_STEP_KEY) {
        buffer_add(out, path->name);
    } else {
        buffer_add_uint(out, path->name.len);
    }
    buffer_add_byte(out, ']');
}

str field_path_text(arena *mem, const field_path *path)
{
    buffer out = buffer_make(mem);
    add_path(&out, path);
    return path ? buffer_str(&out) : STR("<nil>");
}

void field_error_add(field_errors *errors, field_fault fault, const field_path *path, value shown,
                     str detail)
{
    field_error error = {fault, field_path_text(errors->mem, path), shown, detail};
    VECTOR_PUSH(errors->mem, errors, error);
}

void field_required(field_errors *errors, const field_path *path, const char *detail)
{
    field_error_add(errors, FIELD_REQUIRED, path, value_absent(), str_from(detail));
}

void field_forbidden(field_errors *errors, const field_path *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str detail = str_vformat(errors->mem, format, arguments);
    va_end(arguments);
    field_error_add(errors, FIELD_FORBIDDEN, path, value_absent(), detail);
}

void field_invalid(field_errors *errors, const field_path *path, value shown, const char *format,
                   ...)
{
    va_list arguments;
    va_start(arguments, format);
    str detail = str_vformat(errors->mem, format, arguments);
    va_end(arguments);
    field_error_add(errors, FIELD_INVALID, path, shown, detail);
}

void field_duplicate(field_errors *errors, const field_path *path, value shown)
{
    field_error_add(errors, FIELD_DUPLICATE, path, shown, STR(""));
}

void field_too_long(field_errors *errors, const field_path *path, size_t most_bytes)
{
    field_error_add(errors, FIELD_TOO_LONG, path, value_absent(),
                    str_format(errors->mem, "may not be more than %zu byte%s", most_bytes,
                               plural_ending(most_bytes)));
}

void field_too_many(field_errors *errors, const field_path *path, size_t count, size_t most)
{
    field_error_add(
        errors, FIELD_TOO_MANY, path, value_int((int64_t)count),
        str_format(errors->mem, "must have at most %zu item%s", most, plural_ending(most)));
}

void field_not_supported(field_errors *errors, const field_path *path, value shown,
                         const char *const *supported)
{
    buffer detail = buffer_make(errors->mem);
    for (size_t i = 0; supported[i]; i++) {
        buffer_add_c(&detail, i ? ", " : "supported values: ");
        buffer_add_quoted(&detail, str_from(supported[i]));
    }
    field_error_add(errors, FIELD_NOT_SUPPORTED, path, shown, buffer_str(&detail));
}

void field_check_choice(field_errors *errors, const field_path *path, value given,
                        const char *const *supported)
{
    if (value_is_set(given) && !str_in(value_str(given), supported)) {
        field_not_supported(errors, path, given, supported);
    }
}

bool field_require_choice(field_errors *errors, const field_path *path, value given,
                          const char *const *supported)
{
    if (value_str(given).len) {
        field_check_choice(errors, path, given, supported);
    } else {
        field_required(errors, path, "");
    }
    return str_in(value_str(given), supported);
}

void field_check_unique(field_errors *errors, const field_path *path, value given, table *seen)
{
    if (!table_add_key(errors->mem, seen, value_str(given))) {
        field_duplicate(errors, path, given);
    }
}

const char *field_fault_reason(field_fault fault)
{
    return faults[fault].reason;
}

void field_error_describe(buffer *out, const field_error *error)
{
    buffer_add_c(out, faults[error->fault].words);
    buffer_add_c(out, error->shown.kind == VALUE_ABSENT ? "" : ": ");
    if (error->shown.kind == VALUE_STRING) {
        buffer_add_quoted(out, value_str(error->shown));
    } else if (error->shown.kind != VALUE_ABSENT) {
        json_write(out, error->shown);
    }
    buffer_add_c(out, error->detail.len ? ": " : "");
    buffer_add(out, error->detail);
}

str aggregate_messages(arena *mem, const str_list *messages)
{
    str_list distinct = str_list_distinct(mem, messages);
    str joined = str_join(mem, distinct.items, distinct.count, STR(", "));
    return distinct.count > 1 ? STR_CONCAT(mem, STR("["), joined, STR("]")) : joined;
}

str field_errors_text(const field_errors *errors)
{
    arena *mem = errors->mem;
    str_list lines = {0};
    for (size_t i = 0; i < errors->count; i++) {
        buffer line = buffer_make(mem);
        buffer_add(&line, errors->items[i].field);
        buffer_add_c(&line, ": ");
        field_error_describe(&line, &errors->items[i]);
        VECTOR_PUSH(mem, &lines, buffer_str(&line));
    }
    return aggregate_messages(mem, &lines);
}
