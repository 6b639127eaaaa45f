#include "base/suggestion.h"

size_t str_edit_distance(str a, str b)
{
    enum { LONGEST = 64 };
    if (a.len > LONGEST || b.len > LONGEST) {
        return SIZE_MAX;
    }
    unsigned char edits[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= a.len; i++) {
        for (size_t j = 0; j <= b.len; j++) {
            if (!i || !j) {
                edits[i][j] = (unsigned char)(i + j);
                continue;
            }
            int differs = ascii_lower(a.data[i - 1]) != ascii_lower(b.data[j - 1]);
            int best = MIN_OF(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = MIN_OF(best, edits[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] &&
                a.data[i - 2] == b.data[j - 1]) {
                best = MIN_OF(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = (unsigned char)best;
        }
    }
    return edits[a.len][b.len];
}

static void keep_if_nearer(suggestion *nearest, str word, size_t distance, size_t most_edits)
{
    if (distance <= most_edits && (!nearest->word.len || distance < nearest->distance)) {
        nearest->word = word;
        nearest->distance = distance;
    }
}

void suggest_word(suggestion *nearest, const char *word)
{
    str known = str_from(word);
    bool abbreviates = nearest->typed.len > 2 && str_has_prefix(known, nearest->typed);
    size_t distance = abbreviates ? 1 : str_edit_distance(nearest->typed, known);
    if (distance < nearest->typed.len) {
        keep_if_nearer(nearest, known, distance, 2);
    }
}

void suggest_field(suggestion *nearest, str name)
{
    size_t most_edits = nearest->typed.len > 4 ? 2 : 1;
    keep_if_nearer(nearest, name, str_edit_distance(nearest->typed, name), most_edits);
}

str suggestion_text(arena *mem, const suggestion *nearest, const char *quote)
{
    return nearest->word.len
               ? str_format(mem, "; did you mean %s%.*s%s?", quote, STR_ARG(nearest->word), quote)
               : STR("");
}
