#include "input/document.h"

#include "support/values.h"

/* A document that starts on line 11. */
static document document_from(const char *text)
{
    return (document){.mem = test_arena(),
                      .file = STR("a.yaml"),
                      .line = 11,
                      .text = str_from(text),
                      .is_json = text[0] == '{'};
}

TEST(finds_the_line_of_a_field)
{
    document doc = document_from("kind: Pod\n"
                                 "metadata:\n"
                                 "  labels:\n"
                                 "    a.b/c: x\n"
                                 "spec:\n"
                                 "  containers:\n"
                                 "  - name: a\n"
                                 "  - name: b\n"
                                 "    image: i\n");
    static const struct {
        const char *field;
        uint32_t line;
    } cases[] = {
        {"", 11},
        {"status.phase", 11},
        {"metadata.labels[a.b/c]", 14},
        {"metadata.labels.a.b/c", 14},
        {"spec.containers[1].image", 19},
        {"spec.containers[0].image", 17},
        {"spec.containers[2]", 16},
        {"spec.containers[", 16},
    };
    input_objects objects = document_objects(&doc);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(object_field_line(objects.items, str_from(cases[i].field)), cases[i].line);
    }
}

TEST(a_list_gives_its_items_with_their_lines)
{
    document doc = document_from("{\"apiVersion\": \"v1\", \"kind\": \"PodList\", \"items\": [\n"
                                 "\t{\"a\": \"\\ud83d\\ude00\"},\n"
                                 "\t{\"kind\": \"List\", \"items\": [{\"kind\": \"Node\",\n"
                                 "\t \"b\": 2.0}]}]}");
    input_objects objects = document_objects(&doc);
    assert_int_equal(objects.count, 2);
    assert_value(objects.items[0].data, "{apiVersion: v1, kind: Pod, a: \"\\U0001F600\"}");
    assert_int_equal(objects.items[0].line, 12);
    assert_int_equal(objects.items[1].line, 13);
    assert_int_equal(object_field_line(&objects.items[1], STR("b")), 14);
    assert_int_equal(value_field(objects.items[1].data, "b").kind, VALUE_INT);
}

TEST(the_lines_of_items_are_right_in_any_layout)
{
    static const struct {
        const char *text;
        uint32_t lines[2];
    } cases[] = {
        {"kind: List\nitems:\n- a:\n  - b\n- a: 2\n", {13, 15}},
        {"items:\n  - a: 1\n\n  - a: 2\nkind: List\n", {12, 14}},
        {"kind: List\nitems:\n- a: 'one\n- two'\n- a: 2\n", {13, 15}},
        {"kind: List\nitems:\n# two\n- a: 1\n- a: 2\nother:\n- 3\n", {14, 15}},
        {"{\n    \"items\": [\n      {\n      },\n      {}\n],\"kind\": \"List\"}", {13, 15}},
        {"{\"kind\": \"List\", \"items\": [{}, {}]}\n", {11, 11}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        document doc = document_from(cases[i].text);
        input_objects objects = document_objects(&doc);
        assert_int_equal(objects.count, 2);
        assert_int_equal(objects.items[0].line, cases[i].lines[0]);
        assert_int_equal(objects.items[1].line, cases[i].lines[1]);
    }
}

TEST(a_review_is_taken_as_given)
{
    document doc = document_from("{\"kind\": \"AdmissionReview\", \"b\": 2.0}");
    assert_int_equal(value_field(document_objects(&doc).items[0].data, "b").kind, VALUE_DOUBLE);
}

TEST(only_maps_are_objects)
{
    document doc = document_from("kind: List\nitems:\n- {}\n- 5\n");
    assert_int_equal(document_objects(&doc).count, 0);
    buffer out = buffer_make(test_arena());
    buffer_add_failure(&out, &doc);
    assert_str(buffer_str(&out),
               "a.yaml:14: error: expected an object with apiVersion and kind, found integer\n");
}

TEST(a_syntax_error_names_its_likely_cause)
{
    static const char *const cases[][2] = {
        {"a:\n\tb: 1\n", "not tabs"},
        {"a: {{ .Values.a }}\n", "template"},
        {"a: 1\nb:\xC2\xA0x\nc: 3\n", "no-break space"},
        {"a: 1\r---\rb: 2\r", "not CR"},
        {"```yaml\na: 1\n", "Markdown"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        document doc = document_from(cases[i][0]);
        assert_int_equal(document_parse(&doc).kind, VALUE_ABSENT);
        assert_str_contains(doc.failure, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_line_of_a_field),
        cmocka_unit_test(the_lines_of_items_are_right_in_any_layout),
        cmocka_unit_test(a_list_gives_its_items_with_their_lines),
        cmocka_unit_test(a_review_is_taken_as_given),
        cmocka_unit_test(only_maps_are_objects),
        cmocka_unit_test(a_syntax_error_names_its_likely_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
