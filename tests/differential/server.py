"""Puts objects and cases to a real API server. A case has the keys of one in a suite's cases.yaml."""

import functools
import http.client
import json
import ssl
import time
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from cluster import HOST, eventually
from objects import merge_patch

ADMIN = {"username": "admin", "uid": "admin", "groups": ["system:masters", "system:authenticated"]}
METHODS = {"CREATE": "POST", "UPDATE": "PUT", "DELETE": "DELETE", "CONNECT": "POST"}
AUDIT_RULES = [{"level": "Metadata", "users": ["admin"], "omitStages": ["RequestReceived"]}]


@dataclass
class Reply:
    code: int
    body: dict
    warnings: list
    annotations: dict


def as_kubectl_writes(body):
    return json.dumps(body, separators=(",", ":"), sort_keys=True, ensure_ascii=False).encode()


def prefix_of(manifest):
    return ("/apis/" if "/" in manifest["apiVersion"] else "/api/") + manifest["apiVersion"]


def group_and_version(manifest):
    return dict(zip(("group", "version"), manifest["apiVersion"].rpartition("/")[::2]))


class Server:
    def __init__(self, cluster):
        self._token = cluster.token
        trust = ssl.create_default_context(cafile=cluster.authority.certificate)
        self._connection = http.client.HTTPSConnection(HOST, cluster.port, context=trust, timeout=90)
        self._audit = cluster.audit_log.open("rb")
        self._resources, self._schemas = {}, {}

    def send(self, method, path, body=None, user=ADMIN):
        """A server that panics drops the connection; that is a reply with code 0."""
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json",
                   "User-Agent": "kubectl"}
        if user != ADMIN:
            headers |= {"Impersonate-User": user["username"], "Impersonate-Group": user["groups"][0]}
        try:
            self._connection.request(method, path, body and as_kubectl_writes(body), headers)
            response = self._connection.getresponse()
            text = response.read()
        except ConnectionError:
            self._connection.close()
            return Reply(0, {"message": "the server panicked"}, [], {})
        warnings = [json.loads(header.encode("latin-1").decode().split(" ", 2)[2], strict=False)
                    for header in response.headers.get_all("Warning", [])]
        answer = json.loads(text) if text.startswith(b"{") else {"message": text.decode()}
        return Reply(response.status, answer, warnings, self._annotations(response.headers["Audit-Id"].encode()))

    def _annotations(self, audit_id):
        line = b""
        for _ in range(100_000):
            line = (b"" if line.endswith(b"\n") else line) + self._audit.readline()
            if not line.endswith(b"\n"):
                time.sleep(0.0002)
            elif audit_id in line:
                return json.loads(line).get("annotations", {})
        raise TimeoutError("a request is missing from the audit log")

    def resource_of(self, manifest):
        """The kind's entry in discovery. Waits for it, as a new CRD takes a moment."""
        key = manifest["apiVersion"], manifest["kind"]

        def discovered():
            entries = self.send("GET", prefix_of(manifest)).body.get("resources", [])
            self._resources |= {(key[0], entry["kind"]): entry for entry in entries if "/" not in entry["name"]}
            return self._resources.get(key)

        return self._resources.get(key) or eventually(discovered)

    @functools.cache
    def _load_schemas(self, prefix):
        for title, schema in self.send("GET", f"/openapi/v3{prefix}").body["components"]["schemas"].items():
            self._schemas[title] = schema | {"title": title}
            for names in schema.get("x-kubernetes-group-version-kind", []):
                self._schemas[names["group"], names["version"], names["kind"]] = self._schemas[title]

    def schema_of(self, manifest):
        """The OpenAPI schema of a built-in kind."""
        self._load_schemas("/api/v1")
        key = (*group_and_version(manifest).values(), manifest["kind"])
        if key not in self._schemas:
            self._load_schemas(prefix_of(manifest))
        return self._schemas[key]

    def resolve(self, schema):
        reference = schema.get("allOf", [schema])[0].get("$ref")
        return self._schemas[reference.rpartition("/")[2]] if reference else schema

    def path_of(self, manifest, *more):
        resource = self.resource_of(manifest)
        scope = ["namespaces", manifest["metadata"]["namespace"]] if resource["namespaced"] else []
        return "/".join([prefix_of(manifest), *scope, resource["name"], *map(quote, filter(None, more))])

    def create(self, manifest, query=""):
        """The stored object, or None if it is refused."""
        reply = self.send("POST", f"{self.path_of(manifest)}?fieldValidation=Strict{query}", manifest)
        return reply.body if reply.code == 201 else None

    def read(self, manifest, subresource=""):
        reply = self.send("GET", self.path_of(manifest, manifest["metadata"]["name"], subresource))
        return reply.body if reply.code == 200 else None

    def prepare(self, case):
        """The case as an AdmissionReview, and as the arguments of send(). All but CONNECT are dry runs."""
        operation, subresource = case.get("operation", "CREATE"), case.get("subResource", "")
        subject, new, user = case.get("existing") or case["object"], case.get("object"), case.get("user", ADMIN)
        old = self.read(subject, subresource * (subresource == "scale")) if operation in ("UPDATE", "DELETE") else None
        if operation == "UPDATE":
            version = {"metadata": {"resourceVersion": old["metadata"]["resourceVersion"]}}
            new = merge_patch(new, version) if new else merge_patch(old, case["patch"])
        query, body = {"dryRun": ["All"], "fieldValidation": "Strict"}, new
        options = {"apiVersion": "meta.k8s.io/v1", "kind": f"{operation.title()}Options", **query}
        if operation == "CONNECT":
            query, body, options = {key: new[key] for key in new if key not in ("apiVersion", "kind")}, None, None
        elif operation == "DELETE":
            del options["fieldValidation"]
            query, body = {}, options
        name = subject["metadata"].get("name")
        name = name if isinstance(name, str) else ""
        request = {"uid": case["name"], "kind": {**group_and_version(new or old), "kind": (new or old)["kind"]},
                   "resource": {**group_and_version(subject), "resource": self.resource_of(subject)["name"]},
                   "subResource": subresource, "name": name, "operation": operation, "userInfo": user, "object": new,
                   "namespace": name if subject["kind"] == "Namespace" else subject["metadata"].get("namespace", ""),
                   "oldObject": old, "dryRun": operation != "CONNECT", "options": options}
        path = self.path_of(subject, name * ("existing" in case), subresource)
        return ({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": request},
                (METHODS[operation], f"{path}?{urlencode(query, doseq=True)}", body, user))
