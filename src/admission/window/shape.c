/* The fields of a ChangeWindow, and their types. */
#include "admission/window/window.h"

const kube_kind change_window_kind = {
    .api_version = STR_INIT("addons.projectcapsule.dev/v1alpha1"),
    .group = STR_INIT("addons.projectcapsule.dev"),
    .version = STR_INIT("v1alpha1"),
    .kind = STR_INIT("ChangeWindow"),
    .resource = STR_INIT("changewindows"),
    .subresources = SUBRESOURCE_STATUS,
};

typedef struct field_shape {
    const char *name; /* NULL ends a table */
    enum { ONE, LIST_OF, MAP_OF } number;
    value_kind kind;
    const struct field_shape *fields; /* of an object; NULL if any will do */
} field_shape;

// clang-format off
#define TEXT(name) {name, ONE, VALUE_STRING, NULL}
#define TEXTS(name) {name, LIST_OF, VALUE_STRING, NULL}
#define OBJECT(name, number, ...) {name, number, VALUE_MAP, (const field_shape[]){__VA_ARGS__, {0}}}
// clang-format on

static const field_shape selector[] = {
    {"matchLabels", MAP_OF, VALUE_STRING, NULL},
    OBJECT("matchExpressions", LIST_OF, TEXT("key"), TEXT("operator"), TEXTS("values")),
    {0},
};

static const field_shape subject[] = {TEXT("kind"), TEXT("name"), TEXT("namespace"), {0}};

static const field_shape audience[] = {
    {"include", LIST_OF, VALUE_MAP, subject},
    {"exclude", LIST_OF, VALUE_MAP, subject},
    {0},
};

#define ENTRY_FIELDS                                                                          \
    TEXT("name"), TEXTS("targets"), TEXTS("operations"), TEXTS("subresources"), TEXT("when"), \
        TEXT("message"), {"audience", ONE, VALUE_MAP, audience},                              \
        OBJECT("matchConditions", LIST_OF, TEXT("name"), TEXT("expression"))

static const field_shape action_step[] = {
    OBJECT("apply", ONE, TEXT("subresource"), TEXT("template"), {"force", ONE, VALUE_BOOL, NULL}),
    {0},
};

static const field_shape spec[] = {
    {"namespaceSelectors", LIST_OF, VALUE_MAP, selector},
    OBJECT("schedules", LIST_OF, TEXT("name"), TEXT("cron"), TEXT("timeZone"), TEXT("duration")),
    OBJECT("targets", LIST_OF, TEXT("name"), TEXT("apiVersion"), TEXT("kind"),
           {"selector", ONE, VALUE_MAP, selector}),
    OBJECT("admission", LIST_OF, ENTRY_FIELDS, TEXT("action")),
    OBJECT("config", ONE,
           OBJECT("admission", ONE, OBJECT("warnings", LIST_OF, ENTRY_FIELDS, TEXT("within")))),
    OBJECT("serviceAccount", ONE, TEXT("namespace"), TEXT("name")),
    OBJECT("actions", LIST_OF, TEXT("name"), TEXTS("targets"),
           OBJECT("capture", MAP_OF, TEXT("subresource"), TEXT("path")),
           {"onStart", ONE, VALUE_MAP, action_step}, {"onEnd", ONE, VALUE_MAP, action_step}),
    {0},
};

static const field_shape root[] = {
    TEXT("apiVersion"),
    TEXT("kind"),
    {"metadata", ONE, VALUE_MAP, NULL},
    {"spec", ONE, VALUE_MAP, spec},
    {"status", ONE, VALUE_MAP, NULL},
    {0},
};

static void check_fields(field_errors *errors, const field_path *path, const field_shape *fields,
                         value object);

static bool check_kind(field_errors *errors, const field_path *path, value_kind kind, value given)
{
    if (given.kind != kind) {
        field_error_add(errors, FIELD_TYPE_INVALID, path, value_absent(),
                        str_format(errors->mem, "must be of type %s, not %s",
                                   value_json_type((value){.kind = kind}), value_json_type(given)));
    }
    return given.kind == kind;
}

static void check_one(field_errors *errors, const field_path *path, const field_shape *shape,
                      value given)
{
    if (check_kind(errors, path, shape->kind, given) && shape->fields) {
        check_fields(errors, path, shape->fields, given);
    }
}

static void check_field(field_errors *errors, const field_path *path, const field_shape *shape,
                        value given)
{
    if (shape->number == ONE) {
        check_one(errors, path, shape, given);
    } else if (check_kind(errors, path, shape->number == LIST_OF ? VALUE_LIST : VALUE_MAP, given)) {
        FOR_EACH_ITEM (item, given) {
            check_one(errors, PATH_INDEX(path, (size_t)(item - given.as.items)), shape, *item);
        }
        FOR_EACH_MEMBER (member, given) {
            check_one(errors, PATH_KEY(path, value_str(member->key)), shape, member->value);
        }
    }
}

static void check_fields(field_errors *errors, const field_path *path, const field_shape *fields,
                         value object)
{
    FOR_EACH_MEMBER (member, object) {
        const field_path *at = PATH_NAMED(path, value_str(member->key));
        const field_shape *shape = fields;
        while (shape->name && !value_is_text(member->key, shape->name)) {
            shape++;
        }
        if (!shape->name) {
            field_forbidden(errors, at, "unknown field");
        } else if (value_is_set(member->value)) {
            check_field(errors, at, shape, member->value);
        }
    }
}

void window_check_shape(value object, field_errors *errors)
{
    check_fields(errors, NULL, root, object);
}
