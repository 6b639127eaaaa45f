"""ChangeWindows and requests for tests. By default, Deployments are frozen daily from 12:00 to 14:00 UTC."""

import copy

from harness import deployment, manifest

OPEN = "2030-01-04T12:30:00Z"
CLOSED = "2030-01-04T10:30:00Z"


def target(api_version="apps/v1", kind="Deployment", **labels):
    return {"name": "it", "apiVersion": api_version, "kind": kind,
            **({"selector": {"matchLabels": labels}} if labels else {})}


def entry(name="rule", **fields):
    return {"name": name, "targets": ["it"], "operations": ["CREATE", "UPDATE", "DELETE"], "message": "frozen",
            **fields}


def warning(name, **fields):
    return entry(name, **{"message": name, **fields})


def schedule(name="daily", **fields):
    return {"name": name, "cron": "0 12 * * *", "duration": "2h", **fields}


def window(name="freeze", cron="0 12 * * *", warnings=None, **fields):
    spec = {"schedules": [schedule(cron=cron)], "targets": [target()], "admission": [entry()], **fields}
    if spec["targets"] != [target("v1", "Node")]:
        spec.setdefault("namespaceSelectors", [{}])
    if warnings:
        spec["config"] = {"admission": {"warnings": warnings}}
    return manifest("ChangeWindow", name, "addons.projectcapsule.dev/v1alpha1", spec=spec)


def review(operation="CREATE", sent=None, old=None, **fields):
    """An AdmissionReview by ann. For a DELETE, `sent` is the old object."""
    sent = sent or deployment()
    group, _, version = sent["apiVersion"].rpartition("/")
    metadata = sent.get("metadata", {})
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
        "uid": "1", "operation": operation, "userInfo": {"username": "ann"},
        "name": metadata.get("name"), "namespace": metadata.get("namespace"),
        "kind": {"group": group, "version": version, "kind": sent["kind"]},
        "resource": {"group": group, "version": version, "resource": f"{sent['kind'].lower()}s"},
        "object": None if operation == "DELETE" else sent,
        "oldObject": copy.deepcopy(old or sent) if operation in ("UPDATE", "DELETE") else None, **fields}}
