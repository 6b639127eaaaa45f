/* Reads what generate.go prints, and reports each template that src/template treats otherwise. */
#include "base/base64.h"
#include "base/limits.h"
#include "template/template.h"
#include "value/json.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SHOWN = 20 };

typedef struct comparison {
    value data;
    size_t total;
    size_t rendered;
    size_t left_out;
    size_t different;
} comparison;

static void compare(arena *mem, comparison *tally, value sample)
{
    admit_error err = {0};
    buffer out = buffer_make(mem);
    const text_template *compiled =
        template_compile(mem, value_field_str(sample, "template"), &err);
    bool rendered = compiled && template_render(compiled, tally->data, MEBIBYTES(1), &out, &err) ==
                                    TEMPLATE_RENDERED;
    const char *outcome = rendered ? "rendered" : compiled ? "failed" : "invalid";
    str expected = {0};
    base64_decode(mem, value_field_str(sample, "base64"), &expected, NULL);
    tally->total++;
    if (str_is(value_field_str(sample, "outcome"), outcome) &&
        (!rendered || str_equal(buffer_str(&out), expected))) {
        tally->rendered += rendered;
    } else if (str_contains(str_from(err.message), STR("a float in binary or hexadecimal"))) {
        tally->left_out++;
    } else if (++tally->different <= MOST_SHOWN) {
        str go = value_has(sample, "cause") ? value_field_str(sample, "cause") : expected;
        str own = rendered ? buffer_str(&out) : str_from(err.message);
        printf("%.*s\n  Go:    %.*s\n  admit: %s: %.*s\n",
               STR_ARG(json_text(mem, value_field(sample, "template"))), STR_ARG(go), outcome,
               STR_ARG(own));
    }
}

int main(void)
{
    arena mem = arena_make(MEBIBYTES(256));
    comparison tally = {0};
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) {
        admit_error err;
        arena_mark start = arena_position(&mem);
        value parsed = json_parse(&mem, str_from(line), &err);
        if (value_is_set(tally.data)) {
            compare(&mem, &tally, parsed);
            arena_rewind(&mem, start);
        } else {
            tally.data = parsed;
        }
    }
    printf("%zu templates: %zu rendered alike, %zu refused alike, %zu print a float in binary or "
           "hexadecimal, %zu differ\n",
           tally.total, tally.rendered,
           tally.total - tally.rendered - tally.left_out - tally.different, tally.left_out,
           tally.different);
    free(line);
    arena_free(&mem);
    return tally.different || !tally.total;
}
