"""What the end-to-end tests share: a scratch folder, and a way to run the admit program in it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
ADMIT = os.path.abspath(os.environ.get("ADMIT", ROOT / "build/admit"))


class AdmitTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, *documents):
        """Writes a YAML stream. A document that is a string is written as it is."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("---\n".join(d if isinstance(d, str) else yaml.safe_dump(d) for d in documents))
        return name

    def admit(self, *arguments, status, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder, "input": "", **options}
        done = subprocess.run([ADMIT, *arguments], text=True, timeout=60, **options)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        self.assertEqual(done.returncode, status, f"{done.stdout}{done.stderr}")
        return done

    def answers(self, *arguments, status, **options):
        """The lines of `check -o json`."""
        done = self.admit("check", "-o", "json", *arguments, status=status, **options)
        return [json.loads(line) for line in done.stdout.splitlines()]


def manifest(kind, name, api_version="v1", **fields):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}


def namespace(name, **labels):
    return {**manifest("Namespace", name), "metadata": {"name": name, "labels": labels}}


def deployment(name="web", replicas=1, namespace="shop", labels=None):
    pod = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [{"name": "app", "image": "app:1"}]}}
    made = manifest("Deployment", name, "apps/v1",
                    spec={"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": pod})
    made["metadata"] |= {"namespace": namespace, "labels": labels or {}}
    return made


def policy(resource, *validations, name="rule", actions=("Deny",)):
    """A ValidatingAdmissionPolicy and its binding. A validation may be a bare expression."""
    group = "admissionregistration.k8s.io/v1"
    rule = {"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["*"], "resources": [resource]}
    checks = [{"expression": check} if isinstance(check, str) else check for check in validations]
    return (manifest("ValidatingAdmissionPolicy", name, group,
                     spec={"matchConstraints": {"resourceRules": [rule]}, "validations": checks}),
            manifest("ValidatingAdmissionPolicyBinding", name, group,
                     spec={"policyName": name, "validationActions": list(actions)}))
