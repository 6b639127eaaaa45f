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

static inline str object_namespace(value object)
{
    return value_str(object_metadata(object, "namespace"));
}

static inline value object_labels(value object)
{
    return object_metadata(object, "labels");
}

static inline value object_annotation(value object, const char *key)
{
    return value_field(object_metadata(object, "annotations"), key);
}

/* Orders `value`s that are objects by namespace and name, for sorting. */
static inline int compare_object_names(const void *a, const void *b)
{
    value left = value_field(*(const value *)a, "metadata");
    value right = value_field(*(const value *)b, "metadata");
    int order =
        str_compare(value_field_str(left, "namespace"), value_field_str(right, "namespace"));
    return order ? order
                 : str_compare(value_field_str(left, "name"), value_field_str(right, "name"));
}

/* On a Secret in a snapshot, which stands there without its values. */
#define WITHHELD_ANNOTATION "admit/values-withheld"

#endif
