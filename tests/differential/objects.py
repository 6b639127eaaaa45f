"""Changes objects at random. The server's OpenAPI schemas say which fields there are, so every one is in reach."""

import copy
from collections import defaultdict

from chance import WORDS

# These say where a request goes, or belong to storage.
FIXED = {("apiVersion",), ("kind",), *(("metadata", name) for name in (
    "namespace", "uid", "resourceVersion", "managedFields", "selfLink"))}
WORDS_OF_TYPE = {"Quantity": "quantities", "IntOrString": "amounts", "Time": "times", "MicroTime": "times"}
ZEROES = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}


def walk(node, path=()):
    """Every (path, value) in a JSON value."""
    yield path, node
    if isinstance(node, (dict, list)):
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from walk(child, (*path, step))


def merge_patch(target, patch):
    if not isinstance(patch, dict):
        return patch
    target = target if isinstance(target, dict) else {}
    merged = {**target, **{key: merge_patch(target.get(key), member) for key, member in patch.items()}}
    return {key: member for key, member in merged.items() if patch.get(key, True) is not None}


def patch_between(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: patch_between(old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)}


class Mutator:
    def __init__(self, chance, server, examples):
        self._chance, self._server = chance, server
        self._seen = defaultdict(list)
        for example in examples:
            for _, node, schema in self._places(example, server.schema_of(example)):
                for name in node if isinstance(node, dict) else ():
                    self._seen[schema.get("title"), name].append(node[name])

    def change(self, original, times=1, keep=(), under=()):
        """A copy with changes at or below the path `under`, but none at the paths in `keep`."""
        changed, fixed = copy.deepcopy(original), FIXED | set(keep)
        for _ in range(times):
            places = [place for place in self._places(changed, self._server.schema_of(original))
                      if place[0][:len(under)] == under and place[0][:2] not in fixed]
            if places:
                self._change_at(changed, *self._chance.choice(places), fixed)
        return changed

    def _places(self, node, schema, path=()):
        schema = self._server.resolve(schema)
        yield path, node, schema
        if isinstance(node, dict):
            for name, child in node.items():
                yield from self._places(child, self._member_schema(schema, name), (*path, name))
        elif isinstance(node, list):
            for index, child in enumerate(node):
                yield from self._places(child, schema.get("items", {}), (*path, index))

    @staticmethod
    def _member_schema(schema, name):
        return schema.get("properties", {}).get(name) or schema.get("additionalProperties") or {}

    def _change_at(self, root, path, node, schema, fixed):
        chance = self._chance
        is_frame = path in ((), ("metadata",))
        if isinstance(node, dict) and (is_frame or chance.odds(0.75)):
            name = chance.pick(*schema.get("properties") or WORDS["keys"])
            if (*path, name) not in fixed | {("metadata",)}:
                node[name] = self._member(schema, name, depth=2)
            return
        parent = root
        for step in path[:-1]:
            parent = parent[step]
        if chance.odds(0.2):
            del parent[path[-1]]
        elif chance.odds(0.04):
            parent[path[-1]] = chance.word("junk")
        elif chance.odds(0.1):
            parent[path[-1]] = copy.copy(ZEROES.get(schema.get("type")))
        else:
            parent[path[-1]] = self._neighbour(node, schema)

    def _neighbour(self, node, schema):
        chance = self._chance
        if isinstance(node, list) and node:
            return chance.pick(node[::-1], node + [chance.pick(*node)], node + [self._invent(schema.get("items", {}))])
        relatives = [word for family in WORDS["families"] if node in family for word in family]
        return chance.pick(*relatives) if relatives and chance.odds(0.6) else self._invent(schema)

    def _member(self, schema, name, depth):
        seen = self._seen[schema.get("title"), name]
        if seen and self._chance.odds(0.7):
            return self._chance.pick(*seen)
        return self._invent(self._member_schema(schema, name), depth)

    def _invent(self, schema, depth=2):
        chance, schema = self._chance, self._server.resolve(schema)
        if words := WORDS_OF_TYPE.get(schema.get("title", "").rpartition(".")[2]):
            return chance.word(words)
        if "enum" in schema and chance.odds(0.8):
            return chance.pick(*schema["enum"])
        match schema.get("type"):
            case "string":
                return chance.pick(*WORDS["formats"].get(schema.get("format"), WORDS["strings"]))
            case "integer" | "number":
                return chance.word("integers")
            case "boolean":
                return chance.odds(0.5)
            case "array":
                return chance.some(lambda: self._invent(schema["items"], depth - 1), 0, 1, 1, 1, 2)
            case "object":
                names = list(schema.get("properties") or WORDS["keys"])
                chosen = schema.get("required", []) + chance.some(lambda: chance.pick(*names), 0, 1, 1, 2)
                return {name: self._member(schema, name, depth - 1) for name in chosen if depth >= 0}
        return chance.word("junk")
