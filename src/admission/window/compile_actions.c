/* Validates a ChangeWindow's actions and their executor. */
#include "admission/window/compile.h"
#include "kube/syntax/names.h"

enum { MAX_ACTIONS = 16, MAX_CAPTURES = 32 };

/* One version of one namespaced kind. */
static bool is_concrete(kind_pattern pattern)
{
    return !pattern_is_node(pattern) && !str_contains(pattern.kind, STR("*")) &&
           !str_contains(pattern.api_version, STR("*")) &&
           (str_is(pattern.api_version, "v1") || str_contains(pattern.api_version, STR("/")));
}

static bool is_json_pointer(str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] == '~' &&
            (i + 1 == text.len || (text.data[i + 1] != '0' && text.data[i + 1] != '1'))) {
            return false;
        }
    }
    return str_has_prefix(text, STR("/"));
}

static void check_subresource(const window_compiler *compiler, const field_path *path, value parent)
{
    str name = value_field_str(parent, "subresource");
    if (name.len) {
        name_check(compiler->errors, PATH_FIELD(path, "subresource"), NAME_DNS_LABEL, name);
    }
}

static void check_captures(const window_compiler *compiler, const field_path *path, value captures)
{
    if (value_count(captures) > MAX_CAPTURES) {
        field_too_many(compiler->errors, path, value_count(captures), MAX_CAPTURES);
        return;
    }
    FOR_EACH_MEMBER (capture, captures) {
        const field_path *at = PATH_KEY(path, value_str(capture->key));
        check_subresource(compiler, at, capture->value);
        str pointer = compile_text(compiler, at, capture->value, "path");
        if (pointer.len && !is_json_pointer(pointer)) {
            field_invalid(compiler->errors, PATH_FIELD(at, "path"), value_string(pointer),
                          "must be a JSON pointer such as /spec/replicas");
        }
    }
}

/* True if the action has this step. */
static bool check_step(const window_compiler *compiler, const field_path *path, value action,
                       const char *field)
{
    const field_path *at = PATH_FIELD(PATH_FIELD(path, field), "apply");
    value apply = value_field(value_field(action, field), "apply");
    if (value_is_set(apply)) {
        check_subresource(compiler, at, apply);
        compile_template(compiler, at, apply, "template");
    } else if (value_has(action, field)) {
        field_required(compiler->errors, at, "");
    }
    return value_has(action, field);
}

static void check_action(const window_compiler *compiler, const field_path *path, value action)
{
    target_mask named = compile_target_names(compiler, path, action);
    for (size_t i = 0; i < compiler->window->targets.count; i++) {
        const window_target *target = &compiler->window->targets.items[i];
        if (named >> i & 1 && !is_concrete(target->pattern)) {
            field_invalid(
                compiler->errors, PATH_FIELD(path, "targets"), value_string(target->name),
                "an action's target must be one namespaced kind, with its version and no *");
        }
    }
    check_captures(compiler, PATH_FIELD(path, "capture"), value_field(action, "capture"));
    bool starts = check_step(compiler, path, action, "onStart");
    if (!check_step(compiler, path, action, "onEnd") && !starts) {
        field_required(compiler->errors, PATH_FIELD(path, "onStart"),
                       "an action needs onStart, onEnd or both");
    }
}

void compile_actions(const window_compiler *compiler, const field_path *path, value spec)
{
    const field_path *at = PATH_FIELD(path, "serviceAccount");
    value account = value_field(spec, "serviceAccount");
    if (value_is_set(account)) {
        compiler->window->executor = compile_service_account(compiler, at, account);
    } else if (value_count(value_field(spec, "actions"))) {
        field_required(compiler->errors, at, "actions need an account to run as");
    }
    compile_named_list(compiler, path, spec,
                       (named_list_rule){"actions", false, MAX_ACTIONS, check_action});
}
