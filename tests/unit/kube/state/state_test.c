#include "kube/state/state.h"

#include "base/buffer.h"
#include "kube/object.h"
#include "support/values.h"
#include "value/edit.h"

static void add_config(kube_store *store, char name, uint64_t sequence)
{
    arena *mem = test_arena();
    value metadata = VALUE_OBJECT(mem, {"namespace", value_text("shop")},
                                  {"name", value_string(str_copy(mem, (str){&name, 1}))});
    store_add_object(store, kube_builtin_kind(KUBE_NEWEST, STR("v1"), STR("ConfigMap")),
                     VALUE_OBJECT(mem, {"metadata", metadata}), sequence);
}

/* Each character is the name of one object. */
static str listed(const char *loaded, const char *applied, uint64_t horizon)
{
    arena *mem = test_arena();
    kube_state state = {.release = KUBE_NEWEST,
                        .loaded = store_new(mem, false),
                        .applied = store_new(mem, true),
                        .horizon = horizon};
    for (size_t i = 0; loaded[i]; i++) {
        add_config(state.loaded, loaded[i], 0);
    }
    store_seal(state.loaded);
    for (size_t i = 0; applied[i]; i++) {
        add_config(state.applied, applied[i], i);
    }
    buffer names = buffer_make(mem);
    FOR_EACH_ITEM (object, state_list(mem, &state, STATE_TYPE("", "ConfigMap"), STR("shop"))) {
        buffer_add(&names, object_name(*object));
    }
    return buffer_str(&names);
}

TEST(lists_each_name_once_and_in_order)
{
    assert_str(listed("ca", "", 0), "ac");
    assert_str(listed("", "cebadc", 6), "abcde");
    assert_str(listed("fc", "cebadc", 6), "abcdef");
}

TEST(lists_only_what_came_before_the_horizon)
{
    assert_str(listed("", "cebadc", 3), "bce");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_each_name_once_and_in_order),
        cmocka_unit_test(lists_only_what_came_before_the_horizon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
