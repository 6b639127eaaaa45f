"""Compares the server's reply to a request with admit's."""

import re

from objects import walk

# Refusals that depend on what only the cluster knows: its address ranges, and what is in use.
UNKNOWABLE = re.compile(r"failed to allocate|already allocated|not configured (on this cluster|for dual-stack)|"
                        r"already exists|Operation cannot be fulfilled")
ADMISSION_WARNING = re.compile(r"Validation failed for ValidatingAdmissionPolicy|would violate PodSecurity")
OTHER_ANNOTATION = re.compile(r"((authorization|authentication|apiserver\.latency)\.)?k8s\.io/")
GENERATED = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=kube-api-access-)\w{5}")
ALLOCATED = {"uid", "creationTimestamp", "resourceVersion", "managedFields", "lastTransitionTime", "lastProbeTime",
             "lastPhaseTransitionTime", "clusterIP", "clusterIPs", "nodePort", "healthCheckNodePort"}
EXEC_ADMITTED = "does not have a host assigned"


def steady(node):
    """Without what is made up anew for each request."""
    if isinstance(node, dict):
        return {key: steady(member) for key, member in node.items()
                if key not in ALLOCATED and not (key == "name" and "generateName" in node)}
    if isinstance(node, list):
        return [steady(item) for item in node]
    return GENERATED.sub("*", node) if isinstance(node, str) else node


def aspects(status, warnings, annotations, admitted):
    """What must agree, most important first. admit words decoding and validation errors in its own way."""
    seen = {"verdict": "refused" if status else "allowed", "code": status.get("code")}
    message = status.get("message", "")
    if seen["code"] == 400:
        return seen
    if seen["code"] == 422 and " is forbidden: " not in message:
        return seen | {"fields": sorted({cause.get("field", "") for cause in status["details"].get("causes", [])})}
    return steady(seen | {
        "message": message, "warnings": sorted(filter(ADMISSION_WARNING.match, warnings)), "object": admitted,
        "annotations": {key: text for key, text in annotations.items() if not OTHER_ANNOTATION.match(key)}})


def difference(request, reply, answer):
    """None, or the first aspect that differs with a description."""
    allowed = 200 <= reply.code < 300 or EXEC_ADMITTED in reply.body["message"]
    has_object = allowed and request["operation"] in ("CREATE", "UPDATE") and reply.body["kind"] != "Status"
    refusal = {} if answer.get("allowed") else answer.get("status") or {"message": str(answer)}
    server = aspects({} if allowed else reply.body, reply.warnings, reply.annotations, has_object and reply.body)
    admit = aspects(refusal, answer.get("warnings", []), answer.get("auditAnnotations", {}),
                    has_object and answer.get("object"))
    for aspect in server if reply.code else ["verdict"]:  # A panic has no status.
        if server[aspect] != admit.get(aspect):
            want, got = ({f"{'.'.join(map(str, path))} {leaf!r}" if aspect == "object" else repr(leaf)
                          for path, leaf in walk(side.get(aspect)) if not (leaf and isinstance(leaf, (dict, list)))}
                         for side in (server, admit))
            return aspect, (f"server: {', '.join(sorted(want - got))} {reply.body.get('message', '')!r}\n"
                            f"admit:  {', '.join(sorted(got - want))} {refusal.get('message', '')!r}")
    return None
