"""Reads the facts about Kubernetes API types that their Go declarations hold."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

Markers = dict[str, list[str]]
Name = tuple[str, str]  # a package, such as "apps/v1", and a type in it

PACKAGE_FOLDERS = ("api/*/v*", "apimachinery/pkg/apis/meta/v1", "apiextensions-apiserver/pkg/apis/*/v*",
                   "kube-aggregator/pkg/apis/*/v*")
NOT_TYPES = re.compile(r"generated|_test$")
IMPORT = re.compile(r'^\s*(?:import\s+)?(\w+\s+)?"k8s\.io/(?:[\w./-]+/)?([\w-]+/[\w-]+)"', re.M)
MARKER = re.compile(r"//\s*\+([\w:-]+)(?:=(.*))?")
DECLARATION = re.compile(r"type (\w+)\s+(?:=\s*)?([\w.\[\]*]+)")
MEMBER = re.compile(r'(?:\w+\s+)?([\w.\[\]*]+)\s+`(?:[^`]*\s)?json:"([^"]*)"')
CONSTANT = re.compile(r'^\s*(?:const\s+)?(\w+)\s+(?:\w+\s+)?=\s*"([^"]*)"', re.M)
REMOVED = re.compile(r"\*(\w+)\) APILifecycleRemoved\(\).*\n\s*return 1, (\d+)")


@dataclass
class Member:
    name: str  # empty for an embedded struct
    type: str
    options: list[str]
    markers: Markers


@dataclass
class Declaration:
    type: str  # "struct", or the type that it is another name for
    markers: Markers
    imports: dict[str, str]
    members: list[Member] = field(default_factory=list)


@dataclass
class Package:
    group: str
    types: dict[str, Declaration]
    constants: dict[str, str]
    removed: dict[str, int]  # the first release that no longer serves a kind


def read_types(text: str) -> dict[str, Declaration]:
    imports = {alias.strip() or path.split("/")[1]: path for alias, path in IMPORT.findall(text)}
    types: dict[str, Declaration] = {}
    markers: Markers = {}
    struct: Declaration | None = None
    for line in map(str.strip, text.splitlines()):
        if marker := MARKER.match(line):
            markers.setdefault(marker[1], []).append((marker[2] or "").strip())
        elif line and not line.startswith("//"):
            if declared := DECLARATION.match(line):
                types[declared[1]] = Declaration(declared[2], markers, imports)
                struct = types[declared[1]] if line.endswith("{") else None
            elif line == "}":
                struct = None
            elif struct and (member := MEMBER.match(line)) and member[2] != "-":
                name, *options = member[2].split(",")
                struct.members.append(Member(name, member[1], options, markers))
            markers = {}
    return types


def read_package(folder: Path) -> Package:
    texts = [path.read_text() for path in sorted(folder.glob("*.go")) if not NOT_TYPES.search(path.stem)]
    register = dict(CONSTANT.findall((folder / "register.go").read_text()))
    lifecycle = "".join(path.read_text() for path in folder.glob("*prerelease-lifecycle.go"))
    return Package(group=register["GroupName"],
                   types={name: declared for text in texts for name, declared in read_types(text).items()},
                   constants=dict(CONSTANT.findall("".join(texts))),
                   removed={kind: int(minor) for kind, minor in REMOVED.findall(lifecycle)})


def read_release(root: Path) -> dict[str, Package]:
    """The packages under a folder that holds one release's checkouts, by names such as "apps/v1"."""
    folders = [folder for pattern in PACKAGE_FOLDERS for folder in sorted(root.glob(pattern))]
    return {f"{folder.parent.name}/{folder.name}": read_package(folder)
            for folder in folders if (folder / "register.go").exists()}
