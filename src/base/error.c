#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

/* Formats into a fresh error, so that the arguments may quote the old message. */
PRINTF_LIKE(3, 0)
static admit_error formatted(uint32_t line, uint32_t column, const char *format, va_list arguments)
{
    admit_error err = {.line = line, .column = column};
    vsnprintf(err.message, sizeof err.message, format, arguments);
    return err;
}

bool error_set(admit_error *err, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *err = formatted(0, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_set_at(admit_error *err, uint32_t line, uint32_t column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *err = formatted(line, column, format, arguments);
    va_end(arguments);
    return false;
}
