/* "Did you mean": the known word that is nearest to what was typed. Words are borrowed. */
#ifndef ADMIT_BASE_SUGGESTION_H
#define ADMIT_BASE_SUGGESTION_H

#include "base/str.h"

/* Edits needed to turn one into the other, ignoring case; a swap of neighbours is one edit. Texts
 * of more than 64 bytes give SIZE_MAX. */
size_t str_edit_distance(str a, str b);

/* Start one as `suggestion nearest = {.typed = text}`, and offer it every known word. */
typedef struct suggestion {
    str typed;
    str word; /* empty while none is near enough */
    size_t distance;
} suggestion;

/* For commands, options and the like, which people also shorten. */
void suggest_word(suggestion *nearest, const char *word);

/* For an object's fields, where many short names are alike. */
void suggest_field(suggestion *nearest, str name);

/* `; did you mean WORD?`, with `quote` on both sides of the word. Empty if there is none. */
str suggestion_text(arena *mem, const suggestion *nearest, const char *quote);

#endif
