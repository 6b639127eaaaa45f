"""Each limit of docs/limits.md, just under it and far over it. Memory is capped, which ASan cannot work with."""

import json
import os
import resource
import subprocess
import unittest

from cluster import Authority
from harness import AdmitTest, deployment, manifest, policy
from webhook import Webhook, mutation, review
from windows import OPEN, entry, window

MIB = 1 << 20
STACK = 2 * MIB  # what docs/library.md asks of a thread; helper threads get as much
TOO_DEEP = "nested more than 500 levels deep"
UNWIELDY = "nested more than 1000 levels deep, or would take more than 256 MiB"
FILLER = [json.dumps(manifest("Lease", f"n{i}", "coordination.k8s.io/v1")) + "\n" for i in range(96)]


def cap():
    for limit, most in ((resource.RLIMIT_AS, 4096 * MIB), (resource.RLIMIT_CPU, 30), (resource.RLIMIT_CORE, 0),
                        (resource.RLIMIT_STACK, STACK)):
        resource.setrlimit(limit, (most, most))


def thing(spec="{}"):
    return '{"apiVersion": "example.com/v1", "kind": "Thing", "metadata": {"name": "a"}, "spec": %s}\n' % spec


def yaml_thing(spec):
    return f"apiVersion: example.com/v1\nkind: Thing\nmetadata: {{name: a}}\nspec:\n{spec}\n"


def nested(opening, inner, closing, levels):
    return opening * levels + inner + closing * levels


def definition(schema):
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {
        "type": "object", "properties": {"spec": "SCHEMA"}}}}
    text = json.dumps(manifest("CustomResourceDefinition", "things.example.com", "apiextensions.k8s.io/v1", spec={
        "group": "example.com", "scope": "Namespaced", "names": {"kind": "Thing", "plural": "things"},
        "versions": [version]}))
    return text.replace('"SCHEMA"', schema) + "\n"


def chained(count, step, last, in_order=True):
    """A policy that makes each variable from the one before, and then tests the last. $ stands for those."""
    names = [f"variables.v{i}" for i in range(count + 1)]
    rule, binding = policy("things", *(f"[{name}].size() == 1" for name in names if in_order),
                           last.replace("$", names[-1]))
    bodies = ["dyn(1)", *(step.replace("$", name) for name in names[:-1])]
    rule["spec"]["variables"] = [{"name": f"v{i}", "expression": body} for i, body in enumerate(bodies)]
    return rule, binding


class LimitTest(AdmitTest):
    def admit(self, *arguments, **options):
        return super().admit(*arguments, preexec_fn=cap, **options)

    def judge(self, text, status, said, state=(), commands=("check", "explain")):
        """`text` comes after other documents and several times, so that helper threads get it too."""
        copies = 3 if len(text) < MIB else 1
        self.write("m.yaml", *[*FILLER, text] * copies)
        given = ["-p", self.write("p.yaml", *state)] if state else []
        for command in commands:
            done = self.admit(command, "-j4", "--at", OPEN, "-o", "json", *given, "m.yaml",
                              status=status)
            self.assertIn(said, done.stdout + done.stderr)
            allowed = sum('"allowed":true' in line and '"kind":"Lease"' not in line
                          for line in done.stdout.splitlines())
            self.assertEqual(allowed, 0 if status else copies)

    def passes(self, text, state=(), **options):
        self.judge(text, 0, "", state, **options)


class Documents(LimitTest):
    def test_size(self):
        def stream(mebibytes):
            writer = subprocess.Popen(["sh", "-c", f'printf %s "$0"; yes "#$1" | head -c {mebibytes}M', yaml_thing(""),
                                       "x" * 1000], stdout=subprocess.PIPE)
            self.addCleanup(writer.wait)
            self.addCleanup(writer.stdout.close)
            return {"stdin": writer.stdout, "input": None}

        self.admit("check", "-", status=0, **stream(255))
        self.assertIn("<stdin>:1: error: a document is larger than 256 MiB",
                      self.admit("check", "-", status=2, **stream(10_000)).stderr)

    def test_size_in_utf16(self):
        path = self.folder / "m.yaml"
        path.write_bytes((yaml_thing("") + f"#{'x' * 1022}\n" * (127 << 10)).encode("utf-16"))
        self.admit("check", path, status=0)
        os.truncate(path, 10_000 * MIB)
        self.assertIn("larger than 256 MiB", self.admit("check", path, status=2).stderr)

    def test_memory(self):
        self.write("m.json", thing("[" + "0," * (100 * MIB) + "0]"))
        self.assertIn("memory", self.admit("check", "m.json", status=2).stderr)

    def test_nesting(self):
        forms = [lambda n: thing(nested('{"a":', "1", "}", n)), lambda n: thing(nested("[", "1", "]", n)),
                 lambda n: yaml_thing("  " + nested("{a: ", "1", "}", n)), lambda n: yaml_thing("- " * n + "1")]
        state = (*policy("things", "oldObject == null || object.spec == oldObject.spec"),
                 *mutation("things", "[JSONPatch{op: 'add', path: '/copy', value: object.spec}]"))
        for number, form in enumerate(forms):
            with self.subTest(number):
                self.passes(form(499), state)
                self.admit("check", "-o", "yaml", "m.yaml", status=0)
                self.admit("check", "--diff", "-p", "p.yaml", "m.yaml", status=0)
                self.judge(form(500), 2, TOO_DEEP)
                self.judge(form(1_000_000), 2, TOO_DEEP)

    def test_aliases(self):
        def repeated(first, times, levels):
            lines = [f"  a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * times)}]" for i in range(levels)]
            return yaml_thing("\n".join([f"  a0: &a0 {first}", *lines]))

        self.passes(repeated(str([0] * 999), 999, 1), commands=["check"])
        self.judge(repeated(str([0] * 999), 1010, 1), 2, "alias")
        self.judge(repeated("x", 9, 40), 2, "alias")
        self.judge(repeated("x" * MIB, 63, 1), 1, '"code":413')
        self.judge(repeated("x" * MIB, 100_000, 1), 2, "alias")
        self.passes(repeated("x", 1, 498))
        self.judge(repeated("x", 1, 10_000), 2, TOO_DEEP)

    def test_the_servers_limit_on_a_request(self):
        self.judge(thing(json.dumps("x" * (3 * MIB - 200))), 0, "over 1.5 MiB, which etcd")
        self.judge(thing(json.dumps("x" * 300_000)), 0, "--server-side")
        for spec in ("x" * 3 * MIB, "x" * 50 * MIB, "<" * 600_000, [1 << 60] * 200_000):
            self.judge(thing(json.dumps(spec)), 1, "Request entity too large: limit is 3145728")
        self.judge(json.dumps(review(manifest("ConfigMap", "a", data={"a": "x" * 4 * MIB}))) + "\n", 1, '"code":413')

    def test_nesting_in_a_schema(self):
        def lists(levels):
            return definition(nested('{"type": "array", "maxItems": 1, "items":', '{"type": "integer"}', "}", levels))

        self.passes(lists(490))
        self.passes(thing(nested("[", "1", "]", 490)), [lists(490)])
        self.judge(thing(nested("[", "true", "]", 490)), 1, "must be of type integer", [lists(490)])
        self.passes(definition(nested('{"not":', "{}", "}", 490)[:-1] + ', "type": "object"}'))
        self.judge(lists(100_000), 2, TOO_DEEP)
        self.judge(thing(), 2, TOO_DEEP, [lists(100_000)])

    def test_jobs(self):
        self.write("m.yaml", *FILLER * 4)
        self.admit("check", "-j", "1024", "m.yaml", status=0)
        self.assertIn("from 1 to 1024", self.admit("check", "-j", "1000000", "m.yaml", status=2).stderr)


class Expressions(LimitTest):
    def test_nesting(self):
        forms = [lambda n: nested("(", "true", ")", n), lambda n: nested("[", "object", "]", n) + " != []",
                 lambda n: nested("dyn(", "true", ")", n) + " == true", lambda n: "1" + " + 1" * n + " > 0",
                 lambda n: "false ? false : " * n + "true", lambda n: "object" + ".?a" * n + ".hasValue() || true",
                 lambda n: nested("[1].all(x, ", "true", ")", n // 2)]
        for number, form in enumerate(forms):
            with self.subTest(number):
                self.passes(thing(), policy("things", form(240)))
                self.assertIn("0 errors", self.admit("lint", "p.yaml", status=0).stdout)
                self.judge(thing(), 2, "recursion", policy("things", form(6000)))
                self.assertIn("recursion", self.admit("lint", "p.yaml", status=1).stdout)
                self.assertIn("recursion", self.admit("eval", form(6000), status=1).stdout)

    def test_length(self):
        self.passes(thing(), policy("things", "true" + " && true" * 12_499))
        self.judge(thing(), 2, "limit 100000", policy("things", "true" + " && true" * 1_000_000))

    def test_cost(self):
        self.passes(thing(), policy("things", "lists.range(100).all(a, lists.range(1000).all(b, true))"))
        self.judge(thing(), 1, "cost limit exceeded",
                   policy("things", nested("lists.range(1000).all(a, ", "true", ")", 6)))

    def test_memory(self):
        state = self.write("p.yaml", *policy("things", "[object.spec.replace('x', object.spec)].size() == 1"))
        self.admit("check", "-p", state, self.write("m.yaml", thing(json.dumps("x" * 10_000))), status=0)
        self.judge(thing(json.dumps("x" * 1_000_000)), 2, "out of memory: past admit's limit",
                   policy("things", "object.spec.replace('x', object.spec) != '' || true"))

    def test_variables_that_wait_for_each_other(self):
        self.passes(thing(), chained(600, "dyn($)", "$ == 1", in_order=False))
        self.passes(thing(), chained(7, nested("dyn(", "$", ")", 240), "$ == 1", in_order=False))
        self.judge(thing(), 2, "too deeply", chained(5000, "dyn($)", "$ == 1 || true", in_order=False))

    def test_the_most_stack_that_is_known_to_be_needed(self):
        rule, binding = chained(8, f"dyn({nested('{1: ', '$', '}', 240)})", "size($) == 1", in_order=False)
        rule["spec"]["variables"][0]["expression"] = "'%s'.format([object.spec])"
        self.passes(thing(nested('{"a":', "1", "}", 499)), (rule, binding))

    def test_values_built_across_variables(self):
        deeper = f"dyn({nested('[', '$', ']', 99)})"
        for use in ("$ == $", "$ in [$]", "'%s'.format([$]) != ''", "$.flatten(2000) != []",
                    "{$: 1, $: 2}.size() > 0", "google.protobuf.ListValue{values: $}.size() > 0"):
            with self.subTest(use):
                self.passes(thing(), chained(10, deeper, use))
                self.passes(thing(), chained(16, "dyn([$, $])", use))
                self.judge(thing(), 2, UNWIELDY, chained(500, deeper, f"{use} || true"))
                self.judge(thing(), 2, UNWIELDY, chained(80, "dyn([$, $])", f"{use} || true"))
        self.assertIn("too large to show", self.admit(
            "explain", "-p", self.write("p.yaml", *chained(80, "dyn([$, $])", "size($) == 0")), "m.yaml",
            status=1).stdout)
        self.assertIn(UNWIELDY, self.admit("eval", "[dyn(1)]" + ".map(x, dyn([x, x]))" * 80, status=1).stderr)

    def test_repeated_mutations(self):
        patch = "[JSONPatch{op: 'add', path: '/spec', value: %s}]"
        deeper = patch % nested("{'a': ", "object.spec", "}", 99)
        self.passes(thing(), mutation("things", *[deeper] * 5))
        self.judge(thing(), 2, TOO_DEEP, mutation("things", *[deeper] * 100))
        self.judge(thing(), 2, "out of memory", mutation("things", *[patch % "[object.spec, object.spec]"] * 80))
        free = definition('{"type": "object", "x-kubernetes-preserve-unknown-fields": true}')
        wrap = "Object{spec: Object.spec{a: object.spec%s}}"
        self.passes(thing(), [free, *mutation("things", *[wrap % ""] * 400)], commands=["check"])
        self.judge(thing(), 2, "error: ", [free, *mutation("things", *[wrap % ""] * 5000)], commands=["check"])
        doubling = mutation("things", *[wrap % ", b: object.spec"] * 80)
        self.judge(thing(), 2, "error: ", [free, *doubling], commands=["check"])

    def test_a_webhook_refuses_and_goes_on(self):
        authority = Authority(self.folder)
        state = self.write("p.yaml", *chained(80, "dyn([$, $])", "$ == $"), *policy("configmaps", "true", name="b"))
        server = Webhook(authority, authority.issue("server"), "-p", self.folder / state)
        self.addCleanup(server.stop)
        deep = json.dumps(review(json.loads(thing('"SPEC"')))).replace('"SPEC"', nested("[", "", "]", 100_000))
        for body in (json.dumps(review(json.loads(thing()))), deep):
            status, text = server.call("POST", "/validate", body)
            self.assertTrue(status != 200 or not json.loads(text)["response"]["allowed"], text)
        self.assertTrue(server.ask(review(manifest("ConfigMap", "a")))["allowed"])


class Templates(LimitTest):
    def judge_message(self, message, status, said):
        self.judge(json.dumps(deployment()) + "\n", status, said, [window(admission=[entry(message=message)])])

    def test_nesting(self):
        self.judge_message("{{%s}}" % nested("(", '"deep"', ")", 490), 1, "deep")
        self.judge_message("{{%s}}" % nested("(", "1", ")", 2000), 2, "nested too deeply")
        self.judge_message(nested("{{if 1}}", "deep", "{{end}}", 270), 1, "deep")
        self.judge_message(nested("{{if 1}}", "", "{{end}}", 100_000), 2, "message")

    def test_endless_work_still_refuses(self):
        self.judge_message('{{define "a"}}{{template "a"}}{{end}}{{template "a"}}', 1, "freeze")
        self.judge_message(nested("{{range 100000}}", "", "{{end}}", 5), 1, "freeze")
        self.judge_message('{{$s := "x"}}{{range 99}}{{$s = print $s $s}}{{end}}', 1, "freeze")


if __name__ == "__main__":
    unittest.main()
