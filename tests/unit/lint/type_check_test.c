/* Compares type warnings with those of a real server, word for word. */
#include "admission/load.h"
#include "lint/lint.h"
#include "support/values.h"
#include "value/edit.h"

#define SUITE ADMIT_SOURCE_DIR "/tests/cases/type-checking/"

/* The server ends the name of a kind's type with the clock's nanoseconds. */
static value without_serials(str text)
{
    buffer out = buffer_make(test_arena());
    for (size_t i = 0; i < text.len; i++) {
        if (!ascii_is_digit(text.data[i]) || !out.len || !ascii_is_letter(out.data[out.len - 1]) ||
            out.data[out.len - 1] == 'v') {
            buffer_add_byte(&out, text.data[i]);
        }
    }
    return value_string(buffer_str(&out));
}

static value warnings_by_field(const lint_report *report)
{
    map_builder warnings = {0};
    for (size_t i = 0; i < report->findings.count; i++) {
        const lint_finding *finding = &report->findings.items[i];
        if (finding->severity != LINT_ADVICE) {
            map_add(test_arena(), &warnings, finding->field, without_serials(finding->message));
        }
    }
    return map_finish(&warnings);
}

static lint_reports lint_suite(admission_engine *engine)
{
    str path = STR(SUITE "cluster.yaml");
    buffer report = buffer_make(test_arena());
    assert_int_equal(load_for_linting(engine, &(str_list){&path, 1, 1}, &report), LOAD_COMPLETE);
    assert_true(engine_finish(engine));
    return lint_engine(test_arena(), engine, &(str_list){0}, &(engine_problems){0});
}

TEST(warnings_are_the_servers)
{
    arena *mem = test_arena();
    str path = STR(SUITE "recorded.jsonl");
    buffer report = buffer_make(mem);
    input_objects lines = {0};
    assert_int_equal(load_objects(mem, &(str_list){&path, 1, 1}, &lines, &report), LOAD_COMPLETE);
    value recorded = value_field(lines.items[0].data, "typeWarnings");

    admit_error err;
    admission_engine *engine = engine_new(&(engine_options){.release = 34, .traced = true}, &err);
    lint_reports reports = lint_suite(engine);
    assert_int_equal(reports.count, value_count(recorded));
    for (size_t i = 0; i < reports.count; i++) {
        map_builder expected = {0};
        FOR_EACH_ITEM (warning, value_get(recorded, reports.items[i].name)) {
            map_add(mem, &expected, value_field_str(*warning, "fieldRef"),
                    without_serials(value_field_str(*warning, "warning")));
        }
        assert_equal_values(warnings_by_field(&reports.items[i]), map_finish(&expected));
    }
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(warnings_are_the_servers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
