"""Files, folders and streams, good and bad."""

import json
import unittest

from harness import AdmitTest, manifest, policy


class Input(AdmitTest):
    def test_folders_are_searched_in_name_order(self):
        self.write("m/b/z.yml", manifest("ConfigMap", "second"))
        self.write("m/a.yaml", "# nothing\n", manifest("ConfigMap", "first"))
        self.write("m/c.json", json.dumps({"kind": "List", "items": [manifest("ConfigMap", "third")]}, indent=1))
        self.write("m/.git/x.yaml", "not: a manifest")
        self.write("m/README.md", "not a manifest")
        (self.folder / "m/loop").symlink_to(".")
        self.assertEqual([(answer["source"], answer["name"]) for answer in self.answers("m", status=0)],
                         [("m/a.yaml:3", "first"), ("m/b/z.yml:1", "second"), ("m/c.json:4", "third")])

    def test_helm_output_names_its_template(self):
        stream = "---\n# Source: shop/templates/a.yaml\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
        self.assertIn("<stdin>:3: ConfigMap default/a (from shop/templates/a.yaml): ",
                      self.admit("check", "-", input=stream, status=0).stdout)

    def test_the_rest_is_judged_after_bad_input(self):
        self.write("m.yaml", "a: 1\n b: 2\n", "plain: map\n", manifest("ConfigMap", "good"))
        done = self.admit("check", "missing.yaml", "m.yaml", status=2)
        self.assertRegex(done.stderr, r"missing.yaml: error: cannot read: No such file.*\n"
                                      r"m.yaml:2:3: error: invalid YAML.*\nm.yaml:4: error: .*(kind|apiVersion)")
        self.assertIn("m.yaml:6: ConfigMap default/good", done.stdout)

    def test_nothing_is_never_a_pass(self):
        self.write("empty.yaml", "---\n")
        self.write("m.yaml", manifest("ConfigMap", "a"))
        self.assertIn("nothing to check", self.admit("check", "empty.yaml", status=2).stderr)
        self.assertIn("empty.yaml: error: holds no objects",
                      self.admit("check", "-p", "empty.yaml", "m.yaml", status=2).stderr)

    def test_one_empty_state_path_among_others_is_judged_but_fails(self):
        arguments = ["-p", self.write("empty.yaml"), "-p", self.write("p.yaml", manifest("Namespace", "a"))]
        self.assertTrue(self.answers(*arguments, self.write("m.yaml", manifest("Secret", "a")), status=2)[0]["allowed"])

    def test_a_broken_policy_is_shown_with_its_line_and_a_caret(self):
        self.write("p.yaml", *policy("configmaps", "true", "object.data +* 1"))
        line = (self.folder / "p.yaml").read_text().splitlines().index("  - expression: object.data +* 1") + 1
        done = self.admit("check", "-p", "p.yaml", self.write("m.yaml", manifest("ConfigMap", "a")), status=2)
        self.assertRegex(done.stderr, rf"(?s)^p.yaml:{line}: error: .*object.data \+\* 1\n[ |.]*\^")
        self.assertEqual(done.stdout, "")

    def test_a_misspelt_window_is_not_passed_over(self):
        self.write("p.yaml", manifest("ChangeWindows", "a", "addons.projectcapsule.dev/v1alpha1"))
        self.write("m.yaml", manifest("ConfigMap", "a"))
        self.assertIn("p.yaml:1: error: ChangeWindows", self.admit("check", "-p", "p.yaml", "m.yaml", status=2).stderr)

    def test_a_policy_without_a_binding_is_pointed_out(self):
        self.write("p.yaml", policy("configmaps", "false")[0])
        done = self.admit("check", "-p", "p.yaml", self.write("m.yaml", manifest("ConfigMap", "a")), status=0)
        self.assertRegex(done.stderr, "p.yaml:1: warning: .*binding")

    def test_output_is_the_same_for_any_number_of_threads(self):
        self.write("p.yaml", *policy("configmaps", "oldObject == null || oldObject.data.n != '7'"))
        documents = [json.dumps(manifest("ConfigMap", f"c{n % 150}", data={"n": str(n % 11)})) for n in range(600)]
        documents[300] = '{"cut": "short'
        self.write("m.jsonl", "\n".join(documents))
        first, *others = (self.admit("check", "-p", "p.yaml", "-j", jobs, "m.jsonl", status=2) for jobs in "128")
        self.assertIn("UPDATE ConfigMap default/c7: denied", first.stdout)
        for other in others:
            self.assertEqual((other.stdout, other.stderr), (first.stdout, first.stderr))


if __name__ == "__main__":
    unittest.main()
