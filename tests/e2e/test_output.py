"""What holds for the output of every command: it is not lost in silence, it hides Secrets, and text stays text."""

import base64
import json
import os
import pty
import subprocess
import unittest
from xml.etree import ElementTree

import yaml

from audit import event
from harness import ADMIT, AdmitTest, manifest, policy
from webhook import mutation
from windows import OPEN, entry, target, window

CI_FORMATS = ("junit", "sarif", "github")
SUMMARIES = ("summary", "policyreport", "html")
STATE = ("-p", "p.yaml", "--at", OPEN)
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def saying(expression):
    return {"expression": "false", "messageExpression": f"'<' + string({expression}) + '>'"}


class OutputTest(AdmitTest):
    def given(self, state, sent, case_name="a case"):
        """Returns each way of reporting on `sent`."""
        self.write("p.yaml", *state)
        self.write("m.yaml", sent)
        self.write("t.test.yaml", {"apiVersion": "admit/v1", "kind": "Test", "state": ["p.yaml"], "cases": [
            {"name": case_name, "object": "m.yaml", "at": OPEN,
             "expect": {"allowed": True, "warnings": ["other"], "auditAnnotations": {"rule/a": "other"}}}]})
        return [*(("check", *STATE, "-o", form, "m.yaml") for form in ("text", "json", *CI_FORMATS, *SUMMARIES)),
                ("check", *STATE, "--diff", "m.yaml"), ("explain", *STATE, "m.yaml"),
                ("explain", *STATE, "--only", "rule", "m.yaml"), ("explain", *STATE, "-o", "json", "m.yaml"),
                *(("test", "-o", form, "t.test.yaml") for form in ("text", "json", *CI_FORMATS))]

    def run_admit(self, command, **options):
        options = {"stdout": subprocess.PIPE, **options}
        done = subprocess.run([ADMIT, *command], stderr=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True,
                              cwd=self.folder, timeout=60, **options)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done


class Streams(OutputTest):
    def setUp(self):
        super().setUp()
        self.given([*policy("configmaps", "true"), window()], manifest("ConfigMap", "a"))
        self.write("t.test.yaml", {"apiVersion": "admit/v1", "kind": "Test", "state": ["p.yaml"], "cases": [
            {"name": "passes", "object": "m.yaml", "expect": {"allowed": True}}]})
        self.write("unbound.yaml", policy("configmaps", "true")[0])
        self.reports = [("check", *STATE, "m.yaml"), ("explain", *STATE, "m.yaml"), ("lint", "unbound.yaml"),
                        ("test", "-v"), ("eval", "1"), ("windows", "-p", "p.yaml")]

    def test_lost_output_is_never_a_pass(self):
        commands = [*self.reports, ("version",), ("help",), ("check", "--help"), ("man",), ("completion", "bash"),
                    ("test", "--schema"), *(("windows", "-p", "p.yaml", "-o", form) for form in ("json", "ics")),
                    *(("check", "-o", form, "m.yaml") for form in ("json", "yaml", "junit", "sarif", *SUMMARIES)),
                    ("replay", self.write("audit.jsonl", json.dumps(event("create", manifest("Namespace", "a")))))]
        reader, closed_pipe = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, closed_pipe)
        for command in commands:
            with self.subTest(command), open("/dev/full", "w") as full:
                self.admit(*command, status=0)
                self.assertIn("No space left", self.admit(*command, stdout=full, status=2).stderr)
                self.assertEqual(self.admit(*command, stdout=closed_pipe, status=2).stderr, "")
        self.assertIn("/dev/full", self.admit("test", "--lcov", "/dev/full", status=2).stderr)

    def test_a_closed_pipe_ends_an_endless_stream(self):
        for command, line in (("check -", json.dumps(manifest("ConfigMap", "a"))), ("eval", "1")):
            script = f'yes "$1" | timeout 50 "$0" {command} | head -1; exit ${{PIPESTATUS[1]}}'
            self.assertEqual(subprocess.run(["bash", "-c", script, ADMIT, line], capture_output=True).returncode, 2)

    def test_colour_is_for_terminals_that_want_it(self):
        def on_terminal(command, **environment):
            reader, terminal = pty.openpty()
            self.admit(*command, stdout=terminal, env={"TERM": "xterm", **environment}, status=0)
            shown = os.read(reader, 4096)
            os.close(reader)
            os.close(terminal)
            return shown

        for command in self.reports:
            with self.subTest(command):
                self.assertIn(b"\x1b[", on_terminal(command, NO_COLOR=""))
                self.assertNotIn(b"\x1b", on_terminal(command, NO_COLOR="1"))
                self.assertNotIn(b"\x1b", on_terminal(command, TERM="dumb"))
                self.assertNotIn("\x1b", self.admit(*command, status=0).stdout)
        self.assertNotIn(b"\x1b", on_terminal(("check", "-o", "json", "m.yaml")))


class Secrets(OutputTest):
    VALUES = {"long": "hunter2", "short": "Zq9", "odd": 'Vv"w\\<Kk>\nJj7'}
    SIGNS = ("hunter2", "Zq9", "Vv", "Kk", "Jj7", "bygone", "aHVudGVyMg", "WnE5", "VnYid1")

    def secret(self, field):
        def encoded(text):
            return base64.b64encode(text.encode()).decode() if field == "data" else text

        sent = manifest("Secret", "s", **{field: {key: encoded(text) for key, text in self.VALUES.items()}})
        earlier = manifest("Secret", "s", **{field: {"gone": encoded("bygone"), "short": encoded("Zq9")}})
        sent["metadata"] |= {"namespace": "default", "annotations": {LAST_APPLIED: json.dumps(earlier)}}
        return sent

    def assert_hidden(self, state, sent, masks=True):
        for command in self.given(state, sent):
            with self.subTest(command):
                done = self.run_admit(command)
                shown = done.stdout
                if "json" in command and command[0] != "test":
                    servers_own = ("status", "warnings", "auditAnnotations")
                    shown = str([{key: part for key, part in json.loads(line).items() if key not in servers_own}
                                 for line in shown.splitlines()])
                self.assertEqual([sign for sign in self.SIGNS if sign in shown + done.stderr], [], shown)
                self.assertTrue("***" in shown or not masks, shown + done.stderr)

    def quoting(self, source):
        return [*(saying(f"{source}.data.{key}") for key in self.VALUES),
                saying(f"{source}.metadata.annotations['{LAST_APPLIED}']"),
                f"{{'a': true}}[{source}.data.long]", f"ip({source}.data.short).family() == 4",
                f"{source}.data.odd == 'other'"]

    def test_messages_errors_and_annotations(self):
        for field in ("data", "stringData"):
            for actions in (["Deny"], ["Warn", "Audit"]):
                rule, binding = policy("secrets", *self.quoting("object"), actions=actions)
                rule["spec"]["auditAnnotations"] = [{"key": "a", "valueExpression": "string(object.data.short)"}]
                self.assert_hidden([rule, binding], self.secret(field))

    def test_parameters(self):
        rule, binding = policy("configmaps", *self.quoting("params"))
        change, change_binding = mutation(
            "configmaps", "[JSONPatch{op: 'add', path: '/data', value: params.data}]", name="rule")
        for definition, use in ((rule, binding), (change, change_binding)):
            definition["spec"]["paramKind"] = {"apiVersion": "v1", "kind": "Secret"}
            use["spec"]["paramRef"] = {"name": "s", "parameterNotFoundAction": "Deny"}
            self.assert_hidden([definition, use, self.secret("stringData")], manifest("ConfigMap", "a"),
                               masks=definition is rule)

    def test_mutations(self):
        for path in ("/metadata/annotations", "/metadata/labels", "/type", "/stringData"):
            patch = f"[JSONPatch{{op: 'copy', from: '/data', path: '{path}'}}]"
            self.assert_hidden(mutation("secrets", patch, name="rule"), self.secret("data"), masks=False)

    def test_a_change_windows_message(self):
        freeze = window("rule", targets=[target("v1", "Secret")], admission=[entry(message="{{.}}")])
        self.assert_hidden([freeze], self.secret("stringData"), masks=False)

    def test_what_cannot_be_decoded_or_is_invalid(self):
        for fields in ({"data": {"a": "hunter2!"}}, {"stringData": {"a": ["hunter2"]}}, {"stringData": "hunter2"},
                       {"type": "kubernetes.io/dockerconfigjson", "stringData": {".dockerconfigjson": "hunter2"}}):
            self.write("m.yaml", manifest("Secret", "s", **fields))
            for command in (("check", "m.yaml"), ("check", "-o", "json", "m.yaml"), ("lint", "m.yaml"),
                            ("explain", "m.yaml"), ("check", "-p", "m.yaml", "--old", "m.yaml", "m.yaml")):
                done = self.run_admit(command)
                self.assertNotIn("hunter2", done.stdout + done.stderr)

    def test_a_message_that_stands_in_the_policy_is_left_whole(self):
        self.given(policy("secrets", {"expression": "false", "message": "at most 1 key"}),
                   manifest("Secret", "s", stringData={"a": "1"}))
        self.assertIn("at most 1 key", self.admit("check", *STATE, "m.yaml", status=1).stdout)


class Text(OutputTest):
    AWKWARD = "\x1b]0;x\x07\x9b2J\r\u202e</testcase>]]>&\"\n::error::forged"

    def test_it_stays_text(self):
        awkward = self.AWKWARD
        literal = json.dumps(awkward)
        rule, binding = policy("configmaps", f"object.data[{literal}] == ''", f"object.data.a != {literal}",
                               "{'': true}[object.data.a]")
        sent = manifest("ConfigMap", "a", data={"a": awkward})
        runs = [([rule, binding], sent), ([rule, binding], manifest("ConfigMap", awkward, **{awkward: 1})),
                ([rule, binding], manifest(awkward, "a", awkward, data={"a": awkward})),
                (policy("configmaps", awkward), sent),
                (mutation("configmaps", "[JSONPatch{op: 'copy', from: '/data', path: '/metadata/annotations'}]",
                          name="rule"), sent),
                ([window("rule", targets=[target("v1", "ConfigMap")], admission=[entry(message=awkward)])], sent)]
        for number, (state, document) in enumerate(runs):
            commands = [*self.given(state, document, awkward), ("check", *STATE, "-o", "yaml", "m.yaml"),
                        ("eval", "-f", "m.yaml", "object"), ("eval", awkward), ("windows", "-p", "p.yaml"),
                        *(("lint", "-o", form, "p.yaml") for form in ("text", "json", *CI_FORMATS))]
            for command in commands:
                with self.subTest(number, command=command):
                    self.assert_text(command, self.run_admit(command))

    def test_in_names_of_files_and_options(self):
        name = self.write(self.AWKWARD.replace("/", "") + ".yaml", manifest("ConfigMap", "a", data=3), "[")
        for command in (*(("check", "-o", form, name) for form in ("text", "json", *CI_FORMATS)), ("lint", name),
                        ("test", name), ("check", f"no{name}"), ("check", f"--{name}"), (name,)):
            with self.subTest(command):
                self.assert_text(command, self.run_admit(command))

    def assert_text(self, command, done):
        if "html" in command:
            self.assertNotIn("</testcase>", done.stdout)
            return
        self.assertNotRegex(done.stdout + done.stderr, "[\x00-\x08\x0b-\x1f\x7f-\x9f]")
        self.assertNotRegex(done.stdout + done.stderr, r"(?m)^\s*::error::forged")
        if "junit" in command and done.stdout:
            ElementTree.fromstring(done.stdout)
        elif "sarif" in command and done.stdout:
            json.loads(done.stdout)
        elif "json" in command:
            self.assertTrue(all(json.loads(line) for line in done.stdout.split("\n")[:-1]))
        elif "yaml" in command and done.stdout:
            self.assertEqual(yaml.safe_load(done.stdout)["data"]["a"], self.AWKWARD)


if __name__ == "__main__":
    unittest.main()
