/* Simple JSON paths into a CRD's schema. */
#include "kube/custom/schema.h"

/* Takes `name']` from the front of `path`, without its escapes. */
static bool take_quoted_name(arena *mem, str *path, str *name)
{
    static const char escapes[] = "abfnrtv'\\";
    buffer out = buffer_make(mem);
    size_t at = 0;
    for (; at < path->len && path->data[at] != '\''; at++) {
        char c = path->data[at];
        if (c == '\\' && ++at < path->len) {
            const char *escape = path->data[at] ? strchr(escapes, path->data[at]) : NULL;
            if (!escape) {
                return false;
            }
            c = "\a\b\f\n\r\t\v'\\"[escape - escapes];
        }
        buffer_add_byte(&out, c);
    }
    *name = buffer_str(&out);
    *path = str_skip(*path, MIN_OF(at, path->len));
    return str_take_prefix(path, STR("']"));
}

static bool take_name(arena *mem, str *path, str *name)
{
    if (str_take_prefix(path, STR("['"))) {
        return take_quoted_name(mem, path, name);
    }
    if (!str_take_prefix(path, STR("."))) {
        return false;
    }
    size_t end = 0;
    while (end < path->len && !strchr(".[]", path->data[end])) {
        end++;
    }
    *name = str_slice(*path, 0, end);
    *path = str_skip(*path, end);
    return end > 0;
}

custom_target custom_follow_path(arena *mem, const custom_schema *schema, str path)
{
    buffer field = buffer_make(mem);
    while (path.len) {
        str name;
        if (!take_name(mem, &path, &name)) {
            return (custom_target){.problem = STR("each step must be .name or ['name']")};
        }
        bool is_key = schema && !schema->properties.count &&
                      (schema->additional ||
                       custom_has(schema, CUSTOM_ANY_ADDITIONAL | CUSTOM_NO_ADDITIONAL));
        schema = custom_member_schema(schema, name);
        if (!schema && !is_key) {
            return (custom_target){.problem = STR("does not refer to a valid field")};
        }
        buffer_add_c(&field, is_key ? "[" : field.len ? "." : "");
        buffer_add(&field, name);
        buffer_add_c(&field, is_key ? "]" : "");
    }
    return (custom_target){.schema = schema, .field = buffer_str(&field)};
}
