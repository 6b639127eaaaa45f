#include "kube/object_edit.h"

value object_with_annotation(arena *mem, value object, const char *key, value text)
{
    value annotations = value_with_field(mem, object_metadata(object, "annotations"), key, text);
    return value_with_at(mem, object, "metadata.annotations", value_unless_empty(annotations));
}

value object_without_annotations(arena *mem, value object, const char *const *keys)
{
    for (value annotations = object_metadata(object, "annotations"); annotations.len && *keys;
         keys++) {
        if (value_has(annotations, *keys)) {
            object = object_with_annotation(mem, object, *keys, value_absent());
        }
    }
    return object;
}

value namespace_with_name_label(arena *mem, value object)
{
    value labels = value_with_field(mem, object_labels(object), "kubernetes.io/metadata.name",
                                    object_metadata(object, "name"));
    return object_name(object).len ? value_with_at(mem, object, "metadata.labels", labels) : object;
}

value crd_with_stored_version(arena *mem, value object)
{
    value stored = value_at(object, "status.storedVersions");
    FOR_EACH_ITEM (version, value_at(object, "spec.versions")) {
        value name = value_field(*version, "name");
        if (value_is_true(value_field(*version, "storage"))) {
            return value_list_has(stored, value_str(name))
                       ? object
                       : value_with_at(mem, object, "status.storedVersions",
                                       value_append(mem, stored, name));
        }
    }
    return object;
}
