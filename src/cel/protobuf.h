/* The well-known protobuf messages, whose literals give plain CEL values:
 * `google.protobuf.Duration{seconds: 90}`. */
#ifndef ADMIT_CEL_PROTOBUF_H
#define ADMIT_CEL_PROTOBUF_H

#include "cel/value.h"

typedef struct cel_message {
    const char *name;
    const cel_type *type; /* of a literal */
    const cel_field *fields;
    value (*make)(arena *mem, value fields); /* NULL if it stands for its one field */
    value empty;                             /* a literal without fields */
} cel_message;

/* NULL for any other name. */
const cel_message *cel_find_message(str name);

/* What a literal with this map of fields gives. */
value cel_message_value(arena *mem, const cel_message *message, value fields);

#endif
