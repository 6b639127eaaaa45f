/* A count, for each thread, of the times that the system had no memory to give. Some memory is not
 * in the caller's arena (a library's, or a cache's), and what fails there may pass for an ordinary
 * result: a pattern that does not match. So compare the count before and after an answer. */
#ifndef ADMIT_BASE_SHORTAGE_H
#define ADMIT_BASE_SHORTAGE_H

#ifdef __cplusplus
extern "C" {
#endif

void shortage_note(void);
unsigned shortage_count(void);

#ifdef __cplusplus
}
#endif

#endif
