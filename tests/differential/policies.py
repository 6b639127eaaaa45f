"""Generates admission policies, with CEL from grammar.yaml over the fields of one object."""

import json
import re

from chance import table
from objects import walk

GRAMMAR = table("grammar")
GROUP = "admissionregistration.k8s.io"
TYPES = {bool: "bool", int: "int", float: "double", str: "string", list: "list", dict: "map"}
IDENTIFIER = re.compile(r"(?!(namespace|in)$)[a-zA-Z]\w*$")


def selection(path, optional=""):
    return "".join(f".{optional}{step}" if IDENTIFIER.match(str(step)) else f"[{optional}{json.dumps(step)}]"
                   for step in path)


def literal(node, type_name):
    if isinstance(node, list):
        return f"[{', '.join(literal(item, type_name) for item in node)}]"
    if isinstance(node, dict) and all(map(IDENTIFIER.match, node)):
        fields = (f"{name}: {literal(member, f'{type_name}.{name}')}" for name, member in node.items())
        return f"{type_name}{{{', '.join(fields)}}}"
    return json.dumps(node)


def part_at(node, path):
    """What leads to `path`, with the names that identify list items on the way."""
    if not path:
        return node
    part = part_at(node[path[0]], path[1:])
    return [part] if isinstance(node, list) else {**{key: node[key] for key in ["name"] if key in node}, path[0]: part}


class Author:
    """Writes policies about objects like `subject`. `variant()` gives a changed copy of it."""

    def __init__(self, chance, subject, variant):
        self._chance, self._variant = chance, variant
        self._fields = [(path, TYPES.get(type(node))) for path, node in walk(subject) if path]

    def _path(self, of_type=None):
        fitting = [path for path, its_type in self._fields if its_type == of_type and self._chance.odds(0.98)]
        return self._chance.choice(fitting or [path for path, _ in self._fields])

    def expand(self, form, depth=3):
        return re.sub(r"<(\w+)>", lambda hole: self._fill(hole[1], depth), form)

    def _fill(self, hole, depth):
        chance = self._chance
        match hole:
            case "any" | "old":
                return ("object" if hole == "any" else "oldObject") + selection(self._path())
            case "has":
                return f"has(object{selection(self._path()[:-1])}.{chance.pick('name', 'spec', 'a', 'labels')})"
            case "optional":
                return "object" + selection(self._path(), "?")
            case "pointer":
                steps = (str(step).replace("/", "~1") for step in self._path())
                return json.dumps("/" + "/".join(steps) + chance.pick("", "", "", "/-", "/a"))
            case "partial":
                variant = self._variant()
                return literal(part_at(variant, chance.choice([path for path, _ in walk(variant) if path])), "Object")
        if depth and chance.odds(0.75):
            return self.expand(chance.pick(*GRAMMAR["forms"][hole]), depth - 1)
        if any(its_type == hole for _, its_type in self._fields) and chance.odds(0.5):
            return "object" + selection(self._path(hole))
        return chance.pick(*GRAMMAR["leaves"][hole])

    def _validation(self):
        chance = self._chance
        return {"expression": self.expand(chance.pick("<bool> == true", "<bool> || <bool>", "!(<bool>)"), 2),
                **chance.maybe(0.5, message="no", messageExpression=self.expand('"saw " + <string>', 2)),
                **chance.maybe(0.2, reason=chance.pick("Forbidden", "Invalid", "RequestEntityTooLarge"))}

    def _mutation(self):
        sort, member = self._chance.pick(("JSONPatch", "jsonPatch"), ("ApplyConfiguration", "applyConfiguration"))
        return {"patchType": sort, member: {"expression": self.expand(self._chance.pick(*GRAMMAR[sort]), 1)}}

    def _matching(self, name, resource):
        """Confines a policy to the namespace or the objects labelled with its name, where no other applies."""
        chance = self._chance
        rule = {"apiGroups": ["*"], "apiVersions": [chance.pick("*", "*", "v1")],
                "resources": chance.pick([resource], [f"{resource}/*"], [f"{resource}/*"], ["*/*"]),
                "operations": chance.pick(["*"], ["*"], ["CREATE", "UPDATE"], ["CREATE"])}
        selector = chance.pick({"matchLabels": {"lane": name}},
                               {"matchExpressions": [{"key": "lane", "operator": "In", "values": [name, "unused"]}]})
        return {**chance.pick({"objectSelector": selector, "resourceRules": [rule]},
                              {"namespaceSelector": selector, "resourceRules": [{**rule, "scope": "Namespaced"}]}),
                **chance.maybe(0.1, matchPolicy="Exact", excludeResourceRules=[{**rule, "operations": ["UPDATE"]}])}

    def policy(self, phase, name, resource):
        """A policy and its binding. `phase` is Validating or Mutating."""
        chance = self._chance
        variables = [{"name": "word", "expression": self.expand("<string>", 1).replace("variables.word", '"w"')}]
        policy = {"matchConstraints": self._matching(name, resource), "failurePolicy": chance.pick("Fail", "Ignore"),
                  "variables": variables + chance.pick(*[[]] * 9, [{"name": "word", "expression": '"again"'}]),
                  **chance.maybe(0.25, matchConditions=[{"name": "when", "expression": self.expand("!(<bool>)", 1)}])}
        other = {"key": "a", "operator": chance.pick("Exists", "DoesNotExist")}
        binding = {"policyName": name,
                   **chance.maybe(0.15, matchResources={"objectSelector": {"matchExpressions": [other]}})}
        if chance.odds(0.7):
            policy["paramKind"] = {"apiVersion": "v1", "kind": "ConfigMap"}
            which = chance.pick(*[{"name": "settings"}] * 4, {"name": "lost"},
                                {"selector": {"matchLabels": {"settings": "yes"}}})
            binding["paramRef"] = {**which, "parameterNotFoundAction": chance.pick("Allow", "Deny"),
                                   **chance.maybe(0.7, namespace=name)}
        if phase == "Validating":
            note = {"key": "note", "valueExpression": self.expand("string(<string>)", 1)}
            policy |= {"validations": chance.some(self._validation, 1, 1, 2),
                       **chance.maybe(0.2, auditAnnotations=[note])}
            binding["validationActions"] = chance.pick(["Deny"], ["Deny"], ["Warn"], ["Warn", "Audit"])
        else:
            policy |= {"mutations": chance.some(self._mutation, 1, 1, 2),
                       "reinvocationPolicy": chance.pick("Never", "IfNeeded")}
        head = {"apiVersion": f"{GROUP}/{'v1' if phase == 'Validating' else 'v1beta1'}", "metadata": {"name": name}}
        return [{**head, "kind": f"{phase}AdmissionPolicy", "spec": policy},
                {**head, "kind": f"{phase}AdmissionPolicyBinding", "spec": binding}]
