#include "value/yaml_quick.h"

#include "base/limits.h"
#include "support/values.h"
#include "value/json.h"
#include "value/yaml.h"

static const char sample[] = "# comment\n"
                             "a: one two # comment\n"
                             "'b c':\n"
                             "- x: \"y\"\n"
                             "  z: [1, {k: v, on: no}, [], 'q']\n"
                             "-\n"
                             "  - - 0x10\n"
                             "    - http://h#f\n"
                             "- |\n"
                             "  text\n"
                             "\n"
                             "   more\n"
                             "d:\n"
                             "  e: |-\n"
                             "    # kept\n"
                             "  f:\n"
                             "  g:\n"
                             "    -1.5\n";

/* True if the quick reader took `text`, in which case libyaml must agree with it. */
static bool agrees_if_taken(arena *mem, str text)
{
    value quick = yaml_parse_quickly(mem, text);
    if (quick.kind == VALUE_ABSENT) {
        return false;
    }
    admit_error err;
    value full =
        yaml_parse(mem, STR_CONCAT(mem, STR("---\n"), text), &err); /* --- is left to libyaml */
    if (full.kind == VALUE_ABSENT || !str_equal(json_text(mem, quick), json_text(mem, full))) {
        fail_msg("the readers differ on:\n%.*s", STR_ARG(text));
    }
    return true;
}

TEST(takes_ordinary_manifests)
{
    assert_true(agrees_if_taken(test_arena(), str_from(sample)));
    assert_false(agrees_if_taken(test_arena(), STR("---\na: 1\n")));
}

TEST(leaves_deep_nesting_alone)
{
    static const char *const openers[] = {"- ", "["};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        buffer text = buffer_make(test_arena());
        for (int depth = 0; depth <= LIMIT_NESTING_DEPTH; depth++) {
            buffer_add_c(&text, openers[i]);
        }
        buffer_add_repeated(&text, ']', i * (LIMIT_NESTING_DEPTH + 1));
        buffer_add_byte(&text, '\n');
        assert_false(agrees_if_taken(test_arena(), buffer_str(&text)));
    }
}

enum { ROUNDS = 20000 };

TEST(never_differs_from_libyaml)
{
    static const char *const pieces[] = {"",   " ",   "  ",   "\n",  "\n ", "\n  ", "-",   "- ",
                                         ":",  ": ",  "a",    "b: ", "1",   "#",    " #",  "'",
                                         "\"", "\\",  "[",    "]",   "{",   "}",    ",",   "?",
                                         "|",  "|\n", "|-\n", "&",   "<<",  "...",  "---", "~"};
    arena mem = arena_make(0);
    uint64_t seed = 1;
    int taken = 0;
    for (int round = 0; round < ROUNDS; round++) {
        str text = round % 2 ? str_from(sample) : STR("\n");
        for (uint64_t edits = 1 + test_random(&seed, round % 2 ? 3 : 12); edits > 0; edits--) {
            size_t at = test_random(&seed, text.len);
            size_t removed = round % 2 ? test_random(&seed, 3) : 0;
            text = STR_CONCAT(&mem, str_slice(text, 0, at),
                              str_from(pieces[test_random(&seed, COUNT_OF(pieces))]),
                              str_skip(text, MIN_OF(at + removed, text.len - 1)));
        }
        taken += agrees_if_taken(&mem, text);
        arena_reset(&mem);
    }
    arena_free(&mem);
    assert_true(taken > ROUNDS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_ordinary_manifests),
        cmocka_unit_test(leaves_deep_nesting_alone),
        cmocka_unit_test(never_differs_from_libyaml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
