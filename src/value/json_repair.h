/* The second look at a text that simdjson refused. simdjson gives no position, and it refuses three
 * things that Go reads: integers past 64 bits, bad UTF-8 and unpaired surrogates. */
#ifndef ADMIT_VALUE_JSON_REPAIR_H
#define ADMIT_VALUE_JSON_REPAIR_H

#include "base/buffer.h"
#include "base/error.h"

/* Adds strict JSON with Go's meaning of `text` to `out`, or fails with the position and cause. */
bool json_repair(buffer *out, str text, admit_error *err);

#endif
