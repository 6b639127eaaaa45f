/* Go's text/template over values, with missingkey=error, the built-in functions, `toJson` and
 * `quote`. Complex numbers are left out. A template never changes, so threads may share one. */
#ifndef ADMIT_TEMPLATE_TEMPLATE_H
#define ADMIT_TEMPLATE_TEMPLATE_H

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

typedef struct text_template text_template;

/* The result lives in `mem` and borrows `source`. NULL, with the line and cause in `err`. */
const text_template *template_compile(arena *mem, str source, admit_error *err);

/* False if rendering cannot depend on this field of the data. */
bool template_may_read(const text_template *compiled, const char *field);

typedef enum template_outcome {
    TEMPLATE_RENDERED,
    TEMPLATE_TOO_LONG, /* the output holds the first `max_bytes` */
    TEMPLATE_FAILED,
} template_outcome;

/* Adds to `out`, whose arena is also the working memory. Work and memory are bounded whatever the
 * template does. The cause of a failure is put in `err`, and shows nothing of `data`. */
template_outcome template_render(const text_template *compiled, value data, size_t max_bytes,
                                 buffer *out, admit_error *err);

#endif
