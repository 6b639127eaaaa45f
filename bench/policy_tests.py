#!/usr/bin/env python3
"""Times `admit test` on 1,000 cases, start-up included. Usage: policy_tests.py ADMIT"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = 1000
RUNS = 20
TARGET_MS = 100
EXAMPLE = Path(__file__).resolve().parents[1] / "examples/replica-limit"


def test_text() -> str:
    """Creations and updates of a Deployment, half of them denied."""
    lines = ["apiVersion: admit/v1", "kind: Test", f"state: ['{EXAMPLE}/policy.yaml']", "defaults:",
             "  policy: replica-limit", f"  object: '{EXAMPLE}/admit-fixtures/deployment.yaml'", "cases:"]
    for number in range(CASES):
        replicas = number % 10 + 1
        lines += [f"  - name: case {number}", f"    operation: {'CREATE' if number % 3 else 'UPDATE'}",
                  f"    patch: {{spec: {{replicas: {replicas}}}}}", "    expect:"]
        lines += (["      allowed: true"] if replicas <= 5 else
                  ["      allowed: false", "      message: at most 5 replicas are allowed here"])
    return "\n".join(lines) + "\n"


def milliseconds(command: list[str]) -> float:
    start = time.perf_counter()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    elapsed = time.perf_counter() - start
    if f"{CASES} passed" not in output:
        sys.exit(output)
    return elapsed * 1000


def main(admit: str) -> int:
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "many.test.yaml").write_text(test_text())
        for command in ["test"], ["test", "--coverage"]:
            median = sorted(milliseconds([admit, *command, folder]) for _ in range(RUNS))[RUNS // 2]
            print(f"admit {' '.join(command)}: {CASES} cases in {median:.1f} ms (median of {RUNS})")
            slowest = max(slowest, median)
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
