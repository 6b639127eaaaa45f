#include "kube/decode/convert.h"

#include "support/objects.h"

static value in_other_version(value object)
{
    const kube_kind *kind = test_kind_of(34, object);
    const kube_kind *others[KUBE_MOST_EQUIVALENTS];
    assert_int_equal(kube_equivalent_kinds(34, kind, others), 1);
    return kube_convert(test_arena(), 34, kind, others[0], object);
}

TEST(keeps_an_autoscalers_other_metrics_in_annotations)
{
    value v2 = test_decoded(
        34,
        "{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {behavior: {}, metrics: "
        "["
        "{type: Pods, pods: {metric: {name: a<b}, target: {type: AverageValue, averageValue: 1k}}},"
        "{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: "
        "50}}}]}}");
    value v1 = in_other_version(v2);
    assert_value_at(v1, "spec.targetCPUUtilizationPercentage", "50");
    assert_str(value_field_str(value_at(v1, "metadata.annotations"),
                               "autoscaling.alpha.kubernetes.io/metrics"),
               "[{\"type\":\"Pods\",\"pods\":{\"metricName\":\"a\\u003cb\",\"targetAverageValue\":"
               "\"1k\"}}]");
    assert_equal_values(in_other_version(v1), v2);
}

TEST(drops_an_annotation_that_cannot_be_read)
{
    value v1 = test_decoded(
        34, "{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: "
            "{annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{\"type\": 1}]'}}}");
    assert_value_at(v1, "metadata", "{}");
    assert_value_at(v1, "spec.targetCPUUtilizationPercentage", "80");
}

TEST(renames_an_events_fields)
{
    value core =
        test_decoded(34, "{apiVersion: v1, kind: Event, message: a, involvedObject: {name: b}}");
    value newer = in_other_version(core);
    assert_value_at(newer, "note", "a");
    assert_value_at(newer, "regarding", "{name: b}");
    assert_equal_values(in_other_version(newer), core);
}

TEST(gives_up_where_fields_have_moved)
{
    value claim = test_decoded(34, "{apiVersion: resource.k8s.io/v1beta1, kind: ResourceClaim, "
                                   "spec: {devices: {requests: [{name: a, deviceClassName: b}]}}}");
    assert_int_equal(in_other_version(claim).kind, VALUE_ABSENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_an_autoscalers_other_metrics_in_annotations),
        cmocka_unit_test(drops_an_annotation_that_cannot_be_read),
        cmocka_unit_test(renames_an_events_fields),
        cmocka_unit_test(gives_up_where_fields_have_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
