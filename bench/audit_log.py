#!/usr/bin/env python3
"""Times `admit replay` on two cores, on an audit log that it generates, and watches its memory.

Usage: replay.py ADMIT POLICIES MANIFESTS [MEGABYTES]

Every event of the log is a write at the level RequestResponse. Each copy of a manifest is created, patched, replaced,
patched again and deleted, so the number of live objects stays the same while new names keep coming.
"""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

TARGET_MB_PER_SECOND = 100
MOST_MEMORY_GROWTH = 1.25
LIVE_COPIES = 20
ADMIT_OPTIONS = ["--kube-version", "1.34"]
Object = dict[str, Any]


def event(made: Object, verb: str, sent: Object, returned: Object) -> str:
    """A line, with a placeholder in capitals for each thing that differs between copies."""
    group, _, version = made["apiVersion"].rpartition("/")
    resource = re.sub("ys$", "ies", made["kind"].lower() + "s")
    home = made["metadata"].get("namespace")
    name = made["metadata"]["name"]
    path = f"/{'apis' if group else 'api'}/{made['apiVersion']}{f'/namespaces/{home}' if home else ''}/{resource}"
    return json.dumps({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "level": "RequestResponse", "auditID": "request-SERIAL",
        "stage": "ResponseComplete", "requestURI": path if verb == "create" else f"{path}/{name}", "verb": verb,
        "user": {"username": "team-COPYUSER", "groups": ["system:authenticated"]}, "sourceIPs": ["127.0.0.1"],
        "objectRef": {"resource": resource, "namespace": home, "name": name, "apiGroup": group, "apiVersion": version},
        "responseStatus": {"metadata": {}, "code": 201 if verb == "create" else 200},
        "requestObject": sent, "responseObject": returned,
        "requestReceivedTimestamp": "TIMESTAMP", "stageTimestamp": "TIMESTAMP",
        "annotations": {"authorization.k8s.io/decision": "allow", "authorization.k8s.io/reason": ""},
    }, separators=(",", ":")) + "\n"


def life_of(made: Object) -> list[str]:
    metadata: Object = made["metadata"] | {"name": f"{made['metadata']['name'][:30]}-COPYNAME", "uid": "uid-COPYNAME"}
    made = {**made, "metadata": metadata}
    if made["kind"] == "Job":  # Its selector was generated already.
        made["spec"] = {**made["spec"], "manualSelector": True}

    def version(step: str, **more: str) -> Object:
        return {**made, "metadata": {**metadata, "labels": {**metadata.get("labels", {}), "step": step}, **more}}

    def patch(step: str) -> Object:
        return {"metadata": {"labels": {"step": step}}}

    return [event(made, "create", made, version("0", resourceVersion="SERIAL")),
            event(made, "patch", patch("1"), version("1", resourceVersion="SERIAL")),
            event(made, "update", version("2"), version("2", resourceVersion="SERIAL")),
            event(made, "patch", patch("3"), version("3", resourceVersion="SERIAL")),
            event(made, "delete", {"propagationPolicy": "Background"}, {"kind": "Status", "status": "Success"})]


def lines(objects: list[Object]) -> Iterator[str]:
    lives = [life_of(made) for made in objects]
    serial = itertools.count(1)
    for generation, step, copy in ((g, s, c) for g in itertools.count() for s in range(5) for c in range(LIVE_COPIES)):
        for index, life in enumerate(lives):
            number = next(serial)
            stamp = time.strftime("%Y-%m-%dT%H:%M:%S.000000Z", time.gmtime(1893456000 + number // 10))
            yield (life[step].replace("COPYNAME", f"{index}-{copy}-{generation}").replace("COPYUSER", str(index % 12))
                   .replace("SERIAL", str(number)).replace("TIMESTAMP", stamp))


def write_log(path: Path, objects: list[Object], size: int) -> None:
    with path.open("w") as log:
        for line in lines(objects):
            size -= log.write(line)
            if size <= 0:
                return


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    totals: str


def replay(admit: str, policies: str, log: Path) -> Run:
    """Memory is polled, because the figure that wait() gives starts at this program's own."""
    with tempfile.TemporaryFile("w+") as report:
        before, start, peak = os.times(), time.perf_counter(), 0
        process = subprocess.Popen([admit, "replay", "-p", policies, *ADMIT_OPTIONS, log], stdout=report)
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.01)
        seconds, after = time.perf_counter() - start, os.times()
        assert process.returncode in (0, 1), "the log must have no gaps"
        report.seek(0)
        totals = next(line for line in report if re.match(r"\d+ requests", line))
    cpu_seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(seconds, cpu_seconds, peak / 1000, totals.strip())


def main(admit: str, policies: str, manifests: str, megabytes: str = "1000") -> int:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    checked = subprocess.run([admit, "check", "-o", "json", "--show-objects", "--operation", "CREATE", *ADMIT_OPTIONS,
                              manifests], stdout=subprocess.PIPE, text=True).stdout
    objects = [answer["object"] for answer in map(json.loads, checked.splitlines()) if answer["allowed"]]
    print(f"{len(objects) * LIVE_COPIES} live objects")
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for size in int(megabytes) // 4, int(megabytes):
            log = Path(folder, "audit.log")
            write_log(log, objects, size * 10**6)
            runs.append(run := replay(admit, policies, log))
            print(f"{size} MB: {size / run.seconds:.0f} MB/s, {run.seconds:.2f} s, {run.cpu_seconds:.2f} s of CPU, "
                  f"{run.peak_megabytes:.0f} MB of memory\n  {run.totals}")
    return int(size / run.seconds < TARGET_MB_PER_SECOND
               or run.peak_megabytes > runs[0].peak_megabytes * MOST_MEMORY_GROWTH)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (4, 5) else __doc__)
