/* An append-only store of bytes that keeps little in memory: the rest goes to a temporary file that
 * has no name. One thread at a time. A zeroed spool is empty. */
#ifndef ADMIT_BASE_SPOOL_H
#define ADMIT_BASE_SPOOL_H

#include "base/buffer.h"

#include <stdio.h>

typedef struct spool {
    char *recent;
    size_t recent_len;
    FILE *file;
    uint64_t file_len;
} spool;

typedef struct spool_span {
    uint64_t start;
    size_t len;
} spool_span;

/* Both fail when memory or the disk does. */
bool spool_append(spool *store, str bytes, spool_span *span);
bool spool_read(const spool *store, arena *mem, spool_span span, str *bytes);

void spool_free(spool *store);

#endif
