"""`admit replay` on logs that are written here. cluster_replay_test.py replays a real server's."""

import base64
import gzip
import json
import random
import signal
import subprocess
import unittest

from audit import config_map, event, log_text
from harness import ADMIT, AdmitTest, manifest, policy
from windows import CLOSED, OPEN, target, window

RISING = policy("configmaps", "oldObject == null || object == null ||"
                "int(object.data.turn) == int(oldObject.data.turn) + 1", name="rising")
METADATA = {"level": "Metadata", "requestObject": None, "responseObject": None}


def counting(name, last):
    return [event("update" if n else "create", config_map(name, turn=str(n))) for n in range(last + 1)]


class ReplayTest(AdmitTest):
    def replay(self, events, *arguments, status, policies=RISING):
        done = self.admit("replay", "-p", self.write("policies.yaml", *policies), "-o", "json", *arguments, "-",
                          input=log_text(events), status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def outcomes(self, *arguments, **options):
        return [answer.get("error", answer["allowed"]) for answer in self.replay(*arguments, **options)]

    def test_only_what_the_server_stored_becomes_the_old_object(self):
        events = [*counting("a", 0),
                  event("update", config_map("a", turn="1"), code=422),
                  event("update", config_map("a", turn="1"), query="dryRun=All"),
                  event("delete", config_map("a"), {"dryRun": ["All"]}),
                  event("update", config_map("a", turn="5")),
                  event("patch", config_map("a"), {"data": {"turn": "6"}}, config_map("a", turn="6")),
                  event("patch", config_map("a"), [{"op": "replace", "path": "/data/turn", "value": "7"}],
                        level="Request"),
                  event("update", config_map("a", turn="8"))]
        answers = self.replay(events, status=1)
        self.assertEqual([answer["allowed"] for answer in answers], [True] * 4 + [False] + [True] * 3)
        self.assertIn("rebuilt", answers[-1]["notes"][0])

    def test_early_stages_reads_and_refusals_before_admission_are_not_judged(self):
        denied = config_map("a", turn="9")
        events = [event("get", denied, returned=config_map("a", turn="0")),
                  event("update", denied, stage="RequestReceived"),
                  event("update", denied, code=409), event("update", denied, code=429),
                  event("update", denied, code=403, annotations={"authorization.k8s.io/decision": "forbid"}),
                  event("patch", denied, [{"op": "test", "path": "/data/turn", "value": "3"}], code=422),
                  event("update", config_map("a", turn="1"))]
        self.assertEqual(self.outcomes(events, status=0), [True])
        done = self.admit("replay", "-", input=log_text(events), status=0)
        self.assertIn("The server had refused 4 more before admission.", done.stdout)

    def test_gaps_are_named_and_are_not_allowed(self):
        events = [event("update", config_map("a", turn="1")),
                  {**event("update", config_map("a", turn="2")), **METADATA},
                  event("update", config_map("a", turn="3")), event("update", config_map("a", turn="4"))]
        for arguments, status in ((), 2), (("--allow-gaps",), 0):
            outcomes = self.outcomes(events, *arguments, status=status)
            for outcome, cause in zip(outcomes, ["not shown the stored", "Metadata", "earlier change"]):
                self.assertIn(cause, outcome)
            self.assertIs(outcomes[3], True)
        summary = self.admit("replay", "-", input=log_text(events), status=2).stdout
        self.assertIn("earlier change to the stored object\n  <stdin>:3: UPDATE ConfigMap shop/a\n", summary)
        self.assertIn("4 requests: 1 with no policy matched, 3 not checked", summary)
        self.outcomes(events[:1], "--allow-gaps", status=2)
        old = self.write("old.yaml", config_map("a", turn="0"))
        self.assertEqual(self.outcomes(events[:1], "--old", old, status=0), [True])

    def test_the_impersonated_user_counts(self):
        rule = policy("configmaps", "request.userInfo.username != 'bob'")
        events = [event("create", config_map("a"), impersonatedUser={"username": "bob"}),
                  event("create", config_map("b"), user="bob", impersonatedUser={"username": "ann"})]
        self.assertEqual([(a["user"], a["allowed"]) for a in self.replay(events, policies=rule, status=1)],
                         [("bob", False), ("ann", True)])

    def test_a_freeze_is_judged_at_the_time_of_each_request(self):
        freeze = window(targets=[target("v1", "ConfigMap")])
        events = [event("create", config_map("a"), at=CLOSED), event("update", config_map("a"), at=OPEN)]
        self.assertEqual(self.outcomes(events, policies=[freeze], status=1), [True, False])

    def test_namespaces_are_as_they_were_at_the_time_unless_given(self):
        rule = policy("configmaps", "namespaceObject.metadata.labels.open == 'yes'")

        def space(is_open, version):
            made = manifest("Namespace", "shop")
            made["metadata"] |= {"labels": {"open": is_open}, "resourceVersion": version, "uid": "shop"}
            return made

        events = []
        for number in range(400):
            events += [event("update" if number else "create", space("yes" if number % 2 else "no", str(number + 1))),
                       event("create", config_map(f"map-{number}"))]
        self.assertEqual(self.outcomes(events, "-j", "4", policies=rule, status=1)[1::2], [False, True] * 200)
        self.outcomes(events, policies=[*rule, space("yes", "1")], status=0)

    def test_a_late_line_and_a_stale_read_change_nothing(self):
        first = config_map("a", turn="0")
        events = [event("create", first), event("update", config_map("a", turn="1")),
                  event("get", first, returned=first), event("update", config_map("a", turn="2")),
                  event("delete", first, returned={"kind": "Status"}), event("get", first, returned=first),
                  event("update", config_map("a", turn="1"))]
        events[1], events[3] = events[3], events[1]
        self.assertEqual(self.outcomes(events, status=2)[:4], [True] * 4)
        self.assertIn("not shown", self.outcomes(events, status=2)[4])

    def test_a_collection_is_deleted_object_by_object(self):
        maps = [config_map(name) for name in "ab"]
        events = [event("deletecollection", maps[0], returned={"kind": "ConfigMapList", "items": maps})]
        answers = self.replay(events, policies=policy("configmaps", "oldObject.metadata.name == 'a'"), status=1)
        self.assertEqual([(a["name"], a["operation"], a["allowed"]) for a in answers],
                         [("a", "DELETE", True), ("b", "DELETE", False)])

    def test_files_are_merged_by_time_whatever_their_form(self):
        events = counting("a", 3000)
        chance = random.Random(7)
        servers = [[], []]
        for item in events[1000:]:
            chance.choice(servers).append(item)
        self.write("logs/a.log", "\ufeff" + log_text(servers[0]).replace("\n", "\r\n\r\n"))
        self.write("logs/b.log", log_text(servers[1]).rstrip())
        (self.folder / "logs/rotated.gz").write_bytes(gzip.compress(log_text(events[:1000]).encode()))
        run = ["replay", "-p", self.write("policies.yaml", *RISING), "-o", "json", "logs"]
        output = self.admit(*run, "-j", "1", status=0).stdout
        self.assertEqual([json.loads(line)["auditID"] for line in output.splitlines()], [e["auditID"] for e in events])
        self.assertEqual(self.admit(*run, "-j", "4", status=0).stdout, output)

    def test_bad_input_is_named_and_the_rest_is_judged(self):
        good = log_text(counting("a", 0))
        self.write("bad.log", f'{{"verb": \n{json.dumps(config_map("x"))}\n{good}')
        (self.folder / "cut.gz").write_bytes(gzip.compress(log_text(counting("b", 200)).encode())[:-100])
        done = self.admit("replay", "--allow-gaps", "bad.log", "cut.gz", "missing.log", status=2)
        for problem in ("bad.log:1:", "bad.log:2: error: not a Kubernetes audit event",
                        "cut.gz: error: cannot read: the gzip", "missing.log: error: cannot read: No such file"):
            self.assertIn(problem, done.stderr)
        self.assertIn("with no policy matched, 4 not checked", done.stdout)
        self.assertIn("nothing to check", self.admit("replay", "-", status=2).stderr)

    def test_no_format_shows_a_secret(self):
        hidden = base64.b64encode(b"correct-horse").decode()
        secret = {**config_map("login", password=hidden), "kind": "Secret"}
        secret["metadata"]["annotations"] = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(secret)}
        quoting = {"expression": "false", "messageExpression": "'weak: ' + object.data.password"}
        self.write("warn.yaml", *policy("secrets", quoting, actions=["Warn", "Audit"]))
        self.write("deny.yaml", *policy("secrets", quoting))
        for form in "text", "json", "yaml", "summary", "policyreport", "html", "junit", "sarif", "github":
            for state, status in (["deny.yaml"], 1), (["warn.yaml", "--baseline", "deny.yaml"], 0):
                with self.subTest(form=form, state=state):
                    done = self.admit("replay", "-p", *state, "-o", form, *["--show-objects"] * (form == "json"), "-",
                                      input=log_text([event("create", secret)]), status=status)
                    self.assertIn("weak: ***", done.stdout + done.stderr)
                    self.assertNotRegex(done.stdout + done.stderr, f"correct-horse|{hidden}")

    def test_ctrl_c_prints_what_is_known(self):
        text = log_text(counting("a", 3000)).encode()
        with subprocess.Popen([ADMIT, "replay", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            process.stdin.write(text)
            process.send_signal(signal.SIGINT)
            output, errors = process.communicate(text, timeout=60)
        self.assertEqual(process.returncode, 2)
        self.assertRegex(output, rb"[12]\d{3} requests: .*\nInterrupted")
        self.assertIn(b"interrupted", errors)


if __name__ == "__main__":
    unittest.main()
