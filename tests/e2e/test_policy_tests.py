"""`admit test`: the requests that cases make, what they expect, coverage and updating."""

import json
import unittest

import jsonschema
import yaml

from harness import ROOT, AdmitTest, manifest, policy

CONFIG = manifest("ConfigMap", "a", data={"size": "small"})
POD = manifest("Pod", "a", spec={"containers": [{"name": "app", "image": "app:1"}]})
SMALL = {"expression": "object.data.size == 'small'", "message": "too large"}
LARGE = {"data": {"size": "large"}}
HEAD = f"apiVersion: admit/v1\nkind: Test\nstate: [p.yaml]\ndefaults: {{policy: rule, object: {json.dumps(CONFIG)}}}\n"


def suite(*cases, **settings):
    return {"apiVersion": "admit/v1", "kind": "Test", "state": ["p.yaml"],
            "defaults": {"policy": "rule", "object": CONFIG},
            "cases": [{"name": f"case {i}", **case} for i, case in enumerate(cases)], **settings}


class PolicyTest(AdmitTest):
    def setUp(self):
        super().setUp()
        self.write("p.yaml", *policy("configmaps", SMALL))

    def run_cases(self, *cases, status, options=(), **settings):
        self.write("a.test.yaml", suite(*cases, **settings))
        return self.admit("test", *options, status=status)


class Examples(AdmitTest):
    def test_every_example_is_tested_in_full(self):
        self.admit("test", "--min-coverage", "100", "--lcov", "all.info", ROOT / "examples", status=0)
        measured = (self.folder / "all.info").read_text()
        for path in (ROOT / "examples").rglob("*.yaml"):
            for document in yaml.safe_load_all(path.read_text()):
                if document["kind"].endswith(("AdmissionPolicy", "ChangeWindow")):
                    self.assertIn(f",{document['metadata']['name']}\n", measured, path)

    def test_the_examples_give_lint_nothing_to_say(self):
        self.admit("lint", "--strict", ROOT / "examples", status=0)

    def test_the_schema_file_is_current_and_fits_the_examples(self):
        text = self.admit("test", "--schema", status=0).stdout
        self.assertEqual((ROOT / "docs/test.schema.json").read_text(), text)
        jsonschema.Draft7Validator.check_schema(json.loads(text))
        validator = jsonschema.Draft7Validator(json.loads(text))
        for path in (ROOT / "examples").rglob("*.test.yaml"):
            for document in yaml.safe_load_all(path.read_text()):
                validator.validate(json.loads(json.dumps(document, default=str)))
        self.assertFalse(validator.is_valid(suite({"expect": {"alowed": True}})))

    def test_the_manual_names_every_key(self):
        def keys(schema):
            for name, inner in schema.get("items", schema).get("properties", {}).items():
                yield from (name, *keys(inner))

        page = (ROOT / "docs/test.md").read_text()
        for key in keys(json.loads((ROOT / "docs/test.schema.json").read_text())):
            self.assertIn(f"`{key}`", page)


class Requests(PolicyTest):
    def test_each_key_reaches_the_policy(self):
        review = {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
            "operation": "CREATE", "kind": {"version": "v1", "kind": "ConfigMap"}, "namespace": "x", "name": "a",
            "resource": {"version": "v1", "resource": "configmaps"}, "object": CONFIG, "userInfo": {"username": "r"}}}
        labelled = {**manifest("Namespace", "x"), "metadata": {"name": "x", "labels": {"tier": "one"}}}
        self.write("admit-fixtures/ns.yaml", labelled)
        for fact, request in [
            ("request.operation == 'CREATE' && oldObject == null && !request.dryRun", {}),
            ("request.operation == 'UPDATE' && oldObject.data.size == 'large' && object.data.size == 'small'",
             {"oldPatch": LARGE}),
            ("oldObject.data.size == 'small' && object.data.size == 'large'", {"operation": "UPDATE", "patch": LARGE}),
            ("oldObject.data.old == '1' && !has(object.data.old)", {"oldObject": {**CONFIG, "data": {"old": "1"}}}),
            ("object == null && oldObject.data.size == 'large'", {"operation": "DELETE", "patch": LARGE}),
            ("!has(object.data)", {"patch": [{"op": "remove", "path": "/data"}]}),
            ("request.userInfo.username == 'u' && request.userInfo.groups == ['g', 'system:authenticated']",
             {"user": {"username": "u", "groups": ["g"]}}),
            ("request.dryRun && request.options.fieldManager == 'm'",
             {"dryRun": True, "options": {"fieldManager": "m"}}),
            ("object.metadata.creationTimestamp == '2030-01-02T03:04:05Z'", {"at": "2030-01-02T03:04:05Z"}),
            ("namespaceObject.metadata.labels.tier == 'one'", {"namespace": "x", "given": ["admit-fixtures/ns.yaml"]}),
            ("request.userInfo.username == 'r'", {"object": review}),
            ("request.operation == 'CONNECT' && object.command == ['sh']",
             {"object": POD, "subResource": "exec", "body": {"command": ["sh"]}}),
            ("request.operation == 'CREATE' && object.kind == 'Eviction'", {"object": POD, "subResource": "eviction"}),
            ("object.status.phase == 'Running' && oldObject.status.phase == 'Pending'",
             {"object": POD, "subResource": "status", "patch": {"status": {"phase": "Running"}}}),
        ]:
            with self.subTest(fact):
                self.write("p.yaml", *policy("*/*", fact))
                self.run_cases({**request, "expect": {"allowed": True}}, status=0)

    def test_a_case_that_describes_no_request_is_trouble_and_the_rest_still_run(self):
        for cause, request in [
            ("object: is required", {"object": None}),
            ("gone.yaml: error: cannot read", {"object": "gone.yaml"}),
            ("must be one object, not 2", {"object": "p.yaml"}),
            ("patch: ", {"patch": [{"op": "remove", "path": "/nothing"}]}),
            ("no such subresource", {"subResource": "scale"}),
            ("CONNECT needs a subResource", {"operation": "CONNECT"}),
            ("exec takes CONNECT", {"object": POD, "subResource": "exec", "operation": "CREATE"}),
            ("RFC 3339", {"at": "noon"}),
            ("must be in `state`", {"given": ["p.yaml"]}),
            ('no policy or ChangeWindow named "rul"', {"policy": "rul"}),
        ]:
            with self.subTest(cause):
                passing = {"expect": {"allowed": True}}
                done = self.run_cases({**request, "expect": {"allowed": True, "matched": False}}, passing, status=2)
                self.assertRegex(done.stderr, r"a.test.yaml:\d+: error: ")
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "2 cases: 1 passed, 1 not run\n")


class Expectations(PolicyTest):
    def outcomes(self, *cases):
        done = self.run_cases(*cases, status=1, options=("-o", "json"))
        return [json.loads(line)["passed"] for line in done.stdout.splitlines()]

    def test_each_key_can_pass_and_fail(self):
        rule, binding = policy("configmaps", SMALL)
        rule["spec"]["auditAnnotations"] = [{"key": "size", "valueExpression": "string(object.data.size)"}]
        self.write("p.yaml", rule, binding, *policy("configmaps", SMALL, name="soft", actions=["Warn"]))
        whole = "configmaps \"a\" is forbidden: ValidatingAdmissionPolicy 'rule' with binding 'rule' denied request: "
        for key, right, wrong in [("deniedBy", "rule", "soft"), ("message", "too large", "large"),
                                  ("message", whole + "too large", whole), ("messageContains", "large", "small"),
                                  ("code", 422, 403), ("warnings", ["too large"], []), ("matched", True, False),
                                  ("auditAnnotations", {"rule/size": "large", "other": None}, {"rule/size": None})]:
            with self.subTest(key):
                cases = ({"patch": LARGE, "expect": {"allowed": False, key: v}} for v in (right, wrong))
                self.assertEqual(self.outcomes(*cases), [True, False])
        shapes = [{"data": {"size": "small", "other": None}}, {"data": {"size": None}}, {"data": {"other": "1"}}]
        self.assertEqual(self.outcomes(*({"expect": {"allowed": True, "object": shape}} for shape in shapes)),
                         [True, False, False])

    def test_a_policy_that_never_matched_fails_its_case(self):
        done = self.run_cases({"object": POD, "expect": {"allowed": True}}, status=1)
        self.assertIn("rule never matched the request", done.stdout)
        self.assertIn('rule 0 has resources ["configmaps"]', done.stdout)
        done = self.run_cases({"object": POD, "policy": None, "expect": {"allowed": True}}, status=1)
        self.assertIn("no policy matched the request", done.stdout)

    def test_a_denial_for_another_reason_does_not_pass(self):
        self.write("p.yaml", *policy("configmaps", SMALL), *policy("configmaps", "false", name="other"))
        self.assertIn("+ deniedBy: other", self.run_cases({"expect": {"allowed": False}}, status=1).stdout)
        self.assertIn("Decoding", self.run_cases({"patch": {"dat": {}}, "expect": {"allowed": False}}, status=1).stdout)
        self.run_cases({"patch": {"dat": {}}, "policy": None, "expect": {"allowed": False, "deniedBy": "Decoding"}},
                       status=0)

    def test_a_failure_has_a_diff_and_an_explanation_with_lines(self):
        self.write("a.test.yaml", HEAD + "cases:\n- name: big\n  expect: {allowed: true}\n  patch:\n    data:\n"
                                         "      size: large\n")
        out = self.admit("test", "a.test.yaml", status=1).stdout
        self.assertIn("a.test.yaml:6: big: failed: expected (-), but got (+)\n"
                      "  - allowed: true\n  + allowed: false\n  + message: too large\n", out)
        self.assertIn('object.data.size is "large" (a.test.yaml:10)', out)

    def test_a_failure_shows_no_secret(self):
        self.write("p.yaml", *policy("secrets", "true"))
        done = self.run_cases({"object": manifest("Secret", "s", data={"k": "aHVudGVyMg=="}),
                               "expect": {"allowed": True, "object": {"data": {"k": "b3RoZXI="}}}}, status=1)
        self.assertNotRegex(done.stdout, "aHVudGVyMg|b3RoZXI")


class Files(PolicyTest):
    def test_mistakes_have_a_line_and_a_hint(self):
        for text, error in [
            (HEAD + "cases:\n- name: a\n  expect:\n    alowed: true\n",
             "8: error: cases[0].expect.alowed: unknown key; did you mean allowed?"),
            (HEAD + "kubeVersion: 1.30\ncases: [{name: a}]\n", "5: error: kubeVersion: must be of type string"),
            (HEAD + "kubeVersion: '1.2'\ncases: [{name: a}]\n", "5: error: kubeVersion: must be from 1.30"),
            (HEAD + "cases:\n- name: a\n- name: a\n", "7: error: cases[1].name: an earlier case"),
            (HEAD + "cases: []\n", "5: error: cases: is required"),
            (HEAD + "cases: [\n", "6: error: "),
            (HEAD.replace("admit/v1", "admit/v2"), "1: error: apiVersion: this release of admit reads only admit/v1"),
            (HEAD.replace("p.yaml", "gone.yaml") + "cases: [{name: a}]\n", "3: error: state: it cannot be loaded"),
        ]:
            with self.subTest(error):
                done = self.admit("test", self.write("a.test.yaml", text), status=2)
                self.assertIn("a.test.yaml:" + error, done.stderr)

    def test_finding_nothing_is_trouble(self):
        self.assertIn("nothing to test", self.admit("test", status=2).stderr)
        self.run_cases({"expect": {"allowed": True}}, status=2, options=("--run", "other"))

    def test_run_filters_by_name(self):
        done = self.run_cases({"expect": {"allowed": True}}, {}, status=0, options=("--run", "0$"))
        self.assertEqual(done.stdout, "1 case: 1 passed\n")

    def test_tests_and_fixtures_live_beside_policies(self):
        self.write("admit-fixtures/bad.yaml", {**CONFIG, **LARGE})
        self.write("any-name.yaml", suite({"expect": {"allowed": True}}, state=["."]))
        self.admit("test", status=0)
        self.admit("lint", ".", status=0)
        self.assertEqual(len(self.answers("-p", ".", ".", status=0)), 2)
        self.answers("-p", ".", "admit-fixtures", status=1)

    def test_files_with_one_state_load_it_once(self):
        self.write("p.yaml", *policy("configmaps", SMALL), policy("pods", "true", name="unbound")[0])
        self.write("deeper/b.test.yaml", suite({"expect": {"allowed": False}}, state=["../p.yaml"]))
        self.assertEqual(self.run_cases({"expect": {"allowed": True}}, status=1).stderr.count("has no binding"), 1)

    def test_the_release_comes_from_the_file_or_the_option(self):
        self.write("p.yaml", *policy("configmaps", "[1].all(i, v, v > i)"))
        self.run_cases({"expect": {"allowed": True}}, kubeVersion="1.30", status=2)
        self.admit("test", "--kube-version", "1.34", status=0)


class Coverage(PolicyTest):
    def setUp(self):
        super().setUp()
        rule, binding = policy("configmaps")
        del rule["spec"]["validations"]
        self.write("p.yaml", "spec:\n  validations:\n  - expression: >-\n      !has(object.data) ||\n"
                             "      object.data.size == 'small'\n"
                             f"  matchConstraints: {json.dumps(rule.pop('spec')['matchConstraints'])}\n"
                             + yaml.safe_dump(rule), binding)

    def test_gaps_are_listed_with_their_own_lines(self):
        done = self.run_cases({"expect": {"allowed": True}}, status=1,
                              options=("--min-coverage", "58", "--lcov", "out.info"))
        self.assertEqual(done.stdout, "1 case: 1 passed\n"
                                      "p.yaml:4: rule: never false: !has(object.data) || object.data.size == 'small'\n"
                                      "p.yaml:4: rule: never true: !has(object.data)\n"
                                      "p.yaml:5: rule: never false: object.data.size == 'small'\n"
                                      "Coverage 57.1%: policies 1/1, validations 1/2, branches 2/4\n")
        self.assertEqual((self.folder / "out.info").read_text().split(), [
            "TN:", "SF:p.yaml", "FN:1,rule", "FNDA:1,rule", "FNF:1", "FNH:1", "BRDA:4,1,0,1", "BRDA:4,1,1,0",
            "BRDA:4,2,0,0", "BRDA:4,2,1,1", "BRDA:5,3,0,1", "BRDA:5,3,1,0", "BRF:6", "BRH:3", "DA:1,1", "DA:4,1",
            "DA:5,1", "LF:3", "LH:3", "end_of_record"])

    def test_states_that_share_a_policy_add_up(self):
        self.write("deeper/b.test.yaml", suite({"patch": LARGE, "expect": {"allowed": False}}, state=["../p.yaml"],
                                               kubeVersion="1.31"))
        done = self.run_cases({"expect": {"allowed": True}}, {"patch": {"data": None}, "expect": {"allowed": True}},
                              status=0, options=("--min-coverage", "100"))
        self.assertIn("Coverage 100%: policies 1/1, validations 2/2, branches 4/4", done.stdout)


class Update(PolicyTest):
    def test_only_the_expectations_change(self):
        before = ("\ufeff# Top.\n" + HEAD + "cases:\n  # New.\n"
                  "  - name: é\n    patch: {data: {size: large}}  # Why.\n\n"
                  "  - name: b\n    expect:\n      allowed: false # Old.\n      message: gone\n# End.\n")
        after = (before.replace("false # Old.\n      message: gone", "true # Old.")
                 .replace("# Why.\n", "# Why.\n    expect:\n      allowed: false\n      message: too large\n"))
        real = self.folder / "real.txt"
        real.write_bytes(f"{before}---\n{before[1:]}".replace("\n", "\r\n").encode())
        real.chmod(0o640)
        (self.folder / "a.test.yaml").symlink_to(real)
        self.assertIn("4 updated", self.admit("test", "--update", status=0).stdout)
        self.assertEqual(real.read_bytes().decode(), f"{after}---\n{after[1:]}".replace("\n", "\r\n"))
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["a.test.yaml", "p.yaml", "real.txt"])
        self.admit("test", status=0)

    def test_what_cannot_be_blessed_is_left_alone(self):
        for status, cases in [(1, f"- name: a\n  object: {json.dumps(POD)}\n"),
                              (2, "- {name: a, patch: {data: {size: large}}, expect: &yes {allowed: true}}\n"
                                  "- {name: b, expect: *yes}\n")]:
            self.admit("test", "--update", self.write("a.test.yaml", f"{HEAD}cases:\n{cases}"), status=status)
            self.assertEqual((self.folder / "a.test.yaml").read_text(), f"{HEAD}cases:\n{cases}")


if __name__ == "__main__":
    unittest.main()
