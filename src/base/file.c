#include "base/file.h"

#include "base/buffer.h"
#include "base/limits.h"

#include <errno.h>
#include <stdio.h>

bool file_read(arena *mem, str path, str *content, admit_error *err)
{
    FILE *file = fopen(str_to_c(mem, path), "re");
    if (!file) {
        return error_set(err, "%.*s: %s", STR_ARG(path), strerror(errno));
    }
    buffer text = buffer_make(mem);
    while (!feof(file) && !ferror(file) && text.len <= LIMIT_DOCUMENT_BYTES &&
           buffer_reserve(&text, BUFSIZ)) {
        text.len += fread(text.data + text.len, 1, BUFSIZ, file);
    }
    int cause = ferror(file) ? errno : feof(file) ? 0 : EFBIG;
    fclose(file);
    *content = buffer_str(&text);
    return !cause || error_set(err, "%.*s: %s", STR_ARG(path), strerror(cause));
}
