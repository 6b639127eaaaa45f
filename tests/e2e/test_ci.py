"""The formats for CI systems, the pre-commit hooks, completions and the manual page."""

import json
import re
import shlex
import subprocess
import unittest
from xml.etree import ElementTree

import yaml

from harness import ROOT, AdmitTest, manifest, policy

AWKWARD = "<a href=\"x\">&]]> 100% {0} [x](y) \x1b[31m \uffff"
FILE = "a b,c:é.yaml"


class Formats(AdmitTest):
    def setUp(self):
        super().setUp()
        message = {"expression": "!has(object.data)", "messageExpression": "string(object.data.m)"}
        self.write("p.yaml", *policy("configmaps", message), *policy("configmaps", message, name="w", actions=["Warn"]))
        self.write(FILE, manifest("ConfigMap", "fine"), manifest("ConfigMap", "odd", data={"m": AWKWARD}),
                   "kind: Pod\napiVersion: v1\nmetadata: {name: p}\nspec:\n  containers: 3\n", "a: [\n")

    def check(self, output):
        return self.admit("check", "-p", "p.yaml", "-o", output, FILE, status=2).stdout

    def test_junit(self):
        fine, odd, typed, broken = ElementTree.fromstring(self.check("junit")).iter("testcase")
        self.assertEqual((fine.get("name"), fine.get("file"), list(fine)), ("ConfigMap default/fine", FILE, []))
        self.assertEqual((odd.get("line"), odd.find("failure").get("type")), ("6", "rule"))
        self.assertEqual(odd.find("failure").get("message"),
                         AWKWARD.replace("\x1b", r"\x1b").replace("\uffff", r"\uffff"))
        self.assertIn("warning: w: ", odd.find("system-out").text)
        self.assertIn(f"{FILE}:17: error", typed.find("failure").text)
        self.assertIsNotNone(broken.find("error"))

    def test_sarif(self):
        results = json.loads(self.check("sarif"))["runs"][0]["results"]
        places = [result["locations"][0]["physicalLocation"] for result in results]
        self.assertEqual([(result["ruleId"], result["level"], place["region"]["startLine"])
                          for result, place in zip(results, places)],
                         [("rule", "error", 6), ("w", "warning", 6), ("Decoding", "error", 17), ("admit", "error", 20)])
        self.assertEqual(places[0]["artifactLocation"]["uri"], "a%20b%2Cc%3A%C3%A9.yaml")
        self.assertIn(r"{{0}} [x\]\(y)", results[0]["message"]["text"])

    def test_github(self):
        lines = self.check("github").splitlines()
        self.assertEqual(len(lines), 4)
        self.assertRegex(lines[0],
                         r"^::error file=a b%2Cc%3Aé.yaml,line=6,title=rule::ConfigMap default/odd: .* 100%25 ")

    def test_the_lines_of_a_failed_test_stay_in_one_record(self):
        self.write("t.test.yaml", {"apiVersion": "admit/v1", "kind": "Test", "state": ["p.yaml"], "cases": [
            {"name": "a\n::error::b", "object": manifest("ConfigMap", "a"), "expect": {"allowed": False}}]})
        line, = self.admit("test", "-o", "github", status=1).stdout.splitlines()
        self.assertRegex(line, "^::error file=t.test.yaml,line=3,title=test::a%0A.*%0A  - allowed: false%0A")
        case, = ElementTree.fromstring(self.admit("test", "-o", "junit", status=1).stdout).iter("testcase")
        self.assertIn("\n  + allowed: true\n", case.find("failure").text)
        results = json.loads(self.admit("test", "-o", "sarif", "--coverage", status=1).stdout)["runs"][0]["results"]
        self.assertEqual([result["ruleId"] for result in results], ["test", "coverage", "coverage"])

    def test_a_secret_is_masked(self):
        self.write("p.yaml", *policy("secrets", {"expression": "false", "messageExpression": "string(object.data.k)"}))
        self.write("s.yaml", manifest("Secret", "s", data={"k": "aHVudGVyMg=="}))
        out = self.admit("check", "-p", "p.yaml", "-o", "sarif", "s.yaml", status=1).stdout
        self.assertIn("Secret default/s: ***", out)


class Hooks(AdmitTest):
    def test_each_hook_runs_on_the_example(self):
        example = ROOT / "examples/quickstart"
        check, lint, test = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
        files = [str(path.relative_to(example)) for path in sorted(example.rglob("*.yaml"))]
        chosen = [name for name in files if re.search(check["files"], name) and not re.search(check["exclude"], name)]
        self.assertEqual(set(files) - set(chosen), {"policies/production.test.yaml"})
        for hook, arguments, status in (check, ["-p", "policies", *chosen], 1), (lint, lint["args"], 0), (test, [], 0):
            self.admit(*shlex.split(hook["entry"])[1:], *arguments, cwd=example, status=status)


class Shells(AdmitTest):
    def shell(self, name, script):
        self.write("completion", self.admit("completion", name, status=0).stdout)
        done = subprocess.run([name, "-c", script], cwd=self.folder, text=True, capture_output=True, timeout=60,
                              env={"HOME": self.folder, "PATH": "/usr/bin:/bin"})
        self.assertEqual(done.stderr, "")
        return done.stdout

    def test_bash_and_fish_complete_commands_options_and_choices(self):
        for line, expected in [("admit te", "test"), ("admit test --lc", "--lcov"), ("admit check -o sa", "sarif"),
                               ("admit completion z", "zsh")]:
            with self.subTest(line):
                words = line.split()
                self.assertEqual(self.shell("bash", f"""
                    . ./completion; COMP_WORDS=({line}) COMP_CWORD={len(words) - 1}
                    _admit admit {words[-1]} {words[-2]}; echo ${{COMPREPLY[@]}}""").split(), [expected])
                self.assertEqual(self.shell("fish", f"source completion; complete -C '{line}'").split()[0], expected)

    def test_zsh_is_given_each_option_as_one_word(self):
        specs = self.shell("zsh", "compdef() {}; _arguments() { print -rl -- $@ }; . ./completion; "
                                  "words=(admit test '') CURRENT=3; _admit").splitlines()
        self.assertIn("*--lcov=[Write an lcov trace file]:FILE:_files", specs)
        self.assertIn("*-o+[Default: text]:FORMAT:(text json junit sarif github)", specs)

    def test_the_manual_page_has_every_command_and_option(self):
        page = self.admit("man", status=0).stdout.replace("\\-", "-")
        sections = {section.split()[0]: section for section in page.split("\n.SS admit ")[1:]}
        self.assertEqual(list(sections), re.findall(r"(?m)^  (\w+)  ", self.admit("help", status=0).stdout))
        for command, section in sections.items():
            for option in re.findall(r"(?m)^  (?:-\w,|   ) (--[\w-]+)", self.admit("help", command, status=0).stdout):
                self.assertRegex(section, rf"\n\.B .*{option}\b")


if __name__ == "__main__":
    unittest.main()
