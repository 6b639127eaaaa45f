#include "cel/literal.h"

#include "base/quote.h"
#include "base/time_text.h"
#include "value/double_text.h"

#include <math.h>

static void add_call(buffer *out, str function, str argument)
{
    buffer_add(out, function);
    buffer_add_byte(out, '(');
    buffer_add_quoted(out, argument);
    buffer_add_byte(out, ')');
}

static void add_double(buffer *out, double number)
{
    str text = double_text(out->mem, number);
    if (!isfinite(number)) {
        add_call(out, STR("double"), text);
        return;
    }
    buffer_add(out, text);
    buffer_add_c(out, str_contains(text, STR(".")) || str_contains(text, STR("e")) ? "" : ".0");
}

static void add_bytes(buffer *out, str bytes)
{
    buffer_add_c(out, "b\"");
    for (size_t i = 0; i < bytes.len; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        buffer_add_format(out, plain ? "%c" : "\\x%02x", byte);
    }
    buffer_add_byte(out, '"');
}

static void add_elements(buffer *out, value container)
{
    bool is_list = container.kind == VALUE_LIST;
    bool is_object = !is_list && container.aux == CEL_TYPED_OBJECT;
    buffer_add(out, is_object ? cel_type_of(container)->name : STR(""));
    buffer_add_byte(out, is_list ? '[' : '{');
    for (size_t i = 0; i < container.len && !arena_failed(out->mem); i++) {
        buffer_add_c(out, i ? ", " : "");
        if (is_object) {
            buffer_add(out, value_str(container.as.members[i].key));
        } else if (!is_list) {
            cel_write_literal(out, container.as.members[i].key);
        }
        buffer_add_c(out, is_list ? "" : ": ");
        cel_write_literal(out, is_list ? container.as.items[i] : container.as.members[i].value);
    }
    buffer_add_byte(out, is_list ? ']' : '}');
}

static void add_opaque(buffer *out, value v)
{
    const cel_type *type = cel_type_of(v);
    str go_type;
    str text;
    if (type->native_text && str_cut(type->native_text(out->mem, v), ')', &go_type, &text)) {
        add_call(out, type->name, text);
    } else {
        buffer_add(out, type->name);
    }
}

static void add_timestamp(buffer *out, value v)
{
    buffer_add_c(out, "timestamp(\"");
    buffer_add_rfc3339(out, (instant){v.as.integer, (int32_t)v.len, cel_timestamp_zone(v) * 60});
    buffer_add_c(out, "\")");
}

void cel_write_literal(buffer *out, value v)
{
    switch (v.kind) {
    case VALUE_NULL:
        buffer_add_c(out, "null");
        break;
    case VALUE_DOUBLE:
        add_double(out, v.as.real);
        break;
    case VALUE_STRING:
        buffer_add_quoted(out, value_str(v));
        break;
    case VALUE_BYTES:
        add_bytes(out, value_str(v));
        break;
    case VALUE_LIST:
    case VALUE_MAP:
        add_elements(out, v);
        break;
    case VALUE_DURATION:
        add_call(out, STR("duration"), duration_text(out->mem, v.as.integer));
        break;
    case VALUE_TIMESTAMP:
        add_timestamp(out, v);
        break;
    case VALUE_OPTIONAL:
        buffer_add_c(out, v.as.items ? "optional.of(" : "optional.none(");
        if (v.as.items) {
            cel_write_literal(out, cel_held(v));
        }
        buffer_add_byte(out, ')');
        break;
    case VALUE_OPAQUE:
        add_opaque(out, v);
        break;
    default:
        buffer_add(out, cel_value_text(out->mem, v));
        buffer_add_repeated(out, 'u', v.kind == VALUE_UINT);
    }
}
