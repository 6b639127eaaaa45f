#include "kube/state/rbac.h"
#include "support/values.h"

static const char objects[] =
    "- {kind: ClusterRole, metadata: {name: widgets, labels: "
    "{rbac.authorization.k8s.io/aggregate-to-view: 'true'}},\n"
    "   rules: [{verbs: [get], apiGroups: [example.com], resources: [widgets]}]}\n"
    "- {kind: ClusterRole, metadata: {name: 'system:discovery'}}\n"
    "- {kind: Role, metadata: {name: one, namespace: shop},\n"
    "   rules: [{verbs: ['*'], apiGroups: ['*'], resources: ['*/scale'], resourceNames: [web]}]}\n"
    "- {kind: RoleBinding, metadata: {name: admins, namespace: shop},\n"
    "   roleRef: {kind: ClusterRole, name: admin}, subjects: [{kind: Group, name: dev}]}\n"
    "- {kind: RoleBinding, metadata: {name: scaler, namespace: shop},\n"
    "   roleRef: {kind: Role, name: one}, subjects: [{kind: ServiceAccount, name: bot}]}\n"
    "- {kind: ClusterRoleBinding, metadata: {name: lost},\n"
    "   roleRef: {kind: ClusterRole, name: gone}, subjects: [{kind: User, name: orphan}]}\n";

static const rbac *load_rules(void)
{
    kube_state state = {.release = 34, .loaded = store_new(test_arena(), false)};
    FOR_EACH_ITEM (object, test_yaml(objects)) {
        const kube_kind *kind = state_kind(&state, STR("rbac.authorization.k8s.io/v1"),
                                           value_field_str(*object, "kind"));
        store_add_object(state.loaded, kind, *object, 0);
    }
    store_seal(state.loaded);
    return rbac_load(test_arena(), &state);
}

/* The question is written in YAML. */
static void assert_answer(const char *question_text, bool allowed, const char *reason_part)
{
    value asked = test_yaml(question_text);
    rbac_question question = {
        .user = {.name = value_field_str(asked, "user"), .groups = value_field(asked, "groups")},
        .verb = value_field_str(asked, "verb"),
        .path = value_field_str(asked, "path"),
        .group = value_field_str(asked, "group"),
        .resource = value_field_str(asked, "resource"),
        .subresource = value_field_str(asked, "sub"),
        .namespace_name = value_field_str(asked, "in"),
        .name = value_field_str(asked, "name"),
    };
    str reason;
    assert_int_equal(rbac_allows(test_arena(), load_rules(), &question, &reason), allowed);
    assert_str_contains(reason, reason_part);
    assert_int_equal(reason.len > 0, reason_part[0] != '\0');
}

TEST(masters_may_do_anything)
{
    assert_answer("{groups: ['system:masters'], verb: x, resource: z}", true, "");
}

TEST(aggregation_passes_through_view_and_edit_to_admin)
{
    assert_answer(
        "{groups: [dev], verb: get, group: example.com, resource: widgets, in: shop}", true,
        "RBAC: allowed by RoleBinding \"admins/shop\" of ClusterRole \"admin\" to Group \"dev\"");
    assert_answer("{groups: [dev], verb: create, resource: pods, in: shop}", true, "admins/shop");
    assert_answer("{groups: [dev], verb: create, resource: pods, in: other}", false, "");
    assert_answer("{user: dev, verb: create, resource: pods, in: shop}", false, "");
}

TEST(rules_may_name_subresources_and_objects)
{
    assert_answer(
        "{user: 'system:serviceaccount:shop:bot', resource: a, sub: scale, name: web, in: shop}",
        true, "to ServiceAccount \"bot/shop\"");
    assert_answer("{user: 'system:serviceaccount:shop:bot', resource: a, sub: scale, in: shop}",
                  false, "");
    assert_answer("{user: 'system:serviceaccount:shop:bot', resource: a, name: web, in: shop}",
                  false, "");
}

TEST(the_state_replaces_default_roles)
{
    assert_answer("{groups: ['system:authenticated'], verb: get, path: /healthz}", true,
                  "system:public-info-viewer");
    assert_answer("{groups: ['system:authenticated'], verb: get, path: /apis/apps}", false, "");
}

TEST(a_missing_role_is_the_reason)
{
    assert_answer("{user: orphan, verb: get, resource: pods}", false,
                  "RBAC: clusterrole.rbac.authorization.k8s.io \"gone\" not found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(masters_may_do_anything),
        cmocka_unit_test(aggregation_passes_through_view_and_edit_to_admin),
        cmocka_unit_test(rules_may_name_subresources_and_objects),
        cmocka_unit_test(the_state_replaces_default_roles),
        cmocka_unit_test(a_missing_role_is_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
