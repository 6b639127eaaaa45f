"""A cluster with the Helm chart installed. No Pod runs there, so admit runs here, as the chart's account."""

import base64
import copy
import json
import subprocess

import yaml

from cluster import HOST, VERSION, ClusterTest, eventually, program, unused_port
from harness import ROOT, namespace
from webhook import Webhook, freeze

CHART = ROOT / "deploy/chart"


def render(values):
    """The objects of a release named admit, in the namespace admit."""
    text = subprocess.run([program("helm"), "template", "admit", CHART, "--namespace=admit", "--values=-",
                           f"--kube-version={VERSION}"], input=json.dumps(values), text=True, check=True,
                          stdout=subprocess.PIPE).stdout
    return [each for each in yaml.safe_load_all(text) if each]


class ChartTest(ClusterTest):
    """The chart's webhooks lead to `port` on loopback, never to its Service."""

    values = {}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        objects = render(cls.values)
        cls.webhooks = [each for each in objects if "webhooks" in each]
        cls.cluster.kubectl("apply", "-f", str(CHART / "crds"))
        cls.cluster.apply(namespace("admit", **{"pod-security.kubernetes.io/warn": "restricted"}),
                          *(each for each in objects if "webhooks" not in each))
        cls.cluster.kubectl("wait", "--for=condition=Established", "crd", "--all")
        cls.account = cls.cluster.service_account("admit", "admit")

    def setUp(self):
        super().setUp()
        self.port = unused_port()
        self.pair = self.cluster.authority.issue("webhook")

    def start_webhook(self, *arguments, port=0):
        server = Webhook(self.cluster.authority, self.pair, "--live", "--kubeconfig", self.account,
                         "--namespace", "admit", *arguments, port=port)
        self.addCleanup(server.stop)
        return server

    def serve(self, *arguments):
        """A ready admit that the API server calls."""
        server = self.start_webhook(*arguments, port=self.port)
        eventually(server.is_ready)
        self.install_webhooks()
        return server

    def install_webhooks(self):
        configurations = copy.deepcopy(self.webhooks)
        bundle = base64.b64encode(self.cluster.authority.certificate.read_bytes()).decode()
        for webhook in (webhook for each in configurations for webhook in each["webhooks"]):
            path = webhook["clientConfig"]["service"]["path"]
            webhook["clientConfig"] = {"url": f"https://{HOST}:{self.port}{path}", "caBundle": bundle}
        self.cluster.apply(*configurations)
        self.addCleanup(self.remove_webhooks)
        eventually(lambda: "denied the request" in self.cluster.kubectl(
            "create", "--dry-run=server", "-f", "-", documents=[freeze("probe", targets=["no"])], check=False).stderr)

    def remove_webhooks(self):
        """The way out of a lock-out, as docs/deploy.md gives it."""
        self.cluster.kubectl("delete", "validatingwebhookconfiguration,mutatingwebhookconfiguration", "admit",
                             "--ignore-not-found")
