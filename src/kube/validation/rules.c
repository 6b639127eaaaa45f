#include "kube/validation/rules.h"

/* An object's members by a hash of their names. Most of a table's fields are not in the
 * object, and an empty slot tells so at once. */
typedef struct member_index {
    uint64_t used;
    uint8_t first[64]; /* the first member in each used slot */
} member_index;

static inline unsigned slot_of(str name)
{
    return ((unsigned char)name.data[0] + (unsigned)name.len * 5) & 63;
}

static inline void index_members(member_index *index, value object)
{
    index->used = 0;
    for (size_t i = object.kind == VALUE_MAP ? object.len : 0; i-- > 0;) {
        value key = object.as.members[i].key;
        unsigned slot = key.len ? slot_of((str){key.as.text, key.len}) : 0;
        index->used |= UINT64_C(1) << slot;
        index->first[slot] = (uint8_t)i;
    }
}

static inline value lookup(const site *at, const member_index *index, const rule *row)
{
    if (!(index->used >> slot_of(row->field) & 1)) {
        return value_absent();
    }
    const value_member *member = &at->value.as.members[index->first[slot_of(row->field)]];
    return LIKELY(str_equal(value_str(member->key), row->field)) ? member->value
                                                                 : value_get(at->value, row->field);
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
    FOR_EACH_SITE (item, at) {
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

static inline void run_check(const site *at, const rule *row);

static void check_union(const site *at, const rule *members, const char *noun)
{
    member_index index;
    index_members(&index, at->value);
    bool found = false;
    for (const rule *row = members; row->scope != SCOPE_END; row++) {
        value held = lookup(at, &index, row);
        if (!value_is_set(held)) {
            continue;
        }
        if (found && !row->never_surplus) {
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

static void run_plain_check(const site *at, const rule *row)
{
    int64_t number = value_integer(at->value);
    switch (row->check) {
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
    default:
        break;
    }
}

static inline void run_check(const site *at, const rule *row)
{
    if (row->check == CHECK_CALL) {
        row->call(at);
    } else if (row->check == CHECK_RULES) {
        apply_rules(at, row->rules);
    } else if (row->check == CHECK_NAME) {
        check_name(at, (name_format)row->low);
    } else {
        run_plain_check(at, row);
    }
}

static bool condition_holds(const rule *row, value held)
{
    if (row->text) {
        return value_is_text(held, row->text);
    }
    return value_is_set(held) && !value_is_false(held) && (held.kind != VALUE_LIST || held.len);
}

static inline void apply_to_field(const site *at, const rule *row, value held)
{
    site field = site_of_row(at, row, held);
    if (UNLIKELY(row->ratcheted) && site_unchanged(&field)) {
        return;
    }
    if (row->scope == SCOPE_EACH) {
        FOR_EACH_SITE (item, &field) {
            run_check(item, row);
        }
    } else if (row->scope == SCOPE_REQUIRED && is_empty(held)) {
        report_required(&field, "", row->text ? row->text : "");
    } else if (row->scope != SCOPE_IF_FILLED || !is_empty(held)) {
        run_check(&field, row);
    }
}

static inline bool is_in_force(const rule *row, kube_release release)
{
    return release >= row->since && (!row->before || release < row->before);
}

static void apply_indexed(const site *at, const member_index *index, const rule *rules)
{
    uint64_t used = index->used;
    for (const rule *row = rules;; row++) {
        if (row->scope < SCOPE_UNLESS && !(used >> slot_of(row->field) & 1)) {
            continue;
        }
        if (row->scope == SCOPE_END) {
            return;
        }
        if (!is_in_force(row, at->job->release)) {
            continue;
        }
        if (row->scope == SCOPE_WHOLE) {
            if (row->check == CHECK_RULES) {
                apply_indexed(at, index, row->rules);
            } else {
                run_check(at, row);
            }
            continue;
        }
        value held = lookup(at, index, row);
        if (row->scope == SCOPE_WHEN || row->scope == SCOPE_UNLESS) {
            if (condition_holds(row, held) == (row->scope == SCOPE_WHEN)) {
                apply_indexed(at, index, row->rules);
            }
        } else if (value_is_set(held) || row->scope > SCOPE_UNLESS) {
            apply_to_field(at, row, held);
        }
    }
}

void apply_rules(const site *at, const rule *rules)
{
    member_index index;
    index_members(&index, at->value);
    apply_indexed(at, &index, rules);
}
