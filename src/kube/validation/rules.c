#include "kube/validation/rules.h"

/* One bit for a field's name. An object's bits tell at once that most of a table's fields are not
 * in it. */
static inline uint64_t name_bit(const char *name, size_t len)
{
    return len ? UINT64_C(1) << (((unsigned char)name[0] + len * 5) & 63) : 0;
}

static uint64_t member_bits(value object)
{
    uint64_t bits = 0;
    FOR_EACH_MEMBER(member, object) {
        bits |= name_bit(member->key.as.text, member->key.len);
    }
    return bits;
}

static inline value lookup(const site *at, uint64_t bits, const rule *row)
{
    return bits & name_bit(row->field.data, row->field.len) ? value_get(at->value, row->field)
                                                            : value_absent();
}

static inline site site_of_row(const site *at, const rule *row, value held)
{
    return site_below(at, PATH_STEP_FIELD, row->label ? str_from(row->label) : row->field, held);
}

static bool is_empty(value v)
{
    return !value_is_set(v) || ((v.kind == VALUE_STRING || v.kind == VALUE_LIST) && !v.len);
}

static void check_unique(const site *at, const char *key)
{
    if (value_count(at->value) < 2) {
        return;
    }
    table seen = {0};
    FOR_EACH_SITE(item, at) {
        value name = *key ? site_get(item, key) : item->value;
        if (value_is_set(name) && !table_add_key(site_arena(at), &seen, value_str(name))) {
            report_duplicate(item, key);
        }
    }
}

static void check_size(const site *at, size_t most)
{
    if (value_str(at->value).len > most) {
        field_too_long(at->job->errors, site_path(at), most);
    } else if (value_count(at->value) > most) {
        field_too_many(at->job->errors, site_path(at), value_count(at->value), most);
    }
}

static void run_check(const site *at, const rule *row);

static void check_union(const site *at, const rule *members, const char *noun)
{
    uint64_t bits = member_bits(at->value);
    bool found = false;
    for (const rule *row = members; row->scope != SCOPE_END; row++) {
        value held = lookup(at, bits, row);
        if (!value_is_set(held)) {
            continue;
        }
        if (found) {
            report_forbidden(at, row->text ? row->text : row->field.data,
                             "may not specify more than 1 %s", noun);
        } else {
            site member = site_of_row(at, row, held);
            run_check(&member, row);
        }
        found = true;
    }
    if (!found) {
        field_error_add(at->job->errors, FIELD_REQUIRED, site_path(at), value_absent(),
 str_format(site_arena(at), "must specify a %s", noun));
    }
}

static void run_check(const site *at, const rule *row)
{
    int64_t number = value_integer(at->value);
    switch ((rule_check)row->check) {
    case CHECK_NOTHING:
        break;
    case CHECK_RULES:
        apply_rules(at, row->rules);
        break;
    case CHECK_CALL:
        row->call(at);
        break;
    case CHECK_NAME:
        check_name(at, (name_format)row->low);
        break;
    case CHECK_CHOICE:
        check_choice(at, row->choices);
        break;
    case CHECK_BETWEEN:
        if (number < row->low || number > row->high) {
            report_invalid(HOLDING(at, value_int(number)), "",
                           "must be between %d and %d, inclusive", row->low, row->high);
        }
        break;
    case CHECK_AT_LEAST:
        if (number < row->low) {
            report_invalid(HOLDING(at, value_int(number)), "",
                           "must be greater than or equal to %d", row->low);
        }
        break;
    case CHECK_NOT_ABOVE:
        if (number > site_int(at->parent, row->text)) {
            report_invalid(at, "", "cannot be greater than %s", row->text);
        }
        break;
    case CHECK_SIZE:
        check_size(at, (size_t)row->high);
        break;
    case CHECK_UNIQUE:
        check_unique(at, row->text);
        break;
    case CHECK_IMMUTABLE:
        if (site_changed(at)) {
            report_invalid(at, "", "field is immutable");
        }
        break;
    case CHECK_FORBIDDEN:
        report_forbidden(at, "", "%s", row->text);
        break;
    case CHECK_INVALID:
        report_invalid(at, "", "%s", row->text);
        break;
    case CHECK_UNION:
        check_union(at, row->rules, row->text);
        break;
    }
}

static bool condition_holds(const rule *row, value held)
{
    if (row->text) {
        return value_is_text(held, row->text);
    }
    return value_is_set(held) && !value_is_false(held) && (held.kind != VALUE_LIST || held.len);
}

static void apply_row(const site *at, const rule *row, value held)
{
    if (at->job->release < row->since || (row->before && at->job->release >= row->before)) {
        return;
    }
    if (row->scope == SCOPE_WHEN || row->scope == SCOPE_UNLESS) {
        if (condition_holds(row, held) == (row->scope == SCOPE_WHEN)) {
            apply_rules(at, row->rules);
        }
        return;
    }
    site field = site_of_row(at, row, held);
    const site *target = row->scope == SCOPE_WHOLE ? at : &field;
    if (row->ratcheted && site_unchanged(target)) {
        return;
    }
    if (row->scope == SCOPE_EACH) {
        FOR_EACH_SITE(item, target) {
            run_check(item, row);
        }
    } else if (row->scope == SCOPE_REQUIRED && is_empty(held)) {
        report_required(target, "", row->text ? row->text : "");
    } else {
        run_check(target, row);
    }
}

void apply_rules(const site *at, const rule *rules)
{
    uint64_t bits = member_bits(at->value);
    for (const rule *row = rules; row->scope != SCOPE_END; row++) {
        value held = lookup(at, bits, row);
        if (value_is_set(held) || row->scope >= SCOPE_UNLESS) {
            apply_row(at, row, held);
        }
    }
}
