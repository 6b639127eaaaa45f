"""The Kubernetes objects that the workloads are made of. Each depends only on its arguments."""

import random
from typing import Any

Json = dict[str, Any]

POLICIES = "admissionregistration.k8s.io/v1"
RBAC = "rbac.authorization.k8s.io"
CONTAINERS = "object.spec.template.spec.containers"

# Tests of a container `c`. The # makes each policy's text its own.
CONTAINER_TESTS = (
    "!c.?securityContext.?privileged.orValue(false) || c.name == 'agent-#'",
    "c.image.matches('^images[.]example[.]com/[a-z0-9/-]+:[0-9]+[.][0-9]+(-rc#)?$')",
    "has(c.resources.limits) && quantity(c.resources.limits.memory).isLessThan(quantity('2#Gi'))",
    "!has(c.env) || c.env.all(e, !e.name.startsWith('SECRET_#'))",
    "!has(c.ports) || c.ports.all(p, !has(p.hostPort) || p.hostPort == #)",
    "has(c.securityContext) && c.securityContext.capabilities.drop.exists(d, d in ['ALL', 'CAP_#'])",
)


def manifest(api_version: str, kind: str, name: str, namespace: str = "", labels: Json | None = None,
             **fields: Any) -> Json:
    metadata = {"name": name, "namespace": namespace, "labels": labels}
    return {"apiVersion": api_version, "kind": kind, "metadata": {k: v for k, v in metadata.items() if v}, **fields}


def plural(kind: str) -> str:
    return (kind.lower() + "s").replace("policys", "policies")


def container(number: int) -> Json:
    rng = random.Random(number)
    port = 1024 + number % 60000
    return {"name": f"part-{number}", "image": f"images.example.com/shop/app:{rng.randint(1, 9)}.{rng.randint(0, 40)}",
            "args": [f"--port={port}", f"--workers={rng.randint(1, 16)}"], "ports": [{"containerPort": port}],
            "env": [{"name": f"SETTING_{i}", "value": f"value-{rng.getrandbits(32):x}"} for i in range(4)],
            "readinessProbe": {"httpGet": {"path": "/ready", "port": port}, "periodSeconds": 5},
            "resources": {"requests": {"cpu": "100m"}, "limits": {"memory": rng.choice(["128Mi", "512Mi", "1Gi"])}},
            "securityContext": {"runAsNonRoot": True, "capabilities": {"drop": ["ALL"]}}}


def pod(number: int, namespace: str = "default", containers: int = 3, **spec: Any) -> Json:
    return manifest("v1", "Pod", f"pod-{number}", namespace, {"app": "web"},
                    spec={"containers": [container(number + i) for i in range(containers)], **spec})


def deployment(number: int, containers: int = 3) -> Json:
    """About 2 KB of JSON."""
    labels = {"app": f"service-{number}", "team": "shop"}
    template = {"metadata": {"labels": labels}, "spec": pod(number, containers=containers)["spec"]}
    return manifest("apps/v1", "Deployment", f"service-{number}", "default", labels,
                    spec={"replicas": 3, "selector": {"matchLabels": labels}, "template": template})


def review(sent: Json) -> Json:
    group, _, version = sent["apiVersion"].rpartition("/")
    named = {"group": group, "version": version}
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
        "uid": "1", "kind": {**named, "kind": sent["kind"]}, "operation": "CREATE",
        "resource": {**named, "resource": plural(sent["kind"])}, "name": sent["metadata"]["name"],
        "namespace": sent["metadata"].get("namespace", ""), "userInfo": {"username": "dev"}, "object": sent}}


def constraints(resource: str) -> Json:
    return {"resourceRules": [{"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["CREATE", "UPDATE"],
                               "resources": [resource]}]}


def binding(name: str, policy_name: str, action: str = "Deny", **spec: Any) -> Json:
    return manifest(POLICIES, "ValidatingAdmissionPolicyBinding", name,
                    spec={"policyName": policy_name, "validationActions": [action], **spec})


def policy(name: str, *tests: str, resource: str = "deployments", **spec: Any) -> Json:
    return manifest(POLICIES, "ValidatingAdmissionPolicy", name, spec={
        "matchConstraints": constraints(resource), "validations": [{"expression": test} for test in tests], **spec})


def bound(name: str, *tests: str, action: str = "Deny", **spec: Any) -> list[Json]:
    return [policy(name, *tests, **spec), binding(name, name, action)]


def typical_policies(count: int, resource: str = "deployments") -> list[Json]:
    """Each has one rule about every container, which deployment() keeps."""
    tests = (CONTAINER_TESTS[i % len(CONTAINER_TESTS)].replace("#", str(i)) for i in range(count))
    return [made for i, test in enumerate(tests)
            for made in bound(f"rule-{i}", f"{CONTAINERS}.all(c, {test})", resource=resource)]


def mutation(name: str, expression: str) -> list[Json]:
    """A JSON Patch if the expression is a list, else an apply configuration."""
    step = ({"patchType": "JSONPatch", "jsonPatch": {"expression": expression}} if "JSONPatch" in expression else
            {"patchType": "ApplyConfiguration", "applyConfiguration": {"expression": expression}})
    return [manifest(POLICIES, "MutatingAdmissionPolicy", name, spec={
                "matchConstraints": constraints("pods"), "reinvocationPolicy": "IfNeeded", "mutations": [step]}),
            manifest(POLICIES, "MutatingAdmissionPolicyBinding", name, spec={"policyName": name})]


def grant(number: int) -> list[Json]:
    """A ClusterRole, and its binding to a user of its own."""
    name = f"role-{number}"
    rule = {"apiGroups": ["apps"], "resources": ["deployments"], "verbs": ["get", "approve"]}
    return [manifest(f"{RBAC}/v1", "ClusterRole", name, rules=[rule]),
            manifest(f"{RBAC}/v1", "ClusterRoleBinding", name,
                     roleRef={"apiGroup": RBAC, "kind": "ClusterRole", "name": name},
                     subjects=[{"apiGroup": RBAC, "kind": "User", "name": f"user-{number}"}])]


def section_schema(depth: int) -> Json:
    """An object with a pattern, a default and a rule, and `depth` more of itself inside."""
    fields: Json = {"name": {"type": "string", "maxLength": 63, "pattern": "^[a-z][a-z0-9-]*$"},
                    "least": {"type": "integer", "default": 1}, "most": {"type": "integer", "minimum": 0}}
    return {"type": "object", "description": "A part of the widget. " * 10, "required": ["name"],
            "properties": fields | ({"inner": section_schema(depth - 1)} if depth else {}),
            "x-kubernetes-validations": [{"rule": "!has(self.most) || self.least <= self.most"}]}


def section(depth: int, name: str = "part") -> Json:
    return {"name": name, "most": 5} | ({"inner": section(depth - 1)} if depth else {})


def definition(fields: Json, number: int = 0) -> Json:
    group = f"team{number}.example.com"
    schema = {"type": "object", "properties": {"spec": {"type": "object", "properties": fields}}}
    return manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"widgets.{group}", spec={
        "group": group, "scope": "Namespaced", "names": {"plural": "widgets", "kind": "Widget"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}]})


def widget(spec: Json, number: int = 0) -> Json:
    return manifest("team0.example.com/v1", "Widget", f"widget-{number}", "default", spec=spec)


def change_window(number: int) -> Json:
    """Open every night, for one tenant's Deployments."""
    return manifest("addons.projectcapsule.dev/v1alpha1", "ChangeWindow", f"window-{number}", spec={
        "namespaceSelectors": [{"matchLabels": {"kubernetes.io/metadata.name": f"tenant-{number}"}}],
        "schedules": [{"name": "night", "cron": f"{number % 60} 22 * * *", "duration": "6h",
                       "timeZone": "Europe/Berlin"}],
        "targets": [{"name": "all", "apiVersion": "apps", "kind": "Deployment"}],
        "admission": [{"name": "stop", "targets": ["all"], "operations": ["CREATE", "UPDATE"],
                       "message": "{{ .target.metadata.name }} is frozen"}]})
