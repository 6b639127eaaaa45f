#include "base/spool.h"

#include <stdlib.h>
#include <unistd.h>

enum { RECENT_BYTES = 4 << 20 };

static bool write_to_file(spool *store, str bytes)
{
    store->file = store->file ? store->file : tmpfile();
    if (!store->file || fwrite(bytes.data, 1, bytes.len, store->file) != bytes.len ||
        fflush(store->file)) {
        return false;
    }
    store->file_len += bytes.len;
    return true;
}

bool spool_append(spool *store, str bytes, spool_span *span)
{
    *span = (spool_span){store->file_len + store->recent_len, bytes.len};
    store->recent = store->recent ? store->recent : malloc(RECENT_BYTES);
    if (!store->recent) {
        return false;
    }
    if (store->recent_len + bytes.len <= RECENT_BYTES) {
        memcpy(store->recent + store->recent_len, bytes.data, bytes.len);
        store->recent_len += bytes.len;
        return true;
    }
    if (!write_to_file(store, (str){store->recent, store->recent_len})) {
        return false;
    }
    store->recent_len = 0;
    return write_to_file(store, bytes);
}

bool spool_read(const spool *store, arena *mem, spool_span span, str *bytes)
{
    char *copy = arena_alloc(mem, span.len);
    if (!copy) {
        return false;
    }
    *bytes = (str){copy, span.len};
    if (span.start >= store->file_len) {
        memcpy(copy, store->recent + (span.start - store->file_len), span.len);
        return true;
    }
    return pread(fileno(store->file), copy, span.len, (off_t)span.start) == (ssize_t)span.len;
}

void spool_free(spool *store)
{
    free(store->recent);
    if (store->file) {
        fclose(store->file);
    }
    *store = (spool){0};
}
