/* url(), isURL() and the parts of a URL. */
#include "base/url.h"

#include "base/table.h"
#include "cellib/libraries.h"
#include "value/edit.h"

typedef struct url_object {
    const cel_type *type;
    url parts;
    str text;
} url_object;

static const url_object *object_of(value v)
{
    return v.as.pointer;
}

static value urls_equal(value a, value b)
{
    return value_bool(str_equal(object_of(a)->text, object_of(b)->text));
}

static str native_text(arena *mem, value v)
{
    return STR_CONCAT(mem, STR("(*url.URL)"), object_of(v)->text);
}

static const cel_type url_type = {.kind = CEL_OBJECT,
                                  .name = STR_INIT("kubernetes.URL"),
                                  .equal = urls_equal,
                                  .native_text = native_text};

static value to_url(cel_run *run, const value *args)
{
    url_object object = {.type = &url_type};
    str problem;
    if (!url_parse_request(run->mem, value_str(args[0]), &object.parts, &problem) ||
        !url_parse(run->mem, value_str(args[0]), &object.parts, &problem)) {
        return cel_error(
            STR_CONCAT(run->mem, STR("URL parse error during conversion from string: "), problem));
    }
    object.text = url_text(run->mem, &object.parts);
    return cellib_box(run->mem, &object, sizeof object);
}

static value is_url(cel_run *run, const value *args)
{
    url parts;
    str problem;
    return value_bool(url_parse_request(run->mem, value_str(args[0]), &parts, &problem));
}

static value scheme(UNUSED cel_run *run, const value *args)
{
    return value_string(object_of(args[0])->parts.scheme);
}

static value host(UNUSED cel_run *run, const value *args)
{
    return value_string(object_of(args[0])->parts.host);
}

static value hostname(UNUSED cel_run *run, const value *args)
{
    return value_string(url_hostname(&object_of(args[0])->parts));
}

static value port(UNUSED cel_run *run, const value *args)
{
    return value_string(url_port(&object_of(args[0])->parts));
}

static value escaped_path(cel_run *run, const value *args)
{
    return value_string(url_escaped_path(run->mem, &object_of(args[0])->parts));
}

static value query(cel_run *run, const value *args)
{
    str rest = object_of(args[0])->parts.query;
    table lists = {0};
    map_builder map = {0};
    str key;
    str item;
    while (url_query_next(run->mem, &rest, &key, &item)) {
        list_builder *list = table_get(&lists, key);
        if (!list) {
            list = ARENA_NEW(run->mem, list_builder);
            if (!list) {
                return cel_out_of_memory();
            }
            table_put(run->mem, &lists, key, list);
            map_add(run->mem, &map, key, value_empty_list());
        }
        list_add(run->mem, list, value_string(item));
    }
    for (size_t i = 0; i < map.count && !arena_failed(run->mem); i++) {
        map.items[i].value = list_finish(table_get(&lists, value_str(map.items[i].key)));
    }
    return map_finish(&map);
}

static const cel_overload overloads[] = {
    {FUNCTION("url", to_url, &url_type, &cel_string), COST_BY_NAME(cost_of_scan)},
    {FUNCTION("isURL", is_url, &cel_bool, &cel_string)},
    {METHOD("getScheme", scheme, &cel_string, &url_type)},
    {METHOD("getHost", host, &cel_string, &url_type)},
    {METHOD("getHostname", hostname, &cel_string, &url_type)},
    {METHOD("getPort", port, &cel_string, &url_type)},
    {METHOD("getEscapedPath", escaped_path, &cel_string, &url_type)},
    {METHOD("getQuery", query, CEL_MAP_OF(&cel_string, STRING_LIST), &url_type)},
};

const cel_library cellib_url = {OVERLOADS(overloads)};
