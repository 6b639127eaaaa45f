#include "support/scratch_file.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[] = "/tmp/admit-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

str scratch_folder(void)
{
    if (strstr(folder, "XXXXXX")) {
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    return str_from(folder);
}

str scratch_file(const char *name, const char *format, ...)
{
    str path = STR_CONCAT(test_arena(), scratch_folder(), STR("/"), str_from(name));
    va_list arguments;
    va_start(arguments, format);
    str text = str_vformat(test_arena(), format, arguments);
    va_end(arguments);
    FILE *file = fopen(str_to_c(test_arena(), path), "w");
    assert_non_null(file);
    fwrite(text.data, 1, text.len, file);
    assert_int_equal(fclose(file), 0);
    return path;
}
