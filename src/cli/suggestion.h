/* "Did you mean": the known word that is nearest to what was typed. */
#ifndef ADMIT_CLI_SUGGESTION_H
#define ADMIT_CLI_SUGGESTION_H

#include "base/str.h"

/* Start one as `suggestion nearest = {.typed = text}`. */
typedef struct suggestion {
    str typed;
    const char *word; /* NULL while none is near enough */
    size_t distance;
} suggestion;

static inline void suggestion_consider(suggestion *nearest, const char *word)
{
    bool abbreviates = nearest->typed.len > 2 && str_has_prefix(str_from(word), nearest->typed);
    size_t distance = abbreviates ? 1 : str_edit_distance(nearest->typed, str_from(word));
    if (distance <= 2 && distance < nearest->typed.len &&
        (!nearest->word || distance < nearest->distance)) {
        nearest->word = word;
        nearest->distance = distance;
    }
}

#endif
