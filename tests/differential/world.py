"""Fills a cluster, and makes up requests for it.

The cluster is divided into lanes. A lane is a namespace with one sort of object, the requests about it, and at most
one policy of each phase, so that the server's random order among policies does not show.
"""

import time
from dataclasses import dataclass, field

from chance import table
from cluster import VERSION, eventually
from customs import Designer
from objects import Mutator, merge_patch, patch_between, walk
from policies import GROUP, Author

STATE = table("state")
SEEDS = [seed for seed in table("seeds") if seed.get("subResource") != "resize" or VERSION >= "1.33"]
WEIGHTS = [20 + len(list(walk(seed))) for seed in SEEDS]
PHASES = ["Validating", "Mutating"] if VERSION >= "1.34" else ["Validating"]
TESTER = {"username": "tester", "groups": ["testers", "system:authenticated"]}
NAME = [("metadata", "name")]
BATCHES, BATCH_SIZE = 4, 4


@dataclass
class Lane:
    name: str
    state: list = field(default_factory=list)
    cases: list = field(default_factory=list)


class World:
    """`common` and each of the `lanes` have the manifests of what was stored; `existing` is what the cases stored."""

    def __init__(self, chance, server, case_count):
        self._chance, self._server, self._designer = chance, server, Designer(chance)
        examples = [merge_patch(seed["object"], seed.get("patch", {})) for seed in SEEDS]
        self._mutator = Mutator(chance, server, examples)
        self._policies = []
        self.common, self.lanes, self.existing = Lane("common"), [], []
        for manifest in STATE["always"] + [manifest for manifest in STATE["sometimes"] if chance.odds(0.6)]:
            self._store(self.common, manifest)
        while sum(len(lane.cases) for lane in self.lanes) < case_count:
            self._add_lane(Lane(f"lane{len(self.lanes)}"))
        for lane, manifest in self._policies:
            self._store(lane, manifest)
        self._await_policies()

    def _store(self, lane, manifest):
        stored = self._server.create(manifest)
        lane.state += [manifest] if stored else []
        return stored

    def _place(self, lane, manifest, name=None):
        metadata = {"name": name or f"{lane.name}-{len(lane.cases)}", "labels": {"lane": lane.name}}
        if self._server.resource_of(manifest)["namespaced"]:
            metadata["namespace"] = lane.name
        return merge_patch(manifest, {"metadata": metadata})

    def _add_case(self, lane, **case):
        lane.cases.append({"name": f"{lane.name}-{len(lane.cases)}", **case, **self._chance.maybe(0.2, user=TESTER)})

    def _vary(self, manifest, **where):
        return self._mutator.change(manifest, self._chance.pick(1, 1, 1, 2, 3), **where)

    def _add_lane(self, lane):
        chance = self._chance
        self.lanes.append(lane)
        labels = {"lane": lane.name}
        for mode in ("enforce", "warn", "audit") if chance.odds(0.3) else ():
            label = f"pod-security.kubernetes.io/{mode}"
            labels |= chance.maybe(0.5, **{label: chance.pick("privileged", "baseline", "restricted"),
                                           f"{label}-version": chance.pick("latest", f"v1.{chance.randrange(36)}")})
        self._store(lane, {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": lane.name, "labels": labels}})
        for manifest in STATE["namespaced"]:
            self._store(lane, self._place(lane, manifest, manifest["metadata"]["name"]))
        if chance.odds(0.15):
            self._add_custom_cases(lane)
        else:
            self._add_built_in_cases(lane, chance.choices(SEEDS, WEIGHTS)[0])
        if chance.odds(0.25):
            self._store(lane, self._vary(self._place(lane, STATE["limits"], "limits"), under=("spec",)))

    def _add_built_in_cases(self, lane, seed):
        chance = self._chance
        for _ in range(BATCHES):
            subject = self._place(lane, seed["object"])
            is_create = "subResource" not in seed and ("neverStored" in seed or chance.odds(0.6))
            existing = None if is_create else self._store_existing(subject, vary="body" not in seed)
            for _ in range(BATCH_SIZE):
                if existing:
                    self._add_case(lane, existing=existing, **self._request_about(existing, seed))
                else:
                    self._add_case(lane, object=self._vary(subject))
        sent = merge_patch(seed.get("body", subject), seed.get("patch", {}))
        self._add_policies(lane, subject, sent, lambda: self._vary(subject if "body" in seed else sent))

    def _store_existing(self, subject, vary):
        variants = [self._vary(subject, keep=NAME)] if vary and self._chance.odds(0.5) else []
        for manifest in [*variants, subject]:
            if stored := self._server.create(manifest):
                self.existing.append(stored)
                return manifest
        return None

    def _request_about(self, existing, seed):
        subresource, operation = seed.get("subResource"), seed.get("operation", "UPDATE")
        case = {"operation": operation, **({"subResource": subresource} if subresource else {})}
        if operation == "CONNECT":
            return case | {"object": seed["body"]}
        if "body" in seed:
            body = seed["body"] | {"metadata": {key: existing["metadata"][key] for key in ("name", "namespace")}}
            return case | {"object": self._vary(body, keep=NAME)}
        if not subresource and self._chance.odds(0.1):
            return {"operation": "DELETE"}
        stored = self._server.read(existing)
        under = tuple(seed.get("patch", ())) if self._chance.odds(0.8) else ()
        changed = self._vary(merge_patch(stored, seed.get("patch", {})), keep=NAME, under=under)
        return case | {"patch": patch_between(stored, changed)}

    def _add_custom_cases(self, lane):
        chance, designer = self._chance, self._designer
        for _ in range(3):
            self._add_case(lane, object=self._vary(designer.definition(f"{lane.name}x")))
        if chance.odds(0.3) and (existing := self._store_existing(designer.definition(f"{lane.name}y"), vary=False)):
            for _ in range(BATCH_SIZE):
                self._add_case(lane, existing=existing, **self._request_about(existing, {}))
        definition = designer.definition(lane.name)
        if not self._store(lane, definition):
            self._add_case(lane, object=definition)
            return
        subresources = ["", "", *definition["spec"]["versions"][1].get("subresources", ())]
        for _ in range(BATCHES):
            self._add_case(lane, object=self._place(lane, designer.resource(definition)))
            self._add_case(lane, object=self._place(lane, designer.resource(definition)))
            existing = self._place(lane, designer.resource(definition))
            if not self._store_existing(existing | {"apiVersion": "example.com/v0"}, vary=False):
                continue
            for subresource in chance.sample(subresources, 2):
                other = designer.resource(definition)
                change = {"patch": {key: other[key] for key in chance.maybe(0.7, spec=1, status=1) if key in other}}
                if subresource == "scale":
                    change = {"patch": {"spec": {"replicas": chance.word("integers")}}}
                if self._server.read(existing, subresource):
                    self._add_case(lane, existing=existing, operation="UPDATE", subResource=subresource, **change)
        self._add_policies(lane, existing, existing, lambda: designer.resource(definition))

    def _add_policies(self, lane, subject, sent, variant):
        """Each is also a case: as it is if the server refuses it, or else changed."""
        author = Author(self._chance, sent, variant)
        for phase in (phase for phase in PHASES if self._chance.odds(0.35)):
            policy, binding = author.policy(phase, lane.name, self._server.resource_of(subject)["name"])
            if not self._server.create(policy, "&dryRun=All"):
                self._add_case(lane, object=policy)
                continue
            self._policies += [(lane, policy), (lane, binding)]
            for manifest in policy, binding:
                self._add_case(lane, object=self._vary(merge_patch(manifest, {"metadata": {"name": "another"}})))

    def _await_policies(self):
        """Stores one more policy, and waits for it to act. The server reloads both phases once a second."""
        rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["secrets"],
                "resourceNames": ["marker"]}
        head = {"apiVersion": f"{GROUP}/v1", "metadata": {"name": "marker"}}
        self._server.create({**head, "kind": "ValidatingAdmissionPolicy", "spec": {
            "matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "false"}]}})
        self._server.create({**head, "kind": "ValidatingAdmissionPolicyBinding",
                             "spec": {"policyName": "marker", "validationActions": ["Deny"]}})
        marker = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "marker", "namespace": "default"}}
        eventually(lambda: not self._server.create(marker, "&dryRun=All"))
        time.sleep(5)  # Mutating policies learn of new CRDs every five seconds.
