/* Which kinds a target selects. */
#include "admission/window/model.h"

static bool glob_matches(str glob, str text)
{
    str part;
    if (!str_cut(glob, '*', &part, &glob)) {
        return str_equal(part, text);
    }
    if (!str_take_prefix(&text, part)) {
        return false;
    }
    while (str_cut(glob, '*', &part, &glob)) {
        size_t at = str_find(text, part);
        if (at == STR_NOT_FOUND) {
            return false;
        }
        text = str_skip(text, at + part.len);
    }
    return str_has_suffix(text, part);
}

bool pattern_selects_group(kind_pattern pattern, const kube_kind *kind)
{
    return glob_matches(pattern.api_version, kind->api_version) ||
           glob_matches(pattern.api_version, kind->group);
}

bool pattern_selects(kind_pattern pattern, const kube_kind *kind)
{
    if (!kind->namespaced) {
        return pattern_is_node(pattern) && kube_kind_is(kind, "", "Node");
    }
    return glob_matches(pattern.kind, kind->kind) && pattern_selects_group(pattern, kind);
}
