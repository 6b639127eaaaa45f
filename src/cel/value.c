#include "cel/value.h"

#include "base/time_text.h"
#include "base/utf8.h"
#include "cel/shapes.h"
#include "cel/traversal.h"
#include "value/double_text.h"

#include <stdlib.h>

value cel_errorf(arena *mem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str message = str_vformat(mem, format, arguments);
    va_end(arguments);
    return cel_error(message);
}

str cel_error_text(arena *mem, value error)
{
    static const str prefixes[] = {
        [CEL_NO_SUCH_KEY] = STR_INIT("no such key: "),
        [CEL_NO_SUCH_OVERLOAD] = STR_INIT("no such overload: "),
        [CEL_NO_SUCH_ATTRIBUTE] = STR_INIT("no such attribute(s): "),
    };
    str subject = {error.as.text, error.len};
    return error.aux ? STR_CONCAT(mem, prefixes[error.aux], subject) : subject;
}

const cel_type *cel_type_of(value v)
{
    static const cel_type *const types[] = {
        [VALUE_ABSENT] = &cel_error_type, [VALUE_NULL] = &cel_null,
        [VALUE_BOOL] = &cel_bool,         [VALUE_INT] = &cel_int,
        [VALUE_DOUBLE] = &cel_double,     [VALUE_STRING] = &cel_string,
        [VALUE_LIST] = &cel_list,         [VALUE_MAP] = &cel_map,
        [VALUE_UINT] = &cel_uint,         [VALUE_BYTES] = &cel_bytes,
        [VALUE_DURATION] = &cel_duration, [VALUE_TIMESTAMP] = &cel_timestamp,
        [VALUE_TYPE] = &cel_type_type,    [VALUE_OPTIONAL] = &cel_optional,
        [VALUE_ERROR] = &cel_error_type,
    };
    if (v.kind == VALUE_OPAQUE) {
        return *(const cel_type *const *)v.as.pointer;
    }
    return v.kind == VALUE_MAP && v.aux == CEL_TYPED_OBJECT ? cel_object_type(v) : types[v.kind];
}

const char *cel_go_type_name(value v)
{
    static const char *const names[VALUE_ERROR + 1] = {
        [VALUE_NULL] = "types.Null",
        [VALUE_BOOL] = "types.Bool",
        [VALUE_INT] = "types.Int",
        [VALUE_DOUBLE] = "types.Double",
        [VALUE_STRING] = "types.String",
        [VALUE_LIST] = "*types.baseList",
        [VALUE_MAP] = "*types.baseMap",
        [VALUE_UINT] = "types.Uint",
        [VALUE_BYTES] = "types.Bytes",
        [VALUE_DURATION] = "types.Duration",
        [VALUE_TIMESTAMP] = "types.Timestamp",
        [VALUE_TYPE] = "*types.Type",
        [VALUE_OPTIONAL] = "*types.Optional",
    };
    static const char *const opaque_names[][2] = {
        {"kubernetes.Quantity", "cel.Quantity"},
        {"kubernetes.URL", "cel.URL"},
        {"kubernetes.Semver", "cel.Semver"},
        {"kubernetes.NamedFormat", "cel.Format"},
        {"net.IP", "cel.IP"},
        {"net.CIDR", "cel.CIDR"},
    };
    for (size_t i = 0; v.kind == VALUE_OPAQUE && i < COUNT_OF(opaque_names); i++) {
        if (str_is(cel_type_of(v)->name, opaque_names[i][0])) {
            return opaque_names[i][1];
        }
    }
    return names[v.kind] ? names[v.kind] : "ref.Val";
}

/* "1970-01-01 00:00:05.5 +0000 UTC". A zone without a name is shown twice. */
static void add_time(buffer *out, value time)
{
    int zone = cel_timestamp_zone(time);
    buffer local = buffer_make(out->mem);
    buffer_add_rfc3339(&local,
                       (instant){time.as.integer + zone * MINUTE_SECONDS, (int32_t)time.len, 0});
    str date;
    str clock;
    str rest;
    str_cut(buffer_str(&local), 'T', &date, &rest);
    str_cut(rest, 'Z', &clock, &rest);
    str offset =
        str_format(out->mem, "%c%02d%02d", zone < 0 ? '-' : '+', abs(zone) / 60, abs(zone) % 60);
    buffer_add(out,
               str_join(out->mem, (const str[]){date, clock, offset, zone ? offset : STR("UTC")}, 4,
                        STR(" ")));
}

static void add_value(buffer *out, value v);

static void add_elements(buffer *out, value container)
{
    buffer_add_byte(out, container.kind == VALUE_LIST ? '[' : '{');
    FOR_EACH_ITEM (item, container) {
        buffer_add_c(out, item == container.as.items ? "" : ", ");
        add_value(out, *item);
    }
    FOR_EACH_MEMBER (member, container) {
        buffer_add_c(out, member == container.as.members ? "" : ", ");
        add_value(out, member->key);
        buffer_add_c(out, ": ");
        add_value(out, member->value);
    }
    buffer_add_byte(out, container.kind == VALUE_LIST ? ']' : '}');
}

static void add_value(buffer *out, value v)
{
    if (arena_failed(out->mem)) {
        return;
    }
    switch (v.kind) {
    case VALUE_BOOL:
        buffer_add_c(out, v.as.integer ? "true" : "false");
        break;
    case VALUE_NULL: /* an enumeration whose only member is 0 */
    case VALUE_INT:
        buffer_add_int(out, v.as.integer);
        break;
    case VALUE_UINT:
        buffer_add_uint(out, v.as.natural);
        break;
    case VALUE_DOUBLE:
        buffer_add(out, double_text(out->mem, v.as.real));
        break;
    case VALUE_STRING:
        buffer_add(out, value_str(v));
        break;
    case VALUE_BYTES:
        for (size_t i = 0; i < v.len; i++) {
            buffer_add_format(out, "%c%d", i ? ' ' : '[', (unsigned char)v.as.text[i]);
        }
        buffer_add_c(out, v.len ? "]" : "[]");
        break;
    case VALUE_DURATION:
        buffer_add_duration(out, v.as.integer);
        break;
    case VALUE_TIMESTAMP:
        add_time(out, v);
        break;
    case VALUE_LIST:
    case VALUE_MAP:
        add_elements(out, v);
        break;
    case VALUE_OPTIONAL:
        buffer_add_c(out, v.as.items ? "optional(" : "optional.none(");
        if (v.as.items) {
            add_value(out, *v.as.items);
        }
        buffer_add_byte(out, ')');
        break;
    default:
        buffer_add(out,
                   (v.kind == VALUE_TYPE ? (const cel_type *)v.as.pointer : cel_type_of(v))->name);
    }
}

str cel_value_text(arena *mem, value v)
{
    buffer out = buffer_make(mem);
    if (cel_require_traversable(mem, v)) {
        add_value(&out, v);
    }
    return buffer_str(&out);
}

uint64_t cel_size(value v)
{
    switch (v.kind) {
    case VALUE_STRING:
        return utf8_count(value_str(v));
    case VALUE_BYTES:
    case VALUE_LIST:
    case VALUE_MAP:
        return v.len;
    case VALUE_OPTIONAL:
        return cel_size(cel_held(v));
    case VALUE_OPAQUE:
        return cel_type_of(v)->size ? cel_type_of(v)->size(v) : 1;
    default:
        return 1;
    }
}
