"""A real Kubernetes API server for tests, with its etcd. Everything listens on 127.0.0.1.

The programs come from $KUBE_BIN, or are installed from conda-forge into ~/.cache. No controller runs, so a
namespace has no default ServiceAccount until a test makes one, and a deleted namespace never goes away.
"""

import contextlib
import functools
import json
import os
import secrets
import signal
import socket
import ssl
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

import yaml

from harness import AdmitTest, manifest

VERSION = os.environ.get("KUBE_VERSION", "1.34.3")
HOST = "127.0.0.1"
RBAC = "rbac.authorization.k8s.io/v1"


@functools.cache
def program(name):
    """The path of kube-apiserver, etcd, kubectl or helm."""
    if "KUBE_BIN" in os.environ:
        return str(Path(os.environ["KUBE_BIN"], name))
    folder, packages = f"kube-{VERSION}", ["etcd", f"kubernetes-client={VERSION}", f"kubernetes-server={VERSION}"]
    if name == "helm":
        folder, packages = "helm", ["kubernetes-helm"]
    prefix = Path.home() / ".cache" / folder
    if not (prefix / "bin" / name).exists():
        subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge",
                        *packages], check=True)
    return str(prefix / "bin" / name)


def unused_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=60):
    """Polls until `condition()` gives something true, and returns that."""
    for _ in range(int(seconds * 10)):
        if outcome := condition():
            return outcome
        time.sleep(0.1)
    raise AssertionError(f"still false after {seconds} s: {condition.__qualname__}")


def openssl(*arguments):
    subprocess.run(["openssl", *map(str, arguments)], check=True, capture_output=True)


class Authority:
    """A certificate authority in `folder`. Its own certificate is the file `certificate`."""

    def __init__(self, folder, name="authority"):
        self.folder = Path(folder)
        self.certificate, self.key = self._create(name, f"/CN={name}")

    def issue(self, name, subject=None, hosts=(f"IP:{HOST}",)):
        """The paths of a new certificate, good for a server or a client, and of its key."""
        return self._create(name, subject or f"/CN={name}", "-CA", self.certificate, "-CAkey", self.key,
                            "-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName={','.join(hosts)}")

    def _create(self, name, subject, *more):
        certificate, key = self.folder / f"{name}.crt", self.folder / f"{name}.key"
        openssl("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc", "-days", 2,
                "-subj", subject, "-out", certificate, "-keyout", key, *more)
        return certificate, key


class Cluster:
    """Runs from start() to stop(). With `audit_rules`, the rules of an audit Policy, it writes `audit_log`."""

    def __init__(self, audit_rules=None, flags=()):
        self._scratch = tempfile.TemporaryDirectory(prefix="admit-cluster-")
        self._running = {}
        self._flags = list(flags)
        self._etcd = f"http://{HOST}:{unused_port()}"
        self.folder = Path(self._scratch.name)
        self.port = unused_port()
        self.url = f"https://{HOST}:{self.port}"
        self.authority = Authority(self.folder)
        self.token = secrets.token_hex(16)
        self.kubeconfig = self.write_kubeconfig("admin", {"token": self.token})
        self.audit_log = self.folder / "audit.jsonl"
        self._serving = self.authority.issue("apiserver")
        self._tls = ssl.create_default_context(cafile=self.authority.certificate)
        (self.folder / "tokens").write_text(f"{self.token},admin,admin,system:masters\n")
        openssl("ecparam", "-genkey", "-noout", "-name", "prime256v1", "-out", self.folder / "accounts.key")
        if audit_rules:
            policy = {"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": audit_rules}
            (self.folder / "audit.yaml").write_text(yaml.safe_dump(policy))
            self._flags += ["--audit-policy-file=audit.yaml", f"--audit-log-path={self.audit_log}"]

    def start(self):
        peers = f"http://{HOST}:{unused_port()}"
        self._launch("etcd", "--name=only", f"--initial-cluster=only={peers}", f"--listen-peer-urls={peers}",
                     f"--initial-advertise-peer-urls={peers}", f"--listen-client-urls={self._etcd}",
                     f"--advertise-client-urls={self._etcd}")
        self.start_api_server()

    def stop(self):
        for name in list(self._running):
            self._end(name)
        self._scratch.cleanup()

    def start_api_server(self):
        settings = {
            "bind-address": HOST, "advertise-address": HOST, "secure-port": self.port, "etcd-servers": self._etcd,
            "tls-cert-file": self._serving[0], "tls-private-key-file": self._serving[1],
            "client-ca-file": self.authority.certificate, "token-auth-file": "tokens", "authorization-mode": "RBAC",
            "service-account-issuer": self.url, "service-account-key-file": "accounts.key",
            "service-account-signing-key-file": "accounts.key", "service-cluster-ip-range": "10.96.0.0/16",
            "endpoint-reconciler-type": "none", "allow-privileged": "true",
        }
        if VERSION >= "1.34":
            settings |= {"feature-gates": "MutatingAdmissionPolicy=true",
                         "runtime-config": "admissionregistration.k8s.io/v1beta1=true"}
        self._launch("kube-apiserver", *(f"--{name}={text}" for name, text in settings.items()), *self._flags)
        eventually(self._is_serving, seconds=180)

    def stop_api_server(self):
        """etcd keeps the objects for the next start_api_server()."""
        self._end("kube-apiserver")

    @contextlib.contextmanager
    def api_server_paused(self):
        """Calls then hang, as they do when a server is overloaded."""
        self._running["kube-apiserver"].send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._running["kube-apiserver"].send_signal(signal.SIGCONT)

    def _launch(self, name, *arguments):
        with open(self.folder / f"{name}.log", "ab") as log:
            self._running[name] = subprocess.Popen([program(name), *arguments], cwd=self.folder, stdout=log,
                                                   stderr=subprocess.STDOUT)

    def _end(self, name):
        process = self._running.pop(name)
        process.kill()
        process.wait()

    def _is_serving(self):
        for name, process in self._running.items():
            assert process.poll() is None, (self.folder / f"{name}.log").read_text()[-3000:]
        try:
            return self.request("GET", "/readyz")[0] == self.request("GET", "/api/v1/namespaces/default")[0] == 200
        except OSError:
            return False

    def request(self, method, path, body=None, content_type="application/json"):
        """One call as the admin, much quicker than kubectl. Returns the status and the body."""
        call = urllib.request.Request(self.url + path, body and json.dumps(body).encode(), method=method,
                                      headers={"Authorization": f"Bearer {self.token}", "Content-Type": content_type})
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                             urllib.request.HTTPSHandler(context=self._tls))
        try:
            answer = opener.open(call, timeout=60)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            is_json = answer.headers.get_content_type() == "application/json"
            return answer.status, json.load(answer) if is_json else answer.read().decode()

    def kubectl(self, *arguments, documents=(), kubeconfig=None, check=True):
        """Runs kubectl with `documents` (objects, or YAML text) on its standard input."""
        text = "---\n".join(d if isinstance(d, str) else yaml.safe_dump(d) for d in documents)
        done = subprocess.run([program("kubectl"), f"--kubeconfig={kubeconfig or self.kubeconfig}",
                               f"--cache-dir={self.folder}/cache", *arguments],
                              input=text, text=True, capture_output=True, timeout=120)
        assert not check or done.returncode == 0, f"kubectl {' '.join(arguments)}: {done.stderr}"
        return done

    def apply(self, *documents):
        return self.kubectl("apply", "-f", "-", documents=documents)

    def write_kubeconfig(self, name, user, **cluster):
        """The path of a kubeconfig with this `user` entry. `cluster` adds to the cluster's entry."""
        cluster = {"server": self.url, "certificate-authority": str(self.authority.certificate), **cluster}
        path = self.folder / f"{name}.kubeconfig"
        path.write_text(yaml.safe_dump({
            "current-context": name, "contexts": [{"name": name, "context": {"cluster": "test", "user": name}}],
            "clusters": [{"name": "test", "cluster": cluster}], "users": [{"name": name, "user": user}]}))
        return str(path)

    def user(self, name, rules=(), groups=()):
        """The kubeconfig of a new user, who has a client certificate and these ClusterRole rules."""
        if rules:
            self.apply(manifest("ClusterRole", name, RBAC, rules=list(rules)),
                       manifest("ClusterRoleBinding", name, RBAC, subjects=[{"kind": "User", "name": name}],
                                roleRef={"kind": "ClusterRole", "name": name}))
        certificate, key = self.authority.issue(name, "".join(f"/O={group}" for group in groups) + f"/CN={name}")
        return self.write_kubeconfig(name, {"client-certificate": str(certificate), "client-key": str(key)})

    def service_account(self, namespace, name):
        """The kubeconfig of a ServiceAccount that exists."""
        token = self.kubectl("create", "token", name, "--namespace", namespace).stdout.strip()
        return self.write_kubeconfig(f"{namespace}-{name}", {"token": token})


class ClusterTest(AdmitTest):
    """Tests that share one `cluster`. $KUBECONFIG is its admin's, so that no default leads anywhere else."""

    audit_rules = None
    server_flags = ()

    @classmethod
    def setUpClass(cls):
        cls.cluster = Cluster(cls.audit_rules, cls.server_flags)
        cls.addClassCleanup(cls.cluster.stop)
        os.environ["KUBECONFIG"] = cls.cluster.kubeconfig
        cls.cluster.start()
