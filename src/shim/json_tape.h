/* simdjson's parser. Its result is a "tape", in the format of simdjson's doc/tape.md: one word for
 * each value, key and closing bracket, with a type character in the top byte. */
#ifndef ADMIT_SHIM_JSON_TAPE_H
#define ADMIT_SHIM_JSON_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Borrowed from the calling thread's parser, until json_tape_release(). */
typedef struct json_tape {
    const uint64_t *words; /* the first is the root value's */
    const char *strings;   /* each has a 32-bit length in front */
    size_t strings_size;   /* readable bytes, which include all the strings */
} json_tape;

/* False for anything but strict JSON in valid UTF-8 whose integers fit 64 bits. */
bool json_tape_parse(const char *text, size_t len, size_t max_depth, json_tape *tape);

/* Ends the use of a tape. The parser keeps its memory, unless the text was large. */
void json_tape_release(void);

#ifdef __cplusplus
}
#endif

#endif
