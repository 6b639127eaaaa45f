/* Small files, read whole. */
#ifndef ADMIT_BASE_FILE_H
#define ADMIT_BASE_FILE_H

#include "base/error.h"
#include "base/str.h"

/* On failure `err` names the file and the cause. */
bool file_read(arena *mem, str path, str *content, admit_error *err);

#endif
