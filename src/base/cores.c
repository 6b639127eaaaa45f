#include "base/cores.h"

#include "base/integer.h"
#include "base/utf8.h"

#include <sched.h>
#include <stdio.h>

/* One of the space-separated numbers in a one-line file; 0 for "max", -1 or no such file. */
static uint64_t number_in_file(const char *path, bool second)
{
    char line[64];
    FILE *file = fopen(path, "re");
    if (!file) {
        return 0;
    }
    str text = {line, fread(line, 1, sizeof line, file)};
    fclose(file);
    str words[2];
    str_cut(utf8_trim(text), ' ', &words[0], &words[1]);
    uint64_t number = 0;
    return uint_parse(words[second], 10, &number) ? number : 0;
}

/* From cgroup v2, else v1. Rounded up. */
static size_t cgroup_cores(void)
{
    uint64_t quota = number_in_file("/sys/fs/cgroup/cpu.max", false);
    uint64_t period = number_in_file("/sys/fs/cgroup/cpu.max", true);
    if (!period) {
        quota = number_in_file("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", false);
        period = number_in_file("/sys/fs/cgroup/cpu/cpu.cfs_period_us", false);
    }
    return quota && period ? (quota + period - 1) / period : SIZE_MAX;
}

size_t usable_cores(void)
{
    cpu_set_t allowed;
    size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : (size_t)CPU_COUNT(&allowed);
    size_t limit = cgroup_cores();
    return MIN_OF(cores, limit);
}
