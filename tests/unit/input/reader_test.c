#include "input/reader.h"

#include "support/values.h"
#include "value/json.h"

#include <sys/mman.h>
#include <unistd.h>

/* "LINE=JSON " for each document of a file that holds `text`, or "LINE! " for a malformed one. */
static str documents_of(str text)
{
    int file = memfd_create("documents", 0);
    assert_int_equal(write(file, text.data, text.len), text.len);
    str path = str_format(test_arena(), "/proc/self/fd/%d", file);
    buffer found = buffer_make(test_arena());
    document_reader reader;
    reader_open(&reader, &path, 1);
    for (document *doc = reader_next(&reader, test_arena()); doc;
         doc = reader_next(&reader, test_arena())) {
        value data = document_parse(doc);
        buffer_add_format(&found, "%u%s", doc->line, doc->failure.len ? "!" : "=");
        buffer_add(&found, doc->failure.len ? STR("") : json_text(test_arena(), data));
        buffer_add(&found, doc->helm_source);
        buffer_add_byte(&found, ' ');
    }
    assert_true(reader_close(&reader));
    close(file);
    return buffer_str(&found);
}

TEST(splits_streams)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"---\n# only a comment\n---\n", ""},
        {"a\n---\n\n# c\nb\n--- # c\n---\nc", "1=\"a\" 5=\"b\" 8=\"c\" "},
        {"\xEF\xBB\xBF---\r\na\r\n...\r\n---\r\nb\r\n", "2=\"a\" 5=\"b\" "},
        {"a: |\n  ---\n", "1={\"a\":\"---\\n\"} "},
        {"---\n# Source: c/t.yaml\na\n---\n# Source: empty.yaml\n---\nb",
         "3=\"a\"c/t.yaml 7=\"b\" "},
        {"{\"a\":1}\n{\"a\":2}\r\n\n{\"a\":3}", "1={\"a\":1} 2={\"a\":2} 4={\"a\":3} "},
        {"{\"a\":1}{\"a\":\"}\\\"{\"} {\"a\":3}\n{\"a\":4}",
         "1={\"a\":1} 1={\"a\":\"}\\\"{\"} 1={\"a\":3} 2={\"a\":4} "},
        {"{\n\"a\": [\n{\"b\":1},\n{\"b\":2}\n]\n}\n{\"a\":3}",
         "1={\"a\":[{\"b\":1},{\"b\":2}]} 7={\"a\":3} "},
        {"{\"a\":1}\n---\nb: 2\n---\n{c: 3}", "1={\"a\":1} 3={\"b\":2} 5={\"c\":3} "},
        {"{\"a\": 1,}", "1={\"a\":1} "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(documents_of(str_from(cases[i][0])), cases[i][1]);
    }
}

TEST(goes_on_after_a_malformed_document)
{
    static const char *const cases[][2] = {
        {"a\n---\nb: 1\n c: 2\n---\nd", "1=\"a\" 4! 6=\"d\" "},
        {"a\n--- b\n---\nc", "1=\"a\" 2! 4=\"c\" "},
        {"{\"a\":1}\n{\"a\":\"cut\n{\"a\":3}", "1={\"a\":1} 2! 3={\"a\":3} "},
        {"{\"a\":1}\n]oops\n{\"a\":3}", "1={\"a\":1} 2! 3={\"a\":3} "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(documents_of(str_from(cases[i][0])), cases[i][1]);
    }
}

TEST(reads_utf16)
{
    assert_str(documents_of(STR("\xFF\xFE\xE9\0\n\0-\0-\0-\0\n\0x\0")), "1=\"\xC3\xA9\" 3=\"x\" ");
    assert_str(documents_of(STR("\xFE\xFF\0x")), "1=\"x\" ");
    assert_str(documents_of(STR("\xFE\xFF\0")), "0! ");
}

TEST(documents_may_straddle_any_read)
{
    static const char *const forms[] = {"{\"a\":\"%s\"}\n", "{\n\"a\": \"%s\"}\n",
                                        "--- # c\na: '%s'\n"};
    static const uint32_t lines_before[] = {0, 0, 1};
    uint64_t seed = 1;
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        buffer text = buffer_make(test_arena());
        buffer expected = buffer_make(test_arena());
        for (uint32_t i = 0; i < 8000; i++) {
            buffer filler = buffer_make(test_arena());
            buffer_add_repeated(&filler, 'x', i == 7000 ? 300000 : test_random(&seed, 80));
            const char *word = str_to_c(test_arena(), buffer_str(&filler));
            buffer_add_format(&text, forms[form], word);
            buffer_add_format(&expected, "%u={\"a\":\"%s\"} ",
                              i * (form ? 2 : 1) + 1 + lines_before[form], word);
        }
        assert_true(str_equal(documents_of(buffer_str(&text)), buffer_str(&expected)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(splits_streams),
        cmocka_unit_test(goes_on_after_a_malformed_document),
        cmocka_unit_test(reads_utf16),
        cmocka_unit_test(documents_may_straddle_any_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
