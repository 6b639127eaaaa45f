/* The sorts of field that several parts of a ChangeWindow have. */
#include "admission/window/compile.h"
#include "base/table.h"
#include "base/utf8.h"
#include "kube/syntax/names.h"

#define LONGEST_DURATION (168 * HOUR_SECONDS * SECOND_NANOS)

value compile_list(const window_compiler *compiler, const field_path *path, value parent,
                   const char *field, bool required, size_t most)
{
    value list = value_field(parent, field);
    size_t count = list.kind == VALUE_LIST ? list.len : 0;
    if (required && !count) {
        field_required(compiler->errors, PATH_FIELD(path, field), "must have at least one item");
    } else if (count > most) {
        field_too_many(compiler->errors, PATH_FIELD(path, field), count, most);
    }
    return count ? value_list(list.as.items, MIN_OF(count, most)) : value_empty_list();
}

str compile_text(const window_compiler *compiler, const field_path *path, value parent,
                 const char *field)
{
    str text = value_field_str(parent, field);
    if (!utf8_trim(text).len) {
        field_required(compiler->errors, PATH_FIELD(path, field), "");
        return STR("");
    }
    return text;
}

void compile_named_list(const window_compiler *compiler, const field_path *path, value parent,
                        named_list_rule rule)
{
    value list = compile_list(compiler, path, parent, rule.field, rule.required, rule.most);
    table names = {0};
    for (size_t i = 0; i < list.len; i++) {
        const field_path *at = PATH_INDEX(PATH_FIELD(path, rule.field), i);
        str name = compile_text(compiler, at, list.as.items[i], "name");
        if (name.len && !table_add_key(compiler->mem, &names, name)) {
            field_duplicate(compiler->errors, PATH_FIELD(at, "name"), value_string(name));
        }
        rule.compile(compiler, at, list.as.items[i]);
    }
}

int64_t compile_duration(const window_compiler *compiler, const field_path *path, value parent,
                         const char *field)
{
    str text = compile_text(compiler, path, parent, field);
    int64_t nanos = 0;
    if (text.len && !duration_parse(text, &nanos)) {
        field_invalid(compiler->errors, PATH_FIELD(path, field), value_string(text),
                      "must be a duration such as 90m or 64h; h is the largest unit");
    } else if (text.len && (nanos <= 0 || nanos > LONGEST_DURATION)) {
        field_invalid(compiler->errors, PATH_FIELD(path, field), value_string(text),
                      "must be above 0 and at most 168h");
        nanos = 0;
    }
    return nanos;
}

const text_template *compile_template(const window_compiler *compiler, const field_path *path,
                                      value parent, const char *field)
{
    admit_error err;
    const text_template *compiled =
        template_compile(compiler->mem, compile_text(compiler, path, parent, field), &err);
    if (!compiled) {
        field_invalid(compiler->errors, PATH_FIELD(path, field), value_absent(),
                      "line %u of the template: %s", err.line, err.message);
    }
    return compiled;
}

target_mask compile_target_names(const window_compiler *compiler, const field_path *path,
                                 value parent)
{
    const change_window *window = compiler->window;
    value names = compile_list(compiler, path, parent, "targets", true, MAX_TARGETS);
    target_mask named = 0;
    for (size_t i = 0; i < names.len; i++) {
        const field_path *at = PATH_INDEX(PATH_FIELD(path, "targets"), i);
        value name = names.as.items[i];
        size_t found = 0;
        while (found < window->targets.count &&
               !str_equal(window->targets.items[found].name, value_str(name))) {
            found++;
        }
        if (found == window->targets.count) {
            field_invalid(compiler->errors, at, name, "must be a name from spec.targets");
        } else if (named >> found & 1) {
            field_duplicate(compiler->errors, at, name);
        } else {
            named |= (target_mask)1 << found;
        }
    }
    return named;
}

static str compile_name(const window_compiler *compiler, const field_path *path, value parent,
                        const char *field, name_format format)
{
    str name = compile_text(compiler, path, parent, field);
    if (name.len) {
        name_check(compiler->errors, PATH_FIELD(path, field), format, name);
    }
    return name;
}

str compile_service_account(const window_compiler *compiler, const field_path *path, value account)
{
    str home = compile_name(compiler, path, account, "namespace", NAME_DNS_LABEL);
    str name = compile_name(compiler, path, account, "name", NAME_DNS_SUBDOMAIN);
    return STR_CONCAT(compiler->mem, STR("system:serviceaccount:"), home, STR(":"), name);
}
