#include "controller/journal.h"

#include "base/base64.h"
#include "base/file.h"
#include "support/values.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/patch.h"

/* Clusters hold journals like this one. It must open in every release: never change the file. */
static value version_1(void)
{
    str text;
    admit_error err;
    str path = STR(ADMIT_SOURCE_DIR "/tests/unit/controller/journal-version-1.json");
    assert_true(file_read(test_arena(), path, &text, &err));
    return test_json(str_to_c(test_arena(), text));
}

static action_journal open_journal(value stored)
{
    arena *mem = test_arena();
    value secret = test_yaml("{metadata: {name: journal.after-hours}, type: admit/journal}");
    value text = value_string(base64_encode(mem, json_text(mem, stored)));
    return journal_from_secret(
        mem, value_with_field(mem, secret, "data", VALUE_OBJECT(mem, {"journal.json", text})));
}

TEST(version_1_opens)
{
    action_journal journal = open_journal(version_1());
    assert_str(journal.unreadable, "");
    assert_str(journal.window, "after-hours");
    assert_str(journal.executor, "system:serviceaccount:default:after-hours");
    assert_int_equal(journal.generation, 2);
    assert_int_equal(journal.closed_at - journal.captured_at, 12 * 3600);
    const entry_progress progress[] = {ENTRY_STARTED, ENTRY_CAPTURED, ENTRY_STARTING,
                                       ENTRY_FINISHED};
    assert_int_equal(journal.entries.count, COUNT_OF(progress));
    for (size_t i = 0; i < COUNT_OF(progress); i++) {
        assert_int_equal(journal.entries.items[i].progress, progress[i]);
    }
    const action_entry *web = &journal.entries.items[0];
    assert_str(entry_object_text(test_arena(), web), "Deployment shop/web");
    assert_str(web->uid, "c1a9e7f0-25b1-4f7e-8f0e-5d8a3b6c2e02");
    assert_str(web->end.subresource, "scale");
    assert_value(web->end.body, "{spec: {replicas: 3}}");
    assert_true(web->start.force && !web->end.force);
}

TEST(it_is_written_as_it_was_read)
{
    arena *mem = test_arena();
    action_journal journal = open_journal(version_1());
    journal.secret = value_absent();
    value secret = journal_to_secret(mem, &journal);
    assert_value(value_without(mem, secret, "data"),
                 "{metadata: {name: journal.after-hours, finalizers: "
                 "[addons.projectcapsule.dev/restore]}, type: admit/journal}");
    journal = journal_from_secret(mem, secret);
    assert_equal_values(test_json(str_to_c(mem, journal_text(mem, &journal))), version_1());
}

TEST(what_is_not_understood_is_not_used)
{
    static const char *const cases[][2] = {
        {"[{op: replace, path: /version, value: 2}]", "later release"},
        {"[{op: remove, path: /version}]", "damaged"},
        {"[{op: remove, path: /executor}]", "damaged"},
        {"[{op: remove, path: /entries}]", "damaged"},
        {"[{op: remove, path: /entries/1/uid}]", "damaged"},
        {"[{op: remove, path: /entries/0/onEnd/patch}]", "damaged"},
        {"[{op: replace, path: /entries/3/progress, value: paused}]", "damaged"},
        {"[{op: replace, path: /closedAt, value: dawn}]", "damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        action_journal journal = open_journal(
            json_patch_apply(test_arena(), version_1(), test_yaml(cases[i][0])).document);
        assert_str_contains(journal.unreadable, cases[i][1]);
        assert_int_equal(journal.entries.count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(it_is_written_as_it_was_read),
        cmocka_unit_test(what_is_not_understood_is_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
