#include "lint/origin.h"

#include "kube/syntax/names.h"

enum { MOST_PATH_DEPTH = 32 };

str input_path_text(arena *mem, const input_path *path)
{
    if (!path->parent) {
        return path->name;
    }
    str parent = input_path_text(mem, path->parent);
    if (name_is_valid(NAME_C_IDENTIFIER, path->name)) {
        return STR_CONCAT(mem, parent, STR("."), path->name);
    }
    return path->name.len ? STR_CONCAT(mem, parent, STR("['"), path->name, STR("']"))
                          : STR_CONCAT(mem, parent, STR("[*]"));
}

bool input_path_within(const input_path *path, const input_path *outer)
{
    while (path->depth > outer->depth) {
        path = path->parent;
    }
    return path == outer;
}

static void origin_add(origin *to, input_path *path)
{
    for (size_t i = 0; i < to->count; i++) {
        if (to->paths[i] == path) {
            return;
        }
    }
    if (path && to->count < ORIGIN_PATHS) {
        to->paths[to->count++] = path;
    }
}

origin origin_step(arena *mem, origin from, str name)
{
    if (from.collected) {
        from.collected = false;
        return name.len ? (origin){0} : from;
    }
    origin to = {.optional = from.optional};
    for (size_t i = 0; i < from.count && from.paths[i]->depth < MOST_PATH_DEPTH; i++) {
        input_path *parent = from.paths[i];
        input_path *child = table_get(&parent->children, name);
        if (!child && (child = ARENA_NEW(mem, input_path))) {
            *child = (input_path){parent, parent->input, name, .depth = parent->depth + 1};
            table_put(mem, &parent->children, name, child);
        }
        origin_add(&to, child);
    }
    return to;
}

origin origin_union(arena *mem, origin a, origin b)
{
    if (a.collected != b.collected && a.count && b.count) {
        a = origin_step(mem, a, STR(""));
        b = origin_step(mem, b, STR(""));
        a.collected = true;
    }
    a.collected = a.count ? a.collected : b.collected;
    a.optional |= b.optional;
    a.filtered |= b.filtered;
    a.literal_size += b.literal_size;
    for (size_t i = 0; i < b.count; i++) {
        origin_add(&a, b.paths[i]);
    }
    return a;
}
