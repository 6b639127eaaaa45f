/* Gives a file new content all at once, so that no failure leaves half of it. */
#ifndef ADMIT_BASE_FILE_REPLACE_H
#define ADMIT_BASE_FILE_REPLACE_H

#include "base/error.h"
#include "base/str.h"

/* The file must exist and be writable. It keeps its permissions, and a link to it stays a link.
 * On failure `err` has the cause. */
bool file_replace(arena *mem, str path, str content, admit_error *err);

/* The path without links, . or ..; `path` itself if there is no such file. */
str file_real_path(arena *mem, str path);

#endif
