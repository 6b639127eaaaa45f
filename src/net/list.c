#include "net/list.h"

#include "base/url.h"
#include "kube/object.h"
#include "value/edit.h"

enum { PAGE_SIZE = 500 };

static api_reply get_page(api_pager *pager, arena *mem, str token)
{
    api_request request = pager->request;
    buffer query = buffer_make(mem);
    buffer_add_format(&query, "%.*s%slimit=%d", STR_ARG(request.query),
                      request.query.len ? "&" : "", PAGE_SIZE);
    if (token.len) {
        buffer_add_c(&query, "&continue=");
        buffer_add_url_escaped(&query, token);
    }
    request.query = buffer_str(&query);
    return pager->call ? pager->call(pager->context, mem, &request)
                       : api_call(pager->client, mem, &request);
}

/* The items of a built-in kind's list come without their type. */
static value typed_items(arena *mem, value page)
{
    str kind = value_field_str(page, "kind");
    kind.len -= str_has_suffix(kind, STR("List")) ? strlen("List") : 0;
    list_builder items = {0};
    FOR_EACH_ITEM (item, value_field(page, "items")) {
        map_builder typed = {0};
        if (!value_has(*item, "kind")) {
            map_add(mem, &typed, STR("apiVersion"), value_field(page, "apiVersion"));
            map_add(mem, &typed, STR("kind"), value_string(kind));
        }
        FOR_EACH_MEMBER (member, *item) {
            VECTOR_PUSH(mem, &typed, *member);
        }
        list_add(mem, &items, map_finish(&typed));
    }
    return list_finish(&items);
}

value api_next_page(api_pager *pager, arena *mem)
{
    if (pager->failure.len || (pager->started && !pager->token.len)) {
        return value_absent();
    }
    api_reply reply = get_page(pager, mem, pager->token);
    str token = value_str(object_metadata(reply.body, "continue"));
    if (reply.code == API_GONE && token.len) {
        reply = get_page(pager, mem, token);
        token = value_str(object_metadata(reply.body, "continue"));
    }
    value items = typed_items(mem, reply.body);
    if (!reply.failure.len && value_field(reply.body, "items").kind == VALUE_ABSENT) {
        reply.failure = STR("the server's answer is not a list");
    }
    if (!pager->started) {
        str version = value_str(object_metadata(reply.body, "resourceVersion"));
        pager->resource_version = str_copy(pager->mem, version);
        pager->started = true;
    }
    pager->token = str_copy(pager->mem, token);
    pager->failure = str_copy(pager->mem, reply.failure);
    if (arena_failed(mem) || arena_failed(pager->mem)) {
        pager->failure = STR("out of memory");
    }
    pager->code = reply.code;
    return pager->failure.len ? value_absent() : items;
}
