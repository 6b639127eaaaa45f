#include "admission/window/summary.h"

static str join(arena *mem, const str_list *parts, const char *separator)
{
    return str_join(mem, parts->items, parts->count, str_from(separator));
}

/* As kubectl's --selector has it. */
static str requirement_text(arena *mem, const selector_requirement *requirement)
{
    str_list labels = {0};
    FOR_EACH_ITEM (label, requirement->values) {
        VECTOR_PUSH(mem, &labels, value_str(*label));
    }
    bool wanted = requirement->op == SELECTOR_IN || requirement->op == SELECTOR_EXISTS;
    if (!labels.count) {
        return STR_CONCAT(mem, wanted ? STR("") : STR("!"), requirement->key);
    }
    if (labels.count == 1) {
        return STR_CONCAT(mem, requirement->key, wanted ? STR("=") : STR("!="), labels.items[0]);
    }
    return STR_CONCAT(mem, requirement->key, wanted ? STR(" in (") : STR(" notin ("),
                      join(mem, &labels, ","), STR(")"));
}

static str selector_text(arena *mem, const kube_selector *selector)
{
    str_list parts = {0};
    for (size_t i = 0; i < selector->requirements.count; i++) {
        VECTOR_PUSH(mem, &parts, requirement_text(mem, &selector->requirements.items[i]));
    }
    return join(mem, &parts, ",");
}

str summarise_targets(arena *mem, const change_window *window, target_mask targets)
{
    str_list parts = {0};
    for (size_t i = 0; i < window->targets.count; i++) {
        const window_target *target = &window->targets.items[i];
        if (targets >> i & 1) {
            str kind = STR_CONCAT(mem, target->pattern.api_version, STR(" "), target->pattern.kind);
            str labels = selector_text(mem, &target->selector);
            kind = str_is(kind, "* *") ? STR("any namespaced kind") : kind;
            VECTOR_PUSH(mem, &parts,
                        labels.len ? STR_CONCAT(mem, kind, STR(" ("), labels, STR(")")) : kind);
        }
    }
    return join(mem, &parts, ", ");
}

str summarise_namespaces(arena *mem, const change_window *window)
{
    str_list parts = {0};
    for (size_t i = 0; i < window->namespaces.count; i++) {
        if (selector_is_empty(&window->namespaces.items[i])) {
            return STR("all namespaces");
        }
        VECTOR_PUSH(mem, &parts, selector_text(mem, &window->namespaces.items[i]));
    }
    return STR_CONCAT(mem, STR("namespaces with "), join(mem, &parts, " or "));
}

str summarise_operations(arena *mem, const window_entry *entry)
{
    str_list parts = {0};
    for (unsigned left = entry->operations; left; left &= left - 1) {
        VECTOR_PUSH(mem, &parts,
                    str_from(operation_name((admission_operation)__builtin_ctz(left))));
    }
    return join(mem, &parts, ", ");
}

str summarise_subresources(arena *mem, const window_entry *entry)
{
    const str parent = STR("the object itself");
    str_list parts = {0};
    FOR_EACH_ITEM (name, entry->subresources) {
        VECTOR_PUSH(mem, &parts, name->len ? STR_CONCAT(mem, STR("/"), value_str(*name)) : parent);
    }
    return parts.count ? join(mem, &parts, ", ") : parent;
}

static str subjects_text(arena *mem, const window_audience *audience)
{
    str_list parts = {0};
    for (size_t i = 0; i < audience->users.count; i++) {
        VECTOR_PUSH(mem, &parts, audience->users.items[i]);
    }
    for (size_t i = 0; i < audience->groups.count; i++) {
        VECTOR_PUSH(mem, &parts, STR_CONCAT(mem, STR("group "), audience->groups.items[i]));
    }
    return join(mem, &parts, ", ");
}

str summarise_audience(arena *mem, const window_entry *entry)
{
    str included = subjects_text(mem, &entry->include);
    str excluded = subjects_text(mem, &entry->exclude);
    return STR_CONCAT(mem, included.len ? included : STR("everyone"),
                      excluded.len ? STR(" except ") : STR(""), excluded);
}

str summarise_moment(arena *mem, const window_entry *entry)
{
    if (entry->when == WHEN_ACTIVE || entry->when == WHEN_INACTIVE) {
        return entry->when == WHEN_ACTIVE ? STR("while open") : STR("while closed");
    }
    return STR_CONCAT(mem, STR("from "), duration_text(mem, entry->within * SECOND_NANOS),
                      entry->when == WHEN_BEFORE_START ? STR(" before it opens")
                                                       : STR(" before it closes"));
}

static bool has_namespaced_target(const change_window *window, target_mask targets)
{
    for (size_t i = 0; i < window->targets.count; i++) {
        if (targets >> i & 1 && !pattern_is_node(window->targets.items[i].pattern)) {
            return true;
        }
    }
    return false;
}

static str summarise_entry(arena *mem, const change_window *window, const window_entry *entry)
{
    buffer out = buffer_make(mem);
    buffer_add(&out,
               STR_CONCAT(mem, summarise_moment(mem, entry),
                          entry->action == FINDING_DENY ? STR(", denies ") : STR(", warns of "),
                          summarise_operations(mem, entry), STR(" of "),
                          summarise_targets(mem, window, entry->targets)));
    if (value_count(entry->subresources)) {
        buffer_add(&out, STR_CONCAT(mem, STR(" ["), summarise_subresources(mem, entry), STR("]")));
    }
    if (has_namespaced_target(window, entry->targets)) {
        buffer_add(&out, STR_CONCAT(mem, STR(" in "), summarise_namespaces(mem, window)));
    }
    buffer_add(&out, STR_CONCAT(mem, STR(", for "), summarise_audience(mem, entry)));
    for (size_t i = 0; i < entry->conditions.count; i++) {
        buffer_add_c(&out, i ? " and " : ", if ");
        buffer_add(&out, entry->conditions.items[i].name);
    }
    return buffer_str(&out);
}

str_list summarise_window(arena *mem, const change_window *window)
{
    str_list sentences = {0};
    for (size_t i = 0; i < window->entries.count; i++) {
        VECTOR_PUSH(mem, &sentences, summarise_entry(mem, window, &window->entries.items[i]));
    }
    FOR_EACH_ITEM (action, value_field(window->spec, "actions")) {
        VECTOR_PUSH(mem, &sentences,
                    STR_CONCAT(mem, STR("runs the action "), value_field_str(*action, "name")));
    }
    return sentences;
}
