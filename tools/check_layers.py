#!/usr/bin/env python3
"""Checks that each folder under src/ includes only itself and the folders listed before it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["base", "shim", "value", "input", "template", "kube", "cel", "cellib", "admission", "lint", "api",
          "net", "controller", "server", "cli"]

# Folders that keep to fewer layers than their place allows.
NARROWER = {"cel": ["base", "shim", "value", "cel"]}

INCLUDE = re.compile(r'#include "(\w+)/')


def problems(source: Path) -> Iterator[str]:
    for path in sorted(source.glob("*/**/*.[ch]*")):
        layer = path.relative_to(source).parts[0]
        if layer not in LAYERS:
            yield f"{path}: {layer}/ is not a known layer; add it to {Path(__file__).name}"
            continue
        allowed = NARROWER.get(layer, LAYERS[:LAYERS.index(layer) + 1])
        for number, line in enumerate(path.read_text().splitlines(), start=1):
            included = INCLUDE.match(line)
            if included and included[1] in LAYERS and included[1] not in allowed:
                yield f"{path}:{number}: {layer}/ may not include {included[1]}/"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(sys.argv[1]))) or 0)
