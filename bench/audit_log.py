"""An audit log in which every event is a write at the level RequestResponse.

Each copy of a manifest is created, patched, replaced, patched again and deleted, so the number of live objects stays
the same while new names keep coming.
"""

import itertools
import json
import time
from collections.abc import Iterator
from pathlib import Path

from objects import Json, plural

LIVE_COPIES = 20


def event(made: Json, verb: str, sent: Json, returned: Json) -> str:
    """A line, with a placeholder in capitals for each thing that differs between copies."""
    group, _, version = made["apiVersion"].rpartition("/")
    resource = plural(made["kind"])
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


def life_of(made: Json) -> list[str]:
    metadata: Json = made["metadata"] | {"name": f"{made['metadata']['name'][:30]}-COPYNAME", "uid": "uid-COPYNAME"}
    made = {**made, "metadata": metadata}

    def version(step: str, **more: str) -> Json:
        return {**made, "metadata": {**metadata, "labels": {**metadata.get("labels", {}), "step": step}, **more}}

    def patch(step: str) -> Json:
        return {"metadata": {"labels": {"step": step}}}

    return [event(made, "create", made, version("0", resourceVersion="SERIAL")),
            event(made, "patch", patch("1"), version("1", resourceVersion="SERIAL")),
            event(made, "update", version("2"), version("2", resourceVersion="SERIAL")),
            event(made, "patch", patch("3"), version("3", resourceVersion="SERIAL")),
            event(made, "delete", {"propagationPolicy": "Background"}, {"kind": "Status", "status": "Success"})]


def lines(objects: list[Json]) -> Iterator[str]:
    lives = [life_of(made) for made in objects]
    serial = itertools.count(1)
    for generation, step, copy in ((g, s, c) for g in itertools.count() for s in range(5) for c in range(LIVE_COPIES)):
        for index, life in enumerate(lives):
            number = next(serial)
            stamp = time.strftime("%Y-%m-%dT%H:%M:%S.000000Z", time.gmtime(1893456000 + number // 10))
            yield (life[step].replace("COPYNAME", f"{index}-{copy}-{generation}").replace("COPYUSER", str(index % 12))
                   .replace("SERIAL", str(number)).replace("TIMESTAMP", stamp))


def write_log(path: Path, objects: list[Json], size: int) -> None:
    with path.open("w") as log:
        for line in lines(objects):
            size -= log.write(line)
            if size <= 0:
                return
