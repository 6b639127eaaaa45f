#include "admission/chain/request_size.h"

#include "value/json.h"

enum {
    SERVER_BODY_BYTES = 3 << 20,
    ETCD_DEFAULT_BYTES = 3 << 19,
    ANNOTATIONS_BYTES = 256 << 10,
    MOST_GROWTH = 13, /* of what least_json_size() counts: "1," may be 26 bytes, as a double */
};

/* Each element brings a comma or the closing bracket. Escapes and further digits are left out. */
static size_t least_json_size(value data)
{
    size_t size = 1 + value_count(data);
    FOR_EACH_ITEM (item, data) {
        size += item->kind == VALUE_STRING ? item->len + 2 : least_json_size(*item);
    }
    FOR_EACH_MEMBER (member, data) {
        value v = member->value;
        size += member->key.len + 3 + (v.kind == VALUE_STRING ? v.len + 2 : least_json_size(v));
    }
    return size;
}

static size_t sent_size(arena *mem, value object)
{
    size_t size = least_json_size(object);
    if (size < SERVER_BODY_BYTES / MOST_GROWTH || size > SERVER_BODY_BYTES) {
        return size;
    }
    arena_mark start = arena_position(mem);
    buffer text = buffer_make(mem);
    json_marshal(&text, object);
    arena_rewind(mem, start);
    return text.len;
}

void check_request_size(const admission_pass *pass, value object)
{
    size_t size = sent_size(pass->mem, object);
    if (size > SERVER_BODY_BYTES) {
        pass_deny(
            pass, 413, "RequestEntityTooLarge",
            str_format(pass->mem, "Request entity too large: limit is %d", SERVER_BODY_BYTES));
    } else if (size > ETCD_DEFAULT_BYTES) {
        pass_note(pass, "the object is over 1.5 MiB, which etcd by default refuses to store");
    } else if (size > ANNOTATIONS_BYTES && !value_is_set(pass->request->sent_as)) {
        pass_note(pass, "the object is over 256 KiB, too large for the annotation that kubectl "
                        "apply adds: send it with --server-side, or with create");
    }
}
