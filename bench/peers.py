"""admit beside the API server, conftest and OPA, timed by the tools that come with the recorded suites."""

import re
import subprocess
from pathlib import Path


def _figures(pattern: str, *command: str | Path) -> list[float]:
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [float(figure) for figure in re.findall(pattern, output)]


def table(admit: Path, shared: Path) -> str:
    def race(suite: str) -> list[float]:
        return _figures(r"([\d.]+) us a request", shared / "oracle/race", shared / "suites" / suite, "--admit", admit)

    checked = _figures(r"([\d.]+) ms", shared / "bench/versus", admit, "check")
    served = _figures(r"(\d+) us of CPU", shared / "bench/versus", admit, "serve")
    rows = [("A request under 80 public validating policies", "kube-apiserver", "µs", race("bench-cluster")),
            ("A request of the suite of mutating policies", "kube-apiserver", "µs", race("mutation")),
            ("One manifest, five rules", "conftest", "ms", [checked[1], checked[0]]),
            ("1,000 manifests, five rules", "conftest", "ms", [checked[3], checked[2]]),
            ("CPU time of a webhook request, five rules", "OPA", "µs", served)]
    return "\n".join(["| Job | Other tool | Its time | admit's time | Ratio |", "| --- | --- | ---: | ---: | ---: |", *(
        f"| {job} | {tool} | {theirs:,g} {unit} | {ours:,g} {unit} | {theirs / ours:,.0f} |"
        for job, tool, unit, (theirs, ours) in rows)])
