/* Readers of the metadata that every object has. Results borrow from the object. */
#ifndef ADMIT_KUBE_OBJECT_H
#define ADMIT_KUBE_OBJECT_H

#include "value/value.h"

static inline value object_metadata(value object, const char *field)
{
    return value_field(value_field(object, "metadata"), field);
}

static inline str object_name(value object)
{
    return value_str(object_metadata(object, "name"));
}

static inline value object_labels(value object)
{
    return object_metadata(object, "labels");
}

static inline value object_annotation(value object, const char *key)
{
    return value_field(object_metadata(object, "annotations"), key);
}

#endif
