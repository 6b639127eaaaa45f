#include "admission/window/remark.h"

#include "admission/trace/journal.h"
#include "admission/window/summary.h"

static str phase_text(const admission_pass *pass, const change_window *window)
{
    time_span span = timetable_find(window->times, pass->now).window;
    bool open = span.start <= pass->now;
    if (open ? span.end > pass->now + WINDOW_SIGHT : span.start == TIME_FAR_OFF) {
        return open ? STR("the window is open, with no end in sight")
                    : STR("the window never opens");
    }
    return STR_CONCAT(pass->mem,
                      open ? STR("the window is open until ") : STR("the window is closed until "),
                      rfc3339_text(pass->mem, open ? span.end : span.start));
}

/* `FIELD: it covers WANTED, not GIVEN` */
static str mismatch(arena *mem, const char *field, str wanted, str given)
{
    return STR_CONCAT(mem, str_from(field), STR(": it covers "), wanted, STR(", not "), given);
}

static str target_reason(const admission_pass *pass, const change_window *window,
                         target_mask targets, window_match match)
{
    const kube_kind *kind = pass->request->resource;
    str wanted = summarise_targets(pass->mem, window, targets);
    return match == WINDOW_OTHER_LABELS
               ? mismatch(pass->mem, "selector", wanted, STR("an object with these labels"))
               : mismatch(pass->mem, "targets", wanted,
                          STR_CONCAT(pass->mem, kind->api_version, STR(" "), kind->kind));
}

static str window_reason(const admission_pass *pass, const change_window *window,
                         window_match match)
{
    const admission_request *sent = pass->request;
    switch (match) {
    case WINDOW_BROKEN:
        return STR("it is invalid, and might cover this request");
    case WINDOW_NEVER_TOUCHED:
        return sent->operation == OPERATION_CONNECT ? STR("CONNECT is never blocked")
               : sent->resource->namespaced
                   ? STR_CONCAT(pass->mem, STR("namespace "), sent->namespace_name,
                                STR(" is never touched"))
                   : STR("a cluster-scoped object's subresources are never touched");
    case WINDOW_OTHER_KIND:
    case WINDOW_OTHER_LABELS:
        return target_reason(pass, window, ALL_TARGETS, match);
    case WINDOW_OTHER_NAMESPACE:
        return mismatch(pass->mem, "namespaceSelectors", summarise_namespaces(pass->mem, window),
                        sent->namespace_name);
    case WINDOW_BY_EXECUTOR:
        return STR("serviceAccount: this is an update by the window's own executor");
    default:
        return phase_text(pass, window);
    }
}

static str entry_reason(const window_request *request, const change_window *window,
                        const window_entry *entry, window_match match)
{
    arena *mem = request->pass->mem;
    const admission_request *sent = request->pass->request;
    switch (match) {
    case WINDOW_NAMESPACE_UNREADABLE:
        return STR("namespaceSelectors: the namespace could not be read");
    case WINDOW_PARENT_UNREADABLE:
        return STR("the parent of the subresource could not be read");
    case WINDOW_OTHER_KIND:
    case WINDOW_OTHER_LABELS:
        return target_reason(request->pass, window, entry->targets, match);
    case WINDOW_OTHER_OPERATION:
        return mismatch(mem, "operations", summarise_operations(mem, entry),
                        str_from(operation_name(sent->operation)));
    case WINDOW_OTHER_SUBRESOURCE:
        return mismatch(mem, "subresources", summarise_subresources(mem, entry),
                        sent->subresource.len ? STR_CONCAT(mem, STR("/"), sent->subresource)
                                              : STR("the object itself"));
    case WINDOW_OTHER_AUDIENCE:
        return mismatch(mem, "audience", summarise_audience(mem, entry), sent->user.name);
    case WINDOW_OTHER_TIME:
        return STR_CONCAT(mem, STR("when: it applies "), summarise_moment(mem, entry),
                          STR(", and "), phase_text(request->pass, window));
    case WINDOW_CONDITION_FALSE:
    case WINDOW_CONDITION_FAILED:
        return STR_CONCAT(mem, STR("matchConditions: "), request->decisive_condition,
                          match == WINDOW_CONDITION_FALSE ? STR(" is false")
                                                          : STR(" could not be evaluated"));
    default:
        return STR_CONCAT(mem, entry->action == FINDING_DENY ? STR("it denies ") : STR("it warns "),
                          summarise_moment(mem, entry));
    }
}

void remark_on_window(const window_request *request, const change_window *window,
                      window_match match)
{
    journal_remark(request->pass, window->name, STR(""), !match_is_excluded(match),
                   window_reason(request->pass, window, match));
}

void remark_on_entry(const window_request *request, const change_window *window,
                     const window_entry *entry, window_match match)
{
    journal_remark(request->pass, window->name,
                   STR_CONCAT(request->pass->mem, STR("entry "), entry->name),
                   !match_is_excluded(match), entry_reason(request, window, entry, match));
}
