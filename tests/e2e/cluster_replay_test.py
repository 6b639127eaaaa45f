"""`admit replay` of a real API server's own audit log must give that server's answers."""

import json
import re

import yaml

from cluster import RBAC, ClusterTest, eventually
from harness import ROOT, manifest, policy

SECRET = "correct-horse"
DOCUMENTED_POLICY = yaml.safe_load(re.search("```yaml(.*?)```", (ROOT / "docs/replay.md").read_text(), re.S)[1])
WRITES = ("create", "update", "patch", "delete", "deletecollection")


def seen(key, expression):
    return {"key": key, "valueExpression": f"'%s'.format([{expression}])"}


def mirror():
    """A policy that writes what admission saw into the audit annotations, where it can be compared."""
    rule, binding = policy("*/*", name="mirror", actions=["Audit"])
    del rule["spec"]["validations"]
    rule["spec"]["matchConditions"] = [{"name": "shop", "expression": "request.?namespace.orValue('') == 'shop'"}]
    rule["spec"]["auditAnnotations"] = [
        seen("request", "[request.operation, request.kind.kind, request.dryRun, request.userInfo.username, "
                        "request.userInfo.groups, request.options == null ? 'none' : request.options]"),
        *(seen(name.lower(), f"{name} == null ? dyn('none') : dyn([{name}.?spec.orValue(0), {name}.?status.orValue(0), "
               f"{name}.?metadata.labels.orValue(0), {name}.?metadata.finalizers.orValue(0), "
               f"{name}.?metadata.generation.orValue(0), {name}.?command.orValue(0), {name}.?stdout.orValue(0)])")
          for name in ("object", "oldObject"))]
    return rule, binding


def only(operations, pair):
    pair[0]["spec"]["matchConstraints"]["resourceRules"][0]["operations"] = operations
    return pair


WRITING = ["CREATE", "UPDATE"]
POLICIES = [
    *mirror(),
    *only(WRITING, policy("deployments", "object.spec.template.spec.containers.all(c, !c.image.endsWith(':latest'))",
                          "has(object.metadata.labels.team)", "object.spec.replicas <= 5", name="workloads")),
    *policy("deployments/scale", "object.spec.?replicas.orValue(0) <= 2 * oldObject.spec.replicas", name="doubling"),
    *only(["DELETE"], policy("*", "!has(oldObject.metadata.labels) || !('keep' in oldObject.metadata.labels)",
                             name="keep")),
    *policy("configmaps", "request.userInfo.username != 'intern'", name="interns"),
    *only(WRITING, policy("configmaps", "size(object.?data.orValue({})) < 2", name="small", actions=["Warn", "Audit"])),
    *only(WRITING, policy("widgets", "object.spec.size < 10", name="widgets")),
    *policy("pods/exec", "object.command[0] != 'sh'", name="shells"),
    *only(WRITING, policy("secrets", {"expression": "!has(object.data.password)",
                                      "messageExpression": "'weak: ' + object.data.password"}, name="passwords")),
]

ANY = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
WIDGETS = manifest("CustomResourceDefinition", "widgets.example.com", "apiextensions.k8s.io/v1", spec={
    "group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"},
    "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": ANY}, "subresources": {
        "scale": {"specReplicasPath": ".spec.size", "statusReplicasPath": ".status.size"}}}]})


def deployment(name, *images, labels=(("team", "a"),), **spec):
    containers = [{"name": image.split(":")[0], "image": image, "ports": [{"containerPort": 80}]} for image in images]
    made = manifest("Deployment", name, "apps/v1", spec={
        "selector": {"matchLabels": {"app": name}}, **spec,
        "template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": containers}}})
    made["metadata"]["labels"] = dict(labels)
    return made


def containers(*items):
    return json.dumps({"spec": {"template": {"spec": {"containers": items}}}})


def workload():
    """kubectl's arguments and input, with whether the server is to accept each."""
    apply, server_side = "apply -f -", "apply --server-side -f -"
    patch = "patch deployment web --type {} -p".format
    image = "/spec/template/spec/containers/0/image"
    yield True, "create serviceaccount default"
    yield True, apply, deployment("web", "web:1", "proxy:1")
    yield False, apply, deployment("bad", "web:latest")
    yield False, "create -f -", deployment("bad", "web:1", replicas=-1)
    yield True, apply, deployment("web", "log:1", "web:2", strategy={"type": "Recreate"})
    yield False, apply, deployment("web", "log:1", "web:2", labels={"tier": "front"})
    yield True, apply + " --dry-run=server", deployment("web", "web:3", replicas=5)
    yield True, patch("strategic"), containers({"name": "web", "image": "web:4"})
    yield False, patch("strategic"), containers({"name": "log", "image": "log:latest"})
    yield True, patch("strategic"), containers({"name": "log", "$patch": "delete"}, {"name": "db", "image": "db:1"})
    yield True, patch("merge"), containers({"name": "web", "image": "web:5"})
    yield False, patch("merge"), '{"metadata":{"labels":{"team":null}}}'
    yield True, patch("json"), json.dumps([{"op": "replace", "path": image, "value": "web:6"}])
    yield False, patch("json"), json.dumps([{"op": "replace", "path": image, "value": "web:latest"}])
    yield True, "set image deployment/web web=web:7"
    yield True, "scale deployment web --replicas 2"
    yield False, "scale deployment web --replicas 5"
    yield True, "scale deployment web --replicas 4 --current-replicas 2"
    yield True, "patch deployment web --subresource status --type merge -p", '{"status":{"replicas":4}}'
    yield True, "scale deployment web --replicas 8"
    yield False, "label deployment web tier=front"
    yield True, "replace -f -", deployment("web", "web:8", labels={"team": "b", "keep": "yes"})
    yield False, "delete deployment web"
    yield True, "label deployment web keep-"
    yield True, "delete deployment web --dry-run=server"
    yield True, "delete deployment web"

    yield False, server_side, deployment("api", "api:latest")
    yield True, server_side, deployment("api", "api:1", "proxy:1", replicas=2)
    yield True, "label deployment api owner=ops"
    yield True, server_side, deployment("api", "api:2")
    yield False, server_side, deployment("api", "api:2", labels={"tier": "back"})

    yield True, "create configmap one --from-literal a=1 --from-literal b=2"
    yield False, "create configmap two --as intern"
    yield True, "create configmap two --as senior --as-group staff"
    yield True, "patch configmap two -p", '{"metadata":{"finalizers":["example.com/a"]}}'
    yield True, "delete configmap two --wait=false"
    yield True, "patch configmap two -p", '{"metadata":{"$deleteFromPrimitiveList/finalizers":["example.com/a"]}}'
    yield True, server_side, manifest("ConfigMap", "two")
    yield True, "delete --raw /api/v1/namespaces/shop/configmaps"
    yield False, f"create secret generic login --from-literal password={SECRET}"

    yield True, apply, manifest("Widget", "w", "example.com/v1", spec={"size": 1, "parts": ["a"]})
    yield True, apply, manifest("Widget", "w", "example.com/v1", spec={"size": 2, "parts": ["b"]})
    yield True, "scale widget w --replicas 12"
    yield False, "label widget w a=b"
    yield True, "delete widget w"


class ReplayTest(ClusterTest):
    # Unlike the policy in the manual, log Secrets and reads too.
    audit_rules = [{"level": "RequestResponse", "namespaces": ["shop"]}, *DOCUMENTED_POLICY["rules"]]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        everything = {"kind": "ClusterRole", "name": "cluster-admin"}
        cls.cluster.apply(manifest("Namespace", "shop"), WIDGETS, *POLICIES, manifest(
            "ClusterRoleBinding", "staff", RBAC, roleRef=everything,
            subjects=[{"kind": "User", "name": name} for name in ("intern", "senior")]))
        probe = manifest("Widget", "probe", "example.com/v1", spec={"size": 10})
        eventually(lambda: cls.cluster.request("POST", "/apis/example.com/v1/namespaces/default/widgets?dryRun=All",
                                               probe)[0] == 422)
        eventually(lambda: cls.cluster.kubectl("create", "secret", "generic", "probe", "--from-literal=password=x",
                                               "--dry-run=server", check=False).returncode)
        for accepted, command, *given in workload():
            texts = [item for item in given if isinstance(item, str)]
            done = cls.cluster.kubectl("-n", "shop", *command.split(), *texts, documents=given[len(texts):],
                                       check=False)
            assert (done.returncode == 0) == accepted, f"{command} {given}: {done.stderr}"
        cls.cluster.kubectl("-n", "shop", "run", "box", "--image=box:1")
        for program in "sh", "ls":
            cls.cluster.request("POST", f"/api/v1/namespaces/shop/pods/box/exec?command={program}&stdout=true")
        cls.cluster.kubectl("-n", "shop", "create", "configmap", "refused", "--as=stranger", check=False)
        cls.cluster.kubectl("-n", "shop", "delete", "pod", "box")
        cls.cluster.kubectl("-n", "shop", "create", "configmap", "last")
        eventually(lambda: '"name":"last"' in cls.cluster.audit_log.read_text())
        lines = cls.cluster.audit_log.read_text().split("\n")[:-1]
        cls.events = [json.loads(line) for line in lines]

    def replay(self, events, *arguments):
        """The answers in the namespace shop, each with its event, and all of the output."""
        (self.folder / "audit.log").write_text("".join(json.dumps(event) + "\n" for event in events))
        state = self.write("state.yaml", WIDGETS, *POLICIES)
        done = self.admit("replay", "-p", state, "--kube-version", self.release(), "-o", "json", "--allow-gaps",
                          "audit.log", *arguments, status=1)
        by_id = {event["auditID"]: event for event in events if event["stage"] == "ResponseComplete"}
        answers = map(json.loads, done.stdout.splitlines())
        return [(a, by_id[a["auditID"]]) for a in answers if a.get("namespace") == "shop"], done.stdout + done.stderr

    def release(self):
        return self.cluster.request("GET", "/version")[1]["gitVersion"]

    def assert_same_verdicts(self, pairs):
        for answer, event in pairs:
            with self.subTest(f"{event['verb']} {event['requestURI']} {event.get('requestObject')}"):
                status = event["responseStatus"]
                unscheduled = "does not have a host assigned" in status.get("message", "")
                self.assertNotIn("error", answer)
                self.assertEqual(answer["allowed"], status["code"] < 300 or unscheduled, answer)
                if not answer["allowed"] and answer["kind"] != "Secret":
                    self.assertEqual((answer["status"]["code"], answer["status"]["message"]),
                                     (status["code"], status["message"]))

    def test_every_write_gets_the_servers_answer(self):
        pairs, _ = self.replay(self.events)
        self.assert_same_verdicts(pairs)
        writes = {event["auditID"] for event in self.events
                  if event["verb"] in WRITES and event.get("objectRef", {}).get("namespace") == "shop"
                  and event["objectRef"]["resource"] != "namespaces" and "stranger" not in json.dumps(event)
                  and event["stage"] == "ResponseComplete"}
        self.assertEqual({answer["auditID"] for answer, _ in pairs}, writes)
        self.assertGreaterEqual(len(writes), len(list(workload())))

    def test_admission_sees_what_it_saw_on_the_server(self):
        compared = 0
        for answer, event in self.replay(self.events)[0]:
            logged = {key: text for key, text in event["annotations"].items() if key.startswith("mirror/")}
            if logged and event["verb"] != "deletecollection" and answer["kind"] != "Pod":
                with self.subTest(f"{event['verb']} {event['requestURI']} {event.get('requestObject')}"):
                    self.maxDiff = None
                    self.assertEqual({key: answer["auditAnnotations"][key] for key in logged}, logged)
                    compared += 1
        self.assertGreater(compared, 40)

    def test_requests_alone_give_the_same_verdicts(self):
        events = [{**{key: item for key, item in event.items() if key != "responseObject"}, "level": "Request"}
                  for event in self.events if event["level"] == "RequestResponse"]
        pairs, _ = self.replay(events)
        # Without responses there are no managedFields, so what an apply removes is not known.
        self.assert_same_verdicts((answer, event) for answer, event in pairs if answer["name"] != "api")

    def test_the_live_cluster_gives_the_same_answers_and_no_secret(self):
        pairs, output = self.replay(self.events, "--live", "--show-objects")
        self.assert_same_verdicts(pairs)
        self.assertIn("weak: ***", output)
        self.assertNotRegex(output, f"{SECRET}|Y29ycmVjdC1ob3JzZQ")

    def test_scan_with_a_baseline_lists_the_kinds_of_both(self):
        before = self.write("before.yaml", *policy("serviceaccounts", "false"))
        after = self.write("after.yaml", *policy("configmaps", "false"))
        done = self.admit("scan", "-n", "shop", "-p", after, "--baseline", before, "-o", "json", status=1)
        self.assertEqual({(a["name"], a["change"]) for a in map(json.loads, done.stdout.splitlines())},
                         {("last", "newlyDenied"), ("default", "newlyAllowed")})
