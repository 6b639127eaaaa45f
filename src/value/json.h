/* JSON in and out, with Go's meaning. */
#ifndef ADMIT_VALUE_JSON_H
#define ADMIT_VALUE_JSON_H

#include "base/buffer.h"
#include "base/error.h"
#include "value/value.h"

/* Reads one JSON text into `mem`. Absent on failure, with the position and cause in `err`. */
value json_parse(arena *mem, str text, admit_error *err);

/* Compact JSON, with members in their own order. */
void json_write(buffer *out, value data);
void json_write_string(buffer *out, str text);

#endif
