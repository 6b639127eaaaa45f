"""`admit serve` without a cluster: reviews, HTTP, reloading and shutting down."""

import base64
import json
import os
import re
import resource
import signal
import socket
import ssl
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from cluster import HOST, Authority, eventually
from harness import AdmitTest, deployment, manifest, namespace, policy
from webhook import ADD_LABEL, Webhook, freeze, mutation, review

AT_MOST_FIVE = policy("deployments", {"expression": "object.spec.replicas <= 5", "message": "at most five"})


class ServeTest(AdmitTest):
    def setUp(self):
        super().setUp()
        self.authority = Authority(self.folder)
        self.pair = self.authority.issue("first")

    def serve(self, *documents, arguments=()):
        self.write("state/all.yaml", *documents)
        server = Webhook(self.authority, self.pair, "-p", self.folder / "state", *arguments)
        self.addCleanup(server.stop)
        return server


class Reviews(ServeTest):
    def patch(self, server, sent):
        answer = server.ask(review(sent), "/mutate")
        self.assertEqual((answer["allowed"], answer.get("patchType")), (True, "JSONPatch"), answer)
        return json.loads(base64.b64decode(answer["patch"]))

    def test_denials_warnings_and_annotations(self):
        noted = policy("deployments", "object.spec.replicas > 1", name="n" * 70, actions=["Warn", "Audit"])
        noted[0]["spec"]["auditAnnotations"] = [{"key": "count", "valueExpression": "string(object.spec.replicas)"}]
        server = self.serve(*AT_MOST_FIVE, *noted)
        refused = server.ask(review(deployment(replicas=987654)))
        self.assertEqual((refused["allowed"], refused["status"]["code"]), (False, 422))
        self.assertRegex(refused["status"]["message"], "denied request: at most five$")
        allowed = server.ask(review(deployment()))
        self.assertEqual((allowed["allowed"], len(allowed["warnings"])), (True, 1))
        self.assertEqual(len(allowed["auditAnnotations"]), 2)
        for key in allowed["auditAnnotations"]:
            self.assertRegex(key, r"^\w[\w.-]{,61}\w$")
        self.assertEqual(server.ask(review(deployment()), "/mutate"), {"uid": "a-uid", "allowed": True})
        self.assertEqual(server.metric('decisions_total{webhook="validate",decision="denied"}'), 1)
        self.assertEqual(server.metric('decision_duration_seconds_bucket{le="+Inf"}'), 3)
        self.assertEqual([line["policy"] for line in server.logged("refused")], ["rule"])
        self.assertNotIn("987654", server.log_text())

    def test_objects_are_judged_as_sent(self):
        server = self.serve(*policy("*", "object.spec.future == 1 && !has(object.spec.strategy)"))
        newer = deployment(replicas=-1)
        newer["spec"]["future"] = 1
        for sent in newer, manifest("Novelty", "n", "apps/v9", spec={"future": 1}):
            self.assertEqual(server.ask(review(sent)), {"uid": "a-uid", "allowed": True})

    def test_a_patch_holds_the_mutations_alone(self):
        sidecar = ("Object{spec: Object.spec{template: Object.spec.template{spec: Object.spec.template.spec{"
                   "containers: [Object.spec.template.spec.containers{name: 'proxy', image: 'p'}]}}}}")
        server = self.serve(*mutation("deployments", sidecar, "[JSONPatch{op: 'add', path: '/spec/new', value: 2}]"))
        sent = deployment()
        sent["spec"]["future"] = sent["spec"]["template"]["spec"]["containers"][0]["future"] = {"a": []}
        self.assertEqual(self.patch(server, sent), [
            {"op": "add", "path": "/spec/template/spec/containers/1", "value": {"name": "proxy", "image": "p"}},
            {"op": "add", "path": "/spec/new", "value": 2}])

    def test_mutating_an_unknown_kind_or_another_version(self):
        schema = {"openAPIV3Schema": {"type": "object"}}
        outdated = manifest("CustomResourceDefinition", "things.example.com", "apiextensions.k8s.io/v1", spec={
            "group": "example.com", "scope": "Cluster", "names": {"kind": "Thing", "plural": "things"},
            "versions": [{"name": v, "served": True, "storage": v == "v1", "schema": schema} for v in ("v1", "v2")]})
        server = self.serve(outdated, *mutation("*", ADD_LABEL, versions=["v1"]))
        for kind, version in ("Thing", "v2"), ("Novelty", "v1"):
            sent = manifest(kind, "n", f"example.com/{version}", spec={"future": [1]})
            self.assertEqual(self.patch(server, sent),
                             [{"op": "add", "path": "/metadata/labels", "value": {"stamped": "yes"}}])

    def test_windows_and_missing_namespaces(self):
        state = freeze(), namespace("shop", tier="production"), namespace("own", tier="production")
        server = self.serve(*state, arguments=["--namespace", "own"])
        self.assertEqual(server.ask(review(deployment()))["status"]["message"], "web is frozen")
        self.assertTrue(server.ask(review(deployment(namespace="own")))["allowed"])
        elsewhere = review(deployment(namespace="unheard-of"))
        assumed = server.ask(elsewhere)
        self.assertTrue(assumed["allowed"])
        self.assertIn("assumed that it has no labels", assumed["warnings"][0])
        self.assertEqual(self.serve(*state, arguments=["--complete-state"]).ask(elsewhere)["status"]["code"], 503)

    def test_an_invalid_window_is_refused_but_can_be_removed(self):
        server = self.serve(*AT_MOST_FIVE)
        broken = freeze(targets=["missing"])
        self.assertIn("spec.admission[0].targets[0]", server.ask(review(broken))["status"]["message"])
        self.assertFalse(server.ask(review(broken, "UPDATE", oldObject=freeze()))["allowed"])
        for sent in (review(freeze(), "UPDATE", oldObject=broken), review(broken, "UPDATE", oldObject=broken),
                     review(broken, "DELETE", object=None, oldObject=broken)):
            self.assertTrue(server.ask(sent)["allowed"])

    def test_costly_and_large_reviews_leave_the_loop(self):
        rules = [policy("things", f"object.spec.all(a, object.spec.all(b, a + b >= -{n}))", name=f"n{n}")
                 for n in range(40)]
        server = self.serve(*(each for rule in rules for each in rule), arguments=["-j1"])

        def thing(count, padding=0):
            return review(manifest("Thing", "t", "example.com/v1", spec=[1] * count, padding="x" * padding))

        self.assertTrue(server.ask(thing(3))["allowed"])
        self.assertEqual(server.metric("slow_requests_total"), 0)
        self.assertTrue(server.ask(thing(50))["allowed"])
        self.assertTrue(server.ask(thing(3, padding=7 << 20))["allowed"])
        with ThreadPoolExecutor() as pool, closing(server.connect()) as client:
            client.connect()
            costly = pool.submit(server.ask, thing(2000))
            answered_meanwhile = 0
            while not costly.done():
                client.request("GET", "/metrics")
                answered_meanwhile += bool(re.search(rb"slow_requests_total 3\n.*_count 3\n",
                                                     client.getresponse().read(), re.DOTALL))
        self.assertGreater(answered_meanwhile, 1)
        self.assertIn("cost limit exceeded", costly.result()["status"]["message"])

    def test_a_request_that_needs_too_much_memory_is_refused(self):
        rules = [f"object.spec.map(a, object.text.substring(a + {n}).split('')).size() > 0" for n in range(8)]
        server = self.serve(*policy("things", *rules))
        answer = server.ask(review(manifest("Thing", "t", "example.com/v1", spec=[1] * 10, text="x" * 200_000)))
        self.assertEqual(answer["status"]["code"], 500)
        self.assertIn("out of memory", answer["status"]["message"])
        self.assertTrue(server.is_ready())


class Protocol(ServeTest):
    def exchange(self, server, data):
        with server.tls.wrap_socket(socket.create_connection((HOST, server.port), 30), server_hostname=HOST) as client:
            client.sendall(data)
            return b"".join(iter(lambda: client.recv(65536), b""))

    def test_bad_requests_get_a_4xx(self):
        server = self.serve(*AT_MOST_FIVE)
        good = review(deployment())
        bodies = ["", "{", "[" * 9999, "null", json.dumps({**good, "apiVersion": "admission.k8s.io/v1beta1"}),
                  json.dumps({**good, "request": 1}), json.dumps(review(deployment(), uid="")),
                  json.dumps(review(deployment(), "PATCH"))]
        self.assertEqual([server.call("POST", "/validate", body)[0] for body in bodies], [400] * len(bodies))
        self.assertEqual(server.call("POST", "/validate", b" " * (9 << 20))[0], 413)
        self.assertEqual(server.call("POST", "/validate", iter([b" " * (1 << 20)] * 9))[0], 413)
        self.assertEqual([server.call("GET", path)[0] for path in ("/validate", "/", "/healthz")], [405, 404, 200])
        self.assertRegex(self.exchange(server, b"nonsense\r\n\r\n"), b"^HTTP/1.1 400")
        self.assertRegex(self.exchange(server, b"GET / HTTP/1.1\r\nA: " + b"a" * 99999), b"^HTTP/1.1 431")
        self.assertTrue(server.ask(good)["allowed"])
        self.assertEqual(server.metric("buffered_bytes"), 0)

    def test_chunks_and_pipelining(self):
        server = self.serve(*AT_MOST_FIVE)
        body = json.dumps(review(deployment(replicas=6))).encode()
        chunked = b"POST /validate HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
        answers = self.exchange(server, chunked % (len(body), body) * 50 + b"HEAD /readyz HTTP/1.0\r\n\r\n")
        self.assertEqual((answers.count(b"HTTP/1.1 200"), answers.count(b"at most five")), (51, 50))
        self.assertTrue(answers.endswith(b"Connection: close\r\n\r\n"))

    def test_silent_and_greedy_clients_make_way(self):
        server = self.serve(*AT_MOST_FIVE, arguments=["-j1"])
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        with ExitStack() as stack:
            silent = [stack.enter_context(socket.create_connection((HOST, server.port), 30)) for _ in range(1030)]
            self.assertEqual(silent[0].recv(1), b"")
            greedy = [stack.enter_context(closing(server.connect())) for _ in range(10)]
            for count, client in enumerate(greedy):
                eventually(lambda: server.metric("buffered_bytes") == count * (7 << 20))
                client.request("POST", "/validate", b" " * (7 << 20), {"Content-Length": 8 << 20})
            with greedy[-1].getresponse() as answer:
                self.assertEqual((answer.status, answer.headers["Retry-After"]), (429, "1"))
            self.assertTrue(server.ask(review(deployment()))["allowed"])
            eventually(lambda: server.metric("connections") == 1)
        self.assertEqual(server.metric('dropped_connections_total{reason="timeout"}'), 9)

    def test_client_certificates(self):
        server = self.serve(*AT_MOST_FIVE, arguments=["--client-ca", self.authority.certificate])
        self.assertTrue(server.is_ready())
        self.assertEqual(server.call("POST", "/validate", "{}")[0], 403)
        server.tls.load_cert_chain(*self.authority.issue("client"))
        self.assertTrue(server.ask(review(deployment()))["allowed"])
        server.tls.load_cert_chain(*Authority(self.folder, "other").issue("stranger"))
        self.assertRaises((ssl.SSLError, ConnectionError), server.is_ready)

    def test_draining_finishes_what_has_begun(self):
        server = self.serve(*AT_MOST_FIVE, arguments=["--drain-delay", "1h"])
        body = json.dumps(review(deployment())).encode()
        with closing(server.connect()) as client:
            client.request("POST", "/validate", body[:9], {"Content-Length": len(body)})
            server.process.send_signal(signal.SIGTERM)
            eventually(lambda: not server.is_ready())
            self.assertTrue(server.ask(review(deployment()))["allowed"])
            server.process.send_signal(signal.SIGTERM)
            time.sleep(0.6)
            client.send(body[9:])
            answer = client.getresponse()
            self.assertEqual((answer.status, answer.headers["Connection"]), (200, "close"))
            answer.close()
        self.assertEqual(server.process.wait(30), 0)

    def test_bad_starts(self):
        files = "--tls-cert", self.pair[0], "--tls-key", self.pair[1]
        for arguments, cause in (
                (["--listen", HOST, *files], "expected HOST:PORT"),
                (["--listen", f"{HOST}:0"], "are required"),
                (["--listen", f"{HOST}:0", *files, "--tls-key", self.authority.key], "certificate's key"),
                (["--listen", f"{HOST}:0", *files, "--tls-cert", "missing"], "No such file"),
                (["--listen", f"{HOST}:0", *files, "-p", self.write("bad.yaml", *policy("pods", "1 +"))], "bad.yaml:")):
            self.assertIn(cause, self.admit("serve", *arguments, status=2).stderr)


class Reloading(ServeTest):
    def mount(self, version, files):
        """Changes a volume as the kubelet does."""
        volume = self.folder / "volume"
        for name, documents in files.items():
            self.write(f"volume/..{version}/{name}", *documents)
            if not (volume / name).is_symlink():
                (volume / name).symlink_to(f"..data/{name}")
        (volume / "..next").symlink_to(f"..{version}")
        os.replace(volume / "..next", volume / "..data")
        return volume

    def files(self, name, state):
        certificate, key = self.authority.issue(name)
        return {"tls.crt": [certificate.read_text()], "tls.key": [key.read_text()], "state.yaml": state}

    def test_swaps_drop_no_request_and_bad_files_change_nothing(self):
        volume = self.mount(1, self.files("one", AT_MOST_FIVE))
        server = Webhook(self.authority, (volume / "tls.crt", volume / "tls.key"), "-p", volume)
        self.addCleanup(server.stop)
        done = []

        def keep_asking():
            with closing(server.connect()) as client:
                while not done:
                    client.request("POST", "/validate", json.dumps(review(deployment(replicas=9))))
                    self.assertFalse(json.load(client.getresponse())["response"]["allowed"])

        with ThreadPoolExecutor() as pool:
            askers = [pool.submit(keep_asking) for _ in range(2)]
            try:
                self.mount(2, self.files("two", policy("deployments", "object.spec.replicas <= 2")))
                eventually(lambda: server.served_certificate() == "two")
                eventually(lambda: not server.ask(review(deployment(replicas=3)))["allowed"])
                self.mount(3, {**self.files("three", policy("deployments", "1 +")), "tls.key": ["no key"]})
                for source in "policy", "certificate":
                    eventually(lambda: server.metric(f'stale{{source="{source}"}}'))
            finally:
                done.append(True)
            for asker in askers:
                asker.result()
        self.assertEqual(server.served_certificate(), "two")
        self.assertFalse(server.ask(review(deployment(replicas=3)))["allowed"])
        self.assertEqual(server.metric('reloads_total{source="policy",result="failure"}'), 1)
        self.assertIn("state.yaml:", server.logged("reload failed")[0]["cause"])
        expiry = server.metric("certificate_expiry_timestamp_seconds")
        self.assertAlmostEqual(expiry - time.time(), 2 * 86400, delta=600)


if __name__ == "__main__":
    unittest.main()
