#include "cli/windows/action_plan.h"

#include "admission/object.h"
#include "base/printable.h"
#include "cli/console.h"
#include "cli/output/secrets.h"
#include "controller/capture.h"
#include "kube/object.h"
#include "kube/scale.h"
#include "value/json.h"

typedef struct window_planner {
    arena *mem;
    kube_state state;
    str own_namespace;
    const change_window *window;
} window_planner;

static bool is_in_reach(const window_planner *planner, value object)
{
    str name = object_namespace(object);
    value home = state_get(&planner->state, STATE_TYPE("", "Namespace"), STR(""), name);
    if (!value_is_set(home)) {
        home = plain_namespace(planner->mem, name);
    }
    return capture_enters(planner->window, planner->own_namespace, home);
}

static str select_objects(void *context, const window_target *target, str *resource,
                          list_builder *objects)
{
    const window_planner *planner = context;
    arena *mem = planner->mem;
    const kube_kind *kind =
        state_kind(&planner->state, target->pattern.api_version, target->pattern.kind);
    if (!kind || !kind->namespaced) {
        return STR_CONCAT(mem, STR("the state has no namespaced kind "), target->pattern.kind,
                          STR(" in "), target->pattern.api_version);
    }
    *resource = kind->resource;
    FOR_EACH_ITEM (object, state_list_all(mem, &planner->state, state_type_of(kind))) {
        if (capture_selects(target, *object) && is_in_reach(planner, *object)) {
            value converted = object_convert(mem, &planner->state, *object, kind);
            if (!value_is_set(converted)) {
                return STR_CONCAT(mem, STR("admit cannot convert "), object_name(*object),
                                  STR(" to "), kind->api_version);
            }
            list_add(mem, objects, converted);
        }
    }
    return STR("");
}

static str read_subresource(void *context, const action_entry *entry, value object, str subresource,
                            value *read)
{
    const window_planner *planner = context;
    arena *mem = planner->mem;
    const kube_kind *kind = state_kind(&planner->state, entry->api_version, entry->kind);
    const kube_kind *shown = kube_subresource_kind(planner->state.release, kind, subresource);
    if (shown == kind) {
        *read = object;
    } else if (shown && str_is(subresource, "scale")) {
        *read = scale_of(mem, kind, object);
    } else {
        return STR_CONCAT(mem, STR("it has no subresource "), subresource, STR(" to read"));
    }
    return STR("");
}

/* Only the keys are left, since a template may put a Secret's values anywhere, in any form. */
static value masked(arena *mem, value data)
{
    if (data.kind != VALUE_MAP) {
        return value_is_set(data) ? value_text(SECRET_MASK) : data;
    }
    map_builder members = {0};
    FOR_EACH_MEMBER (member, data) {
        map_add(mem, &members, value_str(member->key), masked(mem, member->value));
    }
    return map_finish(&members);
}

static action_entry fit_to_show(arena *mem, action_entry entry)
{
    if (entry_is_secret(&entry)) {
        entry.captured = masked(mem, entry.captured);
        entry.start.body = masked(mem, entry.start.body);
        entry.end.body = masked(mem, entry.end.body);
    }
    return entry;
}

static void add_patch_line(buffer *out, const char *label, const action_patch *patch)
{
    if (value_is_set(patch->body)) {
        buffer_add_format(out, "    %-10s", label);
        buffer_add_printable(out, json_text(out->mem, patch->body));
        buffer_add_c(out, patch->subresource.len ? " to /" : "");
        buffer_add(out, patch->subresource);
        buffer_add_c(out, patch->force ? ", by force\n" : "\n");
    }
}

static void write_text(buffer *out, const action_journal *journal, value times)
{
    arena *mem = out->mem;
    str start = value_field_str(times, "start");
    str end = value_field_str(times, "end");
    buffer_add_styled(out, console_takes_colour(stdout), STYLE_BOLD, journal->window);
    buffer_add_printable(out, STR_CONCAT(mem, start.len ? STR(" from ") : start, start,
                                         end.len ? STR(" to ") : end, end, STR(", as "),
                                         journal->executor));
    buffer_add_c(out, journal->entries.count ? "\n" : "\n  no object is selected\n");
    for (size_t i = 0; i < journal->entries.count; i++) {
        action_entry entry = fit_to_show(mem, journal->entries.items[i]);
        buffer_add_printable(out, STR_CONCAT(mem, STR("  "), entry.action, STR(": "),
                                             entry_object_text(mem, &entry)));
        buffer_add_byte(out, '\n');
        if (value_count(entry.captured)) {
            add_patch_line(out, "captures", &(action_patch){.body = entry.captured});
        }
        add_patch_line(out, "at start", &entry.start);
        add_patch_line(out, "at end", &entry.end);
    }
}

static void write_json(buffer *out, const action_journal *journal, value times)
{
    arena *mem = out->mem;
    list_builder writes = {0};
    for (size_t i = 0; i < journal->entries.count; i++) {
        action_entry entry = fit_to_show(mem, journal->entries.items[i]);
        list_add(mem, &writes, value_without(mem, entry_as_value(mem, &entry), "progress"));
    }
    json_write(out, VALUE_OBJECT(mem, {"name", value_string(journal->window)},
                                 {"start", value_string_or_absent(value_field_str(times, "start"))},
                                 {"end", value_string_or_absent(value_field_str(times, "end"))},
                                 {"executor", value_string(journal->executor)},
                                 {"entries", list_finish(&writes)}));
    buffer_add_byte(out, '\n');
}

static exit_status plan_window(window_planner planner, int64_t at, bool as_json)
{
    arena *mem = planner.mem;
    const change_window *window = planner.window;
    str unread = {0};
    planner.state = state_watched(&planner.state, &unread);
    action_journal journal = {window->name, .executor = window->executor, .captured_at = at};
    capture_source source = {&planner, select_objects, read_subresource};
    str failure = capture_entries(mem, window, &source, &journal);
    if (unread.len || failure.len) {
        console_error("ChangeWindow %.*s: %.*s", STR_ARG(window->name),
                      STR_ARG(unread.len ? unread : failure));
        return unread.len ? EXIT_TROUBLE : EXIT_REFUSED;
    }
    state_type type = state_type_of(&change_window_kind);
    if (window_is_held(state_get(&planner.state, type, STR(""), window->name))) {
        console_error(
            "ChangeWindow %.*s has yet to restore its objects, so this plan captures what "
            "it wrote; the originals are in its journal",
            STR_ARG(window->name));
    }
    buffer out = buffer_make(mem);
    (as_json ? write_json : write_text)(&out, &journal, window_describe(mem, window, at));
    bool printed = arena_failed(mem) ? console_error("out of memory") : console_write(stdout, &out);
    return printed ? EXIT_PASSED : EXIT_TROUBLE;
}

exit_status print_action_plan(const cli_call *call, const admission_engine *engine,
                              time_span period, bool as_json)
{
    window_planner planner = {call->mem, *engine_state(engine),
                              .own_namespace = option_text(call, "namespace")};
    size_t count = 0;
    const change_window *const *windows = window_set_list(engine_windows(engine), &count);
    exit_status worst = EXIT_PASSED;
    bool planned = false;
    for (size_t i = 0; i < count; i++) {
        planner.window = windows[i];
        int64_t start = timetable_find(windows[i]->times, period.start).window.start;
        if (start < period.end && value_count(value_field(windows[i]->spec, "actions"))) {
            exit_status status = plan_window(planner, MAX_OF(start, period.start), as_json);
            worst = MAX_OF(worst, status);
            planned = true;
        }
    }
    if (!planned) {
        console_error("no ChangeWindow with actions is open in this period");
    }
    return worst;
}
