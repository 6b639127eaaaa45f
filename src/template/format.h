/* Values as Go's fmt package prints them. Formatting stops soon after `out` has passed `limit`
 * bytes, which the caller sees from its length. */
#ifndef ADMIT_TEMPLATE_FORMAT_H
#define ADMIT_TEMPLATE_FORMAT_H

#include "base/buffer.h"
#include "value/value.h"

/* The Go type of an integer, kept in its `aux`. Data has int64s. */
enum { GO_INT64, GO_INT, GO_BYTE };

static inline value go_integer(uint16_t type, int64_t number)
{
    return (value){.kind = VALUE_INT, .aux = type, .as.integer = number};
}

static inline bool go_is_rune(int64_t number)
{
    return number >= 0 && number <= 0x10FFFF && (number < 0xD800 || number > 0xDFFF);
}

/* %T */
const char *go_type_name(value subject);

/* %v */
void go_print(buffer *out, size_t limit, value subject);

/* fmt.Sprintf, with its %!d(string=a) complaints. False for %b, %x or %X of a float. */
bool go_printf(buffer *out, size_t limit, str format, const value *arguments, size_t count);

#endif
