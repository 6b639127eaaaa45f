"""`admit windows --plan`, and with it the capturing that the controller does."""

import json
import unittest

import yaml

from harness import ROOT, AdmitTest, deployment, manifest, namespace

EXAMPLE = next(yaml.safe_load_all((ROOT / "examples/change-windows/after-hours.yaml").read_text()))


def window(template=None, kind="Deployment", api_version="apps/v1", **action):
    """The example, or its schedules with one action on another target."""
    action = {"name": "act", "targets": ["all"], "onStart": {"apply": {"template": template}}, **action}
    return {**EXAMPLE, "spec": {**EXAMPLE["spec"], "admission": [], "actions": [action],
                                "targets": [{"name": "all", "apiVersion": api_version, "kind": kind}]}}


class Plan(AdmitTest):
    def plan(self, *documents, arguments=(), status=0):
        self.write("state.yaml", namespace("shop", tier="development"), *documents)
        return self.admit("windows", "--plan", "-p", "state.yaml", "--from", "2030-01-02T09:00:00Z", *arguments,
                          status=status)

    def test_the_example(self):
        state = (EXAMPLE, deployment(replicas=3), deployment("busy", labels={"stay-awake": "yes"}),
                 deployment(namespace="live"), deployment(namespace="admit"), namespace("admit", tier="development"),
                 deployment(namespace="kube-system"), namespace("kube-system", tier="development"))
        self.assertEqual(self.plan(*state, arguments=["-n", "admit"]).stdout.splitlines(), [
            "after-hours from 2030-01-02T18:00:00Z to 2030-01-03T06:00:00Z, "
            "as system:serviceaccount:default:after-hours",
            "  sleep: Deployment shop/web",
            '    captures  {"replicas":3}',
            '    at start  {"spec":{"replicas":0}} to /scale, by force',
            '    at end    {"spec":{"replicas":3}} to /scale'])

    def test_what_a_template_sees(self):
        template = ("{kind: Deployment, metadata: {name: web, annotations: "
                    "{a: '{{ .target.metadata.name }} {{ .captured.image }} {{ .window.phase }} {{ .window.end }}'}}}")
        capture = {"image": {"path": "/spec/template/spec/containers/0/image"}}
        done = self.plan(window(template, capture=capture), deployment(), arguments=["-o", "json"])
        [entry] = json.loads(done.stdout)["entries"]
        self.assertEqual(entry["onStart"],
                         {"patch": {"metadata": {"annotations": {"a": "web app:1 Active 2030-01-03T06:00:00Z"}}}})

    def test_failures(self):
        for action, cause in [
            (window("metadata: {name: other}"), "onStart: the template may not change metadata.name"),
            (window("metadata: {namespace: kube-system}"), "may not change metadata.namespace"),
            (window("metadata: {uid: a}"), "may not change metadata.uid"),
            (window("kind: Secret"), "may not change kind"),
            (window("metadata: []"), "must give an object"),
            (window("just text"), "must give an object"),
            (window("a: ["), "not valid YAML"),
            (window("a: {{ .captured.absent }}"), "absent"),
            (window("{}", capture={"a": {"path": "/spec/none"}}), "Deployment shop/web: there is no /spec/none"),
            (window("{}", capture={"a": {"path": "/a", "subresource": "log"}}), "no subresource log"),
            (window("{}", kind="Gadget"), "no namespaced kind Gadget in apps/v1"),
        ]:
            with self.subTest(cause):
                done = self.plan(action, deployment(), status=1)
                self.assertEqual(done.stdout, "")
                self.assertIn(cause, done.stderr)

    def test_limits(self):
        many = [deployment(f"web-{number}") for number in range(257)]
        self.assertEqual(self.plan(EXAMPLE, *many[1:]).stdout.count("sleep:"), 256)
        self.assertIn("more than 256 objects", self.plan(EXAMPLE, *many, status=1).stderr)
        self.assertIn("pass 512 KiB", self.plan(window("a: " + "x" * 60000), *many[:9], status=1).stderr)

    def test_a_secret_is_not_shown(self):
        secret = manifest("Secret", "key", data={"word": "c3dvcmRmaXNo"})
        secret["metadata"]["namespace"] = "shop"
        for template, status in ("data: {word: {{ .captured.word }}}", 0), ("data: *{{ .captured.word }}", 1):
            for output in "text", "json":
                action = window(template, "Secret", "v1", capture={"word": {"path": "/data/word"}})
                done = self.plan(action, secret, arguments=["-o", output], status=status)
                self.assertRegex(done.stdout + done.stderr, r'"word":"\*\*\*"|not valid YAML')
                self.assertNotIn("c3dvcmRmaXNo", done.stdout + done.stderr)

    def test_nothing_to_plan(self):
        done = self.plan(EXAMPLE, arguments=["--to", "2030-01-02T12:00:00Z"])
        self.assertIn("no ChangeWindow with actions is open", done.stderr)
        self.assertIn("no object is selected", self.plan(EXAMPLE).stdout)

    def test_the_spec_is_locked_while_restoring_is_owed(self):
        held = {**EXAMPLE, "metadata": {"name": "after-hours", "finalizers": ["addons.projectcapsule.dev/restore"]}}
        self.write("held.yaml", held)
        self.write("changed.yaml", {**held, "spec": {**held["spec"], "admission": []}})
        [answer] = self.answers("--operation", "UPDATE", "--old", "held.yaml", "changed.yaml", status=1)
        self.assertIn("spec: Forbidden: cannot be changed while", answer["status"]["message"])
        self.answers("--operation", "UPDATE", "--old", "held.yaml", "held.yaml", status=0)


if __name__ == "__main__":
    unittest.main()
