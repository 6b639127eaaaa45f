"""`admit scan` on a real API server that holds 5,000 objects."""

import json
from concurrent.futures import ThreadPoolExecutor

from cluster import ClusterTest
from harness import manifest, policy

COUNT = 5000
NAMESPACES = ["red", "green", "blue"]
OWNED = policy("configmaps", "!has(object.data.owner) || object.data.owner != 'nobody'", name="owned")


def place(number):
    return NAMESPACES[number % len(NAMESPACES)], f"map-{number:04}"


PLANTED = {place(number) for number in [*range(0, COUNT, 97), COUNT - 1]}


class ScanTest(ClusterTest):
    audit_rules = [{"level": "Metadata", "users": ["scanner"], "omitStages": ["RequestReceived"]}]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cluster.apply(*(manifest("Namespace", name) for name in NAMESPACES))
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(cls.create_map, map(place, range(COUNT)))) == {201}
        pod = {"containers": [{"name": "main", "image": "job:1"}], "restartPolicy": "Never"}
        cls.cluster.apply(manifest("Job", "batch", "batch/v1", spec={"template": {"spec": pod}}),
                          manifest("Secret", "login", stringData={"password": "correct-horse"}), *OWNED)

    @classmethod
    def create_map(cls, where):
        document = manifest("ConfigMap", where[1], data={"owner": "nobody" if where in PLANTED else "somebody"})
        return cls.cluster.request("POST", f"/api/v1/namespaces/{where[0]}/configmaps", document)[0]

    def scan(self, *arguments, status):
        done = self.admit("scan", "-o", "json", *arguments, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    def denied(self, answers):
        return sorted((answer["namespace"], answer["name"]) for answer in answers if not answer["allowed"])

    def test_finds_what_was_planted_and_names_a_forbidden_kind(self):
        policies = [f"{phase}admission{sort}" for phase in ("mutating", "validating")
                    for sort in ("policies", "policybindings")]
        user = self.cluster.user("scanner", [
            {"apiGroups": [""], "resources": ["configmaps", "namespaces"], "verbs": ["get", "list"]},
            {"apiGroups": ["admissionregistration.k8s.io"], "resources": policies, "verbs": ["list"]}])
        candidate = self.write("candidate.yaml", *policy("secrets", "false"))
        answers, errors = self.scan("--kubeconfig", user, "-p", candidate, status=2)
        self.assertEqual(self.denied(answers), sorted(PLANTED))
        self.assertEqual(len([answer for answer in answers if answer["namespace"] in NAMESPACES]), COUNT)
        self.assertRegex(errors, "cannot read secrets: .*forbidden")
        self.assertEqual(errors.count("cannot read"), 1)

        events = [json.loads(line) for line in self.cluster.audit_log.read_text().splitlines()]
        listed = [event["objectRef"]["resource"] for event in events
                  if event["verb"] == "list" and "apiGroup" not in event["objectRef"]]
        self.assertEqual(set(listed), {"configmaps", "secrets"})
        self.assertGreaterEqual(listed.count("configmaps"), COUNT / 500)

    def test_one_namespace_on_any_number_of_threads(self):
        answers, _ = self.scan("-n", "red", "-j", "1", status=1)
        self.assertEqual(self.denied(answers), sorted(where for where in PLANTED if where[0] == "red"))
        self.assertEqual(answers, self.scan("-n", "red", "-j", "4", status=1)[0])

    def test_every_kind_can_be_scanned(self):
        candidate = self.write("candidate.yaml", *policy("*", "true"), policy("*", "true", name="owned")[0])
        done = self.admit("scan", "-p", candidate, "-o", "yaml", status=0)
        for kind in "Job", "Namespace", "ClusterRole", "Secret":
            self.assertIn(f"\nkind: {kind}\n", done.stdout)
        self.assertNotRegex(done.stdout, "correct-horse|Y29ycmVjdC1ob3JzZQ")

    def test_a_policy_for_updates_is_heard(self):
        on_update = policy("jobs", "false", name="update")
        on_update[0]["spec"]["matchConstraints"]["resourceRules"][0]["operations"] = ["UPDATE"]
        for others in [], policy("jobs", "true"):
            answers, _ = self.scan("-n", "default", "-p", self.write("candidate.yaml", *on_update, *others), status=1)
            self.assertEqual([(a["name"], a["operation"], a["allowed"]) for a in answers], [("batch", "UPDATE", False)])

    def test_nothing_to_judge_is_no_pass(self):
        self.assertIn("nothing to check", self.scan("-n", "default", status=2)[1])
