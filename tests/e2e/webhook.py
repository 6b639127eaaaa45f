"""A running `admit serve` on 127.0.0.1, and the reviews and objects that its tests share."""

import json
import signal
import ssl
import subprocess
import tempfile
from http.client import HTTPSConnection

from cluster import HOST, eventually
from harness import ADMIT, manifest

WINDOWS = "addons.projectcapsule.dev/v1alpha1"


class Webhook:
    """Serves with `pair`, a certificate and key from `authority`, until it is stopped or killed."""

    def __init__(self, authority, pair, *arguments, port=0):
        self._log = tempfile.TemporaryFile("a+")
        self.tls = ssl.create_default_context(cafile=authority.certificate)
        self.process = subprocess.Popen([ADMIT, "serve", "--listen", f"{HOST}:{port}", "--tls-cert", pair[0],
                                         "--tls-key", pair[1], *arguments], stderr=self._log)
        self.port = int(eventually(self._announcement)["port"])

    def _announcement(self):
        assert self.process.poll() is None, self.log_text()
        return next(iter(self.logged("serving")), None)

    def log_text(self):
        with open(f"/proc/self/fd/{self._log.fileno()}") as log:
            return log.read()

    def logged(self, message):
        return [line for line in map(json.loads, self.log_text().splitlines()) if message in line["message"]]

    def connect(self, timeout=60):
        return HTTPSConnection(HOST, self.port, context=self.tls, timeout=timeout)

    def call(self, method, path, body=None, timeout=60):
        """The status and the body, over a new connection."""
        client = self.connect(timeout)
        try:
            client.request(method, path, body)
            answer = client.getresponse()
            return answer.status, answer.read().decode()
        finally:
            client.close()

    def ask(self, sent, path="/validate"):
        """The `response` to a review."""
        status, text = self.call("POST", path, json.dumps(sent))
        assert status == 200, text
        answer = json.loads(text)
        assert (answer["apiVersion"], answer["kind"]) == (sent["apiVersion"], sent["kind"])
        assert answer["response"]["uid"] == sent["request"]["uid"]
        return answer["response"]

    def is_ready(self):
        return self.call("GET", "/readyz")[0] == 200

    def metric(self, series):
        lines = self.call("GET", "/metrics")[1].splitlines()
        return next(float(line.split()[-1]) for line in lines if line.startswith(f"admit_{series} "))

    def served_certificate(self):
        client = self.connect()
        client.connect()
        with client.sock:
            return dict(client.sock.getpeercert()["subject"][0])["commonName"]

    def stop(self):
        """Ends it gracefully, which is when a sanitizer would speak up."""
        self.process.send_signal(signal.SIGTERM)
        try:
            assert self.process.wait(60) in (0, -signal.SIGKILL), self.log_text()[-5000:]
        finally:
            self.kill()
            self._log.close()

    def kill(self):
        self.process.kill()
        self.process.wait()


def review(sent, operation="CREATE", **request):
    group, _, version = sent["apiVersion"].rpartition("/")
    named = {"group": group, "version": version}
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
        "uid": "a-uid", "kind": {**named, "kind": sent["kind"]}, "operation": operation,
        "resource": {**named, "resource": sent["kind"].lower() + "s"}, "name": sent["metadata"]["name"],
        "namespace": sent["metadata"].get("namespace", ""), "userInfo": {"username": "dev"}, "object": sent, **request}}


def freeze(name="freeze", target=None, **entry):
    """A ChangeWindow that is always open, on namespaces with tier=production."""
    return manifest("ChangeWindow", name, WINDOWS, spec={
        "namespaceSelectors": [{"matchLabels": {"tier": "production"}}],
        "schedules": [{"name": "always", "cron": "0 * * * *", "duration": "2h"}],
        "targets": [{"name": "all", **(target or {"apiVersion": "apps/v1", "kind": "Deployment"})}],
        "admission": [{"name": "stop", "targets": ["all"], "operations": ["CREATE", "UPDATE", "DELETE"],
                       "subresources": ["", "scale"], "message": "{{ .target.metadata.name }} is frozen", **entry}]})


def mutation(resource, *mutations, versions=("*",), name="change"):
    """A MutatingAdmissionPolicy and its binding. An expression that starts with [ is a JSON Patch."""
    group = "admissionregistration.k8s.io/v1beta1"
    rule = {"apiGroups": ["*"], "apiVersions": list(versions), "operations": ["CREATE"], "resources": [resource]}
    steps = [{"patchType": "JSONPatch", "jsonPatch": {"expression": text}} if text.startswith("[") else
             {"patchType": "ApplyConfiguration", "applyConfiguration": {"expression": text}} for text in mutations]
    return (manifest("MutatingAdmissionPolicy", name, group, spec={
                "matchConstraints": {"resourceRules": [rule]}, "reinvocationPolicy": "Never", "mutations": steps}),
            manifest("MutatingAdmissionPolicyBinding", name, group, spec={"policyName": name}))


ADD_LABEL = "Object{metadata: Object.metadata{labels: {'stamped': 'yes'}}}"
