"""`admit eval`: what expressions see, and the ways to give them."""

import json
import os
import pty
import re
import select
import subprocess
import termios
import time
import unittest

from harness import ADMIT, AdmitTest, manifest, policy

POD = manifest("Pod", "a", spec={"containers": [{"name": "app", "image": "app:1"}]})


class Eval(AdmitTest):
    def value(self, *arguments):
        return json.loads(self.admit("eval", "-o", "json", *arguments, status=0).stdout)["value"]

    def test_values_are_printed_as_cel_that_gives_them_back(self):
        literals = ["1u", "2.0", "1e+21", 'double("+Inf")', r'"a\n\"é"', r'b"a\xff"', "null", "int", "[1, 2]",
                    "{1: true}", 'duration("1h30m0s")', 'timestamp("2030-01-02T03:04:05+01:00")', "optional.of(1)",
                    "optional.none()", "Object{spec: Object.spec{replicas: 1}}"]
        out = self.admit("eval", input="\r\n".join(literals), status=0).stdout
        self.assertEqual([line.split("  // cost ")[0] for line in out.splitlines()], literals)

    def test_a_policys_variables_and_hints_at_what_is_missing(self):
        rule, binding = policy("pods", "true")
        rule["spec"]["variables"] = [{"name": "first", "expression": "object.spec.containers[0]"}]
        given = ("-p", self.write("p.yaml", rule, binding), "-f", self.write("pod.yaml", POD))
        self.assertEqual(self.value(*given, "--within", "rule", "variables.first.name"), "app")
        self.assertIn('no policy named "other"', self.admit("eval", *given, "--within", "other", "1", status=2).stderr)
        self.assertIn("--within POLICY", self.admit("eval", *given, "variables.first", status=1).stderr)
        self.assertIn("oldObject is null", self.admit("eval", *given, "oldObject.spec", status=1).stderr)

    def test_objects_are_seen_as_a_policy_sees_them(self):
        new = self.write("new.yaml", {**POD, "metadata": {"name": "a", "labels": {"a": "b"}}})
        old = self.write("old.yaml", POD)
        self.assertEqual(self.value("-f", new, "object.spec.containers[0].imagePullPolicy"), "IfNotPresent")
        self.assertEqual(self.value("-f", new, "--old", old, "[oldObject.spec.dnsPolicy, dyn(request.operation)]"),
                         ["ClusterFirst", "UPDATE"])
        self.assertEqual(self.value("-f", new, "--operation", "DELETE", "object"), None)
        self.assertEqual(self.value("--params", old, "params.spec.restartPolicy"), "Always")

    def test_the_release_decides_the_functions(self):
        self.assertTrue(self.value("--kube-version", "1.34", "[1].all(i, v, v > i)"))
        self.admit("eval", "--kube-version", "1.30", "[1].all(i, v, v > i)", status=1)

    def test_a_failed_line_does_not_stop_the_rest(self):
        done = self.admit("eval", "-o", "json", input="1 / 0\n\n// why\n1 + 1\n", status=1)
        first, second = map(json.loads, done.stdout.splitlines())
        self.assertEqual((first["error"], second["value"], second["cost"]), ("division by zero", 2, 1))

    def test_the_cost_limit_holds(self):
        self.assertIn("cost limit exceeded",
                      self.admit("eval", "lists.range(2000).map(a, lists.range(2000)).size()", status=1).stdout)

    def test_bad_input_is_trouble(self):
        self.write("pod.yaml", POD)
        for cause, arguments in [
            ("nothing to evaluate", []),
            ("holds 2", ["-f", self.write("two.yaml", POD, POD), "1"]),
            ("spek", ["-f", self.write("typo.yaml", {**POD, "spek": {}}), "1"]),
            ("--old needs --object", ["--old", "pod.yaml", "1"]),
            ("holds no Pod", ["-f", "pod.yaml", "--old", self.write("other.yaml", manifest("Secret", "a")), "1"]),
        ]:
            with self.subTest(cause):
                self.assertIn(cause, self.admit("eval", *arguments, status=2).stderr)

    def test_the_prompt_edits_lines_and_recalls_them(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        # libedit keeps its memory until the program ends.
        environment = {**os.environ, "TERM": "xterm", "ASAN_OPTIONS": "detect_leaks=0", "HOME": str(self.folder)}
        process = subprocess.Popen([ADMIT, "eval"], stdin=terminal, stdout=terminal, env=environment)
        self.addCleanup(process.kill)
        start_of_line, previous_line = b"\x01", b"\x10"
        for keys, answer in [(b"", b""), (b"0 * 3" + start_of_line + b"2\n", b"60"), (previous_line + b"0\n", b"600")]:
            os.write(keyboard, keys)
            shown = b""
            while not re.search(answer + b".*cel> ", shown, re.S):
                self.assertTrue(select.select([keyboard], [], [], 20)[0], shown)
                shown += os.read(keyboard, 4096)
            while termios.tcgetattr(terminal)[3] & termios.ICANON and process.poll() is None:
                time.sleep(0.01)
        os.write(keyboard, b"\x04")
        self.assertEqual(process.wait(20), 0)


if __name__ == "__main__":
    unittest.main()
