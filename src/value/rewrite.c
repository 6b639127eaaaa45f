#include "value/rewrite.h"

#include "value/edit.h"

typedef struct rewrite {
    arena *mem;
    value_rewriter *rewriter;
    const void *context;
} rewrite;

static value rewrite_at(const rewrite *job, value node, const char *pattern);

static value rewrite_items(const rewrite *job, value list, const char *pattern)
{
    value *copies = NULL;
    size_t kept = 0;
    FOR_EACH_ITEM (item, list) {
        value changed = rewrite_at(job, *item, pattern);
        if (!copies && !value_is_same(changed, *item)) {
            copies = arena_copy(job->mem, list.as.items, list.len * sizeof *copies);
        }
        if (copies) {
            copies[kept] = changed;
        }
        kept += changed.kind != VALUE_ABSENT;
    }
    if (!copies) {
        return list;
    }
    return kept ? value_list(copies, kept) : value_absent();
}

static value rewrite_at(const rewrite *job, value node, const char *pattern)
{
    if (!*pattern) {
        return job->rewriter(job->mem, node, job->context);
    }
    const char *end = strchrnul(pattern, '.');
    const char *rest = *end ? end + 1 : end;
    if (*pattern == '*') {
        return rewrite_items(job, node, rest);
    }
    for (const char *name = pattern; name < end;) {
        const char *bar = memchr(name, '|', (size_t)(end - name));
        str key = {name, (size_t)((bar ? bar : end) - name)};
        value child = value_get(node, key);
        value changed = child.kind == VALUE_ABSENT ? child : rewrite_at(job, child, rest);
        if (!value_is_same(changed, child)) {
            node = value_with(job->mem, node, key, changed);
        }
        name = bar ? bar + 1 : end;
    }
    return node;
}

value value_rewrite(arena *mem, value root, const char *pattern, value_rewriter *rewriter,
                    const void *context)
{
    return rewrite_at(&(rewrite){mem, rewriter, context}, root, pattern);
}

static value removed(arena *mem, value found, const void *context)
{
    (void)mem, (void)found, (void)context;
    return value_absent();
}

value value_remove_all(arena *mem, value root, const char *pattern)
{
    return value_rewrite(mem, root, pattern, removed, NULL);
}

value value_with_fallbacks(arena *mem, value object, const char *name, value fallbacks)
{
    value own = value_field(object, name);
    map_builder all = {0};
    FOR_EACH_MEMBER (fallback, fallbacks) {
        if (!value_find_member(own, fallback->key)) {
            VECTOR_PUSH(mem, &all, *fallback);
        }
    }
    if (!all.count) {
        return object;
    }
    FOR_EACH_MEMBER (member, own) {
        VECTOR_PUSH(mem, &all, *member);
    }
    return value_with_field(mem, object, name, map_finish(&all));
}
