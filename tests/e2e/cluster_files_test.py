"""Files as people save them, given to the real kubectl and to admit."""

import json
import os
import subprocess
import unittest
from unittest.mock import patch

import yaml

from cluster import ClusterTest, program
from harness import ADMIT, manifest, policy

HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {}\n"
FIRST = "# A comment\n" + HEAD.format("a") + 'data:\n  city: Malmö\n  text: |\n    one\n    two\n  "on": "1"\n'
SECOND = HEAD.format("b")
BOTH = f"{FIRST}---\n{SECOND}"
JSON = json.dumps(yaml.safe_load(FIRST), indent="\t", ensure_ascii=False)
HELM = f"---\n# Source: a/templates/a.yaml\n{FIRST}---\n# Source: a/templates/off.yaml\n\n---\n# Source: b\n{SECOND}"


def windows(text, encoding):
    return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)


READ_ALIKE = {
    "plain": BOTH,
    "CRLF": BOTH.replace("\n", "\r\n"),
    "CR": FIRST.replace("\n", "\r"),
    "no last line break": FIRST.rstrip(),
    "BOM": windows(BOTH, "utf-8"),
    "BOM before a separator": windows(HELM, "utf-8"),
    "UTF-16": windows(BOTH, "utf-16-le"),
    "UTF-16, big-endian": windows(BOTH, "utf-16-be"),
    "JSON with tabs": JSON,
    "JSON with a BOM": windows(JSON, "utf-8"),
    "JSON in UTF-16": windows(JSON, "utf-16-le"),
    "JSON run together": JSON + JSON.replace('"a"', '"b"'),
    "JSON with a trailing comma": JSON[:-2] + ",}",
    "tabs after colons and at line ends": FIRST.replace(": ", ":\t").replace("ConfigMap", "ConfigMap\t"),
    "a duplicate key": FIRST + "  city: Lund\n",
    "a duplicate map": FIRST + "data: {other: x}\n",
    "a duplicate key in JSON": JSON.replace('"city"', '"city": "Lund", "city"'),
    "empty documents": f"---\n---\n# nothing\n---\n{BOTH}---\nnull\n---\n\n",
    "document ends": f"{FIRST}...\n---\n{SECOND}...\n",
    "a comment on the separator": f"{FIRST}--- # next\n{SECOND}",
    "all indented": "".join(f"  {line}\n" for line in FIRST.splitlines()),
    "Helm's output": HELM,
    "anchors": HEAD.format("a") + "  labels: &all {a: b}\ndata:\n  <<: *all\n  c: d\n",
    "a List": yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": list(yaml.safe_load_all(BOTH))}),
}

REFUSED = {
    "tabs": (FIRST.replace("  ", "\t"), "indented with spaces, not tabs"),
    "UTF-16 without a BOM": (FIRST.encode("utf-16-le"), "UTF-16"),
    "empty": ("", "holds no objects"),
    "only comments": ("# nothing\n---\n", "holds no objects"),
    "a template": (HEAD.format("{{ .Release.Name }}"), "template that has not been rendered"),
    "a Markdown fence": (f"```yaml\n{FIRST}```\n", "Markdown fence"),
    "a conflict": (f"{FIRST}<<<<<<< HEAD\n  a: b\n=======\n  a: c\n>>>>>>> other\n", "merge conflict"),
    "a number for a string": (FIRST.replace('"1"', "1"), "put it in quotes"),
    "helm install --dry-run": (f"NAME: a\nSTATUS: pending-install\nMANIFEST:\n{HELM}", "no apiVersion and no kind"),
}

TOOL_FILES = {
    "kustomization.yaml": ("resources: [a.yaml]\n", "kubectl kustomize"),
    "kustomization.yml": ("apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n", "kubectl kustomize"),
    "Chart.yaml": ("apiVersion: v2\nname: a\nversion: 1.0.0\n", "helm template"),
    "values.yaml": ("replicas: 1\n", "helm template"),
}


def contents(objects):
    return [(each["metadata"]["name"], each["metadata"].get("labels"), each.get("data")) for each in objects]


class FilesTest(ClusterTest):
    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def by_kubectl(self, path):
        """What the server would store, or None if kubectl fails."""
        done = self.cluster.kubectl("apply", "--dry-run=server", "-o", "json", "-R", "-f", path, check=False)
        answer = None if done.returncode else json.loads(done.stdout)
        return answer and contents(answer.get("items", [answer]))

    def by_admit(self, path):
        return contents(answer["object"] for answer in self.answers("--show-objects", path, status=0))

    def test_what_both_read(self):
        for name, text in READ_ALIKE.items():
            with self.subTest(name):
                path = self.save("a.yaml", text)
                self.assertEqual(self.by_admit(path), self.by_kubectl(path))

    def test_what_both_refuse(self):
        for name, (text, cause) in REFUSED.items():
            with self.subTest(name):
                path = self.save("a.yaml", text)
                self.assertIsNone(self.by_kubectl(path))
                done = self.admit("check", path, status=1 if "number" in name else 2)
                self.assertIn(cause, done.stdout + done.stderr)

    def test_latin_1_is_refused_where_kubectl_damages_it(self):
        path = self.save("a.yaml", FIRST.encode("latin-1"))
        self.assertEqual(self.by_kubectl(path)[0][2]["city"], "Malm\ufffd")
        self.assertIn("save the file as UTF-8", self.admit("check", path, status=2).stderr)

    def test_as_a_plugin(self):
        (self.folder / "kubectl-admit").symlink_to(ADMIT)
        with patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}"):
            done = subprocess.run([program("kubectl"), "admit", "check", "--live", "-n", "nowhere", "-"], input=FIRST,
                                  text=True, capture_output=True)
            usage = subprocess.run([program("kubectl"), "admit", "check", "--help"], text=True, capture_output=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn('namespaces "nowhere" not found', done.stdout)
        self.assertIn("Usage: kubectl admit check", usage.stdout)

    def test_files_of_other_tools_in_a_folder(self):
        self.save("app/a.yaml", FIRST)
        for name, (text, cure) in TOOL_FILES.items():
            with self.subTest(name):
                path = self.save(f"app/{name}", text)
                self.assertIsNone(self.by_kubectl(path.parent))
                for arguments in (["check", "app"], ["check", "-p", "app", "app/a.yaml"], ["lint", "app"]):
                    self.assertRegex(self.admit(*arguments, status=2).stderr, f"app/{name}:1: error: .*{cure}")
                path.unlink()

    def test_links_and_extensions(self):
        folder = self.save("app/README.md", "Not a manifest.").parent
        (folder / "link.yml").symlink_to(self.save("elsewhere.txt", FIRST))
        self.assertEqual(self.by_admit(folder), self.by_kubectl(folder))
        self.assertEqual(self.by_admit("elsewhere.txt"), self.by_kubectl(self.folder / "elsewhere.txt"))

        # admit checks more than kubectl would send, never less.
        self.save("app/B.YAML", SECOND)
        (folder / "more").symlink_to(self.save("other/c.yaml", HEAD.format("c")).parent)
        (folder / "loop").symlink_to(".")
        self.assertEqual([name for name, *_ in self.by_kubectl(folder)], ["a"])
        self.assertEqual([name for name, *_ in self.by_admit(folder)], ["b", "a", "c"])

        (folder / "gone.yaml").symlink_to("nowhere")
        self.assertIsNone(self.by_kubectl(folder))
        self.assertIn("gone.yaml: error: cannot read: No such file", self.admit("check", folder, status=2).stderr)

    def test_the_output_of_kubectl_get(self):
        pod = {"containers": [{"name": "a", "image": "a:1"}]}
        rule, binding = policy("configmaps", "!has(object.data) || !('bad' in object.data)")
        self.cluster.apply(
            manifest("Namespace", "got"), manifest("ServiceAccount", "default"), manifest("Pod", "a", spec=pod),
            manifest("Service", "a", spec={"ports": [{"port": 80}]}), manifest("Secret", "a", stringData={"a": "b"}),
            manifest("Job", "a", "batch/v1", spec={"template": {"spec": {**pod, "restartPolicy": "Never"}}}),
            rule, binding)
        self.write("bad.yaml", manifest("ConfigMap", "bad", data={"bad": ""}))
        kinds = "ns,sa,pods,services,secrets,jobs,validatingadmissionpolicies,validatingadmissionpolicybindings"
        for form in (["-o", "yaml"], ["-o", "json", "--show-managed-fields"]):
            with self.subTest(form):
                path = self.save("got.yaml", self.cluster.kubectl("get", kinds, *form).stdout)
                state = ("--kube-version", "1.34", "-p", path)
                self.cluster.kubectl("apply", "--dry-run=server", "-f", path)
                self.assertEqual({answer["operation"] for answer in self.answers(*state, path, status=0)}, {"UPDATE"})
                self.assertIn("deny  rule (rule)", self.admit("check", *state, "bad.yaml", status=1).stdout)
                self.assertEqual(self.admit("lint", path, status=0).stderr, "")

    def test_an_exported_object_as_a_new_one(self):
        self.cluster.apply(manifest("ConfigMap", "exported"))
        path = self.save("a.yaml", self.cluster.kubectl("get", "configmap", "exported", "-o", "yaml").stdout)
        self.cluster.kubectl("delete", "configmap", "exported")
        self.assertEqual(self.by_admit(path), self.by_kubectl(path))

    def test_a_full_disk_fails_the_commands_that_read_a_cluster(self):
        state = self.write("p.yaml", *policy("namespaces", "true", name="any"))
        for command in (["snapshot"], ["scan", "-p", state]):
            with open("/dev/full", "w") as full:
                self.assertIn("No space left", self.admit(*command, stdout=full, status=2).stderr)

    def test_the_limit_on_a_request(self):
        sent = manifest("ConfigMap", "a", data={"a": "x" * (3 << 20)})
        answer, = self.answers(self.save("a.json", json.dumps(sent)), status=1)
        code, status = self.cluster.request("POST", "/api/v1/namespaces/default/configmaps?dryRun=All", sent)
        self.assertEqual(answer["status"], {"code": code, "reason": status["reason"], "message": status["message"]})


if __name__ == "__main__":
    unittest.main()
