/* Windows are indexed three times: by kind, by namespace labels and by object labels. Each index
 * marks a bit for every window that it cannot rule out, and the candidates are those with all
 * three. */
#include "admission/window/set.h"

#include "base/table.h"
#include "kube/object.h"

enum { WORD_BITS = 64 };

/* Some of a set's windows: the words of their bitmap that are not zero, in order. */
typedef struct window_word {
    size_t index;
    uint64_t bits;
} window_word;

typedef struct window_subset {
    VECTOR(window_word) words;
    size_t size;
} window_subset;

typedef struct label_index {
    table by_key;           /* of tables, by label value, of window_subset */
    window_subset anywhere; /* those with a selector that needs no particular label */
} label_index;

/* The windows that share one pattern. */
typedef struct pattern_row {
    uint64_t pairs; /* a kind whose own pairs lack one of these cannot match */
    const kind_pattern *pattern;
    const window_subset *windows;
} pattern_row;

typedef VECTOR(pattern_row) pattern_rows;

struct window_set {
    window_set_options options;
    window_list windows;
    table by_kind; /* of pattern_rows; patterns with a * in their kind are under "*" */
    label_index namespaces;
    label_index objects;
    window_subset label_dependent; /* on more of a namespace than its name */
};

/* Windows are added in order. */
static void subset_add(arena *mem, window_subset *subset, size_t window)
{
    if (!subset) {
        return;
    }
    uint64_t bit = UINT64_C(1) << window % WORD_BITS;
    size_t count = subset->words.count;
    if (count && subset->words.items[count - 1].index == window / WORD_BITS) {
        subset->words.items[count - 1].bits |= bit;
    } else {
        VECTOR_PUSH(mem, &subset->words, (window_word){window / WORD_BITS, bit});
    }
    subset->size++;
}

/* Marks in `marks` the windows of `subset`, which may be NULL. */
static void subset_mark(const window_subset *subset, uint64_t *marks)
{
    for (size_t i = 0; subset && i < subset->words.count; i++) {
        marks[subset->words.items[i].index] |= subset->words.items[i].bits;
    }
}

/* The item under `key`, which is a new zeroed one the first time. NULL when memory has run out. */
static void *table_slot_for(arena *mem, table *entries, str key, size_t size)
{
    void *item = entries ? table_get(entries, key) : NULL;
    if (entries && !item) {
        item = arena_alloc_zeroed(mem, 1, size);
        if (item) {
            table_put(mem, entries, key, item);
        }
    }
    return item;
}

static window_subset *label_subset(arena *mem, label_index *index, str key, value label)
{
    table *by_value = table_slot_for(mem, &index->by_key, key, sizeof(table));
    return table_slot_for(mem, by_value, value_str(label), sizeof(window_subset));
}

/* Files the window under one of the labels that the selector needs: the one least used so far, so
 * that `tier: production, tenant: a` goes under its tenant. */
static void index_selector(arena *mem, label_index *index, const kube_selector *selector,
                           size_t window)
{
    const selector_requirement *best = NULL;
    size_t best_load = SIZE_MAX;
    for (size_t i = 0; i < selector->requirements.count; i++) {
        const selector_requirement *requirement = &selector->requirements.items[i];
        if (requirement->op != SELECTOR_IN) {
            continue;
        }
        size_t load = 0;
        FOR_EACH_ITEM (label, requirement->values) {
            const window_subset *subset = label_subset(mem, index, requirement->key, *label);
            load += subset ? subset->size : 0;
        }
        if (load < best_load) {
            best = requirement;
            best_load = load;
        }
    }
    if (!best) {
        subset_add(mem, &index->anywhere, window);
        return;
    }
    FOR_EACH_ITEM (label, best->values) {
        subset_add(mem, label_subset(mem, index, best->key, *label), window);
    }
}

static void mark_by_labels(const label_index *index, value object, uint64_t *marks)
{
    subset_mark(&index->anywhere, marks);
    FOR_EACH_MEMBER (label, object_labels(object)) {
        const table *by_value = table_get(&index->by_key, value_str(label->key));
        subset_mark(by_value ? table_get(by_value, value_str(label->value)) : NULL, marks);
    }
}

/* A bit for each pair of neighbouring characters, leaving out the stars. */
static uint64_t character_pairs(str text)
{
    uint64_t pairs = 0;
    for (size_t i = 1; i < text.len; i++) {
        if (text.data[i - 1] != '*' && text.data[i] != '*') {
            pairs |= UINT64_C(1) << (unsigned)(text.data[i - 1] * 11 + text.data[i]) % WORD_BITS;
        }
    }
    return pairs;
}

/* `seen` holds the subset of each pattern that has a row. */
static void index_pattern(arena *mem, window_set *set, table *seen, const kind_pattern *pattern,
                          size_t window)
{
    str key = STR_CONCAT(mem, pattern->api_version, STR(" "), pattern->kind);
    window_subset *subset = table_slot_for(mem, seen, key, sizeof(window_subset));
    str kind = str_contains(pattern->kind, STR("*")) ? STR("*") : pattern->kind;
    pattern_rows *rows = table_slot_for(mem, &set->by_kind, kind, sizeof(pattern_rows));
    if (subset && rows && !subset->size) {
        uint64_t pairs = character_pairs(pattern->api_version) | character_pairs(pattern->kind);
        VECTOR_PUSH(mem, rows, (pattern_row){pairs, pattern, subset});
    }
    subset_add(mem, subset, window);
}

/* True if any window was marked. */
static bool mark_by_kind(const pattern_rows *rows, const kube_kind *kind, uint64_t *marks)
{
    if (!rows) {
        return false;
    }
    bool marked = false;
    uint64_t missing = ~(character_pairs(kind->api_version) | character_pairs(kind->kind));
    for (const pattern_row *row = rows->items; row < rows->items + rows->count; row++) {
        if (!(row->pairs & missing) && pattern_selects(*row->pattern, kind)) {
            subset_mark(row->windows, marks);
            marked = true;
        }
    }
    return marked;
}

static bool depends_on_namespace_labels(const change_window *window)
{
    bool depends = false;
    for (size_t i = 0; i < window->namespaces.count; i++) {
        const kube_selector *selector = &window->namespaces.items[i];
        if (selector_is_empty(selector)) {
            return false;
        }
        for (size_t j = 0; j < selector->requirements.count; j++) {
            depends |= !str_is(selector->requirements.items[j].key, "kubernetes.io/metadata.name");
        }
    }
    return depends;
}

static int compare_names(const void *a, const void *b)
{
    return str_compare((*(const change_window *const *)a)->name,
                       (*(const change_window *const *)b)->name);
}

const window_set *window_set_build(arena *mem, const change_window *const *windows, size_t count,
                                   window_set_options options)
{
    window_set *set = ARENA_NEW(mem, window_set);
    if (!set) {
        return NULL;
    }
    set->options = options;
    for (size_t i = 0; i < count; i++) {
        VECTOR_PUSH(mem, &set->windows, windows[i]);
    }
    VECTOR_SORT(&set->windows, compare_names);
    table seen = {0};
    for (size_t i = 0; i < set->windows.count; i++) {
        const change_window *window = set->windows.items[i];
        for (size_t j = 0; j < window->targets.count; j++) {
            index_pattern(mem, set, &seen, &window->targets.items[j].pattern, i);
            index_selector(mem, &set->objects, &window->targets.items[j].selector, i);
        }
        for (size_t j = 0; j < window->namespaces.count; j++) {
            index_selector(mem, &set->namespaces, &window->namespaces.items[j], i);
        }
        if (depends_on_namespace_labels(window)) {
            subset_add(mem, &set->label_dependent, i);
        }
    }
    return arena_failed(mem) ? NULL : set;
}

const change_window *const *window_set_list(const window_set *set, size_t *count)
{
    *count = set->windows.count;
    return set->windows.items;
}

bool window_set_forecasts(const window_set *set)
{
    return set->options.forecast;
}

bool window_set_may_touch(const window_set *set, const admission_request *request)
{
    if (request->operation == OPERATION_CONNECT) {
        return false;
    }
    if (!request->resource->namespaced) {
        return !request->subresource.len && kube_kind_is(request->resource, "", "Node");
    }
    return !namespace_is_exempt(request->namespace_name, set->options.own_namespace);
}

bool window_set_names_group(const window_set *set, const kube_kind *resource)
{
    for (size_t i = 0; i < set->windows.count; i++) {
        const change_window *window = set->windows.items[i];
        for (size_t j = 0; j < window->targets.count; j++) {
            if (pattern_selects_group(window->targets.items[j].pattern, resource)) {
                return true;
            }
        }
    }
    return false;
}

/* Keeps in `kept` what `marks` has too, and clears `marks` for the next use. */
static void intersect(uint64_t *kept, uint64_t *marks, size_t words)
{
    for (size_t i = 0; i < words; i++) {
        kept[i] &= marks[i];
        marks[i] = 0;
    }
}

static bool subset_overlaps(const window_subset *subset, const uint64_t *marks)
{
    for (size_t i = 0; i < subset->words.count; i++) {
        if (marks[subset->words.items[i].index] & subset->words.items[i].bits) {
            return true;
        }
    }
    return false;
}

window_list window_set_candidates(const window_set *set, const admission_pass *pass, value object)
{
    const admission_request *request = pass->request;
    window_list candidates = {0};
    if (!set->windows.count || !window_set_may_touch(set, request)) {
        return candidates;
    }
    size_t words = (set->windows.count + WORD_BITS - 1) / WORD_BITS;
    uint64_t *kept = arena_alloc_zeroed(pass->mem, 2 * words, sizeof *kept);
    if (!kept) {
        return candidates;
    }
    uint64_t *marks = kept + words;
    const kube_kind *kind = request->resource;
    bool named = mark_by_kind(table_get(&set->by_kind, kind->kind), kind, kept);
    if (!mark_by_kind(table_get(&set->by_kind, STR("*")), kind, kept) && !named) {
        return candidates;
    }
    /* Labels that are not at hand rule nothing out. */
    if (!request->subresource.len && (value_is_set(object) || value_is_set(request->old_object))) {
        mark_by_labels(&set->objects, object, marks);
        mark_by_labels(&set->objects, request->old_object, marks);
        intersect(kept, marks, words);
    }
    value home = kind->namespaced ? pass_namespace(pass) : value_absent();
    if (value_is_set(home)) {
        if (subset_overlaps(&set->label_dependent, kept)) {
            pass_rely_on_namespace(pass);
        }
        mark_by_labels(&set->namespaces, home, marks);
        intersect(kept, marks, words);
    }
    for (size_t i = 0; i < words; i++) {
        for (uint64_t bits = kept[i]; bits; bits &= bits - 1) {
            VECTOR_PUSH(pass->mem, &candidates,
                        set->windows.items[i * WORD_BITS + (size_t)__builtin_ctzll(bits)]);
        }
    }
    return candidates;
}
