/* Each call in authorizer.group(…).resource(…).check(…) adds to a question for RBAC. */
#include "cellib/authorizer.h"

#include "base/utf8.h"
#include "cellib/libraries.h"
#include "kube/syntax/names.h"
#include "value/edit.h"

enum { COST_OF_CHECK = 350000, COST_OF_SELECTOR = 10, COST_OF_REQUIREMENT = 50 };

typedef struct inquiry {
    const cel_type *type; /* how far it has got */
    const rbac *rules;
    rbac_question question;
} inquiry;

static value incomparable(UNUSED value a, UNUSED value b)
{
    return cel_no_overload();
}

#define STAGE(stage)                                                             \
    {                                                                            \
        .kind = CEL_OBJECT, .name = STR_INIT("kubernetes.authorization." stage), \
        .equal = incomparable                                                    \
    }

const cel_type cel_authorizer_type = STAGE("Authorizer");
const cel_type cel_resource_check_type = STAGE("ResourceCheck");
static const cel_type path_check_type = STAGE("PathCheck");
static const cel_type group_check_type = STAGE("GroupCheck");
static const cel_type decision_type = STAGE("Decision");

static value box(arena *mem, inquiry asked)
{
    return cellib_box(mem, &asked, sizeof asked);
}

value cel_authorizer(arena *mem, const rbac *rules, kube_user user)
{
    return box(mem, (inquiry){&cel_authorizer_type, rules, {.user = user}});
}

value cel_resource_check(arena *mem, const rbac *rules, rbac_question question)
{
    return box(mem, (inquiry){&cel_resource_check_type, rules, question});
}

/* Defines a function that puts its argument in `field`, and moves on to the stage `next`. */
#define SETTER(field, next)                                   \
    static value set_##field(cel_run *run, const value *args) \
    {                                                         \
        inquiry asked = *(const inquiry *)args->as.pointer;   \
        asked.type = &(next);                                 \
        asked.question.field = value_str(args[1]);            \
        return box(run->mem, asked);                          \
    }

SETTER(path, path_check_type)
SETTER(group, group_check_type)
SETTER(resource, cel_resource_check_type)
SETTER(subresource, cel_resource_check_type)
SETTER(namespace_name, cel_resource_check_type)
SETTER(name, cel_resource_check_type)
SETTER(verb, decision_type)

static value path(cel_run *run, const value *args)
{
    return utf8_trim(value_str(args[1])).len ? set_path(run, args)
                                             : cel_error(STR("path must not be empty"));
}

static value resource(cel_run *run, const value *args)
{
    return utf8_trim(value_str(args[1])).len ? set_resource(run, args)
                                             : cel_error(STR("resource must not be empty"));
}

static value service_account(cel_run *run, const value *args)
{
    arena *mem = run->mem;
    str namespace_name = value_str(args[1]);
    str name = value_str(args[2]);
    if (!name_is_valid(NAME_DNS_SUBDOMAIN, name)) {
        return cel_error(STR("Invalid service account name"));
    }
    if (!name_is_valid(NAME_DNS_LABEL, namespace_name)) {
        return cel_error(STR("Invalid service account namespace"));
    }
    str own_group = STR_CONCAT(mem, STR("system:serviceaccounts:"), namespace_name);
    kube_user account = {
        .name = STR_CONCAT(mem, STR("system:serviceaccount:"), namespace_name, STR(":"), name),
        .groups = VALUE_ARRAY(mem, value_text("system:serviceaccounts"), value_string(own_group)),
    };
    return cel_authorizer(mem, ((const inquiry *)args->as.pointer)->rules, account);
}

/* RBAC takes no notice of selectors. */
static value with_selector(UNUSED cel_run *run, const value *args)
{
    return args[0];
}

static value allowed(cel_run *run, const value *args)
{
    const inquiry *asked = args->as.pointer;
    return value_bool(rbac_allows(run->mem, asked->rules, &asked->question, NULL));
}

static value reason(cel_run *run, const value *args)
{
    const inquiry *asked = args->as.pointer;
    str text;
    rbac_allows(run->mem, asked->rules, &asked->question, &text);
    return value_string(text);
}

/* RBAC never fails: it tells of a missing role in its reason. */
static value errored(UNUSED cel_run *run, UNUSED const value *args)
{
    return value_bool(false);
}

static value error_text(UNUSED cel_run *run, UNUSED const value *args)
{
    return value_text("");
}

static uint64_t cost_of_check(UNUSED const value *args, UNUSED value result)
{
    return COST_OF_CHECK;
}

static uint64_t cost_of_selector(const value *args, value result)
{
    uint64_t most_requirements = (cel_size(args[1]) + 1) / 2;
    return COST_OF_SELECTOR + cost_of_scan(args + 1, result) +
           most_requirements * COST_OF_REQUIREMENT;
}

#define REFINEMENT(text, function) \
    METHOD(text, function, &cel_resource_check_type, &cel_resource_check_type, &cel_string)

static const cel_overload overloads[] = {
    {METHOD("serviceAccount", service_account, &cel_authorizer_type, &cel_authorizer_type,
            &cel_string, &cel_string)},
    {METHOD("path", path, &path_check_type, &cel_authorizer_type, &cel_string)},
    {METHOD("group", set_group, &group_check_type, &cel_authorizer_type, &cel_string)},
    {METHOD("resource", resource, &cel_resource_check_type, &group_check_type, &cel_string)},
    {REFINEMENT("subresource", set_subresource)},
    {REFINEMENT("namespace", set_namespace_name)},
    {REFINEMENT("name", set_name)},
    {REFINEMENT("fieldSelector", with_selector), COST_BY_NAME(cost_of_selector), .since = 32},
    {REFINEMENT("labelSelector", with_selector), COST_BY_NAME(cost_of_selector), .since = 32},
    {METHOD("check", set_verb, &decision_type, &path_check_type, &cel_string),
     COST_BY_NAME(cost_of_check)},
    {METHOD("check", set_verb, &decision_type, &cel_resource_check_type, &cel_string),
     COST_BY_NAME(cost_of_check)},
    {METHOD("allowed", allowed, &cel_bool, &decision_type)},
    {METHOD("reason", reason, &cel_string, &decision_type)},
    {METHOD("errored", errored, &cel_bool, &decision_type)},
    {METHOD("error", error_text, &cel_string, &decision_type)},
};

const cel_library cellib_authorizer = {OVERLOADS(overloads)};
