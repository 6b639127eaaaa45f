#include "kube/registry/registry.h"

#include "support/objects.h"

#define POD(spec) "{apiVersion: v1, kind: Pod, spec: " spec "}"
#define DEPLOYMENT(fields) "{apiVersion: apps/v1, kind: Deployment, " fields "}"
#define SERVICE(spec) "{apiVersion: v1, kind: Service, spec: " spec "}"
#define IMAGE_VOLUME POD("{volumes: [{name: v, image: {reference: a}}]}")

static value prepared(kube_release release, const char *object, const char *old,
                      const char *subresource)
{
    value decoded = test_decoded(release, object);
    const registry_write write = {release,
                                  test_kind_of(release, decoded),
                                  str_from(subresource),
                                  STR("shop"),
                                  &(kube_user){.name = STR("jane")},
                                  86400,
                                  old ? test_decoded(release, old) : value_null()};
    return registry_prepare(test_arena(), &write, registry_receive(test_arena(), &write, decoded));
}

TEST(prepares_a_new_object)
{
    static const struct {
        kube_release release;
        const char *object, *path, *expected;
    } cases[] = {
        {34, POD("{}"), "metadata.namespace", "shop"},
        {34, POD("{}"), "metadata.creationTimestamp", "'1970-01-02T00:00:00Z'"},
        {33, POD("{}"), "metadata.generation", "1"},
        {32, POD("{}"), "metadata.generation", "absent"},
        {34, POD("{containers: [{resources: {limits: {cpu: 1, memory: 1}}}]}"), "status.qosClass",
         "Guaranteed"},
        {34, POD("{containers: [{resources: {limits: {cpu: 1}}}]}"), "status.qosClass",
         "Burstable"},
        {34, IMAGE_VOLUME, "spec.volumes", "absent"},
        {35, IMAGE_VOLUME, "spec.volumes",
         "[{name: v, image: {reference: a, pullPolicy: Always}}]"},
        {34, POD("{hostnameOverride: a}"), "spec.hostnameOverride", "absent"},
        {35, POD("{hostnameOverride: a}"), "spec.hostnameOverride", "a"},
        {37, POD("{volumes: [{name: v, emptyDir: {mode: 1}}]}"), "spec.volumes",
         "[{name: v, emptyDir: {}}]"},
        {34, DEPLOYMENT("status: {replicas: 1}"), "status", "{}"},
        {34, SERVICE("{clusterIP: None}"), "spec.ipFamilies", "[IPv4, IPv6]"},
        {34, SERVICE("{type: NodePort, ports: [{port: 1}, {port: 2, nodePort: 32767}]}"),
         "spec.ports",
         "[{port: 1, targetPort: 1, protocol: TCP, nodePort: 32766}, {port: 2, targetPort: 2, "
         "protocol: TCP, nodePort: 32767}]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_value_at(prepared(cases[i].release, cases[i].object, NULL, ""), cases[i].path,
                        cases[i].expected);
    }
}

TEST(prepares_an_update)
{
    const char *old = DEPLOYMENT("metadata: {generation: 4, uid: u}, status: {replicas: 1}");
    const char *scaled = DEPLOYMENT("spec: {replicas: 2}, status: {replicas: 2}");
    assert_value_at(prepared(34, scaled, old, ""), "metadata",
                    "{namespace: shop, generation: 5, uid: u}");
    assert_value_at(prepared(34, scaled, old, ""), "status.replicas", "1");
    assert_value_at(prepared(34, DEPLOYMENT("metadata: {labels: {a: b}}"), old, ""),
                    "metadata.generation", "4");
    assert_value_at(prepared(34, scaled, old, "status"), "spec.replicas", "1");
    assert_value_at(prepared(34, scaled, old, "status"), "status.replicas", "2");
}

TEST(keeps_a_gated_field_that_is_in_use)
{
    assert_value_at(prepared(34, POD("{hostnameOverride: b}"), POD("{hostnameOverride: a}"), ""),
                    "spec.hostnameOverride", "b");
}

TEST(gives_the_same_object_the_same_uid)
{
    value first =
        value_at(prepared(34, DEPLOYMENT("metadata: {name: a, uid: u}"), NULL, ""), "metadata.uid");
    assert_int_equal(first.len, 36);
    assert_equal_values(
        value_at(prepared(34, DEPLOYMENT("metadata: {name: a}"), NULL, ""), "metadata.uid"), first);
    assert_false(value_equal(
        value_at(prepared(34, DEPLOYMENT("metadata: {name: b}"), NULL, ""), "metadata.uid"),
        first));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prepares_a_new_object),
        cmocka_unit_test(prepares_an_update),
        cmocka_unit_test(keeps_a_gated_field_that_is_in_use),
        cmocka_unit_test(gives_the_same_object_the_same_uid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
