/* The answer that ChangeWindows give: denials, warnings and their messages. */
#include "admission/trace/journal.h"
#include "admission/window/forecast.h"
#include "admission/window/remark.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "value/edit.h"

enum { LONGEST_MESSAGE = 4096, LONGEST_WARNING = 256, MAX_WARNINGS = 8 };

typedef struct judgement {
    const admission_pass *pass;
    window_request request;
    str_list warnings;
    bool denied; /* by an entry, rather than for lack of an answer */
} judgement;

/* `ChangeWindow NAME entry ENTRY: cause`. `entry` may be empty. */
static str plain_message(const judgement *j, const change_window *window, str entry,
                         const char *cause)
{
    return STR_CONCAT(j->pass->mem, STR("ChangeWindow "), window->name,
                      entry.len ? STR(" entry ") : STR(""), entry, STR(": "), str_from(cause));
}

static void refuse(const judgement *j, const change_window *window, str entry, int code,
                   str message)
{
    const char *reason = code == 403   ? "Forbidden"
                         : code == 500 ? "InternalError"
                                       : "ServiceUnavailable";
    pass_refuse(j->pass, code, reason, message);
    pass_add_finding(j->pass, (admission_finding){.action = FINDING_DENY,
                                                  .policy = window->name,
                                                  .binding = entry,
                                                  .message = message});
}

/* The server drops a warning that has a control character or bad UTF-8, so those are replaced. */
static str warning_text(arena *mem, str message)
{
    buffer text = buffer_make(mem);
    message = utf8_trim(message);
    for (size_t at = 0; at < message.len && text.len < LONGEST_WARNING;) {
        uint32_t code = utf8_next(message, &at);
        buffer_add_code_point(&text, utf8_is_control(code) ? ' ' : code);
    }
    return utf8_truncate(buffer_str(&text), LONGEST_WARNING);
}

static void warn(judgement *j, const change_window *window, str entry, str message)
{
    str text = warning_text(j->pass->mem, message);
    if (j->warnings.count < MAX_WARNINGS && !str_list_has(&j->warnings, text)) {
        VECTOR_PUSH(j->pass->mem, &j->warnings, text);
        pass_warn(j->pass, text);
        pass_add_finding(j->pass, (admission_finding){.action = FINDING_WARN,
                                                      .policy = window->name,
                                                      .binding = entry,
                                                      .message = text});
    }
}

static value time_or_blank(arena *mem, int64_t at, bool known)
{
    return value_string(known ? rfc3339_text(mem, at) : STR(""));
}

value window_describe(arena *mem, const change_window *window, int64_t now)
{
    time_span span = timetable_find(window->times, now).window;
    bool open = span.start <= now;
    bool comes = span.start != TIME_FAR_OFF;
    int64_t wait = open || !comes ? 0 : span.start - now;
    return VALUE_OBJECT(
        mem, {"start", time_or_blank(mem, span.start, comes && span.start >= now - WINDOW_SIGHT)},
        {"end", time_or_blank(mem, span.end, span.end <= now + WINDOW_SIGHT)},
        {"phase", value_text(open ? "Active" : "Inactive")},
        {"startsIn", value_string(comes ? duration_text(mem, wait * SECOND_NANOS) : STR(""))});
}

/* The entry's message, or a plain one if that will not do. A warning that is too long is kept,
 * since it is cut anyway. */
static str render_message(const judgement *j, const change_window *window,
                          const window_entry *entry, value target)
{
    arena *mem = j->pass->mem;
    value data = VALUE_OBJECT(mem, {"target", target},
                              {"window", window_describe(mem, window, j->pass->now)});
    buffer out = buffer_make(mem);
    admit_error err;
    template_outcome outcome = template_render(entry->message, data, LONGEST_MESSAGE, &out, &err);
    bool denies = entry->action == FINDING_DENY;
    if (outcome == TEMPLATE_FAILED || (outcome == TEMPLATE_TOO_LONG && denies)) {
        pass_note(j->pass, "the message of ChangeWindow %.*s entry %.*s failed: %s",
                  STR_ARG(window->name), STR_ARG(entry->name), err.message);
    } else if (utf8_trim(buffer_str(&out)).len) {
        return utf8_repaired(mem, buffer_str(&out));
    }
    return plain_message(j, window, entry->name,
                         denies ? "this change is not allowed now"
                                : "a change window concerns this request");
}

static void judge_entry(judgement *j, const window_selection *selection, const window_entry *entry)
{
    const change_window *window = selection->window;
    bool denies = entry->action == FINDING_DENY;
    window_match match = window_match_entry(&j->request, selection, entry, false);
    value target = value_absent();
    if (match == WINDOW_APPLIES && template_may_read(entry->message, "target")) {
        target = window_request_target(&j->request);
        if (!value_is_set(target) && j->pass->request->subresource.len) {
            match = WINDOW_PARENT_UNREADABLE;
        }
    }
    if (match_concerns_request(match)) {
        pass_count_judge(j->pass, window->name);
    }
    if (pass_is_traced(j->pass)) {
        remark_on_entry(&j->request, window, entry, match);
    }
    if (match == WINDOW_APPLIES && denies) {
        refuse(j, window, entry->name, 403, render_message(j, window, entry, target));
        j->denied = true;
    } else if (match == WINDOW_APPLIES && j->warnings.count < MAX_WARNINGS) {
        warn(j, window, entry->name, render_message(j, window, entry, target));
    } else if (match == WINDOW_CONDITION_FAILED) {
        str message =
            plain_message(j, window, entry->name, "matchConditions could not be evaluated");
        if (denies) {
            refuse(j, window, entry->name, 500, message);
        } else {
            warn(j, window, entry->name, message);
        }
    } else if (match == WINDOW_PARENT_UNREADABLE || match == WINDOW_NAMESPACE_UNREADABLE) {
        const char *cause = match == WINDOW_PARENT_UNREADABLE
                                ? "the object that the request is for could not be read"
                                : "the namespace could not be read";
        refuse(j, window, entry->name, 503, plain_message(j, window, entry->name, cause));
    }
}

static void note_forecast(const admission_pass *pass, window_forecast forecast)
{
    if (forecast.outcome == FORECAST_NEVER) {
        pass_note(pass, "change windows never allow this request");
        return;
    }
    str time = rfc3339_text(pass->mem, forecast.time);
    if (forecast.outcome == FORECAST_NOT_BEFORE) {
        pass_note(pass, "change windows do not allow this request before %.*s", STR_ARG(time));
        return;
    }
    str wait = duration_text(pass->mem, (forecast.time - pass->now) * SECOND_NANOS);
    pass_note(pass, "next allowed at %.*s, in %.*s", STR_ARG(time), STR_ARG(wait));
}

static void judge_window(judgement *j, const change_window *window)
{
    window_selection selection = window_select(&j->request, window);
    if (pass_is_traced(j->pass)) {
        remark_on_window(&j->request, window, selection.match);
    }
    if (match_is_excluded(selection.match)) {
        return;
    }
    if (selection.match == WINDOW_BROKEN) {
        refuse(j, window, STR(""), 503,
               plain_message(j, window, STR(""), "it is invalid, and might cover this request"));
    }
    for (size_t i = 0; i < window->entries.count; i++) {
        judge_entry(j, &selection, &window->entries.items[i]);
    }
}

/* An explanation covers the windows that the index rules out, too. */
static void judge_every_window(judgement *j, const window_set *set)
{
    size_t count = 0;
    const change_window *const *windows = window_set_list(set, &count);
    for (size_t i = 0; i < count; i++) {
        if (!window_set_may_touch(set, j->pass->request)) {
            remark_on_window(&j->request, windows[i], WINDOW_NEVER_TOUCHED);
        } else {
            judge_window(j, windows[i]);
        }
    }
}

void window_set_judge(const window_set *set, const admission_pass *pass, value object)
{
    window_list candidates = window_set_candidates(set, pass, object);
    judgement j = {.pass = pass, .request = window_request_make(pass, object)};
    if (pass_is_traced(pass)) {
        judge_every_window(&j, set);
    } else {
        for (size_t i = 0; i < candidates.count; i++) {
            judge_window(&j, candidates.items[i]);
        }
    }
    if (j.denied && window_set_forecasts(set)) {
        note_forecast(pass, window_next_allowed(&candidates, pass, object));
    }
}
