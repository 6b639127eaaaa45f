/* YAML in and out, with the meaning that kubectl gives it: YAML 1.1, turned into JSON. */
#ifndef ADMIT_VALUE_YAML_H
#define ADMIT_VALUE_YAML_H

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

/* Reads one document into `mem`; the result does not borrow `text`. An empty document is null.
 * Absent on failure, with the position and cause in `err`. */
value yaml_parse(arena *mem, str text, admit_error *err);

/* One document in block style with sorted keys, which yaml_parse() reads back as the same data.
 * Control characters are escaped. */
void yaml_write(buffer *out, value data);

#endif
