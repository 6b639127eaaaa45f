/* What the files that compile a ChangeWindow share. Functions that take a `field` read it from
 * `parent`, whose place is `path`, and report what is wrong with it. */
#ifndef ADMIT_ADMISSION_WINDOW_COMPILE_H
#define ADMIT_ADMISSION_WINDOW_COMPILE_H

#include "admission/window/conditions.h"

typedef struct window_compiler {
    arena *mem;
    field_errors *errors;
    kube_release release;
    change_window *window;
    const cel_functions **functions; /* built for the first condition */
} window_compiler;

typedef struct named_list_rule {
    const char *field;
    bool required;
    size_t most;
    void (*compile)(const window_compiler *compiler, const field_path *path, value item);
} named_list_rule;

/* Checks the length and the unique names of a list, and compiles the items within the limit. */
void compile_named_list(const window_compiler *compiler, const field_path *path, value parent,
                        named_list_rule rule);

/* The items of a list, as far as they are within `most`. */
value compile_list(const window_compiler *compiler, const field_path *path, value parent,
                   const char *field, bool required, size_t most);

/* A required string. */
str compile_text(const window_compiler *compiler, const field_path *path, value parent,
                 const char *field);

/* A required duration, above 0 and at most 168h, in nanoseconds. */
int64_t compile_duration(const window_compiler *compiler, const field_path *path, value parent,
                         const char *field);

/* A required template, or NULL. */
const text_template *compile_template(const window_compiler *compiler, const field_path *path,
                                      value parent, const char *field);

/* The window's targets that `parent.targets` names. */
target_mask compile_target_names(const window_compiler *compiler, const field_path *path,
                                 value parent);

/* The user name of a service account given as {namespace, name}. */
str compile_service_account(const window_compiler *compiler, const field_path *path, value account);

/* The parts of `spec` that come after its targets. */
void compile_entries(const window_compiler *compiler, const field_path *path, value spec);
void compile_actions(const window_compiler *compiler, const field_path *path, value spec);

#endif
