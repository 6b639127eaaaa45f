"""Commands, options and help."""

import re
import unittest

from harness import AdmitTest, manifest


class Usage(AdmitTest):
    def test_every_command_has_help_with_examples(self):
        listing = self.admit("--help", status=0).stdout
        commands = re.findall(r"^  (\w+)  ", listing, re.M)
        self.assertIn("check", commands)
        for command in commands:
            text = self.admit(command, "--help", status=0).stdout
            self.assertIn("Examples:\n  # ", text)
            self.assertEqual(self.admit("help", command, status=0).stdout, text)

    def test_version(self):
        self.assertRegex(self.admit("--version", status=0).stdout, r"^admit \d+\.\d+\.\d+ ")

    def test_bad_usage_is_explained(self):
        cases = [
            ([], "Usage: admit COMMAND"),
            (["chekc"], "did you mean check?"),
            (["check"], "check needs PATH"),
            (["version", "x"], 'unexpected argument "x"'),
            (["check", "--polcy", "p", "x"], "did you mean --policy?"),
            (["check", "-z", "x"], "unknown option -z"),
            (["check", "x", "-p"], "--policy needs a"),
            (["check", "-o", "xml", "x"], "--output must be text, json"),
            (["check", "--diff=no", "x"], "true or false"),
            (["check", "--diff", "-o", "json", "x"], "--diff needs -o text"),
            (["check", "-j0", "x"], "--jobs must be"),
            (["check", "--at", "noon", "x"], "RFC 3339"),
            (["check", "--kube-version", "1.12", "x"], "must be from 1.30"),
            (["check", "--enable-admission-plugins", "Priority,Nonesuch", "x"], "Nonesuch"),
            (["check", "-p", "-", "-"], "only once"),
        ]
        for arguments, message in cases:
            with self.subTest(arguments):
                done = self.admit(*arguments, status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_options_are_spelled_as_for_kubectl(self):
        self.write("-odd.yaml", manifest("ConfigMap", "a"))
        for spelling in (["-n", "shop"], ["-nshop"], ["-n=shop"], ["-qn", "shop"], ["--namespace=shop"],
                         ["--namespace", "x", "--namespace", "shop", "--kube-version", "v1.33.4"]):
            with self.subTest(spelling):
                self.assertEqual(self.answers(*spelling, "--", "-odd.yaml", status=0)[0]["namespace"], "shop")


if __name__ == "__main__":
    unittest.main()
