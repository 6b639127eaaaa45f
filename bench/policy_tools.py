#!/usr/bin/env python3
"""Times `admit test` on 1,000 cases and, if given POLICIES, `admit lint` on them; start-up included.

Usage: policy_tools.py ADMIT [POLICIES]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = 1000
RUNS = 20
TEST_TARGET_MS = 100
LINT_TARGET_MS = 50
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


def meets(target_ms: int, title: str, command: list[str]) -> bool:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append((time.perf_counter() - start) * 1000)
    median = statistics.median(times)
    print(f"{title}: {median:.1f} ms (median of {RUNS}; the target is {target_ms} ms)")
    return median < target_ms


def main(admit: str, policies: str | None = None) -> int:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "many.test.yaml").write_text(test_text())
        met = [meets(TEST_TARGET_MS, f"test, {CASES} cases", [admit, "test", folder]),
               meets(TEST_TARGET_MS, f"test --coverage, {CASES} cases", [admit, "test", "--coverage", folder])]
    if policies:
        met.append(meets(LINT_TARGET_MS, "lint", [admit, "lint", "--kube-version", "1.34", policies]))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
