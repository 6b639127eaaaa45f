"""Merges the types of several releases into one set of kinds and schemas."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field, replace
from typing import Iterator

from go_source import Markers, Name, Package

SCALARS = {"bool": "BOOL", "int32": "INT32", "int64": "INT64", "int": "INT64", "float64": "DOUBLE",
           "string": "STRING", "UID": "STRING", "NodeName": "STRING", "[]byte": "BYTES"}
# Structs that write their own JSON. Like any struct, they ignore omitempty.
SCALAR_STRUCTS = {"Time": "TIME", "MicroTime": "MICRO_TIME", "Quantity": "QUANTITY", "IntOrString": "INT_OR_STRING",
                  "RawExtension": "ANY", "FieldsV1": "ANY", "JSON": "ANY"}
GO_NAMES = {"[]byte": "[]uint8"}
SCHEMA_UNIONS = ("JSONSchemaPropsOrArray", "JSONSchemaPropsOrBool", "JSONSchemaPropsOrStringArray")

# Packages that no server of these releases serves, though their types do not say so.
NEVER_SERVED = ("imagepolicy/v1alpha1", "node/v1alpha1", "rbac/v1alpha1")
NEVER_SERVED_KIND = ("scheduling/v1alpha1", "PriorityClass")
# Kinds that are sent to a subresource, with the resource of their own that one of them has.
SUBRESOURCE_KINDS = {("autoscaling/v1", "Scale"): "", ("policy/v1", "Eviction"): "",
                     ("authentication/v1", "TokenRequest"): "", ("core/v1", "Binding"): "bindings",
                     **{("core/v1", f"{name}Options"): "" for name in
                        ("PodAttach", "PodExec", "PodPortForward", "PodProxy", "NodeProxy", "ServiceProxy")}}
ONLY_DEFAULT_BETA = "flowcontrol/v1beta3"


@dataclass(frozen=True)
class Schema:
    type: str
    go_name: str  # as Go's error messages spell it
    merge: str = "ATOMIC"
    name: Name | None = None
    element: Schema | None = None
    keys: tuple[str, ...] = ()
    is_union: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    schema: Schema
    pointer: bool
    omitempty: bool
    default: str | None


@dataclass
class Kind:
    group: str
    version: str
    kind: str
    resource: str
    namespaced: bool
    subresources: tuple[bool, bool]  # status, scale
    schema: Schema
    off_by_default: bool
    releases: list[int] = field(default_factory=list)


def go_name(name: Name) -> str:
    return f"{name[0].split('/')[1]}.{name[1]}"


def plural(kind: str) -> str:
    name = kind.lower()
    if name.endswith(("endpoints", "parameters")):
        return name
    return re.sub("y$", "ie", re.sub("s$", "se", name)) + "s"


def version_order(version: str) -> tuple[int, int, int]:
    """Stable before beta before alpha, and newest first."""
    major, stage, minor = re.findall(r"v(\d+)([a-z]*)(\d*)", version)[0]
    return ["", "beta", "alpha"].index(stage), -int(major), -int(minor or 0)


def list_merge(markers: Markers) -> tuple[str, tuple[str, ...]]:
    keys = tuple(markers.get("listMapKey", markers.get("patchMergeKey", [])))
    patched = "merge" in markers.get("patchStrategy", [""])[0]
    list_type = markers.get("listType", [("map" if keys else "set") if patched else "atomic"])[0]
    return ("BY_KEYS", keys) if list_type == "map" else (list_type.upper(), ())


class Model:
    def __init__(self, releases: dict[int, dict[str, Package]]) -> None:
        self.releases = releases
        self.kinds: dict[Name, Kind] = {}
        self.removed: dict[tuple[str, str], int] = {}  # by apiVersion and kind
        self.structs: dict[Name, dict[Field, list[int]]] = {}  # the releases that have each field
        self.visited: set[tuple[int, Name]] = set()
        for release, packages in sorted(releases.items()):
            for path, package in packages.items():
                self.add_kinds(release, path, package)

    def add_kinds(self, release: int, path: str, package: Package) -> None:
        version = path.split("/")[1]
        for name, declared in package.types.items():
            markers = declared.markers
            is_kind = "genclient" in markers or (path, name) in SUBRESOURCE_KINDS
            if not is_kind or path in NEVER_SERVED or (path, name) == NEVER_SERVED_KIND:
                continue
            if release >= package.removed.get(name, release + 1):
                if (path, name) not in self.kinds:
                    self.removed[f"{package.group}/{version}", name] = package.removed[name]
                continue
            resource = SUBRESOURCE_KINDS.get((path, name), plural(name))
            stored = resource and not {"genclient:onlyVerbs", "genclient:noStatus"} & set(markers)
            status = bool(stored) and any(member.name == "status" for member in declared.members)
            scale = any(method.startswith("GetScale") for method in markers.get("genclient:method", []))
            kind = Kind(package.group, version, name, resource, "genclient:nonNamespaced" not in markers,
                        (status, scale), self.struct(release, (path, name), {}),
                        version_order(version)[0] > 0 and path != ONLY_DEFAULT_BETA)
            self.kinds.setdefault((path, name), kind).releases.append(release)

    def locate(self, release: int, owner: Name, type_name: str) -> Name:
        alias, _, name = type_name.rpartition(".")
        return self.releases[release][owner[0]].types[owner[1]].imports[alias] if alias else owner[0], name

    def schema(self, release: int, owner: Name, go_type: str, markers: Markers) -> Schema:
        go_type = go_type.lstrip("*")
        if scalar := SCALARS.get(go_type) or {**SCALARS, **SCALAR_STRUCTS}.get(re.sub(r"^\w+\.", "", go_type)):
            return Schema(scalar, GO_NAMES.get(go_type, go_type))
        if go_type.startswith("[]"):
            merge, keys = list_merge(markers)
            element = self.schema(release, owner, go_type[2:], {})
            return Schema("LIST", f"[]{element.go_name}", merge, element=element, keys=keys)
        if go_type.startswith("map["):
            key, element = (self.schema(release, owner, part, {}) for part in go_type[4:].split("]", 1))
            merge = markers.get("mapType", ["granular"])[0].upper()
            return Schema("MAP", f"map[{key.go_name}]{element.go_name}", merge, element=element)
        name = self.locate(release, owner, go_type)
        if name[1] in SCHEMA_UNIONS:
            return Schema("STRUCT", "v1.JSONSchemaProps", name=(name[0], "JSONSchemaProps"), is_union=True)
        declared = self.releases[release][name[0]].types[name[1]]
        if declared.type == "struct":
            return self.struct(release, name, markers)
        underlying = self.schema(release, name, declared.type, {**declared.markers, **markers})
        # Only the core group rounds the amounts of a list of resources.
        rounded = name == (owner[0], "ResourceList")
        return replace(underlying, go_name=go_name(name), name=name if rounded else underlying.name)

    def struct(self, release: int, name: Name, markers: Markers) -> Schema:
        if (release, name) not in self.visited:
            self.visited.add((release, name))
            known = self.structs.setdefault(name, {})
            for found in self.fields(release, name):
                known.setdefault(found, []).append(release)
        markers = {**self.releases[release][name[0]].types[name[1]].markers, **markers}
        merge = markers.get("structType", markers.get("mapType", ["granular"]))
        return Schema("STRUCT", go_name(name), merge[0].upper(), name)

    def fields(self, release: int, owner: Name) -> Iterator[Field]:
        package = self.releases[release][owner[0]]
        if (aliased := package.types[owner[1]].type) != "struct":
            yield from self.fields(release, self.locate(release, owner, aliased))
        for member in package.types[owner[1]].members:
            if not member.name:
                yield from self.fields(release, self.locate(release, owner, member.type))
                continue
            schema = self.schema(release, owner, member.type, member.markers)
            pointer = member.type.startswith("*")
            is_struct = not pointer and (schema.type == "STRUCT" or schema.type in SCALAR_STRUCTS.values())
            omitempty = "omitzero" in member.options or ("omitempty" in member.options and not is_struct)
            default = member.markers.get("default", [""])[0]
            yield Field(member.name, schema, pointer, omitempty, json.loads(default) if default[:1] == '"' else None)
