#include "kube/validation/site.h"

#include "kube/syntax/quantity.h"
#include "value/edit.h"

value site_old(const site *at)
{
    if (!at->parent) {
        return at->job->old_object;
    }
    value above = site_old(at->parent);
    return at->step.step == PATH_STEP_INDEX ? value_item(above, site_index(at))
                                            : value_get(above, site_name(at));
}

static bool is_nothing(value v)
{
    return !value_is_set(v) || (v.kind == VALUE_LIST && !v.len);
}

static bool same_within(arena *mem, value a, value b, bool amounts)
{
    if (is_nothing(a) || is_nothing(b) || a.kind != b.kind) {
        return is_nothing(a) && is_nothing(b);
    }
    if (a.kind == VALUE_LIST) {
        bool same = a.len == b.len;
        for (size_t i = 0; same && i < a.len; i++) {
            same = same_within(mem, a.as.items[i], b.as.items[i], false);
        }
        return same;
    }
    if (a.kind != VALUE_MAP) {
        return value_equal(a, b) ||
               (amounts && !quantity_compare(quantity_of(mem, a), quantity_of(mem, b)));
    }
    FOR_EACH_MEMBER (member, a) {
        str key = value_str(member->key);
        bool holds_amounts = member->value.kind == VALUE_MAP
                                 ? STR_IS_ANY(key, "limits", "requests", "overhead")
                                 : amounts || str_is(key, "sizeLimit");
        if (!same_within(mem, member->value, value_get(b, key), holds_amounts)) {
            return false;
        }
    }
    FOR_EACH_MEMBER (member, b) {
        if (!is_nothing(member->value) && !value_is_set(value_get(a, value_str(member->key)))) {
            return false;
        }
    }
    return true;
}

bool same_meaning(value a, value b)
{
    arena scratch = arena_make(0);
    bool same = same_within(&scratch, a, b, false);
    arena_free(&scratch);
    return same;
}

value restore_fields(arena *mem, value map, value model, const char *const *paths)
{
    for (; *paths; paths++) {
        map = value_with_at(mem, map, *paths, value_at(model, *paths));
    }
    return map;
}

table index_by(arena *mem, value list, const char *name)
{
    table index = {0};
    FOR_EACH_ITEM (item, list) {
        table_put(mem, &index, value_field_str(*item, name), (void *)item);
    }
    return index;
}

static void report(const site *at, field_fault fault, const char *field, str detail)
{
    value shown = *field ? value_at(at->value, field) : at->value;
    /* An object's members may hold anything, so only plain values and lists of them are shown. */
    if (fault == FIELD_REQUIRED || fault == FIELD_FORBIDDEN || shown.kind == VALUE_MAP ||
        value_item(shown, 0).kind == VALUE_MAP) {
        shown = value_absent();
    }
    const field_path *below = PATH_FIELD(site_path(at), field);
    field_error_add(at->job->errors, fault, *field ? below : site_path(at), shown, detail);
}

void report_invalid(const site *at, const char *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(at, FIELD_INVALID, field, str_vformat(site_arena(at), format, arguments));
    va_end(arguments);
}

void report_forbidden(const site *at, const char *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(at, FIELD_FORBIDDEN, field, str_vformat(site_arena(at), format, arguments));
    va_end(arguments);
}

void report_required(const site *at, const char *field, const char *detail)
{
    report(at, FIELD_REQUIRED, field, str_from(detail));
}

void report_duplicate(const site *at, const char *field)
{
    report(at, FIELD_DUPLICATE, field, STR(""));
}

void report_not_found(const site *at, const char *field)
{
    report(at, FIELD_NOT_FOUND, field, STR(""));
}

bool check_choice(const site *at, const char *const *choices)
{
    str text = value_str(at->value);
    if (str_in(text, choices)) {
        return true;
    }
    field_not_supported(at->job->errors, site_path(at), value_string(text), choices);
    return false;
}
