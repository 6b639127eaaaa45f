"""Generates CustomResourceDefinitions, and resources that fit them or nearly do."""

from chance import WORDS

NAMES = {"a": "a", "b": "b", "name": "name", "x-y": "x__dash__y", "namespace": "__namespace__"}
ANYTHING = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
SCALARS = [{"type": "string", "maxLength": 64}, {"type": "string"}, {"type": "integer"}, {"type": "number"},
           {"type": "integer", "format": "int32"}, {"type": "boolean"}, {"x-kubernetes-int-or-string": True}]
VALUES = {"string": ["a", "abc", "abc", "", "éé", "12"], "integer": [0, 1, 2, 2, 4, -2, 2**33],
          "number": [1, 2, 2.5, 0.3, -0.7], "boolean": [True, False], None: [1, 2, "a", "abc"]}
BOUNDS = [{"minimum": 1}, {"maximum": 2, "exclusiveMaximum": True}, {"multipleOf": 2}, {"enum": [1, 2]}]
CONSTRAINTS = {"string": [{"minLength": 2}, {"maxLength": 2}, {"pattern": "^a"}, {"enum": ["a", "abc"]}],
               "integer": BOUNDS, "number": BOUNDS, "array": [{"minItems": 1}, {"maxItems": 2}],
               "object": [{"minProperties": 1}, {"maxProperties": 2}, {"required": ["a"]}]}
# Rules by format or type. @ is the value, and # a rule about `x`, an item or member of it.
RULES = {"string": ["@.size() > 1", "@.startsWith('a')", "@.matches('^[a-z]+$')", "@ in ['a', 'abc']", "int(@) > 0"],
         "date": ["@ > timestamp('2024-01-01T00:00:00Z')"], "date-time": ["@.getHours() == 10"],
         "duration": ["@ >= duration('90m')"], "byte": ["size(@) > 1"], "integer": ["@ > 1", "10 / @ > 2"],
         "number": ["@ > 1.0", "type(@) == double"], "boolean": ["@", "!@"],
         None: ["type(@) == int ? @ > 1 : @.size() > 1", "@ == 2"], "object": ["@ == @"],
         "array": ["@.all(x, #)", "@.exists(x, #)", "size(@) > 1", "size(@ + @) > size(@)"]}
SCALE = {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"}


class Designer:
    def __init__(self, chance):
        self._chance = chance

    def definition(self, name):
        """Version v0 takes anything, so that what is stored need not fit v1."""
        chance = self._chance
        spec = self._decorate(self._struct(2))
        spec["properties"]["replicas"] = {"type": "integer", "maximum": 5, "default": 1}
        root = {"type": "object", "properties": {"spec": spec, "status": self._struct(1)}}
        versions = [{"name": "v0", "served": True, "storage": True, "schema": {"openAPIV3Schema": ANYTHING}},
                    {"name": "v1", "served": True, "storage": False, "schema": {"openAPIV3Schema": root},
                     **chance.maybe(0.6, subresources={"status": {}, **chance.maybe(0.6, scale=SCALE)})}]
        return {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
                "metadata": {"name": f"{name}s.example.com"},
                "spec": {"group": "example.com", "scope": "Namespaced", "versions": versions,
                         "names": {"kind": name.title(), "plural": f"{name}s"}}}

    def resource(self, definition):
        schema = definition["spec"]["versions"][1]["schema"]["openAPIV3Schema"]
        return {"apiVersion": "example.com/v1", "kind": definition["spec"]["names"]["kind"],
                **self._value(schema, self._chance.pick(0, 0, 0.03, 0.1))}

    def _struct(self, depth):
        names = self._chance.sample(list(NAMES), self._chance.pick(1, 2, 3))
        return {"type": "object", "properties": {name: self._schema(depth - 1) for name in names},
                **self._chance.maybe(0.15, required=names[:1], **{"x-kubernetes-preserve-unknown-fields": True})}

    def _schema(self, depth):
        chance = self._chance
        match chance.pick("scalar", "scalar", "format", *["struct", "map", "list", "set", "keyed"] * (depth >= 0)):
            case "scalar":
                schema = chance.pick(*SCALARS)
            case "format":
                schema = {"type": "string", "format": chance.pick(*WORDS["formats"]), "maxLength": 64}
            case "struct":
                schema = self._struct(depth)
            case "map":
                schema = {"type": "object", "additionalProperties": self._schema(depth - 1), "maxProperties": 4}
            case "list":
                schema = {"type": "array", "items": self._schema(depth - 1), **chance.maybe(0.9, maxItems=4)}
            case "set":
                schema = {"type": "array", "items": chance.pick(*SCALARS), "x-kubernetes-list-type": "set"}
            case _:
                item = self._struct(depth) | {"required": ["name"]}
                item["properties"]["name"] = {"type": "string", "maxLength": 9}
                schema = {"type": "array", "items": item, "maxItems": 4, "x-kubernetes-list-type": "map",
                          "x-kubernetes-list-map-keys": ["name"]}
        return self._decorate(schema) | chance.maybe(0.07, nullable=True, default=self._value(schema, 0))

    def _decorate(self, schema):
        chance = self._chance
        first, second = (chance.pick(*CONSTRAINTS.get(schema.get("type"), [{}])) for _ in range(2))
        if chance.odds(0.3):
            schema |= chance.pick(first, first, {"not": first}, {chance.pick("anyOf", "oneOf"): [first, second]})
        if chance.odds(0.3):
            rule = chance.pick(*[{"rule": self._rule(schema, "self")}] * 4, {"rule": "self == oldSelf"},
                               {"rule": f"({self._rule(schema, 'oldSelf')}) || self != oldSelf"},
                               {"rule": "!oldSelf.hasValue() || oldSelf.value() == self", "optionalOldSelf": True})
            more = chance.maybe(0.2, message="no", messageExpression="'b' + 'ad'", reason="FieldValueForbidden")
            schema["x-kubernetes-validations"] = [rule | more]
        return schema

    def _rule(self, schema, of):
        chance = self._chance
        if "properties" in schema:
            name = chance.pick(*schema["properties"])
            member = f"{of}.{NAMES[name]}"
            inner = self._rule(schema["properties"][name], member)
            return chance.pick(inner, f"has({member})", f"!has({member}) || ({inner})")
        if "additionalProperties" in schema:
            return chance.pick(f"'a' in {of}", f"{of}.all(k, {self._rule(schema['additionalProperties'], f'{of}[k]')})")
        rule = chance.pick(*RULES.get(schema.get("format")) or RULES[schema.get("type")]).replace("@", of)
        return rule.replace("#", self._rule(schema["items"], "x")) if "#" in rule else rule

    def _value(self, schema, faults):
        chance = self._chance
        if chance.odds(faults) and "spec" not in schema.get("properties", {}):
            return chance.word("junk")
        if "items" in schema:
            return chance.some(lambda: self._value(schema["items"], faults), 0, 1, 2, 2, 3)
        if schema.get("type") == "object":
            members = schema.get("properties") or dict.fromkeys("ab", schema["additionalProperties"])
            return {name: self._value(member, faults) for name, member in members.items() if chance.odds(0.85)}
        return chance.pick(*WORDS["formats"].get(schema.get("format")) or VALUES[schema.get("type")])
