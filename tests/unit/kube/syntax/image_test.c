#include "kube/syntax/image.h"

#include "support/test.h"

#define HEX "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

TEST(tells_which_references_mean_latest)
{
    const char *const latest[] = {"app",       "app:latest", "Host.io:5000/a/b",
                                  "[::1]:5/a", "a__b--c.d",  ("a:latest@sha256:" HEX)};
    const char *const others[] = {"",   "app:1",           "app:latest-x",       "App",
                                  "a/", "a___b",           "host:5000",          "$(IMAGE)",
                                  HEX,  ("a@sha256:" HEX), "a:latest@sha256:abc"};
    for (size_t i = 0; i < COUNT_OF(latest); i++) {
        assert_true(image_is_latest(str_from(latest[i])));
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(image_is_latest(str_from(others[i])));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_which_references_mean_latest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
