#include "input/files.h"

#include <errno.h>
#include <fts.h>
#include <sys/stat.h>

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool has_manifest_extension(arena *mem, const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && STR_IS_ANY(str_to_lower(mem, str_from(dot)), ".yaml", ".yml", ".json", ".jsonl");
}

static bool is_passed_over(const char *folder)
{
    return folder[0] == '.' || !strcmp(folder, "admit-fixtures");
}

static void add_folder(arena *mem, input_files *files, const char *path)
{
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_names);
    if (!walk) {
        int error = errno;
        VECTOR_PUSH(mem, files, (input_file){path, error});
        return;
    }
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        int type = entry->fts_info;
        bool unreadable = type == FTS_DNR || type == FTS_ERR || type == FTS_NS;
        if (type == FTS_D && entry->fts_level > FTS_ROOTLEVEL && is_passed_over(entry->fts_name)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (unreadable || ((type == FTS_F || type == FTS_SLNONE) &&
                                  has_manifest_extension(mem, entry->fts_name))) {
            input_file file = {str_to_c(mem, str_from(entry->fts_path)),
                               unreadable ? entry->fts_errno : 0};
            VECTOR_PUSH(mem, files, file);
        }
    }
    fts_close(walk);
}

void input_files_add(arena *mem, input_files *files, str path)
{
    const char *name = str_to_c(mem, path);
    struct stat status;
    if (!str_is(path, "-") && stat(name, &status) == 0 && S_ISDIR(status.st_mode)) {
        add_folder(mem, files, name);
    } else {
        VECTOR_PUSH(mem, files, (input_file){name, 0});
    }
}
