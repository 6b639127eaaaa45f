"""The actions of ChangeWindows on a real API server, with the chart's RBAC and webhooks."""

import base64
import json
import time

import yaml

from chart import ChartTest, render
from cluster import RBAC, eventually
from harness import ROOT, deployment, manifest, namespace
from webhook import WINDOWS, freeze

EXAMPLE, *EXAMPLE_RBAC = yaml.safe_load_all((ROOT / "examples/change-windows/after-hours.yaml").read_text())
EXECUTOR = "system:serviceaccount:default:after-hours"
FINALIZER = "addons.projectcapsule.dev/restore"
WIDGETS = manifest("CustomResourceDefinition", "widgets.example.com", "apiextensions.k8s.io/v1", spec={
    "group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
    "versions": [{"name": "v1", "served": True, "storage": True,
                  "subresources": {"scale": {"specReplicasPath": ".spec.size", "statusReplicasPath": ".status.size"}},
                  "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}}]})


def step(template, **apply):
    return {"apply": {"template": template, **apply}}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


class Actions(ChartTest):
    values = {"rbac": {"executors": [EXAMPLE["spec"]["serviceAccount"]]}}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cluster.apply(*EXAMPLE_RBAC, WIDGETS)

    def setUp(self):
        """Each test has a namespace and a window of its own, both named `self.name`."""
        super().setUp()
        self.name = self._testMethodName.removeprefix("test_").replace("_", "-")[:40].strip("-")
        self.cluster.apply(namespace(self.name))

    def serve(self):
        server = super().serve()
        self.addCleanup(self.cluster.kubectl, "delete", "cw", "--all", "--timeout=30s")
        return server

    def window(self, seconds=3600, name=None, **spec):
        """The example, open from this minute until `seconds` from now."""
        now = time.gmtime()
        schedule = {"name": "now", "cron": f"{now.tm_min} {now.tm_hour} * * *", "duration": f"{now.tm_sec + seconds}s"}
        selectors = [{"matchLabels": {"kubernetes.io/metadata.name": self.name}}]
        return manifest("ChangeWindow", name or self.name, WINDOWS,
                        spec={**EXAMPLE["spec"], "schedules": [schedule], "namespaceSelectors": selectors, **spec})

    def create(self, **replicas):
        self.cluster.apply(*(deployment(name, count, self.name) for name, count in replicas.items()))

    def allow(self, group, *resources):
        rules = [{"apiGroups": [group], "resources": list(resources), "verbs": ["get", "list", "patch"]}]
        self.cluster.kubectl("apply", "-n", self.name, "-f", "-", documents=[
            manifest("Role", "executor", RBAC, rules=rules),
            manifest("RoleBinding", "executor", RBAC, subjects=[{"kind": "User", "name": EXECUTOR}],
                     roleRef={"kind": "Role", "name": "executor"})])

    def get(self, api, resource, name=""):
        return self.cluster.request("GET", f"{api}/namespaces/{self.name}/{resource}/{name}")[1]

    def replicas(self):
        listed = self.get("/apis/apps/v1", "deployments")["items"]
        return {each["metadata"]["name"]: each["spec"]["replicas"] for each in listed}

    def stored(self, name=None):
        code, window = self.cluster.request("GET", f"/apis/{WINDOWS}/changewindows/{name or self.name}")
        return window if code == 200 else None

    def condition(self, kind, reason, name=None):
        """Waits for the reason, and gives the condition's message."""
        def message():
            conditions = self.stored(name).get("status", {}).get("conditions", [])
            return "".join(each["message"] for each in conditions if (each["type"], each["reason"]) == (kind, reason))
        return eventually(message)

    def journals(self):
        listed = self.cluster.request("GET", "/api/v1/namespaces/admit/secrets?fieldSelector=type=admit/journal")[1]
        return [each["metadata"]["name"] for each in listed["items"]]

    def events(self):
        listed = self.cluster.request("GET", "/api/v1/namespaces/default/events")[1]["items"]
        listed.sort(key=lambda event: int(event["metadata"]["resourceVersion"]))
        return [each for each in listed if each["involvedObject"]["name"] == self.name]

    def delete_window(self, name=None):
        self.cluster.kubectl("delete", "cw", name or self.name, "--timeout=60s")
        eventually(lambda: f"journal.{name or self.name}" not in self.journals())

    def refusal(self, *arguments, **options):
        return self.cluster.kubectl("-n", self.name, *arguments, check=False, **options).stderr

    def test_a_night_with_a_crash(self):
        first = self.start_webhook()
        eventually(lambda: first.metric("leader"))
        second = self.serve()
        self.create(web=3, idle=0, replaced=4, deleted=2)
        self.cluster.apply(self.window(seconds=20))
        self.condition("Active", "Active")
        self.assertEqual(self.replicas(), {"web": 0, "idle": 0, "replaced": 0, "deleted": 0})
        stored = self.stored()
        self.assertEqual((stored["metadata"]["finalizers"], stored["status"]["pendingResources"]), ([FINALIZER], 4))
        self.assertEqual(second.metric("leader"), 0)
        first.kill()

        self.assertIn("web sleeps until", self.refusal("scale", "deployment/web", "--replicas=1"))
        self.assertIn("web sleeps until", self.refusal("scale", "deployment/web", "--replicas=1", "--as", EXECUTOR))
        self.assertIn("spec: Forbidden: cannot be changed while",
                      self.refusal("patch", "cw", self.name, "--type=merge", "-p", '{"spec": {"admission": null}}'))
        self.cluster.kubectl("delete", "-n", self.name, "deployment/replaced", "deployment/deleted")
        self.create(replaced=7, late=5)

        self.condition("Active", "Finished")
        self.assertEqual(self.replicas(), {"web": 3, "idle": 0, "replaced": 7, "late": 5})
        self.assertEqual((self.stored()["metadata"].get("finalizers"), self.journals()), (None, []))
        eventually(lambda: [each["reason"] for each in self.events()] == ["Active", "Finished"])
        eventually(lambda: second.metric('action_writes_total{result="restored"}') == 2)
        self.assertRegex(self.cluster.kubectl("get", "cw", self.name).stdout, r"True +Finished +\d{4}-")
        self.delete_window()

    def test_deletion_restores_unless_another_window_blocks(self):
        server = self.serve()
        self.create(web=3)
        self.cluster.apply(self.window())
        eventually(lambda: self.replicas() == {"web": 0})
        self.cluster.kubectl("delete", "secret", "-n", "admit", f"journal.{self.name}", "--wait=false")
        other = freeze("other")
        other["spec"]["namespaceSelectors"] = [{}]
        self.cluster.apply(other)
        eventually(lambda: server.metric('change_windows{state="valid"}') == 2)

        self.cluster.kubectl("delete", "cw", self.name, "--wait=false")
        self.assertIn("web is frozen", self.condition("Ready", "WriteFailed"))
        self.condition("Active", "Finishing")
        self.assertEqual(self.replicas(), {"web": 0})
        self.delete_window("other")
        eventually(lambda: not self.stored() and not self.journals())
        self.assertEqual(self.replicas(), {"web": 3})

    def test_a_field_conflict(self):
        self.serve()
        self.create(web=3)
        action = {**EXAMPLE["spec"]["actions"][0], "onStart": step("spec: {replicas: 0}", subresource="scale")}
        self.cluster.apply(self.window(actions=[action], admission=[]))
        self.assertRegex(self.condition("Ready", "FieldConflict"), f"Deployment {self.name}/web: .*spec.replicas")
        version = self.stored()["metadata"]["resourceVersion"]
        time.sleep(3)  # for a retry or two, which must not write the same status again
        self.assertEqual(self.stored()["metadata"]["resourceVersion"], version)
        self.cluster.kubectl("scale", "-n", self.name, "deployment/web", "--replicas=6")
        self.delete_window()
        self.assertEqual(self.replicas(), {"web": 6})

    def test_two_windows_on_one_field(self):
        self.serve()
        self.create(web=3)
        self.cluster.apply(self.window(admission=[]))
        eventually(lambda: self.replicas() == {"web": 0})
        self.cluster.apply(self.window(name="second", admission=[]))
        self.assertIn(f"ChangeWindow {self.name} has yet to restore it", self.condition("Ready", "Waiting", "second"))
        self.delete_window()
        self.condition("Ready", "Ready", "second")
        self.assertEqual(self.replicas(), {"web": 0})
        self.delete_window("second")
        self.assertEqual(self.replicas(), {"web": 3})

    def test_a_custom_resource_whose_window_is_forced_away(self):
        self.serve()
        self.allow("example.com", "widgets", "widgets/scale")
        self.cluster.kubectl("apply", "-n", self.name, "-f", "-",
                             documents=[manifest("Widget", "gear", "example.com/v1", spec={"size": 4})])
        action = {**EXAMPLE["spec"]["actions"][0], "onStart": step("spec: {size: 0}", force=True),
                  "onEnd": step("spec: {size: {{ .captured.replicas }}}")}
        window = self.window(targets=[{"name": "workloads", "apiVersion": "example.com/v1", "kind": "Widget"}],
                             actions=[action])
        plan = self.admit("windows", "--plan", "--live", "-o", "json", "-p", self.write("new.yaml", window), status=0)
        [entry] = json.loads(plan.stdout)["entries"]
        self.assertEqual((entry["name"], entry["onEnd"]), ("gear", {"patch": {"spec": {"size": 4}}}))
        self.cluster.apply(window)
        self.condition("Active", "Active")
        self.assertEqual(self.get("/apis/example.com/v1", "widgets", "gear")["spec"], {"size": 0})
        self.cluster.kubectl("patch", "cw", self.name, "--type=merge", "-p", '{"metadata": {"finalizers": []}}')
        self.delete_window()
        self.assertEqual(self.get("/apis/example.com/v1", "widgets", "gear")["spec"], {"size": 4})

    def test_the_values_of_a_secret_stay_in_the_journal(self):
        server = self.serve()
        self.allow("", "secrets")
        self.cluster.kubectl("create", "secret", "generic", "key", "-n", self.name, "--from-literal=word=swordfish")
        capture = {"word": {"path": "/data/word"}}
        self.cluster.apply(self.window(admission=[], targets=[{"name": "all", "kind": "Secret"}], actions=[
            {"name": "blank", "targets": ["all"], "capture": capture, "onStart": step("data: {word: ''}", force=True),
             "onEnd": step("data: {word: {{ .captured.word }}}")},
            {"name": "invalid", "targets": ["all"], "capture": capture,
             "onStart": step("metadata: {labels: {a: '?{{ .captured.word }}'}}")}]))
        self.assertIn("HTTP 422", self.condition("Ready", "WriteFailed"))
        self.assertEqual(self.get("/api/v1", "secrets", "key")["data"], {"word": ""})
        eventually(lambda: len(self.events()) == 2)
        self.assertNotIn(encoded("swordfish"), json.dumps([self.stored(), self.events(), server.log_text()]))
        self.delete_window()
        self.assertEqual(self.get("/api/v1", "secrets", "key")["data"], {"word": encoded("swordfish")})

    def test_an_executor_that_the_chart_does_not_name(self):
        self.assertNotIn("impersonate", json.dumps(render({})))
        self.serve()
        self.create(web=3)
        self.cluster.apply(self.window(serviceAccount={"namespace": "default", "name": "other"}))
        self.assertIn("cannot impersonate", self.condition("Ready", "CaptureFailed"))
        self.assertEqual((self.replicas(), self.journals()), ({"web": 3}, []))
        self.cluster.apply(self.window())
        eventually(lambda: self.replicas() == {"web": 0})
        self.delete_window()
