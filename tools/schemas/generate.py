#!/usr/bin/env python3
"""Writes src/kube/gen/ from the Go types of each Kubernetes release. See docs/releases.md."""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import Iterable

from go_source import Name, read_release
from model import Field, Kind, Model, Schema, version_order

NOTICE = "/* Written by tools/schemas/generate.py from the Kubernetes API types. Do not edit. */\n"
OBJECT_META = Schema("STRUCT", "v1.ObjectMeta", "GRANULAR", ("meta/v1", "ObjectMeta"))
# Kinds that were deleted from the source before the oldest release, and the release that removed each.
DELETED_KINDS = {("extensions/v1beta1", "PodSecurityPolicy"): 16, ("policy/v1beta1", "PodSecurityPolicy"): 25}

SCHEMA_MACROS = """
#define SCALAR(name, t) {SCHEMA_##t, .builtin = true, .go_name = (name)}
#define LIST(name, m, e, k, n) {SCHEMA_LIST, MERGE_##m, true, false, 0, name, n, {k}, {{e}}}
#define MAP(name, m, e, go) {SCHEMA_MAP, MERGE_##m, true, false, go, name, 0, {0}, {{e}}}
#define STRUCT(name, m, go, open, f, n, fill) \\
    {SCHEMA_STRUCT, MERGE_##m, true, open, go, name, n, {f}, {.filled = (fill)}}
#define ROW(name, len, c, schema, flags, first, last, fallback) \\
    {{name}, {schema}, {fallback}, len, c, (flags) | SCHEMA_FIELD_BUILTIN, first, last}
#define F(name, len, c, schema, flags) ROW(name, len, c, schema, flags, KUBE_OLDEST, KUBE_NEWEST, 0)
"""
KIND_MACRO = """
#define KIND(api, g, v, k, r, scope, s, subs, from, to, off) \\
    {STR_INIT(api), STR_INIT(g), STR_INIT(v), STR_INIT(k), STR_INIT(r), .namespaced = (scope), \\
     .schema = &builtin_schemas[s], .subresources = (subs), .first = (from), .last = (to), \\
     .off_by_default = (off)}
"""


def packed(items: Iterable[str], before: str = "    ", after: str = "") -> str:
    lines = [""]
    for item in items:
        if len(lines[-1]) + len(item) > 112:
            lines.append("")
        lines[-1] += item
    return "".join(f"{before}{line.rstrip()}{after}\n" for line in lines)


def array(declaration: str, rows: Iterable[str]) -> str:
    return f"\nconst {declaration}[] = {{\n{packed(f'{row}, ' for row in rows)}}};\n"


def go_constant(name: Name) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name[1])
    return f"GO_{name[0].split('/')[0]}_{words}".upper()


def runs(releases: list[int]) -> list[tuple[int, int]]:
    return list(zip((r for r in releases if r - 1 not in releases), (r for r in releases if r + 1 not in releases)))


class Tables:
    """Numbers the schemas, fields and names. Structs with equal fields share their rows."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.all_releases = (min(model.releases), max(model.releases))
        self.names: dict[str, int] = {"": 0}
        self.names_size = 1
        self.schemas: dict[Schema, int] = {}
        self.fields: list[str] = []
        self.field_runs: dict[tuple[str, ...], int] = {}
        self.go_types = {name: number for number, name in enumerate(
            sorted({*map(go_constant, model.structs), "GO_CORE_RESOURCE_LIST"}), 1)}

    def name(self, text: str) -> int:
        if text not in self.names:
            self.names[text] = self.names_size
            self.names_size += len(text) + 1
        return self.names[text]

    def schema(self, schema: Schema) -> int:
        return self.schemas.setdefault(schema, len(self.schemas))

    def add_fields(self, rows: list[str]) -> int:
        if tuple(rows) not in self.field_runs:
            self.field_runs[tuple(rows)] = len(self.fields)
            self.fields += rows
        return self.field_runs[tuple(rows)]

    def field_row(self, field: Field, releases: tuple[int, int]) -> str:
        row = f"{self.name(field.name)},{len(field.name)},{ord(field.name[0])},{self.schema(field.schema)},"
        row += str(field.pointer + 2 * field.omitempty)
        if releases == self.all_releases and not field.default:
            return f"F({row})"
        return f"ROW({row},{releases[0]},{releases[1]},{self.name(field.default or '')})"

    def schema_row(self, schema: Schema) -> str:
        go_type = self.go_types[go_constant(schema.name)] if schema.name else 0
        name = 0 if schema.go_name.startswith("[]") and schema.element else self.name(schema.go_name)
        if schema.element and schema.type == "MAP":
            return f"MAP({name},{schema.merge},{self.schema(schema.element)},{go_type})"
        if schema.element:
            keys = self.add_fields([f"F({self.name(key)},{len(key)},0,0,0)" for key in schema.keys])
            return f"LIST({name},{schema.merge},{self.schema(schema.element)},{keys},{len(schema.keys)})"
        if not schema.name:
            return f"SCALAR({name},{schema.type})"
        fields = sorted(((field, run) for field, releases in self.model.structs[schema.name].items()
                         for run in runs(releases)), key=lambda row: (len(row[0].name), row[0].name, row[1]))
        if len(fields) > 64:
            raise ValueError(f"{schema.name} has more fields than kube_schema.filled has bits")
        filled = sum(1 << index for index, (field, _) in enumerate(fields) if not field.omitempty)
        start = self.add_fields([self.field_row(*row) for row in fields])
        return f"STRUCT({name},{schema.merge},{go_type},{int(schema.is_union)},{start},{len(fields)},{filled:#x})"

    def schemas_file(self) -> str:
        rows: list[str] = []
        while pending := list(self.schemas)[len(rows):]:
            rows += map(self.schema_row, pending)
        names = packed((f"{name}\\0" for name in self.names), '    "', '"')
        return (f'#include "kube/builtin.h"\n{SCHEMA_MACROS}\nconst char builtin_names[] =\n{names.rstrip()};\n'
                + array("kube_field builtin_fields", self.fields) + array("kube_schema builtin_schemas", rows))

    def kind_row(self, kind: Kind) -> str:
        api_version = f"{kind.group}/{kind.version}".lstrip("/")
        texts = ", ".join(f'"{text}"' for text in (api_version, kind.group, kind.version, kind.kind, kind.resource))
        numbers = (kind.namespaced, self.schema(kind.schema), kind.subresources[0] + 2 * kind.subresources[1],
                   kind.releases[0], kind.releases[-1], kind.off_by_default)
        return f"KIND({texts}, {', '.join(str(int(number)) for number in numbers)})"

    def kinds_file(self) -> str:
        kinds = sorted(self.model.kinds.values(),
                       key=lambda kind: (len(kind.kind), kind.kind, kind.group, version_order(kind.version)))
        by_resource = sorted(range(len(kinds)), key=lambda i: (len(kinds[i].resource), kinds[i].resource))
        removed = sorted({**self.model.removed, **DELETED_KINDS}.items())
        return (f'#include "kube/builtin.h"\n{KIND_MACRO}'
                + array("kube_kind builtin_kinds", map(self.kind_row, kinds))
                + array("uint8_t builtin_kinds_by_resource", map(str, by_resource))
                + array("removed_kind removed_kinds", (f'{{"{api}", "{kind}", {at}}}' for (api, kind), at in removed))
                + "\nconst size_t builtin_kind_count = COUNT_OF(builtin_kinds);\n"
                + "const size_t removed_kind_count = COUNT_OF(removed_kinds);\n")

    def types_file(self) -> str:
        constants = packed(f"{name}, " for name in ["GO_NONE", *self.go_types, "GO_TYPE_COUNT"])
        return ("#ifndef ADMIT_KUBE_GEN_TYPES_H\n#define ADMIT_KUBE_GEN_TYPES_H\n\n"
                f"/* The Go types, by API group and name, in any version. */\nenum {{\n{constants}}};\n\n#endif\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs="+", type=Path, metavar="1.NN",
                        help="a folder, named after its release, with checkouts of api, apimachinery, "
                             "apiextensions-apiserver and kube-aggregator")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[2] / "src/kube/gen")
    options = parser.parse_args()
    tables = Tables(Model({int(root.name.split(".")[1]): read_release(root) for root in options.releases}))
    tables.schema(OBJECT_META)  # schema_object_meta() expects it first
    files = {"kinds.c": tables.kinds_file(), "schemas.c": tables.schemas_file(), "types.h": tables.types_file()}
    for name, text in files.items():
        (options.output / name).write_text(NOTICE + text)


if __name__ == "__main__":
    main()
