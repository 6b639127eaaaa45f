"""What `admit check` prints, and what its options do."""

import unittest

import yaml

from harness import AdmitTest, manifest, policy

POD_SPEC = {"containers": [{"name": "app", "image": "app:1"}]}
DEPLOYMENT = manifest("Deployment", "web", "apps/v1", spec={
    "selector": {"matchLabels": {"app": "web"}},
    "template": {"metadata": {"labels": {"app": "web"}}, "spec": POD_SPEC}})


class Check(AdmitTest):
    def test_json_has_the_first_denial_and_every_finding(self):
        self.write("p.yaml", *policy("configmaps", *({"expression": "false", "message": m} for m in ("one", "two"))))
        answer, = self.answers("-p", "p.yaml", self.write("m.yaml", manifest("ConfigMap", "a")), status=1)
        self.assertEqual(answer["status"], {
            "code": 422, "reason": "Invalid",
            "message": "configmaps \"a\" is forbidden: ValidatingAdmissionPolicy 'rule' with binding 'rule' "
                       "denied request: one"})
        self.assertEqual([finding["message"] for finding in answer["findings"]], ["one", "two"])

    def test_an_invalid_field_is_shown_at_its_line(self):
        self.write("m.yaml", "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n"
                             "  - image: a\n    name: Not_Valid\n")
        self.assertIn("m.yaml:7: spec.containers[0].name", self.admit("check", "m.yaml", status=1).stdout)
        causes = self.answers("m.yaml", status=1)[0]["status"]["details"]["causes"]
        self.assertEqual([cause["field"] for cause in causes], ["spec.containers[0].name"])

    def test_a_warning_is_shown_once_and_passes(self):
        self.write("p.yaml", *policy("configmaps", {"expression": "false", "message": "careful"}, actions=["Warn"]))
        self.write("m.yaml", manifest("ConfigMap", "a"), manifest("Secret", "b"))
        text = self.admit("check", "-q", "-p", "p.yaml", "m.yaml", status=0).stdout
        self.assertEqual(text, "m.yaml:1: ConfigMap default/a: passed\n  warn  rule (rule): careful\n"
                               "2 objects: 1 passed, 1 with no policy matched; 1 with warnings\n")

    def test_the_request_follows_the_options(self):
        self.write("p.yaml", *policy("configmaps", "request.operation == 'UPDATE' && oldObject.data.v == 'old'",
                                     "request.userInfo.username == 'dev' && 'ops' in request.userInfo.groups"))
        self.write("old.yaml", manifest("ConfigMap", "a", data={"v": "old"}))
        self.write("m.yaml", manifest("ConfigMap", "a"))
        self.admit("check", "-p", "p.yaml", "-n", "shop", "--old", "old.yaml", "--as", "dev", "--as-group", "ops",
                   "m.yaml", status=0)
        self.assertEqual(self.answers("--operation", "delete", "m.yaml", status=0)[0]["operation"], "DELETE")

    def test_yaml_prints_the_admitted_objects(self):
        self.write("m.yaml", manifest("ConfigMap", "No"), manifest("Pod", "a", spec=POD_SPEC), DEPLOYMENT)
        done = self.admit("check", "-o", "yaml", "m.yaml", status=1)
        pod, deployment = yaml.safe_load_all(done.stdout)
        self.assertEqual((pod["spec"]["serviceAccountName"], deployment["spec"]["replicas"]), ("default", 1))
        self.assertIn("ConfigMap default/No: denied", done.stderr)
        self.assertEqual(self.answers("--show-objects", "m.yaml", status=1)[2]["object"]["spec"], deployment["spec"])

    def test_diff_shows_what_plugins_add(self):
        self.write("m.yaml", manifest("Pod", "a", spec=POD_SPEC))
        added = "  + spec.serviceAccountName: default\n"
        self.assertIn(added, self.admit("check", "--diff", "m.yaml", status=0).stdout)
        self.assertNotIn(added, self.admit("check", "--diff", "--disable-admission-plugins", "ServiceAccount",
                                           "m.yaml", status=0).stdout)

    def test_expand_judges_pods_and_is_suggested(self):
        arguments = ["-p", self.write("p.yaml", *policy("pods", "false")), self.write("m.yaml", DEPLOYMENT)]
        self.assertIn("--expand", self.admit("check", *arguments, status=0).stdout)
        answers = self.answers("--expand", *arguments, status=1)
        self.assertEqual([(answer["kind"], answer["allowed"]) for answer in answers],
                         [("Deployment", True), ("ReplicaSet", True), ("Pod", False)])
        self.assertEqual((answers[2]["source"], answers[1]["createdFor"]), ("m.yaml:1", "Deployment default/web"))

    def test_explain_only_shows_why_a_policy_let_a_request_through(self):
        self.write("p.yaml", *policy("configmaps", "[object].all(o, !has(o.dat) || size(o.data) == 0)"))
        self.write("m.yaml", manifest("ConfigMap", "a", data={"a": "b"}))
        self.assertIn("o.dat is missing",
                      self.admit("explain", "-p", "p.yaml", "--only", "rule", "m.yaml", status=0).stdout)

    def test_text_hides_secrets_and_control_characters(self):
        message = "'\\x1b[2J' + object.data.key"
        self.write("p.yaml", *policy("secrets", {"expression": "false", "messageExpression": message}))
        self.write("m.yaml", manifest("Secret", "a", stringData={"key": "hunter2"}))
        self.assertIn(": \\x1b[2J***\n", self.admit("check", "-p", "p.yaml", "m.yaml", status=1).stdout)


if __name__ == "__main__":
    unittest.main()
