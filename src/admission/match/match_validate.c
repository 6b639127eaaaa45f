/* What the server refuses in resource rules and in a MatchResources. */
#include "admission/match/match.h"

#include "kube/validation/meta.h"

static const char *const operation_names[] = {"*", "CONNECT", "CREATE", "DELETE", "UPDATE", NULL};
static const char *const scopes[] = {"*", "Cluster", "Namespaced", NULL};
static const char *const match_policies[] = {"Equivalent", "Exact", NULL};

/* A required list in which "*" must stand alone. */
static value checked_choices(field_errors *errors, const field_path *parent, value rule,
                             const char *name, const char *words)
{
    value choices = value_field(rule, name);
    if (!value_count(choices)) {
        field_required(errors, PATH_FIELD(parent, name), "");
    } else if (choices.len > 1 && value_list_has(choices, STR("*"))) {
        field_invalid(errors, PATH_FIELD(parent, name), choices,
                      "if '*' is present, must not specify other %s", words);
    }
    return choices;
}

static void check_resources(field_errors *errors, const field_path *path, value resources)
{
    arena *mem = errors->mem;
    table earlier = {0};
    bool ends_with_named = false; /* the server looks only at the last without a subresource */
    for (size_t i = 0; i < value_count(resources); i++) {
        value item = value_item(resources, i);
        str resource;
        str subresource;
        if (!value_str(item).len) {
            field_required(errors, PATH_INDEX(path, i), "");
        } else if (!str_cut(value_str(item), '/', &resource, &subresource)) {
            ends_with_named = !str_is(resource, "*");
        } else {
            str wider[] = {STR_CONCAT(mem, resource, STR("/*")),
                           STR_CONCAT(mem, STR("*/"), subresource)};
            for (size_t j = 0; j < COUNT_OF(wider); j++) {
                if (table_get(&earlier, wider[j])) {
                    field_invalid(errors, PATH_INDEX(path, i), item,
                                  "if '%.*s' is present, must not specify %.*s", STR_ARG(wider[j]),
                                  STR_ARG(value_str(item)));
                }
            }
            table_add_key(mem, &earlier, value_str(item));
        }
    }
    if (!value_count(resources)) {
        field_required(errors, path, "");
    }
    if (value_count(resources) > 1 && value_list_has(resources, STR("*/*"))) {
        field_invalid(errors, path, resources,
                      "if '*/*' is present, must not specify other resources");
    }
    if (ends_with_named && value_list_has(resources, STR("*"))) {
        field_invalid(errors, path, resources,
                      "if '*' is present, must not specify other resources without subresources");
    }
}

static void check_rule(field_errors *errors, const field_path *path, value rule)
{
    table seen = {0};
    value names = value_field(rule, "resourceNames");
    for (size_t i = 0; i < value_count(names); i++) {
        const field_path *at = PATH_INDEX(PATH_FIELD(path, "resourceNames"), i);
        name_check(errors, at, NAME_PATH_SEGMENT, value_str(value_item(names, i)));
        field_check_unique(errors, at, value_item(names, i), &seen);
    }
    value operations = checked_choices(errors, path, rule, "operations", "operations");
    for (size_t i = 0; i < value_count(operations); i++) {
        field_check_choice(errors, PATH_INDEX(PATH_FIELD(path, "operations"), i),
                           value_item(operations, i), operation_names);
    }
    checked_choices(errors, path, rule, "apiGroups", "API groups");
    value versions = checked_choices(errors, path, rule, "apiVersions", "API versions");
    for (size_t i = 0; i < value_count(versions); i++) {
        if (!value_str(value_item(versions, i)).len) {
            field_required(errors, PATH_INDEX(PATH_FIELD(path, "apiVersions"), i), "");
        }
    }
    check_resources(errors, PATH_FIELD(path, "resources"), value_field(rule, "resources"));
    field_check_choice(errors, PATH_FIELD(path, "scope"), value_field(rule, "scope"), scopes);
}

static void match_rules_validate(field_errors *errors, const field_path *path, value rules)
{
    for (size_t i = 0; i < value_count(rules); i++) {
        check_rule(errors, PATH_INDEX(path, i), value_item(rules, i));
    }
}

void match_resources_validate(field_errors *errors, const field_path *path, value resources)
{
    FOR_EACH_MEMBER (member, resources) {
        str name = value_str(member->key);
        const field_path *at = PATH_NAMED(path, name);
        if (str_is(name, "matchPolicy")) {
            field_check_choice(errors, at, member->value, match_policies);
        } else if (STR_IS_ANY(name, "namespaceSelector", "objectSelector")) {
            validate_label_selector(errors, at, member->value);
        } else if (STR_IS_ANY(name, "resourceRules", "excludeResourceRules", "rules")) {
            match_rules_validate(errors, at, member->value);
        }
    }
}
