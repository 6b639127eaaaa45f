/* The files that a PATH stands for: itself, standard input for "-", or a folder's manifests. */
#ifndef ADMIT_INPUT_FILES_H
#define ADMIT_INPUT_FILES_H

#include "base/str.h"

typedef struct input_file {
    const char *path;
    int error; /* an errno for a folder that cannot be searched, else 0 */
} input_file;

typedef VECTOR(input_file) input_files;

/* Adds to `files`. A folder is searched to any depth, in name order, for .yaml, .yml, .json and
 * .jsonl. Hidden folders inside it are passed over: .git, or the ..data of a mounted ConfigMap. So
 * are those named admit-fixtures, which belong to tests. */
void input_files_add(arena *mem, input_files *files, str path);

#endif
