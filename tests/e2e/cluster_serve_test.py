"""kubectl, through a real API server, into `admit serve --live` with the chart's RBAC and webhooks."""

import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from chart import CHART, ChartTest, render
from cluster import eventually, program
from harness import deployment, manifest, namespace, policy
from webhook import ADD_LABEL, freeze, mutation, review

WIDGETS = manifest("CustomResourceDefinition", "widgets.example.com", "apiextensions.k8s.io/v1", spec={
    "group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
    "versions": [{"name": "v1", "served": True, "storage": True,
                  "subresources": {"scale": {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.n"}},
                  "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}}]})


class Serve(ChartTest):
    audit_rules = [{"level": "Metadata", "resources": [{"group": "", "resources": ["configmaps"]}]}]
    values = {"policies": {"unused.yaml": ""}}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cluster.apply(namespace("shop", tier="production"), namespace("lab"), WIDGETS)

    def setUp(self):
        super().setUp()
        noted = policy("configmaps", "!has(object.data)", name="noted", actions=["Warn", "Audit"])
        self.write("policies.yaml", *mutation("deployments", ADD_LABEL), *noted)
        self.arguments = "-p", self.folder / "policies.yaml"
        self.server = self.serve(*self.arguments)

    def kubectl(self, *arguments, documents=(), **options):
        return self.cluster.kubectl(*arguments, documents=documents, check=False, **options)

    def try_apply(self, document, *arguments, **options):
        return self.kubectl("apply", "-f", "-", *arguments, documents=[document], **options)

    def assert_refused(self, done, cause):
        self.assertNotEqual(done.returncode, 0)
        self.assertIn(cause, done.stderr)

    def open_window(self, window):
        self.addCleanup(self.kubectl, "delete", "cw", window["metadata"]["name"], "--ignore-not-found")
        self.cluster.apply(window)
        eventually(lambda: self.server.metric('change_windows{state="valid"}'))

    def test_a_window_from_creation_to_removal(self):
        self.cluster.apply(deployment(labels={"team": "a"}), deployment("other"))
        window = freeze(target={"apiVersion": "apps", "kind": "Deployment", "selector": {"matchLabels": {"team": "a"}}},
                        audience={"exclude": [{"kind": "Group", "name": "on-call"}]})
        window["spec"]["config"] = {"admission": {"warnings": [
            {"name": "note", "targets": ["all"], "operations": ["UPDATE"], "when": "Active", "message": "mind it"}]}}
        self.open_window(window)
        changed = deployment(replicas=2, labels={"team": "a"})
        for done in (self.try_apply(changed), self.try_apply(changed, "--dry-run=server"),
                     self.kubectl("scale", "deployment/web", "-n", "shop", "--replicas=3"),
                     self.kubectl("delete", "deployment/web", "-n", "shop")):
            self.assert_refused(done, "denied the request: web is frozen")
        self.cluster.kubectl("scale", "deployment/other", "-n", "shop", "--replicas=3")
        self.cluster.apply(deployment(namespace="lab", labels={"team": "a"}))

        rules = [{"apiGroups": ["apps"], "resources": ["deployments"], "verbs": ["*"]}]
        excused = self.try_apply(changed, kubeconfig=self.cluster.user("pager", rules, groups=["on-call"]))
        self.assertEqual((excused.returncode, excused.stderr), (0, "Warning: mind it\n"))

        self.cluster.kubectl("label", "namespace", "lab", "tier=production")
        eventually(lambda: self.kubectl("delete", "deployment/web", "-n", "lab", "--dry-run=server").returncode)
        self.cluster.kubectl("label", "namespace", "lab", "tier-")

        self.cluster.kubectl("patch", "cw", "freeze", "--subresource=status", "--type=merge", "-p",
                             '{"status": {"active": true}}')
        self.cluster.kubectl("delete", "cw", "freeze")
        eventually(lambda: self.kubectl("delete", "deployment/web", "-n", "shop").returncode == 0)
        self.assertEqual(len(self.server.logged("ChangeWindow compiled")), 1)

    def test_policies_mutate_warn_and_audit(self):
        stored = self.try_apply(deployment("mutated"), "-o", "json")
        self.assertEqual(json.loads(stored.stdout)["metadata"]["labels"], {"stamped": "yes"})
        created = self.cluster.kubectl("create", "configmap", "noted", "-n", "shop", "--from-literal=a=b")
        self.assertIn("Warning: Validation failed for ValidatingAdmissionPolicy 'noted'", created.stderr)
        key = "validate.admit.local/validation.policy.admission.k8s.io_validation_failure"
        eventually(lambda: key in self.cluster.audit_log.read_text())

    def test_the_scale_of_a_custom_resource(self):
        self.cluster.kubectl("apply", "-n", "shop", "-f", "-",
                             documents=[manifest("Widget", "w", "example.com/v1", spec={"replicas": 1})])
        scale = "scale", "widget/w", "-n", "shop", "--replicas=2"
        self.open_window(freeze(target={"apiVersion": "example.com", "kind": "Widget"}))
        self.assert_refused(self.kubectl(*scale), "could not be read")
        self.cluster.kubectl("create", "clusterrole", "widgets", "--verb=get", "--resource=widgets.example.com")
        self.cluster.kubectl("create", "clusterrolebinding", "widgets", "--clusterrole=widgets",
                             "--serviceaccount=admit:admit")
        eventually(lambda: "w is frozen" in self.kubectl(*scale).stderr)

    def test_invalid_windows(self):
        broken = freeze(message="{{")
        self.assert_refused(self.try_apply(broken), "spec.admission[0].message")
        self.remove_webhooks()
        eventually(lambda: self.try_apply(broken).returncode == 0)
        self.addCleanup(self.kubectl, "delete", "cw", "freeze")
        self.install_webhooks()
        eventually(lambda: "it is invalid" in self.try_apply(deployment("any"), "--dry-run=server").stderr)
        self.cluster.apply(freeze(operations=["DELETE"]))
        eventually(lambda: self.try_apply(deployment("any"), "--dry-run=server").returncode == 0)

    def test_a_rotated_certificate_and_a_killed_admit(self):
        self.open_window(freeze())
        for fresh, served in zip(self.cluster.authority.issue("rotated"), self.pair):
            shutil.copy(fresh, served)
        eventually(lambda: self.server.served_certificate() == "rotated")
        self.assert_refused(self.try_apply(deployment("new")), "new is frozen")

        self.server.kill()
        self.assert_refused(self.try_apply(deployment("new", namespace="lab")), "failed calling webhook")
        lease = manifest("Lease", "leader", "coordination.k8s.io/v1")
        event = manifest("Event", "news", involvedObject={"namespace": "shop"})
        self.cluster.kubectl("apply", "-n", "shop", "-f", "-", documents=[lease, event])
        self.cluster.apply(deployment(namespace="admit"), deployment(namespace="kube-system"))
        self.cluster.kubectl("delete", "cw", "freeze", "--dry-run=server")
        node = manifest("Node", "joining")
        self.assert_refused(self.try_apply(node), "failed calling webhook")
        kubelet = "--as=n", "--as-group=system:nodes", "--as-group=system:masters"
        self.assertEqual(self.try_apply(node, *kubelet).returncode, 0)

        self.serve(*self.arguments)
        self.assert_refused(self.try_apply(deployment("new")), "new is frozen")

    def test_an_api_server_that_goes_away(self):
        self.open_window(freeze(matchConditions=[{"name": "named", "expression": "request.name != 'free'"}]))
        self.cluster.stop_api_server()
        eventually(lambda: not self.server.metric('watch_connected{resource="changewindows"}'))
        self.assertTrue(self.server.is_ready())
        self.assertEqual(self.server.ask(review(deployment()))["status"]["code"], 403)
        self.assertTrue(self.server.ask(review(deployment(namespace="lab")))["allowed"])
        self.assertEqual(self.server.ask(review(deployment(namespace="unseen")))["status"]["code"], 503)

        latecomer = self.start_webhook()
        self.assertFalse(latecomer.is_ready())
        self.assertEqual(latecomer.ask(review(deployment("free")))["status"]["code"], 503)
        for sent in deployment(namespace="kube-system"), freeze():
            self.assertTrue(latecomer.ask(review(sent))["allowed"])

        self.cluster.start_api_server()
        eventually(latecomer.is_ready)
        eventually(lambda: "new is frozen" in self.try_apply(deployment("new"), "--dry-run=server").stderr)
        self.cluster.kubectl("delete", "cw", "freeze")
        eventually(lambda: self.try_apply(deployment("new"), "--dry-run=server").returncode == 0)

    def test_a_fetch_holds_up_nothing_and_keeps_to_the_timeout(self):
        self.open_window(freeze())
        with self.cluster.api_server_paused(), ThreadPoolExecutor() as pool:
            started = time.monotonic()
            waiting = pool.submit(self.server.ask, review(deployment(namespace="unseen")), "/validate?timeout=4s")
            eventually(lambda: self.server.metric("slow_requests_total") > 1)
            self.assertEqual(self.server.ask(review(deployment()))["status"]["code"], 403)
            self.assertFalse(waiting.done())
            self.assertEqual(waiting.result()["status"]["code"], 503)
            self.assertLess(time.monotonic() - started, 4)

    def test_the_chart(self):
        subprocess.run([program("helm"), "lint", "--strict", "--quiet", CHART], check=True)
        pem = self.cluster.authority.certificate.read_text()
        for certificates in {}, {"certManager": True}, {"existingSecret": "own", "caBundle": pem, "clientCA": pem}:
            objects = render({**self.values, "certificates": certificates})
            ours = [each for each in objects if not each["apiVersion"].startswith("cert-manager")]
            self.assertEqual(len(objects) - len(ours), 4 if "certManager" in certificates else 0)
            done = self.cluster.kubectl("apply", "--dry-run=server", "-f", "-", documents=ours)
            self.assertEqual(done.stderr, "")
        columns = self.cluster.kubectl("get", "crd", "changewindows.addons.projectcapsule.dev", "-o",
                                       "jsonpath={..additionalPrinterColumns[*].name}")
        self.assertEqual(columns.stdout, "Ready State Next Transition Age")

    def test_the_crd_keeps_every_field(self):
        subjects = [{"kind": "ServiceAccount", "name": "robot", "namespace": "shop"}]
        window = freeze(action="Deny", when="Inactive", audience={"include": subjects, "exclude": subjects})
        step = {"apply": {"subresource": "scale", "force": True, "template": "spec: {replicas: 0}"}}
        window["spec"]["schedules"][0]["timeZone"] = "Asia/Tokyo"
        window["spec"] |= {
            "namespaceSelectors": [{"matchExpressions": [{"key": "a", "operator": "In", "values": ["b"]}]}],
            "serviceAccount": {"namespace": "shop", "name": "robot"},
            "actions": [{"name": "sleep", "targets": ["all"], "onStart": step, "onEnd": step,
                         "capture": {"replicas": {"subresource": "scale", "path": "/spec/replicas"}}}],
            "config": {"admission": {"warnings": [{"name": "soon", "targets": ["all"], "operations": ["UPDATE"],
                                                   "when": "BeforeStart", "within": "2h", "message": "soon"}]}}}
        stored = self.cluster.kubectl("create", "--dry-run=server", "-o", "json", "-f", "-", documents=[window])
        self.assertEqual(json.loads(stored.stdout)["spec"], window["spec"])
