/* RE2 itself, for regex.c. Plain types only, so that C++ can read this header.
 * If the system has no memory, that is noted (base/shortage.h) and nothing matches. */
#ifndef ADMIT_SHIM_RE2_H
#define ADMIT_SHIM_RE2_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A bad pattern still gives a result, which has a problem. NULL, which the rest accept, for lack of
 * memory. */
void *re2_new(const char *pattern, size_t len);
void re2_free(void *compiled);

/* Go's name for what is wrong, or NULL; `part` gets the offending text, which `compiled` owns. */
const char *re2_problem(const void *compiled, const char **part, size_t *part_len);

/* Searches from byte `from`. `span`, unless NULL, gets the start and end of the match. */
bool re2_search(const void *compiled, const char *text, size_t len, size_t from, size_t span[2]);

#ifdef __cplusplus
}
#endif

#endif
