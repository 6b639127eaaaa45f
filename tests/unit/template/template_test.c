#include "template/template.h"

#include "support/language.h"
#include "support/values.h"

static const char data_yaml[] = "{s: web, num: 3, f: 2.5, none: null, empty: [], list: [1, two], "
                                "map: {b: 2, a: 'x<'}, secret: hunter2}";

/* The output, or the stage that failed and its line and cause. */
static str outcome(const char *source)
{
    admit_error err = {0};
    buffer out = buffer_make(test_arena());
    const text_template *compiled = template_compile(out.mem, str_from(source), &err);
    if (compiled &&
        template_render(compiled, test_yaml(data_yaml), 100, &out, &err) == TEMPLATE_RENDERED) {
        return buffer_str(&out);
    }
    return str_format(out.mem, "%s %u: %s", compiled ? "failed" : "invalid", err.line, err.message);
}

TEST(renders_as_go_does)
{
    static const char *const cases[][2] = {
        {"{{.s}} {{.map.b}} {{.f}} {{.none}} {{.list}} {{.map}}",
         "web 2 2.5 <no value> [1 two] map[a:x< b:2]"},
        {"a \n{{- 1 -}}\t b {{/* }} */}}c{{- /* d */}}", "a1b c"},
        {"{{.s | printf \"%s-%s\" `a` | len}} {{(index .list 1)}} {{(.map).b}}", "5 two 2"},
        {"{{$v := 1}}{{if true}}{{$v = 2}}{{$v := 3}}{{end}}{{$v}}", "2"},
        {"{{if .empty}}a{{else if eq .num 1 3}}b{{else}}c{{end}}", "b"},
        {"{{with .none}}a{{else with .map}}{{.b}}{{$.s}}{{end}}", "2web"},
        {"{{range $k, $v := .map}}{{$k}}={{$v}} {{end}}{{range .empty}}a{{else}}b{{end}}",
         "a=x< b=2 b"},
        {"{{range 9}}{{if eq . 1}}{{continue}}{{else if gt . 3}}{{break}}{{end}}{{.}}{{end}}",
         "023"},
        {"{{define `t`}}[{{.}}]{{end}}{{template `t` .s}}{{block `b` 1}}{{.}}{{end}}", "[web]1"},
        {"{{or .none .s .missing}} {{and .s 0 .missing}} {{not .empty}}", "web 0 true"},
        {"{{slice .s 1}} {{index .map `z`}} {{lt `a` `b`}} {{ne .none 1}}",
         "eb <no value> true true"},
        {"{{0x1F}} {{1_000}} {{'a'}} {{1e3}} {{1e21}} {{\"\\u00e9\"}}",
         "31 1000 97 1000 1e+21 \u00e9"},
        {"{{printf `%05d|%-4s|%.2f|%q|%x|%[1]v` .num .s .f .s .s}}",
         "00003|web |2.50|\"web\"|776562|3"},
        {"{{printf `%d %s` .s}} {{print 1 2 `a` 3}}", "%!d(string=web) %!s(MISSING) 1 2a3"},
        {"{{html .map.a}} {{js .map.a}} {{urlquery `a b&`}}", "x&lt; x\\u003C a+b%26"},
        {"{{toJson .map}} {{quote .num}} {{quote `a\"`}}",
         "{\"a\":\"x\\u003c\",\"b\":2} \"3\" \"a\\\"\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(outcome(cases[i][0]), cases[i][1]);
    }
}

TEST(a_failure_has_its_line_and_shows_no_data)
{
    static const char *const cases[][2] = {
        {"a\n{{if .s}}", "invalid 2"},
        {"{{.s", "invalid 1"},
        {"{{upper .s}}", "invalid 1"},
        {"{{$v}}", "invalid 1"},
        {"{{break}}", "invalid 1"},
        {"\n\n{{.missing}}", "failed 3: no key \"missing\""},
        {"{{index .list .secret}}", "failed 1"},
        {"{{lt .secret 1}}", "failed 1: cannot compare string with int"},
        {"{{range .secret}}{{end}}", "failed 1"},
        {"{{call .secret}}", "failed 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        str text = outcome(cases[i][0]);
        assert_str_contains(text, cases[i][1]);
        assert_false(str_contains(text, STR("hunter2")));
    }
}

TEST(output_work_and_depth_are_bounded)
{
    assert_str_contains(outcome("{{range 101}}x{{end}}"), "passes 100 bytes");
    assert_str_contains(outcome("{{range 1000000000}}{{end}}"), "too much work");
    assert_str_contains(outcome("{{$v := .s}}{{range 99}}{{$v = print $v $v}}{{end}}"),
                        "too much work");
    assert_str_contains(outcome("{{define `t`}}{{template `t`}}{{end}}{{template `t`}}"),
                        "too deeply");
    assert_str_contains(outcome(test_nested("{{if 1}}", "", "{{end}}", 100000)), "too deeply");
}

TEST(knows_which_fields_it_may_read)
{
    static const struct {
        const char *source;
        bool reads;
    } cases[] = {
        {"target {{.window.end}}", false},  {"{{with .window}}{{.}}{{end}}", false},
        {"{{.target.kind}}", true},         {"{{with .window}}{{$.target}}{{end}}", true},
        {"{{index . `target`}}", true},     {"{{with .window}}{{else}}{{.target}}{{end}}", true},
        {"{{$v := $}}{{$v.target}}", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        admit_error err;
        const text_template *compiled =
            template_compile(test_arena(), str_from(cases[i].source), &err);
        assert_int_equal(template_may_read(compiled, "target"), cases[i].reads);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renders_as_go_does),
        cmocka_unit_test(a_failure_has_its_line_and_shows_no_data),
        cmocka_unit_test(output_work_and_depth_are_bounded),
        cmocka_unit_test(knows_which_fields_it_may_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
