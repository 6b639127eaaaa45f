"""One small webhook, put behind both the real API server and `admit check --call-webhooks`."""

import base64
import json
import re
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cluster import HOST, Authority, ClusterTest, eventually, unused_port
from harness import manifest

GROUP = "admissionregistration.k8s.io/v1"


def patch(*operations):
    return {"patchType": "JSONPatch", "patch": base64.b64encode(json.dumps(operations).encode()).decode()}


def append(request, letter):
    trail = request["object"]["data"]["trail"] + letter
    return patch({"op": "replace", "path": "/data/trail", "value": trail})


# What the webhook answers, by the last part of its path.
ANSWERS = {
    "allow": lambda request: {"warnings": ["one", "one", "two"], "auditAnnotations": {"seen": "yes", "a b": "no"}},
    "deny": lambda request: {"allowed": False, "status": {"code": 409, "reason": "Conflict", "message": "no"}},
    "reason": lambda request: {"allowed": False, "status": {"code": 200, "reason": "Because"}},
    "silent": lambda request: {"allowed": False},
    "echo": lambda request: {"allowed": False, "status": {"message": json.dumps(
        {key: request[key] for key in ("kind", "resource", "requestKind", "name", "operation", "dryRun")})}},
    "uid": lambda request: {"uid": "other"},
    "a": lambda request: append(request, "a"),
    "b": lambda request: append(request, "b"),
    "unknown": lambda request: patch({"op": "add", "path": "/extra", "value": 1}),
    "mistyped": lambda request: patch({"op": "add", "path": "/immutable", "value": "yes"}),
    "missing": lambda request: patch({"op": "remove", "path": "/data/none"}),
    "invalid": lambda request: patch({"op": "add", "path": "/data/a b", "value": ""}),
    "untyped": lambda request: {"patch": append(request, "x")["patch"]},
    "slow": lambda request: time.sleep(2) or {},
}


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = review.pop("request")
        self.server.requests.append(request)
        name = self.path.partition("?")[0].rpartition("/")[2]
        if name.isdigit():
            status, kind, body = int(name), "text/plain", "out of order"
        else:
            review["response"] = {"uid": request["uid"], "allowed": True, **ANSWERS[name](request)}
            status, kind, body = 200, "application/json", json.dumps(review)
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """Callers hang up on the slow answer."""


# A case's webhooks: the phase, the answer, and what differs from the usual configuration.
CASES = {
    "allowed": [("Validating", "allow", {})],
    "denied": [("Validating", "allow", {}), ("Validating", "deny", {})],
    "denied-by-reason": [("Mutating", "reason", {})],
    "denied-silently": [("Validating", "silent", {})],
    "request": [("Validating", "echo", {})],
    "wrong-uid": [("Validating", "uid", {})],
    "wrong-uid-in-beta": [("Validating", "uid", {"admissionReviewVersions": ["v1beta1"]})],
    "in-order": [("Mutating", "a", {}), ("Mutating", "b", {})],
    "reinvoked": [("Mutating", "a", {"reinvocationPolicy": "IfNeeded"}), ("Mutating", "b", {})],
    "last-not-reinvoked": [("Mutating", "a", {}), ("Mutating", "b", {"reinvocationPolicy": "IfNeeded"})],
    "unknown-field": [("Mutating", "unknown", {})],
    "wrong-type": [("Mutating", "mistyped", {"failurePolicy": "Ignore"})],
    "bad-patch": [("Mutating", "missing", {"failurePolicy": "Ignore"})],
    "made-invalid": [("Mutating", "invalid", {})],
    "no-patch-type": [("Mutating", "untyped", {})],
    "validating-patch": [("Validating", "a", {})],
    "status-404": [("Validating", "404", {})],
    "status-500": [("Mutating", "500", {})],
    "ignored": [("Mutating", "500", {"failurePolicy": "Ignore"}), ("Validating", "uid", {"failurePolicy": "Ignore"})],
    "timeout": [("Validating", "slow", {"timeoutSeconds": 1})],
    "condition-false": [("Validating", "deny", {"matchConditions": [{"name": "c", "expression": "false"}]})],
    "condition-fails": [("Validating", "allow", {"matchConditions": [{"name": "c", "expression": "object.x == 1"}]})],
    "other-namespace": [("Validating", "deny", {"namespaceSelector": {"matchLabels": {"tier": "gold"}}})],
}


def subject(case):
    config = manifest("ConfigMap", case, data={"trail": ""})
    config["metadata"]["labels"] = {"case": case}
    return config


def without_uids(text):
    return re.sub(r"[0-9a-f-]{36}", "*", text)


class WebhookTest(ClusterTest):
    audit_rules = [{"level": "Metadata", "resources": [{"group": "", "resources": ["configmaps"]}]}]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.authority = Authority(cls.cluster.folder, "webhooks")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(*cls.authority.issue("gate", hosts=(f"IP:{HOST}", "DNS:gate.policy.svc")))
        cls.server = Server((HOST, 0), Webhook)
        cls.server.socket = tls.wrap_socket(cls.server.socket, server_side=True)
        cls.server.requests = []
        cls.url = f"https://{HOST}:{cls.server.server_port}"
        threading.Thread(target=cls.server.serve_forever, daemon=True).start()
        cls.addClassCleanup(cls.server.shutdown)

    def hook(self, case, index, answer, **changes):
        bundle = base64.b64encode(self.authority.certificate.read_bytes()).decode()
        hook = {"name": f"{case}.{index}.example.com", "admissionReviewVersions": ["v1"], "sideEffects": "None",
                "clientConfig": {"url": f"{self.url}/{answer}"}, "objectSelector": {"matchLabels": {"case": case}},
                "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["*"], "resources": ["configmaps"]}],
                **changes}
        hook["clientConfig"].setdefault("caBundle", bundle)
        return hook

    def configurations(self, cases):
        return [manifest(f"{phase}WebhookConfiguration", "gate", GROUP, webhooks=[
            self.hook(case, index, answer, **changes) for case, hooks in cases.items()
            for index, (own_phase, answer, changes) in enumerate(hooks) if own_phase == phase])
            for phase in ("Mutating", "Validating")]

    def send(self, case):
        return self.cluster.request("POST", "/api/v1/namespaces/default/configmaps?dryRun=All", subject(case))

    def logged_annotations(self, case):
        events = [json.loads(line) for line in self.cluster.audit_log.read_text().splitlines()]
        return [{key: text for key, text in event["annotations"].items() if "webhook.adm" in key or "example" in key}
                for event in events if event["objectRef"].get("name") == case and event["stage"] == "ResponseComplete"]

    def test_admit_gives_the_servers_answers(self):
        state = self.configurations(CASES)
        self.cluster.apply(*state)
        eventually(lambda: self.send("denied")[0] == 409 and self.send("denied-by-reason")[0] == 400)
        answers = self.answers("--kube-version", "1.34", "--call-webhooks", "--show-objects", "-p",
                               self.write("state.yaml", *state), self.write("m.yaml", *map(subject, CASES)), status=1)
        self.assertEqual(len(answers), len(CASES))
        for case, answer in zip(CASES, answers):
            with self.subTest(case):
                code, body = self.send(case)
                self.assertEqual(answer["allowed"], code == 201, body)
                if answer["allowed"]:
                    self.assertEqual(answer["object"]["data"], body["data"])
                else:
                    status = answer["status"]
                    self.assertEqual((status["code"], status.get("reason"), without_uids(status["message"])),
                                     (code, body.get("reason"), without_uids(body["message"])))
                logged = eventually(lambda: self.logged_annotations(case))
                self.assertEqual(answer.get("auditAnnotations", {}), logged[-1])
        self.assertEqual(answers[0]["warnings"], ["one", "two"])
        self.assertTrue(all(request["dryRun"] for request in self.server.requests))

    def check(self, hook, *options, status):
        state = self.write("state.yaml", manifest("ValidatingWebhookConfiguration", "gate", GROUP, webhooks=[hook]))
        return self.answers("-p", state, *options, self.write("m.yaml", subject("own")), status=status)[0]

    def test_nothing_is_called_without_the_flag(self):
        before = len(self.server.requests)
        answer = self.check(self.hook("own", 0, "deny"), status=0)
        self.assertIn("own.0.example.com", answer["notes"][0])
        self.assertEqual(len(self.server.requests), before)

    def test_a_service_is_reached_only_by_its_route(self):
        service = {"namespace": "policy", "name": "gate", "path": "/deny"}
        hook = self.hook("own", 0, "", clientConfig={"service": service})
        self.assertIn("--webhook-service policy/gate=", self.check(hook, "--call-webhooks", status=2)["error"])
        answer = self.check(hook, "--call-webhooks", "--webhook-service", f"policy/gate={self.url}", status=1)
        self.assertEqual(answer["status"]["code"], 409)

    def test_a_webhook_that_is_down_or_untrusted_fails_the_request(self):
        stranger = base64.b64encode(Authority(self.folder).certificate.read_bytes()).decode()
        for client in ({"url": f"https://{HOST}:{unused_port()}"}, {"url": f"{self.url}/allow", "caBundle": stranger}):
            answer = self.check(self.hook("own", 0, "", clientConfig=client), "--call-webhooks", status=1)
            self.assertIn("failed calling webhook", answer["status"]["message"])

    def test_configurations_are_validated_as_by_the_server(self):
        faults = [{"name": "short.com"}, {"sideEffects": "Some"}, {"sideEffects": None}, {"timeoutSeconds": 31},
                  {"admissionReviewVersions": ["v2", "v2", "V"]}, {"admissionReviewVersions": []}, {"rules": [{}]},
                  {"failurePolicy": "", "matchPolicy": "x", "reinvocationPolicy": "x"}, {"clientConfig": {}},
                  {"clientConfig": {"url": f"http://user@{HOST}/?a#b"}}, {"clientConfig": {"url": ":"}},
                  {"clientConfig": {"service": {"name": "", "namespace": "ns", "port": 0, "path": "/a//B"}}},
                  {"matchConditions": [{"name": "c", "expression": "params.a"}]},
                  {"objectSelector": {"matchLabels": {"a b": "c d"}}}]
        objects = [manifest("MutatingWebhookConfiguration", f"fault-{index}", GROUP,
                            webhooks=[self.hook("own", 0, "allow", **fault)] * 2) for index, fault in enumerate(faults)]
        answers = self.answers("--kube-version", "1.34", self.write("m.yaml", *objects), status=1)
        for fault, sent, answer in zip(faults, objects, answers, strict=True):
            _, body = self.cluster.request("POST", f"/apis/{GROUP}/mutatingwebhookconfigurations?dryRun=All", sent)
            statuses = answer["status"], body
            ours, theirs = ({cause["field"] for cause in status["details"]["causes"]} for status in statuses)
            self.assertEqual(ours, theirs, fault)
