/* Why admit could not do something. It owns its text, so it outlives any arena. */
#ifndef ADMIT_BASE_ERROR_H
#define ADMIT_BASE_ERROR_H

#include "base/macros.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct admit_error {
    uint32_t line;   /* from 1; 0 when there is no position */
    uint32_t column; /* from 1; 0 when unknown */
    char message[1024];
} admit_error;

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(admit_error *err, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_set_at(admit_error *err, uint32_t line, uint32_t column, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
