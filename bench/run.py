#!/usr/bin/env python3
"""Times every command and the library on generated inputs, each at two sizes. Exits with 1 if a goal is missed."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import peers
from measure import Bench, Usage
from results import SCALE, TABLE_HEAD, Result, chart, table_row
from workloads import WORKLOADS, Workload, one_thread, two_threads

LEAST_GAIN_OF_TWO_THREADS = 1.7


def measure(build: Path, workload: Workload, size: int) -> Usage:
    with tempfile.TemporaryDirectory(prefix="admit-bench-") as folder:
        return workload.run(Bench(build, Path(folder)), size)


def gain_of_two_threads(results: list[Result]) -> float | None:
    walls = {result.workload: result.large.wall for result in results}
    return walls[one_thread] / walls[two_threads] if one_thread in walls and two_threads in walls else None


def machine() -> str:
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [os.uname().machine]
    system = re.findall(r'PRETTY_NAME="(.*)"', Path("/etc/os-release").read_text())
    return (f"Measured on {len(os.sched_getaffinity(0))} cores of {processor[0]}, under {system[0]}.\n"
            f"The load average was {os.getloadavg()[0]:.1f}; above about 2, other work has lengthened the wall times.")


def update_page(page: Path, parts: dict[str, str]) -> None:
    """Each part replaces what stands between <!-- NAME --> and <!-- end -->."""
    text = page.read_text()
    for name, part in parts.items():
        before, mark, rest = text.partition(f"<!-- {name} -->\n")
        text = f"{before}{mark}{part}\n{rest[rest.index('<!-- end -->'):]}"
    page.write_text(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with admit and the bench- programs")
    parser.add_argument("--only", action="append", help="run the workloads whose command or title has this text")
    parser.add_argument("--page", type=Path, help="write the figures into this page, and the chart beside it")
    parser.add_argument("--peers", type=Path, help="time other tools too, with the recorded suites' folder")
    options = parser.parse_args()

    results = []
    print(TABLE_HEAD)
    for workload in WORKLOADS:
        if any(text in f"{workload.command} {workload.title}" for text in options.only or [""]):
            results.append(Result(workload, measure(options.build, workload, workload.size),
                                  measure(options.build, workload, workload.size * SCALE)))
            print(table_row(results[-1]), flush=True)

    problems = [problem for result in results for problem in result.problems()]
    parts = {"machine": machine()}
    if gain := gain_of_two_threads(results):
        parts["threads"] = f"On one large YAML file, two threads are {gain:.2f} times as fast as one."
        if gain < LEAST_GAIN_OF_TWO_THREADS:
            problems.append(f"two threads gain less than {LEAST_GAIN_OF_TWO_THREADS} times")
    if not options.only:
        windows = subprocess.run(options.build / "bench-windows", capture_output=True, text=True)
        parts["windows"] = windows.stdout.strip()
        if windows.returncode:
            problems.append(f"change windows: {windows.stderr.strip()}")
    if options.peers:
        parts["peers"] = peers.table(options.build / "admit", options.peers)
    print("", *parts.values(), *(f"MISSED: {problem}" for problem in problems), sep="\n\n")
    if options.page:
        update_page(options.page, parts | {"workloads": "\n".join([TABLE_HEAD, *map(table_row, results)])})
        options.page.with_suffix(".svg").write_text(chart(results))
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
