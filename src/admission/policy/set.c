#include "admission/policy/set.h"

#include "admission/object.h"
#include "kube/object.h"

enum { OPERATION_COUNT = OPERATION_CONNECT + 1 };

/* The policies that have a rule for some resource and operation, by their place in the set. */
typedef struct candidate_list {
    VECTOR(uint32_t) places;
} candidate_list;

static int compare_policies(const void *a, const void *b)
{
    return str_compare((*(admission_policy *const *)a)->name,
                       (*(admission_policy *const *)b)->name);
}

static int compare_bindings(const void *a, const void *b)
{
    return str_compare((*(policy_binding *const *)a)->name, (*(policy_binding *const *)b)->name);
}

static candidate_list *lists_for(arena *mem, policy_set *set, str resource)
{
    candidate_list *lists = table_get(&set->by_resource, resource);
    if (!lists && (lists = arena_alloc_zeroed(mem, OPERATION_COUNT, sizeof *lists))) {
        table_put(mem, &set->by_resource, resource, lists);
    }
    return lists;
}

static void index_rule(arena *mem, policy_set *set, const match_rule *rule, uint32_t place)
{
    for (size_t i = 0; i < rule->resources.count; i++) {
        candidate_list *lists = lists_for(mem, set, rule->resources.items[i].resource);
        for (unsigned operation = 0; lists && operation < OPERATION_COUNT; operation++) {
            candidate_list *list = &lists[operation];
            if (rule->operations & 1U << operation &&
                (!list->places.count || list->places.items[list->places.count - 1] != place)) {
                VECTOR_PUSH(mem, &list->places, place);
            }
        }
    }
}

void policy_set_seal(arena *mem, policy_set *set)
{
    VECTOR_SORT(&set->policies, compare_policies);
    VECTOR_SORT(&set->bindings, compare_bindings);
    for (size_t i = 0; i < set->policies.count; i++) {
        table_put(mem, &set->by_name, set->policies.items[i]->name, set->policies.items[i]);
    }
    for (size_t i = 0; i < set->bindings.count; i++) {
        admission_policy *policy = table_get(&set->by_name, set->bindings.items[i]->policy_name);
        if (policy) {
            VECTOR_PUSH(mem, &policy->bindings, set->bindings.items[i]);
        }
    }
    for (size_t i = 0; i < set->policies.count; i++) {
        const admission_policy *policy = set->policies.items[i];
        for (size_t j = 0; policy->bindings.count && j < policy->match.rules.count; j++) {
            index_rule(mem, set, &policy->match.rules.items[j], (uint32_t)i);
        }
    }
    set->for_any_resource = table_get(&set->by_resource, STR("*"));
}

typedef struct matching {
    const admission_pass *pass;
    value object;
    invocation_list found;
} matching;

/* Only for a traced pass. */
static void remark(const admission_pass *pass, invocation call, bool applies, str text)
{
    str part = call.binding ? STR_CONCAT(pass->mem, STR("binding "), call.binding->name) : STR("");
    journal_remark(pass, call.policy->name, part, applies, text);
}

static void add_problem(matching *search, invocation call, str problem)
{
    if (pass_is_traced(search->pass)) {
        remark(
            search->pass, call, true,
            STR_CONCAT(search->pass->mem, problem,
                       call.policy->fails_closed ? STR("") : STR(", which failurePolicy ignores")));
    }
    if (call.policy->fails_closed) {
        call.problem = STR_CONCAT(search->pass->mem,
                                  call.binding ? STR("failed to configure binding: ")
                                               : STR("failed to configure policy: "),
                                  problem);
        VECTOR_PUSH(search->pass->mem, &search->found, call);
    }
}

static void add_with_params(matching *search, invocation call, const kube_kind *kind, value params)
{
    const admission_pass *pass = search->pass;
    bool is_secret = kube_kind_is(kind, "", "Secret");
    if (is_secret) {
        VECTOR_PUSH(pass->mem, &pass->decision->secret_params, params);
    }
    if (is_secret && value_is_set(object_annotation(params, WITHHELD_ANNOTATION))) {
        pass_give_up(pass,
                     "the snapshot has no values for the Secret \"%.*s\"; give it with a later -p",
                     STR_ARG(object_name(params)));
    }
    call.params =
        kind_is_known(kind) ? object_convert(pass->mem, pass->state, params, kind) : params;
    if (call.params.kind == VALUE_ABSENT) {
        pass_give_up(pass, "admit cannot convert the parameter \"%.*s\" to %.*s",
                     STR_ARG(object_name(params)), STR_ARG(kind->api_version));
        return;
    }
    VECTOR_PUSH(pass->mem, &search->found, call);
}

static void remark_on_params(const admission_pass *pass, invocation call, const kube_kind *kind,
                             str home, size_t found)
{
    const param_ref *ref = &call.binding->params;
    buffer text = buffer_make(pass->mem);
    buffer_add_format(&text, "looked for %.*s %.*s %s%.*s", STR_ARG(kind->api_version),
                      STR_ARG(kind->kind), ref->name.len ? "named " : "by selector",
                      STR_ARG(ref->name));
    if (home.len) {
        buffer_add_format(&text, " in namespace %.*s%s", STR_ARG(home),
                          ref->namespace_name.len ? ""
                                                  : " (the request's, as paramRef names none)");
    }
    buffer_add_format(&text, ": found %zu", found);
    kube_state optional = state_watched(pass->state, NULL); /* no answer hangs on these */
    value others =
        found ? value_absent() : state_list_all(pass->mem, &optional, state_type_of(kind));
    enum { MOST_NAMED = 5 };
    for (size_t i = 0; i < MIN_OF(value_count(others), MOST_NAMED); i++) {
        value other = value_item(others, i);
        buffer_add_format(&text, "%s%.*s%s%.*s", i ? ", " : "; the state has ",
                          STR_ARG(object_namespace(other)), kind->namespaced ? "/" : "",
                          STR_ARG(object_name(other)));
    }
    buffer_add_c(&text, value_count(others) > MOST_NAMED ? " and more" : "");
    remark(pass, call, found || ref->deny_when_missing, buffer_str(&text));
}

static void add_for_each_param(matching *search, invocation call, const kube_kind *kind)
{
    const admission_pass *pass = search->pass;
    const param_ref *ref = &call.binding->params;
    str home = ref->namespace_name.len ? ref->namespace_name : pass->request->namespace_name;
    if (kind->namespaced ? !home.len : ref->namespace_name.len) {
        add_problem(
            search, call,
            kind->namespaced
                ? STR("cannot use namespaced paramRef in policy binding that matches "
                      "cluster-scoped resources")
                : STR("paramRef.namespace must not be provided for a cluster-scoped `paramKind`"));
        return;
    }
    home = kind->namespaced ? home : STR("");
    size_t before = search->found.count;
    if (ref->name.len) {
        value params = state_get_as(pass->state, kind, home, ref->name);
        if (value_is_set(params)) {
            add_with_params(search, call, kind, params);
        }
    } else {
        FOR_EACH_ITEM (params, state_list_as(pass->mem, pass->state, kind, home)) {
            if (selector_matches(&ref->selector, object_labels(*params))) {
                add_with_params(search, call, kind, *params);
            }
        }
    }
    if (pass_is_traced(pass)) {
        remark_on_params(pass, call, kind, home, search->found.count - before);
    }
    if (search->found.count == before && ref->deny_when_missing) {
        add_problem(search, call,
                    STR("no params found for policy binding with `Deny` parameterNotFoundAction"));
    }
}

static bool matches(matching *search, const match_criteria *criteria, invocation call,
                    const kube_kind **resource)
{
    match_outcome outcome = match_request(criteria, search->pass, search->object, resource);
    if (outcome == MATCH_NAMESPACE_MISSING) {
        add_problem(search, call, namespace_missing_message(search->pass));
    } else if (pass_is_traced(search->pass) && outcome != MATCH_FOUND) {
        remark(search->pass, call, false,
               match_reason(criteria, search->pass, search->object, outcome));
    }
    return outcome == MATCH_FOUND;
}

static void match_policy(matching *search, const admission_policy *policy)
{
    const admission_pass *pass = search->pass;
    invocation call = {.policy = policy, .params = value_null()};
    if (!matches(search, &policy->match, call, &call.resource)) {
        return;
    }
    const kube_kind *param_kind = NULL;
    if (policy->param_kind.len) {
        param_kind = state_kind(pass->state, policy->param_api_version, policy->param_kind);
        if (!param_kind || !param_kind->resource.len) {
            group_version parts = split_api_version(policy->param_api_version);
            add_problem(search, call,
                        STR_CONCAT(pass->mem,
                                   STR("failed to find resource referenced by paramKind: '"),
                                   parts.group, STR("/"), parts.version, STR(", Kind="),
                                   policy->param_kind, STR("'")));
            return;
        }
    }
    for (size_t i = 0; i < policy->bindings.count; i++) {
        call.binding = policy->bindings.items[i];
        const kube_kind *unused;
        if (!matches(search, &call.binding->match, call, &unused)) {
            continue;
        }
        if (param_kind && call.binding->params.given) {
            add_for_each_param(search, call, param_kind);
        } else {
            VECTOR_PUSH(pass->mem, &search->found, call);
        }
    }
}

bool request_is_exempt_from_policies(const admission_request *request)
{
    str group = request->resource->group;
    policy_phase phase;
    return kind_is_policy(request->resource, &phase) ||
           kind_is_binding(request->resource, &phase) || str_is(group, "authorization.k8s.io") ||
           str_is(group, "authentication.k8s.io");
}

/* Passes over the index, so that the journal can say why each policy did not apply. */
static void match_every_policy(matching *search, const policy_set *set)
{
    bool exempt = request_is_exempt_from_policies(search->pass->request);
    for (size_t i = 0; i < set->policies.count; i++) {
        const admission_policy *policy = set->policies.items[i];
        if (exempt || !policy->bindings.count) {
            remark(search->pass, (invocation){.policy = policy}, false,
                   exempt ? STR("the server shows this resource to no policy")
                          : STR("it has no binding"));
        } else {
            match_policy(search, policy);
        }
    }
}

invocation_list policy_set_match(const policy_set *set, const admission_pass *pass, value object)
{
    static const candidate_list none;
    const admission_request *request = pass->request;
    matching search = {.pass = pass, .object = object};
    if (pass_is_traced(pass)) {
        match_every_policy(&search, set);
        return search.found;
    }
    if (!set->by_resource.count || request_is_exempt_from_policies(request)) {
        return search.found;
    }
    const candidate_list *named = table_get(&set->by_resource, request->resource->resource);
    named = named ? &named[request->operation] : &none;
    const candidate_list *any =
        set->for_any_resource ? &set->for_any_resource[request->operation] : &none;
    for (size_t i = 0, j = 0; i < named->places.count || j < any->places.count;) {
        uint32_t next_named = i < named->places.count ? named->places.items[i] : UINT32_MAX;
        uint32_t next_any = j < any->places.count ? any->places.items[j] : UINT32_MAX;
        i += next_named <= next_any;
        j += next_any <= next_named;
        match_policy(&search, set->policies.items[MIN_OF(next_named, next_any)]);
    }
    return search.found;
}

bool namespace_exists_for_policies(const admission_pass *pass)
{
    const admission_request *request = pass->request;
    if (!request->namespace_name.len || kube_kind_is(request->kind, "", "Namespace") ||
        !pass->state->complete || value_is_set(pass_namespace(pass))) {
        return true;
    }
    pass_deny(pass, 404, "NotFound", namespace_missing_message(pass));
    return false;
}
