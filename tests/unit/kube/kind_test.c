#include "kube/kind.h"

#include "support/test.h"

static const kube_kind *kind(kube_release release, const char *api_version, const char *name)
{
    return kube_builtin_kind(release, str_from(api_version), str_from(name));
}

TEST(finds_every_kind_in_just_its_releases)
{
    size_t count = 0;
    const kube_kind *kinds = kube_builtin_kinds(&count);
    assert_true(count > 100);
    for (const kube_kind *each = kinds; each < kinds + count; each++) {
        for (kube_release release = KUBE_OLDEST; release <= KUBE_NEWEST; release++) {
            const kube_kind *expected = kube_kind_exists(each, release) ? each : NULL;
            assert_ptr_equal(kube_builtin_kind(release, each->api_version, each->kind), expected);
            assert_ptr_equal(
                kube_builtin_resource(release, each->group, each->version, each->resource),
                each->resource.len ? expected : NULL);
        }
    }
}

TEST(knows_resources_and_scopes)
{
    assert_str(kind(34, "v1", "Endpoints")->resource, "endpoints");
    assert_str(kind(34, "networking.k8s.io/v1", "Ingress")->resource, "ingresses");
    assert_str(kind(34, "networking.k8s.io/v1", "NetworkPolicy")->resource, "networkpolicies");
    assert_true(kind(34, "v1", "Pod")->namespaced);
    assert_false(kind(34, "v1", "Node")->namespaced);
    assert_true(kind(34, "admissionregistration.k8s.io/v1beta1", "MutatingAdmissionPolicy")
                    ->off_by_default);
    assert_false(
        kind(36, "admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy")->off_by_default);
    assert_null(kind(34, "", ""));
}

TEST(knows_what_a_subresource_takes)
{
    static const struct {
        kube_release release;
        const char *api_version, *parent, *subresource, *expected;
    } cases[] = {
        {34, "apps/v1", "Deployment", "scale", "Scale"},
        {34, "apps/v1", "DaemonSet", "scale", ""},
        {34, "v1", "Pod", "status", "Pod"},
        {34, "v1", "ConfigMap", "status", ""},
        {34, "v1", "Pod", "exec", "PodExecOptions"},
        {34, "v1", "Pod", "eviction", "Eviction"},
        {33, "v1", "Pod", "resize", "Pod"},
        {32, "v1", "Pod", "resize", ""},
        {34, "v1", "ServiceAccount", "token", "TokenRequest"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const kube_kind *sent = kube_subresource_kind(
            cases[i].release, kind(cases[i].release, cases[i].api_version, cases[i].parent),
            str_from(cases[i].subresource));
        assert_str(sent ? sent->kind : STR(""), cases[i].expected);
    }
}

TEST(says_why_a_kind_is_missing)
{
    static const char *const cases[][3] = {
        {"batch/v1beta1", "CronJob",
         "batch/v1beta1 CronJob was removed in Kubernetes 1.25; use batch/v1"},
        {"policy/v1beta1", "PodSecurityPolicy",
         "policy/v1beta1 PodSecurityPolicy was removed in Kubernetes 1.25"},
        {"admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy",
         "admissionregistration.k8s.io/v1 MutatingAdmissionPolicy needs Kubernetes 1.36; use "
         "admissionregistration.k8s.io/v1beta1, which is off by default"},
        {"v1", "Deployment", "v1 Deployment is not a kind of Kubernetes; use apps/v1"},
        {"v1", "Configmap", "v1 Configmap is not a kind of Kubernetes; did you mean ConfigMap?"},
        {"example.com/v1", "Service", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(kube_missing_kind_reason(test_arena(), 34, str_from(cases[i][0]),
                                            str_from(cases[i][1])),
                   cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_every_kind_in_just_its_releases),
        cmocka_unit_test(knows_resources_and_scopes),
        cmocka_unit_test(knows_what_a_subresource_takes),
        cmocka_unit_test(says_why_a_kind_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
