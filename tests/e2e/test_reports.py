"""--baseline, and the formats that sum up: summary, policyreport and html."""

import html
import json
import os
import pty
import re
import subprocess
import time
import unittest

import yaml

from audit import config_map, event, log_text
from harness import ADMIT, AdmitTest, manifest, policy

GROUP = "admissionregistration.k8s.io/v1"
HOSTILE = '</script><img src=x onerror="document.title=1"><!-- & \u2028'


def refusing(name, *names, **options):
    return policy("configmaps", {"expression": f"!(object.metadata.name in {list(names)})", "message": f"not {name}"},
                  name=name, **options)


def labelling(name):
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["configmaps"],
            "resourceNames": [name]}
    mutation = {"patchType": "ApplyConfiguration", "applyConfiguration": {
        "expression": "Object{metadata: Object.metadata{labels: {'team': 'a'}}}"}}
    return (manifest("MutatingAdmissionPolicy", "label", GROUP, spec={
        "matchConstraints": {"resourceRules": [rule]}, "reinvocationPolicy": "Never", "mutations": [mutation]}),
        manifest("MutatingAdmissionPolicyBinding", "label", GROUP, spec={"policyName": "label"}))


class BaselineTest(AdmitTest):
    def setUp(self):
        super().setUp()
        maps = [config_map(name) for name in ("denied", "allowed", "warned", "mutated", "always", "never")]
        self.write("maps.yaml", *maps)
        self.write("audit.log", log_text(event("create", made) for made in maps))
        self.write("old.yaml", *refusing("rule", "allowed", "always"))
        self.write("new.yaml", *refusing("rule", "denied", "always"), *refusing("hint", "warned", actions=["Warn"]),
                   *labelling("mutated"))

    def test_only_differences_are_reported(self):
        for command in ["check", "maps.yaml"], ["replay", "audit.log"]:
            done = self.admit(*command, "-p", "new.yaml", "--baseline", "old.yaml", "-o", "json", status=1)
            answers = [json.loads(line) for line in done.stdout.splitlines()]
            self.assertEqual([(a["name"], a["change"], a["baseline"]["allowed"], a["allowed"]) for a in answers], [
                ("denied", "newlyDenied", True, False), ("allowed", "newlyAllowed", False, True),
                ("warned", "newlyWarned", True, True), ("mutated", "differentlyMutated", True, True)])

    def test_text_says_what_changed(self):
        text = self.admit("check", "maps.yaml", "-p", "new.yaml", "--baseline", "old.yaml", status=1).stdout
        self.assertIn("shop/allowed: newly allowed\n  was   rule (rule): not rule\n", text)
        self.assertRegex(text, r"shop/mutated: differently mutated\n.*\+ metadata.labels")
        self.assertIn("6 objects: 1 newly denied, 1 newly allowed, 1 newly warned, 1 differently mutated, "
                      "2 unchanged\n", text)

    def test_only_a_new_denial_fails(self):
        self.write("less.yaml", *refusing("renamed", "always"))
        self.admit("check", "maps.yaml", "-p", "less.yaml", "--baseline", "old.yaml", status=0)
        self.admit("check", "maps.yaml", "-p", "less.yaml", "--baseline", "none", status=1)
        self.admit("check", "maps.yaml", "-p", "less.yaml", "--baseline", "missing.yaml", status=2)

    def test_expanded_pods_are_compared(self):
        pod = {"spec": {"containers": [{"name": "main", "image": "job:1"}], "restartPolicy": "Never"}}
        job = self.write("job.yaml", manifest("Job", "work", "batch/v1", spec={"template": pod}))
        rule = self.write("pods.yaml", *policy("pods", "false"))
        answers = self.answers(job, "--expand", "-p", rule, "--baseline", "old.yaml", status=1)
        self.assertEqual([(a["kind"], a["change"]) for a in answers], [("Pod", "newlyDenied")])


class SummingTest(AdmitTest):
    def replay(self, form, events, *policies):
        return self.admit("replay", "-p", self.write("policies.yaml", *policies), "-o", form, "-",
                          input=log_text(events), status=1).stdout

    def test_summary_counts_requests_evaluations_and_cost(self):
        rule, binding = policy("configmaps", "object.metadata.name != 'a'", "object.metadata.name > 'a'",
                               "lists.range(20000).all(i, i >= 0)", name="rule")
        rule["spec"]["paramKind"] = {"apiVersion": "v1", "kind": "Secret"}
        binding["spec"]["paramRef"] = {"namespace": "default", "selector": {}, "parameterNotFoundAction": "Deny"}
        events = [event("create", config_map("a")), event("create", config_map("b")),
                  event("create", config_map("a", namespace="lab"), user="bob\x1b[2J", code=403)]
        text = self.replay("summary", events, rule, binding, *(manifest("Secret", name) for name in "abc"))
        rows = [" ".join(line.split()) for line in text.splitlines()]
        for row in ("2 3 rule", "1 2 shop", "1 1 lab", "1 2 ann", r"1 1 bob\x1b[2J", "3 requests: 2 denied, 1 passed",
                    "The server had accepted 1 of the denied.",
                    "<stdin>:3: ConfigMap lab/a: denied: failed expression: object.metadata.name != 'a'"):
            self.assertIn(row, rows)
        headroom, costliest = re.search(r"([\d.]+)% +(\d+) +\d+ +9 +3  rule", text).groups()
        self.assertGreater(int(costliest), 100000)
        self.assertAlmostEqual(float(headroom), 100 - int(costliest) / 10000, places=1)

    def test_policy_reports_are_by_namespace_and_of_bounded_size(self):
        events = [event("create", config_map("a")) for _ in range(1001)]
        events += [event("create", config_map("b", namespace="lab")), event("create", manifest("Node", "n"))]
        text = self.replay("policyreport", events, *refusing("rule", "a"), *refusing("hint", "b", actions=["Warn"]),
                           *policy("nodes", "false", name="nodes"))
        reports = list(yaml.safe_load_all(text))
        self.assertEqual([(r["kind"], r["metadata"].get("namespace"), r["metadata"]["name"], len(r["results"]),
                           r["summary"]["fail"], r["summary"]["warn"], r["summary"]["pass"]) for r in reports], [
            ("PolicyReport", "shop", "admit", 1000, 1000, 0, 1000), ("PolicyReport", "shop", "admit-2", 1, 1, 0, 1),
            ("PolicyReport", "lab", "admit", 1, 0, 1, 1), ("ClusterPolicyReport", None, "admit", 1, 1, 0, 0)])
        result = reports[2]["results"][0]
        self.assertEqual((result["policy"], result["result"], result["message"], result["resources"]), (
            "hint", "warn", "not hint", [{"apiVersion": "v1", "kind": "ConfigMap", "namespace": "lab", "name": "b"}]))

    def test_progress_is_shown_on_a_terminal_and_erased(self):
        text = log_text(event("create", config_map("a")) for _ in range(2000)).encode()
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([ADMIT, "replay", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=terminal) as process:
            os.close(terminal)
            process.stdin.write(text)
            time.sleep(0.6)
            self.assertIn(b"4000 requests", process.communicate(text, timeout=60)[0])
        self.assertRegex(os.read(screen, 65536), rb"\d+ judged, 0 denied.*\r\x1b\[K$")

    def browse(self, page, script, *flags):
        """What `script`, the body of a function, returns in Chromium after the page's own script has run."""
        probe = f"""<script type="module">
            const $ = selector => document.querySelector(selector);
            const column = n => [...document.querySelectorAll(`#findings td:nth-child(${{n}})`)]
                .map(cell => cell.firstChild.textContent);
            const choose = (field, text) => {{
                $('#filters')[field].value = text;
                $('#filters').dispatchEvent(new Event('input', {{bubbles: true}}));
            }};
            document.body.append(Object.assign(document.createElement('pre'),
                                               {{textContent: JSON.stringify((() => {{ {script} }})())}}));
            $('#rows').remove();
            </script>"""
        path = self.folder / self.write("report.html", page + probe)
        done = subprocess.run(
            ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
             "--disable-background-networking", "--disable-component-update", f"--user-data-dir={self.folder}/profile",
             *["--no-sandbox"] * (os.geteuid() == 0), *flags, "--dump-dom", path.as_uri()],
            capture_output=True, text=True, timeout=120, check=True)
        return json.loads(html.unescape(re.search("<pre>(.*)</pre>", done.stdout, re.S)[1]))

    def test_html_shows_text_as_text_and_filters(self):
        quoting = policy("configmaps", {"expression": "false", "messageExpression": "object.data.text + '.'"})
        events = [event("create", config_map("a", text=HOSTILE), user=HOSTILE),
                  event("create", config_map("b", namespace="lab", text="plain"))]
        page = self.replay("html", events, *quoting, *refusing("hint", "b", actions=["Warn"]))
        self.assertNotRegex(page, "https?:")
        script = """
            const seen = {all: column(5), user: column(4)[0], title: document.title, images: document.images.length,
                          fetched: performance.getEntriesByType('resource').length,
                          colours: ['color', 'backgroundColor'].map(name => getComputedStyle(document.body)[name])};
            choose('text', 'PLAIN lab');
            seen.searched = column(5);
            choose('text', '');
            choose('mark', '1');
            seen.warned = column(5);
            choose('mark', '');
            $('#by-namespace [title^=shop]').click();
            return {...seen, clicked: column(3)};"""
        for scheme, is_dark in (1, False), (0, True):
            seen = self.browse(page, script, f"--blink-settings=preferredColorScheme={scheme}")
            ink, paper = (int(re.search(r"\d+", colour)[0]) for colour in seen.pop("colours"))
            self.assertGreater(ink - paper if is_dark else paper - ink, 200)
            self.assertEqual(seen, {"all": [HOSTILE + ".", "not hint", "plain."], "user": HOSTILE, "images": 0,
                                    "title": "admit report", "fetched": 0, "searched": ["plain."],
                                    "warned": ["not hint"], "clicked": ["ConfigMap shop/a"]})

    def test_html_stays_usable_with_100000_findings(self):
        rule = policy("configmaps", *({"expression": "false", "message": f"fault {n}"} for n in range(20)))
        page = self.replay("html", (event("create", config_map(f"map-{n}")) for n in range(5000)), *rule)
        seen = self.browse(page, """
            $('#filters').next.click();
            const seen = {range: $('#range').value, elements: document.querySelectorAll('*').length};
            const start = performance.now();
            choose('text', 'map-4999 fault');
            return {...seen, found: $('#range').value, milliseconds: performance.now() - start};""")
        self.assertEqual((seen["range"], seen["found"]), ("26–50 of 100,000", "1–20 of 20"))
        self.assertLess(seen["elements"], 2000)
        self.assertLess(seen["milliseconds"], 5000)


if __name__ == "__main__":
    unittest.main()
