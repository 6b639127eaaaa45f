/* Finds where documents start and end without parsing them, so that parsing can run in parallel. */
#ifndef ADMIT_INPUT_SPLIT_H
#define ADMIT_INPUT_SPLIT_H

#include "base/str.h"

typedef struct document_span {
    size_t start; /* after any separators, blank lines and comments */
    size_t end;   /* the same as `start` when there is no document */
    uint32_t lines_before;
    uint32_t lines_within;
    bool is_json;
    bool bad_separator; /* it starts at a --- line that holds more than a comment */
    str helm_source;    /* from a "# Source:" comment in front of it */
} document_span;

/* The first document of `text`. One that reaches the end of `text` may go on in text not yet read.
 * `after_json` says that the stream is one of JSON texts, so a damaged one ends at the next. */
document_span split_document(str text, bool after_json);

#endif
