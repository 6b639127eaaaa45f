/* Validates and compiles a ChangeWindow: its schedules and what it selects. */
#include "admission/window/compile.h"

#include "kube/object.h"
#include "kube/validation/meta.h"

enum { MAX_NAMESPACE_SELECTORS = 16, LONGEST_PATTERN = 317 /* a group, a slash and a version */ };

static void compile_schedule(const window_compiler *compiler, const field_path *path, value given)
{
    window_schedule schedule = {0};
    admit_error err;
    str cron = compile_text(compiler, path, given, "cron");
    if (str_has_prefix(cron, STR("@")) || str_contains(cron, STR("TZ="))) {
        field_invalid(compiler->errors, PATH_FIELD(path, "cron"), value_string(cron),
                      "must be five fields, with no @descriptor or TZ=; the zone goes in timeZone");
    } else if (cron.len && !cron_parse(cron, &schedule.cron, &err)) {
        field_invalid(compiler->errors, PATH_FIELD(path, "cron"), value_string(cron), "%s",
                      err.message);
    }
    str zone = value_field_str(given, "timeZone");
    if (!time_zone_find(zone.data, zone.len, &schedule.zone)) {
        field_invalid(compiler->errors, PATH_FIELD(path, "timeZone"), value_string(zone),
                      "must be an IANA time zone such as Europe/Berlin");
    }
    /* The clock counts whole seconds. */
    int64_t nanos = compile_duration(compiler, path, given, "duration");
    schedule.seconds = (nanos + SECOND_NANOS - 1) / SECOND_NANOS;
    VECTOR_PUSH(compiler->mem, &compiler->window->times->schedules, schedule);
}

static bool is_pattern_text(str text)
{
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        if (!ascii_is_alphanumeric(c) && c != '*' && c != '.' && c != '-') {
            return false;
        }
    }
    return text.len;
}

/* True if the pattern spells out a built-in kind that has no namespace. */
static bool names_cluster_scoped_kind(kube_release release, kind_pattern pattern)
{
    size_t count = 0;
    const kube_kind *kinds = kube_builtin_kinds(&count);
    for (const kube_kind *kind = kinds; kind < kinds + count; kind++) {
        if (str_equal(kind->kind, pattern.kind) && !kind->namespaced && kind->resource.len &&
            kube_kind_exists(kind, release) &&
            (str_equal(kind->api_version, pattern.api_version) ||
             str_equal(kind->group, pattern.api_version))) {
            return true;
        }
    }
    return false;
}

static kind_pattern compile_pattern(const window_compiler *compiler, const field_path *path,
                                    value target)
{
    str api_version = value_field_str(target, "apiVersion");
    kind_pattern pattern = {api_version.len ? api_version : STR("v1"),
                            compile_text(compiler, path, target, "kind")};
    str group;
    str version;
    bool has_version = str_cut(pattern.api_version, '/', &group, &version);
    if (api_version.len > LONGEST_PATTERN || !is_pattern_text(group) ||
        (has_version && !is_pattern_text(version))) {
        field_invalid(compiler->errors, PATH_FIELD(path, "apiVersion"), value_string(api_version),
                      "must be v1, a group or group/version, in which * stands for any characters");
    }
    if (pattern.kind.len > LONGEST_PATTERN ||
        (pattern.kind.len && !is_pattern_text(pattern.kind))) {
        field_invalid(compiler->errors, PATH_FIELD(path, "kind"), value_string(pattern.kind),
                      "must be one kind, in which * stands for any characters");
    } else if (!pattern_is_node(pattern) && names_cluster_scoped_kind(compiler->release, pattern)) {
        field_invalid(compiler->errors, PATH_FIELD(path, "kind"), value_string(pattern.kind),
                      "is cluster-scoped, and the only such target is v1 Node");
    }
    return pattern;
}

static kube_selector compile_selector(const window_compiler *compiler, const field_path *path,
                                      value selector)
{
    if (!value_is_set(selector)) {
        return (kube_selector){0};
    }
    validate_label_selector(compiler->errors, path, selector);
    return selector_compile(compiler->mem, selector);
}

static void compile_target(const window_compiler *compiler, const field_path *path, value given)
{
    window_target target = {.name = value_field_str(given, "name")};
    target.pattern = compile_pattern(compiler, path, given);
    target.selector =
        compile_selector(compiler, PATH_FIELD(path, "selector"), value_field(given, "selector"));
    VECTOR_PUSH(compiler->mem, &compiler->window->targets, target);
}

static void compile_namespaces(const window_compiler *compiler, const field_path *path, value spec)
{
    change_window *window = compiler->window;
    bool needed = false;
    for (size_t i = 0; i < window->targets.count; i++) {
        needed |= !pattern_is_node(window->targets.items[i].pattern);
    }
    const char *field = "namespaceSelectors";
    const field_path *at = PATH_FIELD(path, field);
    value selectors = compile_list(compiler, path, spec, field, false, MAX_NAMESPACE_SELECTORS);
    if (needed && !selectors.len) {
        field_required(compiler->errors, at, "a namespaced target needs one; [{}] selects all");
    } else if (!needed && selectors.len && window->targets.count) {
        field_forbidden(compiler->errors, at, "must be left out when every target is Node");
    }
    for (size_t i = 0; i < selectors.len; i++) {
        kube_selector selector =
            compile_selector(compiler, PATH_INDEX(at, i), selectors.as.items[i]);
        VECTOR_PUSH(compiler->mem, &window->namespaces, selector);
    }
}

static void compile_spec(const window_compiler *compiler, value spec)
{
    const field_path *path = PATH_FIELD(NULL, "spec");
    compile_named_list(compiler, path, spec,
                       (named_list_rule){"schedules", true, MAX_SCHEDULES, compile_schedule});
    compile_named_list(compiler, path, spec,
                       (named_list_rule){"targets", true, MAX_TARGETS, compile_target});
    compile_namespaces(compiler, path, spec);
    compile_entries(compiler, path, spec);
    compile_actions(compiler, path, spec);
}

static bool has_error_under(const field_errors *errors, size_t first, str field)
{
    for (size_t i = first; i < errors->count; i++) {
        if (str_has_prefix(errors->items[i].field, field)) {
            return true;
        }
    }
    return false;
}

/* Widens a broken window to all that its faulty parts might have meant. */
static void widen(arena *mem, change_window *window, const field_errors *errors, size_t first)
{
    if (has_error_under(errors, first, STR("spec.targets"))) {
        window->targets.count = 0;
        VECTOR_PUSH(mem, &window->targets, (window_target){.pattern = {STR("*"), STR("*")}});
        VECTOR_PUSH(mem, &window->targets, (window_target){.pattern = {STR("v1"), STR("Node")}});
    }
    if (!window->namespaces.count ||
        has_error_under(errors, first, STR("spec.namespaceSelectors"))) {
        window->namespaces.count = 0;
        VECTOR_PUSH(mem, &window->namespaces, (kube_selector){0});
    }
}

const change_window *window_compile(kube_release release, value object, field_errors *errors)
{
    arena *mem = errors->mem;
    change_window *window = ARENA_NEW(mem, change_window);
    timetable *times = timetable_new(mem);
    if (!window || !times) {
        return NULL;
    }
    *window = (change_window){
        .name = object_name(object),
        .uid = value_str(object_metadata(object, "uid")),
        .spec = value_field(object, "spec"),
        .times = times,
    };
    size_t first = errors->count;
    window_check_shape(object, errors);
    size_t misshapen = errors->count;
    const cel_functions *functions = NULL;
    compile_spec(&(window_compiler){mem, errors, release, window, &functions}, window->spec);
    if (errors->count > first) {
        window->broken = true;
        window->entries.count = 0;
        times->schedules.count = 0;
        widen(mem, window, errors, first);
    }
    /* A field that is misspelt or of the wrong type would also be reported as missing. */
    if (misshapen > first) {
        errors->count = misshapen;
    }
    return arena_failed(mem) ? NULL : window;
}

bool window_is_held(value object)
{
    return value_list_has(object_metadata(object, "finalizers"), STR(RESTORE_FINALIZER));
}

void window_validate(kube_release release, value object, value old_object, field_errors *errors)
{
    if (value_is_set(old_object) &&
        value_equal(value_field(object, "spec"), value_field(old_object, "spec"))) {
        return;
    }
    if (window_is_held(old_object)) {
        field_forbidden(errors, PATH_FIELD(NULL, "spec"),
                        "cannot be changed while its actions have objects to restore; wait for the "
                        "window to end, or delete the ChangeWindow to restore them now");
    }
    window_compile(release, object, errors);
}
