#include "kube/state/rbac.h"

#include "base/quote.h"
#include "base/table.h"
#include "kube/object.h"
#include "kube/state/default_rbac.h"
#include "kube/syntax/selector.h"
#include "value/edit.h"

typedef struct role {
    value labels;
    value selectors; /* of the ClusterRoles whose rules it also has */
    list_builder rules;
    bool is_default;
    VECTOR(const struct role *) parts; /* itself, and all that it aggregates */
} role;

/* One subject of one binding. */
typedef struct grant {
    size_t order; /* of the binding, and then of the subject in it */
    str binding;
    str namespace_name;
    str role_kind;
    str role_name;
    str subject_kind;
    str subject_namespace;
    str subject_name;
    const role *role; /* NULL if there is none of that name */
} grant;

typedef VECTOR(grant) grant_list;

struct rbac {
    table grants; /* grant_list, by subject_key() */
};

typedef struct loader {
    arena *mem;
    const kube_state *state;
    rbac *result;
    table roles; /* by role_key() */
    VECTOR(role *) cluster_roles;
    size_t grant_count;
} loader;

static str role_key(arena *mem, str namespace_name, str name)
{
    return STR_CONCAT(mem, namespace_name, STR("/"), name);
}

static str subject_key(arena *mem, str namespace_name, bool is_group, str name)
{
    return STR_CONCAT(mem, namespace_name, is_group ? STR("/group/") : STR("/user/"), name);
}

static str or_empty(const char *text)
{
    return text ? str_from(text) : STR("");
}

static bool in_release(const loader *load, const default_owner *owner)
{
    return owner->since <= load->state->release && load->state->release <= owner->until;
}

static role *find_role(const loader *load, str namespace_name, str name)
{
    return table_get(&load->roles, role_key(load->mem, namespace_name, name));
}

static void add_role(loader *load, str namespace_name, str name, role contents)
{
    role *added = arena_copy(load->mem, &contents, sizeof contents);
    if (added) {
        VECTOR_PUSH(load->mem, &added->parts, added);
        table_put(load->mem, &load->roles, role_key(load->mem, namespace_name, name), added);
        if (!namespace_name.len) {
            VECTOR_PUSH(load->mem, &load->cluster_roles, added);
        }
    }
}

static void load_roles(loader *load, state_type type)
{
    FOR_EACH_ITEM (object, state_list_all(load->mem, load->state, type)) {
        role given = {.labels = object_labels(*object),
                      .selectors = value_at(*object, "aggregationRule.clusterRoleSelectors")};
        FOR_EACH_ITEM (rule, value_field(*object, "rules")) {
            list_add(load->mem, &given.rules, *rule);
        }
        add_role(load, object_namespace(*object), object_name(*object), given);
    }
}

static value aggregation_label(arena *mem, const char *target)
{
    str key = STR_CONCAT(mem, STR(RBAC_GROUP "/aggregate-to-"), str_from(target));
    return value_with(mem, value_empty_map(), key, value_text("true"));
}

static value split_list(arena *mem, const char *joined)
{
    list_builder list = {0};
    str rest = or_empty(joined);
    for (bool more = joined; more;) {
        str item;
        more = str_cut(rest, ',', &item, &rest);
        list_add(mem, &list, value_string(item));
    }
    return list_finish(&list);
}

/* Adds those that the state has not replaced. */
static void load_default_roles(loader *load)
{
    arena *mem = load->mem;
    for (const default_role *row = default_roles; row->owner.name; row++) {
        str namespace_name = or_empty(row->owner.namespace_name);
        if (!in_release(load, &row->owner) ||
            find_role(load, namespace_name, str_from(row->owner.name))) {
            continue;
        }
        role contents = {.is_default = true};
        if (row->aggregates_to) {
            contents.labels = aggregation_label(mem, row->aggregates_to);
        }
        if (row->is_aggregate) {
            contents.selectors = VALUE_ARRAY(
                mem, VALUE_OBJECT(mem, {"matchLabels", aggregation_label(mem, row->owner.name)}));
        }
        add_role(load, namespace_name, str_from(row->owner.name), contents);
    }
    for (const default_rule *row = default_rules; row->owner.name; row++) {
        role *owner =
            find_role(load, or_empty(row->owner.namespace_name), str_from(row->owner.name));
        if (owner && owner->is_default && in_release(load, &row->owner)) {
            list_add(mem, &owner->rules,
                     VALUE_OBJECT(mem, {"verbs", split_list(mem, row->verbs)},
                                  {"apiGroups", split_list(mem, row->groups)},
                                  {"resources", split_list(mem, row->resources)},
                                  {"resourceNames", split_list(mem, row->names)},
                                  {"nonResourceURLs", split_list(mem, row->paths)}));
        }
    }
}

/* Does the work of the aggregation controller, through any number of levels. */
static void aggregate(loader *load, role *whole)
{
    bool *taken = arena_alloc_zeroed(load->mem, load->cluster_roles.count, sizeof *taken);
    for (size_t done = 0; taken && done < whole->parts.count; done++) {
        FOR_EACH_ITEM (source, whole->parts.items[done]->selectors) {
            kube_selector selector = selector_compile(load->mem, *source);
            for (size_t i = 0; i < load->cluster_roles.count; i++) {
                if (!taken[i] &&
                    selector_matches(&selector, load->cluster_roles.items[i]->labels)) {
                    taken[i] = true;
                    VECTOR_PUSH(load->mem, &whole->parts, load->cluster_roles.items[i]);
                }
            }
        }
    }
}

static void add_grant(loader *load, grant added)
{
    str subject = added.subject_name;
    if (str_is(added.subject_kind, "ServiceAccount")) {
        added.subject_namespace =
            added.subject_namespace.len ? added.subject_namespace : added.namespace_name;
        subject = STR_CONCAT(load->mem, STR("system:serviceaccount:"), added.subject_namespace,
                             STR(":"), subject);
    }
    added.order = load->grant_count++;
    added.role = find_role(load, str_is(added.role_kind, "Role") ? added.namespace_name : STR(""),
                           added.role_name);
    str key =
        subject_key(load->mem, added.namespace_name, str_is(added.subject_kind, "Group"), subject);
    grant_list *list = table_get(&load->result->grants, key);
    if (!list) {
        list = ARENA_NEW(load->mem, grant_list);
        if (!list) {
            return;
        }
        table_put(load->mem, &load->result->grants, key, list);
    }
    VECTOR_PUSH(load->mem, list, added);
}

/* The state's bindings of one kind, then the default ones that it has not replaced. */
static void load_bindings(loader *load, state_type type, bool namespaced)
{
    FOR_EACH_ITEM (object, state_list_all(load->mem, load->state, type)) {
        value reference = value_field(*object, "roleRef");
        FOR_EACH_ITEM (subject, value_field(*object, "subjects")) {
            add_grant(load, (grant){.binding = object_name(*object),
                                    .namespace_name = object_namespace(*object),
                                    .role_kind = value_field_str(reference, "kind"),
                                    .role_name = value_field_str(reference, "name"),
                                    .subject_kind = value_field_str(*subject, "kind"),
                                    .subject_namespace = value_field_str(*subject, "namespace"),
                                    .subject_name = value_field_str(*subject, "name")});
        }
    }
    for (const default_binding *row = default_bindings; row->owner.name; row++) {
        str namespace_name = or_empty(row->owner.namespace_name);
        if (in_release(load, &row->owner) && namespaced == (namespace_name.len > 0) &&
            !value_is_set(
                state_get(load->state, type, namespace_name, str_from(row->owner.name)))) {
            add_grant(load, (grant){.binding = str_from(row->owner.name),
                                    .namespace_name = namespace_name,
                                    .role_kind = str_from(row->role_kind),
                                    .role_name = str_from(row->role_name),
                                    .subject_kind = str_from(row->subject_kind),
                                    .subject_namespace = or_empty(row->subject_namespace),
                                    .subject_name = str_from(row->subject_name)});
        }
    }
}

const rbac *rbac_load(arena *mem, const kube_state *state)
{
    loader load = {.mem = mem, .state = state, .result = ARENA_NEW(mem, rbac)};
    if (!load.result) {
        return NULL;
    }
    load_roles(&load, STATE_TYPE(RBAC_GROUP, "ClusterRole"));
    load_roles(&load, STATE_TYPE(RBAC_GROUP, "Role"));
    load_default_roles(&load);
    for (size_t i = 0; i < load.cluster_roles.count; i++) {
        if (value_count(load.cluster_roles.items[i]->selectors)) {
            aggregate(&load, load.cluster_roles.items[i]);
        }
    }
    load_bindings(&load, STATE_TYPE(RBAC_GROUP, "ClusterRoleBinding"), false);
    load_bindings(&load, STATE_TYPE(RBAC_GROUP, "RoleBinding"), true);
    return arena_failed(mem) ? NULL : load.result;
}

static bool covers(value rule, const char *field, str wanted)
{
    value list = value_field(rule, field);
    return value_list_has(list, STR("*")) || value_list_has(list, wanted);
}

static bool covers_path(value rule, str path)
{
    FOR_EACH_ITEM (pattern, value_field(rule, "nonResourceURLs")) {
        str prefix = value_str(*pattern);
        while (str_has_suffix(prefix, STR("*"))) {
            prefix.len--;
        }
        if (prefix.len < pattern->len ? str_has_prefix(path, prefix) : str_equal(path, prefix)) {
            return true;
        }
    }
    return false;
}

typedef struct search {
    arena *mem;
    const rbac *rules;
    const rbac_question *question;
    str resource;     /* with any subresource: "pods/log" */
    str any_resource; /* the same with a star for the resource */
    const grant *allowing;
    VECTOR(grant) dangling;
} search;

static bool rule_allows(const search *found, value rule)
{
    const rbac_question *question = found->question;
    if (!covers(rule, "verbs", question->verb)) {
        return false;
    }
    if (question->path.len) {
        return covers_path(rule, question->path);
    }
    value names = value_field(rule, "resourceNames");
    return covers(rule, "apiGroups", question->group) &&
           (covers(rule, "resources", found->resource) ||
            covers(rule, "resources", found->any_resource)) &&
           (!value_count(names) || value_list_has(names, question->name));
}

static bool role_allows(const search *found, const role *whole)
{
    for (size_t i = 0; i < whole->parts.count; i++) {
        FOR_EACH_ITEM (rule, list_finish(&whole->parts.items[i]->rules)) {
            if (rule_allows(found, *rule)) {
                return true;
            }
        }
    }
    return false;
}

static void search_subject(search *found, str namespace_name, bool is_group, str name)
{
    const grant_list *list =
        table_get(&found->rules->grants, subject_key(found->mem, namespace_name, is_group, name));
    for (size_t i = 0; list && i < list->count; i++) {
        const grant *candidate = &list->items[i];
        if (found->allowing && found->allowing->order < candidate->order) {
            return;
        }
        if (!candidate->role) {
            VECTOR_PUSH(found->mem, &found->dangling, *candidate);
        } else if (role_allows(found, candidate->role)) {
            found->allowing = candidate;
        }
    }
}

static void search_scope(search *found, str namespace_name)
{
    search_subject(found, namespace_name, false, found->question->user.name);
    FOR_EACH_ITEM (group, found->question->user.groups) {
        search_subject(found, namespace_name, true, value_str(*group));
    }
}

/* "name/namespace" in quotes: the server puts them in that order. */
static str quoted_name(arena *mem, str name, str namespace_name)
{
    return str_quote(mem,
                     namespace_name.len ? STR_CONCAT(mem, name, STR("/"), namespace_name) : name);
}

static str allowing_reason(arena *mem, const grant *by)
{
    bool is_account = str_is(by->subject_kind, "ServiceAccount");
    return STR_CONCAT(
        mem, STR("RBAC: allowed by "),
        by->namespace_name.len ? STR("RoleBinding ") : STR("ClusterRoleBinding "),
        quoted_name(mem, by->binding, by->namespace_name), STR(" of "), by->role_kind, STR(" "),
        str_quote(mem, by->role_name), STR(" to "), by->subject_kind, STR(" "),
        quoted_name(mem, by->subject_name, is_account ? by->subject_namespace : STR("")));
}

static int compare_grants(const void *a, const void *b)
{
    size_t first = ((const grant *)a)->order;
    size_t second = ((const grant *)b)->order;
    return (first > second) - (first < second);
}

/* Names the roles that the user is bound to but that do not exist. */
static str refusing_reason(search *found)
{
    arena *mem = found->mem;
    table seen = {0};
    str_list problems = {0};
    VECTOR_SORT(&found->dangling, compare_grants);
    for (size_t i = 0; i < found->dangling.count; i++) {
        const grant *bad = &found->dangling.items[i];
        str problem = STR_CONCAT(mem, str_to_lower(mem, bad->role_kind), STR("." RBAC_GROUP " "),
                                 str_quote(mem, bad->role_name), STR(" not found"));
        if (table_add_key(mem, &seen, problem)) {
            VECTOR_PUSH(mem, &problems, problem);
        }
    }
    str all = str_join(mem, problems.items, problems.count, STR(", "));
    if (problems.count > 1) {
        all = STR_CONCAT(mem, STR("["), all, STR("]"));
    }
    return problems.count ? STR_CONCAT(mem, STR("RBAC: "), all) : STR("");
}

bool rbac_allows(arena *mem, const rbac *rules, const rbac_question *question, str *reason)
{
    if (value_list_has(question->user.groups, STR("system:masters"))) {
        if (reason) {
            *reason = STR("");
        }
        return true;
    }
    search found = {.mem = mem,
                    .rules = rules,
                    .question = question,
                    .resource = question->resource,
                    .any_resource = STR("*")};
    if (question->subresource.len) {
        found.resource = STR_CONCAT(mem, question->resource, STR("/"), question->subresource);
        found.any_resource = STR_CONCAT(mem, STR("*/"), question->subresource);
    }
    search_scope(&found, STR(""));
    if (!found.allowing && question->namespace_name.len) {
        search_scope(&found, question->namespace_name);
    }
    if (reason) {
        *reason = found.allowing ? allowing_reason(mem, found.allowing) : refusing_reason(&found);
    }
    return found.allowing;
}
