/* The server's log: JSON Lines on standard error, from any thread. Give it names and causes, never
 * a value from an object. A line that the log's reader has no room for is dropped, so that a stuck
 * reader cannot stop admission. */
#ifndef ADMIT_SERVER_LOG_H
#define ADMIT_SERVER_LOG_H

#include "base/str.h"

typedef enum log_level { LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } log_level;

/* An empty one is left out, and a long one is cut. */
typedef struct log_field {
    const char *name;
    str text;
} log_field;

void log_write(log_level level, const char *message, const log_field *fields, size_t count);

/* LOG(ERROR, "reload failed", {"file", path}, {"cause", cause}) */
#define LOG(level, message, ...)                                            \
    log_write(LOG_LEVEL_##level, message, (const log_field[]){__VA_ARGS__}, \
              COUNT_OF(((const log_field[]){__VA_ARGS__})))

#endif
