/* Turns what a client sent into the object that admission sees: decoded as the server's Go type,
 * defaulted, and written out again. Decoding a decoded object changes nothing.
 *
 * Results live in `errors->mem` and share text with the input. No error shows a value. */
#ifndef ADMIT_KUBE_DECODE_DECODE_H
#define ADMIT_KUBE_DECODE_DECODE_H

#include "kube/field_error.h"
#include "kube/kind.h"

typedef enum decode_mode {
    DECODE_STRICT,  /* an unknown field is an error (FIELD_FORBIDDEN; the others are not) */
    DECODE_LENIENT, /* an unknown field is dropped; a wrong type is still an error */
    DECODE_STORED,  /* as lenient, and as if read back from storage, where an empty list is null */
} decode_mode;

/* Decodes an object of a built-in kind, and sets its apiVersion and kind. What is wrong is added to
 * `errors` and left out of the result. Of any other kind, only the metadata is decoded. */
value kube_decode(kube_release release, const kube_kind *kind, value object, decode_mode mode,
                  field_errors *errors);

/* Decodes the `metadata`, found at `path`, of a custom or embedded resource. */
value kube_decode_metadata(kube_release release, value metadata, const field_path *path,
                           decode_mode mode, field_errors *errors);

/* Decodes a part of an object, of a built-in schema. Null gives the type's zero, with defaults. */
value kube_decode_part(kube_release release, const struct kube_schema *schema, value part,
                       decode_mode mode, field_errors *errors);

/* The errors as the message of a 400 answer. */
str kube_decode_message(const kube_kind *kind, const field_errors *errors);

/* Why strict decoding refuses `sent`, word for word as the server says it about a patched object.
 * Empty if it does not. Unlike the errors above, this may show a number or a time. */
str kube_decode_cause(arena *mem, kube_release release, const kube_kind *kind, value sent);

#endif
