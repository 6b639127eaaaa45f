"""Runs a command, and measures it."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from objects import Json

MOST_RUNS = 15
ENOUGH_SECONDS = 0.6


@dataclass(frozen=True)
class Usage:
    wall: float  # seconds
    cpu: float
    peak: int  # bytes


@dataclass(frozen=True)
class Bench:
    """Where a workload finds the programs, and puts its files."""

    build: Path
    folder: Path

    def write(self, name: str, documents: Iterable[Json]) -> Path:
        path = self.folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(document) + "\n" for document in documents))
        return path

    def admit(self, *arguments: str | Path, status: int = 0) -> Usage:
        return self.run(self.build / "admit", *arguments, status=status)

    def run(self, *command: str | Path, status: int = 0) -> Usage:
        """The fastest of several runs. One that ends with another status is an error."""
        # A child of this process would count Python's memory as its own.
        peak = self.folder / "peak"
        self._run_once(("time", "--quiet", "--format=%M", f"--output={peak}", *command), status)
        return fastest(lambda: Usage(*self._run_once(command, status), int(peak.read_text()) * 1024))

    def _run_once(self, command: tuple[str | Path, ...], status: int) -> tuple[float, float]:
        with (self.folder / "output").open("w+") as output:
            start = time.perf_counter()
            process = subprocess.Popen(command, stdout=output, stderr=output)
            cpu = wait_for(process)
            wall = time.perf_counter() - start
            if process.returncode != status:
                output.seek(0)
                raise RuntimeError(f"exit status {process.returncode}, not {status}:\n{output.read(600)}")
        return wall, cpu


def wait_for(process: subprocess.Popen[bytes]) -> float:
    """Returns the seconds of CPU that the process used."""
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    return float(usage.ru_utime + usage.ru_stime)


def fastest(run: Callable[[], Usage]) -> Usage:
    runs = [run()]
    while len(runs) < MOST_RUNS and sum(usage.wall for usage in runs) < ENOUGH_SECONDS:
        runs.append(run())
    return Usage(min(usage.wall for usage in runs), min(usage.cpu for usage in runs), runs[0].peak)
