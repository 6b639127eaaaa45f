#include "base/file_replace.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

str file_real_path(arena *mem, str path)
{
    char real[PATH_MAX];
    return realpath(str_to_c(mem, path), real) ? str_copy(mem, str_from(real)) : path;
}

/* Closes the descriptor. */
static bool fill(int descriptor, mode_t mode, str content)
{
    FILE *file = fdopen(descriptor, "w");
    if (!file) {
        close(descriptor);
        return false;
    }
    bool written = !fchmod(descriptor, mode) &&
                   fwrite(content.data, 1, content.len, file) == content.len && !fflush(file) &&
                   !fsync(descriptor);
    return !fclose(file) && written;
}

bool file_replace(arena *mem, str path, str content, admit_error *err)
{
    const char *target = str_to_c(mem, file_real_path(mem, path));
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(draft, sizeof draft, "%s.XXXXXX", target);
    struct stat status;
    int descriptor = stat(target, &status) || access(target, W_OK) ? -1 : mkstemp(draft);
    if (descriptor >= 0 && fill(descriptor, status.st_mode & ALLPERMS, content) &&
        !rename(draft, target)) {
        return true;
    }
    error_set(err, "cannot write: %s", strerror(errno));
    if (descriptor >= 0) {
        unlink(draft);
    }
    return false;
}
