#!/usr/bin/env python3
"""Prints src/kube/gen/default_rbac.c, the roles and bindings that a cluster starts with.

Each argument is a file named after its release, such as 1.34.json, holding the output of
`kubectl get clusterroles,roles,clusterrolebindings,rolebindings -A -o json` on a new API server that
no controller manager has touched. What the newest release has is taken to stay.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = tuple[str, ...]
RULE_LISTS = ("verbs", "apiGroups", "resources", "resourceNames", "nonResourceURLs")
AGGREGATE_LABEL = "rbac.authorization.k8s.io/aggregate-to-"


def text(words: str) -> str:
    return json.dumps(words) if words else "NULL"


def rows_of(item: dict[str, Any]) -> Iterator[tuple[str, Row]]:
    """The table and the row for each rule of a role, or each subject of a binding."""
    metadata = item["metadata"]
    owner = (text(metadata.get("namespace", "")), text(metadata["name"]))
    if item["kind"].endswith("Role"):
        part_of = [key.removeprefix(AGGREGATE_LABEL) for key in metadata["labels"] if key.startswith(AGGREGATE_LABEL)]
        yield "role", (*owner, text("".join(part_of)), "true" if "aggregationRule" in item else "false")
        for rule in item.get("rules") or []:
            yield "rule", (*owner, *(json.dumps(",".join(rule[key])) if key in rule else "NULL" for key in RULE_LISTS))
    for subject in item.get("subjects") or []:
        role = item["roleRef"]
        names = (role["kind"], role["name"], subject["kind"], subject.get("namespace", ""), subject["name"])
        yield "binding", (*owner, *map(text, names))


def main(paths: list[Path]) -> None:
    tables: dict[str, dict[Row, list[int]]] = defaultdict(lambda: defaultdict(list))
    releases = {int(path.stem.split(".")[1]): path for path in paths}
    for release, path in sorted(releases.items()):
        for item in json.loads(path.read_text())["items"]:
            for table, row in rows_of(item):
                tables[table][row].append(release)
    print("/* Made by tools/generate_default_rbac.py. */")
    print('#include "kube/state/default_rbac.h"')
    for table, rows in tables.items():
        print(f"\nconst default_{table} default_{table}s[] = {{")
        for row, seen in sorted(rows.items()):
            last = "KUBE_NEWEST" if max(seen) == max(releases) else max(seen)
            print(f"    {{{{{min(seen)}, {last}, {row[0]}, {row[1]}}}, {', '.join(row[2:])}}},")
        print("    {.owner = {0}},\n};")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
