/* Validates and compiles a ChangeWindow's denials and warnings. */
#include "admission/window/compile.h"
#include "kube/syntax/names.h"

enum { MAX_ENTRIES = 32, MAX_SUBJECTS = 64, MAX_CONDITIONS = 64, LONGEST_CONDITION = 4096 };

/* The index of `given` among `choices`, or 0 after reporting that it is none of them. */
static unsigned compile_choice(const window_compiler *compiler, const field_path *path, value given,
                               const char *const *choices)
{
    for (unsigned i = 0; choices[i]; i++) {
        if (value_is_text(given, choices[i])) {
            return i;
        }
    }
    field_not_supported(compiler->errors, path, given, choices);
    return 0;
}

/* The same for a field whose default is the first choice. */
static unsigned compile_option(const window_compiler *compiler, const field_path *path,
                               value parent, const char *field, const char *const *choices)
{
    value given = value_field(parent, field);
    return value_str(given).len ? compile_choice(compiler, PATH_FIELD(path, field), given, choices)
                                : 0;
}

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

static unsigned compile_operations(const window_compiler *compiler, const field_path *path,
                                   value entry)
{
    value names = compile_list(compiler, path, entry, "operations", true, SIZE_MAX);
    unsigned operations = 0;
    for (size_t i = 0; i < names.len; i++) {
        /* In the order of admission_operation. */
        operations |=
            1U << compile_choice(compiler, PATH_INDEX(PATH_FIELD(path, "operations"), i),
                                 names.as.items[i], CHOICES("CREATE", "UPDATE", "DELETE"));
    }
    return operations;
}

static void check_subresources(const window_compiler *compiler, const field_path *path,
                               const window_entry *entry)
{
    bool has_node = false;
    for (size_t i = 0; i < compiler->window->targets.count; i++) {
        has_node |=
            entry->targets >> i & 1 && pattern_is_node(compiler->window->targets.items[i].pattern);
    }
    for (size_t i = 0; i < value_count(entry->subresources); i++) {
        value given = value_item(entry->subresources, i);
        str name = value_str(given);
        if (name.len && has_node) {
            field_forbidden(compiler->errors, PATH_INDEX(path, i),
                            "a Node target cannot have subresources");
        } else if (name.len && !str_is(name, "*") && !name_is_valid(NAME_DNS_LABEL, name)) {
            field_invalid(compiler->errors, PATH_INDEX(path, i), given,
                          "must be \"\", \"*\" or the name of one subresource, such as scale");
        }
    }
}

static window_audience compile_subjects(const window_compiler *compiler, const field_path *path,
                                        value parent, const char *field)
{
    window_audience audience = {0};
    value subjects = compile_list(compiler, path, parent, field, false, MAX_SUBJECTS);
    for (size_t i = 0; i < subjects.len; i++) {
        const field_path *at = PATH_INDEX(PATH_FIELD(path, field), i);
        value subject = subjects.as.items[i];
        str kind = compile_text(compiler, at, subject, "kind");
        compile_option(compiler, at, subject, "kind", CHOICES("User", "Group", "ServiceAccount"));
        bool is_account = str_is(kind, "ServiceAccount");
        str name = is_account ? compile_service_account(compiler, at, subject)
                              : compile_text(compiler, at, subject, "name");
        if (!is_account && value_field_str(subject, "namespace").len) {
            field_forbidden(compiler->errors, PATH_FIELD(at, "namespace"),
                            "only a ServiceAccount has one");
        }
        str_list *names = str_is(kind, "Group") ? &audience.groups : &audience.users;
        VECTOR_PUSH(compiler->mem, names, name);
    }
    return audience;
}

/* Adds to the entry that is being compiled, which is the window's last. */
static void compile_condition(const window_compiler *compiler, const field_path *path, value given)
{
    window_entry *entry = &compiler->window->entries.items[compiler->window->entries.count - 1];
    str name = value_field_str(given, "name");
    if (name.len) {
        name_check(compiler->errors, PATH_FIELD(path, "name"), NAME_DNS_LABEL, name);
    }
    str source = compile_text(compiler, path, given, "expression");
    const field_path *at = PATH_FIELD(path, "expression");
    if (!*compiler->functions) {
        *compiler->functions = condition_functions(compiler->mem, compiler->release);
    }
    if (source.len > LONGEST_CONDITION) {
        field_too_long(compiler->errors, at, LONGEST_CONDITION);
    } else if (source.len && *compiler->functions) {
        window_condition condition = {
            name, condition_compile(*compiler->functions, source, at, compiler->errors)};
        VECTOR_PUSH(compiler->mem, &entry->conditions, condition);
    }
}

/* `entry` has the fields that differ between denials and warnings. */
static void compile_entry(const window_compiler *compiler, const field_path *path, value given,
                          window_entry entry)
{
    entry.name = value_field_str(given, "name");
    entry.targets = compile_target_names(compiler, path, given);
    entry.operations = compile_operations(compiler, path, given);
    entry.subresources = value_field(given, "subresources");
    check_subresources(compiler, PATH_FIELD(path, "subresources"), &entry);
    value audience = value_field(given, "audience");
    entry.include = compile_subjects(compiler, PATH_FIELD(path, "audience"), audience, "include");
    entry.exclude = compile_subjects(compiler, PATH_FIELD(path, "audience"), audience, "exclude");
    entry.message = compile_template(compiler, path, given, "message");
    VECTOR_PUSH(compiler->mem, &compiler->window->entries, entry);
    if (!arena_failed(compiler->mem)) {
        compile_named_list(
            compiler, path, given,
            (named_list_rule){"matchConditions", false, MAX_CONDITIONS, compile_condition});
    }
}

static void compile_denial(const window_compiler *compiler, const field_path *path, value given)
{
    compile_option(compiler, path, given, "action", CHOICES("Deny"));
    bool inactive = compile_option(compiler, path, given, "when", CHOICES("Active", "Inactive"));
    compile_entry(
        compiler, path, given,
        (window_entry){.action = FINDING_DENY, .when = inactive ? WHEN_INACTIVE : WHEN_ACTIVE});
}

static void compile_warning(const window_compiler *compiler, const field_path *path, value given)
{
    static const entry_moment moments[] = {WHEN_ACTIVE, WHEN_BEFORE_START, WHEN_BEFORE_END};
    size_t faults = compiler->errors->count;
    window_entry entry = {.action = FINDING_WARN};
    entry.when = moments[compile_option(compiler, path, given, "when",
                                        CHOICES("Active", "BeforeStart", "BeforeEnd"))];
    if (entry.when != WHEN_ACTIVE) {
        entry.within = compile_duration(compiler, path, given, "within") / SECOND_NANOS;
    } else if (value_has(given, "within") && compiler->errors->count == faults) {
        field_forbidden(compiler->errors, PATH_FIELD(path, "within"),
                        "only BeforeStart and BeforeEnd take it");
    }
    compile_entry(compiler, path, given, entry);
}

void compile_entries(const window_compiler *compiler, const field_path *path, value spec)
{
    compile_named_list(compiler, path, spec,
                       (named_list_rule){"admission", false, MAX_ENTRIES, compile_denial});
    compile_named_list(compiler, PATH_FIELD(PATH_FIELD(path, "config"), "admission"),
                       value_at(spec, "config.admission"),
                       (named_list_rule){"warnings", false, MAX_ENTRIES, compile_warning});
}
