"""Audit events as an API server writes them, for the tests that need no server."""

import itertools
import json
import time

from harness import manifest

START = 1893758400  # 2030-01-04T12:00:00Z
serial = itertools.count(1)


def config_map(name, version=None, namespace="shop", **data):
    made = manifest("ConfigMap", name, data=data)
    made["metadata"] |= {"namespace": namespace, "uid": f"uid-{name}", "resourceVersion": str(version or next(serial))}
    return made


def event(verb, target, sent=None, returned=None, *, code=None, user="ann", query="", at=None, **more):
    """`target` is the object that is addressed; an accepted create or update also sends and returns it."""
    code = code or (201 if verb == "create" else 200)
    if verb in ("create", "update"):
        sent, returned = sent or target, returned or (target if code < 300 else None)
    number = next(serial)
    resource, metadata = target["kind"].lower() + "s", target["metadata"]
    made = {"kind": "Event", "apiVersion": "audit.k8s.io/v1", "level": "RequestResponse", "auditID": f"id-{number}",
            "stage": "ResponseComplete", "requestURI": f"/api/v1/{resource}?{query}", "verb": verb,
            "user": {"username": user}, "responseStatus": {"code": code},
            "objectRef": {"resource": resource, "apiVersion": "v1", "namespace": metadata.get("namespace"),
                          "name": None if verb in ("list", "deletecollection") else metadata["name"]},
            "requestObject": sent, "responseObject": returned,
            "requestReceivedTimestamp": at or time.strftime("%FT%T.000000Z", time.gmtime(START + number)), **more}
    return {key: item for key, item in made.items() if item is not None}


def log_text(events):
    return "".join(json.dumps(item) + "\n" for item in events)
