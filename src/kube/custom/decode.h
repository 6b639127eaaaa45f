/* Reads values against a CRD's schema, in one pass: prunes unknown fields and nulls, decodes the
 * metadata of resources, and fills in defaults. Results live in `errors->mem`. */
#ifndef ADMIT_KUBE_CUSTOM_DECODE_H
#define ADMIT_KUBE_CUSTOM_DECODE_H

#include "kube/custom/schema.h"
#include "kube/field_error.h"

typedef struct custom_decoder {
    field_errors *errors;
    kube_release release;
    bool strict; /* an unknown field is an error */
    bool fills_defaults;
    bool keeps_unknown;
} custom_decoder;

/* A whole object, or a part of one such as a default. */
value custom_decode_resource(const custom_decoder *decoder, const custom_schema *schema,
                             value object);
value custom_decode_value(const custom_decoder *decoder, const custom_schema *schema, value data);

#endif
