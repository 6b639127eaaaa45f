"""`--live` and `admit snapshot`, beside a real API server and kubectl."""

import base64
import copy
import json
import sys

import yaml

from cluster import VERSION, Authority, ClusterTest, eventually
from harness import manifest, policy

PASSWORD = "correct-horse"
ENCODED = base64.b64encode(PASSWORD.encode()).decode()
READ = ["get", "list"]
CONTAINER = {"name": "main", "image": "shop:1"}


def in_shop(kind, name, api_version="v1", labels=None, **fields):
    document = manifest(kind, name, api_version, **fields)
    document["metadata"] |= {"namespace": "shop", **({"labels": labels} if labels else {})}
    return document


def deployment(name, pod=None, labels=None, **spec):
    template = {"metadata": {"labels": {"app": name}}, "spec": pod or {"containers": [CONTAINER]}}
    return in_shop("Deployment", name, "apps/v1", labels,
                   spec={"selector": {"matchLabels": {"app": name}}, "template": template, **spec})


def with_params(documents, api_version, kind, **reference):
    documents[0]["spec"]["paramKind"] = {"apiVersion": api_version, "kind": kind}
    documents[1]["spec"]["paramRef"] = {"parameterNotFoundAction": "Allow", **reference}
    return documents


def limit(name, most, **labels):
    return in_shop("Limit", name, "example.com/v1", labels, spec={"most": most})


def definition(group, version, kind, scope, schema):
    plural = f"{kind.lower()}s"
    return manifest("CustomResourceDefinition", f"{plural}.{group}", "apiextensions.k8s.io/v1", spec={
        "group": group, "scope": scope, "names": {"kind": kind, "plural": plural},
        "versions": [{"name": version, "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}]})


LIMIT_SCHEMA = {"type": "object", "properties": {"spec": {"type": "object", "properties": {
    "most": {"type": "integer", "minimum": 1}, "tags": {"type": "array", "items": {"type": "string"}}}}}}
DEFINITIONS = [
    definition("example.com", "v1", "Limit", "Namespaced", LIMIT_SCHEMA),
    definition("addons.projectcapsule.dev", "v1alpha1", "ChangeWindow", "Cluster",
               {"type": "object", "x-kubernetes-preserve-unknown-fields": True}),
]
STATE = [
    manifest("Namespace", "shop"),
    in_shop("ServiceAccount", "default"),
    in_shop("LimitRange", "small", spec={"limits": [{"type": "Container", "max": {"cpu": "1"}}]}),
    manifest("PriorityClass", "usual", "scheduling.k8s.io/v1", value=7, globalDefault=True),
    in_shop("Secret", "login", stringData={"password": PASSWORD}),
    limit("replicas", 3, use="yes"),
    limit("unused", 1),
    manifest("ChangeWindow", "noon", "addons.projectcapsule.dev/v1alpha1", spec={
        "namespaceSelectors": [{}],
        "schedules": [{"name": "noon", "cron": "0 12 * * *", "duration": "1h"}],
        "targets": [{"name": "frozen", "apiVersion": "apps/v1", "kind": "Deployment",
                     "selector": {"matchLabels": {"frozen": "true"}}}],
        "admission": [{"name": "no-scaling", "targets": ["frozen"], "operations": ["UPDATE"],
                       "subresources": ["scale"], "message": "frozen"}]}),
    *with_params(policy("deployments", "object == null || object.spec.replicas <= params.spec.most", name="replicas"),
                 "example.com/v1", "Limit", selector={"matchLabels": {"use": "yes"}}),
    *with_params(policy("podtemplates", "object.metadata.name != params.data.password", name="secret"),
                 "v1", "Secret", name="login", namespace="shop"),
    *policy("replicationcontrollers", "authorizer.group('').resource('nodes').check('list').allowed()", name="rbac"),
]
TEMPLATE = {"metadata": {"labels": {"a": "b"}}, "spec": {"containers": [CONTAINER]}}
NEEDS_SECRET = in_shop("PodTemplate", "new", template=TEMPLATE)
NEEDS_RBAC = in_shop("ReplicationController", "new", spec={"template": TEMPLATE})
MANIFESTS = [
    deployment("few", replicas=3),
    deployment("many", replicas=4),
    in_shop("Pod", "plain", spec={"containers": [CONTAINER]}),
    in_shop("Pod", "greedy", spec={"containers": [{**CONTAINER, "resources": {"limits": {"cpu": "2"}}}]}),
    in_shop("Pod", "nobody", spec={"containers": [CONTAINER], "serviceAccountName": "missing"}),
    {**manifest("ConfigMap", "lost"), "metadata": {"name": "lost", "namespace": "missing"}},
    limit("unused", 2),
    limit("zero", 0),
    NEEDS_RBAC,
]


class LiveTest(ClusterTest):
    audit_rules = [{"level": "Metadata", "users": ["audited"]}]

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.cluster.apply(*DEFINITIONS)
        cls.cluster.kubectl("wait", "--for=condition=Established", "crd", "--all")
        cls.cluster.apply(*STATE)
        eventually(lambda: "denied request" in cls.dry_run(MANIFESTS[1]).stderr
                   and cls.dry_run(NEEDS_SECRET).returncode == 0)

    @classmethod
    def dry_run(cls, document):
        return cls.cluster.kubectl("apply", "--dry-run=server", "-o=json", "-f-", documents=[document], check=False)

    def live(self, *documents, status, options=()):
        return self.answers("--live", "--show-objects", *options, self.write("input.yaml", *documents), status=status)

    def scale_of(self, name):
        return self.cluster.request("GET", f"/apis/apps/v1/namespaces/shop/deployments/{name}/scale")[1]

    def reader_without(self, name, *resources):
        served = self.cluster.kubectl("api-resources", "-o=name").stdout.split()
        kept = [plural for plural in (resource.split(".")[0] for resource in served) if plural not in resources]
        return self.cluster.user(name, [{"apiGroups": ["*"], "resources": kept, "verbs": READ}])

    def test_gives_the_servers_answers(self):
        answers = self.live(*MANIFESTS, status=1, options=["--as=admin", "--as-group=system:masters"])
        self.assertEqual([a["allowed"] for a in answers], [True, False, True, False, False, False, True, False, True])
        for document, answer in zip(MANIFESTS, answers):
            real = self.dry_run(document)
            self.assertEqual(answer["allowed"], real.returncode == 0, real.stderr)
            if not answer["allowed"]:
                self.assertIn(answer["status"]["message"].split(": ", 1)[-1], real.stderr)
        self.assertEqual(answers[2]["object"]["spec"]["priority"], 7)
        self.assertEqual(answers[6]["operation"], "UPDATE")

    def test_lint_takes_definitions_and_bindings_from_the_cluster(self):
        rule, _ = policy("limits", "has(object.spec.least)", name="rbac")
        rule["spec"]["matchConstraints"]["resourceRules"][0] |= {
            "apiGroups": ["example.com"], "apiVersions": ["v1"], "operations": ["CREATE"]}
        done = self.admit("lint", "--live", "-o", "json", self.write("rule.yaml", rule), status=0)
        answer = json.loads(done.stdout)
        self.assertIn("undefined field 'least'", answer["typeWarnings"][0]["warning"])
        self.assertEqual(answer["advice"], [])

    def test_files_replace_live_objects(self):
        relaxed = policy("deployments", "true", name="replicas")[0]
        for replacement in limit("replicas", 9, use="yes"), limit("replicas", 3), relaxed:
            self.live(MANIFESTS[1], status=0, options=["-p", self.write("state.yaml", replacement)])

    def test_a_window_reads_the_parent_of_a_subresource(self):
        self.cluster.apply(deployment("cold", labels={"frozen": "true"}), deployment("warm"))

        def scaling(name):
            return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
                "operation": "UPDATE", "namespace": "shop", "name": name, "subResource": "scale",
                "kind": {"group": "autoscaling", "version": "v1", "kind": "Scale"},
                "resource": {"group": "apps", "version": "v1", "resource": "deployments"},
                "object": self.scale_of(name) | {"spec": {"replicas": 2}}, "oldObject": self.scale_of(name)}}

        answers = self.live(scaling("cold"), scaling("warm"), status=1, options=["--at=2030-01-01T12:30:00Z"])
        self.assertEqual([answer["allowed"] for answer in answers], [False, True])

    def test_fetches_only_what_is_needed(self):
        user = self.reader_without("audited")
        self.live(MANIFESTS[0], status=0, options=["--kubeconfig", user])
        events = [json.loads(line) for line in self.cluster.audit_log.read_text().splitlines()]
        self.assertEqual({event["verb"] for event in events}, set(READ))
        read = {event["objectRef"]["resource"] for event in events if "objectRef" in event}
        self.assertLessEqual({"limits", "deployments", "namespaces"}, read)
        self.assertFalse(read & {"secrets", "pods", "serviceaccounts", "priorityclasses", "configmaps"})

    def test_what_cannot_be_read_is_not_absent(self):
        options = ["--kubeconfig", self.reader_without("limited", "secrets", "rolebindings", "priorityclasses")]
        secret = in_shop("Secret", "other")
        answers = self.live(NEEDS_SECRET, secret, NEEDS_RBAC, MANIFESTS[2], MANIFESTS[0], status=2, options=options)
        for answer, name in zip(answers, ["secrets/login", "secrets/other", "rolebindings", "priorityclasses"]):
            self.assertRegex(answer["error"], f"cannot read {name}.* is forbidden")
        self.assertTrue(answers[-1]["allowed"])
        self.live(secret, status=0, options=[*options, "--operation=CREATE"])

        blind = self.reader_without("blind", "validatingadmissionpolicies")
        for command in ["check", "--live", self.write("one.yaml", MANIFESTS[0])], ["snapshot"]:
            done = self.admit(*command, "--kubeconfig", blind, status=2)
            self.assertIn("cannot read validatingadmissionpolicies", done.stderr)

    def test_an_update_is_what_kubectl_apply_makes(self):
        def env(*names):
            return [{"name": name, "value": "1"} for name in names]

        def web(names, volume, **rest):
            pod = {"containers": [{**CONTAINER, "env": env(*names)}], "volumes": [{"name": "v", **volume}]}
            return deployment("web", pod, **rest)

        ports = [{"name": "tcp", "port": 53}, {"name": "udp", "port": 53, "protocol": "UDP"}]
        unchanged = [
            in_shop("Pod", "kept", spec={"containers": [CONTAINER]}),
            in_shop("Service", "kept", spec={"type": "NodePort", "ports": ports}),
            in_shop("PersistentVolumeClaim", "kept",
                    spec={"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}),
            in_shop("Job", "kept", "batch/v1",
                    spec={"template": {"spec": {"containers": [CONTAINER], "restartPolicy": "Never"}}}),
        ]
        custom = in_shop("Limit", "changed", "example.com/v1", {"a": "1"}, spec={"most": 1, "tags": ["a", "b"]})
        changed = copy.deepcopy(custom) | {"spec": {"tags": ["z"]}}
        self.cluster.apply(*unchanged, custom, web("ABC", {}, labels={"old": "1", "both": "1"}, replicas=2))
        self.cluster.kubectl("-nshop", "label", "deployment/web", "limit/changed", "theirs=1")
        self.cluster.kubectl("-nshop", "set", "env", "deployment/web", "THEIRS=1")
        self.cluster.kubectl("-nshop", "patch", "deployment/web", "-p", json.dumps(
            {"spec": {"template": {"spec": {"containers": [{"name": "sidecar", "image": "proxy"}]}}}}))
        updates = [*unchanged, changed, web("CDA", {"configMap": {"name": "c"}}, labels={"both": "2"},
                                            strategy={"type": "Recreate"})]
        for document, answer in zip(updates, self.live(*updates, status=0)):
            self.assertEqual(answer["operation"], "UPDATE")
            self.assertEqual(answer["object"], json.loads(self.dry_run(document).stdout))

    def test_a_stored_secret_is_not_printed(self):
        name = self.write("secret.yaml", in_shop("Secret", "login", labels={"new": "1"}))
        self.cluster.kubectl("-nshop", "patch", "secret/login", "-p", json.dumps({"data": {"theirs": ENCODED}}))
        for command in (["check", "-o", "yaml"], ["check", "-o", "json", "--show-objects"], ["check", "--diff"],
                        ["explain"]):
            done = self.admit(*command, "--live", name, status=0)
            self.assertNotRegex(done.stdout + done.stderr, f"{PASSWORD}|{ENCODED}")

    def test_a_secret_parameter_is_not_explained(self):
        peek = with_params(policy("configmaps", "params.data.password == ''"), "v1", "Secret", name="login")
        done = self.admit("explain", "--live", "-p", self.write("peek.yaml", *peek),
                          self.write("map.yaml", in_shop("ConfigMap", "new")), status=1)
        self.assertNotRegex(done.stdout + done.stderr, f"{PASSWORD}|{ENCODED}")

    def test_a_snapshot_gives_the_same_answers(self):
        done = self.admit("snapshot", status=0)
        self.assertEqual(done.stdout, self.admit("snapshot", status=0).stdout)
        self.assertNotRegex(done.stdout, f"{PASSWORD}|{ENCODED}|managedFields|resourceVersion")
        self.assertIn('the policy "secret" takes Secrets', done.stderr)
        limits = [d["metadata"]["name"] for d in yaml.safe_load_all(done.stdout) if d["kind"] == "Limit"]
        self.assertEqual(limits, ["replicas"])

        offline = ["-p", self.write("snapshot.yaml", done.stdout), "--complete-state", "--kube-version", VERSION]
        inputs = self.write("inputs.yaml", *(d for d in MANIFESTS if d["metadata"]["name"] != "unused"), STATE[2])
        for user in "admit", "system:kube-scheduler":
            self.assertEqual(self.answers(*offline, "--as", user, inputs, status=1),
                             self.answers("--live", "--as", user, inputs, status=1))

        needs_secret = self.write("template.yaml", NEEDS_SECRET)
        self.assertIn("no values for the Secret", self.answers(*offline, needs_secret, status=2)[0]["error"])
        self.answers(*offline, "-p", self.write("secret.yaml", STATE[4]), needs_secret, status=0)

    def test_ways_to_log_in(self):
        cluster = self.cluster
        (self.folder / "token").write_text(cluster.token + "\n")
        certificate, key = cluster.authority.issue("root", "/O=system:masters/CN=root")
        pair = {"clientCertificateData": certificate.read_text(), "clientKeyData": key.read_text()}

        def plugin(*statuses):
            """Prints each status in turn, and fails if it is run once more."""
            queue = self.folder / f"queue-{len(statuses)}"
            queue.write_text(json.dumps(statuses))
            script = ("import json, sys; first, *rest = json.load(open(sys.argv[1]));"
                      "json.dump(rest, open(sys.argv[1], 'w')); print(json.dumps({'status': first}))")
            return {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": sys.executable,
                             "args": ["-c", script, str(queue)]}}

        name = self.write("one.yaml", MANIFESTS[0])
        for user in ({"tokenFile": str(self.folder / "token")}, plugin(pair),
                     plugin({"token": "revoked"}, {"token": cluster.token})):
            self.admit("check", "--live", "--kubeconfig", cluster.write_kubeconfig("ok", user), name, status=0)

        admin = {"token": cluster.token}
        stranger = str(Authority(self.folder).certificate)
        for user, settings, cause in [({"token": PASSWORD}, {}, "Unauthorized"),
                                      ({**admin, "as": "nobody"}, {}, 'User "nobody" cannot list'),
                                      (admin, {"tls-server-name": "localhost"}, "localhost"),
                                      (admin, {"certificate-authority": stranger}, "certificate")]:
            kubeconfig = cluster.write_kubeconfig("bad", user, **settings)
            done = self.admit("check", "--live", "--kubeconfig", kubeconfig, name, status=2)
            self.assertIn(cause, done.stderr)
            self.assertNotRegex(done.stderr, f"{PASSWORD}|{cluster.token}")
