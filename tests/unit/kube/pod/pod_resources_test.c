#include "kube/pod/pod_resources.h"
#include "support/test.h"
#include "support/values.h"

#define USES(list) "resources: {requests: " list "}"
#define SIDECAR "restartPolicy: Always, "

TEST(a_pod_needs_its_busiest_moment)
{
    static const char *const cases[][2] = {
        {"containers: [{" USES("{cpu: 500m}") "}, {" USES("{cpu: '1', memory: 1Gi}") "}, {}]",
         "{cpu: 1500m, memory: 1Gi}"},
        {"{containers: [{" USES("{cpu: '1'}") "}], initContainers: [{" USES("{cpu: '3'}") "}]}",
         "{cpu: '3'}"},
        {"initContainers: [{" SIDECAR USES("{cpu: '1'}") "}, {" USES("{cpu: '3'}") "}]",
         "{cpu: '4'}"},
        {"initContainers: [{" USES("{cpu: '3'}") "}, {" SIDECAR USES("{cpu: '1'}") "}]",
         "{cpu: '3'}"},
        /* A sum keeps the format of its first term. */
        {"containers: [{" USES("{memory: 125Mi}") "}, {" USES("{memory: 1M}") "}]",
         "{memory: '132072000'}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_value(pod_container_resources(test_arena(), test_yaml(cases[i][0]), "requests"),
                     cases[i][1]);
    }
}

TEST(no_resources_make_no_list)
{
    value spec = test_yaml("containers: [{" USES("{cpu: '1'}") "}]");
    assert_int_equal(pod_container_resources(test_arena(), spec, "limits").kind, VALUE_ABSENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pod_needs_its_busiest_moment),
        cmocka_unit_test(no_resources_make_no_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
