/* Preloaded into admit, this fails one allocation, whichever library makes it. $FAIL_COUNTDOWN
 * names a file that holds a 64-bit counter: each allocation lowers it, and the one that takes it to
 * 0 fails. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");

static _Atomic int64_t *countdown;

__attribute__((constructor)) static void map_countdown(void)
{
    const char *path = getenv("FAIL_COUNTDOWN");
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    void *shared = mmap(NULL, sizeof *countdown, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    countdown = shared == MAP_FAILED ? NULL : shared;
}

static bool fails_now(void)
{
    bool fails = countdown && atomic_fetch_sub(countdown, 1) == 1;
    errno = fails ? ENOMEM : errno;
    return fails;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
void *malloc(size_t size)
{
    return fails_now() ? NULL : real_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return fails_now() ? NULL : real_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    return fails_now() ? NULL : real_realloc(old, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
