/* What is wrong with an object, field by field, in the server's terms. */
#ifndef ADMIT_KUBE_FIELD_ERROR_H
#define ADMIT_KUBE_FIELD_ERROR_H

#include "base/buffer.h"
#include "base/table.h"
#include "value/value.h"

/* A path such as spec.containers[0].env, linked through the stack and only made into text when
 * there is an error. NULL is the root. The macros' results last until the end of their block. */
typedef struct field_path {
    const struct field_path *parent;
    enum { PATH_STEP_FIELD, PATH_STEP_KEY, PATH_STEP_INDEX } step;
    str name; /* an index keeps its number in `len` */
} field_path;

#define PATH_NAMED(parent, name) (&(const field_path){parent, PATH_STEP_FIELD, name})
#define PATH_FIELD(parent, c_string) PATH_NAMED(parent, str_from(c_string))
#define PATH_KEY(parent, key) (&(const field_path){parent, PATH_STEP_KEY, key})
#define PATH_INDEX(parent, index) (&(const field_path){parent, PATH_STEP_INDEX, {NULL, index}})

str field_path_text(arena *mem, const field_path *path);

typedef enum field_fault {
    FIELD_REQUIRED,
    FIELD_INVALID,
    FIELD_TYPE_INVALID,
    FIELD_FORBIDDEN,
    FIELD_NOT_SUPPORTED,
    FIELD_DUPLICATE,
    FIELD_NOT_FOUND,
    FIELD_TOO_LONG,
    FIELD_TOO_MANY,
    FIELD_INTERNAL,
} field_fault;

typedef struct field_error {
    field_fault fault;
    str field;
    value shown; /* the offending value; absent to show none, as for anything secret */
    str detail;
} field_error;

/* Start one as `field_errors errors = {.mem = mem}`. Values and details are borrowed. */
typedef struct field_errors {
    arena *mem;
    field_error *items;
    size_t count;
    size_t capacity;
} field_errors;

void field_error_add(field_errors *errors, field_fault fault, const field_path *path, value shown,
                     str detail);

void field_required(field_errors *errors, const field_path *path, const char *detail);
void field_forbidden(field_errors *errors, const field_path *path, const char *format, ...)
    PRINTF_LIKE(3, 4);
void field_invalid(field_errors *errors, const field_path *path, value shown, const char *format,
                   ...) PRINTF_LIKE(4, 5);
void field_duplicate(field_errors *errors, const field_path *path, value shown);
void field_too_long(field_errors *errors, const field_path *path, size_t most_bytes);
void field_too_many(field_errors *errors, const field_path *path, size_t count, size_t most);

/* `supported` ends with NULL. */
void field_not_supported(field_errors *errors, const field_path *path, value shown,
                         const char *const *supported);

/* Adds "Unsupported value" for a string that is set and not in `supported`. */
void field_check_choice(field_errors *errors, const field_path *path, value given,
                        const char *const *supported);

/* The same, and "Required value" for a missing or empty one. True if it added nothing. */
bool field_require_choice(field_errors *errors, const field_path *path, value given,
                          const char *const *supported);

/* Adds "Duplicate value" for a string that is in `seen`, and otherwise puts it there. */
void field_check_unique(field_errors *errors, const field_path *path, value given, table *seen);

/* The cause's `reason`, such as FieldValueInvalid. */
const char *field_fault_reason(field_fault fault);

/* The cause's `message`: `Invalid value: -1: must be greater than or equal to 0`. */
void field_error_describe(buffer *out, const field_error *error);

/* Errors as one text, the server's way: distinct ones are joined with commas, in brackets. */
str aggregate_messages(arena *mem, const str_list *messages);

/* The aggregate of each `field: message`. */
str field_errors_text(const field_errors *errors);

#endif
