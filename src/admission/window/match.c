#include "admission/window/match.h"

#include "admission/window/conditions.h"
#include "kube/object.h"

window_request window_request_make(const admission_pass *pass, value object)
{
    return (window_request){pass, object, .denial_budget = CONDITION_BUDGET,
                            .warning_budget = CONDITION_BUDGET};
}

/* The one place where a subresource's parent is fetched. Null if it cannot be. */
static value read_parent(const admission_pass *pass)
{
    const admission_request *request = pass->request;
    value stored =
        state_get_as(pass->state, request->resource, request->namespace_name, request->name);
    if (value_is_set(stored)) {
        return stored;
    }
    /* A request to a subresource such as status carries the stored parent with it. */
    return request->kind == request->resource ? request->old_object : value_null();
}

value window_request_target(window_request *request)
{
    const admission_request *sent = request->pass->request;
    if (!sent->subresource.len) {
        return sent->operation == OPERATION_DELETE ? sent->old_object : request->object;
    }
    if (request->parent.kind == VALUE_ABSENT) {
        request->parent = read_parent(request->pass);
    }
    return request->parent;
}

static bool is_executor(const change_window *window, const admission_request *request)
{
    if (request->operation != OPERATION_UPDATE || !window->executor.len || !window->uid.len ||
        !str_equal(request->user.name, window->executor)) {
        return false;
    }
    value execution = value_field(request->user.extra, EXECUTION_EXTRA);
    return value_count(execution) == 1 && value_list_has(execution, window->uid);
}

static window_match match_namespace(const change_window *window, const admission_pass *pass)
{
    if (!pass->request->resource->namespaced) {
        return WINDOW_APPLIES;
    }
    value home = pass_namespace(pass);
    for (size_t i = 0; i < window->namespaces.count; i++) {
        const kube_selector *selector = &window->namespaces.items[i];
        if (value_is_set(home) ? selector_matches(selector, object_labels(home))
                               : selector_is_empty(selector)) {
            return WINDOW_APPLIES;
        }
    }
    return value_is_set(home) ? WINDOW_OTHER_NAMESPACE : WINDOW_NAMESPACE_UNREADABLE;
}

static bool covers_subresource(const window_entry *entry, str subresource)
{
    if (!value_count(entry->subresources)) {
        return !subresource.len;
    }
    return value_list_has(entry->subresources, subresource) ||
           (subresource.len && value_list_has(entry->subresources, STR("*")));
}

static bool audience_has(const window_audience *audience, const kube_user *user)
{
    for (size_t i = 0; i < audience->groups.count; i++) {
        if (value_list_has(user->groups, audience->groups.items[i])) {
            return true;
        }
    }
    return str_list_has(&audience->users, user->name);
}

static bool covers_user(const window_entry *entry, const kube_user *user)
{
    bool everyone = !entry->include.users.count && !entry->include.groups.count;
    return (everyone || audience_has(&entry->include, user)) &&
           !audience_has(&entry->exclude, user);
}

static bool is_due(const window_entry *entry, timetable *times, int64_t now)
{
    time_span window = timetable_find(times, now).window;
    bool open = window.start <= now;
    switch (entry->when) {
    case WHEN_ACTIVE:
        return open;
    case WHEN_INACTIVE:
        return !open;
    case WHEN_BEFORE_START:
        return !open && window.start <= now + entry->within;
    default:
        return open && window.end <= now + entry->within;
    }
}

static bool has_selected_labels(const kube_selector *selector, value object)
{
    return value_is_set(object) && selector_matches(selector, object_labels(object));
}

static window_match match_labels(window_request *request, const change_window *window,
                                 target_mask targets)
{
    for (target_mask left = targets; left; left &= left - 1) {
        if (selector_is_empty(&window->targets.items[__builtin_ctz(left)].selector)) {
            return WINDOW_APPLIES;
        }
    }
    const admission_request *sent = request->pass->request;
    value target = window_request_target(request);
    if (!value_is_set(target)) {
        return WINDOW_PARENT_UNREADABLE;
    }
    for (target_mask left = targets; left; left &= left - 1) {
        const kube_selector *selector = &window->targets.items[__builtin_ctz(left)].selector;
        if (has_selected_labels(selector, target) ||
            (!sent->subresource.len && has_selected_labels(selector, sent->old_object))) {
            return WINDOW_APPLIES;
        }
    }
    return WINDOW_OTHER_LABELS;
}

static window_match match_conditions(window_request *request, const window_entry *entry)
{
    static const window_match matches[] = {
        [CONDITIONS_TRUE] = WINDOW_APPLIES,
        [CONDITIONS_FALSE] = WINDOW_CONDITION_FALSE,
        [CONDITIONS_FAILED] = WINDOW_CONDITION_FAILED,
    };
    uint64_t *budget =
        entry->action == FINDING_DENY ? &request->denial_budget : &request->warning_budget;
    return matches[conditions_evaluate(&entry->conditions, request->pass, request->object, budget,
                                       &request->decisive_condition)];
}

window_selection window_select(window_request *request, const change_window *window)
{
    const admission_request *sent = request->pass->request;
    window_selection selection = {.window = window};
    for (size_t i = 0; i < window->targets.count; i++) {
        selection.targets |=
            (target_mask)pattern_selects(window->targets.items[i].pattern, sent->resource) << i;
    }
    selection.match = !selection.targets          ? WINDOW_OTHER_KIND
                      : is_executor(window, sent) ? WINDOW_BY_EXECUTOR
                                                  : match_namespace(window, request->pass);
    if (window->broken && !match_is_excluded(selection.match)) {
        bool spared = match_labels(request, window, selection.targets) == WINDOW_OTHER_LABELS;
        selection.match = spared ? WINDOW_OTHER_LABELS : WINDOW_BROKEN;
    }
    return selection;
}

window_match window_match_entry(window_request *request, const window_selection *selection,
                                const window_entry *entry, bool at_any_time)
{
    const admission_request *sent = request->pass->request;
    target_mask targets = selection->targets & entry->targets;
    if (match_is_excluded(selection->match)) {
        return selection->match;
    }
    if (!targets) {
        return WINDOW_OTHER_KIND;
    }
    if (!(entry->operations >> sent->operation & 1)) {
        return WINDOW_OTHER_OPERATION;
    }
    if (!covers_subresource(entry, sent->subresource)) {
        return WINDOW_OTHER_SUBRESOURCE;
    }
    if (!covers_user(entry, &sent->user)) {
        return WINDOW_OTHER_AUDIENCE;
    }
    if (!at_any_time && !is_due(entry, selection->window->times, request->pass->now)) {
        return WINDOW_OTHER_TIME;
    }
    window_match labels = match_labels(request, selection->window, targets);
    if (labels != WINDOW_APPLIES) {
        return labels;
    }
    return selection->match == WINDOW_APPLIES ? match_conditions(request, entry) : selection->match;
}
