/* Files for a test, in a folder that is removed when the program ends. */
#ifndef ADMIT_TESTS_SUPPORT_SCRATCH_FILE_H
#define ADMIT_TESTS_SUPPORT_SCRATCH_FILE_H

#include "support/test.h"

str scratch_folder(void);

/* Writes or replaces a file there, and returns its path. */
str scratch_file(const char *name, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
