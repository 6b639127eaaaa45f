"""`admit lint`: its output, its exit status, and what counts as context."""

import json

from harness import AdmitTest, manifest, policy

BLOCKS = """\
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: rule}
spec:
  failurePolicy: %s
  matchConstraints:
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  validations:
  - expression: |
      true &&
      %s
"""


class LintTest(AdmitTest):
    def setUp(self):
        super().setUp()
        self.binding = self.write("binding.yaml", policy("pods")[1])

    def lint(self, expression, *options, status, failure_policy="Fail"):
        self.write("rule.yaml", BLOCKS % (failure_policy, expression))
        return self.admit("lint", "-p", self.binding, *options, "rule.yaml", status=status).stdout

    def test_a_good_policy_passes_strictly(self):
        self.assertEqual(self.lint("true", "--strict", status=0),
                         "1 object: 0 errors, 0 type warnings, 0 pieces of advice\n")

    def test_each_error_has_its_line_and_a_caret(self):
        text = self.lint("objet.a", status=1, failure_policy="Deny")
        self.assertIn('rule.yaml:5: error: ValidatingAdmissionPolicy "rule"\n', text)
        self.assertIn("   | failurePolicy: Deny\n   | ^\n", text)
        self.assertIn("rule.yaml:12: error: ", text)
        self.assertIn("   | objet.a\n   | ^\n", text)

    def test_warnings_and_advice_fail_only_strictly(self):
        for expression, label in [("has(object.nothing)", "type warning"),
                                  ("object.spec.hostPID", "advice [optional-field]")]:
            self.assertIn(f"rule.yaml:12: {label}: ", self.lint(expression, status=0))
            self.lint(expression, "--strict", status=1)

    def test_advice_can_be_silenced(self):
        self.lint("object.spec.hostPID", "--strict", "--ignore", "lockout,optional-field", status=0)
        self.assertIn("did you mean lockout?", self.admit("lint", "--ignore", "lokout", "x", status=2).stderr)

    def test_json(self):
        answer = json.loads(self.lint("object.spec.hostPID && has(object.nothing)", "-o", "json", status=0))
        self.assertEqual([answer[key] for key in ("source", "kind", "name", "valid", "errors")],
                         ["rule.yaml:1", "ValidatingAdmissionPolicy", "rule", True, []])
        self.assertEqual(answer["typeWarnings"][0]["fieldRef"], "spec.validations[0].expression")
        self.assertIn("/v1, Kind=Pod: ERROR", answer["typeWarnings"][0]["warning"])
        self.assertEqual(list(answer["advice"][0]), ["rule", "field", "message"])

    def test_ci_formats_follow_strictness(self):
        self.assertRegex(self.lint("object.spec.hostPID", "-o", "github", status=0), "^::notice .*line=12")
        self.assertRegex(self.lint("object.spec.hostPID", "-o", "github", "--strict", status=1), "^::error ")

    def test_windows_and_webhooks_are_validated(self):
        self.write("all.yaml", manifest("ChangeWindow", "w", "addons.projectcapsule.dev/v1alpha1", spec={"odd": 1}),
                   manifest("MutatingWebhookConfiguration", "h", "admissionregistration.k8s.io/v1", webhooks=[{}]))
        lines = self.admit("lint", "-o", "json", "all.yaml", status=1).stdout.splitlines()
        self.assertEqual([json.loads(line)["valid"] for line in lines], [False, False])

    def test_unknown_parameters_are_dynamic_from_1_36(self):
        rule, _ = policy("pods", "params.a == 1")
        rule["spec"]["paramKind"] = {"apiVersion": "a.example/v1", "kind": "A"}
        rule["spec"]["matchConstraints"]["resourceRules"][0] |= {"apiGroups": [""], "apiVersions": ["v1"]}
        self.write("rule.yaml", rule)
        for release, count in [("1.35", "1 type warning,"), ("1.36", "0 type warnings")]:
            self.assertIn(count, self.admit("lint", "--kube-version", release, "rule.yaml", status=0).stdout)

    def test_a_linted_policy_may_be_in_the_context_too(self):
        self.assertIn("1 error,", self.lint("objet.a", "-p", "rule.yaml", status=1))
        self.lint("true", "-p", "rule.yaml", "--strict", status=0)

    def test_a_secret_on_the_same_line_is_not_quoted(self):
        items = [manifest("Secret", "s", stringData={"a": "hush"}),
                 manifest("ValidatingAdmissionPolicy", "p", "admissionregistration.k8s.io/v1")]
        done = self.admit("lint", "-", input=json.dumps({"apiVersion": "v1", "kind": "List", "items": items}), status=1)
        self.assertNotIn("hush", done.stdout)

    def test_trouble(self):
        self.write("map.yaml", manifest("ConfigMap", "a"))
        self.assertIn("found no policy", self.admit("lint", "map.yaml", status=2).stderr)
        self.write("broken.yaml", *policy("pods", "1 +", name="other"))
        self.lint("true", "-p", "broken.yaml", status=2)
        self.assertIn("1 object", self.lint("true", "missing.yaml", status=2))
